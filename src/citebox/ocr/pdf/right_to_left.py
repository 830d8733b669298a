"""Reads the lines of a text layer that hold Hebrew or Arabic by where their glyphs stand.

pdfium guesses at their order, and its guess differs from word to word. So `in_printed_order` sorts the glyphs from left
to right, they are joined into words as any others are, and `in_reading_order` then turns each word's letters round.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

from citebox.model.geometry import Box
from citebox.ocr.fragment import BoxedWord, Fragment
from citebox.ocr.pdf.objects import PdfText
from citebox.ocr.pdf.viewport import Viewport
from citebox.text.direction import RIGHT_TO_LEFT, has_right_to_left, reading_order

_MARK = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc]+")
_RIGHT_CAPTION = re.compile(rf"(?<![A-Za-z.]): ?{RIGHT_TO_LEFT.pattern}|^: ")
_LIGATURES = {"لا", "لأ", "لإ", "لآ", "الله", "لله"}
"""Those that nearly every Arabic font has."""
_OPENING, _CLOSING = "([{«", ")]}»"
_TO_OPENING, _TO_CLOSING = str.maketrans(_CLOSING, _OPENING), str.maketrans(_OPENING, _CLOSING)
_ENDS = re.compile(r"(\W*)(.*?)(\W*)", re.S)
_BETWEEN_WORDS, _WITHIN_A_WORD = 0.12, 0.22
"""The widest gap, in ems, that is no space: where pdfium parts two glyphs, and where it joins them."""


class Glyph(NamedTuple):
    """What is drawn in one place. Lengths are in points, along and across its own baseline."""

    text: str
    run: int
    word: int
    """Which word pdfium takes it to be in."""
    ink: tuple[float, float]
    room: tuple[float, float]
    """Where it begins and ends with its side bearings."""
    level: float
    style: PdfText

    @property
    def middle(self) -> float:
        return sum(self.ink) / 2


def turned_lines(texts: NDArray[np.object_], owners: NDArray[np.intp], styles: Sequence[PdfText]) -> NDArray[np.intp]:
    """For each run, the number of its line if that holds Hebrew or Arabic. It is -1 for the others, and for blanks."""
    keys = [(round(style.across, 1), round(style.down, 1), style.baseline) for style in styles]
    numbers, order = np.zeros(len(styles), np.intp), sorted(range(len(styles)), key=keys.__getitem__)
    first = order[0]
    for index in order:
        size = min(styles[index].size, styles[first].size)
        if keys[index][:2] != keys[first][:2] or keys[index][2] - keys[first][2] > 0.4 * size:
            first = index
        numbers[index] = first
    lines = numbers[owners]
    is_turned = np.array([bool(has_right_to_left(text) or _MARK.match(text)) for text in texts], bool)
    is_blank = np.array([text.startswith("___") for text in texts], bool)
    return np.where(np.isin(lines, lines[is_turned]) & ~is_blank, lines, -1)


def in_printed_order(
    text_page: pdfium.PdfTextPage, characters: str, places: Sequence[tuple[int, int, int, PdfText]], view: Viewport
) -> Iterator[list[Glyph]]:
    """The words of each line from left to right, as their glyphs.

    `places` has each character's run, its index in `characters`, its line and its text object. A ligature is one
    glyph, and a letter takes its marks. The characters within a glyph stand from left to right too.
    """
    gaps = [found.start() for found in re.finditer(r"\s", characters)]
    by_line: dict[int, list[Glyph]] = {}
    marks: list[Glyph] = []
    for run, index, number, style in places:
        ink, room = (_extent(_shown(text_page.get_charbox(index, loose), view), style) for loose in (False, True))
        glyph = Glyph(characters[index], run, bisect_left(gaps, index), ink[:2], room[:2], ink[2], style)
        (marks if _MARK.match(glyph.text) else by_line.setdefault(number, [])).append(glyph)
    lines = list(map(_with_ligatures, by_line.values()))
    # pdfium gives a ligature's letters backwards, unless it has spelled out a presentation form itself.
    if sum((glyph.text in _LIGATURES) - (glyph.text[::-1] in _LIGATURES) for line in lines for glyph in line) > 0:
        lines = [[_turned(glyph) for glyph in line] for line in lines]
    _set_marks(lines, marks)
    # The spaces that pdfium makes up have no width.
    spaces = [_shown(box, view) for box in map(text_page.get_charbox, gaps) if box[:2] != box[2:]]
    for line in lines:
        style = line[0].style
        extents = (_extent(space, style) for space in spaces)
        yield from _words(
            line, sorted((a + b) / 2 for a, b, y in extents if abs(y - style.baseline) < 0.4 * style.size)
        )


def _shown(box: tuple[float, float, float, float], view: Viewport) -> Box:
    """Two opposite corners of one of pdfium's boxes, in points on the page as shown."""
    (x0, y0), (x1, y1) = view.matrix.on_point(*box[:2]), view.matrix.on_point(*box[2:])
    return Box(x0 * view.width, y0 * view.height, x1 * view.width, y1 * view.height)


