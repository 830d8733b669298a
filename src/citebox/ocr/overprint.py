"""Separates a scan's print from a coloured stamp or a pale watermark across it, so that each can be read alone."""

from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike
from PIL import Image

from citebox.model.geometry import Box
from citebox.ocr.fragment import Fragment

_LETTER = 7
"""Pixels. The search runs on a picture in which a letter is about this tall."""
_COLOURED = 45
"""Levels between a pixel's strongest and weakest channel, beyond those of the paper."""
_FEWEST_CROSSED = 3
"""How many of the print's letters a stamp must touch."""
_SURE, _IN_DOUBT = 0.97, 0.7


class Overprint(NamedTuple):
    """A stamp or a watermark that lies across print."""

    box: Box
    image: MatLike
    """The whole page in grey, with nothing else on it."""
    is_pale: bool = False
    """It is a watermark. Strong colour may be a pen's too, as where a signature crosses a printed name."""


def separate(image: Image.Image, grey: MatLike, size: float) -> tuple[MatLike, list[Overprint]]:
    """The page in grey without what is printed across it, and each such thing. `size` is a letter's height."""
    step = max(round(size / _LETTER), 1)
    if min(grey.shape) < 12 * size:
        return grey, []
    found = []
    if image.mode == "RGB":
        for window in _stamps(np.asarray(image.reduce(step)), size / step):
            rows, columns = _enlarged(window, step)
            grey, layer = grey.copy(), np.full_like(grey, 255)
            under, stamp = _unmixed(np.asarray(image)[rows, columns])
            grey[rows, columns], layer[rows, columns] = under * np.quantile(grey[rows, columns], 0.7), 255 * stamp
            found.append(Overprint(_box(rows, columns, grey), layer))
    if shaded := _watermark(np.ascontiguousarray(grey[::step, ::step]), size / step):
        rows, columns = _enlarged(shaded, step)
        grey, layer = grey.copy(), np.full_like(grey, 255)
        ground = _without_strokes(grey[rows, columns], 0.4 * size)
        tone = float(np.quantile(ground, 0.8))
        pale = ground <= max(0.94 * tone, ground.min())
        # Its serifs and hairlines are as thin as print, but no darker than the rest of it.
        hairlines = cv2.erode(grey[rows, columns], np.ones((3, 3), np.uint8)) > 0.9 * np.quantile(ground[pale], 0.3)
        hairlines &= cv2.dilate(pale.astype(np.uint8), np.ones((round(3 * size),) * 2, np.uint8)) > 0
        grey[rows, columns] = np.where(hairlines, tone, cv2.divide(grey[rows, columns], ground, scale=tone))
        layer[rows, columns] = np.where(pale, 0, 255)
        found.append(Overprint(_box(rows, columns, grey), layer, is_pale=True))
    return grey, found


def doubt_covered(fragments: list[Fragment], box: Box) -> list[Fragment]:
    """The fragments with a low confidence on each word under `box` that OCR wavered on: a stamp may hide a stroke."""
    return [
        fragment._replace(
            words=tuple(
                word._replace(confidence=_IN_DOUBT)
                if _IN_DOUBT < word.confidence < _SURE and box.meets(word.box)
                else word
                for word in fragment.words
            )
        )
        for fragment in fragments
    ]


