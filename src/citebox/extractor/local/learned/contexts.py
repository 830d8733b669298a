"""The surroundings of every word, as keys: for a value that starts there, and for one that ends there."""

from typing import NamedTuple

import numpy as np

from citebox.extractor.local.learned.counts import mix
from citebox.extractor.local.learned.neighbours import ABOVE, BELOW, LEFT, RIGHT
from citebox.extractor.local.learned.text import LINE_BREAK, Indices, Keys, WordArrays, digest

_CAPTION, _CHASE = 5, 3
"""The words that make a caption, and how often the search along a row or up a column doubles its reach."""
_CELLS = 5


class EdgeKeys(NamedTuple):
    """The keys of every word as one edge of a value: its first word, or its last."""

    keys: dict[str, Keys]
    """By what they describe, each with an entry for every word."""
    stacked: Keys
    """The same, a row for each description."""


class Contexts(NamedTuple):
    """A document's words, with the keys of what comes before and after each."""

    text: WordArrays
    before: EdgeKeys
    after: EdgeKeys
    heads: Indices
    """For each segment, the nearest one with words to its left, and the nearest above it."""


def contexts_of(text: WordArrays) -> Contexts:
    """The keys of the surroundings of every word of a document."""
    words = np.where(text.wording > 0, text.wording, text.kind)
    sums = running_sums(mix(0, text.wording) * (text.wording > 0))
    starts = text.firsts[:-1]
    captions = sums[np.minimum(text.firsts[1:], starts + _CAPTION)] - sums[starts]
    heads = np.stack([_nearest(text, captions, side) for side in (LEFT, ABOVE)], 1)
    before = _before(text, words, sums, captions) | _in_table(text, captions, heads)
    return Contexts(text, _side(before), _side(_after(text, words, captions)), heads)


def running_sums(keys: Keys) -> Keys:
    """The cumulative sums of `keys`, from 0. The difference of two is a key for the run of words between them."""
    return np.concatenate([np.zeros(1, np.uint64), keys.cumsum(dtype=np.uint64)])


def _side(parts: dict[str, tuple[Keys | Indices, ...]]) -> EdgeKeys:
    stacked = np.stack([mix(digest(name), *its) for name, its in parts.items()])
    return EdgeKeys(dict(zip(parts, stacked, strict=True)), stacked)


def _before(text: WordArrays, words: Keys, sums: Keys, captions: Keys) -> dict[str, tuple[Keys | Indices, ...]]:
    at, opening = np.arange(len(words)), text.firsts[text.segment]
    inset = np.minimum(at - opening, 3)
    own = sums[at] - sums[np.maximum(opening, at - _CAPTION + 1)]
    left, above = (captions[text.around[text.segment, side]] for side in (LEFT, ABOVE))
    gap, page = text.gaps[:-1], np.minimum(text.layout, 2)
    x, y, height = text.frame.clip(0, 1000).T
    line = (text.breaks[:-1] >= LINE_BREAK).cumsum()
    return {
        "word_before": (_moved(words, -1), gap),
        "two_before": (_moved(words, -1), _moved(words, -2)),
        "three_before": (_moved(words, -1), _moved(words, -2), _moved(words, -3)),
        "caption": (own, left * (inset < 3), inset),
        "above": (above, own, inset),
        "spot": (page, (x * 25).astype(np.intp), (y * 40).astype(np.intp), inset),
        "line": (np.minimum(line, 16), np.minimum(text.breaks[:-1], LINE_BREAK)),
        "print": (page, np.minimum(height * 3, 9).astype(np.intp), np.minimum(inset, 1)),
        "depth": (np.log2(at + 8).astype(np.intp), np.log2(len(at) - at + 8).astype(np.intp).clip(max=8)),
        "first_word": (words,),
        "opening": (_moved(text.kind, -1), gap, text.kind),
        "shape": (text.kind, text.gaps[1:], _moved(text.kind, 1), _moved(text.kind, 2)),
        "shape_before": (_moved(text.kind, -3), _moved(text.kind, -2), _moved(text.kind, -1), gap),
    }


def _in_table(text: WordArrays, captions: Keys, heads: Indices) -> dict[str, tuple[Keys | Indices, ...]]:
    """The keys of each word's place in a table.

    Figures are told apart by the captions of their row and column, and by how many cells stand beside them.
    """
    inset = np.minimum(np.arange(len(text.segment)) - text.firsts[text.segment], 3)
    row, column = captions[heads[text.segment]].T
    left, right = (_cells(text, side)[text.segment] for side in (LEFT, RIGHT))
    return {
        "row": (row, inset),
        "column": (column, inset),
        "cell": (left, right, inset),
        "row_cell": (row, right, inset),
    }


def _cells(text: WordArrays, side: int) -> Indices:
    """For each segment, how many more there are on that side, up to a few."""
    reached, none = np.arange(len(text.around)), len(text.around) - 1
    cells = np.zeros(len(reached), np.intp)
    for _ in range(_CELLS):
        reached = text.around[reached, side]
        cells += reached != none
    return cells


def _after(text: WordArrays, words: Keys, captions: Keys) -> dict[str, tuple[Keys | Indices, ...]]:
    rest = np.minimum(text.firsts[text.segment + 1] - np.arange(len(words)), 3)
    gap = text.gaps[1:]
    return {
        "word_after": (_moved(words, 1), gap),
        "two_after": (_moved(words, 1), _moved(words, 2)),
        "right": (captions[text.around[text.segment, RIGHT]], rest),
        "below": (captions[text.around[text.segment, BELOW]], rest),
        "last_word": (words,),
        "closing": (text.kind, gap, _moved(text.kind, 1)),
        "shape_after": (gap, _moved(text.kind, 1), _moved(text.kind, 2), _moved(text.kind, 3)),
    }


def _moved(keys: Keys, by: int) -> Keys:
    """For each word, the key of the one so many further on."""
    padding = np.zeros(abs(by), np.uint64)
    return np.concatenate([keys, padding])[by:] if by > 0 else np.concatenate([padding, keys])[:by]


def _nearest(text: WordArrays, captions: Keys, side: int) -> Indices:
    """The first segment on that side that has words, past any figures."""
    reached = text.around[:, side]
    for _ in range(_CHASE):
        reached = np.where(captions[reached] > 0, reached, reached[reached])
    return reached
