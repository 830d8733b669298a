"""The numbers, dates and codes in a text, by keys that are equal however each is spelled."""

import re
from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from citebox import values
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.values.locales import month_names
from citebox.values.mention import Mention

_WIDE = month_names("es", "wide") | month_names("en", "wide")
_MONTHS = month_names("es", "abbreviated") | month_names("en", "abbreviated") | {"sept": 9} | _WIDE
_DAY = r"(\d\d?)(?:st|nd|rd|th|º)?"
_MONTH = re.compile(
    rf"\b(?:{_DAY}\s+(?:(?:of|de)\s+)?)?({'|'.join(_MONTHS)})\b(?(1)|(?:\.?\s+(?:the\s+)?{_DAY}\b)?)", re.I
)
_WEEKDAYS = (
    *("mondays?|lunes", "tuesdays?|martes", "wednesdays?|mi[eé]rcoles", "thursdays?|jueves", "fridays?|viernes"),
    *("saturdays?|s[aá]bados?", "sundays?|domingos?"),
)
_WEEKDAY = re.compile(rf"\b(?:{'|'.join(f'({day})' for day in _WEEKDAYS)})\b", re.I)
_CODE = re.compile(r"\b(?:[^\W\d_]+|[A-Z][A-Za-z]*-)\d+(?:\.\d+)?\w*|\b\d+-?[A-Z]\b")
_SPACED_CODE = re.compile(r"\b[^\W\d_]+[ -]\d+\b")
_DIGITS = re.compile(r"\d+(?:[:.,/-]\d+)*")
_COUNTS = {"once": 1, "twice": 2, "thrice": 3, "couple": 2, "both": 2, "par": 2, "ambos": 2, "ambas": 2}
_TIMES = re.compile(r"\b(?:once(?= (?:a|per|every|daily|weekly)\b)|twice|thrice)\b", re.I | re.A)
_COUNT = re.compile(rf"\b(?:{'|'.join(_COUNTS)})\b", re.I | re.A)
_ARTICLE = re.compile(r"\b(?:an?|una?)\s+(?=(\w+))", re.I)
_NEXT_WORD = re.compile(r"\s+(\w+)")
_NO_COUNT = re.compile(
    r"\b(?:no|any|every|some|the|this|that|which|loved|each)[ -]one\b|\bone(?=['’]s\b| of\b| another\b)"
    r"|\bfirst(?= \w+ed\b)|\bat first\b|^first(?=,)|\buno(?= de\b)|\bcada uno\b|\bpor medio\b",
    re.I,
)
_MOSTLY = re.compile(r"\b(?:more than|over) half (?:of )?(?:the )?(?:days|nights|time)\b", re.I)
"""It says "most days", and is no more a figure than that is."""


class StatedFigure(NamedTuple):
    """A number, date or code in a text."""

    span: Span
    keys: frozenset[Hashable]
    """A sentence's figure is held by one that has any of its keys."""
    units: frozenset[Hashable] = frozenset()
    is_ambiguous: bool = False
    """The print can be read in another way too."""

    @property
    def is_code(self) -> bool:
        return any(isinstance(key, tuple) and key[0] == "code" for key in self.keys)

    def is_held_by(self, other: "StatedFigure") -> bool:
        """Whether `other` is the same figure, and in the same unit if both have one."""
        same_unit = not (self.units and other.units) or not self.units.isdisjoint(other.units)
        return same_unit and not self.keys.isdisjoint(other.keys)


def stated(sentence: str, locale: str | None) -> list[StatedFigure]:
    """The figures that a sentence states, each once: a date is not also its year, nor a fraction its two numbers."""
    numbers, quantities = _numbers(sentence, locale), values.find("quantity", sentence, locale)
    wholes = [one.span for one in numbers] + [one.span for one in quantities]
    found = [
        *(_figure(one.span, ("date", one.value), of=one) for one in values.find("date", sentence, locale)),
        *(_figure(span, ("month", month, day)) for span, month, day in _months(sentence)),
        *_weekdays(sentence),
        *(_fraction(one, numbers) for one in values.find("fraction", sentence, locale)),
        *(code for code in _codes(_CODE, sentence) if not any(whole.covers(code.span) for whole in wholes)),
        *(_with_article(one, sentence) for one in numbers if _counts(one, sentence)),
        *_counted(_TIMES, sentence),
        *_digits(sentence, wholes),
    ]
    idioms = [Span(*match.span()) for match in _MOSTLY.finditer(sentence)]
    kept: list[StatedFigure] = []
    for figure in found:
        if not any(map(figure.span.overlaps, (*idioms, *(other.span for other in kept)))):
            kept.append(figure)
    return sorted(kept, key=lambda figure: figure.span)


