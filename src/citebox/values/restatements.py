"""Recognises a number that is given twice, in words and in figures: "Ten Dollars ($10.00)", "30 (thirty) days"."""

import re
from typing import Protocol

from citebox.values import currencies
from citebox.values.units import unit_at

_FILL = re.compile(
    r"(?>(?:[\s,.*_-]|(?:only|even|exactly|exactos|interest|part(?:es?)?|undivided|indivisas?)\b){0,80})", re.I
)
# Between two amounts any words may stand, such as "lawful money of ...", unless they bring in another sum.
_TERMS = re.compile(
    r"(?>(?:[\s,.*_-]|(?!(?:and|plus|each|per|for|y|mas|por|cada)\b)(?<!\w\w\. )[a-z]++){0,80})",
    re.I,
)
_BESIDE = re.compile(r"[ \t,*_-]*+|\s*+(?:(?:amount|total|sum)\s)?in\swords:?\s*+", re.I)
_OPEN = re.compile(r"[(\[]\s{0,9}+")
_CLOSE = re.compile(r"(?:\.?-+|/-|\.)?\s{0,9}+(?:only|m\.? ?n\.?|m/n|m/cte\.?|moneda\s+\w+|mxn|usd)?[)\]]", re.I)


class _Located(Protocol):
    """A number or a share, by its place in the text."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def in_words(self) -> bool: ...


def _past_measure(text: str, position: int) -> tuple[int, str | None]:
    """Where the currency or unit after a number ends, and which unit it is."""
    if match := currencies.after(text, position) or currencies.CENTS.match(text, position):
        return match.end(), None
    unit = unit_at(text, position)
    return (unit.end, unit.symbol) if unit else (position, None)


def _unbracketed(text: str, words: _Located, figure: _Located, between: str) -> bool:
    """Whether words and a figure with no brackets restate each other. Only two amounts side by side do."""
    amounts = currencies.after(text, words.end) and (
        currencies.before(text, figure.start) or "words" in between.lower()
    )
    return bool(amounts) and _BESIDE.fullmatch(between) is not None


def restates(text: str, first: _Located, second: _Located) -> bool:
    """Whether `second` is `first` said again. "Twelve (15%)" and "one year (12 months)" are not."""
    if first.in_words == second.in_words or not 0 <= second.start - first.end <= 160:
        return False
    measured, unit = _past_measure(text, first.end)
    currency = currencies.before(text, second.start)
    start = currency.start() if currency else second.start
    both_amounts = currency and measured > first.end and not unit
    fill = (_TERMS if both_amounts else _FILL).match(text, measured, second.start)
    if not (bracket := _OPEN.match(text, fill.end() if fill else measured)):
        words, figure = (first, second) if first.in_words else (second, first)
        return _unbracketed(text, words, figure, text[measured:start])
    end, second_unit = (second.end, None) if _CLOSE.match(text, second.end) else _past_measure(text, second.end)
    closing = _CLOSE.match(text, end)
    if not closing or text[bracket.end() : start].strip().lower() not in ("", "us", "u.s.", "usd", "say", "son"):
        return False
    return second_unit in (None, unit or _past_measure(text, closing.end())[1])


def past_brackets(text: str, position: int) -> int:
    """The offset after the bracket that closes at `position`, or `position` if none does.

    The unit or currency of "thirty (30) days" is looked for there.
    """
    closing = _CLOSE.match(text, position)
    return closing.end() if closing else position
