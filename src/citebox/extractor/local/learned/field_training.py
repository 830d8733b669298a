"""Learns one field from its labelled cases, and reads each of them as if it had not been among them.

Contexts are counted, and a lesson is always described by the counts of the other lessons. The weights are therefore
fitted to what counts are worth on a document that is new, and a context seen once or twice is not trusted too far.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned import exactness
from citebox.extractor.local.learned.context_features import Clues, clues_of, count_clues
from citebox.extractor.local.learned.counts import Counts, Tally, added, tells
from citebox.extractor.local.learned.features import Belief, Weighed, belief, describe
from citebox.extractor.local.learned.field_relations import Anchor, tied, ties_of
from citebox.extractor.local.learned.hints import count_hints
from citebox.extractor.local.learned.label_places import Placed
from citebox.extractor.local.learned.pool import Pool, is_open
from citebox.extractor.local.learned.proposals import Place, Proposal, count_edges, edge_keys, propose
from citebox.extractor.local.learned.ranker import Knowledge
from citebox.extractor.local.learned.weights import Contests, fit
from citebox.model.base import Value

FOLDS = 5
_WITHOUT = 0.15
"""Each document also teaches, with this worth, that without its value there would be none."""


class Example(NamedTuple):
    """One field of one lesson."""

    labels: Sequence[Value]
    pools: Sequence[Pool]
    placed: Sequence[Sequence[Placed]]
    """For each of `pools`."""


class Counted(NamedTuple):
    """One field's examples, each with the counts of the others and its places as those describe them."""

    examples: Sequence[Example]
    edges: list[Tally]
    hints: list[Tally]
    clues: list[Tally]
    weighed: list[list[Weighed]]


class Taught(NamedTuple):
    known: Knowledge
    held_out: list[tuple[Knowledge, list[Weighed]]]
    """For each example, what is known without it, and its places."""
    reached: int
    """How many labelled values were among the places of their lesson while it was held out."""


def count(examples: Sequence[Example]) -> Counted:
    """The part of learning a field that needs no other field."""
    edges = _edges(examples)
    hints = _tallies(count_hints([(one.pools, {it.identity for own in one.placed for it in own}) for one in examples]))
    proposed = [
        [
            _counted(pool, placed, propose(pool, *known))
            for pool, placed in zip(example.pools, example.placed, strict=True)
        ]
        for example, known in zip(examples, zip(edges, hints, _longest_of_others(examples), strict=True), strict=True)
    ]
    clues = _tallies([_once([counts for _, _, counts in own]) for own in proposed])
    weighed = [
        [describe(pool, proposal, its, tally) for pool, (proposal, its, _) in zip(example.pools, own, strict=True)]
        for example, own, tally in zip(examples, proposed, clues, strict=True)
    ]
    return Counted(examples, edges, hints, clues, weighed)


def teach(counted: Counted, anchors: Sequence[Sequence[list[Anchor]]]) -> Taught:
    """`anchors` has those of each document of each example."""
    examples, field = counted.examples, counted.examples[0].pools[0].want.field
    ties, weighed = _tied(counted, anchors)
    spellings = _tallies([_once(_spellings(example)) for example in examples])
    names = next((one.names for own in weighed for one in own if one.places), ())
    weights = _fitted([_contests(*each) for each in zip(examples, weighed, strict=True)], {n: belief(n) for n in names})
    exact = _fitted([_exact_contests(*each) for each in zip(examples, spellings, strict=True)], exactness.BELIEFS)
    known = Knowledge(
        type=field.type,
        many=field.many,
        edges=_kept(counted.edges[0].counts),
        clues=_kept(counted.clues[0].counts),
        hints=_kept(counted.hints[0].counts),
        ties=_kept(ties[0].counts),
        spellings=_kept(spellings[0].counts),
        weights=weights[-1],
        exactness=exact[-1],
        longest=max(map(_longest, examples)),
        lessons=len(examples),
        absent=sum(not example.labels for example in examples),
    )
    without = [
        known._replace(
            edges=counted.edges[at],
            clues=counted.clues[at],
            hints=counted.hints[at],
            ties=ties[at],
            spellings=spellings[at],
            weights=weights[at % FOLDS],
            exactness=exact[at % FOLDS],
            longest=longest,
            lessons=known.lessons - 1,
            absent=known.absent - (not examples[at].labels),
        )
        for at, longest in enumerate(_longest_of_others(examples))
    ]
    return Taught(known, list(zip(without, weighed, strict=True)), sum(map(_reached, examples, weighed)))


def _tied(counted: Counted, anchors: Sequence[Sequence[list[Anchor]]]) -> tuple[list[Tally], list[list[Weighed]]]:
    ties, counts = [], []
    for example, weighed, theirs in zip(counted.examples, counted.weighed, anchors, strict=True):
        own = {at: ties_of(example.pools[at], one, theirs[at]) for at, one in enumerate(weighed) if one.places}
        ties.append(own)
        counts.append(_once([count_clues(own[at], _right(weighed[at].places, example.placed[at]), ()) for at in own]))
    tallies = _tallies(counts)
    return tallies, [
        [tied(one, own[at], tally) if at in own else one for at, one in enumerate(weighed)]
        for weighed, own, tally in zip(counted.weighed, ties, tallies, strict=True)
    ]


