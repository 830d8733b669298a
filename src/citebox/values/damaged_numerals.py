"""Detects a number word beside one that OCR has damaged. "Sixty-fine" does not state sixty, nor "Fafty-three" three.

A near match here only ever refuses a number. It never supplies one.
"""

import re
from functools import lru_cache

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ("hundred", "thousand", "million")
_LONG = (*(word for word in _UNITS if len(word) > 4), *_TEENS, *_TENS)
_ORDINARY = {"forth", "hour", "even", "right", "night", "light", "weight", "might", "tree", "line", "ton", "hundreds"}
_ORDINARY |= {"thousands", "millions", "billion", "hundredth", "thousandth", "fifth", "sixth", "seventh", "eighth"}
_NEXT = re.compile(r"(?:(?P<hyphen>-)|\s{1,9}(?P<and>and\s{1,9})?)(?P<word>\w{3,10}+)\b", re.I)
_LAST = re.compile(r"\b(?P<word>\w{5,9}+)(?:-|\s{1,9}(?P<and>and\s{1,9})?)\Z", re.I)


@lru_cache(maxsize=8192)
def _nearly(word: str, words: tuple[str, ...]) -> bool:
    """Whether `word` is one letter from one of `words`, and no ordinary word."""
    from rapidfuzz.distance import Levenshtein

    return word not in _ORDINARY and min(Levenshtein.distance(word, other, score_cutoff=1) for other in words) == 1


def is_damaged(text: str, start: int, end: int, value: int) -> bool:
    """Whether the number at `text[start:end]` is a part of a longer one that cannot be read."""
    if after := _NEXT.match(text, end):
        word, round_hundreds, round_tens = after["word"].lower(), value % 100 == 0, value % 10 == 0 and value >= 20
        if round_hundreds and _nearly(word, _LONG):
            return True
        if not after["and"] and (_nearly(word, _SCALES) or (round_tens and after["hyphen"] and _nearly(word, _UNITS))):
            return True
    if before := _LAST.search(text, max(0, start - 24), start):
        word = before["word"].lower()
        return _nearly(word, _SCALES) or (not before["and"] and _nearly(word, _TENS))
    return False
