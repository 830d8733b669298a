"""RapidOCR's PP-OCR models, driven directly: find the lines, learn which way they read, read each.

The speed comes from doing little for easy print. Lines are found at a small scale and read at 32 pixels tall in place
of 48. Only doubtful words are read again at full height. Each word's box is then fitted to its ink.
"""

from itertools import islice
from statistics import median

import numpy as np
from cv2.typing import MatLike

from citebox.ocr.rapid.crop import HEIGHT, LineCrop, make_crop
from citebox.ocr.rapid.detection import Detector
from citebox.ocr.rapid.line_path import LinePath
from citebox.ocr.rapid.recognition import USUAL_PITCH, Recogniser, mean_confidence, measure_pitch
from citebox.ocr.rapid.small_figures import with_small_figures
from citebox.ocr.rapid.words import make_line, without_repeats
from citebox.ocr.straighten import StraightPage
from citebox.ocr.strip import OcrLine, Strip

VOTERS = 9
"""How many of the longest lines are asked which way up the page is."""
SAMPLE = 5 * HEIGHT
"""Pixels of a line that are read to learn its direction."""
SETTLED = 0.75
"""A line that reads worse than this is looked for afresh."""
CLEAR = 0.95
"""No line reads as well as this upside down."""
SURE = 0.8
"""A line that reads worse than this is tried the other way round too."""


