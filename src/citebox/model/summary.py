"""What a run records of how each summary was written."""

from typing import Literal, get_args

from citebox.model.base import Frozen, Value

Criterion = Literal["coherence", "completeness", "specificity", "accuracy"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
SCORES = range(1, 6)
_PASSING = 4


class Mark(Frozen):
    """The judge's score for a draft on one criterion, from 1 to 5."""

    score: int
    reason: str
    """In the judge's words, which nothing verifies."""


class Round(Frozen):
    """One draft, and what the judge made of it."""

    sentences: int
    unsupported: int
    """How many of its sentences failed the verifier, and so were not shown to the judge."""
    marks: dict[Criterion, Mark] = {}
    """Empty if the judge gave no usable answer."""
    kept: bool = False

    @property
    def faults(self) -> dict[Criterion, Mark]:
        """The marks that are too low to pass."""
        return {criterion: mark for criterion, mark in self.marks.items() if mark.score < _PASSING}


class Borrowing(Frozen):
    """A value of a needed field that a sentence states."""

    sentence: str
    field: str
    value: Value


class Writing(Frozen):
    """How one summary was written: its drafts, and the values that it took from other fields."""

    judge: str | None = None
    """The model that scored the rounds."""
    rounds: tuple[Round, ...] = ()
    borrowed: tuple[Borrowing, ...] = ()
