"""Read one line: quickly first, then the doubtful stretches again with more room.

The model's time goes with the width that it is given, and it needs only about 16 pixels a character. So wide print is
squeezed, and condensed print, from which it would otherwise drop characters, is stretched.
"""

from bisect import bisect
from itertools import pairwise
from statistics import fmean, median

import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

from citebox.ocr.rapid.alphabet import Character, decode
from citebox.ocr.rapid.crop import HEIGHT, Crop
from citebox.ocr.rapid.lighten import LIGHT_HEIGHT, lighten
from citebox.ocr.rapid.models import RECOGNISER, Model, model_path

STEP = 8
"""The model makes one guess for every so many pixels of width."""
EVEN, QUICK, ROOMY = 13.5, 16.0, 19.0
"""Pixels for each character: on a first reading of evenly set print, of other print, and on a second reading."""
CRAMPED = 0.85
"""A line that turns out to have had less than this share of its room is read again."""
SPRAWLING = 23.0
"""With more pixels a character than this, it starts to see spaces inside words."""
USUAL_PITCH = 15.5
"""Pixels from one character to the next on a crop, for want of a line to measure."""
DOUBT, RUBBISH = 0.9, 0.5
"""Probabilities below which a character is read again; the second is for punctuation in prose."""
BIAS = 0.2
"""Doubt by which a first reading must beat a second, which had more room and the stronger model."""
HOPELESS = 0.55
"""A line that reads worse than this is not print that a second reading would mend."""
STRIDE = 1.6
"""Pitches between two characters of a word, beyond which a third may have been lost."""
MARKS = {".": 0, ",": 0, "-": 0, "%": 3, '"': 2}
"""Tall marks that a character is made of, where that is not one."""
CONTEXT = 3
"""A word of no more characters than this is not read again alone."""


class Recogniser:
    def __init__(self, threads: int) -> None:
        self._model = Model(model_path(RECOGNISER), threads)
        self._light = Model(lighten(model_path(RECOGNISER)), threads)
        self._classes = self._model.characters()

    def glance(self, crop: Crop, pitch: float = USUAL_PITCH) -> list[Character]:
        """One reading, on the guess that the characters lie `pitch` pixels apart."""
        return self._read(crop, QUICK / pitch, light=True)

    def read(self, crop: Crop, pitch: float = USUAL_PITCH) -> list[Character]:
        if len(crop.columns) < 2 * HEIGHT:  # too short to measure its pitch afterwards, and cheap anyway
            pitch = min(pitch, 0.9 * QUICK)
        room = EVEN if _evenly_set(crop, pitch) else QUICK
        characters = self._read(crop, room / pitch, light=True)
        measured = measure_pitch(characters) or pitch
        if not characters or not CRAMPED * room <= measured * room / pitch <= SPRAWLING:
            pitch = measured
            characters = self._read(crop, ROOMY / pitch, light=bool(characters))
        if not characters or (len(characters) > 2 * CONTEXT and sureness(characters) < HOPELESS):
            return characters
        for first, last in reversed(_doubtful(characters, _short_words(crop, characters))):
            left = _parting(crop, characters, first)
            right = _parting(crop, characters, last)
            stretch = crop._replace(columns=crop.columns[(crop.columns >= left) & (crop.columns < right)])
            if again := self._read(stretch, ROOMY / min(measured, pitch)):
                again[0] = again[0]._replace(space=characters[first].space)
                characters[first:last] = _settle(characters[first:last], again)
        return characters

    def _read(self, crop: Crop, zoom: float, light: bool = False) -> list[Character]:
        if not len(crop.columns):
            return []
        steps = max(3, round(len(crop.columns) * min(max(zoom, 0.5), 2.0) / STEP))
        model, height = (self._light, LIGHT_HEIGHT) if light else (self._model, HEIGHT)
        image = cv2.resize(crop.image[:, crop.columns], (steps * STEP, HEIGHT), interpolation=_blend(zoom))
        guesses = model(cv2.resize(image, (steps * STEP, height), interpolation=cv2.INTER_AREA))
        middles = (np.arange(len(guesses)) + 0.5) * len(crop.columns) / len(guesses)
        return decode(guesses, self._classes, (crop.columns[middles.astype(int)] + 0.5).tolist())


def _blend(zoom: float) -> int:
    return cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR


