"""Words and lines with their places on a page, as the text layer and OCR both give them to layout."""

import re
from typing import NamedTuple

from citebox.model.geometry import Box, Turn

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
TAKES_A_FOOTNOTE = re.compile(r"(?:[0-9⁰¹²³⁴-⁹%)”’]|[^\W\d_]{3}|[A-Z][A-Za-z]?)[.,;:]?\Z")
"""Matches text after which raised digits become superscripts, so that they do not lengthen a number or a name.

After a unit of one or two small letters they are a power, and stay as they are.
"""


class PagePoint(NamedTuple):
    """A point in 0–1 from the top left of the page as a viewer shows it."""

    x: float
    y: float


class BoxedWord(NamedTuple):
    """A word that has its place on the page but not yet in the page's text."""

    text: str
    """Never empty, and without white space."""
    box: Box
    """Around the ink, on the page as shown."""
    confidence: float = 1.0


class Fragment(NamedTuple):
    """A run of words on one baseline, from left to right as they are printed, in any script.

    `start` and `end` are the ends of the run's middle line, halfway up the print. They keep the slope that boxes lose,
    so that layout can follow a line on a skewed, curled or turned page.
    """

    words: tuple[BoxedWord, ...]
    start: PagePoint
    end: PagePoint
    size: float
    """How tall the line is, from ascender to descender, as a share of the height of the page as shown."""
    turn: Turn = 0

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class TextBand(NamedTuple):
    """A stretch of one printed line that is to be read again."""

    text: str
    box: Box
    angle: float
    """Degrees clockwise from left-to-right to the direction of reading."""
