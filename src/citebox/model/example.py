"""Passages of other cases with their right answers, and what a run records of those that it was given."""

import hashlib
from typing import Literal

from citebox.model.base import Frozen, Value
from citebox.model.geometry import Span

MOST_EXAMPLES = 20


class Origin(Frozen):
    """Where an example comes from. It holds no word of that other case, since results are passed on."""

    source: Literal["review", "label"]
    document: str
    page: int
    span: Span


class Example(Frozen):
    """A passage of another case with its right answer, to show to a model.

    With neither `values` nor `row`, the passage looks like an answer and is none.
    """

    field: str
    passage: str
    values: tuple[Value, ...] = ()
    """The value, or those items of a list that the passage gives."""
    row: dict[str, Value] = {}
    origin: Origin
    page_hash: str
    """Of its page's letters and digits, by which the same page is known in another file."""

    @property
    def passage_hash(self) -> str:
        """The SHA-256 of the passage."""
        return hashlib.sha256(self.passage.encode(errors="replace")).hexdigest()


class ExampleSet(Frozen):
    """The examples that one case gives."""

    documents: tuple[str, ...]
    text_hashes: tuple[str, ...]
    """Of each document's letters and digits, by which it is known when saved anew."""
    decided: tuple[str, ...] = ()
    """The fields on which a reviewer has had the last word, even one that makes no example."""
    examples: tuple[Example, ...]


class Examples(Frozen):
    """What a run records of the examples that its model was given."""

    count: int
    """How many were asked for, for each field."""
    embedding_model: str | None = None
    """None where they were ranked by their words."""
    given: dict[str, tuple[Origin, ...]] = {}
    """By field, the most similar first."""
    without: tuple[str, ...] = ()
    """The fields for which none was to be had."""

    @property
    def mode(self) -> str:
        """How many examples were chosen and by what, in words."""
        return f"{self.count} example{'s' * (self.count != 1)} by {self.embedding_model or 'wording'}"
