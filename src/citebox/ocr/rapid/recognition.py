"""Read one line: its characters, where along the line each lies, and how sure the model is of it."""

from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from citebox.ocr.rapid.models import RECOGNISER, Model

HEIGHT = 48
STEP = 8
"""The model gives one guess for every so many pixels of width."""
SQUEEZE = 0.8


class Character(NamedTuple):
    text: str
    x: float
    """Its middle, roughly, in pixels along the crop."""
    probability: float


class Recogniser:
    def __init__(self, threads: int) -> None:
        self._model = Model(RECOGNISER, threads)
        self._alphabet = self._model.characters()

    def read(self, crop: MatLike) -> list[Character]:
        width = max(2, round(crop.shape[1] * SQUEEZE / STEP)) * STEP
        guesses = self._model(cv2.resize(crop, (width, HEIGHT), interpolation=cv2.INTER_AREA))
        best = guesses.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1)).tolist()
        pitch = crop.shape[1] / len(best)
        return [
            Character(self._alphabet[best[a]], (a + b) / 2 * pitch, float(guesses[a:b, best[a]].max()))
            for a, b in zip(starts, [*starts[1:], len(best)], strict=True)
            if best[a]
        ]
