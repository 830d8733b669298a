"""Finds the rules in a scan's picture, and the edges of its shaded areas."""

from collections.abc import Iterator, Sequence
from statistics import median

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.model.geometry import Box
from citebox.ocr.fragment import Fragment

_PRINT = 14
"""Pixels. The picture is scaled down until a line of print is about this tall."""
_CONTRAST = 14
"""Grey levels between the two sides of an edge, at the least."""
_SHORTEST_ACROSS, _SHORTEST_DOWN = 2.5, 1.1  # in line heights
_MOST_RULES = 1500  # beyond this it is a photograph


def find_rules(grey: MatLike, fragments: Sequence[Fragment], angle: float) -> tuple[Box, ...]:
    """The straight edges that run with the text or square to it, each given by its two ends in 0–1 on the picture."""
    if len(fragments) < 4:
        return ()
    height = len(grey)
    size = median(fragment.size for fragment in fragments) * height
    step = max(round(size / _PRINT), 1)
    small = cv2.resize(grey, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA) if step > 1 else grey
    shape = np.array(small.shape[::-1])
    turn = cv2.getRotationMatrix2D((0, 0), angle, 1)
    corners = (np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * shape) @ turn[:, :2].T
    turn[:, 2] = -corners.min(axis=0)
    extent = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
    blank = np.full_like(small, 255)
    for x0, y0, x1, y1 in (word.box for fragment in fragments for word in fragment.words):
        blank[round(y0 * shape[1]) : round(y1 * shape[1]), round(x0 * shape[0]) : round(x1 * shape[0])] = 0
    if angle:
        small, blank = (cv2.warpAffine(each, turn, extent, borderMode=cv2.BORDER_REPLICATE) for each in (small, blank))
    size /= step
    across = list(_edges(small, blank, round(_SHORTEST_ACROSS * size), size))
    turned = _edges(cv2.transpose(small), cv2.transpose(blank), round(_SHORTEST_DOWN * size), size)
    ends = across + [(y0, x0, y1, x1) for x0, y0, x1, y1 in turned]
    if not 0 < len(ends) <= _MOST_RULES:
        return ()
    points = (np.reshape(ends, (-1, 2)) - turn[:, 2]) @ turn[:, :2] / shape
    return tuple(Box(*line) for line in points.reshape(-1, 4).tolist())


def _edges(image: MatLike, blank: MatLike, shortest: int, size: float) -> Iterator[tuple[float, float, float, float]]:
    """The ends of each horizontal edge that is longer than a word, or lies where `blank` shows no word."""
    run = np.ones((1, shortest | 1), np.uint8)
    steps = (cv2.subtract(image[2:], image[:-2]), cv2.subtract(image[:-2], image[2:]))
    darker, lighter = (cv2.morphologyEx(step, cv2.MORPH_OPEN, run) for step in steps)
    _, mask = cv2.threshold(cv2.max(darker, lighter), _CONTRAST, 255, cv2.THRESH_BINARY)
    outlines, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for x, y, length, thickness in map(cv2.boundingRect, outlines):
        if thickness < 0.6 * size + 0.02 * length:
            clear = blank[y + 1 + thickness // 2, x : x + length]
            if length > 7 * size or np.count_nonzero(clear) > 0.5 * length:
                yield x, y + 1 + thickness / 2, x + length, y + 1 + thickness / 2
