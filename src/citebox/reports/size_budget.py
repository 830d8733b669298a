"""Keeps a report small enough to mail, by lowering its pictures' quality where their bytes would not fit."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

MAILABLE = 23_500_000
"""Bytes, with room to spare below the 25 MB that mail servers commonly take."""

_Quality = TypeVar("_Quality")
_Encoded = TypeVar("_Encoded", bytes, str)


class SizeBudget(Generic[_Quality]):
    """The bytes that a report's pictures share, in proportion to their areas.

    `qualities` go from the best down. The last must still be legible, since it is used even if it does not fit.
    """

    def __init__(self, size: float, area: float, qualities: Sequence[_Quality]) -> None:
        self._size, self._area, self._qualities = size, area, qualities
        self._step = 0

    def spend(self, area: float, encode: Callable[[_Quality], _Encoded]) -> _Encoded:
        """Returns the next picture, at the best quality that its share allows. What it leaves goes to the rest."""
        share = self._size * area / max(self._area, area)
        while len(data := encode(self._qualities[self._step])) > share and self._step + 1 < len(self._qualities):
            self._step += 1
        if len(data) < 0.6 * share:  # pictures are alike, so each starts from the quality of the last
            self._step = max(self._step - 1, 0)
        self._size, self._area = self._size - len(data), self._area - area
        return data
