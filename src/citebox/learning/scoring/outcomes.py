"""What each outcome is called, and its colour. What nobody was asked to look at stands out most."""

from typing import NamedTuple

from citebox.learning.scoring.figures import Marked, is_miss
from citebox.model.label import Outcome


class Tone(NamedTuple):
    name: str
    colour: str
    meaning: str


UNSEEN = Tone("unseen", "#f4a9a1", "A miss that was not marked for review")
CAUGHT = Tone("caught", "#fbe0a6", "A miss that was marked for review")
DOUBTED = Tone("doubted", "#dfeaf7", "Right, but marked for review")
RIGHT = Tone("right", "#cfe9d5", "Right, and needs no review")
TONES = (UNSEEN, CAUGHT, DOUBTED, RIGHT)
"""The worst first."""

VERDICTS = {
    "right": "Right",
    "absent": "Rightly absent",
    "wrong": "Wrong value",
    "extra": "Not in the reference",
    "missed": "Missed",
}


def tone_of(case: Marked, outcome: Outcome) -> Tone:
    if is_miss(outcome):
        return CAUGHT if case.is_flagged(outcome) else UNSEEN
    return DOUBTED if case.is_flagged(outcome) else RIGHT


def lack_of(outcome: Outcome) -> str:
    """What stands in place of a result's value."""
    return f"({outcome.cell.status.replace('_', ' ')})" if outcome.cell else "(none)"
