"""A document's words as arrays of hashes, each with its place in the layout, so that all can be described at once."""

import re
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from citebox.extractor.local.learned.neighbours import neighbours
from citebox.extractor.local.segments import PageLayout
from citebox.model.geometry import Box, Span
from citebox.text.folding import unaccented

Keys = NDArray[np.uint64]
Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

_WORD = re.compile(r"(\d+(?:[.,/:-]\d+)*|[^\W\d_]+)")
_SPACES = ("", " ", "\t", "\n", "\n\n", "\f")
_TYPED_PAGE = 60
"""The lines of a text file that count as a page's height."""
SEGMENT_BREAK, LINE_BREAK = _SPACES.index("\t"), _SPACES.index("\n")


class WordArrays(NamedTuple):
    """A document's words as arrays.

    Each has an entry for every word, a run of letters or a number, unless it says otherwise.
    """

    layouts: Sequence[PageLayout]
    letters: str
    """All words in lower case, run together."""
    bounds: Indices
    """Where each word starts in `letters`, and where the last one ends."""
    starts: Indices
    """Offsets in the whole document's text."""
    ends: Indices
    layout: Indices
    literal: Keys
    wording: Keys
    """As `literal`, but 0 for a number, whose digits say nothing of its neighbours."""
    kind: Keys
    """Capitals, a capitalised word, lower case, or the pattern of a number."""
    gaps: Keys
    """The marks and white space before each word, and after the last."""
    breaks: Indices
    """The widest white space in each of those gaps, from 0 for none to 5 for a new page."""
    segment: Indices
    firsts: Indices
    """For each segment its first word, and then the number of words twice: the last segment stands for none."""
    around: Indices
    """For each segment, those to its left, above, to its right and below."""
    frame: Floats
    """For each word, its segment's left edge and top in page heights, and its height in ordinary lines."""

    def spelling(self, first: int, last: int) -> str:
        """The letters and digits of a run of words."""
        return self.letters[self.bounds[first] : self.bounds[last + 1]]

    def span(self, first: int, last: int) -> tuple[PageLayout, Span]:
        """The page of a run of words, and its span there."""
        layout = self.layouts[self.layout[first]]
        return layout, Span(int(self.starts[first]) - layout.offset, int(self.ends[last]) - layout.offset)


def hashed_spelling(text: str) -> str:
    """The letters and digits of `text`, as learned models hash them.

    It is not `key_of`, which spells æ and other scripts' marks and digits otherwise than stored models expect.
    """
    return "".join(filter(str.isalnum, unaccented(text)))


def digest(text: str) -> int:
    """A hash of `text` that is the same in every process, which Python's `hash` is not."""
    return zlib.crc32(text.encode(errors="replace"))


def word_arrays(layouts: Sequence[PageLayout]) -> WordArrays:
    """The words of these pages, as arrays."""
    words: list[str] = []
    gaps, offsets, counts = [""], [np.zeros((0, 2), np.intp)], []
    for layout in layouts:
        pieces = _WORD.split(layout.text)
        gaps[-1] += "\f" + pieces[0]
        words += pieces[1::2]
        gaps += pieces[2::2]
        ends = np.fromiter(map(len, pieces), np.intp, len(pieces)).cumsum()
        offsets.append(ends[:-1].reshape(-1, 2) + layout.offset)
        counts.append(len(pieces) // 2)
    gaps[-1] += "\f"
    starts, ends = np.concatenate(offsets).T
    literal, wording, kind, lengths = _described(words, _word, 4)
    marks, breaks = _described(gaps, _gap, 2)
    openings = np.array([layout.offset + one.span.start for layout in layouts for one in layout.segments], np.intp)
    segment = (np.searchsorted(openings, starts, "right") - 1).clip(0)
    firsts = np.searchsorted(segment, np.arange(len(openings) + 2))
    frames = [_frame(layout, one.box) for layout in layouts for one in layout.segments]
    return WordArrays(
        layouts,
        "".join(map(hashed_spelling, words)),
        np.concatenate([[0], lengths.astype(np.intp).cumsum()]),
        starts,
        ends,
        np.repeat(np.arange(len(layouts)), counts),
        literal,
        wording,
        kind,
        marks,
        breaks.astype(np.intp),
        segment,
        firsts,
        neighbours(layouts, np.diff(firsts)[:-1] > 0),
        np.array(frames, np.float64).reshape(-1, 3)[segment],
    )


def _frame(layout: PageLayout, box: Box) -> tuple[float, float, float]:
    scale = 1 if layout.boxed else _TYPED_PAGE
    return box.x0 / scale, box.y0 / scale, box.height / (layout.line_height or 1)


def _described(texts: list[str], describe: Callable[[str], tuple[int, ...]], width: int) -> Keys:
    distinct = {text: at for at, text in enumerate(dict.fromkeys(texts))}
    table = np.array([*map(describe, distinct)], np.uint64).reshape(-1, width)
    return np.ascontiguousarray(table[np.fromiter(map(distinct.__getitem__, texts), np.intp, len(texts))].T)


@lru_cache(maxsize=50_000)
def _word(word: str) -> tuple[int, ...]:
    letters = hashed_spelling(word)
    if word[0].isdecimal():
        pattern = str(len(word)) if word.isdecimal() else re.sub(r"\d+", "9", word)
        return digest(letters), 0, digest(pattern), len(letters)
    case = "a" if not word[0].isupper() else "A" if len(word) == 1 else "AA" if word.isupper() else "Aa"
    return digest(letters), digest(letters), digest(case), len(letters)


@lru_cache(maxsize=5_000)
def _gap(gap: str) -> tuple[int, ...]:
    spaced = gap.replace("\r", "").replace("   ", "\t")
    width = max(at for at, space in enumerate(_SPACES) if space in spaced)
    marks = "".join(dict.fromkeys("".join(gap.split())))[:3]
    return digest(marks + _SPACES[min(width, LINE_BREAK)]), width
