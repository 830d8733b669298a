"""Right-to-left text: which way a page or a line is read, and the order in which what is printed on it is read.

Unicode's bidirectional algorithm goes from the order of reading to the order of print. A page gives the second, so
this goes back. Numbers and Latin words are kept as they are printed, since that is what a person sees.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from citebox.text.folding import CharacterTable

RIGHT_TO_LEFT = re.compile("[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\u06fa-\u08c9\ufb1d-\ufdfb\ufe70-\ufefc]")
"""Matches a letter of Hebrew, Arabic or a script that is written like them."""

_WORD = re.compile(r"[^\W\d_]{2,}")
_THOUSANDS = re.compile(r"-?\d{1,3} \d{3}([.,]\d+)?")
_NUMBER = r"(?:(?<![RN])-)?\$?N+(?:[,\-]N+)*[$%]?"
_LEFT_TO_RIGHT_RUN = re.compile(rf"(?:{_NUMBER}[,\-]?)?L(?:[^R]*[LN])?%?|{_NUMBER}")
_RIGHT_TO_LEFT_RUN = re.compile(r"R(?:[^L]*R)?")


def _kind(character: str) -> str:
    """A character's class as one sign: R or L for a letter, N for a digit, and one for each role beside a number."""
    found = unicodedata.bidirectional(character)
    if found == "ET":
        return "$" if unicodedata.category(character) == "Sc" else "%"
    if character in "٫٬" or (found == "CS" and character != "،"):
        return ","
    if found == "NSM" and character >= "\u0590":
        return "R"
    return {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "ES": "-", "WS": " "}.get(found, "?")


_KINDS = CharacterTable(_kind)


def has_right_to_left(text: str) -> bool:
    """Whether any letter of `text` is read from the right."""
    return not text.isascii() and RIGHT_TO_LEFT.search(text) is not None


def is_right_to_left(text: str) -> bool:
    """Whether most words of `text` are read from the right."""
    if not has_right_to_left(text):
        return False
    words = _WORD.findall(text)
    return 2 * sum(map(has_right_to_left, words)) >= len(words)


def reading_order(printed: str, from_right: bool) -> list[int]:
    """The indexes of a line's characters, given from left to right, in the order in which they are read."""
    return _order(printed.translate(_KINDS), from_right)


def word_order(printed: Sequence[str], from_right: bool) -> list[int]:
    """The indexes of a line's words, given from left to right, in the order in which they are read."""
    signs = ""
    for before, word in pairwise(["", *printed]):
        kinds = word.translate(_KINDS)
        signs += "," if _THOUSANDS.fullmatch(f"{before} {word}") else " "
        signs += next((kind for kind in "RLN" if kind in kinds), "?")
    return [at // 2 for at in _order(signs, from_right) if at % 2]


def is_unsure_order(left: str, right: str) -> bool:
    """Whether two words are groups of digits, as of a telephone number, which writers set in either order."""
    return f"{left}{right}".lstrip("+").isdecimal() and not _THOUSANDS.fullmatch(f"{left} {right}")


def _order(kinds: str, from_right: bool) -> list[int]:
    order = list(range(len(kinds)))
    for run in (_LEFT_TO_RIGHT_RUN if from_right else _RIGHT_TO_LEFT_RUN).finditer(kinds):
        start, end = run.span()
        inner = range(end - start - 1, -1, -1) if from_right else _order(run[0], True)
        order[start:end] = (start + at for at in inner)
    return order[::-1] if from_right else order