class RapidEngine:
    """The default OCR engine."""

    def __init__(self, threads: int) -> None:
        self._detector = Detector(threads)
        self._recogniser = Recogniser(threads)

    def read(self, page: StraightPage) -> list[OcrLine]:
        """The page's lines. A page whose lines mostly run up or down is turned first."""
        paths = self._detector.find(page)
        if _length(paths, turn=1) <= 2 * _length(paths, turn=0):
            return self._read_level(page, paths)
        # Straightening took a sparse page's direction wrongly, and lines are found better lying level.
        turned = page.turned(1)
        lines = self._read_level(turned, self._detector.find(turned))
        return [line.placed(page.whole.turned(1), *turned.image.shape[::-1]) for line in lines]

    def _read_level(self, page: StraightPage, paths: list[LinePath]) -> list[OcrLine]:
        """Reads the lines that were detected, then looks again for those that were missed or read badly."""
        upside_down = self._upside_down(page.image, [path for path in paths if path.strip.turn == 0])
        pitches: list[tuple[float, float]] = []
        lines, settled, doubtful = [], [], []
        for path in paths:
            read = self._lines(page.image, path, upside_down, pitches)
            if all(line.confidence >= SETTLED for line in read):
                lines += read
                settled.append(path)
            else:
                doubtful.append((path, read))
        # What reads badly may be two lines taken for one, so it gets a second look along with what was missed.
        more = [
            line
            for path in self._detector.find_more(page, settled)
            for line in self._lines(page.image, path, upside_down, pitches)
        ]
        for path, read in doubtful:
            rivals = [line for line in more if _overlap(line.strip, path.strip)]
            if _score(rivals) <= _score(read):
                more = [line for line in more if line not in rivals]
                lines += read
        # A closer look also finds specks, which read as a dash or a doubtful letter.
        lines += [line for line in more if len(line.text) > 2 or (line.text.isalnum() and line.confidence > SURE)]
        return without_repeats(lines)

    def _upside_down(self, image: MatLike, paths: list[LinePath]) -> bool:
        """Whether the page is upside down, judged by its longest lines.

        Print that is the wrong way up reads badly, so two good readings settle it.
        """
        lead, clear, best = 0.0, 0, 0.0
        longest = sorted(paths, key=lambda path: -path.strip.length)
        voters = ((path, crop) for path in longest if not (crop := _cut(image, path)).is_rule)
        for path, crop in islice(voters, VOTERS):
            as_is = self._sample(crop)
            if as_is >= CLEAR:
                clear += 2 if as_is >= 0.995 and len(crop.columns) >= SAMPLE else 1
            else:
                reverse = self._sample(_cut(image, path.reversed()))
                lead, best = lead + reverse**4 - as_is**4, max(best, reverse)
            if (clear >= 2 and lead <= 0) or abs(lead) > 1.5:
                break
        return best >= SURE and lead > 0.1 + 0.5 * clear

    def _sample(self, crop: LineCrop) -> float:
        """How well the middle of a line reads. Dashes and dots read well either way up, so they do not count."""
        skip = max(0, len(crop.columns) - SAMPLE) // 2
        columns = crop.columns[skip : skip + SAMPLE]
        letters = [
            each for each in self._recogniser.read_quickly(crop._replace(columns=columns)) if each.text.isalnum()
        ]
        return mean_confidence(letters) * min(1.0, len(letters) / max(1, len(columns) // HEIGHT))

    def _lines(
        self, image: MatLike, path: LinePath, upside_down: bool, pitches: list[tuple[float, float]]
    ) -> list[OcrLine]:
        """Reads one detected line. A rule gives none, and a stack of upright characters a line for each."""
        if path.strip.turn == 0 and upside_down:
            path = path.reversed()
        crop = _cut(image, path)
        if crop.is_rule:
            return []
        if path.strip.turn % 2 == 0:
            return [self._line(image, path, crop, pitches)]
        # Either lone upright characters that stand one above another, or a stamp that runs up or down the page.
        cells = [cell.reversed() if upside_down else cell for cell in _stack(path, crop)]
        stack = [self._line(image, cell, _cut(image, cell), []) for cell in cells]
        if stack and median(line.confidence for line in stack) >= SURE:
            return stack
        if self._sample(_cut(image, path.reversed())) > self._sample(crop):
            path = path.reversed()
        return [self._line(image, path, _cut(image, path), [])]

    def _line(self, image: MatLike, path: LinePath, crop: LineCrop, pitches: list[tuple[float, float]]) -> OcrLine:
        """Reads a line, the other way round if that is clearly better.

        `pitches` gathers the thickness and pitch of each line read: lines of a size tend to share a typeface.
        """
        thickness = path.strip.thickness
        alike = [pitch for other, pitch in pitches if 0.8 < other / thickness < 1.25][-3:]
        characters = self._recogniser.read(crop, median(alike) / thickness if alike else USUAL_PITCH)
        sure = mean_confidence(characters)
        if sure < SURE and len(crop.columns) > 2 * HEIGHT:
            other = _cut(image, path.reversed())
            if self._sample(other) > CLEAR:
                return make_line(path.reversed(), other, self._recogniser.read(other))
        if sure >= SURE and (pitch := measure_pitch(characters)):
            pitches.append((thickness, pitch * thickness))
        return make_line(path, crop, with_small_figures(crop, characters, self._recogniser.read_slowly))


def _cut(image: MatLike, path: LinePath) -> LineCrop:
    return make_crop(path.cut(image, HEIGHT))


def _length(paths: list[LinePath], turn: int) -> float:
    """The total length of the long lines that run in the direction `turn`."""
    strips = (path.strip for path in paths)
    return sum(strip.length for strip in strips if strip.turn == turn and strip.length > 2 * strip.thickness)


def _overlap(one: Strip, other: Strip) -> bool:
    return one.holds(other.x, other.y) or other.holds(one.x, one.y)


def _score(lines: list[OcrLine]) -> float:
    """The number of characters read, weighted by confidence."""
    return sum(len(token.text) * token.confidence for line in lines for token in line.tokens)


def _stack(path: LinePath, crop: LineCrop) -> list[LinePath]:
    """Splits a line that runs down the page into upright characters; none unless its marks have that shape."""
    width = crop.ink.shape[1]
    edges = np.flatnonzero(np.diff(crop.ink.any(axis=0), prepend=False, append=False)).reshape(-1, 2)
    edges = edges[edges[:, 1] - edges[:, 0] > HEIGHT / 5]
    shapes = [(end - start) / crop.ink[:, start:end].any(axis=1).sum() for start, end in edges]
    if not shapes or median(shapes) < 1.1 or np.diff(edges).max() > 2.5 * HEIGHT:
        return []
    cells = [path.part(start / width, 0, end / width, 1).turned(3) for start, end in edges.tolist()]
    return [LinePath(cell.part(-0.1, -0.25, 1.1, 1.25)) for cell in cells]
