"""Turns fragments level, and cuts them wherever a gap might part two cells or columns."""

import cmath
import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import truediv
from statistics import median
from typing import NamedTuple

from citebox.model.geometry import Box, Turn, hull
from citebox.ocr.fragment import BoxedWord, Fragment

WIDE_GAP = 0.7
"""In line heights. A space between words is narrower, except beside a narrow letter in type of fixed pitch."""
_WIDEST_PITCH, _FEWEST_WORDS = 0.65, 4

_BLANK = re.compile(r"_+|\.{5,}|…{2,}")
_LIST_MARKER = re.compile(r"[(\[]?(\d{1,3}|[A-Za-z]|[ivx]{2,4})[.)\]]|[•▪◦●○■·–-]")


class LinePiece(NamedTuple):
    """Words with no wide gap among them. Lengths are in page heights, on the page turned so that its text is level."""

    y: float
    x0: float
    x1: float
    size: float
    words: Sequence[BoxedWord]
    turn: Turn
    slope: float = 0.0

    @property
    def text(self) -> str:
        return " ".join([word[0] for word in self.words])

    @property
    def first_word_width(self) -> float:
        """An estimate from the number of characters, with the space after the word."""
        return (self.x1 - self.x0) * (len(self.words[0].text) + 1) / (len(self.text) + 1)


class Frame(NamedTuple):
    """Takes places on the page as shown to where they lie once text that runs at `degrees` is level."""

    aspect: float
    degrees: float

    @property
    def rotation(self) -> complex:
        """The complex number by which to multiply a point to turn it level."""
        return cmath.rect(1, -math.radians(self.degrees))

    def level(self, box: Box) -> Box:
        """Where `box` lies once the text is level, in page heights."""
        rotation = self.rotation
        first, last = (complex(x * self.aspect, y) * rotation for x, y in (box[:2], box[2:]))
        (x0, x1), (y0, y1) = sorted((first.real, last.real)), sorted((first.imag, last.imag))
        return Box(x0, y0, x1, y1)

    def extents(self, words: Sequence[BoxedWord]) -> list[tuple[float, float]]:
        """Where each word begins and ends along the line."""
        aspect = self.aspect
        if not self.degrees:
            return [(box[0] * aspect, box[2] * aspect) for _, box, _ in words]
        cos, sin = self.rotation.real * aspect / 2, -self.rotation.imag / 2
        middles = [(box.x0 + box.x1) * cos + (box.y0 + box.y1) * sin for _, box, _ in words]
        halves = [max(box.width * abs(cos), box.height * abs(sin)) for _, box, _ in words]
        return [(middle - half, middle + half) for middle, half in zip(middles, halves, strict=True)]


def by_direction(fragments: Iterable[Fragment], main: Frame) -> list[tuple[Frame, list[Fragment]]]:
    """Groups fragments by their direction.

    The main text comes first, then notes up a margin or a stamp across the page.
    """
    groups: defaultdict[float, list[Fragment]] = defaultdict(list)
    for fragment in fragments:
        start, end = fragment.start, fragment.end
        off = math.degrees(math.atan2(end.y - start.y, (end.x - start.x) * main.aspect)) - main.degrees
        step = 90 if abs((off + 45) % 90 - 45) < 15 else 5
        groups[round(off / step) * step % 360].append(fragment)
    return [(Frame(main.aspect, main.degrees + off), groups[off]) for off in sorted(groups)]


def level_pieces(fragments: Iterable[Fragment], frame: Frame, uprights: Sequence[Box] = ()) -> list[LinePiece]:
    """Cuts fragments into level pieces, from top to bottom.

    They are cut at wide gaps, at blanks, and where one of the vertical rules in `uprights` crosses.
    """
    pieces = [piece for fragment in fragments if fragment.words for piece in _cut(fragment, frame, uprights)]
    pieces.sort(key=lambda piece: piece.y)
    return _with_initials(_with_list_markers(_without_filled_blanks(_uncurled(pieces))))


def _cut(fragment: Fragment, frame: Frame, uprights: Sequence[Box]) -> Iterator[LinePiece]:
    words, start, end, size, turn = fragment
    rotation = frame.rotation
    first, last = complex(start.x * frame.aspect, start.y) * rotation, complex(end.x * frame.aspect, end.y) * rotation
    run = last - first
    slope = run.imag / run.real if run.real > size else 0.0
    extents, wide = frame.extents(words), WIDE_GAP * size
    cuts = [index for index in range(1, len(words)) if extents[index][0] - extents[index - 1][1] > wide]
    if cuts:
        cuts = sorted({*cuts} - _typed_spaces(words, extents, size))
    for rule in uprights:
        if rule.y0 < first.imag < rule.y1 and extents[0][1] < rule.x1 and rule.x0 < extents[-1][0]:
            cuts.append(sum(x0 + x1 < rule.x0 + rule.x1 for x0, x1 in extents))
    for index, (text, _, _) in enumerate(words):
        if text[0] in "_.…" and _BLANK.fullmatch(text):
            cuts += index, index + 1
    for begin, stop in pairwise(sorted({0, *cuts, len(words)})) if cuts else [(0, len(words))]:
        x0, x1 = min(extents[begin][0], extents[stop - 1][0]), max(extents[begin][1], extents[stop - 1][1])
        yield LinePiece(first.imag + slope * ((x0 + x1) / 2 - first.real), x0, x1, size, words[begin:stop], turn, slope)


