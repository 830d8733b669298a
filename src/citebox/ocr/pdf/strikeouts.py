"""Finds words that are struck out. They stay in the text, as doubtful, so that a value among them goes to review."""

from collections.abc import Sequence

import numpy as np

from citebox.model.geometry import Box
from citebox.ocr.fragment import BoxedWord, Fragment

_STRUCK = 0.5
"""The confidence of such a word."""
_MIDDLE, _OVERSHOOT = 0.17, 1.0  # in line heights


def with_strikes(fragments: list[Fragment], rules: Sequence[Box], aspect: float) -> list[Fragment]:
    """The fragments with a low confidence on each word that is struck out.

    A strike runs through the middle of its words and ends with them. A table's rule or a chart's grid runs on.
    """
    level = [(rule.x0, rule.x1, rule.y0) for rule in rules if rule.width]
    if not level or not fragments:
        return fragments
    left, right, height = np.array(level).T
    lines = np.array([(one.start.x, one.end.x, one.start.y, one.end.y, one.size) for one in fragments])
    start, end, middle, last, size = lines.T[:, :, None]
    slack = _OVERSHOOT * size / aspect
    through = (abs(height - middle) < _MIDDLE * size) & (abs(height - last) < _MIDDLE * size)
    through &= (left > start - slack) & (right < end + slack)
    marked = list(fragments)
    for index, rule in np.argwhere(through).tolist():
        words = tuple(_struck(word, left[rule], right[rule]) for word in marked[index].words)
        marked[index] = marked[index]._replace(words=words)
    return marked


def _struck(word: BoxedWord, left: float, right: float) -> BoxedWord:
    covered = min(right, word.box.x1) - max(left, word.box.x0)
    return word._replace(confidence=min(word.confidence, _STRUCK)) if covered > word.box.width / 3 else word
