"""The type `fraction`. A result is in lowest terms: "1/2", "3/2", or "1" for the whole."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.values import dates
from citebox.values.fraction_search import find_fractions
from citebox.values.mention import Mention
from citebox.values.number import Number, SpanSet
from citebox.values.number_search import exact_decimal, numbers
from citebox.values.restatements import past_brackets, restates
from citebox.values.units import unit_at

_RESULT = re.compile(r"-?[0-9]{1,100}(?:/[1-9][0-9]{0,99}|\.[0-9]{1,100})?")
_WHOLE = re.compile(r"\b(?:(?:whole|entire)(?=\s+(?:interest|estate|of)\b)|totalidad\b)", re.I)


class _Share(NamedTuple):
    start: int
    end: int
    meanings: tuple[Fraction, ...]
    in_words: bool


def _as_percentage(text: str, share: _Share) -> _Share | None:
    unit = unit_at(text, share.end)
    if not unit or unit.symbol != "%":
        return None
    return share._replace(end=unit.end, meanings=tuple(meaning / 100 for meaning in share.meanings))


def _in_restated_percentage(text: str, number: Number, following: Number | None) -> bool:
    """Whether this is either number of "forty (40) percent", or the first of "forty (40%) percent"."""
    if not number.restated or unit_at(text, number.end):
        return False
    last = following if following and following.restated and restates(text, number, following) else number
    unit = unit_at(text, past_brackets(text, last.end))
    return unit is not None and unit.symbol == "%"


def _shares(text: str, locale: str | None) -> Iterator[_Share]:
    taken = SpanSet(text, (date.span for date in dates.find(text, locale)))
    found = numbers(text, locale)
    for number in found:
        if number.currency:
            taken.add(number.start, number.end)
    for part in find_fractions(text, locale):
        if not taken.overlaps(part.start, part.end):
            taken.add(part.start, part.end)
            share = _Share(part.start, part.end, (part.value,), part.in_words)
            yield _as_percentage(text, share) or share
    for number, following in zip_longest(found, found[1:]):
        if not taken.overlaps(number.start, number.end):
            share = _Share(number.start, number.end, tuple(map(Fraction, number.meanings)), number.in_words)
            if _in_restated_percentage(text, number, following):
                yield share._replace(meanings=tuple(meaning / 100 for meaning in share.meanings))
            elif percentage := _as_percentage(text, share):
                taken.add(percentage.start, percentage.end)
                yield percentage
            elif 0 < share.meanings[0] < 1:
                yield share
    for match in _WHOLE.finditer(text):
        yield _Share(*match.span(), (Fraction(1),), True)


def _differs(text: str, share: _Share, twin: _Share) -> bool:
    """Whether a share and its restatement disagree.

    A percentage may round what words give exactly: "one-third (33.33%)".
    """
    words, figure = (share, twin) if share.in_words else (twin, share)
    rounded = re.fullmatch(r"\d+(?:[.,](\d+))? ?%", text[figure.start : figure.end])
    exact = words.meanings[0]
    allowed = Fraction(1, 100 * 10 ** len(rounded[1] or "")) if rounded and exact_decimal(exact) is None else 0
    return not any(meaning == exact or abs(meaning - exact) < allowed for meaning in figure.meanings)


def find(text: str, locale: str | None) -> Iterator[Mention]:
    """Every share in flattened text: a fraction, a percentage, a decimal below one, or "the whole"."""
    shares = sorted(_shares(text, locale))
    for index, share in enumerate(shares):
        twins = [other for other in shares[max(0, index - 1) : index] if restates(text, other, share)]
        twins += [other for other in shares[index + 1 : index + 2] if restates(text, share, other)]
        restated_as = next((str(twin.meanings[0]) for twin in twins if _differs(text, share, twin)), None)
        first, *others = map(str, dict.fromkeys(share.meanings))
        yield Mention(Span(share.start, share.end), first, tuple(others), share.in_words, restated_as)


def magnitude(value: Value) -> Fraction | None:
    """A result as a `Fraction`, or None if it is neither a fraction nor a decimal."""
    return Fraction(str(value)) if _RESULT.fullmatch(str(value)) else None


def result(given: str) -> Value | None:
    """A fraction or a decimal in lowest terms: "0.5" gives "1/2". None for anything else."""
    value = magnitude(given)
    return None if value is None else str(value)


def show(value: Value, locale: str | None) -> str:
    """A result as a mixed number: "3/2" gives "1 1/2"."""
    share = Fraction(str(value))
    whole, rest = divmod(abs(share), 1)
    return f"{'-' if share < 0 else ''}{whole} {rest}" if whole and rest else str(share)
