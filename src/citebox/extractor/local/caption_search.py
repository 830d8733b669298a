"""Finding a label on a page, whatever its case, accents and spacing, and through the slips of OCR."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, compress, count, repeat
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from citebox.extractor.local.lexicon import ABBREVIATIONS, NUMBER_WORDS, plain
from citebox.extractor.local.segments import Sheet
from citebox.model.geometry import Span
from citebox.text.folding import CharacterTable

_LOOKALIKES = str.maketrans("01i5", "olls")
_SIGNS = "#%$€£¥°"
_ENDING = re.compile(r"(?:\(s\)|e?s|['’]s)(?![^\W\d_])", re.IGNORECASE)
_SQUASHED = CharacterTable(lambda char: char if char in _SIGNS else plain(char))
_WIDTHS = CharacterTable(lambda char: chr(len(_SQUASHED[ord(char)])))
_WILDCARD_REACH = 90
_ONE_SLIP, _TWO_SLIPS = 5, 13


class Sighting(NamedTuple):
    span: Span
    slips: float
    """0 for a clean match. A misread letter counts 1, and a word run into its neighbour a half."""


class LabelIndex:
    """A page's letters and digits with nothing between them, so that lost and stray spaces do not matter."""

    def __init__(self, sheet: Sheet) -> None:
        self._text, self._scanned = sheet.text, sheet.scanned
        self._letters = self._blur(sheet.text.translate(_SQUASHED))
        self._found: dict[str, list[Sighting]] = {}

    @cached_property
    def _offsets(self) -> Sequence[int]:
        """Where each of the letters stands in the text. A ligature gives several."""
        widths = self._text.translate(_WIDTHS).encode("latin-1")
        if max(widths, default=0) < 2:
            return array("I", compress(count(), widths))
        return array("I", chain.from_iterable(map(repeat, count(), widths)))

    def find(self, label: str) -> list[Sighting]:
        """Where `label` is printed, in order."""
        if label not in self._found:
            first, *rest = [part for part in re.split(r"\.\.\.|…", label) if _squash(part)] or [""]
            found = _best([seen for spelling in _spellings(first) for seen in self._find(spelling)])
            for part in rest:
                found = list(_followed(found, self.find(part)))
            self._found[label] = found
        return self._found[label]

    def _blur(self, letters: str) -> str:
        return letters.translate(_LOOKALIKES) if self._scanned else letters

    def _find(self, label: str) -> Iterator[Sighting]:
        needle = self._blur(_squash(label))
        allowed = (len(needle) >= _ONE_SLIP) + (len(needle) >= _TWO_SLIPS) if self._scanned else 0
        for start, end, slips in self._matches(needle, allowed) if needle else ():
            span = Span(self._offsets[start], self._offsets[end - 1] + 1)
            if ending := _ENDING.match(self._text, span.end):
                span = Span(span.start, ending.end())
            printed = self._text[span.start : span.end]
            glued = self._glued(span.start) + self._glued(span.end)
            if glued and (not self._scanned or len(needle) < 4 or (glued >= 1 and (slips or len(needle) < 9))):
                continue
            breaks = len(re.findall(r"[^\w-]+", printed)) - len(re.findall(r"[^\w-]+", label.strip()))
            if (
                len(printed) > 2 * len(label) + 12
                or (breaks > 0 and slips)
                or not any(map(str.isalpha, printed + label))
            ):
                continue
            yield Sighting(span, slips + min(glued, 1) / 2 + ("\t" in printed) / 2)

    def _matches(self, needle: str, allowed: int) -> Iterator[tuple[int, int, int]]:
        # With n slips, one of n + 1 pieces is still whole.
        size, starts = len(needle) // (allowed + 1), set()
        for offset in range(0, size * (allowed + 1), size):
            piece, at = needle[offset : offset + size], -size
            while (at := self._letters.find(piece, at + size)) >= 0:
                starts.add(at - offset)
        for start in starts:
            if start >= 0 and self._letters.startswith(needle, start):
                yield start, start + len(needle), 0
                continue
            for first in range(max(start - allowed, 0), start + allowed + 1):
                for end in range(first + len(needle) - allowed, first + len(needle) + allowed + 1):
                    slips = Levenshtein.distance(needle, self._letters[first:end], score_cutoff=allowed)
                    # Two slips at the very end make another word: grantor, grantee.
                    other_word = slips == 2 and self._letters.startswith(needle[:-2], first)
                    if slips <= allowed and end <= len(self._letters) and not other_word:
                        yield first, end, slips

    def _glued(self, offset: int) -> float:
        """1 inside a word, a little where only a change of case parts two words, and otherwise 0."""
        pair = self._text[max(offset - 1, 0) : offset + 1]
        if len(pair) < 2 or not pair.isalpha() or ord(pair[0]) >= 0x2E80:  # scripts from here on use no spaces
            return 0
        return 0.4 if pair[0].islower() and pair[1].isupper() else 1


@lru_cache(maxsize=4096)
def _squash(text: str) -> str:
    return text.translate(_SQUASHED)


@lru_cache(maxsize=4096)
def _spellings(label: str) -> list[str]:
    """`Order number` is also printed `Order No.` and `Order #`."""
    *words, last = label.replace("#", " #").split() or [""]
    numbered = words and last.lower().rstrip(".:") in NUMBER_WORDS
    whole = [[*words, ending] for ending in (NUMBER_WORDS if numbered else [last])]
    short = [[ABBREVIATIONS.get(word.lower(), word) for word in spelling] for spelling in whole]
    return list(dict.fromkeys(" ".join(spelling) for spelling in whole + short))


def _best(sightings: list[Sighting]) -> list[Sighting]:
    kept: list[Sighting] = []
    for seen in sorted(sightings, key=lambda seen: (seen.span.start, -seen.span.end)):
        if not kept or not kept[-1].span.overlaps(seen.span):
            kept.append(seen)
        elif seen.slips < kept[-1].slips:
            kept[-1] = seen
    return kept


def _followed(firsts: list[Sighting], seconds: list[Sighting]) -> Iterator[Sighting]:
    for first in firsts:
        at = bisect_left(seconds, first.span.end, key=lambda seen: seen.span.start)
        if at < len(seconds) and seconds[at].span.start - first.span.end <= _WILDCARD_REACH:
            yield Sighting(Span(first.span.start, seconds[at].span.end), first.slips + seconds[at].slips)
