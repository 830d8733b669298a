"""Finds where a document prints the values that it was labelled with."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from citebox.extractor.local.learned.pool import Pool, identity, is_open, options_of
from citebox.extractor.local.learned.text import Text
from citebox.model.base import Value

_ALIKE, _SHORTEST_ALIKE, _MOST_PLACES = 82, 6, 40


class Placed(NamedTuple):
    """A labelled value, as one document prints it."""

    label: Value
    identity: Hashable
    """That of the print, which may differ from the label's."""
    exact: bool
    """False where OCR has misread the value or a box has cut it off. That still shows where it stands."""
    runs: list[tuple[int, int]]
    """The first and last word of each place. An option need have none."""


def place(pools: Sequence[Pool], labels: Sequence[Value]) -> list[list[Placed]]:
    """For each document of a case, the labelled values that it prints."""
    placed: list[list[Placed]] = [[] for _ in pools]
    for label in labels:
        found = [_exactly(pool, label) for pool in pools]
        for own, one in zip(placed, found if any(found) else [_nearly(pool, label) for pool in pools], strict=True):
            own += [one] if one else []
    return placed


def _exactly(pool: Pool, label: Value) -> Placed | None:
    field = pool.want.field
    wanted = identity(field, label)
    runs = _runs(pool.contexts.text, str(wanted)) if is_open(field) else []
    if not runs:
        same = {one.value: identity(field, one.value) == wanted for one in pool.listed}
        runs = [(int(pool.firsts[at]), int(pool.lasts[at])) for at, one in enumerate(pool.listed) if same[one.value]]
    return Placed(label, wanted, True, runs[:_MOST_PLACES]) if runs else None


def _runs(text: Text, letters: str) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    start = text.letters.find(letters)
    while start >= 0 and letters and len(runs) < _MOST_PLACES:
        first, after = np.searchsorted(text.bounds, (start, start + len(letters))).tolist()
        if text.spelling(first, after - 1) == letters and text.bounds[first] == start:
            runs += [(first, after - 1)] * bool(text.sheet[first] == text.sheet[after - 1])
        start = text.letters.find(letters, start + 1)
    return runs


def _nearly(pool: Pool, label: Value) -> Placed | None:
    text, wanted = pool.contexts.text, identity(pool.want.field, label)
    if wanted in options_of(pool.want.field):
        return Placed(label, wanted, True, [])
    wanted = str(wanted)
    if not is_open(pool.want.field) or len(wanted) < _SHORTEST_ALIKE:
        return None
    spellings = [text.spelling(pool.firsts[at], pool.lasts[at]) for at in pool.favoured]
    if found := fuzz.partial_ratio_alignment(wanted, text.letters, score_cutoff=_ALIKE - 10):
        first, after = np.searchsorted(text.bounds, (found.dest_start, found.dest_end)).tolist()
        firsts, afters = range(max(first - 1, 0), first + 2), range(after - 2, min(after + 2, len(text.bounds)))
        spellings += [text.spelling(start, end - 1) for start in firsts for end in afters if start < end]
    best = max(spellings, key=lambda spelling: fuzz.ratio(spelling, wanted), default="")
    runs = _runs(text, best) if fuzz.ratio(best, wanted) >= _ALIKE else []
    return Placed(label, best, False, runs) if runs else None
