"""Decides whether OCR really read a page, or gave noise for it.

Given handwriting or a script that it does not know, an engine does not fail. It reads the lines with little confidence,
reads a few characters of each, or finds no lines at all. Each of the three is measured here, in letters.
"""

import cv2
import numpy as np

from citebox.ocr.straighten import StraightPage
from citebox.ocr.strip import OcrLine

RUBBISH, LEGIBLE = 0.5, 0.85
"""A line's confidence: below the first it is thrown away, and below the second its words are kept as doubtful."""
DOUBTFUL = 0.6
"""The most confidence that a word keeps in an illegible line on an illegible page."""
SPARSE = 0.45
"""Characters to a line's height of length. Even wide-set print has more."""
FEW, MANY = 32, 400
"""Letters. A signature or a logo has fewer than the first. The second is a paragraph, and matters on any page."""
SHARE = 0.3

ADVICE = "Read it by eye, or choose an OCR engine and language that fit it."
WHOLE = f"The page seems to be handwritten, too unclear, or in a script that the OCR engine does not know. {ADVICE}"
PART = (
    f"Part of the page seems to be handwritten, too unclear, or in a script that the OCR engine does not know. {ADVICE}"
)


def check_legibility(lines: list[OcrLine], page: StraightPage) -> tuple[list[OcrLine], str | None]:
    """The lines worth keeping, and why the page counts as unread, if it does."""
    read = sum(len(line.text) for line in lines if _legible(line))
    illegible = [line for line in lines if not _legible(line) and _capacity(line) >= 8 and not _filler(line)]
    lost = sum(max(_capacity(line), len(line.text)) for line in illegible)
    lost += _count_missed(lines, page)
    kept = [line for line in lines if line.confidence >= RUBBISH]
    if not any(len(line.text) > 2 and _legible(line) for line in kept):
        # With no print beside them, these are punch holes, staples and dust. A lone page number stays.
        kept = [line for line in kept if len(line.text) > 2 or (line.text.strip("01").isdigit() and _legible(line))]
    if lost < FEW or (lost < MANY and lost < SHARE * (lost + read)):
        return kept, None
    return [line if _legible(line) else _doubted(line) for line in kept], WHOLE if lost > 3 * read else PART


def _capacity(line: OcrLine) -> float:
    """About how many letters a line of this shape holds."""
    return 1.6 * line.strip.length / max(1.0, line.strip.thickness)


def _legible(line: OcrLine) -> bool:
    """Whether a line was read with confidence, and has about as many characters as its length allows."""
    dense = len(line.text) * line.strip.thickness >= SPARSE * line.strip.length
    return line.confidence >= LEGIBLE and (dense or _capacity(line) < 12 or line.confidence >= 0.97)


def _filler(line: OcrLine) -> bool:
    """Whether a line is a row of stars or dots. Engines are unsure how many there are, and nobody minds."""
    return len(line.text) >= 8 and sum(map(line.text.count, "*-=_.~#—…")) >= 0.7 * len(line.text)


def _doubted(line: OcrLine) -> OcrLine:
    """The line with its words' confidence capped at `DOUBTFUL`."""
    tokens = (token._replace(confidence=min(token.confidence, DOUBTFUL)) for token in line.tokens)
    return line._replace(tokens=tuple(tokens))


def _count_missed(lines: list[OcrLine], page: StraightPage) -> int:
    """How many marks stand in rows, as writing does, outside all the lines. Dust and pictures do not form rows."""
    marks = page.blobs[page.outside(line.strip for line in lines)]
    marks = marks[marks[:, 2] >= max(10, 0.7 * page.size)]
    if len(marks) < FEW / 2:
        return 0
    cell = float(np.median(marks[:, 2])) / 2
    x, y = ((marks[:, :2] - marks[:, :2].min(axis=0)) // cell).astype(int).T
    grid = np.zeros((y.max() + 1, x.max() + 1), np.uint8)
    grid[y, x] = 1
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(grid, np.ones((1, 7), np.uint8)))
    counts = np.bincount(labels[y, x], minlength=len(stats))
    rows = (counts >= 8) & (stats[:, 2] >= 6 * stats[:, 3]) & (stats[:, 3] >= 2)
    return int(counts[rows].sum())
