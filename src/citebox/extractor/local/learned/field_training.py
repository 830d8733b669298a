"""Learns one field from its labelled cases, and reads each of them as if it had not been among them.

Contexts are counted, and a training case is always described by the counts of the other training cases. The weights are
therefore fitted to what counts are worth on a document that is new, and a context seen once or twice is not trusted too
far.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned import exactness
from citebox.extractor.local.learned.context_features import Clues, clues_of, count_clues
from citebox.extractor.local.learned.counts import HeldOutCounts, KeyCounts, is_informative, sum_counts
from citebox.extractor.local.learned.features import FeatureMatrix, WeightPrior, describe, prior_of
from citebox.extractor.local.learned.field_relations import Anchor, ties_of, with_ties
from citebox.extractor.local.learned.hints import count_hints
from citebox.extractor.local.learned.label_places import LocatedLabel
from citebox.extractor.local.learned.pool import CandidatePool, is_open_ended
from citebox.extractor.local.learned.proposals import Proposal, WordRun, count_edges, edge_keys, propose
from citebox.extractor.local.learned.ranker import FieldModel
from citebox.extractor.local.learned.weights import ChoiceSets, fit
from citebox.model.base import Value

FOLDS = 5
_WITHOUT = 0.15
"""Each document also teaches, with this worth, that without its value there would be none."""


class FieldExample(NamedTuple):
    """One field of one training case."""

    labels: Sequence[Value]
    pools: Sequence[CandidatePool]
    located: Sequence[Sequence[LocatedLabel]]
    """For each of `pools`."""


class CountedExamples(NamedTuple):
    """One field's examples, each with the counts of the others and its places as those describe them."""

    examples: Sequence[FieldExample]
    edges: list[HeldOutCounts]
    hints: list[HeldOutCounts]
    clues: list[HeldOutCounts]
    matrices: list[list[FeatureMatrix]]


class FittedField(NamedTuple):
    """The result of learning one field."""

    model: FieldModel
    held_out: list[tuple[FieldModel, list[FeatureMatrix]]]
    """For each example, what is known without it, and its places."""
    reached: int
    """How many labelled values were among the places of their training case while it was held out."""


def count_contexts(examples: Sequence[FieldExample]) -> CountedExamples:
    """Counts one field's contexts in each example. This is the part of learning that needs no other field."""
    edges = _edges(examples)
    hints = _held_out_counts(
        count_hints([(one.pools, {it.identity for own in one.located for it in own}) for one in examples])
    )
    proposed = [
        [
            _count_document(pool, located, propose(pool, *others))
            for pool, located in zip(example.pools, example.located, strict=True)
        ]
        for example, others in zip(examples, zip(edges, hints, _longest_of_others(examples), strict=True), strict=True)
    ]
    clues = _held_out_counts([_once([counts for _, _, counts in own]) for own in proposed])
    matrices = [
        [describe(pool, proposal, its, tally) for pool, (proposal, its, _) in zip(example.pools, own, strict=True)]
        for example, own, tally in zip(examples, proposed, clues, strict=True)
    ]
    return CountedExamples(examples, edges, hints, clues, matrices)


def fit_field(counted: CountedExamples, anchors: Sequence[Sequence[list[Anchor]]]) -> FittedField:
    """Fits one field's weights, on all examples and without each of them.

    `anchors` has those of each document of each example.
    """
    examples, field = counted.examples, counted.examples[0].pools[0].query.field
    ties, matrices = _tied(counted, anchors)
    spellings = _held_out_counts([_once(_spellings(example)) for example in examples])
    names = next((one.names for own in matrices for one in own if one.places), ())
    weights = _fitted(
        [_choice_sets(*each) for each in zip(examples, matrices, strict=True)], {n: prior_of(n) for n in names}
    )
    exact = _fitted([_exact_choice_sets(*each) for each in zip(examples, spellings, strict=True)], exactness.PRIORS)
    model = FieldModel(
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
        cases=len(examples),
        absent=sum(not example.labels for example in examples),
    )
    without = [
        model._replace(
            edges=counted.edges[at],
            clues=counted.clues[at],
            hints=counted.hints[at],
            ties=ties[at],
            spellings=spellings[at],
            weights=weights[at % FOLDS],
            exactness=exact[at % FOLDS],
            longest=longest,
            cases=model.cases - 1,
            absent=model.absent - (not examples[at].labels),
        )
        for at, longest in enumerate(_longest_of_others(examples))
    ]
    return FittedField(model, list(zip(without, matrices, strict=True)), sum(map(_reached, examples, matrices)))


def _tied(
    counted: CountedExamples, anchors: Sequence[Sequence[list[Anchor]]]
) -> tuple[list[HeldOutCounts], list[list[FeatureMatrix]]]:
    ties, counts = [], []
    for example, matrices, theirs in zip(counted.examples, counted.matrices, anchors, strict=True):
        own = {at: ties_of(example.pools[at], one, theirs[at]) for at, one in enumerate(matrices) if one.places}
        ties.append(own)
        counts.append(_once([count_clues(own[at], _right(matrices[at].places, example.located[at]), ()) for at in own]))
    tallies = _held_out_counts(counts)
    return tallies, [
        [with_ties(one, own[at], tally) if at in own else one for at, one in enumerate(matrices)]
        for matrices, own, tally in zip(counted.matrices, ties, tallies, strict=True)
    ]


