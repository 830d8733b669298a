"""Fractions in flattened text: 1/2, ½, 1 1/2, "an undivided one-half", "dos terceras partes"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from citebox.values.folding import VULGAR_FRACTIONS
from citebox.values.number import Taken
from citebox.values.numerals import Numeral, numerals


class Part(NamedTuple):
    start: int
    end: int
    value: Fraction
    in_words: bool = False
    mixed: bool = False


_PRINTED = re.compile(
    rf"(?<![A-Za-z\d/])(?<!\d[.,:-])(?<![A-Za-z]-)(?P<minus>(?<![\w-])[-−])?(?:(?P<whole>\d{{1,6}})(?:[ \u202f-]|(?=[{VULGAR_FRACTIONS}])| and ))?"
    rf"(?:(?P<vulgar>[{VULGAR_FRACTIONS}])|(?P<top>[1-9]\d{{0,8}}|0) ?/ ?(?P<bottom>[1-9]\d{{0,8}})(?:st|nd|rd|th)?s?(?![A-Za-z]))"
    r"(?![.,/-]?\d)"
)
_RAISED = re.compile(r"([⁰¹²³⁴-⁹]{1,4})/(\d{1,4})(?!\d)")
_NAMED = {"half": 2, "halves": 2, "quarter": 4, "medio": 2, "media": 2, "mitad": 2, "tercio": 3, "centesima": 100}
_NAMED |= {"hundredth": 100, "thousandth": 1000, "centesimo": 100, "milesima": 1000, "milesimo": 1000, "veinteavo": 20}
_DENOMINATOR = re.compile(r"[\s-]{0,9}+(?:undivided\s++)?([A-Za-z]{3,20}+)(?:[ -]([A-Za-z]{3,20}+))?")
_ALONE = re.compile(
    r"(?<![A-Za-z-])(?:(?:one|two|three)(?:half|quarters?|thirds|fourths)|half|mitad|moiety|medio(?=\s+mill)"
    r"|(?<=\by )medi[oa]|(?:a|an\s+undivided|la)\s+(?P<ordinal>[a-z]{5,12}+))\b",
    re.I,
)
_SHARE_OF = re.compile(r"\s+(?:of|part|parte|interest|share|undivided)\b|\s*(?:[.,;(]|\Z)", re.I)
_AND = re.compile(r"\s{1,9}(?:and|y|con|&)\s{1,9}(?:a\s)?", re.I)
_RUN_TOGETHER = re.compile(r"(one|two|three)(?=[hqtf])", re.I)


def _printed(text: str) -> Iterator[Part]:
    for match in _PRINTED.finditer(text):
        top, bottom = normalize("NFKC", match["vulgar"]).split("⁄") if match["vulgar"] else match.group("top", "bottom")
        value = Fraction(int(top), int(bottom))
        mixed = bool(match["whole"]) and value < 1 and int(bottom) in (2, 3, 4, 5, 6, 8, 10, 16, 32, 100)
        if match["whole"] and not mixed:
            if text[match.end("whole")] != "-":
                yield Part(match.start("top" if match["top"] else "vulgar"), match.end(), value)
        else:
            value += int(match["whole"] or 0)
            yield Part(*match.span(), -value if match["minus"] else value, mixed=mixed)
    for match in _RAISED.finditer(text):
        if int(match[2]):
            yield Part(*match.span(), Fraction(int(normalize("NFKC", match[1])), int(match[2])))


@lru_cache(maxsize=4096)
def _denominator(words: str) -> int | None:
    singular = words if words in _NAMED else words.removesuffix("s")
    if singular in _NAMED:
        return _NAMED[singular]
    cardinal = re.sub("av[oa]$", "", singular) if not singular.endswith(("octavo", "octava")) else singular
    for numeral in numerals.__wrapped__(cardinal, "es"):
        if numeral.end - numeral.start == len(cardinal) and numeral.ordinal == (cardinal == singular):
            return numeral.value if numeral.value > 2 else None
    return None


def _over(text: str, top: Numeral) -> Part | None:
    """The fraction of which `top` is the numerator."""
    match = _DENOMINATOR.match(text, top.end)
    if not match or top.ordinal:
        return None
    for end in (match.end(), match.end(1)):
        words = text[match.start(1) : end].lower()
        if bottom := _denominator(words):
            # "two third parties" and "un segundo piso" count things; a fraction agrees with its numerator
            counted = (top.value > 1 and not words.endswith("s") and text[top.end] != "-") or (
                text[top.start].lower() == "u"
                and words not in _NAMED
                and not re.match(r"\s+(?:parte|del?)\b|\s*(?:[.,;(]|\Z)", text[end : end + 9], re.I)
            )
            if counted or re.match(r"[\s-]part(?:y|ies)\b", text[end : end + 9], re.I):
                return None
            return Part(top.start, end, Fraction(top.value, bottom), True)
    return None


def _alone(text: str) -> Iterator[Part]:
    for match in _ALONE.finditer(text):
        if match["ordinal"]:
            word = match["ordinal"].lower()
            bottom = _denominator(word) if not word.endswith("s") else None
            follows = re.compile(r"\s+parte\b", re.I) if match[0][0] in "lL" else _SHARE_OF
            if bottom and (word == "mitad" or follows.match(text, match.end())):
                yield Part(*match.span("ordinal" if word == "mitad" else 0), Fraction(1, bottom), True)
        elif top := _RUN_TOGETHER.match(match[0]):
            bottom = _denominator(match[0][top.end() :].lower()) or 2
            yield Part(*match.span(), Fraction(("one", "two", "three").index(top[0].lower()) + 1, bottom), True)
        elif not re.search(
            r"\b(?:first|second|last|latter|primera|segunda)\s\Z", text[max(0, match.start() - 9) : match.start()], re.I
        ):
            yield Part(*match.span(), Fraction(1, 2), True)


def _spelled(text: str, locale: str | None) -> Iterator[Part]:
    found = numerals(text, locale)
    taken = Taken(text)
    wholes = {
        link.end(): numeral for numeral in found if not numeral.ordinal and (link := _AND.match(text, numeral.end))
    }
    for part in (*filter(None, (_over(text, numeral) for numeral in found)), *_alone(text)):
        if taken.touches(part.start, part.end):
            continue
        whole = wholes.get(part.start) or (
            wholes.get(part.start + 2) if text[part.start : part.start + 2].lower() == "a " else None
        )
        if whole and part.value < 1:
            # "a million and a half" has half a million more, not half of one
            scale = next((10**power for power in (9, 6) if whole.value % 10**power == 0), 1) if whole.value else 1
            part = Part(whole.start, part.end, whole.value + part.value * scale, True, True)
        elif text[part.start : part.end].lower() in ("medio", "media") and not re.match(
            r"\s+mill", text[part.end : part.end + 9]
        ):
            continue
        taken.add(part.start, part.end)
        yield part


@lru_cache(maxsize=16)
def parts(text: str, locale: str | None) -> tuple[Part, ...]:
    """Every fraction in figures or words, in order."""
    return tuple(sorted((*_printed(text), *_spelled(text, locale))))