def _kept(counts: Counts) -> Tally:
    return Tally(counts.where(tells(counts.lessons, counts.hits)))


def _once(counts: Sequence[Counts]) -> Counts:
    """The documents of a case count as one."""
    if len(counts) == 1:
        return counts[0]
    keys, documents, hits = added(counts)
    return Counts(keys, np.ones(len(keys)), hits / documents)


def _tallies(counts: Sequence[Counts]) -> list[Tally]:
    """For each lesson, the counts of the others."""
    total = added(counts)
    return [Tally(total, own) for own in counts]


def _shown(example: Example) -> list[tuple[Pool, Sequence[Placed]]]:
    """Where no labelled value was found, any place may be a misread one, and so none is known to be wrong."""
    return list(zip(example.pools, example.placed, strict=True)) if any(example.placed) or not example.labels else []


def _edges(examples: Sequence[Example]) -> list[Tally]:
    """Of all the contexts of all words, only those are kept at which some value started or ended."""
    shown = [_shown(example) for example in examples]
    among = np.unique(np.concatenate([edge_keys(*each) for own in shown for each in own]))
    return _tallies([_once([count_edges(*each, among) for each in own]) for own in shown])


def _longest_of_others(examples: Sequence[Example]) -> list[int]:
    lengths = [_longest(example) for example in examples]
    second, most = sorted([0, *lengths])[-2:]
    return [second if length == most else most for length in lengths]


def _longest(example: Example) -> int:
    return max((last - first + 1 for own in example.placed for one in own for first, last in one.runs), default=0)


def _counted(pool: Pool, placed: Sequence[Placed], proposal: Proposal) -> tuple[Proposal, Clues, Counts]:
    """A value that was not proposed is counted all the same, so that the next document of its kind gains by it."""
    have = {place[:3] for place in proposal.places}
    missed = [Place(*run, one.identity, None) for one in placed for run in one.runs[:4]]
    places = proposal.places + [place for place in missed if place[:3] not in have]
    clues = clues_of(pool, places)
    return proposal, clues, count_clues(clues, _right(places, placed), placed)


def _right(places: Sequence[Place], placed: Sequence[Placed]) -> NDArray[np.bool_]:
    wanted = {one.identity for one in placed}
    return np.array([place.identity in wanted for place in places], np.bool_)


def _reached(example: Example, weighed: Sequence[Weighed]) -> int:
    there = {place.identity for one in weighed for place in one.places}
    return len({one.label for own in example.placed for one in own if one.exact and one.identity in there})


def _spellings(example: Example) -> list[Counts]:
    shown = zip(example.pools, example.placed, strict=True)
    return [
        exactness.count_spellings(pool, example.labels, placed) for pool, placed in shown if is_open(pool.want.field)
    ]


def _contests(example: Example, weighed: Sequence[Weighed]) -> list[Contests]:
    contests = []
    for pool, placed, own in zip(example.pools, example.placed, weighed, strict=True):
        if not own.places:
            continue
        right = _right(own.places, placed)
        if pool.want.field.many:
            order, sizes = np.argsort(own.values, kind="stable"), np.bincount(own.values)
            contests.append(Contests(own.features[order], right[order], sizes, np.ones(len(sizes))))
            continue
        contests.append(Contests(own.features, right, np.array([len(right)]), np.ones(1)))
        firsts, lasts = np.array([place[:2] for place in own.places]).T
        rest = ~((firsts[:, None] <= lasts[right]) & (lasts[:, None] >= firsts[right])).any(1)
        if right.any() and rest.any():
            contests.append(Contests(own.features[rest], right[rest], np.array([rest.sum()]), np.full(1, _WITHOUT)))
    return contests


def _exact_contests(example: Example, spellings: Tally) -> list[Contests]:
    contests = []
    for pool, placed in zip(example.pools, example.placed, strict=True):
        for one in placed if is_open(pool.want.field) else ():
            signs = exactness.signs(pool, Place(*one.runs[0], one.identity, None), spellings)
            row = np.array([[signs[name] for name in exactness.BELIEFS]], np.float64)
            contests.append(Contests(row, np.array([one.exact]), np.ones(1, np.intp), np.ones(1)))
    return contests


def _fitted(contests: Sequence[list[Contests]], beliefs: dict[str, Belief]) -> list[dict[str, float]]:
    """Weights without each fold of the lessons, and then from all of them."""
    means, spreads = np.array(list(beliefs.values())).reshape(-1, 2).T
    folds = [[one for at, own in enumerate(contests) if at % FOLDS != fold for one in own] for fold in range(FOLDS + 1)]
    fitted = (fit(fold, means, spreads).round(4).tolist() for fold in folds)
    return [{name: weight for name, weight in zip(beliefs, own, strict=True) if weight} for own in fitted]
