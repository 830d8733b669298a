"""A note's text, and how each mention in it is meant."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from citebox.model.base import Value
from citebox.model.cell import Reason
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.negation import Negation, negations
from citebox.text.phrases.search import PhraseMatch, find_phrases
from citebox.text.qualifiers import AFFIRMED, CONDITION, Stance, qualifiers
from citebox.text.sentences import sentence_around
from citebox.text.transcripts import dialogue_in
from citebox.verify.flow import Flow
from citebox.verify.option_mentions import denial, has_open_gap
from citebox.verify.reasons import in_quotes

Sense = Literal["affirmed", "denied", "past", "unclear", "idle"]
"""`idle` says nothing of the subject: it is hedged, supposed, or about someone else."""

SURE, UNSURE = 1.0, 0.7
LONGEST_QUOTE = 299
_SHORT_QUOTE, _CONTEXT = 100, 300
_SOFT_DENIAL = re.compile(r"\b(?:no|without|w/o)\b", re.I)
_CAUSED_BY = re.compile(
    r"\b(?:(?:due|secondary|related) to|from|(?:caused|worsened) by|effect of|2/2)(?: \w+)? \Z", re.I
)
_ANOTHER_SUBJECT = re.compile(r"\b(?:her|his|the|that|since|because|after|about)\b|[,(]|\band\b", re.I)


class Weighed(NamedTuple):
    sense: Sense
    span: Span
    """The mention, with the words that deny it or answer it."""
    negation: Negation | None = None


class Note:
    def __init__(self, flow: Flow, locale: str | None, terms: tuple[str, ...] = ()) -> None:
        """`terms` name the form's findings, things and reasons, and are understood wherever they stand."""
        self.flow, self.text, self.locale, self.terms = flow, flow.parted, locale, terms
        self._found: dict[tuple[str, ...], list[PhraseMatch]] = {}
        self._weighed: dict[PhraseMatch, Weighed] = {}

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def find(self, phrases: tuple[str, ...]) -> list[PhraseMatch]:
        if phrases not in self._found:
            self._found[phrases] = outermost(find_phrases(phrases, self.text))
        return self._found[phrases]

    def within(self, phrases: tuple[str, ...], start: int, end: int) -> list[Span]:
        return [found.span for found in self.find(phrases) if start <= found.span.start and found.span.end <= end]

    def allows(self, field: Field, span: Span) -> bool:
        """Whether the verifier would take these words as evidence for the field."""
        if any(one.span.overlaps(span) for one in self.flow.excluded(field.exclude)):
            return False
        dialogue = dialogue_in(self.text) if field.spoken_by else None
        if dialogue and dialogue.respondent:
            return {turn.speaker in dialogue.respondent for turn in dialogue.turns_in(span)} == {True}
        return True

    def weigh(self, found: PhraseMatch) -> Weighed:
        if found not in self._weighed:
            self._weighed[found] = self._weigh(found)
        return self._weighed[found]

    def _weigh(self, found: PhraseMatch) -> Weighed:
        span, negation = found.span, self._denial(found)
        stances = dict(qualifiers(self.text, span))
        if any(self._may_not_reach(stance, cue, span) for stance, cue in stances.items()):
            return Weighed("unclear", span, negation)
        is_denied = negation is not None and negation.kind in ("plain", "finding", "refusal")
        if "another" in stances:
            return Weighed("idle", span)
        if negation and is_denied and negation.cue.start >= span.end:  # an answer, a result or a refusal
            return Weighed("denied", hull(span, negation.cue), negation)
        if "question" in stances:
            answer = AFFIRMED.match(self.text, span.end)
            # A yes to "any pain, cough or low mood?" may be to any of them.
            is_one = not re.search(r",.*\bor\b", self[sentence_around(self.text, span)])
            return (
                Weighed("affirmed", Span(span.start, answer.end())) if answer and is_one else Weighed("unclear", span)
            )
        if "supposed" in stances and not (negation and negation.kind == "refusal"):
            is_result = negation and is_denied and negation.cue.start > stances["supposed"].end
            if not is_result or self[stances["supposed"]].lower() in ("if", "should"):
                return Weighed("idle", span)
        if negation and is_denied:
            sense: Sense = "unclear" if self._may_have_ended(negation, span) else "denied"
            return Weighed(sense, hull(span, negation.cue), negation)
        if negation and negation.kind == "predicate":  # "the pain does not keep her from work"
            return Weighed("unclear", span, negation)
        if negation or "hedged" in stances:
            return Weighed("idle", span)
        return Weighed("past" if "past" in stances else "affirmed", span)

    def _may_not_reach(self, stance: Stance, cue: Span, span: Span) -> bool:
        """As in "her son brought in her pills", or "nausea, likely from the pills", where the pills are a fact."""
        between = self.text[cue.end : span.start]
        if stance == "another" and sentence_around(self.text, span).covers(cue) and len(self[cue].split()) == 1:
            first = re.split(r",|\band\b", between)[0]
            for term in self.within(self.terms, cue.end, span.start):
                first = first.replace(self[term], "")
            return bool(
                re.search(r"[^\W\d]", lexicon.word_regex("@neutral_words").sub("", first))
                and _ANOTHER_SUBJECT.search(between)
            )
        return stance in ("hedged", "supposed") and bool(_CAUSED_BY.search(between)) and not CONDITION.match(self[cue])

    def _denial(self, found: PhraseMatch) -> Negation | None:
        shift = max(found.span.start - _CONTEXT, 0)
        text, span = self.text[shift : found.span.end + _CONTEXT], _moved(found.span, -shift)
        negation = denial(text, negations(text), span, has_open_gap=has_open_gap(found.phrase))
        return negation and Negation(_moved(negation.cue, shift), _moved(negation.scope, shift), negation.kind)

    def _may_have_ended(self, negation: Negation, span: Span) -> bool:
        """The words "no distress, flat affect" may be two findings, whereas "no fever, chills or rash" is one list."""
        between = self.text[negation.cue.end : span.start]
        is_list = re.search(r"\b(?:n?or|and)\b", self.text[negation.cue.end : negation.scope.end])
        is_list = is_list or re.search(r"(?i)\bno\s+\Z", between)
        return "," in between and not is_list and bool(_SOFT_DENIAL.fullmatch(self[negation.cue]))

    def clause(self, span: Span) -> Span:
        """The sentence if it is short, else the part between commas, else a few whole words to either side."""
        start, end = sentence_around(self.text, span)
        end = turn if (turn := self.text.find(" but ", span.end, end)) >= 0 else end
        if end - start > _SHORT_QUOTE:
            start = (
                max(self.text.rfind(", ", start, span.start) + 2, start)
                if ", " in self.text[start : span.start]
                else start
            )
            end = comma if (comma := self.text.find(",", span.end, end)) >= 0 else end
        if end - start > _SHORT_QUOTE:
            before = re.search(r"(?<!\S)(?:\S+\s+){0,3}\S*\Z", self.text[start : span.start])
            start, end = start + before.start() if before else span.start, span.end
        lead = re.match(r"(?:[\s#*•·-]|\d{1,2}[.)]\s)*", self.text[start : span.start])
        return Span(start + (lead.end() if lead else 0), start + len(self.text[start:end].rstrip()))

    def quoted(self, field: Field, span: Span) -> Span:
        clause = self.clause(span)
        return clause if self.allows(field, clause) and clause.end - clause.start <= LONGEST_QUOTE else span

    def claim(self, value: Value, span: Span, confidence: float = SURE) -> Claim:
        """Words that run over a page's end are left to the verifier to find."""
        (page, share), *more = self.flow.on_pages(span)
        claim = Claim(
            value=value, quote=self.flow.text[slice(*span)], document=self.flow.document.id, confidence=confidence
        )
        pinned = {"quote": page.text[share.start : share.end], "span": share}
        return claim.model_copy(update={"page": page.number} | ({} if more else pinned))

    def unjudged(self, span: Span) -> Reason:
        words, name = " ".join(self[self.clause(span)].split()), self.flow.document.name
        words = words if len(words) <= 60 else " ".join(self[span].split())
        return Reason(
            code="needs_model", text=f"{name} says {in_quotes(words)}, which a person or a language model has to judge."
        )


def hull(*spans: Span) -> Span:
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def outermost(found: Iterable[PhraseMatch]) -> list[PhraseMatch]:
    """Of phrases in order, those that no other covers."""
    kept: list[PhraseMatch] = []
    for one in found:
        if not kept or not kept[-1].span.covers(one.span):
            kept.append(one)
    return kept


def _moved(span: Span, by: int) -> Span:
    return Span(span.start + by, span.end + by)
