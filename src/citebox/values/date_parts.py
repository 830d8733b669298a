"""What the readers of dates share: the calendar, and the century of a two-digit year."""

import re
from collections.abc import Iterable
from datetime import date

from citebox.model.geometry import Span
from citebox.values.mention import Mention

YEAR = r"(?:1[5-9]|2[01])\d\d"
MISREAD_DIGIT = re.compile(r"[OoIlSB](?:\d|[OoIlSB]?(?![^\W_]))")
"""After digits, the rest of a number in which OCR took a digit for a letter: the "l9" of "20l9"."""


def years(printed: str) -> tuple[int, ...]:
    """The years that `printed` can mean, the likeliest first: "50" is 1950 or 2050. The rule is fixed, so that a result
    does not change with the day on which it is made.
    """
    year = int(printed)
    if len(printed) > 2:
        return (year,)
    if year < 35:
        return (2000 + year,)
    if year < 69:
        return (2000 + year, 1900 + year) if year < 45 else (1900 + year, 2000 + year)
    return (1900 + year,)


def written(year: int, month: int, day: int | None) -> str | None:
    """The date in ISO 8601, or None if there is no such day. With no `day` it is the month."""
    try:
        return date(year, month, 1 if day is None else day).isoformat()[: 7 if day is None else 10]
    except ValueError:
        return None


def mention(start: int, end: int, meanings: Iterable[tuple[int, int, int | None]]) -> Mention | None:
    """A mention of those (year, month, day) that exist, the first as its value. None if none does."""
    possible = list(dict.fromkeys(filter(None, (written(*meaning) for meaning in meanings))))
    return Mention(Span(start, end), possible[0], tuple(possible[1:])) if possible else None
