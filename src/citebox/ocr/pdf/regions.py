"""Finds print that the text layer lacks: in pictures, and drawn as outlines."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from citebox.model.geometry import Box, hull
from citebox.ocr.fragment import Fragment
from citebox.ocr.pdf.objects import Drawing, without_objects
from citebox.ocr.pdf.viewport import WHOLE, Viewport

_FEW_WORDS, _MANY_WORDS = 100, 400
_LARGE, _SIZEABLE = 0.5, 0.05  # shares of the page
_GLYPH_SEGMENTS, _WORD_SEGMENTS = 8, 60
_TILE = 24  # pixels: a line or two of body text on a page rendered at the size below
_LOOK_PIXELS = 1_100_000
_FIGURE_CAPTION = re.compile(r"(f ?i ?g|abb)[a-z. ]{0,9}\d", re.IGNORECASE)


class OcrRegion(NamedTuple):
    """A part of a page that OCR is to read."""

    box: Box
    is_page: bool
    """It stands for the page, as a scan does: what OCR cannot read there leaves the page unread."""

    def is_logo(self, view: Viewport) -> bool:
        """Whether it is small, but too tall to be a word within a line."""
        return self.box.area < _SIZEABLE and self.box.height * view.height > 30


def find_regions(
    drawing: Drawing, view: Viewport, printed: list[Fragment], figures: bool
) -> tuple[list[OcrRegion], bool]:
    """Where OCR is to look, on a page whose text layer can be trusted for `printed`, and whether a figure was left.

    OCR of one chart costs as much as dozens of pages of text, so figures and logos are read only if `figures`.
    """
    count = sum(len(fragment.words) for fragment in printed)
    if not count:
        inked = drawing.pictures or any(shape.filled for shape in drawing.shapes) or _has_strokes(drawing)
        return [OcrRegion(WHOLE, True)] if inked else [], False
    regions, left = [], False
    for box in clusters(_candidates(drawing, view), view):
        small = box.area < _SIZEABLE
        if box.area > _LARGE and count < _FEW_WORDS and _is_pictured(box, drawing):
            regions.append(OcrRegion(box, True))
            continue
        if small and count > _MANY_WORDS and (box.y1 < 0.15 or box.y0 > 0.85):  # the mark in a running head or foot
            continue
        if not figures and (small or _has_figure_caption(box, printed)):
            left = True
            continue
        share, tiles = _print_in(box, drawing, view)
        if tiles >= 2:
            regions.append(OcrRegion(box, box.area > _LARGE / 2 and share > 0.35))
    return regions, left


def _has_strokes(drawing: Drawing) -> bool:
    """Whether the page has enough unfilled lines to make a word, as a pen on a tablet or a plotter leaves them."""
    return sum(shape.segments for shape in drawing.shapes if shape.stroked) >= _WORD_SEGMENTS


def _has_figure_caption(box: Box, printed: list[Fragment]) -> bool:
    near = (fragment for fragment in printed if box.y0 - 0.08 < fragment.start.y < box.y1 + 0.25)
    return any(_FIGURE_CAPTION.match(fragment.text) for fragment in near)


def _is_pictured(box: Box, drawing: Drawing) -> bool:
    """Whether pictures cover over half of `box`."""
    return sum(picture.box.area for picture in drawing.pictures if box.meets(picture.box)) > box.area / 2


def _candidates(drawing: Drawing, view: Viewport) -> Iterable[tuple[Box, int]]:
    """Each picture and each shape that could be letters, with how much it would take to draw as outlines."""
    for picture in drawing.pictures:
        if picture.pixels >= 16:  # smaller ones are stretched into rules and backgrounds
            yield picture.box, _WORD_SEGMENTS
    for shape in drawing.shapes:
        if shape.filled and shape.segments >= _GLYPH_SEGMENTS:
            thickness = min(shape.box.width * view.width, shape.box.height * view.height)
            points = shape.box.area * view.width * view.height
            if thickness > 1.5 and (thickness < 50 or points < 150 * shape.segments):  # a table's grid is sparser
                yield shape.box, shape.segments


def clusters(
    candidates: Iterable[tuple[Box, int]], view: Viewport, least: int = _WORD_SEGMENTS, shortest: float = 24
) -> list[Box]:
    """Joins neighbours, such as letters or the strips of a scan.

    It keeps those whose weights add up to `least` and that are `shortest` points long: by default, enough for a word.
    """
    across, down = 14 / view.width, 9 / view.height
    joined: dict[Box, int] = {}
    for box, weight in candidates:
        x0, y0, x1, y1 = box.grown(across, down)
        while touching := [near for near in joined if near[0] < x1 and x0 < near[2] and near[1] < y1 and y0 < near[3]]:
            box = hull([box, *touching])
            weight += sum(map(joined.pop, touching))
            x0, y0, x1, y1 = box.grown(across, down)
        joined[box] = weight
    boxes = [box.clipped(WHOLE) for box, weight in joined.items() if weight >= least]
    sides = [sorted((box.width * view.width, box.height * view.height)) for box in boxes]
    return [box for box, (short, long) in zip(boxes, sides, strict=True) if short > 4 and long > shortest]


def _print_in(box: Box, drawing: Drawing, view: Viewport) -> tuple[float, int]:
    """The share and the number of the region's tiles that are dense with sharp strokes both ways, as print is."""
    scale = (_LOOK_PIXELS / (view.width * view.height)) ** 0.5
    with without_objects(text.handle for text in drawing.texts):
        grey = np.asarray(view.render(scale, box).convert("L"), np.int16)
    grey = np.pad(grey, [(0, -side % _TILE + 2) for side in grey.shape], mode="edge")

    def strokes(steps: np.ndarray, axis: int) -> np.ndarray:
        onsets = np.diff((steps > 32).astype(np.int8), axis=axis, prepend=0) > 0
        counts: np.ndarray = onsets.reshape(-1, _TILE, steps.shape[1] // _TILE, _TILE).sum(axis=(1, 3))
        return counts

    upright, level = strokes(grey[:-2, :-2] - grey[:-2, 2:], 1), strokes(grey[:-2, :-2] - grey[2:, :-2], 0)
    printed = (np.minimum(upright, level) > 0.5 * _TILE) & (upright + level > 1.4 * _TILE)
    rows, columns = np.nonzero(upright + level)
    within_margins = (np.ptp(rows) + 1) * (np.ptp(columns) + 1) if len(rows) else 1
    return float(printed.sum() / within_margins), int(printed.sum())
