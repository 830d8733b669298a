"""Finds the ink on a picture that was not read as words: handwriting, signatures, stamps and smudges.

What is left once the rules and the words that were read with confidence are taken away is gathered into patches.
Each patch is judged by its size and its strokes. Lengths are in heights of a line of print unless they say otherwise.
"""

from collections.abc import Iterator, Sequence
from statistics import median

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.model.geometry import Box
from citebox.model.page_structure import InkShape, PageMark
from citebox.ocr.fragment import Fragment
from citebox.ocr.ink import paper

LINE = 16
"""Pixels. The picture is scaled until a line of print is this tall."""
_SURE, _GOOD, _FAIR, _POOR = 0.9, 0.75, 0.5, 0.3
"""Steps of OCR's confidence in a word."""
_READ, _PROBABLE, _POSSIBLE = 255, 2, 1
"""In the mask of words. Handwriting is tall and stands on rules: a possible word is ink if it shows one of these signs,
and a probable one if it shows both."""
_FAINTEST = 40
"""Grey levels by which ink is darker than its paper, at the least. Print that shows through from behind is paler."""
_SHORTEST_RULE = 2 * LINE + 9
_MARGIN = 0.1
"""The share of a page's side within which punch holes and staples lie."""
_MOST_PIXELS = 2_000_000


def find_unread_ink(
    grey: MatLike, fragments: Sequence[Fragment], angle: float = 0.0, line: float | None = None
) -> tuple[PageMark, ...]:
    """The patches of unread ink, in 0–1 on the picture, on which the text lies turned by `angle`.

    `line` is the height of a line of print in pixels, where `fragments` do not show it.
    """
    read = sorted((one for fragment in fragments for one in _reading(fragment)), key=lambda one: one[1])
    if line is None:
        sizes = [fragment.size * len(grey) for fragment in fragments for _ in _reading(fragment)]
        line = median(sizes) if len(sizes) > 2 else max(grey.shape) / 60
    zoom = min(LINE / line, (_MOST_PIXELS / grey.size) ** 0.5)
    if min(grey.shape) * zoom < 4:
        return ()
    ink = _dark(_scaled(grey, zoom))
    size = np.array(ink.shape[::-1])
    words = np.zeros_like(ink)
    pixels = (np.reshape([box for box, _ in read], (-1, 4)) * np.tile(size, 2)).round().astype(int).tolist()
    for (x0, y0, x1, y1), (_, reading) in zip(pixels, read, strict=True):
        words[max(y0 - 2, 0) : y1 + 2, max(x0 - 2, 0) : x1 + 2] = reading
    turn = cv2.getRotationMatrix2D((0, 0), angle, 1)
    corners = (np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * size) @ turn[:, :2].T
    turn[:, 2] = -corners.min(axis=0)
    _drop_edges(ink)
    if abs(angle) > 0.5:
        extent = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
        ink, words = (cv2.warpAffine(each, turn, extent, flags=cv2.INTER_NEAREST) for each in (ink, words))
    else:
        turn = np.eye(2, 3)
    marks = []
    for (x0, y0, x1, y1), shape in _patches(ink, words):
        points = ((np.array([[x0, y0], [x1, y0], [x0, y1], [x1, y1]]) - turn[:, 2]) @ turn[:, :2] / size).clip(0, 1)
        box = Box(*points.min(axis=0).tolist(), *points.max(axis=0).tolist()).rounded()
        marks.append(PageMark("unread_ink", box, shape=shape))
    return tuple(marks)


def _reading(fragment: Fragment) -> Iterator[tuple[Box, int]]:
    """The box of each word of a line that may be print, and how surely it is.

    Of handwriting OCR makes a few letters, some by chance with confidence. Among sure words a poor one is worn print.
    """
    sure = sum(len(word.text) for word in fragment.words if word.confidence >= _SURE)
    is_print = sure >= 0.5 * sum(len(word.text) for word in fragment.words)
    for word in fragment.words:
        if word.confidence >= _SURE:
            yield word.box, _READ
        elif word.confidence >= _GOOD and (is_print or len(word.text) > 4):
            yield word.box, _PROBABLE
        elif word.confidence >= (_POOR if is_print else _FAIR):
            yield word.box, _POSSIBLE


def _scaled(grey: MatLike, zoom: float) -> MatLike:
    """The picture scaled, by halves as far as that goes, which is several times faster than one step."""
    while zoom <= 0.5:
        grey, zoom = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), zoom * 2
    return cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_LINEAR)


def _dark(grey: MatLike) -> MatLike:
    """A mask of what is darker than the paper around it."""
    contrast = cv2.subtract(paper(grey), grey)
    split, _ = cv2.threshold(np.ascontiguousarray(contrast[::2, ::2]), 0, 255, cv2.THRESH_OTSU)
    return cv2.threshold(contrast, max(_FAINTEST, 0.6 * split), 255, cv2.THRESH_BINARY)[1]


def _drop_edges(ink: MatLike) -> None:
    """Clears a narrow border, where a scanner leaves shadows and the paper's edge."""
    edge = LINE // 2
    ink[:edge] = ink[-edge:] = ink[:, :edge] = ink[:, -edge:] = 0


