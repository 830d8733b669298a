"""Where a form's phrases stand in running text. `a|b` is either word, `*` any ending, and `...` a few words."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text.folding import flatten

_SPACE = r"(?:[ \t\u202f:=–—-]{1,12}|[ :]{0,3}\n[ ]{0,12})"
_FEW_WORDS = r"(?![^\W_])(?:[^.;!?\n]|\.(?=\w)|(?<=\b[DM]r)\.|\n(?=[ ]*(?-i:[a-z]))){1,45}?(?<![^\W_])"


class Found(NamedTuple):
    span: Span
    phrase: str


def is_pattern(phrase: str) -> bool:
    return bool(re.search(r"\w\|\w|\w\*| \.\.\. ", phrase))


def find_phrases(phrases: Iterable[str], text: str) -> list[Found]:
    """In order, the longer first. Case, accents and hyphens do not matter."""
    return sorted(_find(phrases, text), key=lambda found: (found.span.start, -found.span.end))


def _find(phrases: Iterable[str], text: str) -> Iterator[Found]:
    flat, lowered = flatten(text), _lowered(text)
    for phrase in phrases:
        needed, pattern = _compiled(phrase)
        if all(any(stem in lowered for stem in stems) for stems in needed):
            yield from (Found(flat.original(*match.span()), phrase) for match in pattern.finditer(flat.text))


@lru_cache(maxsize=4)
def _lowered(text: str) -> str:
    return flatten(text).text.lower()


@lru_cache(maxsize=8192)
def _compiled(phrase: str) -> tuple[list[list[str]], re.Pattern[str]]:
    """With the letters that a text must hold, which rule most phrases out far faster than the pattern does."""
    pieces = [piece.split() for piece in flatten.__wrapped__(phrase).text.lower().split("...") if piece.strip()]
    words = [[[each for each in word.split("|") if each] for word in piece] for piece in pieces]
    needed = [[re.split(r"n't|\W", each)[0] for each in word] for piece in words for word in piece]
    body = _FEW_WORDS.join(_SPACE.join(f"(?:{'|'.join(map(_word, word))})" for word in piece) for piece in words)
    return needed, re.compile(rf"(?<![^\W_]){body}(?![^\W_])" if body else "(?!)", re.I)


def _word(word: str) -> str:
    """Transcripts write "can't" as "cant" and "ca n't" too."""
    escaped = re.escape(word).replace(r"\*", r"[^\W_]*").replace(r"\-", f"{_SPACE}?")
    return escaped.replace("n't", " ?n't").replace("'", "'?")
