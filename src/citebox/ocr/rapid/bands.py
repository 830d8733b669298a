"""Reads given stretches of a page again: cut out afresh, at their own width, and by the model at its full height."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from cv2.typing import MatLike
from PIL import Image

from citebox.ocr.fragment import TextBand
from citebox.ocr.rapid.crop import HEIGHT, make_crop
from citebox.ocr.rapid.recognition import Recogniser
from citebox.ocr.strip import Strip

_ALONG, _ACROSS = 0.4, 0.3
"""Paper added around the ink, in line heights."""
_WIDEST = 100 * HEIGHT


def can_read(text: str) -> bool:
    """Whether the model's alphabet has every letter and digit of `text`."""
    return _recogniser().knows(text)


def read_bands(grey: Image.Image, bands: Sequence[TextBand]) -> tuple[str, float]:
    """The text of `bands` on a page, and the confidence of its least sure letter or digit. For a child process."""
    image = np.asarray(grey)
    lines = [_recogniser().read_slowly(make_crop(_cut(image, band))) for band in bands]
    text = " ".join("".join(" " * (one.space >= 0.5) + one.text for one in line).strip() for line in lines)
    return text.strip(), min((one.probability for line in lines for one in line if one.text.isalnum()), default=0.0)


@cache
def _recogniser() -> Recogniser:
    return Recogniser(threads=1)


def _cut(image: MatLike, band: TextBand) -> MatLike:
    """The band's pixels, level and at the recogniser's height."""
    (height, width), box = image.shape, band.box
    length, thickness = box.width * width, box.height * height
    if round(band.angle / 90) % 2:
        length, thickness = thickness, length
    # The upright box around a slanting line is thicker than the line.
    slant = abs(math.sin(math.radians((band.angle + 45) % 90 - 45)))
    thickness = max(thickness - length * slant, thickness / 4, 2)
    centre = (box.x0 + box.x1) / 2 * width, (box.y0 + box.y1) / 2 * height
    strip = Strip(*centre, length + _ALONG * thickness, (1 + _ACROSS) * thickness, band.angle)
    return strip.cut(image, min(max(round(HEIGHT * strip.length / strip.thickness), 8), _WIDEST), HEIGHT)
