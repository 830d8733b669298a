"""Number words and months that OCR has misread by one letter or parted with a space: "bundred", "Nov ember".

Left as they are, their neighbours would state another value. They are put right only where a number or a date needs
them, and whatever is read from one is marked, so that a person looks at it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.values import currencies, dates
from citebox.values.folding import Folded, replaced
from citebox.values.locales import month_names
from citebox.values.named_dates import month_of
from citebox.values.number import Taken
from citebox.values.numerals import NUMBER_WORDS, numerals

_WORD = re.compile(r"(?<![^\W_])[A-Za-z][A-Za-z015]*+(?![^\W_])")
_LOOK_ALIKE = [set(pair) for pair in ("ce", "co", "eo", "il", "i1", "l1", "o0", "s5", "bh", "ft", "lt", "nu", "vy")]
_WORDS_OF_THEIR_OWN = """
    ton tour fen len thirsty weighty mighty nicety mullion bullion pillion forth cores chores crones prime primed
    nino nuevo des sillones cierto viento siento cuento cuadro cuanto cuarzo decimal vente novela
    mayor marcy marsh match marco arch augusta augusto julia julie judy jury duly dune tune junior
"""
_ORDINARY = frozenset(_WORDS_OF_THEIR_OWN.split())
_ANY_SLIP = 6
"""A shorter number word is one letter from too many others, unless the two letters look alike."""
_COUNTED = re.compile(r"\s+(?:day\s+of|dias?\s+del?)\b", re.I)


class Mended(NamedTuple):
    folded: Folded
    misread: tuple[Span, ...]
    """The words that were put right, in the text as it was given."""


class _Repair(NamedTuple):
    start: int
    end: int
    word: str


@cache
def _months() -> dict[str, int]:
    return month_names("es", "wide") | month_names("en", "wide")


@cache
def _known() -> frozenset[str]:
    return frozenset(word for word in (*NUMBER_WORDS, *_months()) if len(word) > 2 and word != "and")


def _is_one_slip(printed: str, word: str) -> bool:
    if len(word) >= _ANY_SLIP or (word in _months() and len(word) > 3):
        return True
    differing = [{one, other} for one, other in zip(printed, word, strict=False) if one != other]
    return len(printed) == len(word) and len(differing) == 1 and differing[0] in _LOOK_ALIKE


@lru_cache(maxsize=50_000)
def meant(printed: str) -> str | None:
    """The one number word or month of which `printed`, in lower case, is a misreading."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    known = _known()
    if not 3 <= len(printed) <= 15 or printed in known or printed in _ORDINARY:
        return None
    if (joined := printed.replace("rn", "m")) in known:
        return joined
    if printed.removesuffix("s") in known:
        return None
    near = process.extract(printed, _listed(), scorer=OSA.distance, score_cutoff=1, limit=None)
    words = sorted(word for word, _, _ in near if _is_one_slip(printed, word))
    return words[0] if len({_months().get(word) or NUMBER_WORDS[word] for word in words}) == 1 else None


@cache
def _listed() -> list[str]:
    return sorted(_known())


def _repairs(text: str, locale: str | None) -> Iterator[_Repair]:
    known, done = _known(), 0
    for word, following in pairwise([*_WORD.finditer(text), None]):
        if not word or word.start() < done:
            continue
        printed = word[0].lower()
        if following and printed + following[0].lower() in known and text[word.end() : following.start()] == " ":
            done = following.end()
            yield _Repair(word.start(), done, printed + following[0].lower())
        elif (right := meant(printed)) and not month_of(printed, locale):
            yield _Repair(*word.span(), right)


def _needed(text: str, repairs: Sequence[_Repair], locale: str | None) -> Iterator[_Repair]:
    """The repairs that complete a date, a longer number or an amount. Any other word may be just what it seems."""
    trial = replaced(text, repairs).text
    dated, counted = Taken(trial), Taken(trial)
    if any(repair.word in _months() for repair in repairs):
        dated = Taken(trial, (date.span for date in dates.find(trial, locale) if len(str(date.value)) > 7))
    for start, end, _, _ in numerals(trial, locale):
        is_longer = trial[start:end].lower() not in NUMBER_WORDS
        if is_longer or currencies.after(trial, end) or _COUNTED.match(trial, end):
            counted.add(start, end)
    shift = 0
    for repair in repairs:
        start = repair.start + shift
        shift += len(repair.word) - (repair.end - repair.start)
        if (dated if repair.word in _months() else counted).touches(start, start + 1):
            yield repair


@lru_cache(maxsize=16)
def mend(text: str, locale: str | None) -> Mended:
    """`text` is flattened."""
    repairs = list(_repairs(text, locale))
    needed = list(_needed(text, repairs, locale)) if repairs else []
    return Mended(replaced(text, needed), tuple(Span(start, end) for start, end, _ in needed))
