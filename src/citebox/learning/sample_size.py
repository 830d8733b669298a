"""Estimates how many more labelled cases a promise will take.

The estimate is a range. Its ends assume that the coming error rate is at the 10th and at the 90th percentile of what
the held-out values allow, and it has no upper end where that may be over the budget.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from citebox.learning.budget import HeldOutValue, acceptable, correlation, fewest_cases, passes, threshold_counts

_LUCK = 0.1
"""The chance that further cases go better than the low end assumes, or worse than the high end does."""
_PRIOR = 2
"""The confidences weigh as much as a sample in which the budget allows this many errors."""
_HORIZON = 25
"""The search ends at this many times the cases that a reader without errors needs."""


class CasesNeeded(NamedTuple):
    """A range for the number of further cases."""

    low: int
    high: int | None
    """None if the error may well be over the budget, so that no number would do."""


def cases_wanted(points: Sequence[HeldOutValue], cases: int, max_error: float) -> CasesNeeded | None:
    """Estimates the further cases that a promise takes. None if their number is not what is lacking.

    A few errors tell little about their rate, and the number that is needed rises without limit as that nears the
    budget. So there is no single figure: one end assumes a low rate that the sample allows, and the other a high one.
    """
    low, without_errors = _cases_at(points, cases, max_error, unlucky=False), fewest_cases(max_error) - cases
    if low is None and without_errors <= 0:
        return None
    # Twice the labels make another reader, of which the errors so far may say little.
    relearned = max(cases, without_errors)
    return CasesNeeded(min(low or relearned, relearned), _cases_at(points, cases, max_error, unlucky=True))


def _cases_at(points: Sequence[HeldOutValue], cases: int, max_error: float, unlucky: bool) -> int | None:
    """Returns the fewest further cases with which some threshold passes, given few errors, or if `unlucky` many."""
    from scipy.special import betaincinv

    if not (sure := acceptable(points, max_error)):
        return None
    # One row for each number of further cases, and one column for each threshold.
    more = np.unique(np.geomspace(1, _HORIZON * fewest_cases(max_error), 60).round())[:, None]
    growth = 1 + more / cases
    _, accepted, wrong, expected, per_case = np.array(list(threshold_counts(sure, 1.0))).T
    # The correlation is taken to be high while few errors have been seen, and that caution fades as the sample grows.
    of_sure = correlation(sure).estimate(made_up=0) / (1 if unlucky and wrong[-1] else growth)
    of_all = correlation(points)
    design_effect = 1 + np.maximum([[of_all.estimate(made_up=1 / by)] for by in growth.flat], of_sure) * (per_case - 1)

    prior, coming = _PRIOR / max_error, (growth - 1) * accepted
    known = accepted / design_effect + prior
    rate = (wrong / design_effect + prior * expected / accepted) / known
    weight = 1 / (1 / known + design_effect / coming)  # the rate is uncertain, and so is the luck of the coming cases
    errors = coming * betaincinv(rate * weight, (1 - rate) * weight, 1 - _LUCK if unlucky else _LUCK)
    errors = np.ceil(errors / design_effect) * design_effect if unlucky else np.floor(errors)
    enough = passes(growth * accepted, wrong + errors, design_effect, max_error).any(axis=1)
    if not enough.any():
        return None
    step = int(enough.argmax())  # the number lies between this step and the one before
    return int(more[step, 0] if unlucky or not step else more[step - 1, 0] + 1)
