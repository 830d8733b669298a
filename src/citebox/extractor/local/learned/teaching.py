"""Learns one field from its labelled cases, and reads each of them as if it had not been among them.

Contexts are counted, and a lesson is always described by the counts of the other lessons. The weights are therefore
fitted to what counts are worth on a document that is new, and a context seen once or twice is not trusted too far.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned import exactness
from citebox.extractor.local.learned.clues import Clues, clues_of, count_clues
from citebox.extractor.local.learned.describing import Belief, Weighed, belief, describe
from citebox.extractor.local.learned.fitting import Contests, fit
from citebox.extractor.local.learned.placing import Placed
from citebox.extractor.local.learned.pool import Pool, is_open
from citebox.extractor.local.learned.proposing import Place, Proposal, count_edges, propose
from citebox.extractor.local.learned.ranker import Knowledge
from citebox.extractor.local.learned.tally import Counts, Tally, added, tells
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


class Taught(NamedTuple):
    known: Knowledge
    held_out: list[tuple[Knowledge, list[Weighed]]]
    """For each example, what is known without it, and its places."""
    reached: int
    """How many labelled values were among the places of their lesson while it was held out."""


def teach(examples: Sequence[Example]) -> Taught:
    field, edges = examples[0].pools[0].want.field, _edges(examples)
    lengths = [_longest(example) for example in examples]
    longest = [max(lengths[:at] + lengths[at + 1 :], default=0) for at in range(len(examples))]
    proposed = [
        [_proposed(pool, placed, tally, most) for pool, placed in zip(example.pools, example.placed, strict=True)]
        for example, tally, most in zip(examples, edges, longest, strict=True)
    ]
    clues = _tallies([_once([counts for _, _, counts in own]) for own in proposed])
    spellings = _tallies([_once(_spellings(example)) for example in examples])
    weighed = [
        [describe(pool, proposal, its, tally) for pool, (proposal, its, _) in zip(example.pools, own, strict=True)]
        for example, own, tally in zip(examples, proposed, clues, strict=True)
    ]
    names = next((one.names for own in weighed for one in own if one.places), ())
    weights = _fitted([_contests(*each) for each in zip(examples, weighed, strict=True)], {n: belief(n) for n in names})
    exact = _fitted([_exact_contests(*each) for each in zip(examples, spellings, strict=True)], exactness.BELIEFS)
    absent = sum(not example.labels for example in examples)
    held_out = []
    for at, example in enumerate(examples):
        fitted, rest = (weights[at % FOLDS], exact[at % FOLDS]), (len(examples) - 1, absent - (not example.labels))
        held_out.append(
            (
                Knowledge(field.type, field.many, edges[at], clues[at], spellings[at], *fitted, longest[at], *rest),
                weighed[at],
            )
        )
    kept = [_kept(tallies[0].counts) for tallies in (edges, clues, spellings)]
    known = Knowledge(
        field.type, field.many, kept[0], kept[1], kept[2], weights[-1], exact[-1], max(lengths), len(examples), absent
    )
    return Taught(known, held_out, sum(map(_reached, examples, weighed)))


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
    counts = [_once([count_edges(*each) for each in _shown(example)]) for example in examples]
    hit = added(own.where(own.hits > 0) for own in counts)
    return _tallies([own.where(hit.of(own.keys)[0] > 0) for own in counts])


def _longest(example: Example) -> int:
    return max((last - first + 1 for own in example.placed for one in own for first, last in one.runs), default=0)


def _proposed(pool: Pool, placed: Sequence[Placed], edges: Tally, longest: int) -> tuple[Proposal, Clues, Counts]:
    """A value that was not proposed is counted all the same, so that the next document of its kind gains by it."""
    proposal = propose(pool, edges, longest)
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
    shown = [(pool, placed) for pool, placed in zip(example.pools, example.placed, strict=True)]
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
