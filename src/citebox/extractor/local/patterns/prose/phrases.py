"""A form's phrases as patterns. `a|b` is either word, `[a]` may be left out, `a*` has any ending, `...` skips words.

No phrase can take long to match: every repetition is bounded, and a phrase has at most two skips.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from citebox.model.geometry import Span

_BETWEEN = r"[\s,_/'\"“”-]{1,12}+"
_SKIP = r"(?:(?!\n\s*\n|[a-z]{4}\.\s)[\s\S]){1,%d}?(?<![a-z0-9])"
_REACH, _MOST_SKIPS, _MOST_WORDS = 120, 2, 14


class Hit(NamedTuple):
    span: Span
    """Up to the phrase's first `...`, since names may stand in what it skips."""
    end: int
    """Where the whole phrase ends."""
    rank: int
    """The phrase's place in its list."""


class Pattern(NamedTuple):
    firsts: tuple[str, ...]
    """The words with which a match can begin. One that ends in * is a stem."""
    regex: re.Pattern[str]


@lru_cache(maxsize=4096)
def plain_character(char: str) -> str:
    """One character for one, so that offsets hold."""
    if char in "ªº°":
        return char
    return {"’": "'", "‘": "'", "–": "-", "—": "-", "\r": " "}.get(char) or unicodedata.normalize("NFKD", char)[
        0
    ].lower()[0]


def lowered(text: str) -> str:
    return "".join(map(plain_character, text))


@lru_cache(maxsize=8192)
def pattern_of(phrase: str) -> Pattern | None:
    pieces = [piece.split()[:_MOST_WORDS] for piece in lowered(phrase).split("...", _MOST_SKIPS) if piece.strip()]
    if not pieces:
        return None
    head, *rest = map(_sequence, pieces)
    starts = (re.match(r"[a-z0-9]+\*?|\S", word) for word in pieces[0][0].strip("[]").split("|"))
    regex = f"({head})" + "".join(_SKIP % _REACH + piece for piece in rest)
    return Pattern(tuple(start[0] for start in starts if start), re.compile(regex))


def _sequence(words: list[str]) -> str:
    parts = []
    for at, word in enumerate(words):
        either = "|".join(_word(choice) for choice in word.strip("[]").split("|") if choice)
        parts.append(f"(?:{_BETWEEN if at else ''}(?:{either})){'?' if at and word[0] == '[' else ''}")
    return "".join(parts)


def _word(word: str) -> str:
    ending = "[a-z]{0,12}+" if word.endswith("*") else r"\.?" if word.endswith(".") else ""
    bare = word.rstrip("*.")
    stem = re.escape(bare).replace(r"\-", r"[\s-]{0,2}")
    if not bare[-1:].isalnum():
        return stem
    return f"{stem}(?![a-z]){ending}" if word.endswith(".") else f"{stem}{ending}(?![a-z])"
