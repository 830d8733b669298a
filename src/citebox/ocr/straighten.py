"""Cuts the written part out of a page, levels it and cleans it, so that an engine sees plain print of a known size."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from citebox.ocr.clean import clean
from citebox.ocr.ink import Ink
from citebox.ocr.strip import Strip

LEVEL = 0.7
"""Degrees of skew that are left alone: turning blurs the print, and both engines follow so slight a slope."""
LARGEST_PRINT = 48
"""Pixels. Larger print is scaled down, since no engine gains from it."""


class StraightPage(NamedTuple):
    """The written part of a page, levelled and cleaned for an OCR engine."""

    image: MatLike
    """The picture, in grey."""
    frame: Strip
    """Where the image was cut from the page."""
    size: float
    """How tall a usual letter is on the image, in pixels."""
    blobs: NDArray[np.float64]
    """The centre (x, y) and the size of each mark on the image that could be a letter."""

    @property
    def whole(self) -> Strip:
        """All of the image, in its own pixels."""
        height, width = self.image.shape
        return Strip(width / 2, height / 2, width, height)

    def outside(self, strips: Iterable[Strip]) -> NDArray[np.bool_]:
        """For each blob, whether it lies outside all of `strips`."""
        covered = np.zeros_like(self.image)
        for strip in strips:
            cv2.fillConvexPoly(covered, np.array(strip.part(0, -0.15, 1, 1.15).corners()).round().astype(np.int32), 1)
        x, y = np.clip(self.blobs[:, :2], 0, np.subtract(covered.shape[::-1], 1)).astype(int).T
        outside: NDArray[np.bool_] = covered[y, x] == 0
        return outside

    def turned(self, quarters: int) -> "StraightPage":
        """The page rotated so that print which lay turned clockwise by so many quarters is level."""
        view = self.whole.turned(quarters)
        centres = (self.blobs[:, :2] - view.at(0, 0)) @ _axes(view.angle)
        image = np.ascontiguousarray(np.rot90(self.image, quarters))
        return StraightPage(image, self.frame.turned(quarters), self.size, np.column_stack([centres, self.blobs[:, 2]]))


def straighten(grey: MatLike, ink: Ink) -> StraightPage:
    """Crops a page to its ink, removes its skew, scales large print down and cleans it."""
    frame = _frame(ink, slope(ink), grey.shape[1], grey.shape[0])
    zoom = min(1.0, LARGEST_PRINT / ink.size)
    width, height = max(1, round(frame.length * zoom)), max(1, round(frame.thickness * zoom))
    marks = ink.blobs[~_specks(ink)]
    centres = (marks[:, :2] + marks[:, 2:] / 2 - frame.at(0, 0)) @ _axes(frame.angle)
    blobs = np.column_stack([centres, marks[:, 2:].max(axis=1)]) * zoom
    return StraightPage(clean(frame.cut(grey, width, height), ink.size * zoom), frame, ink.size * zoom, blobs)


def slope(ink: Ink) -> float:
    """Degrees clockwise at which the lines run, from -45 to 135. Which way they read is for the engine to find."""
    if len(ink.blobs) < 12:
        return 0.0
    zoom = min(1.0, 8 * ink.scale / ink.size)
    height, width = ink.mask.shape
    small = cv2.resize(ink.mask, (math.ceil(width * zoom), math.ceil(height * zoom)), interpolation=cv2.INTER_AREA)
    rows, columns = np.nonzero(small > 64)
    if not len(rows):
        return 0.0
    points = np.column_stack([columns, rows]) + np.random.default_rng(0).random((len(rows), 2))
    points = points[:: 1 + len(points) // 12_000]
    angle = _grain(small)
    for reach, step in ((12, 1.0), (1, 0.1)):
        angle = max(np.arange(angle - reach, angle + reach, step).tolist(), key=lambda a: _sharpness(points, a))
    square = 90.0 * round(angle / 90)
    if abs(angle - square) < LEVEL or _sharpness(points, angle) < 1.03 * _sharpness(points, square):
        angle = square
    return (angle + 45) % 180 - 45


def _grain(small: MatLike) -> float:
    """The rough direction of the lines. Blurred until its letters merge, print changes across lines, not along them."""
    blurred = cv2.GaussianBlur(small.astype(np.float32), (0, 0), 3)
    dx, dy = cv2.Scharr(blurred, cv2.CV_32F, 1, 0), cv2.Scharr(blurred, cv2.CV_32F, 0, 1)
    return math.degrees(math.atan2(-2 * float((dx * dy).sum()), float((dy * dy - dx * dx).sum()))) / 2


def _sharpness(points: NDArray[np.float64], angle: float) -> float:
    """How well the ink, seen along `angle`, piles up into lines with empty gaps between them."""
    depth = points @ _axes(angle)[:, 1]
    return float(np.square(np.bincount((depth - depth.min()).astype(int))).sum())


def _axes(angle: float) -> NDArray[np.float64]:
    """A matrix whose columns point along and across lines that run at `angle`."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.array([[cos, -sin], [sin, cos]])


def _frame(ink: Ink, angle: float, width: int, height: int) -> Strip:
    """The rectangle at `angle` around all the ink, with a margin."""
    axes = _axes(angle)
    blobs = ink.blobs[~_specks(ink)]
    corners = np.vstack([blobs[:, :2], blobs[:, :2] + blobs[:, 2:]]) @ axes
    page = np.array([[0, 0], [width, 0], [width, height], [0, height]]) @ axes
    low = np.maximum(corners.min(axis=0) - 3 * ink.size, page.min(axis=0)).round()
    high = np.minimum(corners.max(axis=0) + 3 * ink.size, page.max(axis=0)).round()
    x, y = (axes @ (low + high) / 2).tolist()
    length, thickness = (high - low).tolist()
    return Strip(x, y, length, thickness, angle)


def _specks(ink: Ink) -> NDArray[np.bool_]:
    """For each blob, whether it is small and stands alone, as dust does on a scanner's glass."""
    _, cells, counts = np.unique(ink.blobs[:, :2] // (4 * ink.size), axis=0, return_inverse=True, return_counts=True)
    specks: NDArray[np.bool_] = (counts[cells.ravel()] < 3) & (ink.blobs[:, 2:].max(axis=1) < 0.6 * ink.size)
    return specks