def _typed_spaces(words: Sequence[BoxedWord], extents: Sequence[tuple[float, float]], size: float) -> set[int]:
    """The indexes of the words that follow one space, if they are running text in type of fixed pitch.

    There the distance between the middles of two words tells how many characters lie between, whatever their ink.
    """
    if sum(word.text[0].isalpha() for word in words) < max(_FEWEST_WORDS, 0.6 * len(words)):
        return set()
    distances = [(sum(right) - sum(left)) / 2 for left, right in pairwise(extents)]
    characters = [(len(left.text) + len(right.text)) / 2 + 1 for left, right in pairwise(words)]
    pitch = median(map(truediv, distances, characters))
    spaces = [1 + distance / pitch - count for distance, count in zip(distances, characters, strict=True) if pitch > 0]
    if not spaces or pitch > _WIDEST_PITCH * size or any(abs(count - round(count)) > 0.3 for count in spaces):
        return set()
    return {index for index, count in enumerate(spaces, 1) if round(count) == 1}


def _uncurled(pieces: list[LinePiece]) -> list[LinePiece]:
    """The pieces with their heights corrected for the local slope.

    On curled or photographed paper the slope changes down the page. The long lines nearby tell it.
    """
    guides = [piece for piece in pieces if piece.x1 - piece.x0 > 6 * piece.size]
    if all(abs(guide.slope) < 0.001 for guide in guides):
        return pieces
    heights = [guide.y for guide in guides]
    middle = (min(piece.x0 for piece in pieces) + max(piece.x1 for piece in pieces)) / 2
    moved = []
    for piece in pieces:
        near = guides[bisect_left(heights, piece.y - 5 * piece.size) : bisect_right(heights, piece.y + 5 * piece.size)]
        weights = [(guide.x1 - guide.x0) ** 2 for guide in near]
        # The constant pulls the slope towards level where the guides are few and short.
        slope = sum(g.slope * w for g, w in zip(near, weights, strict=True)) / (sum(weights) + (8 * piece.size) ** 2)
        moved.append(piece._replace(y=piece.y - slope * ((piece.x0 + piece.x1) / 2 - middle)))
    return sorted(moved, key=lambda piece: piece.y)


def _without_filled_blanks(pieces: list[LinePiece]) -> list[LinePiece]:
    """Drops each row of underscores or dots that has an answer written over it."""

    def is_blank(piece: LinePiece) -> bool:
        return len(piece.words) == 1 and _BLANK.fullmatch(piece.words[0].text) is not None

    def is_filled(blank: LinePiece) -> bool:
        stub = len(blank.text) < 3  # what a field's own background leaves of the line
        return any(
            -0.3 < (blank.y - other.y) / blank.size < 0.7
            and (stub or min(blank.x1, other.x1) - max(blank.x0, other.x0) > 0.3 * min(blank.size, other.x1 - other.x0))
            and not is_blank(other)
            for other in pieces
        )

    return [piece for piece in pieces if not (is_blank(piece) and is_filled(piece))]


def _with_list_markers(pieces: list[LinePiece]) -> list[LinePiece]:
    """Joins each number or bullet to its list item, so that the markers are not taken for a column."""
    for index, marker in enumerate(pieces):
        if len(marker.words) == 1 and _LIST_MARKER.fullmatch(marker.words[0].text):
            for at in range(max(index - 4, 0), min(index + 5, len(pieces))):
                item = pieces[at]
                if (
                    len(item.words) >= 3
                    and abs(item.y - marker.y) < 0.4 * item.size
                    and 0 < item.x0 - marker.x1 < 2.5 * item.size
                ):
                    pieces[at] = item._replace(x0=marker.x0, words=(*marker.words, *item.words))
                    pieces[index] = marker._replace(words=())
                    break
    return [piece for piece in pieces if piece.words]


def _with_initials(pieces: list[LinePiece]) -> list[LinePiece]:
    """Joins a capital that drops over several lines to the word at the start of the first."""
    for index, initial in enumerate(pieces):
        if len(initial.words) != 1 or len(initial.words[0].text) != 1 or not initial.text.isupper():
            continue
        beside = [
            at
            for at, line in enumerate(pieces)
            if initial.size > 2 * line.size
            and abs(line.y - initial.y) < initial.size / 2
            and abs(line.x0 - initial.x1) < line.size
        ]
        if len(beside) >= 2 and (line := pieces[beside[0]]).text[:1].islower():
            letter, rest = initial.words[0], line.words[0]
            word = BoxedWord(
                letter.text + rest.text, hull((letter.box, rest.box)), min(letter.confidence, rest.confidence)
            )
            pieces[beside[0]] = line._replace(x0=initial.x0, words=(word, *line.words[1:]))
            pieces[index] = initial._replace(words=())
    return [piece for piece in pieces if piece.words]
