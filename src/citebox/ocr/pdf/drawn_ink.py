"""Finds handwriting on a digital page: ink annotations, and signatures that were drawn or pasted in."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from citebox.model.geometry import Box
from citebox.model.page_structure import PageMark
from citebox.ocr.fragment import Fragment
from citebox.ocr.pdf.objects import Drawing, PdfShape, straight_edges, without_objects
from citebox.ocr.pdf.region_ocr import placed_box
from citebox.ocr.pdf.regions import clusters
from citebox.ocr.pdf.viewport import WHOLE, Viewport

# In points.
_SHORTEST, _WIDEST, _TALLEST = 6, 480, 110
_MOST_PLACES, _MOST_SHAPES = 12, 3000  # beyond these it is a drawing or a catalogue
_ELLIPSE = (13, 14)
"""How many points pdfium counts in the four curves of a drawn ring, such as a bullet or a radio button."""
_MOST_COVERED = 0.35
"""The share of its place that a pen covers, at the most. More is an emblem or a photograph."""
_HEAD = 0.12
"""The share of the page's height within which a picture that begins there is a letterhead."""


def find_drawn_ink(drawing: Drawing, view: Viewport, scanned: Sequence[Fragment]) -> list[PageMark]:
    """The unread ink among a page's curves and small pictures, in which OCR has read `scanned`.

    Each is drawn without the page's text and judged as ink on a scan is. What is solid there is an emblem.
    """
    if not drawing.texts or len(drawing.shapes) > _MOST_SHAPES:
        return []
    pictures = [
        one.box for one in drawing.pictures if one.box.y0 > _HEAD and one.pixels >= 400 and _fits(one.box, view)
    ]
    curves = [shape.box for shape in drawing.shapes if _is_curved(shape, view)]
    if not pictures and not curves:
        return []
    places = [box for box in clusters([(box, 1) for box in pictures + curves], view, 1, 8) if _fits(box, view)]
    if not 0 < len(places) <= _MOST_PLACES:
        return []

    from citebox.ocr.unread_ink import LINE, find_unread_ink

    line = min(max(median(text.size for text in drawing.texts), 7), 14)
    angle = 90.0 * (sum(abs(text.down) > 0.7 for text in drawing.texts) > len(drawing.texts) / 2)
    marks = []
    with without_objects(text.handle for text in drawing.texts):
        for place in places:
            around = place.grown(2 * line / view.width, 2 * line / view.height).clipped(WHOLE)
            grey = np.asarray(view.render(LINE / line, around).convert("L"))
            if np.count_nonzero(grey < 200) / grey.size * around.area > _MOST_COVERED * place.area + _rule(
                around, view
            ):
                continue
            page = Box(-around.x0, -around.y0, 1 - around.x0, 1 - around.y0)
            page = Box(*(edge / side for edge, side in zip(page, (around.width, around.height) * 2, strict=True)))
            read = [
                fragment._replace(words=tuple(word._replace(box=placed_box(word.box, page)) for word in words))
                for fragment in scanned
                if (words := [word for word in fragment.words if around.meets(word.box)])
            ]
            for mark in find_unread_ink(grey, read, angle, LINE):
                if mark.box and mark.shape != "blot" and place.meets(box := placed_box(mark.box, around)):
                    marks.append(mark._replace(box=box))
    return marks


def _rule(around: Box, view: Viewport) -> float:
    """The share of the page that a signature's line covers within `around`."""
    return 2 / view.height * around.width


def _fits(box: Box, view: Viewport) -> bool:
    """Whether something has the size of a few handwritten words."""
    short, long = sorted((box.width * view.width, box.height * view.height))
    return 2 < short <= _TALLEST and _SHORTEST <= long <= _WIDEST


def _is_curved(shape: PdfShape, view: Viewport) -> bool:
    """Whether a path may be a pen's: little of it runs straight across or down, as a frame's or a grid's does."""
    if shape.segments < (3 if shape.stroked and not shape.filled else 20) or not _fits(shape.box, view):
        return False
    if shape.segments in _ELLIPSE:
        return False
    sides = (sorted((edge.width * view.width, edge.height * view.height)) for edge in straight_edges(shape))
    square = sum(long for short, long in sides if short < 0.1 and long > 3)
    return square < 0.5 * (shape.box.width * view.width + shape.box.height * view.height)
