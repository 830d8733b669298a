"""Tesseract as an engine, for the languages and scripts that RapidOCR lacks."""

import os
from itertools import groupby
from statistics import fmean

import cv2
import numpy as np
import pytesseract
from cv2.typing import MatLike
from PIL import Image

from citebox.ocr.ink import paper
from citebox.ocr.straighten import StraightPage
from citebox.ocr.strip import OcrLine, OcrWord, Strip
from citebox.text.direction import has_right_to_left

PRINT = 26
"""Pixels to which smaller letters are scaled up."""
MOST_PIXELS = 30_000_000
LONGEST_SIDE = 32_000
SURE = 0.75
"""A page that reads worse than this is tried in the other directions."""
SECONDS = 600
COLUMNS, ONE_BLOCK = 3, 6
"""Tesseract's page segmentation modes."""


class TesseractEngine:
    """Reads pages with the installed Tesseract program."""

    def __init__(self, languages: str) -> None:
        self._languages = languages
        # pytesseract takes no environment. Pages are read in parallel already, and OpenMP's waiting would slow them.
        os.environ["OMP_THREAD_LIMIT"] = "1"

    def read(self, page: StraightPage) -> list[OcrLine]:
        """The page's lines. A page that reads badly is tried in the other three directions."""
        quarters, lines = 0, self._read_level(page)
        if _mean_confidence(lines) < SURE:
            quarters = max(range(4), key=lambda turn: _score(self._sample(page.turned(turn))))
        if quarters:
            turned = page.turned(quarters)
            others = self._read_level(turned)
            if _score(others) > _score(lines):
                return [line.placed(page.whole.turned(quarters), *turned.image.shape[::-1]) for line in others]
        return lines

    def _read_level(self, page: StraightPage) -> list[OcrLine]:
        """Reads a page as it lies.

        Tesseract's layout analysis is apt to skip lone figures, so where it skips much, the page is tried as one block.
        """
        lines = self._run(page.image, page.size, COLUMNS)
        if page.outside([token.strip for line in lines for token in line.tokens]).mean() > 0.05:
            return max(lines, self._run(page.image, page.size, ONE_BLOCK), key=_score)
        return lines

    def _sample(self, page: StraightPage) -> list[OcrLine]:
        """Reads a few words from the middle of the print."""
        x, y = np.quantile(page.blobs[:, :2], 0.5, axis=0, method="nearest").astype(int).tolist()
        reach = round(14 * page.size)
        window = page.image[max(0, y - reach) : y + reach, max(0, x - reach) : x + reach]
        return self._run(window, page.size, ONE_BLOCK) if window.size else []

    def _run(self, image: MatLike, size: float, mode: int) -> list[OcrLine]:
        """Runs Tesseract once. `size` is a letter's height in pixels, and `mode` a page segmentation mode."""
        zoom = min(max(1.0, PRINT / size), 4.0, (MOST_PIXELS / image.size) ** 0.5, LONGEST_SIDE / max(image.shape))
        # One threshold serves it for the whole page, so shadows are taken out first.
        even = cv2.divide(image, np.maximum(paper(image), 128), scale=255)
        table = pytesseract.image_to_data(
            Image.fromarray(cv2.resize(even, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)),
            lang=self._languages,
            config=f"--psm {mode} --dpi 300",
            timeout=SECONDS,
        )
        rows = [row.split("\t", 11) for row in table.split("\n")[1:]]
        words = [row for row in rows if len(row) == 12 and row[11].strip()]
        lines = groupby(words, key=lambda row: row[2:5])  # block, paragraph and line
        return [_line([_token(row, zoom) for row in line]) for _, line in lines]


def _token(row: list[str], zoom: float) -> OcrWord:
    left, top, width, height = (int(cell) / zoom for cell in row[6:10])
    strip = Strip(left + width / 2, top + height / 2, max(1.0, width), max(1.0, height))
    return OcrWord("".join(row[11].split()), strip, max(0.0, float(row[10]) / 100))


def _line(tokens: list[OcrWord]) -> OcrLine:
    corners = np.array([corner for token in tokens for corner in token.strip.corners()])
    (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    strip = Strip((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
    if strip.thickness > 3 * strip.length and sum(len(token.text) for token in tokens) > 3:
        # It reads print that runs up or down the page unasked, and does not say so.
        quarters = 1 if tokens[-1].strip.y > tokens[0].strip.y else 3
        strip, tokens = strip.turned(quarters), [each._replace(strip=each.strip.turned(quarters)) for each in tokens]
    else:
        if any(has_right_to_left(token.text) for token in tokens):
            tokens = sorted(tokens, key=lambda token: token.strip.x)
        thickness = float(np.quantile([token.strip.thickness for token in tokens], 0.8))
        strip = strip._replace(y=float(np.median([token.strip.y for token in tokens])), thickness=thickness)
    # Its confidence is a whole word's. The root puts that on the scale of a character's.
    confidence = fmean([token.confidence for token in tokens], [len(token.text) for token in tokens]) ** 0.5
    return OcrLine(strip, tuple(tokens), confidence)


def _mean_confidence(lines: list[OcrLine]) -> float:
    tokens = [token for line in lines for token in line.tokens]
    return fmean([token.confidence for token in tokens], [len(token.text) for token in tokens]) if tokens else 0.0


def _score(lines: list[OcrLine]) -> float:
    """About how many letters and digits were read well."""
    tokens = [token for line in lines for token in line.tokens]
    return sum(sum(map(str.isalnum, token.text)) * token.confidence**3 for token in tokens)
