"""Number words and months that OCR has misread by one letter or parted with a space: "bundred", "Nov ember".

Left as they are, their neighbours would state another value. They are put right only where a number or a date needs
them, and whatever is read from one is marked, so that a person looks at it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import ne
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
    fire fare fine name none there otro handled mission treaty
"""
_ORDINARY = frozenset(_WORDS_OF_THEIR_OWN.split())
_ANY_SLIP = 6
"""A shorter number word is one letter from too many others, unless the two letters look alike."""
_LINK = r"(-|\s{1,3}(?:(?:and|y)\s{1,3})?)"
_BEFORE = re.compile(rf"\b(\w{{4,13}}+){_LINK}\Z", re.I)
_AFTER = re.compile(rf"{_LINK}(\w{{4,13}}+)\b", re.I)
_COUNTED = re.compile(r"\s+(?:day\s+of|dias?\s+del?)\b", re.I)


class Mended(NamedTuple):
    folded: Folded
    misread: tuple[Span, ...]
    """The words that were put right, and numbers beside one that could not be, in the text as it was given."""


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


@lru_cache(maxsize=50_000)
def _resembled(printed: str) -> tuple[str, ...]:
    """The number words that `printed` would be with up to two of its inner letters changed."""
    if len(printed) < 4 or printed in NUMBER_WORDS or printed in _ORDINARY:
        return ()
    alike = (word for word in NUMBER_WORDS if (len(word), word[0], word[-1]) == (len(printed), printed[0], printed[-1]))
    return tuple(word for word in alike if sum(map(ne, word, printed)) <= 2)


def _unfinished(text: str, locale: str | None) -> Iterator[Span]:
    """Numbers of which a word too damaged to mend may be a part, such as the five of "Sxxty five"."""
    for start, end, _, _ in numerals(text, locale):
        before, after = _BEFORE.search(text, max(0, start - 24), start), _AFTER.match(text, end)
        longer = [word + before[2] + text[start:end] for word in _resembled(before[1].lower())] if before else []
        longer += [text[start:end] + after[1] + word for word in _resembled(after[2].lower())] if after else []
        if any(one.end - one.start == len(words) for words in longer for one in numerals.__wrapped__(words, locale)):
            yield Span(start, end)


@lru_cache(maxsize=16)
def mend(text: str, locale: str | None) -> Mended:
    """`text` is flattened."""
    repairs = list(_repairs(text, locale))
    needed = list(_needed(text, repairs, locale)) if repairs else []
    folded = replaced(text, needed)
    unfinished = (folded.original(*span) for span in _unfinished(folded.text, locale))
    return Mended(folded, (*(Span(start, end) for start, end, _ in needed), *unfinished))
