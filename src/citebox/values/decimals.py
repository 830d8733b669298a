"""The types `int` and `number`, and what `money` and `quantity` share with them."""

import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.values.locales import cldr
from citebox.values.mention import Mention
from citebox.values.number import Number, plain
from citebox.values.number_search import numbers

RESULT = re.compile(r"[-+]?(?:[0-9]{1,100}(?:\.[0-9]{1,100})?|\.[0-9]{1,100})")


def mention(number: Number, write: Callable[[Decimal], Value]) -> Mention:
    """`number` as a mention, with each of its meanings put in the result format by `write`."""
    first, *others = dict.fromkeys(number.meanings)
    twin = None if number.restated_as is None else write(number.restated_as)
    span = Span(number.start, number.end)
    return Mention(span, write(first), tuple(map(write, others)), number.in_words, twin, number.currency)


def _as_int(number: Decimal) -> Value:
    return int(number) if number == number.to_integral_value() else plain(number)


def find_numbers(text: str, locale: str | None) -> Iterable[Mention]:
    """Every number in flattened text, in figures or in words."""
    return (mention(number, plain) for number in numbers(text, locale))


def find_ints(text: str, locale: str | None) -> Iterator[Mention]:
    """Every number in flattened text that can be a whole one."""
    for number in numbers(text, locale):
        whole = tuple(meaning for meaning in number.meanings if meaning == meaning.to_integral_value())
        if whole and re.fullmatch(r"\D?\d+,\d{3}", text[number.start : number.end]):
            yield mention(number._replace(meanings=whole[:1]), _as_int)  # nobody counts to three decimal places
        elif whole:
            rest = tuple(meaning for meaning in number.meanings if meaning not in whole)
            yield mention(number._replace(meanings=whole + rest), _as_int)


def number_result(given: str) -> Value | None:
    """A plain decimal in the result format. None for anything else."""
    return plain(Decimal(given)) if RESULT.fullmatch(given) else None


def int_result(given: str) -> Value | None:
    """A plain decimal as an `int`. None unless it is a whole number."""
    value = _as_int(Decimal(given)) if RESULT.fullmatch(given) else None
    return value if isinstance(value, int) else None


def magnitude(value: Value) -> Decimal | None:
    """A result as a `Decimal`, or None if it is not a plain decimal."""
    return Decimal(str(value)) if RESULT.fullmatch(str(value)) else None


def show(value: Value, locale: str | None) -> str:
    """`value` with the locale's grouping and decimal mark.

    Babel's own formatting rounds to the decimal context, so the digits are grouped here.
    """
    data = cldr(locale or "en")
    symbols = data.number_symbols["latn"]
    whole, _, part = str(value).removeprefix("-").partition(".")
    size, later_size = data.decimal_formats[None].grouping
    groups: list[str] = []
    while len(whole) > size:
        groups.insert(0, whole[-size:])
        whole, size = whole[:-size], later_size
    sign = "-" if str(value).startswith("-") else ""
    return sign + str(symbols["group"].join([whole, *groups]) + (symbols["decimal"] + part if part else ""))


def show_int(value: Value, locale: str | None) -> str:
    """A whole number formatted for the locale. Four digits stay ungrouped, since they may be a year."""
    return str(value) if len(str(value).removeprefix("-")) <= 4 else show(value, locale)
