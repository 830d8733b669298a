"""Removes noise and low contrast from a scan that has them. A good scan reads best untouched."""

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.ocr.ink import paper

GRAINY = 7
"""Grey levels by which bare paper usually strays from its own tone, on a noisy scan."""
FAINT = 100
"""Grey levels between the paper and its darkest print, on a faint scan."""


def clean(image: MatLike, size: float) -> MatLike:
    """The image as dark print on light paper, with less grain and enough contrast.

    `size` is a letter's height in pixels.
    """
    tone = paper(image)
    offsets = image[::2, ::2].astype(np.int16) - tone[::2, ::2]
    if size >= 16 and _peppered(image):
        image = cv2.medianBlur(image, 3)
    elif np.median(np.abs(offsets)) >= GRAINY:
        image = cv2.GaussianBlur(image, (0, 0), min(1.5, size / 20))
    offsets = image[::2, ::2].astype(np.int16) - tone[::2, ::2]
    low, high = np.quantile(offsets, (0.002, 0.998)).tolist()
    if high > -2 * low and np.median(tone[::8, ::8]) < 128:
        image, tone, low = 255 - image, 255 - tone, -high
    if -low < FAINT:
        gain = 1.6 * FAINT / max(-low, 25)
        image = cv2.addWeighted(image, gain, tone, -gain, 240)
    return image


def _peppered(image: MatLike) -> bool:
    """Whether lone black pixels are strewn over the paper, as on a fax."""
    darkest_neighbour = cv2.erode(image, np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8))
    lone = cv2.subtract(darkest_neighbour, image)[::2, ::2] > 100
    return bool(lone.mean() > 0.003)
