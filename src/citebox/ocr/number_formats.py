"""Writes the value of a spreadsheet's cell as its number format shows it.

Dates and separators depend on the viewer's region, so they are written in forms that read alike everywhere.
"""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|.', re.I | re.S)
_PLACEHOLDERS = ("0", "#", "?")
_LIKE_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def shown_value(value: object, number_format: str) -> str:
    """The text of a cell that holds `value`. It is empty where the format hides the value, as `;;;` does."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), sections)
    if isinstance(value, date | time | timedelta):
        return _moment(value, "".join(token for token in sections[0] if len(token) == 1).lower())
    return "" if value is None or sections[3:] == [[]] else str(value)


def _moment(value: date | time | timedelta, codes: str) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in codes)
    clock = "%H:%M:%S" if "s" in codes else "%H:%M"
    if isinstance(value, time):
        return value.strftime(clock)
    has_clock = isinstance(value, datetime) and ("h" in codes or "s" in codes)
    if has_clock and "d" not in codes and "y" not in codes:
        return value.strftime(clock)
    return value.strftime(f"%Y-%m-%d {clock}" if has_clock else "%Y-%m-%d" if "d" in codes else "%B %Y")


def _number(value: Decimal, sections: list[list[str]]) -> str:
    """A number in the section of the format that applies to it. A minus is kept where only a colour shows it."""
    if any(token[:2] in ("[<", "[>", "[=") for section in sections for token in section):
        sections = [["General"]]
    tokens = sections[1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0]
    places = [at for at, token in enumerate(tokens) if token in (*_PLACEHOLDERS, "@") or token.lower() == "general"]
    if not places or (value == 0 and all(tokens[at] == "?" for at in places)):
        return _literal(tokens).strip()
    first = places[0] - (tokens[places[0] - 1 : places[0]] == ["."])
    before, pattern, after = tokens[:first], tokens[first : places[-1] + 1], tokens[places[-1] + 1 :]
    size = abs(value) * 100 ** tokens.count("%")
    while after[:1] == [","]:
        size, after = size / 1000, after[1:]
    text = (_literal(before) + _digits(size, pattern) + _literal(after)).strip()
    has_sign = len(sections) > 1 and any(sign in _literal(before + after) for sign in "-−(")
    return "-" * (value < 0 and not has_sign) + text


def _digits(size: Decimal, pattern: list[str]) -> str:
    """A number without its sign, in the part of a format from its first digit to its last."""
    if "/" in pattern and "?" in pattern:
        whole, part = divmod(Fraction(size).limit_denominator(999), 1)
        return " ".join(str(one) for one in (whole, part) if one) or "0"
    if any(token.lower() in ("general", "@", "e") for token in pattern):
        text = f"{size.normalize():f}"
    else:
        point = pattern.index(".") if "." in pattern else len(pattern)
        decimals = [token for token in pattern[point:] if token in _PLACEHOLDERS]
        units, _, tail = f"{_WIDE.quantize(size, Decimal(10) ** -len(decimals)):f}".partition(".")
        tail = tail.rstrip("0").ljust(decimals.count("0"), "0")
        text = _filled(units, pattern[:point]) + "." * bool(tail) + tail
    # Under a form's locale 1.250 may mean 1250, and 1.2500 cannot.
    return text + "0" * bool(_LIKE_THOUSANDS.fullmatch(text))


def _filled(digits: str, pattern: list[str]) -> str:
    """Whole digits put from the right into a pattern such as `000-0000`."""
    text = ""
    for token in reversed(pattern):
        if token in _PLACEHOLDERS:
            text, digits = (digits[-1:] or "0" * (token == "0")) + text, digits[:-1]
        elif token != "," and (literal := _literal([token])) != " ":
            text = literal + text
    return digits + text


def _literal(tokens: list[str]) -> str:
    """What tokens other than digits print: quoted words, escaped characters and currency signs."""
    parts = []
    for token in tokens:
        if token.startswith("[$"):
            parts.append(token[2:-1].partition("-")[0])
        elif len(token) == 1:
            parts.append(token * (token not in _PLACEHOLDERS))
        elif token[0] in '"\\':
            parts.append(token[1:].removesuffix('"'))
    return "".join(parts)
