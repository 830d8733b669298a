"""Puts tick boxes among a page's words as ☒ and ☐, and lists them as marks once the page has its text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citebox.model.document import Page, Word
from citebox.model.geometry import Box, Span, hull
from citebox.model.page_structure import PageMark
from citebox.ocr.fragment import BoxedWord, Fragment, PagePoint
from citebox.text.tick_boxes import EMPTY, EMPTY_SIGNS, TICKED, TICKED_SIGNS, boxes_by_line

_ILLEGIBLE = 0.5
"""The confidence of the sign for a box that may or may not be ticked."""
_TYPED = re.compile(
    rf"[{TICKED_SIGNS}{EMPTY_SIGNS}]|(?<!\w)(?:\[(?: ?[xX✓✔] ?| {{1,3}})\]|\((?: ?[xX✓✔] ?| {{1,3}})\))"
)
_CROSS = re.compile(r"[_\W]*[xX×✓✔✗✘√][_\W]*")
_REACH = 25
"""In line heights: how far a box may stand from the nearest words on its line."""


class TickBox(NamedTuple):
    """A tick box that was found in a page's drawing or picture."""

    box: Box
    ticked: bool
    is_legible: bool = True


def is_cross(text: str) -> bool:
    """Whether a word is a typed cross or tick, perhaps on a blank."""
    return _CROSS.fullmatch(text) is not None


def with_signs(text: str) -> str:
    """`text` with ☒ or ☐ for each typed box. Round brackets count only where some are empty, as lists use "(x)"."""
    has_round = "( )" in text
    return _TYPED.sub(lambda box: box[0] if box[0][0] == "(" and not has_round else _sign(box[0]), text)


def with_typed_boxes(fragments: list[Fragment], *, scanned: bool = False) -> list[Fragment]:
    """The fragments with each typed box as a word of its own, ☒ or ☐.

    OCR reads a ticked box as an empty one too, so a `scanned` sign is not taken as legible.
    """
    whole = "\n".join([fragment.text for fragment in fragments])
    if not _TYPED.search(whole):
        return fragments
    return [_retyped(fragment, "( )" in whole, scanned) for fragment in fragments]


