"""The straight lines of a page, level with its text. The edge of a shaded area counts as one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from citebox.model.geometry import Box
from citebox.ocr.layout.pieces import Frame


class Rule(NamedTuple):
    """A line that lies `at` some height and runs across from `start` to `end`, or the other way about."""

    at: float
    start: float
    end: float


class Rules:
    """A page's horizontal and vertical rules, each in order of place."""

    def __init__(self, lines: Iterable[Box], frame: Frame, size: float) -> None:
        """`lines` are given by their two ends on the page as shown. `size` is the height of its usual print."""
        across, down = [], []
        for x0, y0, x1, y1 in map(frame.level, lines):
            if x1 - x0 > 8 * (y1 - y0):
                across.append(Rule((y0 + y1) / 2, x0, x1))
            elif y1 - y0 > 8 * (x1 - x0):
                down.append(Rule((x0 + x1) / 2, y0, y1))
        self.across, self.down = _merged(across, size), _merged(down, size)
        self._heights, self._places = [rule.at for rule in self.across], [rule.at for rule in self.down]

    def add(self, rule: Rule) -> None:
        """Adds a horizontal rule."""
        at = bisect_left(self._heights, rule.at)
        self.across.insert(at, rule)
        self._heights.insert(at, rule.at)

    def between(self, top: float, bottom: float) -> list[Rule]:
        """The horizontal rules between two heights."""
        return self.across[bisect_right(self._heights, top) : bisect_left(self._heights, bottom)]

    def cover(self, top: float, bottom: float, x0: float, x1: float) -> float:
        """The share of the stretch from `x0` to `x1` that is ruled off somewhere between two heights."""
        covered, reached = 0.0, x0
        for _, start, end in sorted(self.between(top, bottom), key=lambda rule: rule.start):
            covered += max(min(end, x1) - max(start, reached), 0)
            reached = max(reached, end)
        return covered / (x1 - x0) if x1 > x0 else 0.0

    def uprights_between(self, x0: float, x1: float, y: float) -> list[float]:
        """Where vertical rules cross the stretch from `x0` to `x1` at the height `y`."""
        near = self.down[bisect_right(self._places, x0) : bisect_left(self._places, x1)]
        return [at for at, start, end in near if start < y < end]

    def part(self, x0: float, x1: float, y: float) -> bool:
        """Whether a vertical rule parts two places at the height `y`."""
        return bool(self.uprights_between(x0, x1, y))


def _merged(rules: list[Rule], size: float) -> list[Rule]:
    """The rules with double lines made single, and the stretches that continue one another made one."""
    groups: list[list[Rule]] = []
    for rule in sorted(rules):
        if groups and rule.at - groups[-1][-1].at < 0.35 * size and rule.at - groups[-1][0].at < 0.6 * size:
            groups[-1].append(rule)
        else:
            groups.append([rule])
    merged: list[Rule] = []
    for group in groups:
        first = len(merged)
        for rule in sorted(group, key=lambda rule: rule.start):
            if len(merged) > first and rule.start - (last := merged[-1]).end < 0.35 * size:
                at = last.at if last.end - last.start > rule.end - rule.start else rule.at
                merged[-1] = Rule(at, last.start, max(last.end, rule.end))
            else:
                merged.append(rule)
    return sorted(merged)
