"""Which candidates a caption points at: beside it, below it, later in its sentence, or just before it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.caption_marks import CaptionMark, CaptionMarks
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.segments import PageLayout, trim
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.sentences import sentence_ends
from citebox.text.tokens import words_of

Relation = Literal["beside", "below", "sentence", "named"]

_TERM = re.compile(r"\([^()]{0,40}[“\"][^()]{1,40}[”\"]\s?\)|(?i:hereinafter|en adelante)\b")
_AUXILIARY = re.compile(r"(?i)\b(?:do|does|has|have)(?:\(e?s\))?\s+$")
_CAPTION_END = re.compile(r"[^\W\d]\s?:(?:\s|$)")
_FILLERS = lexicon.ARTICLES | {"is", "was", "of", "on", "as", "be", "shall", "will", "es", "de", "day", "dia"}
_FILLERS |= {"no", "nr", "num", "number", "numero", "n", "name", "rm", "rs", "us", "r", "s"} | lexicon.HONORIFICS
_MOST_LINES = 200
_ABBREVIATION_DOT = re.compile(r"\.(?=[\s:：=#])")
"""Ends a caption such as "Invoice No.", and is no part of its value."""
_SENTENCE_REACH, _LIST_REACH, _LIST_GAP, _MOST_WORDS = 220, 1200, 36, 22


class CaptionLink(NamedTuple):
    """How a caption points at a candidate, and how much lies between them."""

    mark: CaptionMark
    relation: Relation
    words: int = 0
    """Content words between the caption, or the item before in its list, and the candidate."""
    skipped: int = 0
    """Candidates that stand nearer to the caption."""


def value_stretches(layout: PageLayout, mark: CaptionMark) -> Iterator[tuple[Relation, Span]]:
    """Where a layout may put the value of a caption, nearest first."""
    segment = layout.segment_at(mark.span.end - 1)
    dot = _ABBREVIATION_DOT.match(layout.text, mark.span.end, segment.span.end)
    rest = trim(layout.text, Span(dot.end() if dot else mark.span.end, segment.span.end), ":：=#")
    if key_of(layout[rest]) or any(sign in layout[rest] for sign in "$€£¥"):
        yield "beside", rest
    for other in layout.following(segment)[:4]:
        if (span := trim(layout.text, other.span, ":：=")) and span.end > span.start:
            yield "beside", span
    under = layout.below(segment, layout.extent(mark.span)) or layout.below(segment)
    if under:
        yield "below", under.span


@lru_cache(4096)
def content_words(text: str) -> int:
    """How many words of `text` say something, which articles, titles and currency codes do not."""
    codes = lexicon.currency_codes()
    return sum(word not in _FILLERS and word.upper() not in codes and len(word) > 1 for word in words_of(text))


class Linker:
    """Links the marks of one field on one page to its candidates, which are in order."""

    def __init__(
        self, layout: PageLayout, query: FieldQuery, marks: CaptionMarks, candidates: Sequence[Candidate]
    ) -> None:
        self.layout, self.query, self.marks, self.candidates = layout, query, marks, candidates
        self._starts = [candidate.span.start for candidate in candidates]

    def links(self, mark: CaptionMark) -> Iterator[tuple[int, CaptionLink]]:
        """Each candidate that `mark` points at, by its index."""
        if mark.pair:
            link = CaptionLink(mark, "beside" if mark.pair.side == "beside" else "below")
            return ((at, link) for at in (self._within(*mark.pair.value)[:1] if mark.pair.value else ()))
        if mark.trailing:
            return self._backwards(mark)
        rest = self.layout.text[mark.span.end : self.layout.segment_at(mark.span.end - 1).span.end][:_SENTENCE_REACH]
        described = self._listing and mark.colon and sum(word.islower() for word in rest.split()) > 3
        return self._forwards(mark) if mark.prose or described else self._laid_out(mark)

    def _within(self, start: int, end: int) -> range:
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))

    def _laid_out(self, mark: CaptionMark) -> Iterator[tuple[int, CaptionLink]]:
        """The links of a caption that is not in a sentence, to the candidates beside and below it."""
        words = skipped = 0
        barred = False
        caption = self.layout.segment_at(mark.span.end - 1).span
        places = list(value_stretches(self.layout, mark))
        for number, (relation, span) in enumerate(places):
            if relation == "below":
                yield from self._under(mark, span, skipped)
            elif caption.covers(span) and not mark.colon and self._is_lone_value(places[number + 1 : number + 2]):
                words += content_words(self.layout[span])  # its figures are part of the caption: "Tax 15% on $200"
            elif not barred:
                found, rest = self._along(span, caption.covers(span), skipped)
                for at, between in found:
                    yield at, CaptionLink(mark, relation, words + between, skipped)
                    skipped += not self.candidates[at].traits.get("bare_number")
                words += content_words(rest)
                barred = content_words(rest) > 0 and (
                    not caption.covers(span) or (":" in rest and self.query.is_free_text)
                )

    def _is_lone_value(self, places: Sequence[tuple[Relation, Span]]) -> bool:
        lone = [span for relation, span in places if relation == "beside" and not content_words(self.layout[span])]
        return not self.query.is_free_text and any(self._within(*span) for span in lone)

    def _along(self, span: Span, own: bool, skipped: int) -> tuple[list[tuple[int, int]], str]:
        """The candidates in `span` up to another caption, each with the words before it, and the text left over."""
        found: list[tuple[int, int]] = []
        start = span.start
        sign = self.query.field.type == "text"  # its value may open with a sign that the stretch leaves out: "=1+1"
        for at in self._within(start - sign, span.end):
            candidate = self.candidates[at]
            between = self.layout.text[start : candidate.span.start]
            if (skipped or found or not own or self.query.is_free_text) and content_words(between) and ":" in between:
                break
            if (
                not (candidate.aside and (found or content_words(between)))
                and self.layout.text[candidate.span.end : candidate.span.end + 1] != ":"
            ):
                found.append((at, content_words(between) * (1 if own else 2)))
                start = max(start, candidate.span.end)
        return found, self.layout.text[start : span.end]

    def _under(self, mark: CaptionMark, span: Span, beside: int) -> Iterator[tuple[int, CaptionLink]]:
        if self.query.field.many and _CAPTION_END.search(self.layout[span]) and self._has_value_beside(mark):
            return  # the line is the next caption's, and no further item
        caption = self.layout.extent(mark.span)
        found = list(self._within(*span))
        if found and self.layout.extent(self.candidates[found[0]].span).x1 < caption.x0:
            found = [at for at in found if self.layout.extent(self.candidates[at].span).x1 >= caption.x0] or found
        for skipped, at in enumerate(found):
            before = self.layout.text[span.start : self.candidates[found[0]].span.start]
            yield (
                at,
                CaptionLink(
                    mark, "below", 2 * content_words(before), skipped + (0 if self.query.is_free_text else beside)
                ),
            )
        if self.query.field.many:
            yield from self._further_down(mark, span)

    def _has_value_beside(self, mark: CaptionMark) -> bool:
        return any(self._within(*span) for relation, span in value_stretches(self.layout, mark) if relation == "beside")

    def _further_down(self, mark: CaptionMark, span: Span) -> Iterator[tuple[int, CaptionLink]]:
        for segment in column_under(self.layout, self.marks, span):
            for at in self._within(*segment):
                yield at, CaptionLink(mark, "below")

    def _forwards(self, mark: CaptionMark) -> Iterator[tuple[int, CaptionLink]]:
        """The links to the candidates after the caption in its sentence."""
        text, start = self.layout.text, mark.span.end
        if self._listing and lexicon.BACK_REFERENCES & {
            *words_of(text[max(mark.span.start - 12, 0) : mark.span.start])
        }:
            return
        end = min(start + (_LIST_REACH if self.query.field.many else _SENTENCE_REACH), len(text))
        if stop := next(sentence_ends(text, start, end, strict=True), None):
            end = stop.offset
        end = min([end] + [other.span.start for other in self.marks.within(start, end) if self._divides(mark, other)])
        skipped = lead = 0
        for at in self._within(start, end):
            candidate = self.candidates[at]
            between = text[start : candidate.span.start]
            words = content_words(between)
            if words > (_LIST_GAP if skipped else _MOST_WORDS) or (self._listing and self._leaves_list(between)):
                return
            if candidate.aside and (words or skipped):
                continue
            if skipped and self._listing and not self._joins_list(between):
                continue
            listed = skipped and self.query.field.many and (self._listing or words <= 1)
            lead = lead if listed else words
            yield at, CaptionLink(mark, "sentence", lead, skipped)
            skipped, start = skipped + 1, candidate.span.end if self.query.field.many else start

    def _backwards(self, mark: CaptionMark) -> Iterator[tuple[int, CaptionLink]]:
        """The links to the candidates before a caption that names them, as in `Ann Lee (the "Tenant")`."""
        text, end = self.layout.text, mark.span.start
        if auxiliary := _AUXILIARY.search(text, max(end - 12, 0), end):
            end = auxiliary.start()
        if self._listing and not _names_something(text[max(end - 50, 0) : end]):
            return
        start = max(end - (_LIST_REACH if self._listing else 80), 0)
        start = max([start] + [stop.following for stop in sentence_ends(text, start, end, strict=True)])
        others = [other for other in self.marks.within(start, end) if other.span.end <= end]
        start = max([start] + [other.span.end for other in others if self._divides(mark, other)])
        skipped = 0
        for at in reversed(self._within(start, end)):
            candidate = self.candidates[at]
            between = text[candidate.span.end : end]
            words = sum(word not in lexicon.DEFINED_TERM_LINKS for word in words_of(between))
            if words > _LIST_GAP or (self._listing and self._leaves_list(between)):
                return
            if self.query.look == "place" and between.strip(" \t\n_."):
                return
            if _TERM.search(between[: len(between) if skipped else max(between.rfind(")") + 1, 0)]) and not (
                skipped == 0 and "collectively" in between
            ):
                return
            if candidate.aside and self._listing and (words or skipped or not candidate.traits.get("body")):
                continue
            yield at, CaptionLink(mark, "named", 0 if self._listing else words, skipped)
            skipped, end = skipped + 1, candidate.span.start
            if self._listing and not self._joins_list(text[max(end - 40, 0) : end]):
                return

    @property
    def _listing(self) -> bool:
        """Whether the field takes names, which come in lists with long descriptions between them."""
        return self.query.field.type == "name"

    def _divides(self, mark: CaptionMark, other: CaptionMark) -> bool:
        """Whether what lies beyond `other` is out of the reach of `mark`."""
        if other.role not in ("own", "rival", "avoid") or other.cue.doubt > 0.6:
            return False
        if other.role == "own" and mark.role == "own":
            return other.trailing != mark.trailing or not mark.trailing
        return self._listing or other.trailing == mark.trailing

    @staticmethod
    def _leaves_list(between: str) -> bool:
        """Whether the text has a word at which a list of names is over."""
        return not lexicon.NAME_LIST_ENDS.isdisjoint(words_of(between))

    @staticmethod
    def _joins_list(before: str) -> bool:
        """Whether the text before a name makes it a further item: a comma, `and`, `his wife`, `(2)`."""
        words = [word for word in words_of(before) if word not in lexicon.HONORIFICS | {"the"}]
        ending = re.sub(r"(?i)\b(?:the|mrs?|ms|dr|don|doña)\b\.?|[\s_]", "", before)[-1:]
        return not words or ending in ",;&)." or words[-1] in lexicon.CONJUNCTIONS | lexicon.PERSON_DESCRIPTIONS


def _names_something(before: str) -> bool:
    """Whether a caption after this text names what came before it.

    `Ann Lee, the Tenant` names her; `paid by the Tenant` and `said Tenant` only refer back.
    """
    words = words_of(re.split(r"[,;:(]", before)[-1])
    if not lexicon.BACK_REFERENCES.isdisjoint(words[-4:]):
        return False
    words = [word for word in words if word not in lexicon.ARTICLES | {"party", "parties"}]
    return not words or words[-1] not in lexicon.FUNCTION_WORDS or words[-1] in ("as", "como")


def column_under(layout: PageLayout, marks: CaptionMarks, first: Span) -> Iterator[Span]:
    """The lines that carry on a list or a block of text from its first line."""
    segment = layout.segment_at(first.start)
    margins = (layout.extent(first).x0, segment.box.x0)
    for _ in range(_MOST_LINES):
        below = layout.below(segment, lines=0.8)
        if below is None or all(abs(below.box.x0 - left) > 2 * layout.line_height for left in margins):
            return
        captioned = any(
            mark.role != "near" and mark.cue.doubt < 0.4
            for mark in marks.within(below.span.start, below.span.start + 1)
        )
        if captioned or _CAPTION_END.search(layout[below.span]):
            return
        if any(other.box.x0 < below.box.x0 and layout[other.span].endswith(":") for other in layout.row(below)[-3:]):
            return
        yield below.span
        segment = below
