"""Parses a label's value into the result format. The file as a whole shows how it writes dates and decimals."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from citebox import values
from citebox.learning.labels.entries import BadValueError, quoted
from citebox.model.base import Value
from citebox.model.form import Field, FieldType
from citebox.text.folding import key_of
from citebox.text.phrases.search import is_one_of
from citebox.values.locales import conventions
from citebox.values.types import NUMBER_TYPES, TYPES

_NUMBERS = {*NUMBER_TYPES, "quantity"} - {"fraction"}
"""The types that are written with a decimal mark."""
_SHORT_DATE = re.compile(r"(?<!\d)(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)")
_DECIMAL_MARK = re.compile(
    r"(?:\d[ .,'\xa0\u202f]\d{3}|\d{4}|(?<!\d)0)([.,])\d+(?![\d.,])|([.,])(?:\d\d?|\d{4,})(?![\d.,])"
)
_OPEN_NUMBER = re.compile(r"\D*?[1-9]\d{0,2}([.,])\d{3}(?!\d)\D*")
_EXPONENT = re.compile(r"-?\d(?:[.,]\d+)?E[-+]\d\d?", re.I)
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|VALUE!|REF!|NAME\?|DIV/0!|NUM!|NULL!|##+)")
_DAY_ZERO = date(1899, 12, 30)  # from which spreadsheets count days


class Notation(NamedTuple):
    """The orders of day and month, and the decimal marks, that a file's values show. Two, like none, settle nothing."""

    orders: frozenset[str]
    decimals: frozenset[str]
    locale: str | None
    """The form's."""
    semicolons: bool
    """Such a file comes from a place where 1.250 may be over a thousand."""


def notation_of(given: Iterable[tuple[Field, object]], locale: str | None, semicolons: bool) -> Notation:
    """Infers how a file writes dates and decimals, from those of its values that can be read in only one way."""
    orders, decimals = set(), set()
    for field, raw in given:
        if not isinstance(raw, str):
            continue
        if field.type == "date" and (found := _SHORT_DATE.search(raw)):
            if (int(found[1]) > 12) != (int(found[3]) > 12):
                orders.add("dmy" if int(found[1]) > 12 else "mdy")
        elif field.shown_type in _NUMBERS and (found := _DECIMAL_MARK.search(raw)):
            decimals.add(found[1] or found[2])
    return Notation(frozenset(orders), frozenset(decimals), locale, semicolons)


def date_order_warning(field: Field, raw: object, notation: Notation) -> str | None:
    """Returns a warning for a date that only the form's locale settles, as a sheet need not follow its documents."""
    found = _SHORT_DATE.search(raw) if field.type == "date" and isinstance(raw, str) and not notation.orders else None
    if not found or found[2] == "." or int(found[1]) == int(found[3]):
        return None
    first = {"dmy": "day", "mdy": "month"}.get(conventions(notation.locale).order or "")
    return first and f"dates are read with the {first} first, as in {notation.locale}. If not, write the year first."


def parse(field: Field, raw: object, notation: Notation) -> Value:
    """Returns a label's value in the result format of its field. Raises `BadValueError`."""
    type = field.shown_type
    if isinstance(raw, list | dict):
        raise BadValueError("takes plain values. Give one as text or as a number.")
    if isinstance(raw, date) and type not in ("date", "text"):
        raise BadValueError(f"was turned into the date {raw}. Format the column as text, and type the value again.")
    text = _plain(raw)
    if _SPREADSHEET_ERROR.fullmatch(text) or (type == "id" and _EXPONENT.fullmatch(text)):
        raise BadValueError(f"holds {quoted(text)}, which a spreadsheet put in place of the value. Type it again.")
    if type == "date":
        text = _date(text, notation)
    elif type in _NUMBERS and isinstance(raw, str):
        text = _number(type, text, notation)
    elif type == "bool":
        text = {"1": "yes", "0": "no"}.get(text, text)
    value = values.parse(type, text, notation.locale) if len(text) < 10_000 else None
    if field.options and type != "bool":
        return _option(field, text, value)
    if value is None:
        wanted = f"{TYPES[type].noun}, such as {TYPES[type].example}" if TYPES[type].example else "a value"
        raise BadValueError(f"holds {quoted(text)}. Write {wanted}.")
    return value


def _plain(raw: object) -> str:
    if isinstance(raw, Decimal) and abs(raw.adjusted()) < 100:
        return f"{raw:f}"
    text = str(raw).lower() if isinstance(raw, bool) else str(raw).strip()
    return text.encode("utf-8", "replace").decode()  # JSON can hold half of a surrogate pair


def _option(field: Field, text: str, value: Value | None) -> Value:
    """Returns the field's option that a label means, by its value or by one of its phrases."""
    type = field.shown_type
    options = [one for option in field.options if (one := values.parse(type, option, None)) is not None]
    same = [option for option in options if value is not None and values.same(type, option, value)]
    if value in same:
        return value
    if len(same) == 1:
        return same[0]
    stating = [
        option
        for option, phrases in field.options.items()
        if key_of(text) in map(key_of, phrases) or is_one_of(phrases, text)
    ]
    if len(stating) == 1 and (meant := values.parse(type, stating[0], None)) is not None:
        return meant
    raise BadValueError(f"holds {quoted(text)}. Write one of {', '.join(field.options)}.")


def _date(text: str, notation: Notation) -> str:
    """Rewrites a spreadsheet's day number, or a date in figures, with the year first.

    Other text is returned as it is.
    """
    if serial := re.fullmatch(r"([1-7]\d{4})(?:[.,]\d+)?", text):
        return (_DAY_ZERO + timedelta(int(serial[1]))).isoformat()
    if packed := re.fullmatch(r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ]\d\d?:.*)?", text):
        return "-".join(packed.groups())
    found = _SHORT_DATE.search(text)
    if not found:
        return text
    first, second = int(found[1]), int(found[3])
    if first > 12 or second > 12 or first == second:
        order = "dmy" if first > 12 else "mdy"
    else:
        usual = "dmy" if found[2] == "." else conventions(notation.locale).order
        order = _only(notation.orders or {usual or ""})
    if order not in ("dmy", "mdy"):
        raise BadValueError(
            f"holds {quoted(text)}, and the file does not show whether the day or the month comes first. "
            "Write the year first, as in 2024-03-31."
        )
    day, month = (first, second) if order == "dmy" else (second, first)
    return str(values.parse("date", f"{day:02}/{month:02}/{found[4]}", "en-GB") or text) if month <= 12 else text


def _number(type: FieldType, text: str, notation: Notation) -> str:
    """Rewrites a number such as `1,250`, whose only mark may be of thousands or decimals.

    Others settle that themselves.
    """
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')):f}"
    found = _OPEN_NUMBER.fullmatch(text)
    if not found:
        return text
    mark = found[1]
    if type == "int":
        decimal = "." if mark == "," else ","
    elif notation.decimals:
        decimal = _only(notation.decimals)
    else:
        decimal = "." if not notation.semicolons and (mark == "." or type == "money") else ""
    if not decimal:
        raise BadValueError(
            f'holds {quoted(text)}, and the file does not show whether "{mark}" marks thousands or decimals. '
            "Write thousands without a mark, or add a zero to the decimals."
        )
    whole, part = text[: found.start(1)], text[found.end(1) :]
    return f"{whole}.{part}" if mark == decimal else whole + part


def _only(answers: Iterable[str]) -> str:
    """Returns the one answer, or "" if there are several."""
    first, *others = answers
    return "" if others else first
