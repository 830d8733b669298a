"""Cuts a page's lines into phrases: the runs of words that could each be a line of one cell.

Lengths are in page heights, on the page turned so that its text is level.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple, Protocol

from citebox.ocr.fragment import BoxedWord
from citebox.ocr.layout.pieces import WIDE_GAP, Frame, LinePiece
from citebox.ocr.tables.rules import Rules

_FIGURE = re.compile(r"(?:[A-Z]{1,3} ?)?[\W_]*\d[\d\W]*(?:[^\W\d]{1,3}\W*)?")
_NO_VALUE = re.compile(r"[-–—−†‡#*]+|\.{2,3}|n[./]?a\.?", re.IGNORECASE)
_LEADER = re.compile(r"[.…·_]{4,}|[-=—]{5,}|[.…|]")
_UNDERLINE = re.compile(r"[-=]{3,}")
_PREFIX = re.compile(r"[$€£¥•▪◦●○■·<>≤≥~\uf000-\uf0ff]")
_TITLE = re.compile(
    r"(?:table|tableau|tabelle|tabla|exhibit|figure|fig\.|chart)\s*[A-Z]{0,3}[-.–]?\s?\d", re.IGNORECASE
)
_NOTE = re.compile(r"(?:source|note)s?\s?[:.]", re.IGNORECASE)


class Stretch(Protocol):
    """Anything that reaches from one place to another across the page."""

    @property
    def x0(self) -> float: ...
    @property
    def x1(self) -> float: ...


class Phrase(NamedTuple):
    """Words side by side with no wide gap or rule among them."""

    x0: float
    x1: float
    y: float
    size: float
    words: Sequence[BoxedWord]
    extents: Sequence[tuple[float, float]]
    text: str
    is_figure: bool
    """Whether it is a number, an amount or a date, or a sign that stands in for one."""

    @property
    def middle(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    def lines_up(self, others: Iterable[Stretch]) -> bool:
        """Whether it starts, ends or is centred where one of `others` is."""
        x0, x1, slack = self.x0, self.x1, 0.6 * self.size
        for other in others:
            if abs(x1 - other.x1) < slack or abs(x0 - other.x0) < slack or abs(x0 + x1 - other.x0 - other.x1) < slack:
                return True
        return False

    def cut(self, places: Iterable[int]) -> list["Phrase"]:
        """The phrase in parts, each of which begins at one of the words numbered in `places`."""
        bounds = sorted({0, *places, len(self.words)})
        if len(bounds) == 2:
            return [self]
        return [phrase_of(self.words[a:b], self.extents[a:b], self.y, self.size) for a, b in pairwise(bounds)]

    def joined(self, right: "Phrase") -> "Phrase":
        """This phrase and the next on its line, as one."""
        longer = self if self.width > right.width else right
        return phrase_of([*self.words, *right.words], [*self.extents, *right.extents], longer.y, longer.size)


class Line(NamedTuple):
    """The phrases at one height, from left to right."""

    y: float
    size: float
    phrases: list[Phrase]


def phrase_of(words: Sequence[BoxedWord], extents: Sequence[tuple[float, float]], y: float, size: float) -> Phrase:
    """The phrase of these words, which begin and end at `extents`."""
    text = " ".join([word[0] for word in words])
    return Phrase(min(extents)[0], max(extents)[1], y, size, words, extents, text, is_figure(text))


def is_figure(text: str) -> bool:
    """Whether `text` is a number, an amount or a date, or a sign that stands in for one."""
    return len(text) < 40 and bool(_FIGURE.fullmatch(text) or _NO_VALUE.fullmatch(text))


def is_title(phrase: Phrase) -> bool:
    """Whether a phrase opens the numbered title of a table or a chart."""
    return _TITLE.match(phrase.text) is not None


def is_caption(phrase: Phrase) -> bool:
    """Whether a phrase opens a table's title or the notes under it."""
    return is_title(phrase) or _NOTE.match(phrase.text) is not None


def reads_on(upper: Phrase, lower: Phrase) -> bool:
    """Whether the wording shows that `lower` goes on from `upper`."""
    if upper.is_figure and lower.is_figure:
        return False
    if lower.text[0] in "(&" or (upper.text[-1] in ",-/&" and not upper.is_figure):
        return True
    last = upper.words[-1].text
    dangles = len(upper.words) > 2 and last.isalpha() and last.islower() and 1 < len(last) <= 3
    return dangles or upper.text.count("(") > upper.text.count(")") or (lower.text[0].islower() and not lower.is_figure)


