"""The terms under which text is indexed. Stored cases keep theirs, so a change here needs them all marked `unindexed`.

A word is cut into parts, which are runs of letters and numbers, and gives a term from each part on: "INV-2024/7" gives
"inv20247", "20247" and "7". As a search matches the start of a term, it finds a word from any of its parts.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from heapq import merge

from citebox import values
from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import HYPHENS, SCRIPT_MARKS, SOFT_HYPHENS, UNSPACED_SCRIPTS, key_of
from citebox.values.decimals import RESULT

DATE = "@"
"""Stands before a date's term, which is in ISO 8601."""
NUMBER = re.compile(r"\d+(?:[.,'’]\d+)*")
SPACED_NUMBER = re.compile(r"(?<![\d.,])\d{1,3}(?:[ \u00a0\u2009\u202f]\d{3})+(?:[.,]\d+)?(?!\d)")
UNSPACED = re.compile(f"[{UNSPACED_SCRIPTS}]+")
"""Such runs are indexed by pairs of characters."""

_LONGEST = 40
_WORD = re.compile(rf"(?>(?:(?<=[^\W\d])[{re.escape(HYPHENS)}{SOFT_HYPHENS}][ \r]*+\n\s*+|\S){{1,400}})")
_PART = re.compile(rf"{NUMBER.pattern}|(?:[^\W\d_]|[{SCRIPT_MARKS}])+")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}(?:-[0-9]{2})?")
_STROKED = str.maketrans("łøđħı", "lodhi")


def word_terms(text: str) -> Iterator[tuple[Span, tuple[str, ...]]]:
    """Each word of `text`, and each number whose thousands are parted by spaces, in order and with its terms."""
    words = ((Span(*word.span()), _terms(word[0])) for word in _WORD.finditer(text))
    numbers = ((Span(*number.span()), (amount_of(number[0]),)) for number in SPACED_NUMBER.finditer(text))
    return merge(words, numbers)


def date_terms(text: str, locale: str | None) -> Iterator[tuple[Span, tuple[str, ...]]]:
    """Each date in `text`, with a term for each day that it may mean."""
    for date in values.find("date", text, locale):
        yield date.span, tuple(f"{DATE}{meaning}" for meaning in (date.value, *date.others))


def value_terms(value: Value) -> Iterator[tuple[Span, tuple[str, ...]]]:
    """The terms of a value in the result format. A yes or a no has none."""
    text = "" if isinstance(value, bool) else str(value)
    whole = Span(0, len(text))
    if RESULT.fullmatch(text):
        digits = text.lstrip("+-")
        yield whole, (digits[:_LONGEST], _trimmed(*digits.partition(".")[::2]))
    elif _ISO_DATE.fullmatch(text):
        yield whole, (DATE + text, text[:4], text.replace("-", ""))
    elif text:
        yield from word_terms(text)
        yield whole, _terms(text[:_LONGEST])[:1]  # a code may be typed without its spaces


def parts_of(word: str) -> list[str]:
    """A word's runs of letters and its numbers, without case or accents. Numbers keep their points and commas."""
    parts = (
        "".join(char if char in ".," else key_of(char) for char in part) if part[0].isdecimal() else key_of(part)
        for part in _PART.findall(word)
    )
    return [part.translate(_STROKED) for part in parts if part]


def joined(parts: list[str]) -> str:
    """The term that begins with the first of these parts."""
    return "".join(parts[:_LONGEST])[:_LONGEST]


def pairs_of(run: str) -> list[str]:
    """The terms of a run of `UNSPACED` characters: each with the next, and the last alone."""
    return [run[at : at + 2] for at in range(len(run))]


def amount_of(number: str) -> str:
    """One spelling for all ways to print a number: "1,250.00" and "1.250,00" give "1250"."""
    number = "".join(parts_of(number))
    whole, fraction = number, ""
    if not _GROUPED.fullmatch(number) and (found := re.fullmatch(r"(.*)([.,])(\d+)", number)):
        if found[2] in found[1]:  # such as section 4.2.1
            return number[:_LONGEST]
        whole, fraction = found[1], found[3]
    return _trimmed(re.sub("[.,]", "", whole), fraction)


def _trimmed(whole: str, fraction: str) -> str:
    return f"{whole.lstrip('0') or 0}.{fraction}".rstrip("0").rstrip(".")[:_LONGEST]


@lru_cache(maxsize=16384)
def _terms(word: str) -> tuple[str, ...]:
    parts = parts_of(word)
    runs = UNSPACED.findall("".join(parts))
    if runs:
        parts = [piece for part in parts for piece in UNSPACED.split(part) if piece]
    numbers = [part for part in parts if part[0].isdecimal()]
    return (
        *(joined(parts[start:]) for start in range(len(parts))),
        *(part[:_LONGEST] for part in parts[:-1]),
        *map(amount_of, numbers),
        *(pair for run in runs for pair in pairs_of(run)),
    )
