"""Typed values: find them in text, parse, compare and format them.

Each field type is an entry in `types.TYPES`, which names the functions of its module. The "result format" is the one
spelling in which a type's values are stored and reported, such as 2024-03-04 or 1250.00.
"""

import re
from collections.abc import Callable, Hashable, Iterable
from datetime import date
from fractions import Fraction
from itertools import pairwise

from citebox.model.base import Value
from citebox.model.form import Field, FieldType
from citebox.text.folding import flatten
from citebox.values import decimals, identifiers, quantities, texts
from citebox.values.mention import Mention
from citebox.values.number import SpanSet
from citebox.values.ocr_errors import repair_words
from citebox.values.restatements import restates
from citebox.values.types import TYPES, Magnitude

__all__ = ["Mention", "find", "is_restated", "key", "magnitude", "parse", "places", "same", "show", "within"]

_QUALIFIER = re.compile(r"[<>≤≥]|\b(?:not|than|least|most|over|under|before|after|up to)\b", re.I)


def _in_original(text: str, mentions: Iterable[Mention]) -> list[Mention]:
    """The mentions in order, with their spans moved from the flattened text to `text`."""
    flat = flatten(text)
    moved = (mention._replace(span=flat.original(*mention.span)) for mention in mentions)
    return sorted(moved, key=lambda mention: mention.span)


def _read(type: FieldType, flat: str, locale: str | None, find: Callable[[str], Iterable[Mention]]) -> list[Mention]:
    """What `find` gives once misread words are put right, in the offsets of `flat`."""
    if not TYPES[type].mends_ocr:
        return list(find(flat))
    repaired, misread = repair_words(flat, locale)
    if not misread:
        return list(find(flat))
    damaged = SpanSet(flat, misread)
    moved = (mention._replace(span=repaired.original(*mention.span)) for mention in find(repaired.text))
    return [mention._replace(misread=mention.misread or damaged.overlaps(*mention.span)) for mention in moved]


def find(type: FieldType, text: str, locale: str | None) -> list[Mention]:
    """Every value of the type that `text` states in whole tokens, in order.

    Nothing marks out a `text` or a `name`, so they give none.
    """
    found = _in_original(text, _read(type, flatten(text).text, locale, lambda flat: TYPES[type].find(flat, locale)))
    if type == "id":
        return [mention._replace(value="".join(text[slice(*mention.span)].split())) for mention in found]
    return found


def parse(type: FieldType, given: Value, locale: str | None) -> Value | None:
    """`given` in the result format, or None if it is not one value of the type.

    The result format is tried first, so "1.250" is never 1250. Ambiguous print gives its likeliest meaning.
    """
    if isinstance(given, bool) and type != "bool":
        return str(given).lower() if type == "text" else None
    text = str(given).strip()
    value = TYPES[type].result(text)
    if value is not None or decimals.RESULT.fullmatch(text) or _QUALIFIER.search(text):
        return value
    flat = flatten(text).text
    found = _candidates(type, text, flat, locale)
    if type == "quantity":  # of "5 mg" and "5 mg daily", the one that says more
        found = list({mention.span.start: mention for mention in sorted(found, key=lambda m: m.span)}.values())
    if not found or any(not same(type, mention.value, found[0].value) for mention in found):
        return None
    rest = flat[: min(mention.span.start for mention in found)] + flat[max(mention.span.end for mention in found) :]
    return None if type != "date" and re.search(r"\d", rest) else TYPES[type].result(str(found[0].value))


def _candidates(type: FieldType, value: Value, flat: str, locale: str | None) -> list[Mention]:
    if type == "quantity":
        return _read(
            type, flat, locale, lambda text: quantities.find(text, locale, min(quantities.unit_words(value), 4))
        )
    return _read(type, flat, locale, lambda text: TYPES[type].find(text, locale))


def places(type: FieldType, value: Value, text: str, locale: str | None) -> list[Mention]:
    """The mentions in `text` that state `value`, which is in the result format.

    A mention's `value` is the meaning that matched, and `others` the rest.
    """
    if type in ("text", "name"):
        return list(texts.places(value, text, name=type == "name"))
    flat, wanted = flatten(text).text, key(type, value)
    if type == "id":  # flattening has dropped the accents, which in a code count
        near = _in_original(text, identifiers.places(value, flat))
        return [mention for mention in near if key(type, text[slice(*mention.span)]) == wanted]
    likeliest: list[Mention] = []
    second: list[Mention] = []
    for mention in _candidates(type, value, flat, locale):
        meanings = (mention.value, *mention.others)
        others = tuple(meaning for meaning in meanings if key(type, meaning) != wanted)
        if len(others) < len(meanings):
            matched = mention._replace(value=next(one for one in meanings if one not in others), others=others)
            (second if mention.value in others else likeliest).append(matched)
    # "2 150.00" gives the whole and its last part, each with the other as a meaning. That is one place.
    ends = {mention.span.end for mention in likeliest}
    return _in_original(text, likeliest + [mention for mention in second if mention.span.end not in ends])


def key(type: FieldType, value: Value) -> Hashable:
    """A key that is equal for two results exactly when they are the same value."""
    found = TYPES[type].key(value)
    return str(value) if found is None else found


def same(type: FieldType, a: Value, b: Value) -> bool:
    """Whether two results are the same value, as 5.0 and 5.00 are."""
    return key(type, a) == key(type, b)


def magnitude(type: FieldType, value: Value) -> Magnitude | None:
    """The number or date by which a value is sorted, or None if its type has no order.

    For a quantity it is the number alone.
    """
    measure = TYPES[type].magnitude
    return measure(value) if measure else None


def within(type: FieldType, value: Value, low: Value | None, high: Value | None) -> bool:
    """Whether `value` lies between the bounds, both included. A quantity is converted to each bound's unit."""
    return all(bound is None or _excess(type, value, bound) in (0, side) for bound, side in ((low, 1), (high, -1)))


def _excess(type: FieldType, value: Value, bound: Value) -> int | None:
    """1 if `value` is above `bound`, -1 if it is below, and None if they cannot be compared."""
    own = quantities.in_unit_of(value, bound) if type == "quantity" else magnitude(type, value)
    limit = magnitude(type, bound)
    if own is None or limit is None:
        return None
    if isinstance(own, date) or isinstance(limit, date):
        shared = min(len(str(value)), len(str(bound)))  # a month holds each of its days
        return (str(value)[:shared] > str(bound)[:shared]) - (str(value)[:shared] < str(bound)[:shared])
    return (Fraction(own) > Fraction(limit)) - (Fraction(own) < Fraction(limit))


def show(type: FieldType, value: Value, locale: str | None) -> str:
    """`value` formatted for people in `locale`.

    No digit is lost, and what is not in the result format is shown as it is.
    """
    result, formatted = TYPES[type].result(str(value)), TYPES[type].show
    return str(value) if result is None or formatted is None else formatted(result, locale)


def written(field: Field, value: Value, locale: str | None) -> str:
    """A field's value as every report and screen shows it: formatted by type, and an option without its underscores."""
    text = show("bool" if isinstance(value, bool) else field.shown_type, value, locale)
    return text.replace("_", " ") if value in (*field.options, field.absent) else text


def is_restated(text: str, mentions: Iterable[Mention]) -> bool:
    """Whether one of a value's mentions says another again, in words and in figures, and both were read soundly."""
    sound = [one for one in mentions if not one.misread and one.restated_as is None]
    return any(restates(text, first, second) for first, second in pairwise(sound))
