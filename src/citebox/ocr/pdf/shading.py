"""Finds the edges that shading shows on a PDF page, which part the cells of a table as rules do."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from citebox.model.geometry import Box
from citebox.ocr.pdf.objects import Drawing
from citebox.ocr.pdf.viewport import Viewport

_THIN, _SLACK = 2.5, 0.4  # in points
_PAPER = 0.985
_MOST_SHAPES = 2500


def shaded_edges(drawing: Drawing, view: Viewport) -> list[Box]:
    """The sides of shaded rectangles, but for those within or against the same shade, and white rules over them."""
    shades: defaultdict[float, list[Box]] = defaultdict(list)
    white = []
    for shape in drawing.shapes:
        if shape.lightness is None or shape.segments > 17 or shape.box.area > 0.8:
            continue
        is_thin = min(shape.box.width * view.width, shape.box.height * view.height) <= _THIN
        if shape.lightness < _PAPER and not is_thin:
            shades[round(shape.lightness, 2)].append(shape.box)
        elif shape.lightness >= _PAPER and is_thin:
            white.append(shape.box)
    if not 0 < sum(map(len, shades.values())) <= _MOST_SHAPES:
        return []
    edges = [edge for boxes in shades.values() for edge in _outline(boxes, _SLACK / view.width, _SLACK / view.height)]
    if white:
        areas, lines = np.array([box for boxes in shades.values() for box in boxes]), np.array(white)[:, None]
        slack = _THIN / view.height
        near = ((lines[..., :2] < areas[:, 2:] + slack) & (areas[:, :2] - slack < lines[..., 2:])).all(axis=2)
        edges += [box for box, shown in zip(white, near.any(axis=1), strict=True) if shown]
    return edges


def _outline(boxes: list[Box], across: float, down: float) -> Iterator[Box]:
    """The sides of these rectangles that have none of them just beyond."""
    x0, y0, x1, y1 = np.array(boxes).T
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    for (probe_x, probe_y), side in (
        ((x, y0 - down), (x0, y0, x1, y0)),
        ((x, y1 + down), (x0, y1, x1, y1)),
        ((x0 - across, y), (x0, y0, x0, y1)),
        ((x1 + across, y), (x1, y0, x1, y1)),
    ):
        at_x, at_y = probe_x[:, None], probe_y[:, None]
        hidden = ((x0 < at_x) & (at_x < x1) & (y0 < at_y) & (at_y < y1)).any(axis=1)
        yield from map(Box._make, np.column_stack(side)[~hidden].tolist())
