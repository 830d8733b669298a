"""An index of where a quote may lie in a long text. It goes by letters and digits alone, and vouches for no place."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from citebox.model.geometry import Span
from citebox.text.folding import key_of

_GRAM = 4
_PLAIN_SEARCH = 50_000
"""Up to this many characters, scanning the text is quicker than looking a quote up."""
_POSTINGS = 2_500
"""How many places of a quote's rarest grams vote on where it lies."""
_BAND = 12
"""Votes this close together are for one place: slips shift what follows them."""
_GUESSES = 8


class QuoteIndex:
    """A text's letters and digits, with an index of each run of four of them."""

    def __init__(self, text: str) -> None:
        table = {ord(character): key_of(character) for character in set(text)}
        lengths = np.zeros(max(table, default=0) + 1, np.uint8)
        lengths[list(table)] = [len(key) for key in table.values()]
        self._keys = text.translate({code: key or None for code, key in table.items()})
        self._offsets = np.repeat(np.arange(len(text), dtype=np.int32), lengths[_codes(text)])

    def occurrences(self, key: str, within: Span) -> Iterator[Span]:
        """Each stretch of the text whose letters and digits are `key`."""
        low, high = self._bounds(within)
        for start in self._starts(key, low, high):
            yield Span(int(self._offsets[start]), int(self._offsets[start + len(key) - 1]) + 1)

    def guesses(self, key: str, within: Span) -> list[int]:
        """Offsets near which something like `key` begins, likeliest first."""
        low, high = self._bounds(within)
        if len(key) < _GRAM or high - low < _GRAM:
            return []
        postings = self._postings(key, low, high, 48)
        printed = [(shift, grams) for shift, grams in postings if len(grams)]
        if len(printed) * 4 < len(postings):
            return []
        totals = list(accumulate(len(grams) for _, grams in printed))
        rarest = printed[: max(bisect_left(totals, _POSTINGS), 6)]
        starts = np.concatenate([grams.astype(np.int32) - shift for shift, grams in rarest])
        starts.sort()
        votes = np.searchsorted(starts, starts + _BAND) - np.arange(len(starts))
        enough = max(votes.max() // 2, 1)
        found: list[int] = []
        while len(found) < _GUESSES and votes[best := votes.argmax()] >= enough:
            start = int(starts[best + votes[best] // 2])
            found.append(int(self._offsets[min(max(start, low), high - 1)]))
            votes[np.abs(starts - start) < _BAND] = 0
        return found

    def _bounds(self, within: Span) -> tuple[int, int]:
        low, high = self._offsets.searchsorted(np.array(within, np.int32))
        return int(low), int(high)

    def _starts(self, key: str, low: int, high: int) -> Iterator[int]:
        if high - low > _PLAIN_SEARCH and len(key) >= _GRAM:
            shift, grams = self._postings(key, low, high, 16)[0]
            starts = (grams.astype(np.int32) - shift).tolist()
            yield from (start for start in starts if start >= low and self._keys.startswith(key, start, high))
            return
        start = self._keys.find(key, low, high)
        while start >= 0:
            yield start
            start = self._keys.find(key, start + 1, high)

    def _postings(self, key: str, low: int, high: int, most: int) -> list[tuple[int, NDArray[np.uint64]]]:
        """Up to `most` grams spread over `key`, the rarest first: where each lies in the key, and in the text."""
        hashes = _hashes(key)
        step = -(-len(hashes) // most)
        first, last = (self._grams.searchsorted(hashes[::step] + np.uint64(edge)).tolist() for edge in (low, high))
        postings = [
            (at * step, self._grams[start:end]) for at, (start, end) in enumerate(zip(first, last, strict=True))
        ]
        return sorted(postings, key=lambda posting: len(posting[1]))

    @cached_property
    def _grams(self) -> NDArray[np.uint64]:
        """Each gram's hash in the high half and its position in the low, sorted: one search gives a range of both."""
        grams = _hashes(self._keys)
        grams += np.arange(len(grams), dtype=np.uint64)
        grams.sort()
        return grams


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _hashes(key: str) -> NDArray[np.uint64]:
    codes = _codes(key)
    count = len(codes) - _GRAM + 1
    hashes = codes[:count].copy()
    for shift in range(1, _GRAM):
        hashes = hashes * np.uint32(257) + codes[shift : shift + count]
    return hashes.astype(np.uint64) << np.uint64(32)
