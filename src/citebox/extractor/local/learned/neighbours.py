"""The nearest segment on each side of every segment."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.segments import PageLayout

LEFT, ABOVE, RIGHT, BELOW = range(4)
_REACH, _LINES, _BATCH = 32, 4, 4096
"""A neighbour is within so many segments down the page, and so many lines."""


def neighbours(layouts: Sequence[PageLayout], worded: NDArray[np.bool_]) -> NDArray[np.intp]:
    """A row for each segment of the document and a last one that stands for none. Only `worded` ones are found."""
    found = np.full((len(worded) + 1, 4), len(worded), np.intp)
    done = 0
    for layout in layouts:
        own = np.flatnonzero(worded[done : done + len(layout.segments)])
        boxes = np.array([segment.box for segment in layout.segments], np.float32)[own]
        lines = np.array([segment.line for segment in layout.segments])[own]
        order = np.argsort(boxes[:, 1] + boxes[:, 3], kind="stable")
        numbers, boxes, lines = own[order] + done, boxes[order], lines[order]
        for start in range(0, len(own), _BATCH):
            at = np.arange(start, min(start + _BATCH, len(own)))
            others = (at[:, None] + np.arange(-_REACH, _REACH + 1)).clip(0, len(own) - 1)
            for side, distances in enumerate(_distances(boxes, lines, at, others, layout.line_height)):
                nearest = others[np.arange(len(at)), distances.argmin(1)]
                found[numbers[at], side] = np.where(np.isfinite(distances.min(1)), numbers[nearest], len(worded))
        done += len(layout.segments)
    return found


def _distances(
    boxes: NDArray[np.float32], lines: NDArray[np.intp], at: NDArray[np.intp], others: NDArray[np.intp], height: float
) -> list[NDArray[np.float32]]:
    """For each side, how far the `others` lie from the segments `at`: infinitely if they are not on that side."""
    x0, y0, x1, y1 = boxes.T
    middles = (y0 + y1) / 2
    across, down = x0[others] - x0[at, None], middles[others] - middles[at, None]
    overlaps = (x1[others] > x0[at, None]) & (x0[others] < x1[at, None])
    level = (lines[others] == lines[at, None]) | (np.abs(down) < 0.5 * height)
    stacked = overlaps & ~level & (np.abs(down) < _LINES * height)
    # Of two on one line above, the one that starts where this does.
    sideways, upright = np.abs(across), np.abs(down) + np.minimum(np.abs(across) / 20, height / 2)
    sides = [
        (level & (across < 0), sideways),
        (stacked & (down < 0), upright),
        (level & (across > 0), sideways),
        (stacked & (down > 0), upright),
    ]
    return [np.where(there, distance, np.inf) for there, distance in sides]
