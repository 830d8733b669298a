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


def located(among: Keys, keys: Keys) -> Indices:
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


class Counts(NamedTuple):
    """By key, in order. A lesson counts once, however often it has the key."""

    keys: Keys
    lessons: Floats
    hits: Floats
    """Each lesson adds the share of its places with this key that were right."""

    def of(self, keys: Keys) -> tuple[Floats, Floats]:
        if not len(self.keys):
            return np.zeros(keys.shape), np.zeros(keys.shape)
        at = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        known = self.keys[at] == keys
        return self.lessons[at] * known, self.hits[at] * known

    def where(self, kept: NDArray[np.bool_]) -> "Counts":
        return Counts(self.keys[kept], self.lessons[kept], self.hits[kept])


NOTHING = Counts(np.zeros(0, np.uint64), np.zeros(0), np.zeros(0))


class Tally(NamedTuple):
    counts: Counts
    own: Counts = NOTHING
    """What the lesson being read has added to them. Without that, it is as new as any document."""

    def of(self, keys: Keys) -> tuple[Floats, Floats]:
        """The lessons that had each key, and their hits."""
        (lessons, hits), (own_lessons, own_hits) = self.counts.of(keys), self.own.of(keys)
        lessons, hits = lessons - own_lessons, hits - own_hits
        return lessons * tells(lessons, hits), hits * (hits > _NO_HIT)


class Table(NamedTuple):
    """Keys in rows and columns. Most come more than once, so each is looked up once."""

    distinct: Keys
    inverse: Indices


def table_of(keys: Keys) -> Table:
    distinct, inverse = np.unique(keys, return_inverse=True)
    return Table(distinct, inverse.reshape(keys.shape))


def tells(lessons: Floats, hits: Floats) -> NDArray[np.bool_]:
    """Most keys were met once, beside a wrong value. They say little, and are not kept."""
    return (hits > _NO_HIT) | (lessons > 1)


def counted(table: Table, right: NDArray[np.bool_], eligible: NDArray[np.bool_] | bool = True) -> Counts:
    """One lesson's counts, over the `eligible` entries of `table`."""
    times, hits = (
        np.bincount(table.inverse[np.broadcast_to(which, table.inverse.shape)], minlength=len(table.distinct))
        for which in (eligible, right & eligible)
    )
    return Counts(table.distinct, np.ones(len(times)), hits / times.clip(1)).where(times > 0)


def added(counts: Iterable[Counts]) -> Counts:
    keys, lessons, hits = (np.concatenate(column) for column in zip(NOTHING, *counts, strict=True))
    distinct, inverse = np.unique(keys, return_inverse=True)
    return Counts(distinct, *(np.bincount(inverse, column, len(distinct)).astype(float) for column in (lessons, hits)))


def evidence(lessons: Floats, hits: Floats, usual: Floats | float) -> Floats:
    """By how much a key raises the log odds of being right above the `usual` rate. An unknown key gives 0."""
    return np.asarray(np.log((hits / usual + 1) / ((lessons - hits).clip(0) / (1 - usual) + 1)))
