"""Finds a page's rules, and the tables that they draw."""

import numpy as np

from citebox.model.geometry import Box
from citebox.ocr.layout import Ruling
from citebox.ocr.pdf.objects import Shape, straight_edges
from citebox.ocr.pdf.sheet import Sheet

# In points.
_THIN, _SHORT, _SLACK = 2.5, 7, 3
_MOST_SEGMENTS, _MOST_LINES = 2000, 4000  # beyond these it is a map or a chart


def find_ruling(shapes: list[Shape], sheet: Sheet) -> Ruling:
    def sides(box: Box) -> list[float]:
        return sorted((box.width * sheet.width, box.height * sheet.height))

    boxes: list[Box] = []
    for shape in shapes:
        short, long = sides(shape.box)
        if short <= _THIN * (1 + shape.stroked) and long > _SHORT and shape.segments <= 5:
            if shape.stroked or (shape.lightness or 0) < 0.97:
                boxes.append(shape.box)
        elif (
            (shape.stroked or _is_filled_grid(shape, short)) and long > 3 * _SHORT and shape.segments <= _MOST_SEGMENTS
        ):
            boxes += (edge for edge in straight_edges(shape) if sides(edge)[0] < 1 and sides(edge)[1] > _SHORT)
    if len(boxes) > _MOST_LINES:
        return Ruling()
    level = _joined([box for box in boxes if box.width * sheet.width > box.height * sheet.height], 0, sheet)
    upright = _joined([box for box in boxes if box.width * sheet.width <= box.height * sheet.height], 1, sheet)
    return Ruling(level + upright, _table_rows(level, upright, sheet))


def _is_filled_grid(shape: Shape, short_side: float) -> bool:
    """Some programs draw all of a table's rules as one dark shape."""
    return shape.segments > 10 and short_side > 50 and shape.lightness is not None and shape.lightness < 0.6


def _joined(boxes: list[Box], axis: int, sheet: Sheet) -> list[Box]:
    """Lines without thickness along `axis`, each made of the stretches that continue one another."""
    length, breadth = (sheet.width, sheet.height)[:: -1 if axis else 1]
    stretches = sorted(
        (round((box[1 - axis] + box[3 - axis]) / 2 * breadth), box[axis], box[axis + 2]) for box in boxes
    )
    lines: list[tuple[int, float, float]] = []
    for at, start, end in stretches:
        if lines and lines[-1][0] == at and (start - lines[-1][2]) * length < _SLACK:
            lines[-1] = at, lines[-1][1], max(end, lines[-1][2])
        else:
            lines.append((at, start, end))
    if axis:
        return [Box(at / breadth, start, at / breadth, end) for at, start, end in lines]
    return [Box(start, at / breadth, end, at / breadth) for at, start, end in lines]


def _table_rows(level: list[Box], upright: list[Box], sheet: Sheet) -> list[list[Box]]:
    """pdfplumber finds the cells, from pdfium's lines: parsing the page again would cost ten times the reading."""
    if len(level) < 3 or len(upright) < 3:
        return []
    scale = np.array((sheet.width, sheet.height) * 2)
    across, down = np.array(level) * scale, np.array(upright) * scale
    crossing = ((across[:, None, :2] - _SLACK < down[:, 2:]) & (down[:, :2] - _SLACK < across[:, None, 2:])).all(axis=2)
    in_grid = crossing.sum(axis=1) >= 3
    if in_grid.sum() < 2 or crossing.sum() > 2500:
        return []

    from pdfplumber import table

    edges = [
        {"orientation": way, "x0": x0, "top": top, "x1": x1, "bottom": bottom, "width": x1 - x0, "height": bottom - top}
        for way, lines in (("h", across[crossing.any(axis=1)]), ("v", down[crossing.any(axis=0)]))
        for x0, top, x1, bottom in lines.tolist()
    ]
    for edge in edges:
        edge.update(doctop=edge["top"], object_type="line")
    merged = table.merge_edges(edges, _SLACK, _SLACK, _SLACK, _SLACK)
    cells = table.intersections_to_cells(table.edges_to_intersections(merged, _SLACK, _SLACK))
    rows: dict[tuple[int, float, float], list[Box]] = {}
    for number, group in enumerate(table.cells_to_tables(cells)):
        for cell in group:
            rows.setdefault((number, cell[1], cell[3]), []).append(Box(*(cell / scale).tolist()))
    return [row for row in rows.values() if len(row) > 1]
