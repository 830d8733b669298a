"""The captions printed on a page, and what each means for one field."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from citebox.extractor.local.caption_pairs import CaptionPair
from citebox.extractor.local.cues import CaptionCue, FieldQuery
from citebox.extractor.local.segments import PageLayout
from citebox.model.form import FieldType
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import INVISIBLE
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.syntax import parse
from citebox.text.tokens import words_of

Role = Literal["own", "avoid", "rival", "other", "near"]
"""The field's own caption, one it avoids, one of another field of its type or of another type, or a nearby word."""

_OWN_ROLES: dict[str, Role] = {"before": "own", "after": "own", "avoid": "avoid", "near": "near"}
_COLON = re.compile(rf"[ .{INVISIBLE}]{{0,3}}(?:(?i:no|nr|number|name)\b\.? ?|# ?|\(\w{{1,3}}\) ?)?[:：=]")
_OPENS_TERM = re.compile(r"[“\"‘'(]\s*(?:(?i:the|el|la|los|las)\s+)?$")
_CLOSES_TERM = re.compile(r"[,.]?\s?[”\"’')]")
_COUNT = re.compile(r"\d\)?[ \n-]$")
_LONGEST_CAPTION = 200


class CaptionMark(NamedTuple):
    """A caption found on a page, with its role for the field being read."""

    span: Span
    role: Role
    cue: CaptionCue
    slips: float
    """How badly OCR misread it: 0 for a clean match, and 1 for each wrong letter."""
    trailing: bool
    """The value comes before this caption."""
    prose: bool
    """It stands in a sentence, and not in a form's layout."""
    colon: bool
    pair: CaptionPair | None = None
    """Its value, where that was settled for the whole page at once."""


class CaptionMarks:
    """The captions found for one field on one page, in order."""

    def __init__(self, marks: list[CaptionMark]) -> None:
        self.all = sorted(marks, key=attrgetter("span"))
        self._starts = [mark.span.start for mark in self.all]

    def within(self, start: int, end: int) -> list[CaptionMark]:
        """Those that start in `start:end`."""
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def touching(self, span: Span) -> list[CaptionMark]:
        """Those that overlap `span`."""
        return [mark for mark in self.within(span.start - _LONGEST_CAPTION, span.end) if mark.span.end > span.start]

    def is_best(self, mark: CaptionMark) -> bool:
        """Whether none of these is a better account of the mark's words."""
        return not any(_beats(other, mark) for other in self.touching(mark.span))


class _SharedMark(NamedTuple):
    mark: CaptionMark
    query: FieldQuery
    """The field whose caption it is."""
    is_best: bool


class PageCaptions:
    """The captions of a form's fields on one page. They are weighed once for each type of field."""

    def __init__(self, layout: PageLayout, index: CaptionIndex, queries: Sequence[FieldQuery]) -> None:
        self._layout, self._index, self._queries = layout, index, queries
        self._by_type: dict[FieldType, list[_SharedMark]] = {}
        self._found: dict[tuple[CaptionCue, Role, bool], list[CaptionMark]] = {}

    def marks_for(self, query: FieldQuery) -> CaptionMarks:
        """The captions that bear on one field: its own, and those of the others.

        Where several match the same words, only the best is kept.
        """
        type = query.field.type
        own = [mark for cue in query.cues for mark in self._marks(cue, _OWN_ROLES[cue.side], type)]
        others = [one for one in self._seen_by(type) if one.query is not query]
        seen = CaptionMarks(own + [one.mark for one in others])
        contested = {id(other) for mark in own for other in seen.touching(mark.span)}
        kept = [mark for mark in own if seen.is_best(mark)]
        kept += [one.mark for one in others if (seen.is_best(one.mark) if id(one.mark) in contested else one.is_best)]
        return CaptionMarks(kept)

    def _seen_by(self, type: FieldType) -> list[_SharedMark]:
        """Every field's clear captions, as another field of this type sees them."""
        if type not in self._by_type:
            found = [
                (mark, query)
                for query in self._queries
                for cue in query.cues
                if cue.side in ("before", "after") and cue.doubt < 0.4
                for mark in self._marks(cue, "rival" if query.field.type == type else "other", type)
            ]
            seen = CaptionMarks([mark for mark, _ in found])
            self._by_type[type] = [_SharedMark(mark, query, seen.is_best(mark)) for mark, query in found]
        return self._by_type[type]

    def _marks(self, cue: CaptionCue, role: Role, type: FieldType) -> list[CaptionMark]:
        key = cue, role, type in ("int", "number")
        if key not in self._found:
            self._found[key] = list(_marks(self._layout, self._index, *key))
        return self._found[key]