def find_phrases(
    pieces: Iterable[LinePiece], frame: Frame, rules: Rules, scale: float
) -> tuple[list[Phrase], list[Phrase]]:
    """The page's phrases from top to bottom, and apart from them its leaders: rows of dots, dashes or underscores.

    Their line heights are multiplied by `scale`.
    """
    parts = []
    for piece in pieces:
        whole = phrase_of(piece.words, frame.extents(piece.words), piece.y, piece.size * scale)
        parts += whole.cut(_breaks(whole, rules)) if len(piece.words) > 1 else [whole]
    leaders = [part for part in parts if _LEADER.fullmatch(part.words[0].text) and not part.text.strip(".…·_-=—| ")]
    if leaders:
        gone = set(map(id, leaders))
        parts = [part for part in parts if id(part) not in gone]
    phrases: list[Phrase] = []
    for line in gather_lines(parts):
        if all(_UNDERLINE.fullmatch(phrase.text) for phrase in line.phrases):
            leaders += line.phrases
            continue
        phrases.append(line.phrases[0])
        stretched = _stretched_space(line)
        for right in line.phrases[1:]:
            is_one = right.x0 - phrases[-1].x1 < stretched.get(right.x0, -1) or _are_one(phrases[-1], right)
            if is_one and not rules.part(phrases[-1].middle, right.middle, right.y):
                phrases[-1] = phrases[-1].joined(right)
            else:
                phrases.append(right)
    return phrases, leaders


def gather_lines(phrases: Iterable[Phrase]) -> list[Line]:
    """The lines that the phrases stand on, from top to bottom."""
    groups: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.y):
        above = groups[-1][len(groups[-1]) // 2] if groups else None
        if above and phrase.y - above.y < min(0.36 * max(phrase.size, above.size), 0.7 * min(phrase.size, above.size)):
            groups[-1].append(phrase)
        else:
            groups.append([phrase])
    return [
        Line(group[len(group) // 2].y, group[len(group) // 2].size, sorted(group, key=lambda phrase: phrase.x0))
        for group in groups
    ]


def _breaks(phrase: Phrase, rules: Rules) -> Iterator[int]:
    """The numbers of the words before which a gap, a rule or a leader may end a cell."""
    words, extents, size = phrase.words, phrase.extents, phrase.size
    narrow = size / 2
    for index, ((_, end), (start, _)) in enumerate(pairwise(extents), 1):
        if start - end > narrow and (
            start - end > WIDE_GAP * size or _are_figures(words[index - 1].text, words[index].text)
        ):
            yield index
    for x in rules.uprights_between(extents[0][1] - size / 4, extents[-1][0] + size / 4, phrase.y):
        yield sum(x0 + x1 < 2 * x for x0, x1 in extents)
    if phrase.text.endswith((" . .", "....")):
        yield next((at + 1 for at in reversed(range(len(words))) if words[at].text.strip(".")), 0)


def _are_figures(left: str, right: str) -> bool:
    """Whether two words are separate figures, and not one with its share or range in brackets."""
    return is_figure(left) and is_figure(right) and left[-1] != "," and (right[0] not in "([" or left[-1] in ")]")


def _stretched_space(line: Line) -> dict[float, float]:
    """How wide a space may be before each phrase of justified prose, by where the phrase starts."""
    if len(line.phrases) < 2:
        return {}
    runs = [[line.phrases[0]]]
    for left, right in pairwise(line.phrases):
        if right.x0 - left.x1 > 1.7 * line.size:
            runs.append([])
        runs[-1].append(right)
    widest: dict[float, float] = {}
    for run in (run for run in runs if len(run) > 1):
        words = [word.text for phrase in run for word in phrase.words]
        if len(words) > 4 and sum(word.islower() and word[:2].isalpha() for word in words) > 0.3 * len(words):
            spaces = [after[0] - before[1] for before, after in pairwise(e for phrase in run for e in phrase.extents)]
            widest |= dict.fromkeys((phrase.x0 for phrase in run), 1.5 * median(spaces))
    return widest


def _are_one(left: Phrase, right: Phrase) -> bool:
    """Whether two neighbours are one phrase: a sign and what it marks, or words with a mere space between."""
    gap, size = right.x0 - left.x1, max(left.size, right.size)
    if _PREFIX.fullmatch(left.text):
        return gap < (8 if right.is_figure else 3) * size
    if gap < 3 * size and len(left.words) == 1 and _TITLE.match(f"{left.text} {right.text}") and right.text[-1] in ".:":
        return True
    if gap > size or gap < -size / 2:
        return False
    if left.is_figure or right.is_figure:
        return gap < 0.3 * size or right.text in "%€" or left.text[-1] == ","
    # A typewriter's space is as wide as its letters.
    letter = (left.width + right.width) / (len(left.text) + len(right.text))
    return gap < (1.6 * letter if letter > 0.55 * size and not left.text.isupper() else 0.5 * size)