def _kept(counts: KeyCounts) -> HeldOutCounts:
    return HeldOutCounts(counts.where(is_informative(counts.cases, counts.hits)))


def _once(counts: Sequence[KeyCounts]) -> KeyCounts:
    """The counts of a case's documents, as those of one case."""
    if len(counts) == 1:
        return counts[0]
    keys, documents, hits = sum_counts(counts)
    return KeyCounts(keys, np.ones(len(keys)), hits / documents)


def _held_out_counts(counts: Sequence[KeyCounts]) -> list[HeldOutCounts]:
    """For each training case, the counts of the others."""
    total = sum_counts(counts)
    return [HeldOutCounts(total, own) for own in counts]


def _shown(example: FieldExample) -> list[tuple[CandidatePool, Sequence[LocatedLabel]]]:
    """The documents of an example that can be learned from, each with its located labels.

    Where no labelled value was found, any place may be a misread one, and so none is known to be wrong.
    """
    return list(zip(example.pools, example.located, strict=True)) if any(example.located) or not example.labels else []


def _edges(examples: Sequence[FieldExample]) -> list[HeldOutCounts]:
    """For each example, the other examples' counts of where values start and end.

    Of all the contexts of all words, only those are kept at which some value started or ended.
    """
    shown = [_shown(example) for example in examples]
    among = np.unique(np.concatenate([edge_keys(*each) for own in shown for each in own]))
    return _held_out_counts([_once([count_edges(*each, among) for each in own]) for own in shown])


def _longest_of_others(examples: Sequence[FieldExample]) -> list[int]:
    lengths = [_longest(example) for example in examples]
    second, most = sorted([0, *lengths])[-2:]
    return [second if length == most else most for length in lengths]


def _longest(example: FieldExample) -> int:
    return max((last - first + 1 for own in example.located for one in own for first, last in one.runs), default=0)


def _count_document(
    pool: CandidatePool, located: Sequence[LocatedLabel], proposal: Proposal
) -> tuple[Proposal, Clues, KeyCounts]:
    """One document's proposal, clues and counts.

    A value that was not proposed is counted all the same, so that the next document of its kind gains by it.
    """
    have = {place[:3] for place in proposal.places}
    missed = [WordRun(*run, one.identity, None) for one in located for run in one.runs[:4]]
    places = proposal.places + [place for place in missed if place[:3] not in have]
    clues = clues_of(pool, places)
    return proposal, clues, count_clues(clues, _right(places, located), located)


def _right(places: Sequence[WordRun], located: Sequence[LocatedLabel]) -> NDArray[np.bool_]:
    sought = {one.identity for one in located}
    return np.array([place.identity in sought for place in places], np.bool_)


def _reached(example: FieldExample, matrices: Sequence[FeatureMatrix]) -> int:
    """How many of the example's labelled values are among its proposed places."""
    there = {place.identity for one in matrices for place in one.places}
    return len({one.label for own in example.located for one in own if one.exact and one.identity in there})


def _spellings(example: FieldExample) -> list[KeyCounts]:
    shown = zip(example.pools, example.located, strict=True)
    return [
        exactness.count_spellings(pool, example.labels, located)
        for pool, located in shown
        if is_open_ended(pool.query.field)
    ]


def _choice_sets(example: FieldExample, matrices: Sequence[FeatureMatrix]) -> list[ChoiceSets]:
    """The example's choices to fit on: one for each document, or for a list one for each value."""
    choices = []
    for pool, located, own in zip(example.pools, example.located, matrices, strict=True):
        if not own.places:
            continue
        right = _right(own.places, located)
        if pool.query.field.many:
            order, sizes = np.argsort(own.values, kind="stable"), np.bincount(own.values)
            choices.append(ChoiceSets(own.features[order], right[order], sizes, np.ones(len(sizes))))
            continue
        choices.append(ChoiceSets(own.features, right, np.array([len(right)]), np.ones(1)))
        firsts, lasts = np.array([place[:2] for place in own.places]).T
        rest = ~((firsts[:, None] <= lasts[right]) & (lasts[:, None] >= firsts[right])).any(1)
        if right.any() and rest.any():
            choices.append(ChoiceSets(own.features[rest], right[rest], np.array([rest.sum()]), np.full(1, _WITHOUT)))
    return choices


def _exact_choice_sets(example: FieldExample, spellings: HeldOutCounts) -> list[ChoiceSets]:
    choices = []
    for pool, located in zip(example.pools, example.located, strict=True):
        for one in located if is_open_ended(pool.query.field) else ():
            features = exactness.features(pool, WordRun(*one.runs[0], one.identity, None), spellings)
            row = np.array([[features[name] for name in exactness.PRIORS]], np.float64)
            choices.append(ChoiceSets(row, np.array([one.exact]), np.ones(1, np.intp), np.ones(1)))
    return choices


def _fitted(choices: Sequence[list[ChoiceSets]], priors: dict[str, WeightPrior]) -> list[dict[str, float]]:
    """Weights without each fold of the training cases, and then from all of them."""
    means, spreads = np.array(list(priors.values())).reshape(-1, 2).T
    folds = [[one for at, own in enumerate(choices) if at % FOLDS != fold for one in own] for fold in range(FOLDS + 1)]
    fitted = (fit(fold, means, spreads).round(4).tolist() for fold in folds)
    return [{name: weight for name, weight in zip(priors, own, strict=True) if weight} for own in fitted]
