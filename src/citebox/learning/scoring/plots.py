"""The points of the two plots, each from 0 to 1. The page's template draws them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from citebox.model.label import LabelOutcome
from citebox.model.share import Share

_EDGES = (*(tenth / 10 for tenth in range(1, 10)), 0.95)
"""The last tenth is halved, since most values and the threshold lie there."""
_MOST_POINTS = 400


class FoundValue(NamedTuple):
    """A found value. They sort as review goes: what is marked for it first, and the least sure first."""

    accepted: bool
    confidence: float
    wrong: bool


class CurvePoint(NamedTuple):
    x: float
    y: float


class Bin(NamedTuple):
    """The mean confidence of the values in one range, and the share of them that are right."""

    confidence: float
    right: Share


def found_in(outcomes: Iterable[LabelOutcome]) -> list[FoundValue]:
    """Returns the values that were found, in the order of review."""
    stated = ((one.cell, one.verdict) for one in outcomes if one.cell and one.cell.stated is not None)
    return sorted(FoundValue(not cell.needs_review, cell.confidence, verdict != "right") for cell, verdict in stated)


def error_curve(found: Sequence[FoundValue]) -> list[CurvePoint]:
    """Returns the error among the rest against the share reviewed. Values that are equally sure are not divided."""
    points: list[CurvePoint] = []
    left, wrong = len(found), sum(one.wrong for one in found)
    for _, group in groupby(found, lambda one: one[:2]):
        reviewed = 1 - left / len(found)
        if not points or reviewed - points[-1].x >= 1 / _MOST_POINTS:
            points.append(CurvePoint(reviewed, wrong / left))
        for one in group:
            left, wrong = left - 1, wrong - one.wrong
    return points


def reliability(found: Iterable[FoundValue]) -> list[Bin]:
    """Returns the bins of a reliability diagram, which sets confidence against the share that is right."""
    bins = defaultdict(list)
    for one in found:
        bins[bisect_right(_EDGES, one.confidence)].append(one)
    return [
        Bin(
            sum(one.confidence for one in members) / len(members),
            Share(count=sum(not one.wrong for one in members), total=len(members)),
        )
        for _, members in sorted(bins.items())
    ]
