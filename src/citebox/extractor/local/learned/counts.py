"""How often each context, named by a hash, went with the right value."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned.text import Floats, Indices, Keys

_ODD = np.uint64(0x9E3779B97F4A7C15)
_NO_HIT = 1e-4
_SHARED = -1


def mix(salt: int, *parts: NDArray[np.integer] | NDArray[np.bool_]) -> Keys:
    """One key for each combination of `parts`. It has 48 bits, which any reader of JSON keeps whole."""
    key = np.full(1, salt, np.uint64)
    for part in parts:
        key = (key ^ part.astype(np.uint64, copy=False)) * _ODD
        key ^= key >> np.uint64(29)
    return (key * _ODD) >> np.uint64(16)


def indices_in(among: Keys, keys: Keys) -> Indices:
    """The index of each of `keys` in the ordered `among`, or its length for one that is not there.

    A document has far more keys than were learned, and a table of slots finds them in a tenth of a search's time.
    """
    mask = (16 << len(among).bit_length()) - 1
    own, slots = among.view(np.int64) & mask, np.full(mask + 1, len(among), np.int32)
    slots[own] = np.arange(len(among))
    slots[own[slots[own] != np.arange(len(among))]] = _SHARED
    at = slots[keys.view(np.int64) & mask].astype(np.intp)
    shared = at == _SHARED
    at[shared] = np.searchsorted(among, keys[shared])
    return np.where(np.append(among, np.uint64(0))[at] == keys, at, len(among))


class KeyCounts(NamedTuple):
    """For each key, in order, how many training cases had it and how often it went with the right value.

    A case counts once, however often it has the key.
    """

    keys: Keys
    cases: Floats
    hits: Floats
    """Each training case adds the share of its places with this key that were right."""

    def of(self, keys: Keys) -> tuple[Floats, Floats]:
        """The cases and the hits of each of `keys`, which are 0 for an unknown one."""
        if not len(self.keys):
            return np.zeros(keys.shape), np.zeros(keys.shape)
        at = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        known = self.keys[at] == keys
        return self.cases[at] * known, self.hits[at] * known

    def where(self, kept: NDArray[np.bool_]) -> "KeyCounts":
        """The counts of the keys that the mask keeps."""
        return KeyCounts(self.keys[kept], self.cases[kept], self.hits[kept])


NOTHING = KeyCounts(np.zeros(0, np.uint64), np.zeros(0), np.zeros(0))


class HeldOutCounts(NamedTuple):
    """Counts, from which one training case's own can be left out."""

    counts: KeyCounts
    own: KeyCounts = NOTHING
    """What the training case being read has added to them. Without that, it is as new as any document."""

    def of(self, keys: Keys) -> tuple[Floats, Floats]:
        """The training cases that had each key, and their hits."""
        (cases, hits), (own_lessons, own_hits) = self.counts.of(keys), self.own.of(keys)
        cases, hits = cases - own_lessons, hits - own_hits
        return cases * is_informative(cases, hits), hits * (hits > _NO_HIT)


class KeyTable(NamedTuple):
    """Keys in rows and columns. Most come more than once, so each is looked up once."""

    distinct: Keys
    inverse: Indices


def table_of(keys: Keys) -> KeyTable:
    """The table of a two-dimensional array of keys."""
    distinct, inverse = np.unique(keys, return_inverse=True)
    return KeyTable(distinct, inverse.reshape(keys.shape))


def is_informative(cases: Floats, hits: Floats) -> NDArray[np.bool_]:
    """Which keys had a hit or were met more than once.

    Most keys were met once, beside a wrong value. They say little, and are not kept.
    """
    return (hits > _NO_HIT) | (cases > 1)


def count_keys(table: KeyTable, right: NDArray[np.bool_], eligible: NDArray[np.bool_] | bool = True) -> KeyCounts:
    """One training case's counts, over the `eligible` entries of `table`."""
    times, hits = (
        np.bincount(table.inverse[np.broadcast_to(which, table.inverse.shape)], minlength=len(table.distinct))
        for which in (eligible, right & eligible)
    )
    return KeyCounts(table.distinct, np.ones(len(times)), hits / times.clip(1)).where(times > 0)


def sum_counts(counts: Iterable[KeyCounts]) -> KeyCounts:
    """Several counts added up, key by key."""
    keys, cases, hits = (np.concatenate(column) for column in zip(NOTHING, *counts, strict=True))
    distinct, inverse = np.unique(keys, return_inverse=True)
    return KeyCounts(distinct, *(np.bincount(inverse, column, len(distinct)).astype(float) for column in (cases, hits)))


def log_odds_gain(cases: Floats, hits: Floats, usual: Floats | float) -> Floats:
    """By how much a key raises the log odds of being right above the `usual` rate. An unknown key gives 0."""
    return np.asarray(np.log((hits / usual + 1) / ((cases - hits).clip(0) / (1 - usual) + 1)))
