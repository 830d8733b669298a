"""Tests of a small patch of ink, cut to its outline: whether it is a square, a circle, a cross or a tick."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
"""A picture or a mask, whether OpenCV or numpy made it."""


def inked_sides(shown: Pixels) -> list[float]:
    """How much of each side of a shape is inked."""
    depth = max(min(shown.shape) // 6, 2) + (min(shown.shape) > 11)
    return [float(side[:depth].any(axis=0).mean()) for side in (shown, shown[::-1], shown.T, shown.T[::-1])]


def inked_corners(shown: Pixels) -> int:
    """How many of a shape's corners are inked."""
    reach = max(round(min(shown.shape) / 6), 2)
    near = np.add.outer(np.arange(reach + 1), np.arange(reach + 1)) <= reach
    turned = (shown, shown[::-1], shown[:, ::-1], shown[::-1, ::-1])
    return sum(bool((each[: reach + 1, : reach + 1] & near).any()) for each in turned)


def is_crisp(shown: Pixels) -> bool:
    """Whether a shape's outline is straight to its very corners, as that of an O or a D is not."""
    return all(side[:2].any(axis=0).mean() > 0.9 for side in (shown, shown[::-1], shown.T, shown.T[::-1]))


def is_round(shown: Pixels) -> bool:
    """Whether a shape is a closed circle."""
    height, width = shown.shape
    if not 0.85 < width / height < 1.18:
        return False
    ys, xs = np.nonzero(shown)
    points = (xs + 0.5) / width * 2 - 1 + 1j * ((ys + 0.5) / height * 2 - 1)
    sectors = set(((np.angle(points[abs(points) > 0.75]) * 8 / np.pi) // 1 % 16).tolist())
    return len(sectors) == 16 and bool((abs(points) > 1.15).mean() < 0.02)


def interior(shown: Pixels) -> Pixels:
    """What lies within a box's outline, however thick that is, without the corners."""
    height, width = shown.shape
    least, most = max(round(0.2 * height), 2), height // 3
    insets = []
    for side in (shown, shown[::-1], shown.T, shown.T[::-1]):
        solid = np.flatnonzero(np.count_nonzero(side[:most], axis=1) > 0.65 * side.shape[1])
        insets.append(min(max(int(solid.max(initial=0)) + 2, least), most + 1))
    middle = shown[insets[0] : height - insets[1], insets[2] : width - insets[3]].copy()
    if middle.size and not middle.all():
        middle[[0, 0, -1, -1], [0, -1, 0, -1]] = 0
    return middle


def looks_ticked(mask: Pixels) -> bool:
    """Whether the ink in a mask is a cross or a tick, and nothing else."""
    x, y, width, height = cv2.boundingRect(mask)
    if min(width, height) < 5 or not 0.45 < width / height < 2.2:
        return False
    shape = cv2.resize(mask[y : y + height, x : x + width], (24, 24), interpolation=cv2.INTER_AREA) > 100
    foot = int(np.flatnonzero(shape[-3:].any(axis=0)).mean()) if shape[-3:].any() else 12
    arm = int(np.argmax(shape[:, :3].any(axis=1)))
    crossed, ticked = [[(2, 0), (21, 23)], [(21, 0), (2, 23)]], [[(0, arm), (foot, 23), (23, 0)]]
    for lines in (crossed, ticked) if 3 <= foot <= 13 and 5 < arm < 19 else (crossed,):
        paths = [np.array(line) for line in lines]
        thin, wide = (cv2.polylines(np.zeros((24, 24), np.uint8), paths, False, 1, width) > 0 for width in (1, 9))
        near = cv2.dilate(shape.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0
        if near[thin].mean() > 0.9 and wide[shape].mean() > 0.88 and shape[~wide].mean() < 0.3:
            return True
    return False
