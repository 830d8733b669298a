"""Words and figures that say the same thing twice: "Ten Dollars ($10.00)", "30 (thirty) days"."""

import re
from typing import Protocol

from citebox.values import currencies
from citebox.values.units import unit_at

_FILL = re.compile(
    r"(?:[\s,.*_-]|(?:only|even|exactly|exactos|m\.? ?n|u\.? ?s|americanos|estadounidenses|interest|part(?:es?)?|"
    r"undivided|indivisas?|(?:of\s+)?lawful\s+money(?:\s+of\s+the\s+united\s+states(?:\s+of\s+america)?)?)\b){0,80}+",
    re.I,
)
_OPEN = re.compile(r"[(\[]\s{0,9}+")
_CLOSE = re.compile(r"(?:\.?-+|/-|\.)?\s{0,9}+(?:only)?[)\]]", re.I)


class Stretch(Protocol):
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


def restates(text: str, first: Stretch, second: Stretch) -> bool:
    """Whether `second` is `first` said again. "Twelve (15%)" and "one year (12 months)" are not."""
    if first.in_words == second.in_words or not 0 <= second.start - first.end <= 160:
        return False
    position, unit = _past_measure(text, first.end)
    fill = _FILL.match(text, position, second.start)
    position = fill.end() if fill else position
    currency = currencies.before(text, second.start)
    start = currency.start() if currency else second.start
    if not (bracket := _OPEN.match(text, position)):
        unbracketed = currency and position >= start and currencies.after(text, first.end)
        return bool(unbracketed) and "\n" not in text[first.end : start] and "." not in text[first.end : start]
    end, second_unit = _past_measure(text, second.end)
    inside = text[bracket.end() : max(start, bracket.end())].strip()
    closing = _CLOSE.match(text, end)
    if not closing or inside not in ("", "US", "U.S.", "USD"):
        return False
    return second_unit in (None, unit or _past_measure(text, closing.end())[1])


def past_brackets(text: str, position: int) -> int:
    """Where to look for the unit or currency of "thirty (30) days"."""
    closing = _CLOSE.match(text, position)
    return closing.end() if closing else position
