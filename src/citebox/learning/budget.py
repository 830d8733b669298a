"""Chooses the confidence threshold that keeps accepted values within an error budget, from held-out values."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = float | NDArray[np.float64]

LEVEL = 0.9
"""Of all the sets of cases that might have been labelled, at least this share leads to no false promise."""

_WORST = 3
"""No value is accepted whose own chance of error is more budgets than this, however many easy ones would hide it."""


class HeldOutValue(NamedTuple):
    """A held-out value that would be accepted if it were sure enough."""

    case: int
    confidence: float
    right: bool


class ThresholdCounts(NamedTuple):
    """A candidate threshold, with counts of the held-out values that it accepts."""

    threshold: float
    accepted: int
    wrong: int
    expected: float
    """How many should be wrong, going by the confidences alone."""
    design_effect: float
    """The design effect: how many values are worth one independent value, as those of a case tend to fail together."""


class Correlation(NamedTuple):
    """The sums that give the correlation between the residuals (confidence minus outcome) of two values of a case."""

    together: float
    apart: float
    others: float
    """How many other values a value's case has, on average."""

    def estimate(self, made_up: float) -> float:
        """Returns the correlation after adding `made_up` errors, each of which takes its whole case with it.

        So while too few errors have been seen to tell how they cluster, a case is worth little more than one value.
        """
        added = made_up * self.others
        return min((self.together + added) / (self.apart + added), 1) if self.apart + added else 0.0


class ChosenThreshold(NamedTuple):
    """The threshold to use, whether the budget is promised at it, and how many held-out values it accepts and gets
    wrong.
    """

    threshold: float
    promised: bool
    accepted: int
    wrong: int


def choose_threshold(points: Sequence[HeldOutValue], max_error: float) -> ChosenThreshold:
    """Returns the lowest threshold at which the error among accepted values is shown to be within `max_error`.

    Thresholds are tested in one fixed sequence, which ends at the first failure, so trying many costs no confidence. If
    none passes, the result is a cautious threshold with no promise.
    """
    sure = acceptable(points, max_error)
    # All values show more errors to go by, but those of the sure ones may cluster more, as on an unknown layout.
    cuts = list(
        threshold_counts(sure, max(correlation(points).estimate(made_up=1), correlation(sure).estimate(made_up=0)))
    )
    passed = None
    for cut in _sequence(cuts, max_error):
        if not passes(cut.accepted, cut.wrong, cut.design_effect, max_error):
            break
        passed = cut
    if passed:
        return ChosenThreshold(passed.threshold, True, passed.accepted, passed.wrong)
    return _cautious(cuts, max_error)


def acceptable(points: Sequence[HeldOutValue], max_error: float) -> list[HeldOutValue]:
    """Returns the held-out values that are sure enough for some threshold to accept."""
    return [point for point in points if point.confidence >= round(max(1 - _WORST * max_error, 0.5), 6)]


def fewest_cases(max_error: float) -> int:
    """Returns the fewest cases that allow a promise, if none of their values is wrong."""
    return math.ceil(math.log(1 - LEVEL) / math.log(1 - max_error))


def passes(accepted: Numbers, wrong: Numbers, design_effect: Numbers, max_error: float) -> NDArray[np.bool_]:
    """Whether the counts show an error within `max_error`. Arrays give an array of results.

    It is the exact binomial test, on as many independent values as these are worth.
    """
    from scipy.special import betainc

    chance = betainc((accepted - wrong) / design_effect, wrong / design_effect + 1, 1 - max_error)
    return np.asarray((wrong < accepted) & (chance <= 1 - LEVEL))


def _sequence(cuts: Sequence[ThresholdCounts], max_error: float) -> list[ThresholdCounts]:
    """Returns the thresholds to test: those at which one more error becomes bearable, from the likeliest to pass.

    The strictest would be a poor start: so few values pass only if none is wrong, and one slip would end the sequence.
    The start goes by the confidences, not by which values were right.
    """
    from scipy.special import pdtr

    steps: list[tuple[float, ThresholdCounts]] = []
    bearable = -1
    for cut in cuts:
        before = bearable
        while passes(cut.accepted, bearable + 1, cut.design_effect, max_error):
            bearable += 1
        if bearable > before or (steps and cut is cuts[-1]):
            steps.append((float(pdtr(bearable, cut.expected)), cut))
    start = max(range(len(steps)), key=lambda at: steps[at][0], default=0)
    return [cut for _, cut in steps[start:]]


def threshold_counts(points: Sequence[HeldOutValue], within_case: float) -> Iterator[ThresholdCounts]:
    """Yields the counts at each distinct confidence, the strictest first. `within_case` is the correlation."""
    sizes: Counter[int] = Counter()
    accepted = wrong = pairs = 0
    expected = 0.0
    ordered = sorted(points, key=lambda point: -point.confidence)
    for confidence, tied in groupby(ordered, key=lambda point: point.confidence):
        for point in tied:
            pairs += 2 * sizes[point.case]
            sizes[point.case] += 1
            accepted, wrong, expected = accepted + 1, wrong + (not point.right), expected + 1 - confidence
        yield ThresholdCounts(confidence, accepted, wrong, expected, 1 + within_case * pairs / accepted)


def correlation(points: Sequence[HeldOutValue]) -> Correlation:
    """Measures how much the values of one case go wrong together."""
    residuals: dict[int, list[float]] = {}
    for point in points:
        residuals.setdefault(point.case, []).append(point.confidence - point.right)
    together = apart = 0.0
    for own in residuals.values():
        squares = sum(residual**2 for residual in own)
        together += sum(own) ** 2 - squares
        apart += squares * (len(own) - 1)
    others = sum(len(own) * (len(own) - 1) for own in residuals.values()) / (len(points) or 1)
    return Correlation(max(together, 0), apart, others)


def _cautious(cuts: Sequence[ThresholdCounts], max_error: float) -> ChosenThreshold:
    """Chooses a threshold with no promise. Each value must be within the budget by itself, as held-out ones confirm."""
    own = 1 - max_error
    sure = [cut for cut in cuts if cut.threshold >= own]
    within = [cut for cut in sure if cut.wrong <= max_error * cut.accepted]
    if not sure:
        return ChosenThreshold(own, False, 0, 0)
    if not within:
        return ChosenThreshold(1.0, False, 0, 0)
    cut = within[-1]
    return ChosenThreshold(own if cut is sure[-1] else cut.threshold, False, cut.accepted, cut.wrong)