def _extent(box: Box, style: PdfText) -> tuple[float, float, float]:
    """Where a box begins and ends along a text's baseline, and how far down its middle lies."""
    begin, end = sorted((box.x0 * style.across + box.y0 * style.down, box.x1 * style.across + box.y1 * style.down))
    return begin, end, ((box.y0 + box.y1) * style.across - (box.x0 + box.x1) * style.down) / 2


def _words(line: list[Glyph], spaces: list[float]) -> Iterator[list[Glyph]]:
    word = [line[0]]
    for left, right in pairwise(line):
        is_joined = left.word == right.word or any(one.text in _OPENING + _CLOSING for one in (left, right))
        widest = (_WITHIN_A_WORD if is_joined else _BETWEEN_WORDS) * max(left.style.size, right.style.size)
        if right.room[0] - left.room[1] > widest or bisect_left(spaces, left.middle) < bisect_left(
            spaces, right.middle
        ):
            yield word
            word = []
        word.append(right)
    yield word


def _with_ligatures(line: Sequence[Glyph]) -> list[Glyph]:
    """A line's glyphs from left to right. The characters that one box holds become one glyph."""
    groups = (list(group) for _, group in groupby(line, key=lambda glyph: glyph.ink))
    glyphs = (group[0]._replace(text="".join(one.text for one in group)) for group in groups)
    return sorted(glyphs, key=lambda glyph: glyph.middle)


def _turned(glyph: Glyph) -> Glyph:
    return glyph._replace(text=glyph.text[::-1]) if has_right_to_left(glyph.text) else glyph


def _set_marks(lines: list[list[Glyph]], marks: Sequence[Glyph]) -> None:
    """Adds each mark to the nearest letter, in place."""
    letters = [(line, at) for line in lines for at, glyph in enumerate(line) if has_right_to_left(glyph.text)]
    if not letters:
        return
    begin, end, baseline = np.array([(*line[at].room, line[at].style.baseline) for line, at in letters]).T
    for mark in marks:
        aside = np.maximum(np.maximum(begin - mark.middle, mark.middle - end), 0)
        # A mark that pdfium takes from a cluster's text gets a slice of the cluster's box, left of its letter.
        aside += 0.5 * mark.style.size * (end <= mark.ink[0] + 0.05 * mark.style.size)
        line, at = letters[int(np.argmin(aside + abs(baseline - 0.3 * mark.style.size - mark.level)))]
        letter = line[at]
        line[at] = letter._replace(
            text=mark.text + letter.text, room=(min(letter.room[0], mark.ink[0]), letter.room[1])
        )


def in_reading_order(fragment: Fragment, page_from_right: bool) -> Fragment:
    """The fragment with each word's characters in the order of reading. The words stay from left to right."""
    printed = fragment.text
    if not has_right_to_left(printed) and not (page_from_right and printed.startswith(":")):
        return fragment
    has_left_caption = re.search(r"[A-Za-z.] ?:", printed) is not None
    from_right = bool(_RIGHT_CAPTION.search(printed)) or (
        not has_left_caption and (page_from_right or not re.search("[A-Za-z]", printed))
    )
    owners = [index for index, word in enumerate(fragment.words) for _ in range(len(word.text) + 1)]
    words: dict[tuple[int, int], BoxedWord] = {}
    for is_space, group in groupby(reading_order(printed, from_right), key=lambda at: printed[at] == " "):
        if not is_space:
            places = list(group)
            # A comma after a Latin phrase is printed at its other end, and keeps no box of its own.
            core = next((at for at in places if printed[at].isalnum()), places[0])
            text = unicodedata.normalize("NFC", "".join(printed[at] for at in places))
            words[owners[core], core] = fragment.words[owners[core]]._replace(text=_with_facing_brackets(text))
    return fragment._replace(words=tuple(words[key] for key in sorted(words)))


def _with_facing_brackets(word: str) -> str:
    """The word with brackets that open before it and close after it. PDFs name them by their shape or their role."""
    before, core, after = _ENDS.fullmatch(word).groups()  # type: ignore[union-attr]
    return before.translate(_TO_OPENING) + core + after.translate(_TO_CLOSING) if core else word
