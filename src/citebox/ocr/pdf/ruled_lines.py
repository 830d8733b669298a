"""Finds the straight lines drawn on a page, and the table cells that they enclose."""

from itertools import pairwise
from statistics import median

import numpy as np

from citebox.model.geometry import Box
from citebox.ocr.layout import Ruling
from citebox.ocr.pdf.objects import Drawing, PdfShape, straight_edges
from citebox.ocr.pdf.runs import Floats
from citebox.ocr.pdf.viewport import Viewport

# In points.
_THIN, _SHORT, _SLACK = 2.5, 7, 3
_MOST_SEGMENTS, _MOST_LINES, _MOST_COLUMNS = 2000, 4000, 60  # beyond these it is a map or a chart


def find_ruling(drawing: Drawing, view: Viewport) -> Ruling:
    """A page's horizontal and vertical lines, and the ruled rows that are tall enough for text to wrap."""

    def sides(box: Box) -> list[float]:
        return sorted((box.width * view.width, box.height * view.height))

    boxes: list[Box] = []
    for shape in drawing.shapes:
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
    level = _joined([box for box in boxes if box.width * view.width > box.height * view.height], 0, view)
    upright = _joined([box for box in boxes if box.width * view.width <= box.height * view.height], 1, view)
    if len(level) < 2 or len(upright) < 2 or not drawing.texts:
        return Ruling(level + upright)
    # A table's rows run the way that its text does.
    sideways = sum(abs(text.down) > 0.7 for text in drawing.texts) > len(drawing.texts) / 2
    axes = [1, 0, 3, 2] if sideways else [0, 1, 2, 3]
    scale = np.array((view.width, view.height) * 2)
    across, down = ((np.array(lines) * scale)[:, axes] for lines in (level, upright)[:: -1 if sideways else 1])
    rows = _tall_rows(across, down, 2 * median(text.size for text in drawing.texts))
    return Ruling(level + upright, [[Box(*(np.array(cell)[axes] / scale).tolist()) for cell in row] for row in rows])


def _is_filled_grid(shape: PdfShape, short_side: float) -> bool:
    """Whether a shape may be all of a table's rules, which some programs draw as one dark shape."""
    return shape.segments > 10 and short_side > 50 and shape.lightness is not None and shape.lightness < 0.6


def _joined(boxes: list[Box], axis: int, view: Viewport) -> list[Box]:
    """Lines without thickness along `axis`, each made of the stretches that continue one another."""
    length, breadth = (view.width, view.height)[:: -1 if axis else 1]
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


def _tall_rows(across: Floats, down: Floats, two_lines: float) -> list[list[Box]]:
    """The rows of cells that have room for text to wrap.

    pdfplumber finds the cells, from pdfium's lines: letting it parse the page would cost ten times the reading.
    """
    crossing = ((across[:, None, :2] - _SLACK < down[:, 2:]) & (down[:, :2] - _SLACK < across[:, None, 2:])).all(axis=2)
    heights = np.unique(across[crossing.sum(axis=1) >= 3, 1]).tolist()
    rows = []
    for top, bottom in pairwise(heights):
        posts = down[(down[:, 1] < top + _SLACK) & (bottom - _SLACK < down[:, 3]), 0].tolist()
        if bottom - top < two_lines or not 3 <= len(posts) <= _MOST_COLUMNS:
            continue

        from pdfplumber import table

        lines = [("v", x, top, x, bottom) for x in posts]
        lines += [("h", x0, y, x1, y) for x0, y, x1, _ in across[np.isin(across[:, 1], (top, bottom))].tolist()]
        edges = [
            {
                "orientation": way,
                "x0": x0,
                "top": y0,
                "doctop": y0,
                "x1": x1,
                "bottom": y1,
                "width": x1 - x0,
                "height": y1 - y0,
            }
            for way, x0, y0, x1, y1 in lines
        ]
        corners = table.edges_to_intersections(table.merge_edges(edges, _SLACK, _SLACK, _SLACK, _SLACK), _SLACK, _SLACK)
        rows += [
            [Box(*cell) for cell in cells] for cells in table.cells_to_tables(table.intersections_to_cells(corners))
        ]
    return rows
