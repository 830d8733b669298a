"""Words that go with one of a field's options where the option itself is not printed, as "VISA" does with `card`."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned.counts import (
    NOTHING,
    HeldOutCounts,
    KeyCounts,
    indices_in,
    log_odds_gain,
    mix,
    sum_counts,
)
from citebox.extractor.local.learned.pool import CandidatePool, options_of
from citebox.extractor.local.learned.text import SEGMENT_BREAK, Floats, Indices, Keys, digest

_SIGNIFICANT, _PURE = 5.0, 0.8
"""The log likelihood ratio by which a phrase must beat chance, and the share of its training cases that had the option.
"""
_CITED, _SUMMED = 2, 5
_ANY = np.zeros(1, np.uint64)
"""The phrase that every document has, whose counts say how common each option is."""


class Hint(NamedTuple):
    """A run of words that goes with one option."""

    first: int
    last: int
    identity: Hashable
    """Of the option."""
    worth: float
    """In log odds, of the option's best few hints together."""


def count_hints(cases: Sequence[tuple[Sequence[CandidatePool], set[Hashable]]]) -> list[KeyCounts]:
    """Each training case's counts, from its documents and its labelled options.

    Phrases that cannot tell are left out.
    """
    options = options_of(cases[0][0][0].query.field)
    if not options:
        return [NOTHING] * len(cases)
    phrases = [np.unique(np.concatenate([_ANY, *(_phrases(pool)[0] for pool in pools)])) for pools, _ in cases]
    distinct, seen = np.unique(np.concatenate(phrases), return_counts=True)
    own = [indices_in(distinct, keys) for keys in phrases]
    counts: list[list[KeyCounts]] = [[] for _ in cases]
    for option in options:
        chosen = [option in labelled for _, labelled in cases]
        with_it = [np.zeros(0, np.intp), *(at for at, has in zip(own, chosen, strict=True) if has)]
        hits = np.bincount(np.concatenate(with_it), minlength=len(distinct))
        # Loosely, so that whether a phrase is kept does not tell a held-out training case its own label.
        kept = _is_significant(np.maximum(seen - 1, hits), hits, max(sum(chosen) - 1, 0.5) / len(cases)) | (
            distinct == 0
        )
        for its, at, has in zip(counts, own, chosen, strict=True):
            keys = _with(option, distinct[at[kept[at]]])
            its.append(KeyCounts(keys, np.ones(len(keys)), np.full(len(keys), float(has))))
    return [*map(sum_counts, counts)]


def hints_in(pool: CandidatePool, tally: HeldOutCounts) -> list[Hint]:
    """For each option, the few phrases of a document that point to it most."""
    options = options_of(pool.query.field)
    if not options:
        return []
    phrases, firsts, lasts = _phrases(pool)
    hints = []
    for option in options:
        every, chosen = tally.of(_with(option, _ANY))
        usual = float((chosen[0] + 0.5) / (every[0] + 1))
        cases, hits = tally.of(_with(option, phrases))
        worth = log_odds_gain(cases, hits, usual) * _is_significant(cases, hits, usual)
        best = np.lexsort((firsts, firsts - lasts, -worth))[:_SUMMED]
        together = float(worth[best[:1]].sum() + worth[best[1:]].sum() / _SUMMED)
        hints += [Hint(int(firsts[at]), int(lasts[at]), option, together) for at in best[:_CITED] if worth[at] > 0]
    return hints


def _is_significant(cases: Floats | Indices, hits: Floats | Indices, usual: float) -> NDArray[np.bool_]:
    """Which phrases go with an option more often than chance explains."""
    share = (hits / np.maximum(cases, 1)).clip(1e-6, 1 - 1e-6)
    ratio = hits * np.log(share / usual) + (cases - hits) * np.log((1 - share) / (1 - usual))
    return np.asarray((ratio >= _SIGNIFICANT) & (share >= max(_PURE, usual)))


def _with(option: Hashable, phrases: Keys) -> Keys:
    return mix(digest(str(option)), phrases)


def _phrases(pool: CandidatePool) -> tuple[Keys, Indices, Indices]:
    """The distinct words, words with the marks before them such as a tick, and pairs, with the first place of each."""
    text = pool.contexts.text
    words = np.flatnonzero(text.wording)
    pairs = np.flatnonzero((text.wording[:-1] > 0) & (text.wording[1:] > 0) & (text.breaks[1:-1] <= SEGMENT_BREAK))
    keys = [
        mix(1, text.wording[words]),
        mix(2, text.gaps[words], text.wording[words]),
        mix(3, text.wording[pairs], text.wording[pairs + 1]),
    ]
    distinct, at = np.unique(np.concatenate(keys), return_index=True)
    return distinct, np.concatenate([words, words, pairs])[at], np.concatenate([words, words, pairs + 1])[at]
