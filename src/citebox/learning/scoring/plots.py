"""The points of the two plots, each from 0 to 1. The page's template draws them."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from citebox.model.label import Outcome
from citebox.model.share import Share

_EDGES = (*(tenth / 10 for tenth in range(1, 10)), 0.95)
"""The last tenth is halved, since most values and the threshold lie there."""
_MOST_POINTS = 400


class Found(NamedTuple):
    """Sorts as review goes: what is marked for it first, and the least sure first."""

    accepted: bool
    confidence: float
    wrong: bool


class Point(NamedTuple):
    x: float
    y: float


class Bin(NamedTuple):
    confidence: float
    right: Share


def found_in(outcomes: Iterable[Outcome]) -> list[Found]:
    stated = ((one.cell, one.verdict) for one in outcomes if one.cell and one.cell.stated is not None)
    return sorted(Found(not cell.needs_review, cell.confidence, verdict != "right") for cell, verdict in stated)


def error_curve(found: Sequence[Found]) -> list[Point]:
    """The share reviewed, and the error among the rest. Values that are equally sure cannot be parted."""
    points: list[Point] = []
    left, wrong = len(found), sum(one.wrong for one in found)
    for _, group in groupby(found, lambda one: one[:2]):
        reviewed = 1 - left / len(found)
        if not points or reviewed - points[-1].x >= 1 / _MOST_POINTS:
            points.append(Point(reviewed, wrong / left))
        for one in group:
            left, wrong = left - 1, wrong - one.wrong
    return points


def reliability(found: Iterable[Found]) -> list[Bin]:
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