def with_boxes(fragments: Sequence[Fragment], boxes: Sequence[TickBox], aspect: float, angle: float) -> list[Fragment]:
    """The fragments with a sign for each box on its line, in place of whatever was read inside it.

    A box with no words on its line is left out, since it is part of a picture.
    """
    from citebox.ocr.layout.pieces import Frame

    frame, lines = Frame(aspect, angle), list(fragments)
    if not boxes:
        return lines
    for box, _, _ in boxes:
        lines = [kept for line in lines if (kept := _without(line, box)).words]

    def level(x: float, y: float) -> complex:
        return complex(x * aspect, y) * frame.rotation

    def middle(box: Box) -> complex:
        return level((box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2)

    ends = [(level(*line.start), level(*line.end), line.size) for line in lines]
    for box, ticked, is_legible in boxes:
        at, near = middle(box), []
        for index, (start, end, size) in enumerate(ends):
            off, gap = abs((start.imag + end.imag) / 2 - at.imag), max(start.real - at.real, at.real - end.real, 0)
            if off < 0.6 * max(size, box.height) and gap < _REACH * size and end.real > start.real:
                near.append((gap + 6 * off, index))
        if not near:
            continue
        index = min(near)[1]
        line, sign = (
            lines[index],
            BoxedWord(TICKED if ticked else EMPTY, box.rounded(), 1.0 if is_legible else _ILLEGIBLE),
        )
        place = sum(middle(word.box).real < at.real for word in line.words)
        start, end = level(*line.start), level(*line.end)
        half = frame.level(box).width / 2
        start, end = (
            complex(min(start.real, at.real - half), start.imag),
            complex(max(end.real, at.real + half), end.imag),
        )
        first, last = (
            PagePoint(point.real / aspect, point.imag) for point in (start / frame.rotation, end / frame.rotation)
        )
        lines[index] = line._replace(words=(*line.words[:place], sign, *line.words[place:]), start=first, end=last)
    return lines


def with_tick_marks(page: Page) -> Page:
    """The page with a mark for each tick box in its text. Ink in or just around a box is its tick, and so is read."""
    ticks = tick_marks(page.text, page.words)
    if not ticks:
        return page
    around = [tick.box.grown(tick.box.height, tick.box.height) for tick in ticks if tick.box and tick.ticked]
    around += (tick.box for tick in ticks if tick.box)
    others = (
        mark
        for mark in page.marks
        if not (
            mark.kind == "unread_ink"
            and (ink := mark.box)
            and any(ink.clipped(box).area > 0.7 * ink.area for box in around)
        )
    )
    return page.model_copy(update={"marks": (*others, *ticks)})


def tick_marks(text: str, words: Sequence[Word]) -> tuple[PageMark, ...]:
    """A mark for each tick box in a page's text."""
    marks = []
    for _, boxes in boxes_by_line(text):
        for box in boxes:
            own = words[
                bisect_right(words, box.start(), key=lambda word: word.end) : bisect_left(
                    words, box.end(), key=lambda word: word.start
                )
            ]
            outlines = [word.box for word in own if word.box]
            is_legible = all(word.confidence > _ILLEGIBLE for word in own)
            ticked = bool(box["ticked"]) if is_legible else None
            marks.append(PageMark("tick_box", hull(outlines) if outlines else None, Span(*box.span()), ticked))
    return tuple(marks)


def _sign(typed: str) -> str:
    return TICKED if typed.strip(f"[]() {EMPTY_SIGNS}") else EMPTY


def _retyped(fragment: Fragment, has_round: bool, scanned: bool) -> Fragment:
    """One fragment with its typed boxes as words of their own."""
    text = fragment.text
    typed = [box for box in _TYPED.finditer(text) if has_round or box[0][0] != "("]
    if not typed:
        return fragment

    def parts(start: int, end: int) -> Iterator[BoxedWord]:
        offset = 0
        for word in fragment.words:
            length = len(word.text)
            first, last = max(start - offset, 0), min(end - offset, length)
            if first < last:
                box = word.box.part(first / length, last / length, fragment.turn).rounded()
                yield word._replace(text=word.text[first:last], box=box)
            offset += length + 1

    words: list[BoxedWord] = []
    done = 0
    for box in typed:
        own = list(parts(*box.span()))
        words += parts(done, box.start())
        confidence = _ILLEGIBLE if scanned and len(box[0]) == 1 else min(word.confidence for word in own)
        words.append(BoxedWord(_sign(box[0]), hull(word.box for word in own), confidence))
        done = box.end()
    return fragment._replace(words=(*words, *parts(done, len(text))))


def _without(line: Fragment, box: Box) -> Fragment:
    """The line without what was read inside `box`, whether as a word of its own or as the end of a longer one."""
    if not any(y0 < box.y1 and box.y0 < y1 and x0 < box.x1 and box.x0 < x1 for _, (x0, y0, x1, y1), _ in line.words):
        return line
    words: list[BoxedWord] = []
    for word in line.words:
        shared = word.box.clipped(box)
        if shared.area < 0.25 * min(box.area, word.box.area) or not shared.area:
            words.append(word)
        elif sum(map(str.isalnum, word.text)) > 1 or shared.area < 0.5 * min(word.box.area, box.area):
            words += _beside(word, box) if not line.turn else [word]
    return line._replace(words=tuple(words))


def _beside(word: BoxedWord, box: Box) -> Iterator[BoxedWord]:
    """What is left of a word that runs into a box, without the signs that the box was read as."""
    x0, y0, x1, y1 = word.box
    if box.x0 - x0 < x1 - box.x1:
        text, rest = re.sub(r"^[xX]?[_\W]*_|^[^\w$€£#(]+", "", word.text), Box(max(x0, box.x1), y0, x1, y1)
    else:
        text, rest = re.sub(r"_+[xX]?_*$|[^\w:?.)%*]+$", "", word.text), Box(x0, y0, min(x1, box.x0), y1)
    if text and not is_cross(text):
        yield word._replace(text=text, box=rest.rounded() if rest.width > 0 else word.box)