def _marks(
    layout: PageLayout, index: CaptionIndex, cue: CaptionCue, role: Role, counted: bool
) -> Iterator[CaptionMark]:
    for span, slips in index.find(cue.phrase):
        if (slips >= 1 and cue.doubt > 0.5) or (cue.is_joined and not layout.segment_at(span.start).span.covers(span)):
            continue
        colon = bool(_COLON.match(layout.text, span.end))
        opens_segment = len(words_of(layout.text[layout.segment_at(span.start).span.start : span.start][-60:])) <= 2
        caption = colon and opens_segment and not layout[span][0].islower()
        prose = not caption and layout.is_prose(span.start)
        if not prose and parse(cue.phrase).gaps and re.search(r"\n|\d[.,]\d\d", layout[span]):
            continue
        segment = layout.segment_at(span.start)
        is_cell = segment.column is not None and segment.span == span  # its quotes are the CSV file's own
        trailing = not caption and (cue.side == "after" or (not is_cell and _is_defined_term(layout.text, span, prose)))
        if counted and not colon and _COUNT.search(layout.text, max(span.start - 3, 0), span.start):
            trailing = prose or layout[span].islower()
        if cue.side == "after" and re.match(r"\s+(?:o[fr]|de)\s+[A-Z]", layout.text[span.end : span.end + 8]):
            continue  # in "County of Kent" the word leads the name
        yield CaptionMark(span, role, cue, slips, trailing, prose, colon)


def _is_defined_term(text: str, span: Span, prose: bool) -> bool:
    """Whether a caption names what came before it: `(the "Tenant")`, `hereinafter called the Tenant`, `, as Tenant`."""
    before, after = text[max(span.start - 60, 0) : span.start], text[span.end : span.end + 12]
    if re.match(r"\W{0,3}(?:means|shall mean|is\b)", after):
        return False
    if _OPENS_TERM.search(before) and _CLOSES_TERM.match(after):
        return True
    words = [word for word in words_of(before) if word not in lexicon.ARTICLES][-2:]
    if words and words[-1] in (
        "as",
        "called",
        "hereinafter",
        "hereafter",
        "adelante",
        "sucesivo",
        "como",
        "denominado",
    ):
        return text[span.start].isupper() or words[-1] != "as"
    set_off = re.search(r",\s*(?:the\s+)?$", before) and re.match(r"\s*[,;.]", after)
    return prose and bool(set_off) and text[span.start].isupper()


def _beats(a: CaptionMark, b: CaptionMark) -> bool:
    """Of two marks on the same words, whether `a` is the better account of them."""
    if a is b or "near" in (a.role, b.role):
        return False
    if a.role == b.role == "own" and a.trailing != b.trailing:
        return a.span == b.span and a.cue.doubt < b.cue.doubt
    if (a.slips >= 1) != (b.slips >= 1) and abs(_length(a) - _length(b)) <= 3:
        return a.slips < b.slips
    if a.span == b.span:
        return _precedence(a) > _precedence(b)
    shares_an_end = a.span.start == b.span.start or a.span.end == b.span.end
    if a.role == b.role == "own" and a.cue.doubt > b.cue.doubt + 0.4:
        return False
    if parse(a.cue.phrase).gaps:  # the words in its gap may well be another caption
        return a.span.covers(b.span) and a.role == "own" and (b.role == "avoid" or (b.role == "own" and shares_an_end))
    return a.span.covers(b.span)


def _length(mark: CaptionMark) -> int:
    return mark.span.end - mark.span.start


def _precedence(mark: CaptionMark) -> tuple[float, ...]:
    return (-mark.cue.doubt, mark.role == "own", mark.role == "avoid", mark.role == "rival", mark.cue.order)
