"""Mends the small figures that the model misreads with confidence: footnote marks, and those of a fraction sign."""

import unicodedata
from collections.abc import Callable

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.ocr.fragment import RAISED
from citebox.ocr.rapid.alphabet import Character
from citebox.ocr.rapid.crop import HEIGHT, LineCrop, make_crop
from citebox.ocr.rapid.words import OVERRULED
from citebox.text.folding import VULGAR_FRACTIONS

Read = Callable[[LineCrop], list[Character]]

_SIGNS = {unicodedata.normalize("NFKC", sign).replace("⁄", ""): sign for sign in VULGAR_FRACTIONS}
"""Each fraction sign, by its numerator and denominator written together."""
_SURE = 0.9


def with_small_figures(crop: LineCrop, characters: list[Character], read: Read) -> list[Character]:
    """A line's characters with raised digits made superscripts, and with each fraction sign read figure by figure.

    The model knows only ¼, ½ and ¾, and gives one of them, or a percent sign, for the others.
    """
    if not any(each.text.isdigit() or each.text in "¼½¾%/" for each in characters):
        return characters
    _, _, stats, _ = cv2.connectedComponentsWithStats(crop.ink.astype(np.uint8))
    marks = sorted(
        (left, top, left + wide, top + tall)
        for left, top, wide, tall, _ in stats[1:].tolist()
        if tall >= HEIGHT / 6  # or it is a stop, a dash or a quotation mark
    )
    mended = list(characters)
    for at in reversed(range(len(characters))):
        text = characters[at].text
        if text in "¼½¾%/" and at < len(mended):
            _mend_fraction(crop, marks, mended, at, read)
    for at in range(1, len(mended)):
        if mended[at].text.isdecimal() and (at + 1 == len(mended) or _ends_word(mended[at + 1])):
            _mend_footnote(marks, mended, at)
    return mended


def _ends_word(following: Character) -> bool:
    return following.space >= 0.5 or following.text in ".,;:)"


def _mend_footnote(marks: list[tuple[int, int, int, int]], characters: list[Character], last: int) -> None:
    """Makes superscripts of the digits up to `last` whose ink stands well above that of the word before them."""
    own = [mark for mark in marks if mark[0] < characters[last].x + 4]
    for count in (1, 2):
        first = last - count + 1
        if first < 1 or len(own) <= count or not characters[first].text.isdecimal():
            return
        raised, before = own[-count:], own[-count - 3 : -count]
        baseline = min(mark[3] for mark in before)
        top = min(mark[1] for mark in before)
        tall = baseline - top
        rise = min(baseline - mark[3] for mark in raised)
        is_own = all(mark[0] - 8 < each.x < mark[2] + 8 for mark, each in zip(raised, characters[first:], strict=False))
        is_near = raised[0][0] - before[-1][2] < 0.8 * tall
        if (
            tall < HEIGHT / 4
            or rise < 0.28 * tall
            or not is_own
            or not is_near
            or raised[-1][3] - raised[-1][1] < 0.45 * tall
        ):
            continue
        # A digit whose foot has faded is no higher than the others.
        is_higher = all(mark[1] < top - 0.04 * tall for mark in raised)
        characters[first : last + 1] = [
            each._replace(text=each.text.translate(RAISED)) if is_higher else _doubted(each)
            for each in characters[first : last + 1]
        ]
        return


def _mend_fraction(
    crop: LineCrop, marks: list[tuple[int, int, int, int]], characters: list[Character], at: int, read: Read
) -> None:
    """Puts the printed fraction sign in the place of the character `at`, or doubts a sign that cannot be checked."""
    character = characters[at]
    is_sign = character.text in "¼½¾"
    if character.text == "%" and character.probability > 0.995:
        return
    parts = _fraction_parts(marks, character.x)
    figures = read(_side_by_side(crop, parts)) if parts else []
    sign = _SIGNS.get("".join(each.text for each in figures))
    if not parts or not sign or min(each.probability for each in figures) < _SURE:
        if is_sign or (parts and character.text == "/"):
            characters[at] = _doubted(character)
        return
    inside = [index for index, each in enumerate(characters) if index == at or parts[0][0] - 2 <= each.x <= parts[1][2]]
    probability = min(each.probability for each in figures)
    characters[inside[0] : inside[-1] + 1] = [Character(sign, character.x, probability, characters[inside[0]].space)]


def _fraction_parts(marks: list[tuple[int, int, int, int]], x: float) -> list[tuple[int, int, int, int]]:
    """The boxes of the numerator and the denominator, if small marks stand high and low beside a stroke at `x`."""
    strokes = [mark for mark in marks if mark[0] - 6 <= x <= mark[2] + 6]
    for left, top, right, bottom in sorted(strokes, key=lambda mark: mark[1] - mark[3])[:1]:
        tall, middle = bottom - top, (left + right) / 2
        small = [mark for mark in marks if 0.35 * tall < mark[3] - mark[1] < 0.72 * tall]
        upper = [
            mark
            for mark in small
            if left - 0.2 * tall < mark[2] < right and mark[0] < middle and mark[3] < bottom - 0.28 * tall
        ]
        lower = [
            mark
            for mark in small
            if left < mark[0] < right + 0.2 * tall and mark[2] > middle and mark[1] > top + 0.28 * tall
        ]
        if len(upper) == len(lower) == 1:
            return upper + lower
    return []


def _side_by_side(crop: LineCrop, boxes: list[tuple[int, int, int, int]]) -> LineCrop:
    """A line on which the marks in `boxes` stand at full size, without what else reaches into their boxes."""
    tall, paper = 30, int(np.quantile(crop.image, 0.8))
    gap = np.full((tall, 5), paper, np.uint8)
    pieces: list[MatLike] = [gap, gap]
    for left, top, right, bottom in boxes:
        _, labels, stats, _ = cv2.connectedComponentsWithStats(crop.ink[top:bottom, left:right].astype(np.uint8))
        strays = ((labels > 0) & (labels != 1 + stats[1:, 4].argmax())).astype(np.uint8)
        figure = np.where(cv2.dilate(strays, np.ones((3, 3), np.uint8)), paper, crop.image[top:bottom, left:right])
        size = round(tall * (right - left) / (bottom - top)), tall
        pieces += [cv2.resize(figure.astype(np.uint8), size, interpolation=cv2.INTER_CUBIC), gap]
    margin = (HEIGHT - tall) // 2
    return make_crop(np.pad(np.hstack([*pieces, gap]), ((margin, margin), (0, 0)), constant_values=paper))


def _doubted(character: Character) -> Character:
    return character._replace(probability=min(character.probability, OVERRULED))
