"""Finds dates in digits alone: 03/04/2024, 2024-03-04, 4.3.24, 03/2024, 2024年3月4日."""

import re
from collections.abc import Iterator

from citebox.values.date_parts import MISREAD_DIGIT, YEAR, mention, written, years
from citebox.values.locales import Conventions
from citebox.values.mention import Mention

_END = r"(?:(?![\d:]\d|\d)|(?=\d\d?:\d\d))"  # OCR often runs the time into the date
_FULL = re.compile(
    rf"(?=\d)(?<!\d)(?:(?P<year>{YEAR})(?P<s>[-/.–]) ?(?P<month>\d\d?)(?P=s) ?(?P<day>\d\d?)"
    rf"|(?P<a>\d\d?) ?(?P<t>[-/.–]) ?(?P<b>\d\d?) ?(?P=t) ?(?P<c>{YEAR}|'?\d\d)){_END}"
)
_MONTH = re.compile(
    rf"(?=\d)(?<![\w/.,$-])(?:(?P<month>\d\d?)/(?P<year>{YEAR})|(?P<m>\d\d)[-.](?P<y>{YEAR})"
    rf"|(?P<year2>{YEAR})[-/](?P<month2>\d\d))(?![/.-]?\w)"
)
_EAST_ASIAN = re.compile(
    r"(?:(?P<era>令和|平成|昭和|民國|民国) ?|(?<!\d))(?P<year>\d{1,4}|元|[〇○零一二三四五六七八九]{4}) ?[年년] ?"
    r"(?P<month>\d\d?|十[一二]?|[一二三四五六七八九]) ?[月월]"
    r"(?: ?(?P<day>\d\d?|[一二三四五六七八九十]{1,3}) ?[日일号])?"
)
_ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911}
_HAN_DIGITS = str.maketrans("〇○零元一二三四五六七八九", "0001123456789")
_LABELLED = re.compile(
    rf"\b(?:dated?|fecha|dob|datum)\b[ .:\t]{{1,4}}(?P<date>(?P<year>{YEAR})(?P<s> ?)(?P<month>\d\d)(?P=s)(?P<day>\d\d)"
    rf"|(?P<a>\d\d)(?P<t> ?)(?P<b>\d\d)(?P=t)(?P<c>{YEAR}))(?!\d)",
    re.I,
)
_ROMAN_MONTHS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_ROMAN = re.compile(rf"(?=\d)(?<![\w./-])(\d\d?)([./-]) ?({'|'.join(_ROMAN_MONTHS)})\2 ?({YEAR})(?!\w)")
_CODE_BEFORE = re.compile(r"(?:[A-Za-z\d][-/_]|\d[.,]|(?<![A-Za-z])[A-Za-z]{1,2})\Z")


def _meanings(match: re.Match[str], local: Conventions, month_first: bool) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that the digits can mean. The locale's order settles it where that gives a real day."""
    if match["year"]:
        return [(int(match["year"]), int(match["month"]), int(match["day"]))]
    a, b, c = int(match["a"]), int(match["b"]), match["c"].lstrip("'")
    orders = {
        "dmy": [(year, b, a) for year in years(c)],
        "mdy": [(year, a, b) for year in years(c)],
        "ymd": [(year, b, int(c)) for year in years(match["a"])] if len(match["c"]) == len(match["a"]) == 2 else [],
    }
    possible = {order: [day for day in days if written(*day)] for order, days in orders.items()}
    if local.order and possible[local.order]:
        return possible[local.order]
    either = possible["mdy"] + possible["dmy"] if month_first else possible["dmy"] + possible["mdy"]
    return either or (possible["ymd"] if a > 31 and match["t"] == "/" else [])


def _is_whole_date(text: str, match: re.Match[str], local: Conventions, last_end: int) -> bool:
    """Whether these digits are not a section number, or a part of a longer code."""
    separator, (start, end) = match["s"] or match["t"], match.span()
    short = match["c"] is not None and len(match["c"]) == 2
    if short and " " in match[0] and separator != "/":
        return False
    if short and separator == "." and len(match[0]) < 8 and local.date_separator != ".":
        return False
    if (short or len(match["day"] or "") == 1) and MISREAD_DIGIT.match(text, end):
        return False
    if len(match["a"] or "") == 1 and text[start - 1 : start] in ("l", "I", "Z"):
        return False
    code = _CODE_BEFORE.search(text, max(0, start - 3), start)
    if code and start != last_end + 1 and (separator != "/" or code[0][-1] in "/.,"):
        return False
    continues = text[end : end + 1] == separator and text[end + 1 : end + 2].isalnum()
    return not continues or _FULL.match(text, end + 1) is not None


def _han(printed: str) -> int:
    tens, ten, units = printed.translate(_HAN_DIGITS).partition("十")
    return int(tens or 1) * 10 + int(units.replace("十", "") or 0) if ten else int(tens)


def _east_asian(match: re.Match[str]) -> Mention | None:
    year = _han(match["year"]) + _ERAS.get(match["era"], 0)
    possible = years(match["year"]) if len(match["year"]) == 2 and not match["era"] else (year,) * (year >= 1500)
    day = _han(match["day"]) if match["day"] else None
    return mention(*match.span(), ((year, _han(match["month"]), day) for year in possible))


def _month_alone(match: re.Match[str]) -> Mention | None:
    year, month = (
        int(match["year"] or match["y"] or match["year2"]),
        int(match["month"] or match["m"] or match["month2"]),
    )
    two_years = match["year2"] and month == (year + 1) % 100  # 2011-12
    return None if two_years or not 1900 <= year < 2100 else mention(*match.span(), [(year, month, None)])


def find(text: str, local: Conventions) -> Iterator[Mention | None]:
    """Every date in digits in flattened text, and None for digits that only look like one."""
    matches = list(_FULL.finditer(text))
    # Other dates on the page only say which meaning to put first. They do not settle it.
    month_first = sum((int(match["b"]) > 12) - (int(match["a"]) > 12) for match in matches if match["a"]) > 0
    last_end = -2
    for match in matches:
        if _is_whole_date(text, match, local, last_end):
            last_end = match.end()
            yield mention(*match.span(), _meanings(match, local, month_first))
    for match in _LABELLED.finditer(text):
        yield mention(*match.span("date"), _meanings(match, local, month_first))
    for match in _ROMAN.finditer(text):
        yield mention(*match.span(), [(int(match[4]), _ROMAN_MONTHS.index(match[3]) + 1, int(match[1]))])
    yield from map(_month_alone, _MONTH.finditer(text))
    if not text.isascii():
        yield from map(_east_asian, _EAST_ASIAN.finditer(text))
