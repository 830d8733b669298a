"""Chooses the places worth weighing: the prior's best, and those that start and end as labelled values did."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from citebox.extractor.local.learned.contexts import Side
from citebox.extractor.local.learned.placing import Placed
from citebox.extractor.local.learned.pool import Listed, Pool, identity, is_open
from citebox.extractor.local.learned.tally import Counts, Tally, added, counted, evidence
from citebox.extractor.local.learned.text import SEGMENT_BREAK, Floats, Indices

_USUAL = 1 / 300
"""About how often a word of a document is the first of a given field's value."""
_STARTS, _ENDS, _SEGMENTS, _OTHERS = 8, 3, 6, 20
_LONGEST = 80


class Place(NamedTuple):
    first: int
    last: int
    identity: Hashable
    listed: Listed | None
    """None for a run of words that only the lessons suggest."""


class Proposal(NamedTuple):
    places: list[Place]
    starts: Floats
    """For each word, how like the start of a labelled value it is."""
    ends: Floats


def count_edges(pool: Pool, placed: Sequence[Placed]) -> Counts:
    """What one document shows of the words at which the field's values start and end."""
    counts = []
    for edge, side in enumerate((pool.contexts.before, pool.contexts.after)):
        right = np.zeros((len(pool.contexts.text.starts), 1), np.bool_)
        right[[run[edge] for one in placed for run in one.runs]] = True
        counts.append(counted(side.table, right))
    return added(counts)


def propose(pool: Pool, edges: Tally, longest: int) -> Proposal:
    """`longest` is the most words that a labelled value has had."""
    field, text = pool.want.field, pool.contexts.text
    starts, ends = _likeness(pool.contexts.before, edges), _likeness(pool.contexts.after, edges)
    breadth = 3 if field.many else 1
    likeliest = _best(starts[pool.firsts] + ends[pool.lasts], _OTHERS * breadth // (2 if pool.want.worded else 1))
    kept = dict.fromkeys([*pool.favoured, *likeliest.tolist()])
    runs: dict[tuple[int, int], None] = {}
    if is_open(field) and longest:
        firsts = [
            *_distinct_starts(pool, starts, _STARTS * breadth),
            *pool.firsts[pool.favoured[: 2 * breadth]].tolist(),
        ]
        reach = min(longest + longest // 2 + 1, _LONGEST)
        runs = dict.fromkeys((first, last) for first in firsts for last in _lasts(pool, ends, first, reach))
        for at, run in enumerate(zip(pool.firsts.tolist(), pool.lasts.tolist(), strict=True)):
            if run in runs:
                kept[at] = runs.pop(run)
    places = [
        Place(int(pool.firsts[at]), int(pool.lasts[at]), identity(field, pool.listed[at].value), pool.listed[at])
        for at in kept
    ]
    return Proposal(places + [Place(*run, text.spelling(*run), None) for run in runs], starts, ends)


def _likeness(side: Side, edges: Tally) -> Floats:
    return np.asarray(evidence(*edges.of(side.table.distinct), _USUAL).clip(0)[side.table.inverse].sum(1))


def _best(scores: Floats, most: int) -> Indices:
    return np.argsort(-scores, kind="stable")[:most]


def _distinct_starts(pool: Pool, starts: Floats, most: int) -> list[int]:
    """A heading that every page repeats is one start."""
    keys = pool.contexts.before.keys
    best = _best(starts, 8 * most)
    _, once = np.unique(keys["caption"][best] ^ pool.contexts.text.literal[best], return_index=True)
    return [at for at in best[np.sort(once)[:most]].tolist() if starts[at] > 0]


def _lasts(pool: Pool, ends: Floats, first: int, reach: int) -> list[int]:
    text = pool.contexts.text
    stop = min(first + reach, int(np.searchsorted(text.sheet, text.sheet[first], "right")))
    closing = np.flatnonzero(text.breaks[first + 1 : stop + 1] >= SEGMENT_BREAK)[:_SEGMENTS]
    return [first + length for length in (*_best(ends[first:stop], _ENDS).tolist(), *closing.tolist())]