def _rules(ink: MatLike, shape: tuple[int, int]) -> MatLike:
    """A mask of the thin straight lines that are at least as long as a kernel of this shape."""
    across = np.ones((3, 1) if shape[0] == 1 else (1, 3), np.uint8)
    runs = cv2.morphologyEx(cv2.dilate(ink, across), cv2.MORPH_OPEN, np.ones(shape, np.uint8))
    solid = cv2.dilate(cv2.erode(ink, np.ones((7, 7), np.uint8)), np.ones((13, 13), np.uint8))
    return cv2.subtract(runs, solid)


def _read_print(words: MatLike, rules: MatLike) -> MatLike:
    """The mask of the words that were read, with the doubtful ones that lie as print does."""
    read = cv2.threshold(words, _PROBABLE, 255, cv2.THRESH_BINARY)[1]
    for signs in (_POSSIBLE, _PROBABLE):
        outlines, _ = cv2.findContours(np.equal(words, signs).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for x, y, width, height in map(cv2.boundingRect, outlines):
            if (height > 1.7 * LINE) + _is_on_rule(rules, x, y, width, height) < signs:
                read[y : y + height, x : x + width] = 255
    return read


def _is_on_rule(rules: MatLike, x: int, y: int, width: int, height: int) -> bool:
    under = rules[y + height // 2 : y + height + LINE // 3, x : x + width]
    return bool(under.size and under.any(axis=0).mean() > 0.7)


def _patches(ink: MatLike, words: MatLike) -> Iterator[tuple[tuple[int, int, int, int], InkShape]]:
    """The left, top, right and bottom pixel of each patch of unread ink on a level page, with its shape."""
    level = _rules(ink, (1, _SHORTEST_RULE))
    words = _read_print(words, level)
    left = cv2.subtract(ink, words)
    left = cv2.subtract(left, cv2.max(level, _rules(left, (3 * LINE + 1, 1))))
    pieces = np.zeros_like(left)
    outlines, _ = cv2.findContours(left, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    kept = [outline for outline in outlines if _could_be_writing(outline)]
    for outline in kept:
        x, y, width, height = cv2.boundingRect(outline)
        pieces[y : y + height, x : x + width] = left[y : y + height, x : x + width]
    joined = cv2.dilate(pieces, np.ones((3, LINE + 5), np.uint8))
    outlines, nesting = cv2.findContours(joined, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for at, outline in enumerate(outlines):
        if nesting[0, at, 3] >= 0:
            continue
        x, y, width, height = cv2.boundingRect(outline)
        inside = np.zeros((height, width), np.uint8)
        cv2.drawContours(inside, outlines, at, 255, cv2.FILLED, hierarchy=nesting, maxLevel=1, offset=(-x, -y))
        own = cv2.bitwise_and(inside, pieces[y : y + height, x : x + width])
        dx, dy, width, height = cv2.boundingRect(own)
        own, x, y = own[dy : dy + height, dx : dx + width], x + dx, y + dy
        centre = (x + width / 2) / ink.shape[1], (y + height / 2) / ink.shape[0]
        at_edge = any(min(along, 1 - along) < _MARGIN for along in centre)
        in_margin = at_edge and not words[y : y + height, max(x - 2 * LINE, 0) : x + width + 2 * LINE].any()
        if shape := _shape(own, _is_on_rule(level, x, y, width, height), in_margin):
            yield (x, y, x + width, y + height), shape


def _could_be_writing(outline: MatLike) -> bool:
    """Whether a connected piece of ink is more than a speck, a dash or what is left of a rule."""
    _, _, width, height = cv2.boundingRect(outline)
    if height < 0.35 * LINE or max(width, height) < 0.5 * LINE:
        return False
    short, long = sorted(cv2.minAreaRect(outline)[1])
    return short > 2.5 or (0.7 * LINE < long < 2 * LINE and height > width)


def _shape(patch: MatLike, in_blank: bool, in_margin: bool) -> InkShape | None:
    """What a patch of ink looks like, or None if it is a speck, a punch hole, a tick box or part of a frame."""
    height, width = (side / LINE for side in patch.shape)
    amount = cv2.countNonZero(patch)
    if height < 0.6 or amount < 1.2 * LINE:
        return None
    core = cv2.morphologyEx(np.pad(patch, 1), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    if cv2.countNonZero(core) > 0.5 * amount:
        return None if in_margin or max(width, height) < 0.9 else "blot"
    straight = cv2.max(
        *(
            cv2.morphologyEx(np.pad(patch, 1), cv2.MORPH_OPEN, np.ones(kernel, np.uint8))
            for kernel in ((1, int(0.6 * LINE)), (int(0.6 * LINE), 1))
        )
    )
    if cv2.countNonZero(straight) > 0.8 * amount and not (in_blank and width < 0.5 and height < 2):
        return None
    # A tick, a ring or an underline meets a row of pixels twice at the most, and writing many times.
    crossings = np.count_nonzero(np.diff(patch, axis=1, prepend=0) > 0, axis=1)
    if np.quantile(crossings, 0.75) >= 4 or (in_blank and height < 2.5):
        return "writing"
    return "stroke" if 0.9 <= max(width, height) < 12 and not in_margin else None
