"""Read given stretches of a page again: cut out afresh, at their own width, and by the model at its full height."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from cv2.typing import MatLike
from PIL import Image

from citebox.ocr.rapid.crop import HEIGHT, make_crop
from citebox.ocr.rapid.recognition import Recogniser
from citebox.ocr.second_reading import Band, Rereading, failed
from citebox.ocr.strip import Strip

_ALONG, _ACROSS = 0.4, 0.3
"""Paper added around the ink, in line heights."""
_WIDEST = 100 * HEIGHT


def read_bands(page: Image.Image | None, values: Sequence[Sequence[Band]]) -> list[Rereading | None]:
    """A reading for each value's bands. Only a child process calls this."""
    image = np.asarray(page.convert("L")) if page else None
    legible = (bands if _recogniser().knows("".join(band.text for band in bands)) else () for bands in values)
    return [None if not bands else failed(bands) if image is None else _read(image, bands) for bands in legible]


@cache
def _recogniser() -> Recogniser:
    return Recogniser(threads=1)


def _read(image: MatLike, bands: Sequence[Band]) -> Rereading:
    lines = [_recogniser().read_slowly(make_crop(_cut(image, band))) for band in bands]
    second = " ".join("".join(" " * (one.space >= 0.5) + one.text for one in line).strip() for line in lines)
    confidence = min((one.probability for line in lines for one in line if one.text.isalnum()), default=0.0)
    return Rereading(" ".join(band.text for band in bands), second.strip(), confidence)


def _cut(image: MatLike, band: Band) -> MatLike:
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
