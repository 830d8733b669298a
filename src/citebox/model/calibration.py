"""What a run's confidences mean, and what is promised of the values that need no review."""

import math

from citebox.model.base import Frozen
from citebox.model.nesting import name_of


class Promise(Frozen):
    """A bound on errors: with confidence `level`, at most `max_error` of the values accepted are wrong.

    It covers the calibrated fields, and assumes that new documents resemble those that were learned from.
    """

    max_error: float
    level: float


class Calibration(Frozen):
    """What a run used of a learned model, and which of its confidences are therefore probabilities."""

    calibrated: bool = False
    """Whether the confidences in `fields` are probabilities. Any other only orders the review queue."""
    learned: str | None = None
    """The id of what was learned, if the run used any of it."""
    fields: tuple[str, ...] = ()
    cases: int = 0
    """How many labelled cases it was measured on."""
    threshold: float | None = None
    """A value in `fields` that is less sure than this goes to a person."""
    promise: Promise | None = None

    def covers(self, path: str) -> bool:
        """Whether the cell at `path` belongs to a calibrated field or column."""
        return name_of(path) in self.fields


def share(given: object) -> float:
    """Parses an error budget, written as `5%` or as `0.05`. Raises ValueError for anything else."""
    text = str(given).strip().replace(",", ".")
    try:
        number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        number = math.nan
    if not 0.0001 <= number <= 0.5:
        raise ValueError(f'"{given}" is no share from 0.01% to 50%. Write it as 5% or as 0.05')
    return round(number, 8)
