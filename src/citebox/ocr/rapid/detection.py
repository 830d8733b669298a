"""Finds the lines of print on a page."""

import math
from itertools import pairwise, product

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from citebox.ocr.rapid.line_path import LinePath
from citebox.ocr.rapid.models import DETECTOR, OnnxModel, open_graph
from citebox.ocr.straighten import StraightPage
from citebox.ocr.strip import Strip

PRINT = 9.5
"""Pixels to which a usual letter is scaled. Time goes with its square; the second look finds what this misses."""
SECOND_PRINT = 15
SECOND_PIXELS = 0.5
"""The most that second looks may cost, as a multiple of the first look."""
LARGEST_ZOOM = 3.0
TILE, OVERLAP = 1400, 64
UNCLIP = 1.6
"""The model marks a shrunken core of each line. This is how far PP-OCR grows it back."""


class Detector:
    """PP-OCR's text detection model."""

    def __init__(self, threads: int) -> None:
        self._model = OnnxModel(open_graph(DETECTOR), threads)

    def find(self, page: StraightPage) -> list[LinePath]:
        """The page's lines, at angles from -45 to 135."""
        return self._look(page.image, _zoom(page))

    def find_more(self, page: StraightPage, found: list[LinePath]) -> list[LinePath]:
        """The lines that `found` lacks.

        It looks where letter-like blobs lie outside them all, at the scale that suits those blobs.
        """
        budget = max(200_000, SECOND_PIXELS * page.image.size * _zoom(page) ** 2)
        covered = np.zeros_like(page.image)
        for path in found:
            cv2.fillPoly(covered, [path.outline()], 1)
        paths = []
        for window, size in _leftovers(page, covered):
            patch, hidden = page.image[window].copy(), covered[window] > 0
            zoom = min(LARGEST_ZOOM, SECOND_PRINT / size)
            cost = max(patch.size * zoom**2, 10_000)
            if cost > budget:
                continue
            budget -= cost
            patch[hidden] = np.median(patch if hidden.all() else patch[~hidden])
            for path in self._look(_darkened(patch), zoom):
                path = path.moved(window[1].start, window[0].start)
                if _share_covered(path.strip, covered) < 0.4:
                    paths.append(path)
                    cv2.fillPoly(covered, [path.outline()], 1)
        return paths

    def _look(self, image: MatLike, zoom: float) -> list[LinePath]:
        """Runs the model on `image` at `zoom`, and gives the lines in the image's own pixels."""
        if min(image.shape) * zoom < 2:
            return []
        small = cv2.resize(
            image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
        )
        return [path.scaled(1 / zoom) for path in _trace_lines(self._likelihood(small))]

    def _likelihood(self, image: MatLike) -> MatLike:
        """How likely each pixel is to lie in a line's core. Tiles keep memory flat, and join before tracing."""
        likelihood = np.zeros(image.shape, np.float32)
        for (top, bottom), (left, right) in product(_tiles(image.shape[0]), _tiles(image.shape[1])):
            above, before = min(top, OVERLAP), min(left, OVERLAP)
            tile = image[top - above : bottom + OVERLAP, left - before : right + OVERLAP]
            height, width = tile.shape
            paper = float(np.median(tile[::3, ::3]))
            padded = cv2.copyMakeBorder(tile, 0, -height % 32, 0, -width % 32, cv2.BORDER_CONSTANT, value=paper)
            likelihood[top:bottom, left:right] = self._model(padded)[0, above:, before:][: bottom - top, : right - left]
        return likelihood


def _zoom(page: StraightPage) -> float:
    # A letter size misjudged from large blobs must not shrink a page to nothing.
    return min(LARGEST_ZOOM, max(PRINT / page.size, min(1.0, 400 / math.sqrt(page.image.size))))


def _darkened(patch: MatLike) -> MatLike:
    """The patch with faint print made darker. The end of a line is often missed because it has faded."""
    dark, paper = np.quantile(patch, (0.01, 0.5)).tolist()
    gain = min(3.0, 120 / max(1.0, paper - dark))
    return cv2.addWeighted(patch, gain, patch, 0, paper * (1 - gain)) if gain > 1 and paper > 128 else patch


def _tiles(length: int) -> list[tuple[int, int]]:
    count = math.ceil(length / TILE)
    return list(pairwise(length * index // count for index in range(count + 1)))


def _trace_lines(likelihood: MatLike) -> list[LinePath]:
    """Traces a line through each connected area of likely pixels."""
    cores = (likelihood > 0.3).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cores, connectivity=4)
    paths = []
    for label, (left, top, width, height, _) in enumerate(stats[1:].tolist(), 1):
        window = np.s_[top : top + height, left : left + width]
        core = labels[window] == label
        if min(width, height) >= 2 and max(width, height) >= 4 and likelihood[window][core].mean() >= 0.5:
            for part in _unstack(core, likelihood[window]):
                paths.append(LinePath.through(np.argwhere(part)[:, ::-1] + (left + 0.5, top + 0.5)).grown(UNCLIP))
    return paths


def _unstack(core: NDArray[np.bool_], likelihood: MatLike) -> list[NDArray[np.bool_]]:
    """Splits a core that holds several lines, one above another.

    Close lines are apt to be joined by a bridge, which is narrower or less likely than they are.
    """
    if core.shape[1] < 24 or core.shape[1] < core.shape[0]:
        return [core]
    firm = cv2.morphologyEx((core & (likelihood > 0.7)).astype(np.uint8), cv2.MORPH_OPEN, np.ones((1, 9), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(firm, connectivity=4)
    lines = [label for label in range(1, len(stats)) if stats[label, 2] >= 16 and stats[label, 3] >= 2]
    if len(lines) < 2 or stats[lines, 2].sum() < core.shape[1] + 8:
        return [core]
    nearest = np.argmin([cv2.distanceTransform((labels != at).astype(np.uint8), cv2.DIST_L1, 3) for at in lines], 0)
    return [core & (nearest == index) for index in range(len(lines))]


def _leftovers(page: StraightPage, covered: MatLike) -> list[tuple[tuple[slice, slice], float]]:
    """Windows on groups of uncovered marks, with the size of each group's marks. The fullest come first."""
    height, width = covered.shape
    x, y = np.clip(page.blobs[:, :2], 0, (width - 1, height - 1)).astype(int).T
    loose = covered[y, x] == 0
    x, y, sizes = x[loose], y[loose], page.blobs[loose, 2]
    cell = max(4, round(page.size / 2))
    grid = np.zeros((height // cell + 1, width // cell + 1), np.uint8)
    for column, row, reach in zip(x // cell, y // cell, np.ceil(sizes / cell).astype(int), strict=True):
        grid[max(0, row - reach) : row + reach + 1, max(0, column - reach - 1) : column + reach + 2] = 1
    _, labels, stats, _ = cv2.connectedComponentsWithStats(grid)
    groups = labels[y // cell, x // cell]
    counts = np.bincount(groups)
    windows = []
    for group in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        size = float(np.quantile(sizes[groups == group], 0.75))
        if counts[group] >= 4 or 0.7 * page.size <= size <= 3 * page.size:
            left, top, across, down = (stats[group, :4] * cell).tolist()
            windows.append(((slice(top, top + down), slice(left, left + across)), size))
    return windows


def _share_covered(strip: Strip, covered: MatLike) -> float:
    return float(strip.part(0, 0.25, 1, 0.75).cut(covered * 255, 16, 4).mean()) / 255
