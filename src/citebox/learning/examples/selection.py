"""Finds the examples that one case may be given, and chooses the most similar among them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from citebox.db.examples import StoredSet, VectorKey
from citebox.extractor.llm import LlmEngine
from citebox.extractor.llm.client import Session
from citebox.extractor.llm.request import RequestError
from citebox.learning.examples import tfidf
from citebox.learning.examples.builder import example_fields, text_hash, text_hashes
from citebox.learning.examples.embeddings import Vectors
from citebox.messages import operator_step
from citebox.model.document import Document
from citebox.model.example import Example, Examples, Origin
from citebox.model.form import Form

log = logging.getLogger(__name__)


class _UnrankedError(RequestError):
    """The embedding model failed, and not the one that answers."""

    step = "Try again. If it fails in the same way, " + operator_step("check CITEBOX_EMBEDDING_MODEL.")


class CandidateExample(NamedTuple):
    """An example with the key of its passage's vector."""

    key: VectorKey
    example: Example


def candidates(
    form: Form, sets: Iterable[StoredSet], documents: Sequence[Document], earlier: set[str]
) -> dict[str, list[CandidateExample]]:
    """Returns the usable examples by field. None is from a case with one of `documents`, or one of the `earlier` ids.

    A document counts as the same in any file that has its text.
    """
    ids, texts = earlier | {document.id for document in documents}, set(text_hashes(documents))
    pages = {text_hash(page.text) for document in documents for page in document.pages}
    others = [one for one in sets if ids.isdisjoint(one.made.documents) and texts.isdisjoint(one.made.text_hashes)]
    found: dict[str, list[CandidateExample]] = {}
    for candidate in _agreed(form, others):
        if candidate.example.page_hash not in pages:
            found.setdefault(candidate.example.field, []).append(candidate)
    return found


def _agreed(form: Form, sets: Sequence[StoredSet]) -> Iterator[CandidateExample]:
    """Yields each case's examples once. A review goes before a label, and two reviews that differ settle nothing."""
    by_case: dict[tuple[tuple[str, ...], str], dict[int, list[Example]]] = defaultdict(lambda: defaultdict(list))
    reviewed = {(tuple(sorted(one.made.text_hashes)), name) for one in sets for name in one.made.decided}
    for one in sets:
        for example in one.made.examples:
            about = tuple(sorted(one.made.text_hashes)), example.field
            if example.origin.source == "review" or about not in reviewed:
                by_case[about][one.id].append(example)
    for (_, name), by_set in by_case.items():
        field, (id, examples) = form.fields[name], next(iter(by_set.items()))
        if field.many or field.columns or len({own[0].values for own in by_set.values()}) == 1:
            yield from (CandidateExample(VectorKey(id, example.passage_hash), example) for example in examples)


class CaseGuide:
    """Gives a language model's engine the nearest examples for one case, and records which it gave."""

    def __init__(
        self,
        engine: LlmEngine,
        form: Form,
        pool: Mapping[str, list[CandidateExample]],
        count: int,
        vectors: Vectors | None,
    ) -> None:
        self.engine = engine.guided_by(self)
        self._form, self._pool, self._count, self._vectors = form, pool, count, vectors
        self._given: dict[str, dict[Origin, None]] = {}
        self._turns: dict[Session, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._failure: str | None = None

    def has(self, field: str) -> bool:
        return field in self._pool

    async def nearest(self, session: Session, passages: Mapping[str, Sequence[str]]) -> dict[str, list[Example]]:
        """Returns, for each field, the examples most like the passages that are about to be asked about."""
        scores = await self._likeness(session, passages)
        nearest = {}
        for name, own in scores.items():
            ranked = sorted(zip(own, self._pool[name], strict=True), key=lambda pair: (-pair[0], pair[1].key.passage))
            distinct = {(one.passage, repr(one.values), repr(one.row)): one for _, (_, one) in ranked}
            nearest[name] = list(distinct.values())[: self._count]
            self._given.setdefault(name, {}).update(dict.fromkeys(example.origin for example in nearest[name]))
            log.info("%d of %d examples chosen for a field", len(nearest[name]), len(ranked))
        return nearest

    async def _likeness(self, session: Session, passages: Mapping[str, Sequence[str]]) -> dict[str, list[float]]:
        if (vectors := self._vectors) is None:
            texts = {name: [one.example.passage for one in self._pool[name]] for name in passages}
            return {name: tfidf.likeness(sought, texts[name]) for name, sought in passages.items()}
        async with self._turns[session]:  # so that chunks side by side do not each embed the same examples
            if self._failure:
                raise _UnrankedError(self._failure)
            try:
                sought = await vectors.embed(session, [text for texts in passages.values() for text in texts])
                scores = {}
                for name, own in passages.items():
                    pool = {one.key: one.example.passage for one in self._pool[name]}
                    found = await vectors.likeness(session, [sought[text] for text in own], pool)
                    scores[name] = [found[one.key] for one in self._pool[name]]
            except RequestError as error:
                self._failure = f"its examples could not be ranked by the embedding model, as {error}"
                raise _UnrankedError(self._failure) from None
        return scores

    @property
    def record(self) -> Examples:
        """What a run stores about the examples that were given."""
        names = example_fields(self._form)
        return Examples(
            count=self._count,
            embedding_model=self._vectors.model if self._vectors else None,
            given={name: tuple(self._given[name]) for name in names if name in self._given},
            without=tuple(name for name in names if name not in self._pool),
        )

    @property
    def notes(self) -> tuple[str, ...]:
        """A note for the run on the fields that had no example, if there are any."""
        without = ", ".join(self._form.fields[name].heading(name) for name in self.record.without)
        return (f"No other case gives an example for these, so they were asked without: {without}.",) * bool(without)
