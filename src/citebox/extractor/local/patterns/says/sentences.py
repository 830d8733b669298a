"""A document's sentences, each with the kind of section that it stands in."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Literal

from citebox import values
from citebox.extractor.local.patterns.says.patterns import MARKS
from citebox.extractor.local.segments import PageLayout
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text.folding import CharacterTable, Folded, flatten, fold

Zone = Literal["within", "outside", "unheaded"]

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
    def __init__(self, layout: PageLayout, span: Span, locale: str | None, skipped: Span | None = None) -> None:
        """`skipped` is what other columns print between its two lines."""
        self.layout, self.span, self._locale = layout, span, locale
        start, end = skipped or (span.end, span.end)
        self.text = layout.text[span.start : start] + " " * (end - start) + layout.text[end : span.end]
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


def sentences_of(layout: PageLayout, locale: str | None) -> list[Sentence]:
    return [Sentence(layout, span, locale) for span in layout.sentences()]


def headings_of(layout: PageLayout, within: re.Pattern[str], outside: re.Pattern[str]) -> Iterator[tuple[int, Zone]]:
    """In order. A heading has its line to itself, or runs into its paragraph as in a journal's abstract."""
    found = sorted((*_HEADING.finditer(layout.text), *_RUN_IN.finditer(layout.text)), key=lambda one: one.start(1))
    for heading in found:
        words = comparable(heading[1]).text
        if within.fullmatch(words):
            yield heading.start(), "within"
        elif outside.fullmatch(words):
            yield heading.start(), "outside"