def held(text: str, locale: str | None) -> Iterator[StatedFigure]:
    """The figures that a text holds, with all that each implies: a date holds its month and year, but not its day."""
    dates, months = values.find("date", text, locale), list(_months(text))
    for one in dates:
        for date in map(str, (one.value, *one.others)):
            year, month, day = (*map(int, date.split("-")), None, None)[:3]
            parts = ("month", month, day), ("month", month, None), Fraction(year or 0)
            yield _figure(one.span, ("date", date), ("date", date[:7]), *parts, of=one)
    for span, month, day in months:
        yield _figure(span, ("month", month, day), ("month", month, None))
    dated = [*(one.span for one in dates), *(span for span, _, _ in months)]
    numbers = [one for one in _numbers(text, locale) if not any(map(one.span.overlaps, dated))]
    codes = list(_codes(_CODE, text))
    yield from (*numbers, *codes, *_codes(_SPACED_CODE, text), *_weekdays(text), *_counted(_COUNT, text))
    yield from _digits(text, [*dated, *(one.span for one in (*numbers, *codes))])
    yield from (_fraction(one, ()) for one in values.find("fraction", text, locale))
    for first, second in pairwise(numbers):
        yield _figure(Span(first.span.start, second.span.end), (first.keys, second.keys))
    yield from (_figure(Span(*one.span()), ("one", key_of(one[1]))) for one in _ARTICLE.finditer(text))


def _figure(span: Span, *keys: Hashable, of: Mention | None = None) -> StatedFigure:
    return StatedFigure(span, frozenset(keys), is_ambiguous=bool(of and (of.others or of.restated_as is not None)))


def _numbers(text: str, locale: str | None) -> list[StatedFigure]:
    quantities = [(one.span, values.key("quantity", one.value)) for one in values.find("quantity", text, locale)]
    figures = []
    for one in values.find("number", text, locale):
        units = (key[1] for span, key in quantities if span.covers(one.span) and isinstance(key, tuple))
        sizes = (Fraction(Decimal(size)) for size in (one.value, *one.others))
        figures.append(_figure(one.span, *sizes, of=one)._replace(units=frozenset(units)))
    return figures


def _fraction(mention: Mention, numbers: Sequence[StatedFigure]) -> StatedFigure:
    """The figure for a fraction. `18/27` is also held by `18 out of 27`, and `2.5` is a number like any other."""
    inner = [one for one in numbers if mention.span.covers(one.span)]
    if len(inner) == 1 and inner[0].span == mention.span:
        return inner[0]
    pair = [(inner[0].keys, inner[1].keys)] if len(inner) == 2 else []
    return _figure(mention.span, Fraction(mention.value), *pair, of=mention)


def _months(text: str) -> Iterator[tuple[Span, int, int | None]]:
    """The months that a text names, each with its day if any. Alone, "may" and "march" are verbs, and "mar" the sea."""
    for match in _MONTH.finditer(text):
        before, name, after = match.groups()
        day, is_verb = before or after, name in ("may", "march") or (name == "May" and match.start() == 0)
        if name.lower() in _MONTHS and ((day and name != "may") or (name.lower() in _WIDE and not is_verb)):
            yield Span(*match.span()), _MONTHS[name.lower()], int(day) if day else None


def _weekdays(text: str) -> Iterator[StatedFigure]:
    return (_figure(Span(*match.span()), ("weekday", match.lastindex)) for match in _WEEKDAY.finditer(text))


def _codes(pattern: re.Pattern[str], text: str) -> Iterator[StatedFigure]:
    return (_figure(Span(*match.span()), ("code", key_of(match[0]))) for match in pattern.finditer(text))


def _counted(pattern: re.Pattern[str], text: str) -> Iterator[StatedFigure]:
    return (_figure(Span(*match.span()), Fraction(_COUNTS[key_of(match[0])])) for match in pattern.finditer(text))


def _digits(text: str, taken: list[Span]) -> Iterator[StatedFigure]:
    """The digits that no type reads, such as a time of day. They are compared as they are printed."""
    for match in _DIGITS.finditer(text):
        if not any(map(Span(*match.span()).overlaps, taken)):
            yield _figure(Span(*match.span()), Fraction(Decimal(match[0])) if match[0].isdecimal() else match[0])


def _counts(number: StatedFigure, sentence: str) -> bool:
    """Whether a number counts something. Neither "no one" nor "una finca" counts anything, though "un año" does."""
    is_article = sentence[slice(*number.span)].lower() in ("un", "una") and not number.units
    return not is_article and not any(number.span.overlaps(Span(*one.span())) for one in _NO_COUNT.finditer(sentence))


def _with_article(number: StatedFigure, sentence: str) -> StatedFigure:
    """The number, such that "one daughter" is also held by the quote "a daughter"."""
    noun = _NEXT_WORD.match(sentence, number.span.end)
    return number._replace(keys=number.keys | {("one", key_of(noun[1]))}) if noun and 1 in number.keys else number
