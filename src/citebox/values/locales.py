"""What CLDR, the Unicode locale data, says about a locale.

Babel is imported only when it is needed, since it is slow to load.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from citebox.errors import UsageError
from citebox.text.folding import flatten

if TYPE_CHECKING:
    from babel import Locale

Order = Literal["dmy", "mdy", "ymd"]


class Conventions(NamedTuple):
    """How a locale writes numbers and dates.

    With no locale each is None, and print that depends on one stays ambiguous.
    """

    language: str | None = None
    decimal: str | None = None
    group: str | None = None
    order: Order | None = None
    date_separator: str | None = None


@lru_cache(maxsize=64)
def cldr(locale: str) -> "Locale":
    """Babel's data for a locale such as en-US. Raises `UsageError` for an unknown one."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(locale.replace("-", "_"))
    except (UnknownLocaleError, ValueError) as error:
        raise UsageError(f'"{locale}" is not a known locale. Write one such as en-US or es-PR.') from error


@lru_cache(maxsize=64)
def conventions(locale: str | None) -> Conventions:
    """The language, number marks and date order of `locale`."""
    if not locale:
        return Conventions()
    data = cldr(locale)
    symbols = data.number_symbols["latn"]
    pattern = re.sub("'[^']*'", "", data.date_formats["short"].pattern).lower()
    first = min("dmy", key=pattern.index)
    order: Order = "dmy" if first == "d" else "mdy" if first == "m" else "ymd"
    group = " " if symbols["group"].isspace() else symbols["group"]
    return Conventions(data.language, symbols["decimal"], group, order, "." if "." in pattern else None)


@lru_cache(maxsize=64)
def month_names(locale: str, width: Literal["wide", "abbreviated"]) -> dict[str, int]:
    """The number of each month by its names in `locale`.

    They are flattened and in lower case, as they stand in a date and as they stand alone.
    """
    months = cldr(locale).months
    return {
        " ".join(flatten(name).text.lower().rstrip(".").split()).removeprefix("de ").removeprefix("d'"): number
        for context in ("format", "stand-alone")
        for number, name in months[context][width].items()
    }
