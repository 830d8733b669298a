"""What was learned, as it is stored and as it is used. It holds hashes, counts and weights, and no document's text."""

from functools import cached_property
from typing import Literal, NamedTuple, Self

import numpy as np
from pydantic import model_validator

from citebox.extractor.local.learned.counts import Counts, Tally
from citebox.model.base import Frozen
from citebox.model.form import Field, FieldType

REVISION: Literal[1] = 1
"""Raise it only if a key or a feature must change its meaning, and keep a way to read the old revision.

A new key or feature needs none: what was stored has no count and no weight for it.
"""


class Knowledge(NamedTuple):
    """Of one field."""

    type: FieldType
    many: bool
    edges: Tally
    clues: Tally
    ties: Tally
    hints: Tally
    spellings: Tally
    weights: dict[str, float]
    exactness: dict[str, float]
    longest: int
    """The most words that a labelled value had."""
    lessons: int
    absent: int
    """The lessons that had no value."""

    def fits(self, field: Field) -> bool:
        return (self.type, self.many) == (field.type, field.many)


class StoredCounts(Frozen):
    keys: tuple[int, ...]
    lessons: tuple[int, ...]
    hits: tuple[float, ...]

    @model_validator(mode="after")
    def _aligned(self) -> Self:
        if not len(self.keys) == len(self.lessons) == len(self.hits):
            raise ValueError("keys, lessons and hits must be equally many")
        return self

    @classmethod
    def of(cls, counts: Counts) -> Self:
        lessons, hits = counts.lessons.astype(int).tolist(), counts.hits.round(4).tolist()
        return cls(keys=counts.keys.tolist(), lessons=lessons, hits=hits)

    @cached_property
    def tally(self) -> Tally:
        return Tally(Counts(np.array(self.keys, np.uint64), np.array(self.lessons, float), np.array(self.hits, float)))


class StoredField(Frozen):
    type: FieldType
    many: bool
    edges: StoredCounts
    clues: StoredCounts
    ties: StoredCounts
    hints: StoredCounts
    spellings: StoredCounts
    weights: dict[str, float]
    exactness: dict[str, float]
    longest: int
    lessons: int
    absent: int

    @classmethod
    def of(cls, known: Knowledge) -> Self:
        counts = {name: StoredCounts.of(one.counts) for name, one in known._asdict().items() if isinstance(one, Tally)}
        return cls(**(known._asdict() | counts))

    @property
    def knowledge(self) -> Knowledge:
        stored = (getattr(self, name) for name in Knowledge._fields)
        return Knowledge._make(one.tally if isinstance(one, StoredCounts) else one for one in stored)


class Ranker(Frozen):
    revision: Literal[1] = REVISION
    fields: dict[str, StoredField] = {}
    tables: dict[str, dict[int, str]] = {}
    """For each table, the column that each heading stands for, by the heading's hash."""

    @property
    def knowledge(self) -> dict[str, Knowledge]:
        return {name: field.knowledge for name, field in self.fields.items()}
