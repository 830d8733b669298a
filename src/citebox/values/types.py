"""The table of field types. A new type is a module in this package, an entry here, and its name in `FieldType`."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from citebox.model.base import Value
from citebox.model.form import FieldType
from citebox.values import booleans, dates, decimals, fractions, identifiers, money, quantities, texts
from citebox.values.mention import Mention

Magnitude = Decimal | Fraction | date


@dataclass(frozen=True, kw_only=True)
class ValueType:
    """All that the rest of citebox needs to know about one field type."""

    noun: str
    """What a value is called in a message, as in "is not a whole number"."""
    example: str | None = None
    """A value as a user might type it, for messages and for trying out templates. None where any text will do."""
    result: Callable[[str], Value | None]
    """Parses the result format and nothing else. Gives None for other text."""
    key: Callable[[Value], Hashable] = str
    """Gives something that is equal for two results exactly when they are the same value."""
    find: Callable[[str, str | None], Iterable[Mention]] = lambda text, locale: ()
    """Finds each printed value, given the locale and text that `text.folding.flatten` has normalised."""
    show: Callable[[Value, str | None], str] | None = None
    """Formats a result for people in a locale. Without it, a value is shown as it is."""
    magnitude: Callable[[Value], Magnitude | None] | None = None
    """Gives the Decimal, Fraction or date by which a result is sorted, or None for other text.

    With it, a field may have `range` and `prefer`. Expressions still see text, unless it gives a date or `is_number`.
    """
    is_number: bool = False
    """A result is a bare number, such as 12.5, so expressions can compute with its magnitude."""
    mends_ocr: bool = False
    """`find` gets text in which OCR's slips in numbers and dates, such as O for 0, have been put right."""


TYPES: dict[FieldType, ValueType] = {
    "text": ValueType(noun="any text", result=texts.result, key=texts.key),
    "name": ValueType(noun="a name", result=texts.result, key=texts.key),
    "summary": ValueType(noun="a summary", result=texts.result, key=texts.key, show=lambda value, locale: str(value)),
    "id": ValueType(noun="an identifier", result=identifiers.result, key=identifiers.key, find=identifiers.find),
    "int": ValueType(
        noun="a whole number",
        example="12",
        result=decimals.int_result,
        key=decimals.magnitude,
        find=decimals.find_ints,
        show=decimals.show_int,
        magnitude=decimals.magnitude,
        is_number=True,
        mends_ocr=True,
    ),
    "number": ValueType(
        noun="a number",
        example="12.5",
        result=decimals.number_result,
        key=decimals.magnitude,
        find=decimals.find_numbers,
        show=decimals.show,
        magnitude=decimals.magnitude,
        is_number=True,
        mends_ocr=True,
    ),
    "money": ValueType(
        noun="an amount of money",
        example="1200.50",
        result=money.result,
        key=decimals.magnitude,
        find=money.find,
        show=decimals.show,
        magnitude=decimals.magnitude,
        is_number=True,
        mends_ocr=True,
    ),
    "quantity": ValueType(
        noun="a quantity with a unit",
        example="5 mg",
        result=quantities.result,
        key=quantities.key,
        find=quantities.find,
        show=quantities.show,
        magnitude=quantities.magnitude,
        mends_ocr=True,
    ),
    "fraction": ValueType(
        noun="a fraction",
        example="1/2",
        result=fractions.result,
        key=fractions.magnitude,
        find=fractions.find,
        show=fractions.show,
        magnitude=fractions.magnitude,
        is_number=True,
        mends_ocr=True,
    ),
    "date": ValueType(
        noun="a date",
        example="2024-03-31",
        result=dates.result,
        find=dates.find,
        show=dates.show,
        magnitude=dates.magnitude,
        mends_ocr=True,
    ),
    "bool": ValueType(
        noun="a yes or a no",
        example="yes",
        result=booleans.result,
        key=lambda value: booleans.result(str(value)),
        find=booleans.find,
        show=booleans.show,
    ),
}

ORDERED_TYPES = tuple(name for name, one in TYPES.items() if one.magnitude)
"""The types whose values can be sorted."""
NUMBER_TYPES = tuple(name for name, one in TYPES.items() if one.is_number)
"""The types whose results are bare numbers."""
