"""Which candidates a label points at: beside it, below it, later in its sentence, or just before it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.caption_marks import Mark, Marks
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.segments import Sheet, trim
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.sentences import sentence_ends
from citebox.text.tokens import words_of

Relation = Literal["beside", "below", "sentence", "named"]

_TERM = re.compile(r"\([^()]{0,40}[“\"][^()]{1,40}[”\"]\s?\)|(?i:hereinafter|en adelante)\b")
_AUXILIARY = re.compile(r"(?i)\b(?:do|does|has|have)(?:\(e?s\))?\s+$")
_FILLERS = lexicon.ARTICLES | {"is", "was", "of", "on", "as", "be", "shall", "will", "es", "de", "day", "dia"}
_FILLERS |= {"no", "nr", "num", "number", "numero", "n", "name", "rm", "rs", "us", "r", "s"} | lexicon.HONORIFICS
_MOST_LINES = 200
_SENTENCE_REACH, _LIST_REACH, _LIST_GAP, _MOST_WORDS = 220, 1200, 36, 22


class Link(NamedTuple):
    mark: Mark
    relation: Relation
    words: int = 0
    """Telling words between the label, or the item before in its list, and the candidate."""
    skipped: int = 0
    """Candidates that stand nearer to the label."""


def stretches(sheet: Sheet, mark: Mark) -> Iterator[tuple[Relation, Span]]:
    """Where a layout may put the value of a label, nearest first."""
    segment = sheet.segment_at(mark.span.end - 1)
    rest = trim(sheet.text, Span(mark.span.end, segment.span.end), ":：=#")
    if key_of(sheet[rest]) or any(sign in sheet[rest] for sign in "$€£¥"):
        yield "beside", rest
    for other in sheet.right_of(segment)[:4]:
        if (span := trim(sheet.text, other.span, ":：=")) and span.end > span.start:
            yield "beside", span
    under = sheet.below(segment, sheet.extent(mark.span)) or sheet.below(segment)
    if under:
        yield "below", under.span


def telling_words(text: str) -> int:
    codes = lexicon.currency_codes()
    return sum(word not in _FILLERS and word.upper() not in codes and len(word) > 1 for word in words_of(text))


class Linker:
    """Links the marks of one field on one sheet to its candidates, which are in order."""

    def __init__(self, sheet: Sheet, want: Wanted, marks: Marks, candidates: Sequence[Candidate]) -> None:
        self.sheet, self.want, self.marks, self.candidates = sheet, want, marks, candidates
        self._starts = [candidate.span.start for candidate in candidates]

    def links(self, mark: Mark) -> Iterator[tuple[int, Link]]:
        """Each candidate that `mark` points at, by its index."""
        if mark.trailing:
            return self._backwards(mark)
        rest = self.sheet.text[mark.span.end : self.sheet.segment_at(mark.span.end - 1).span.end][:_SENTENCE_REACH]
        described = self._listing and mark.colon and sum(word.islower() for word in rest.split()) > 3
        return self._forwards(mark) if mark.prose or described else self._laid_out(mark)

    def _within(self, start: int, end: int) -> range:
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))

    def _laid_out(self, mark: Mark) -> Iterator[tuple[int, Link]]:
        words = skipped = 0
        barred = False
        label = self.sheet.segment_at(mark.span.end - 1).span
        places = list(stretches(self.sheet, mark))
        for number, (relation, span) in enumerate(places):
            if relation == "below":
                yield from self._under(mark, span, skipped)
            elif label.covers(span) and not mark.colon and self._is_lone_value(places[number + 1 : number + 2]):
                words += telling_words(self.sheet[span])  # its figures are part of the label: "Tax 15% on $200"
            elif not barred:
                found, rest = self._along(span, label.covers(span), skipped)
                for at, between in found:
                    yield at, Link(mark, relation, words + between, skipped)
                    skipped += not self.candidates[at].traits.get("bare_number")
                words += telling_words(rest)
                barred = telling_words(rest) > 0 and (not label.covers(span) or (":" in rest and self.want.worded))

    def _is_lone_value(self, places: Sequence[tuple[Relation, Span]]) -> bool:
        lone = [span for relation, span in places if relation == "beside" and not telling_words(self.sheet[span])]
        return not self.want.worded and any(self._within(*span) for span in lone)

    def _along(self, span: Span, own: bool, skipped: int) -> tuple[list[tuple[int, int]], str]:
        """The candidates in `span` up to another caption, each with the words before it, and the text left over."""
        found: list[tuple[int, int]] = []
        start = span.start
        sign = self.want.field.type == "text"  # its value may open with a sign that the stretch leaves out: "=1+1"
        for at in self._within(start - sign, span.end):
            candidate = self.candidates[at]
            between = self.sheet.text[start : candidate.span.start]
            if (skipped or found or not own or self.want.worded) and telling_words(between) and ":" in between:
                break
            if (
                not (candidate.aside and (found or telling_words(between)))
                and self.sheet.text[candidate.span.end : candidate.span.end + 1] != ":"
            ):
                found.append((at, telling_words(between) * (1 if own else 2)))
                start = max(start, candidate.span.end)
        return found, self.sheet.text[start : span.end]

    def _under(self, mark: Mark, span: Span, beside: int) -> Iterator[tuple[int, Link]]:
        label = self.sheet.extent(mark.span)
        found = list(self._within(*span))
        if found and self.sheet.extent(self.candidates[found[0]].span).x1 < label.x0:
            found = [at for at in found if self.sheet.extent(self.candidates[at].span).x1 >= label.x0] or found
        for skipped, at in enumerate(found):
            before = self.sheet.text[span.start : self.candidates[found[0]].span.start]
            yield at, Link(mark, "below", 2 * telling_words(before), skipped + (0 if self.want.worded else beside))
        if self.want.field.many:
            yield from self._further_down(mark, span)

    def _further_down(self, mark: Mark, span: Span) -> Iterator[tuple[int, Link]]:
        for segment in column_under(self.sheet, self.marks, span):
            for at in self._within(*segment):
                yield at, Link(mark, "below")

    def _forwards(self, mark: Mark) -> Iterator[tuple[int, Link]]:
        text, start = self.sheet.text, mark.span.end
        if self._listing and lexicon.BACK_REFERENCES & {
            *words_of(text[max(mark.span.start - 12, 0) : mark.span.start])
        }:
            return
        end = min(start + (_LIST_REACH if self.want.field.many else _SENTENCE_REACH), len(text))
        if stop := next(sentence_ends(text, start, end, strict=True), None):
            end = stop.offset
        end = min([end] + [other.span.start for other in self.marks.within(start, end) if self._divides(mark, other)])
        skipped = lead = 0
        for at in self._within(start, end):
            candidate = self.candidates[at]
            between = text[start : candidate.span.start]
            words = telling_words(between)
            if words > (_LIST_GAP if skipped else _MOST_WORDS) or (self._listing and self._leaves_list(between)):
                return
            if candidate.aside and (words or skipped):
                continue
            if skipped and self._listing and not self._joins_list(between):
                continue
            listed = skipped and self.want.field.many and (self._listing or words <= 1)
            lead = lead if listed else words
            yield at, Link(mark, "sentence", lead, skipped)
            skipped, start = skipped + 1, candidate.span.end if self.want.field.many else start

    def _backwards(self, mark: Mark) -> Iterator[tuple[int, Link]]:
        text, end = self.sheet.text, mark.span.start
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
            if self.want.look == "place" and between.strip(" \t\n_."):
                return
            if _TERM.search(between[: len(between) if skipped else max(between.rfind(")") + 1, 0)]) and not (
                skipped == 0 and "collectively" in between
            ):
                return
            if candidate.aside and self._listing and (words or skipped or not candidate.traits.get("body")):
                continue
            yield at, Link(mark, "named", 0 if self._listing else words, skipped)
            skipped, end = skipped + 1, candidate.span.start
            if self._listing and not self._joins_list(text[max(end - 40, 0) : end]):
                return

    @property
    def _listing(self) -> bool:
        """Names come in lists, with long descriptions between them."""
        return self.want.field.type == "name"

    def _divides(self, mark: Mark, other: Mark) -> bool:
        """Whether what lies beyond `other` is out of the reach of `mark`."""
        if other.role not in ("label", "rival", "avoid") or other.cue.doubt > 0.6:
            return False
        if other.role == "label" and mark.role == "label":
            return other.trailing != mark.trailing or not mark.trailing
        return self._listing or other.trailing == mark.trailing

    @staticmethod
    def _leaves_list(between: str) -> bool:
        return not lexicon.NAME_LIST_ENDS.isdisjoint(words_of(between))

    @staticmethod
    def _joins_list(before: str) -> bool:
        """Whether the text before a name makes it a further item: a comma, `and`, `his wife`, `(2)`."""
        words = [word for word in words_of(before) if word not in lexicon.HONORIFICS | {"the"}]
        ending = re.sub(r"(?i)\b(?:the|mrs?|ms|dr|don|doña)\b\.?|[\s_]", "", before)[-1:]
        return not words or ending in ",;&)." or words[-1] in lexicon.CONJUNCTIONS | lexicon.PERSON_DESCRIPTIONS


def _names_something(before: str) -> bool:
    """`Ann Lee, the Tenant` names her; `paid by the Tenant` and `said Tenant` only refer back."""
    words = words_of(re.split(r"[,;:(]", before)[-1])
    if not lexicon.BACK_REFERENCES.isdisjoint(words[-4:]):
        return False
    words = [word for word in words if word not in lexicon.ARTICLES | {"party", "parties"}]
    return not words or words[-1] not in lexicon.FUNCTION_WORDS or words[-1] in ("as", "como")


def column_under(sheet: Sheet, marks: Marks, first: Span) -> Iterator[Span]:
    """The lines that carry on a list or a block of text from its first line."""
    segment = sheet.segment_at(first.start)
    margins = (sheet.extent(first).x0, segment.box.x0)
    for _ in range(_MOST_LINES):
        below = sheet.below(segment, lines=0.8)
        if below is None or all(abs(below.box.x0 - left) > 2 * sheet.line_height for left in margins):
            return
        captioned = any(
            mark.role != "near" and mark.cue.doubt < 0.4
            for mark in marks.within(below.span.start, below.span.start + 1)
        )
        if captioned or re.search(r"[^\W\d]\s?:(?:\s|$)", sheet[below.span]):
            return
        if any(other.box.x0 < below.box.x0 and sheet[other.span].endswith(":") for other in sheet.row(below)[-3:]):
            return
        yield below.span
        segment = below
