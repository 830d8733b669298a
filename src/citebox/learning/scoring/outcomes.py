"""The names and colours of outcomes. A miss that nobody was asked to look at is the most conspicuous."""

from typing import NamedTuple

from citebox.learning.scoring.figures import ScoredCase, is_miss
from citebox.model.label import LabelOutcome


class Severity(NamedTuple):
    """How bad an outcome is, with its colour and its line in the legend."""

    name: str
    colour: str
    meaning: str


UNSEEN = Severity("unseen", "#f4a9a1", "A miss that was not marked for review")
CAUGHT = Severity("caught", "#fbe0a6", "A miss that was marked for review")
DOUBTED = Severity("doubted", "#dfeaf7", "Right, but marked for review")
RIGHT = Severity("right", "#cfe9d5", "Right, and needs no review")
SEVERITIES = (UNSEEN, CAUGHT, DOUBTED, RIGHT)
"""The worst first."""

VERDICTS = {
    "right": "Right",
    "absent": "Rightly absent",
    "wrong": "Wrong value",
    "extra": "Not in the reference",
    "missed": "Missed",
}


def severity_of(case: ScoredCase, outcome: LabelOutcome) -> Severity:
    if is_miss(outcome):
        return CAUGHT if case.is_flagged(outcome) else UNSEEN
    return DOUBTED if case.is_flagged(outcome) else RIGHT


def missing_value_text(outcome: LabelOutcome) -> str:
    """Returns the text that is shown for a result without a value."""
    return f"({outcome.cell.status.replace('_', ' ')})" if outcome.cell else "(none)"
