"""A number as found in text, before it is known to be a count, an amount or a quantity, and exact arithmetic."""

from collections.abc import Iterable
from decimal import Context, Decimal
from typing import NamedTuple

EXACT = Context(prec=400)
"""Wide enough for any number that is read. The default context rounds at 28 digits."""


class Number(NamedTuple):
    """A number found in text, with every meaning that its print allows."""

    start: int
    end: int
    meanings: tuple[Decimal, ...]
    """The likeliest first."""
    in_words: bool = False
    ordinal: bool = False
    currency: str | None = None
    restated: bool = False
    """It is given both in words and in figures."""
    restated_as: Decimal | None = None

    @property
    def has_decimals(self) -> bool:
        """Whether its likeliest meaning has decimal places, as 5.00 has."""
        return int(self.meanings[0].as_tuple().exponent) < 0


def negated(meanings: Iterable[Decimal]) -> tuple[Decimal, ...]:
    """Each number with the opposite sign. Zero gets no minus."""
    return tuple(meaning.copy_negate() if meaning else meaning for meaning in meanings)


def scaled(meanings: Iterable[Decimal], power: int) -> tuple[Decimal, ...]:
    """Each number times ten to the `power`, exactly."""
    return tuple(meaning.scaleb(power, EXACT) for meaning in meanings)


def plain(number: Decimal) -> str:
    """`number` in digits with a dot, no grouping and no exponent. Trailing zeros stay, since they show precision."""
    return format(number if number else number.copy_abs(), "f")


class SpanSet:
    """A set of spans of one text, which says quickly whether another span overlaps any of them."""

    def __init__(self, text: str, spans: Iterable[tuple[int, int]] = ()) -> None:
        self._marks = bytearray(len(text))
        for start, end in spans:
            self.add(start, end)

    def add(self, start: int, end: int) -> None:
        """Put the span from `start` to `end` in the set."""
        self._marks[start:end] = b"\1" * (end - start)

    def overlaps(self, start: int, end: int) -> bool:
        """Whether the span from `start` to `end` shares a character with any span in the set."""
        return self._marks.find(1, start, end) >= 0
