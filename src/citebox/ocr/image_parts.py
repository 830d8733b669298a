"""Parts of a page's image, for a caller that would throw the rest away."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from citebox.model.geometry import Box

OVERVIEW = 45_000
"""The pixels of a picture that shows a page's layout, but none of its words."""


class PageParts(NamedTuple):
    """Pieces of a page's image of `size` pixels, each after its left and top, with a small picture of the whole."""

    size: tuple[int, int]
    overview: Image.Image
    pieces: list[tuple[int, int, Image.Image]]


def cut_from(image: Image.Image, boxes: Sequence[Box]) -> PageParts:
    """Returns these parts of a whole page's image."""
    windows = [window_of(box, image.size) for box in boxes]
    overview = image.reduce(math.ceil(math.sqrt(image.width * image.height / OVERVIEW)))
    return PageParts(image.size, overview, [(*window[:2], image.crop(window)) for window in windows])


def drawn_and_cut(
    data: bytes,
    number: int,
    long_side: int,
    boxes: Sequence[Box],
    draw: Callable[[bytes, int, int], Image.Image | None],
) -> PageParts | None:
    """Returns parts of a page that can only be drawn whole; None if it is damaged."""
    image = draw(data, number, long_side)
    return cut_from(image, boxes) if image else None


def window_of(box: Box, size: tuple[int, int]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom pixel of `box` on a page's image of this size."""
    width, height = size
    left, top = min(max(int(box.x0 * width), 0), width - 1), min(max(int(box.y0 * height), 0), height - 1)
    right, bottom = min(int(box.x1 * width) + 1, width), min(int(box.y1 * height) + 1, height)
    return left, top, max(right, left + 1), max(bottom, top + 1)
