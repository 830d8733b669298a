"""Finds the grids that a page's rules make, and the boxes that they close in."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from citebox.ocr.tables.cells import Cell
from citebox.ocr.tables.phrases import Phrase
from citebox.ocr.tables.rules import Rule, Rules

_MOST_PLACES = 20_000  # beyond this it is graph paper or a map


class Grid(NamedTuple):
    """The places of a grid's rules, and its boxes as cells."""

    xs: list[float]
    ys: list[float]
    boxes: list[Cell]

    def fill(self, phrases: Iterable[Phrase]) -> list[Phrase]:
        """Gives each box the phrases whose middles lie in it, and returns the others."""
        xs, ys = self.xs, self.ys
        at = {place: box for box in self.boxes for place in box.places()}
        outside = []
        for phrase in phrases:
            if ys[0] < phrase.y < ys[-1] and xs[0] < (x := phrase.middle) < xs[-1]:
                at[bisect_left(ys, phrase.y) - 1, bisect_left(xs, x) - 1].phrases.append(phrase)
            else:
                outside.append(phrase)
        return outside


def find_grids(rules: Rules, size: float) -> list[Grid]:
    """The grids of at least two columns, the smallest first, so that a table comes before a frame around it."""
    grids = []
    for across, down in _connected(rules, 0.45 * size):
        xs, ys = _edges(down, across, size), _edges(across, down, size)
        if len(xs) > 2 and len(ys) > 1 and len(xs) * len(ys) < _MOST_PLACES:
            floors, sides = _walls(across, ys, xs), _walls(down, xs, ys)
            for top, bottom in _sections(sides, len(ys) - 1):
                own = [{row - top for row in rows} for rows in sides]
                if _are_long(floors[top : bottom + 1], len(xs) - 1) or _are_long(own, bottom - top):
                    grids.append(Grid(xs, ys[top : bottom + 1], list(_boxes(floors[top : bottom + 1], own))))
    return sorted(grids, key=lambda grid: (grid.xs[-1] - grid.xs[0]) * (grid.ys[-1] - grid.ys[0]))


def _connected(rules: Rules, slack: float) -> Iterator[tuple[list[Rule], list[Rule]]]:
    """Each set of horizontal and vertical rules that touch one another."""
    if not rules.across or not rules.down:
        return
    y, x0, x1 = np.array(rules.across).T[:, :, None]
    x, y0, y1 = np.array(rules.down).T
    touch = (x0 - slack < x) & (x < x1 + slack) & (y0 - slack < y) & (y < y1 + slack)
    # A rule that only touches another with one end and stops short, such as an underline, closes no box.
    touch &= (touch.sum(axis=1, keepdims=True) > 1) | ((x0 < x - 4 * slack) & (x + 4 * slack < x1))
    left = touch.any(axis=1)
    while left.any():
        across = np.arange(len(left)) == left.argmax()
        while True:
            down = touch[across].any(axis=0)
            wider = touch[:, down].any(axis=1)
            if wider.sum() == across.sum():
                break
            across = wider
        left &= ~across
        yield [rules.across[at] for at in np.flatnonzero(across)], [rules.down[at] for at in np.flatnonzero(down)]


def _edges(rules: Sequence[Rule], crossing: Sequence[Rule], size: float) -> list[float]:
    """Where the rules lie, with the ends of those that cross them for a side that is left open."""
    edges: list[float] = []
    for rule in rules:
        if not edges or rule.at - edges[-1] > 0.6 * size:
            edges.append(rule.at)
    starts, ends = sorted(rule.start for rule in crossing), sorted(rule.end for rule in crossing)
    start, end = starts[(len(starts) - 1) // 2], ends[len(ends) // 2]
    return [start] * (start < edges[0] - size) + edges + [end] * (end > edges[-1] + size)


def _walls(rules: Sequence[Rule], edges: list[float], others: list[float]) -> list[set[int]]:
    """For each of `edges`, the stretches between `others` along which it is drawn."""
    walls: list[set[int]] = [set() for _ in edges]
    middles = [(a + b) / 2 for a, b in pairwise(others)]
    for at, start, end in rules:
        edge = max(bisect_left(edges, at + 1e-9) - 1, 0)
        walls[edge].update(range(bisect_left(middles, start), bisect_left(middles, end)))
    return walls


def _are_long(walls: Sequence[set[int]], length: int) -> bool:
    """Whether many of these walls run most of the way across their grid, as those of a chart's bars do not."""
    return sum(len(wall.intersection(range(length))) > 0.6 * length for wall in walls) > 0.45 * len(walls)


def _sections(sides: list[set[int]], rows: int) -> Iterator[tuple[int, int]]:
    """The runs of rows that keep to the same columns. One frame may hold a form's boxes, a table and its totals."""
    top = bottom = 0
    known: set[int] = set()
    for row in range(rows):
        if walls := {at for at in range(1, len(sides) - 1) if row in sides[at]}:
            if (
                known
                and 2 * len(known & walls) < min(len(known), len(walls)) + 1
                and not (known <= walls or walls <= known)
            ):
                yield top, bottom
                top, known = row, set()
            known |= walls
            bottom = row + 1
    yield top, rows


def _boxes(floors: list[set[int]], sides: list[set[int]]) -> Iterator[Cell]:
    """The rectangles between the walls: each reaches right to the next wall, and down while no wall cuts it."""
    rows, columns = len(floors) - 1, len(sides) - 1
    taken: set[tuple[int, int]] = set()
    for top in range(rows):
        for left in range(columns):
            if (top, left) in taken:
                continue
            right, bottom = left + 1, top + 1
            while right < columns and top not in sides[right] and (top, right) not in taken:
                right += 1
            while (
                bottom < rows
                and floors[bottom].isdisjoint(range(left, right))
                and not any(bottom in sides[at] for at in range(left + 1, right))
            ):
                bottom += 1
            taken.update((row, column) for row in range(top, bottom) for column in range(left, right))
            yield Cell(top, left, bottom, right, [])
