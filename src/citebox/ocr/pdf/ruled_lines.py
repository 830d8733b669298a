"""Finds the straight lines drawn on a page."""

from citebox.model.geometry import Box
from citebox.ocr.pdf.objects import Drawing, PdfShape, straight_edges
from citebox.ocr.pdf.viewport import Viewport

# In points.
_THIN, _SHORT, _SLACK = 2.5, 7, 3
_MOST_SEGMENTS, _MOST_LINES = 2000, 4000  # beyond these it is a map or a chart


def find_lines(drawing: Drawing, view: Viewport) -> list[Box]:
    """A page's horizontal and vertical lines, as boxes without thickness."""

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
        return []
    level = _joined([box for box in boxes if box.width * view.width > box.height * view.height], 0, view)
    upright = _joined([box for box in boxes if box.width * view.width <= box.height * view.height], 1, view)
    return level + upright


def find_strokes(drawing: Drawing, view: Viewport) -> list[Box]:
    """The lone lines that are too short or too slanted for a rule, and may strike out a digit or a word."""
    return [
        shape.box
        for shape in drawing.shapes
        if shape.segments <= 5
        and (shape.stroked or (shape.lightness or 0) < 0.97)
        and (wide := shape.box.width * view.width) > 3
        and (wide <= _SHORT if shape.box.height * view.height <= _THIN else shape.segments == 2)
    ][:_MOST_LINES]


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