def _evenly_set(crop: Crop, pitch: float) -> bool:
    """Whether the marks stand apart and no two are close, as on a till roll. It is narrow letters that need room."""
    steps = sorted(after - before for before, after in pairwise(crop.letters))
    if len(steps) < max(5, 0.6 * len(crop.columns) / pitch):
        return False
    return steps[len(steps) // 20] >= 0.75 * median(steps)


def measure_pitch(characters: list[Character]) -> float | None:
    """Pixels from one character to the next within words; None if there are too few to tell."""
    gaps = [after.x - before.x for before, after in pairwise(characters) if after.space < 0.5]
    if len(gaps) < 3:
        return None
    widest = 1.6 * median(gaps)
    return max(4.0, fmean(min(gap, widest) for gap in gaps))


def sureness(characters: list[Character]) -> float:
    return sum(character.probability for character in characters) / len(characters) if characters else 0.0


def _breaks(characters: list[Character]) -> list[int]:
    return [0, *(at for at, each in enumerate(characters) if at and each.space >= 0.5), len(characters)]


def _short_words(crop: Crop, characters: list[Character]) -> set[int]:
    """The middles of words that have more ink than characters. The model can drop one and be sure of all the rest."""
    pitch = measure_pitch(characters) or USUAL_PITCH
    short = set()
    for first, last in pairwise(_breaks(characters)):
        word = characters[first:last]
        left = (characters[first - 1].x + word[0].x) / 2 if first else 0
        right = (word[-1].x + characters[last].x) / 2 if last < len(characters) else crop.image.shape[1]
        marks = bisect(crop.letters, right) - bisect(crop.letters, left)
        expected = sum(MARKS.get(each.text, 1) for each in word)
        # Many more marks than characters is broken print, which is read no better a second time.
        if 0 < marks - expected <= 2 or any(_stride(*pair) > STRIDE * pitch for pair in pairwise(word)):
            short.add((first + last) // 2)
    return short


def _stride(before: Character, after: Character) -> float:
    """The distance between two characters, had they been of the usual width."""
    if not (before.text + after.text).isalnum():
        return 0.0
    wide = sum(0.5 * (each.text in "mwMW@%—") + 0.15 * each.text.isupper() for each in (before, after))
    return (after.x - before.x) / (1 + wide / 2)


def _doubtful(characters: list[Character], suspects: set[int]) -> list[tuple[int, int]]:
    """Runs of whole words around the doubtful characters. A short word takes its neighbours along, for context."""
    words = list(pairwise(_breaks(characters)))
    runs: list[tuple[int, int]] = []
    for number, (first, last) in enumerate(words):
        figures = any(each.text.isdigit() for each in characters[first:last])
        if any(at in suspects or _in_doubt(characters[at], figures) for at in range(first, last)):
            if last - first <= CONTEXT:
                first, last = words[max(0, number - 1)][0], words[min(len(words) - 1, number + 1)][1]
            runs.append((runs.pop()[0] if runs and first <= runs[-1][1] else first, last))
    return runs


def _in_doubt(character: Character, among_figures: bool) -> bool:
    return character.probability < (DOUBT if among_figures or character.text.isalnum() else RUBBISH)


def _parting(crop: Crop, characters: list[Character], at: int) -> float:
    """The middle of the emptiest place before the character `at`."""
    if at in (0, len(characters)):
        return crop.image.shape[1] if at else 0
    left, right = int(characters[at - 1].x), int(characters[at].x) + 1
    ink = crop.ink[:, left:right].sum(axis=0)
    return left + float(np.median(np.flatnonzero(ink == ink.min())))


def _settle(first: list[Character], second: list[Character]) -> list[Character]:
    """The second reading, unless it is clearly the worse. A character that only one of them saw stays in doubt."""
    chosen, other = (first, second) if _doubt(second) > _doubt(first) + BIAS else (second, first)
    settled = list(chosen)
    for edit in Levenshtein.editops([each.text for each in chosen], [each.text for each in other]):
        at = min(edit.src_pos, len(chosen) - 1)
        against = 0.0 if edit.tag == "delete" else other[edit.dest_pos].probability
        settled[at] = chosen[at]._replace(probability=min(chosen[at].probability, 1 - against / 3))
    return settled


def _doubt(reading: list[Character]) -> float:
    return sum(1 - character.probability for character in reading)