def _stamps(colours: MatLike, size: float) -> list[Box]:
    """Where coloured strokes, several lines tall, cross black letters; in pixels. A coloured panel is no stamp."""
    red, green, blue = cv2.split(colours)
    lightest = cv2.max(cv2.max(red, green), blue)
    chroma = cv2.subtract(lightest, cv2.min(cv2.min(red, green), blue))
    coloured = (chroma > np.median(chroma[::8, ::8]) + _COLOURED).astype(np.uint8)
    if cv2.countNonZero(coloured) < 4 * size**2:
        return []
    black = ((lightest < 0.62 * np.median(lightest[::8, ::8])) & (chroma < _COLOURED)).astype(np.uint8)
    if cv2.countNonZero(black) < 10 * size**2:
        return []
    square = np.ones((round(size), round(size)), np.uint8)
    outlines, _ = cv2.findContours(cv2.dilate(coloured, square), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    stamps = []
    for x, y, width, height in map(cv2.boundingRect, outlines):
        own, dark = coloured[y : y + height, x : x + width], black[y : y + height, x : x + width]
        if min(width, height) < 3.5 * size or width * height > coloured.size / 4 or not 0.06 < own.mean() < 0.45:
            continue
        # Within a panel or a picture, colour is all around the letters.
        is_solid = cv2.erode(own, square).mean() > 0.1 * own.mean()
        _, _, letters, _ = cv2.connectedComponentsWithStats(dark)
        crossed = sum(
            min(wide / size, 2)
            for left, top, wide, tall, _ in letters[1:].tolist()
            if 0.5 * size < tall < 2 * size and own[top : top + tall, left : left + wide].mean() > 0.05
        )
        if crossed >= _FEWEST_CROSSED and not is_solid:
            stamps.append(Box(x, y, x + width, y + height))
    return stamps


def _unmixed(colours: MatLike) -> tuple[MatLike, MatLike]:
    """The print under a coloured stamp, and the stamp, each from 0 for black to 1 for paper.

    Ink passes the light of its own colour, in which print is as dark as in any other.
    """
    shares = np.minimum(colours / np.maximum(np.quantile(colours[::4, ::4], 0.7, axis=(0, 1)), 1), 1)
    strength = np.ptp(shares, axis=2)
    inked = strength >= 0.6 * np.quantile(strength, 0.99)
    ink = np.median(shares[inked], axis=0)
    own = shares[..., ink.argmax()]
    density = np.clip((own - shares[..., ink.argmin()]) / max(np.ptp(ink), 0.1), 0, None)
    darkness = 1 - own - density * (1 - ink.max())
    # Thick ink also covers the print, and leaves it only so dark.
    left = np.clip(np.quantile(darkness[inked], 0.98), 0.3, 1)
    density = np.minimum(density, 1)
    darkness /= 1 - density * (1 - left)
    # A scan blurs colour more than tone, which leaves a thin, faint outline around the stamp's strokes.
    near = cv2.dilate(density, np.ones((5, 5), np.uint8)) > 0.2
    darkness[near] *= np.clip((cv2.GaussianBlur(darkness, (0, 0), 0.9)[near] - 0.22) / 0.15, 0, 1)
    return 1 - np.clip(darkness, 0, 1), 1 - density


def _watermark(grey: MatLike, size: float) -> Box | None:
    """Where three or more large, pale letters of one even tone lie under print; in pixels."""
    ground = _without_strokes(grey, 0.45 * size)
    tone = float(np.median(ground[::4, ::4]))
    pale = cv2.inRange(ground, np.array(0.4 * tone), np.array(0.93 * tone))
    outlines, _ = cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    shapes: list[tuple[float, Box, bool]] = []
    for outline in outlines:
        if len(outline) < 4:
            continue
        x, y, width, height = cv2.boundingRect(outline)
        if height < 3 * size or not 0.1 < width / height < 3:
            continue
        inside = np.zeros((height, width), np.uint8)
        cv2.drawContours(inside, [outline], 0, (255,), cv2.FILLED, offset=(-x, -y))
        inside[pale[y : y + height, x : x + width] == 0] = 0
        core = ground[y : y + height, x : x + width][cv2.erode(inside, np.ones((3, 3), np.uint8)) > 0]
        if len(core) > size**2 and np.ptp(np.quantile(core, (0.2, 0.8))) < 0.05 * tone:
            is_letter = 0.2 < cv2.countNonZero(inside) / inside.size < 0.85  # and no shaded cell
            shapes.append((float(np.median(core)), Box(x, y, x + width, y + height), is_letter))
    letters = [shade for shade, _, is_letter in shapes if is_letter]
    alike = [shape for shape in shapes if abs(shape[0] - np.median(letters)) < 0.04 * tone] if letters else []
    if len(alike) < 3 or sum(is_letter for _, _, is_letter in alike) < max(2, len(alike) / 2):
        return None
    corners = np.array([box for _, box, _ in alike])
    (x0, y0), (x1, y1) = corners[:, :2].min(axis=0).tolist(), corners[:, 2:].max(axis=0).tolist()
    under = (grey[y0:y1, x0:x1] < 0.6 * ground[y0:y1, x0:x1]) & (pale[y0:y1, x0:x1] > 0)
    return Box(x0, y0, x1, y1).grown(2 * size, 2 * size) if under.sum() > size**2 / 2 else None


def _without_strokes(grey: MatLike, width: float) -> MatLike:
    """The picture without dark strokes that are thinner than `width`."""
    return cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((max(round(width) | 1, 3),) * 2, np.uint8))


def _enlarged(box: Box, step: int) -> tuple[slice, slice]:
    """The rows and columns of the page that a box on the small picture covers."""
    x0, y0, x1, y1 = (max(round(edge * step), 0) for edge in box)
    return slice(y0, y1), slice(x0, x1)


def _box(rows: slice, columns: slice, grey: MatLike) -> Box:
    height, width = grey.shape
    box = Box(columns.start / width, rows.start / height, columns.stop / width, rows.stop / height)
    return box.clipped(Box(0, 0, 1, 1)).rounded()
