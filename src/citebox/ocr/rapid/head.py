"""The recogniser's last layer, which turns what it saw at each step into odds for 18,000 characters.

Nine in ten of them are Chinese or Japanese, and scoring those takes a fifth of a line's time. The mean and spread of
their scores cost almost nothing, so they are scored only on a line where no other character stands far above them.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from citebox.ocr.rapid.alphabet import may_be_western

ALOFT = 7.5
"""Standard deviations above the mean eastern score. Beside an eastern character, the best western one is at 2 to 6."""


class Head:
    """Scores the western characters, and the eastern ones only where one of them might win."""

    def __init__(self, weights: NDArray[np.float32], biases: NDArray[np.float32], classes: Sequence[str]) -> None:
        western = np.array([may_be_western(text) for text in classes])
        self._weights, self._classes = np.vstack([weights, biases]), classes
        self._western = np.ascontiguousarray(self._weights[:, western])
        self._western_classes = [text for text in classes if may_be_western(text)]
        eastern = self._weights[:, ~western]
        self._mean = eastern.mean(axis=1)
        self._covariance = np.cov(eastern, dtype=np.float32)

    def __call__(self, features: NDArray[np.float32]) -> tuple[NDArray[np.float32], Sequence[str]]:
        """A row of odds for each row of `features`, and the character that each column stands for."""
        features = np.column_stack([features, np.ones(len(features), np.float32)])
        scores = features @ self._western
        spread = np.sqrt(((features @ self._covariance) * features).sum(axis=1))
        if (scores.max(axis=1) >= features @ self._mean + ALOFT * spread).all():
            return _odds(scores), self._western_classes
        return _odds(features @ self._weights), self._classes


def _odds(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """The softmax of each row, computed in place."""
    scores -= scores.max(axis=1, keepdims=True)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=1, keepdims=True)
    return scores
