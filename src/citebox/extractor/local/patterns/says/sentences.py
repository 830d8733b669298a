"""A document's sentences, each with the kind of section that it stands in."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from citebox import values
from citebox.extractor.local.patterns.says.patterns import MARKS
from citebox.extractor.local.segments import Sheet
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text.folding import CharacterTable, Folded, flatten, fold
from citebox.text.sentences import sentence_starts

Zone = Literal["within", "outside", "unheaded"]

_LONGEST = 900
_CELL_END = re.compile(r"\t| {3,}")
_HEADING = re.compile(
    r"(?m)^[\d.|#* \t]*(?:[IVX]+\. )?([A-Z][^\W\d_]*(?:,? (?:[^\W\d_]+|&)){0,6})(?:[ *\r]*$|\s?[:.—–]|\t)"
)
_RUN_IN = re.compile(r"(?:^|(?<=[.)] ))([A-Z][a-z]+|[A-Z]{4,})(?= (?:[A-Z\d][\w-]*) [a-z]|:)", re.M)

_UNACCENTED = CharacterTable(lambda char: bare if char.isalpha() and len(bare := flatten(char).text) == 1 else char)


def comparable(text: str) -> Folded:
    """`text` as patterns read it: folded, and without accents."""
    folded = fold(text)
    return replace(folded, text=folded.text.translate(_UNACCENTED))


class Sentence:
    def __init__(self, sheet: Sheet, span: Span, locale: str | None, skipped: Span | None = None) -> None:
        """`skipped` is what other columns print between its two lines."""
        self.sheet, self.span, self._locale = sheet, span, locale
        start, end = skipped or (span.end, span.end)
        self.text = sheet.text[span.start : start] + " " * (end - start) + sheet.text[end : span.end]
        self._marked: dict[tuple[FieldType, ...], tuple[Folded, list[values.Mention]]] = {}

    @cached_property
    def plain(self) -> str:
        return comparable(self.text).text

    def marked(self, kinds: tuple[FieldType, ...]) -> tuple[Folded, list[values.Mention]]:
        """Folded, with a mark for each character of each value of these types; and those values."""
        if kinds not in self._marked:
            text, found = self.text, []
            for kind in kinds:
                for mention in values.find(kind, text, self._locale):
                    start, end = mention.span
                    text = text[:start] + MARKS[kind] * (end - start) + text[end:]
                    found.append(mention)
            self._marked[kinds] = comparable(text), found
        return self._marked[kinds]


def sentences_of(sheet: Sheet, locale: str | None) -> list[Sentence]:
    """The sentences of a page. Each cell of a table is one, and a very long one is cut up."""
    ends = {*sentence_starts(sheet.text), *(gap.end() for gap in _CELL_END.finditer(sheet.text)), len(sheet.text)}
    return [
        Sentence(sheet, Span(at, min(at + _LONGEST, end)), locale)
        for start, end in pairwise(sorted(ends))
        for at in range(start, end, _LONGEST)
    ]


def headings_of(sheet: Sheet, within: re.Pattern[str], outside: re.Pattern[str]) -> Iterator[tuple[int, Zone]]:
    """In order. A heading has its line to itself, or runs into its paragraph as in a journal's abstract."""
    found = sorted((*_HEADING.finditer(sheet.text), *_RUN_IN.finditer(sheet.text)), key=lambda one: one.start(1))
    for heading in found:
        words = comparable(heading[1]).text
        if within.fullmatch(words):
            yield heading.start(), "within"
        elif outside.fullmatch(words):
            yield heading.start(), "outside"
