"""Chooses the places worth weighing: the prior's best, and those that start and end as labelled values did."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from citebox.extractor.local.learned.counts import Counts, Tally, evidence, located
from citebox.extractor.local.learned.hints import hints_in
from citebox.extractor.local.learned.label_places import Placed
from citebox.extractor.local.learned.pool import Listed, Pool, identity, is_open
from citebox.extractor.local.learned.text import SEGMENT_BREAK, Floats, Indices, Keys, Text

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
    hinted: dict[Hashable, float]
    """What the hints for each option are worth."""


def edge_keys(pool: Pool, placed: Sequence[Placed]) -> Keys:
    """The contexts in which one document's labelled values start and end."""
    firsts, lasts = np.array([run for one in placed for run in one.runs], np.intp).reshape(-1, 2).T
    sides = ((pool.contexts.before, firsts), (pool.contexts.after, lasts))
    return np.concatenate([side.stacked[:, np.unique(words)].ravel() for side, words in sides])


def count_edges(pool: Pool, placed: Sequence[Placed], among: Keys) -> Counts:
    """For each of those contexts that the document has, the share of its words there that start or end a value."""

    def times(keys: Keys) -> Indices:
        return np.bincount(located(among, keys).ravel(), minlength=len(among) + 1)[:-1]

    seen = times(pool.contexts.before.stacked) + times(pool.contexts.after.stacked)
    return Counts(among, np.ones(len(among)), times(edge_keys(pool, placed)) / seen.clip(1)).where(seen > 0)


def propose(pool: Pool, edges: Tally, hints: Tally, longest: int) -> Proposal:
    """`longest` is the most words that a labelled value has had."""
    field, text = pool.want.field, pool.contexts.text
    starts, ends = _likeness(pool, edges)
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
    places += [Place(*run, text.spelling(*run), None) for run in runs if not _cuts_word(text, *run)]
    hinted = hints_in(pool, hints)
    places += [Place(hint.first, hint.last, hint.identity, None) for hint in hinted]
    return Proposal(places, starts, ends, {hint.identity: hint.worth for hint in hinted})


def _cuts_word(text: Text, first: int, last: int) -> bool:
    """OCR loses spaces, but in typed text figures and letters that touch belong together."""
    touching = (at for at in (first, last + 1) if 0 < at < len(text.starts) and text.ends[at - 1] == text.starts[at])
    return not text.sheets[text.sheet[first]].scanned and any(not text.breaks[at] for at in touching)


def _likeness(pool: Pool, edges: Tally) -> list[Floats]:
    known = edges.counts.keys
    worth = np.append(evidence(*edges.of(known), _USUAL).clip(0), 0)
    return [worth[located(known, side.stacked)].sum(0) for side in (pool.contexts.before, pool.contexts.after)]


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
