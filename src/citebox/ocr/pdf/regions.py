"""Finds print that the text layer lacks: in pictures, and drawn as outlines."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from citebox.model.geometry import Box, hull
from citebox.ocr.fragment import Fragment
from citebox.ocr.pdf.objects import Drawing, left_out
from citebox.ocr.pdf.viewport import WHOLE, Sheet

_FEW_WORDS, _MANY_WORDS = 100, 400
_LARGE, _SIZEABLE = 0.5, 0.05  # shares of the page
_GLYPH_SEGMENTS, _WORD_SEGMENTS = 8, 60
_TILE = 24  # pixels: a line or two of body text on a page rendered at the size below
_LOOK_PIXELS = 1_100_000
_FIGURE_CAPTION = re.compile(r"(f ?i ?g|abb)[a-z. ]{0,9}\d", re.IGNORECASE)


class Region(NamedTuple):
    box: Box
    is_page: bool
    """It stands for the page, as a scan does: what OCR cannot read there leaves the page unread."""

    def is_logo(self, sheet: Sheet) -> bool:
        """Small, but too tall to be a word within a line."""
        return self.box.area < _SIZEABLE and self.box.height * sheet.height > 30


def find_regions(drawing: Drawing, sheet: Sheet, printed: list[Fragment], figures: bool) -> tuple[list[Region], bool]:
    """Where OCR is to look, on a page whose text layer can be trusted for `printed`, and whether a figure was left.

    OCR of one chart costs as much as dozens of pages of text, so figures and logos are read only if `figures`.
    """
    words = sum(len(fragment.marks) for fragment in printed)
    if not words:
        inked = drawing.pictures or any(shape.filled for shape in drawing.shapes) or _has_strokes(drawing)
        return [Region(WHOLE, True)] if inked else [], False
    regions, left = [], False
    for box in _clusters(_candidates(drawing, sheet), sheet):
        small = box.area < _SIZEABLE
        if box.area > _LARGE and words < _FEW_WORDS and _is_pictured(box, drawing):
            regions.append(Region(box, True))
            continue
        if small and words > _MANY_WORDS and (box.y1 < 0.15 or box.y0 > 0.85):  # the mark in a running head or foot
            continue
        if not figures and (small or _has_figure_caption(box, printed)):
            left = True
            continue
        share, tiles = _print_in(box, drawing, sheet)
        if tiles >= 2:
            regions.append(Region(box, box.area > _LARGE / 2 and share > 0.35))
    return regions, left


def _has_strokes(drawing: Drawing) -> bool:
    """A pen on a tablet, and a plotter's letters, leave lines that nothing fills."""
    return sum(shape.segments for shape in drawing.shapes if shape.stroked) >= _WORD_SEGMENTS


def _has_figure_caption(box: Box, printed: list[Fragment]) -> bool:
    near = (fragment for fragment in printed if box.y0 - 0.08 < fragment.start.y < box.y1 + 0.25)
    return any(_FIGURE_CAPTION.match(fragment.text) for fragment in near)


def _is_pictured(box: Box, drawing: Drawing) -> bool:
    return sum(picture.box.area for picture in drawing.pictures if box.meets(picture.box)) > box.area / 2


def _candidates(drawing: Drawing, sheet: Sheet) -> Iterable[tuple[Box, int]]:
    """Each picture and each shape that could be letters, with how much it would take to draw as outlines."""
    for picture in drawing.pictures:
        if picture.pixels >= 16:  # smaller ones are stretched into rules and backgrounds
            yield picture.box, _WORD_SEGMENTS
    for shape in drawing.shapes:
        if shape.filled and shape.segments >= _GLYPH_SEGMENTS:
            thickness = min(shape.box.width * sheet.width, shape.box.height * sheet.height)
            points = shape.box.area * sheet.width * sheet.height
            if thickness > 1.5 and (thickness < 50 or points < 150 * shape.segments):  # a table's grid is sparser
                yield shape.box, shape.segments


def _clusters(candidates: Iterable[tuple[Box, int]], sheet: Sheet) -> list[Box]:
    """Joins neighbours, such as letters or the strips of a scan, and keeps what is big enough to hold a word."""
    across, down = 14 / sheet.width, 9 / sheet.height
    clusters: dict[Box, int] = {}
    for box, weight in candidates:
        x0, y0, x1, y1 = box.grown(across, down)
        while touching := [
            near for near in clusters if near[0] < x1 and x0 < near[2] and near[1] < y1 and y0 < near[3]
        ]:
            box = hull([box, *touching])
            weight += sum(map(clusters.pop, touching))
            x0, y0, x1, y1 = box.grown(across, down)
        clusters[box] = weight
    boxes = [box.clipped(WHOLE) for box, weight in clusters.items() if weight >= _WORD_SEGMENTS]
    sides = [sorted((box.width * sheet.width, box.height * sheet.height)) for box in boxes]
    return [box for box, (short, long) in zip(boxes, sides, strict=True) if short > 4 and long > 24]


def _print_in(box: Box, drawing: Drawing, sheet: Sheet) -> tuple[float, int]:
    """The share and the number of the region's tiles that are dense with sharp strokes both ways, as print is."""
    scale = (_LOOK_PIXELS / (sheet.width * sheet.height)) ** 0.5
    with left_out(text.handle for text in drawing.texts):
        grey = np.asarray(sheet.render(scale, box).convert("L"), np.int16)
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
