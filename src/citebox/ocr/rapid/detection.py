"""Find the lines of print on a page."""

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.ocr.rapid.models import Model
from citebox.ocr.strip import Strip

UNCLIP = 1.6
"""The model marks a shrunken core of each line. This is how far PP-OCR grows it back."""


def detect(model: Model, image: MatLike, zoom: float) -> list[Strip]:
    """Strips at angles from -45 to 135, found on `image` scaled by `zoom`."""
    return [
        Strip(strip.x / zoom, strip.y / zoom, strip.length / zoom, strip.thickness / zoom, strip.angle)
        for strip in _strips(_likelihood(model, image, zoom))
    ]


def _likelihood(model: Model, image: MatLike, zoom: float) -> MatLike:
    small = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR)
    height, width = small.shape
    padded = cv2.copyMakeBorder(
        small, 0, -height % 32, 0, -width % 32, cv2.BORDER_CONSTANT, value=float(np.median(small))
    )
    return model(padded)[0, :height, :width]


def _strips(likelihood: MatLike) -> list[Strip]:
    cores = (likelihood > 0.3).astype(np.uint8)
    strips = []
    for contour in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(contour)
        window = np.s_[top : top + height, left : left + width]
        if min(width, height) < 2 or likelihood[window][cores[window] > 0].mean() < 0.5:
            continue
        (x, y), (length, thickness), angle = cv2.minAreaRect(contour)
        strip = Strip(x + 0.5, y + 0.5, length + 2, thickness + 2, angle)
        if max(width, height) < 2.5 * min(width, height) and max(length, thickness) < 2.5 * min(length, thickness):
            strip = Strip(left + width / 2, top + height / 2, width + 1, height + 1)
        elif thickness > length:
            strip = strip.turned(1)
        grow = UNCLIP * strip.length * strip.thickness / (strip.length + strip.thickness)
        angle = (strip.angle + 45) % 180 - 45
        strips.append(Strip(strip.x, strip.y, strip.length + grow, strip.thickness + grow, angle))
    return strips
