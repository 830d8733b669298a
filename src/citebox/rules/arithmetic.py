"""Exact arithmetic and comparison of plain values."""

import operator
from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Literal, TypeGuard

from citebox import values
from citebox.rules.exact import EXACT, Month, Number, Plain, Quantity, RuleError, parsed, type_of
from citebox.values.quantities import in_unit_of

Sign = Literal["+", "-", "*", "/", "//", "%", "**"]

_MAX_DIGITS = 100
_MAX_TEXT = 10_000
_MAX_EXPONENT = 1000
_ON_FRACTIONS: dict[Sign, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_ON_DECIMALS = {"+": EXACT.add, "-": EXACT.subtract, "*": EXACT.multiply, "/": EXACT.divide}
_TYPE_WORDS = {"bool": "a yes or no", "text": "text", "date": "a date", "quantity": "a quantity"}


def is_number(value: object) -> TypeGuard[Number]:
    """Whether a value is a whole number, a decimal or a fraction. A bool is none."""
    return isinstance(value, int | Decimal | Fraction) and not isinstance(value, bool)


def type_in_words(value: Plain) -> str:
    """A value's type in words for a message, such as "a date"."""
    return _TYPE_WORDS.get(type_of(value), "a number")


def calculate(sign: Sign, left: Plain, right: Plain) -> Plain:
    """The result of `left sign right`. Raises `RuleError` where the two types do not allow it."""
    if is_number(left) and is_number(right):
        return _numbers(sign, left, right)
    if isinstance(left, str) and isinstance(right, str) and sign == "+":
        return bounded_text(left + right)
    if isinstance(left, Quantity) or isinstance(right, Quantity):
        result = _quantities(sign, *alike(left, right))
    else:
        result = _dates(sign, *alike(left, right))
    if result is None:
        raise RuleError(f"{sign} cannot join {type_in_words(left)} and {type_in_words(right)}")
    return result


def bounded_text(text: str) -> str:
    """Returns `text`, or raises `RuleError` if it is longer than an expression may make."""
    if len(text) > _MAX_TEXT:
        raise RuleError("the text grows too long")
    return text


def _numbers(sign: Sign, left: Number, right: Number) -> Number:
    """Arithmetic on two numbers.

    Whole numbers stay whole and decimals keep their places. A quotient without end becomes a fraction.
    """
    if sign == "**" and (right != int(right) or not -_MAX_EXPONENT <= right <= _MAX_EXPONENT):
        raise RuleError(f"a power must be a whole number up to {_MAX_EXPONENT}")
    if sign == "**" and (_bits(Fraction(left)) - 1) * abs(int(right)) > 4 * _MAX_DIGITS:  # slow to find out by trying
        raise RuleError("a number grows too long")
    try:
        exact = Fraction(_ON_FRACTIONS[sign](Fraction(left), Fraction(right)))
    except ZeroDivisionError:
        raise RuleError("it divides by zero") from None
    if max(abs(exact.numerator), exact.denominator) >= 10**_MAX_DIGITS:
        raise RuleError("a number grows too long")
    if exact.denominator == 1 and (sign == "//" or (isinstance(left, int) and isinstance(right, int))):
        return exact.numerator
    if isinstance(left, Fraction) or isinstance(right, Fraction):
        return exact
    for decimal in (
        _ON_DECIMALS[sign](left, right) if sign in _ON_DECIMALS else None,
        EXACT.divide(exact.numerator, exact.denominator),
    ):
        if decimal is not None and len(format(decimal, "f")) <= _MAX_DIGITS and Fraction(decimal) == exact:
            return decimal
    return exact


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _quantities(sign: Sign, left: Plain, right: Plain) -> Plain | None:
    if isinstance(left, Quantity) and isinstance(right, Quantity) and sign in ("+", "-", "/"):
        result = _numbers(sign, left.number, converted(right, left.unit))
        return result if sign == "/" else Quantity(result, left.unit)
    if isinstance(left, Quantity) and is_number(right) and sign in ("*", "/"):
        return Quantity(_numbers(sign, left.number, right), left.unit)
    if is_number(left) and isinstance(right, Quantity) and sign == "*":
        return Quantity(_numbers(sign, left, right.number), right.unit)
    return None


def converted(quantity: Quantity, unit: str) -> Number:
    """A quantity's number in another unit. Raises `RuleError` if the units measure different things."""
    factor = in_unit_of(f"1 {quantity.unit}", f"1 {unit}")
    if factor is None or values.parse("quantity", f"1 {unit}", None) is None:
        raise RuleError(f"{quantity.unit} cannot be turned into {unit}")
    return _numbers("/", _numbers("*", quantity.number, factor.numerator), factor.denominator)


def _dates(sign: Sign, left: Plain, right: Plain) -> Plain | None:
    """The days between two dates, or a date moved by some days; None for any other operands."""
    if isinstance(left, Month) or isinstance(right, Month):
        raise RuleError("a date has no day")
    if isinstance(left, date) and isinstance(right, date) and sign == "-":
        return (left - right).days
    day, days = (right, left) if sign == "+" and isinstance(right, date) else (left, right)
    if not (isinstance(day, date) and is_number(days) and days == int(days) and sign in ("+", "-")):
        return None
    try:
        return day + timedelta(int(days) if sign == "+" else -int(days))
    except OverflowError:
        raise RuleError("the date leaves the calendar") from None


def alike(left: Plain, right: Plain) -> tuple[Plain, Plain]:
    """The two values, with text beside another type read as that type. So `starts > "2024-03-01"` compares dates."""
    if isinstance(left, str) == isinstance(right, str):
        return left, right
    if isinstance(left, str):
        return alike(right, left)[::-1]
    other = parsed("fraction" if is_number(left) else type_of(left), str(right))
    return left, right if other is None else other


def days_of(value: Plain) -> tuple[date, date] | None:
    """The first and the last day that a date may be; None for any other value."""
    return (value.first, value.last) if isinstance(value, Month) else (value, value) if type(value) is date else None


def orders(left: Plain, right: Plain) -> set[int]:
    """The possible results of comparing `left` with `right`: -1 below, 0 equal, 1 above.

    There are several if a date has no day.
    """
    left, right = alike(left, right)
    if (ours := days_of(left)) and (theirs := days_of(right)):
        cases = {-1: ours[0] < theirs[1], 0: ours[0] <= theirs[1] and theirs[0] <= ours[1], 1: ours[1] > theirs[0]}
        return {order for order, may in cases.items() if may}
    pair: tuple[Plain, Plain] = (left, right)
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        pair = left.number, converted(right, left.unit)
    if is_number(pair[0]) and is_number(pair[1]):
        difference = Fraction(pair[0]) - Fraction(pair[1])
        return {(difference > 0) - (difference < 0)}
    raise RuleError(f"{type_in_words(left)} and {type_in_words(right)} cannot be put in order")


def equal(left: Plain, right: Plain) -> bool | None:
    """Whether two values are equal; None where a date's missing day would decide.

    Text is compared without regard to case, spacing and punctuation.
    """
    left, right = alike(left, right)
    if isinstance(left, str) and isinstance(right, str):
        return values.same("text", left, right)
    if isinstance(left, str) or isinstance(right, str):
        return False
    if type_in_words(left) != type_in_words(right):
        raise RuleError(f"{type_in_words(left)} cannot be compared with {type_in_words(right)}")
    if isinstance(left, bool) or (isinstance(left, Month) and isinstance(right, Month)):
        return left == right
    ways = orders(left, right)
    return None if len(ways) > 1 and 0 in ways else ways == {0}
