"""The reader that goes by meaning: it answers a field from its question, with no captions or patterns.

`passages` cuts a document up, `questions` words a field as a question, and `search` finds the passages that bear on it.
`values` answers with a typed value or a few words, `excerpts` with a whole passage, `name_answers` with names and
`choices` with yes, no or an option. `coverage` tests that a passage bears out the whole question. Each is imported only
when a field needs it, since numpy is slow to load.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from citebox.extractor.local.answers import answer
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.meaning.beside_patterns import joined
from citebox.extractor.local.survey import CandidateListing, CandidateSurvey
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.document import Document
from citebox.model.form import Field
from citebox.pretrained import gate

if TYPE_CHECKING:
    from citebox.extractor.local.meaning.document_names import DocumentNames
    from citebox.extractor.local.meaning.search import PassageIndex

_WRITING = re.compile(r"(?i)(?:please |briefly )?(?:summari[sz]e|explain|assess|evaluate|compare|translate)\b")
_BY_ENCODERS = ("span", "entailment", "relevance")
_TO_BE_WRITTEN = Reason(
    code="needs_model", text="The answer has to be written, so it needs a person or a language model."
)


def unlearned_answers(survey: CandidateSurvey) -> dict[str, Answer]:
    """Every field's answer with nothing learned: by captions, boxes and patterns, and the rest by meaning."""
    reader = MeaningReader([one.source for one in survey.documents])
    unanswered = {name: listing for name, listing in survey.listings.items() if name not in survey.answers}
    answers = {name: reader.answer(listing, answer(listing)) for name, listing in unanswered.items()} | survey.answers
    for name, listing in survey.unfinished.items():
        answers[name] = joined(listing.query.field, answers[name], reader.answer(listing, Answer()))
    named = {name: one.query.field for name, one in unanswered.items() if one.query.field.type == "name"}
    if len(named) > 1 and not gate.obstacle_to_asking("", []):
        from citebox.extractor.local.meaning.opposite_sides import kept_apart

        answers = kept_apart(named, answers)
    return survey.within_sections(answers)


class MeaningReader:
    """Reads one case's documents for any of its fields."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents = documents
        self._names: list[DocumentNames] = []

    def answer(self, listing: CandidateListing, ranked: Answer) -> Answer:
        """The field's answer, given the one that captions and keywords led to."""
        name, field, documents = listing.query.name, listing.query.field, self._documents
        if settled := _without_encoders(field, ranked):
            return settled
        if gate.are_all_foreign(documents) or gate.obstacle_to_asking(field.ask or field.heading(name), documents):
            return ranked
        read = self._with_encoders(listing, ranked)
        if not gate.obstacle_to_searching(documents):
            return read
        claims = tuple(_if_english(claim, documents) for claim in read.claims)
        return read.model_copy(update={"claims": claims, "is_exhaustive": False})

    def _with_encoders(self, listing: CandidateListing, ranked: Answer) -> Answer:
        field = listing.query.field
        if field.type == "bool" or field.options:
            from citebox.extractor.local.meaning.choices import answer_choice

            return answer_choice(listing, ranked, self.indexes)

        if field.type == "name":
            from citebox.extractor.local.meaning.name_answers import answer_names

            return answer_names(listing, ranked, list(zip(self.names(listing.documents), self.indexes, strict=True)))

        from citebox.extractor.local.meaning.excerpts import answer_excerpt, subject_of_excerpt
        from citebox.extractor.local.meaning.own_title import answer_title, asks_for_title
        from citebox.extractor.local.meaning.questions import question_of
        from citebox.extractor.local.meaning.values import answer_value

        if subject := subject_of_excerpt(listing.query):
            return answer_excerpt(listing, subject, self.indexes)
        is_title = field.type == "text" and asks_for_title(question_of(listing.query.name, field).text)
        if is_title and not field.captions and (title := answer_title(self.indexes)):
            return title
        return answer_value(listing, ranked, self.indexes)

    def names(self, documents: Sequence[PreparedDocument]) -> "list[DocumentNames]":
        """The names in each of the case's documents, which are found once for all fields."""
        from citebox.extractor.local.meaning.document_names import DocumentNames

        if not self._names:
            self._names = [DocumentNames(one, index.flow) for one, index in zip(documents, self.indexes, strict=True)]
        return self._names

    @cached_property
    def indexes(self) -> "list[PassageIndex]":
        """One for each document, in the order of a listing's."""
        from citebox.extractor.local.meaning.search import PassageIndex

        return [PassageIndex(document) for document in self._documents]


def _without_encoders(field: Field, ranked: Answer) -> Answer | None:
    """The answer of a field that the encoders can add nothing to."""
    captioned = ["caption" in claim.methods for claim in ranked.claims]
    if field.type == "bool" or field.options:
        return ranked if field.spoken_by or any(captioned) else None
    if field.type == "name":
        return ranked if field.position or (not field.many and any(captioned)) else None
    if field.position and ranked.claims and not field.many:  # a letterhead or a dateline is no sentence
        return ranked
    if captioned and all(captioned):
        has_rival = any((other.confidence or 0) > 0.5 for other in ranked.alternatives)
        return ranked.model_copy(update={"is_exhaustive": field.many and not has_rival})
    if field.type == "text" and not ranked.claims and _WRITING.match(field.ask or ""):
        return Answer(gaps=(_TO_BE_WRITTEN,))
    return None


def _if_english(claim: Claim, documents: Sequence[Document]) -> Claim:
    """The claim, without the encoders' methods if its sentence is in another language."""
    document = next(one for one in documents if one.id == claim.document)
    in_sentence = claim.page and claim.span and gate.obstacle_at(document, claim.page, claim.span)
    if not (in_sentence or (not claim.span and gate.obstacle_to_reading(claim.quote, document))):
        return claim
    return claim.model_copy(update={"methods": tuple(one for one in claim.methods if one not in _BY_ENCODERS)})
