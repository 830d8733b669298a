"""One page image in, words with boxes out."""

from collections import Counter
from typing import NamedTuple, cast

import numpy as np
from PIL import Image

from citebox.model.geometry import Box, Turn
from citebox.ocr.engine import OcrEngine
from citebox.ocr.fragment import Fragment, Mark, Point
from citebox.ocr.ink import survey, to_grey
from citebox.ocr.legibility import judge
from citebox.ocr.straighten import straighten
from citebox.ocr.strip import Line, Strip


class Scan(NamedTuple):
    fragments: tuple[Fragment, ...]
    angle: float = 0.0
    """Degrees clockwise by which the main text lies turned on the image, from -45 to 315."""
    unread: str | None = None
    """Why the page, or a large part of it, could not be read."""


def read_scan(image: Image.Image, engine: OcrEngine) -> Scan:
    """Straighten the page, read it, and give every box in 0–1 on `image` as it was given."""
    grey = to_grey(image)
    ink = survey(grey)
    if not len(ink.blots):
        return Scan(())
    sheet = straighten(grey, ink)
    lines, unread = judge(engine.read(sheet), sheet)
    height, width = sheet.image.shape
    lines = [line.placed(sheet.frame, width, height) for line in lines]
    return Scan(tuple(_fragment(line, *image.size) for line in lines), _angle(lines), unread)


def _angle(lines: list[Line]) -> float:
    """The median direction, by length, of the lines that run the way that most of the print does."""
    if not lines:
        return 0.0
    lengths: Counter[int] = Counter()
    for line in lines:
        lengths[line.strip.turn] += round(line.strip.length)
    turn = lengths.most_common(1)[0][0]
    angles, weights = zip(
        *(((line.strip.angle + 45) % 360 - 45, line.strip.length) for line in lines if line.strip.turn == turn),
        strict=True,
    )
    return round(float(np.quantile(angles, 0.5, weights=weights, method="inverted_cdf")), 1) + 0.0


def _fragment(line: Line, width: int, height: int) -> Fragment:
    marks = tuple(
        Mark(token.text, _box(token.strip, width, height), round(token.confidence, 3)) for token in line.tokens
    )
    start, end = (Point(x / width, y / height) for x, y in (line.strip.at(0, 0.5), line.strip.at(1, 0.5)))
    return Fragment(marks, start, end, line.strip.thickness / height, cast(Turn, line.strip.turn))


def _box(strip: Strip, width: int, height: int) -> Box:
    corners = np.clip(np.array(strip.corners()) / (width, height), 0, 1)
    return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()).rounded()
