"""Text with its accidents of print taken out, and the way back to the original offsets.

`fold` is for comparing wording. `flatten` is for reading values, and keeps case and spacing.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from citebox.model.geometry import Span

SOFT_HYPHENS = "\u00ad\u0002\ufffe"  # PDF text layers give the last two for a hyphen at a line's end
INVISIBLE = SOFT_HYPHENS + "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u061c\u202a\u202b\u202c\u202d\u202e"
INVISIBLE += "\u2066\u2067\u2068\u2069"
HYPHENS = "-\u2010\u2011\ufe63\uff0d"
DASHES = HYPHENS + "\u2012\u2013\u2014\u2015\u2212"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
VULGAR_FRACTIONS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
NARROW_SPACE = "\u202f"
"""What `flatten` makes of every space that a typesetter puts inside a number."""

_QUOTES = dict.fromkeys("‘’‚‛ʼ′´`", "'") | dict.fromkeys("“”„‟″«»", '"')
_LETTER = r"[^\W\d_]"
_MARKS = "\u0300-\u036f\u3099\u309a"
_LONE_RETURN = re.compile(r"\r(?![\r\n])")  # a line's end on old Macs
_SOFT_BREAK = rf"[{SOFT_HYPHENS}][ \r]*+\n\s*+"


@dataclass(frozen=True, slots=True)
class Folded:
    """`text`, and where it came from. Between the changes of length listed here, characters map one to one."""

    text: str = field(repr=False)
    _starts: list[int] = field(repr=False)
    _changes: list[tuple[int, int, int]] = field(repr=False)
    """For each of `_starts`: its end here, then its start and end in the original."""

    def original(self, start: int, end: int) -> Span:
        """The stretch of the original text from which `text[start:end]` was made."""
        first = self._source(start).start
        return Span(first, self._source(end - 1).end if end > start else first)

    def _source(self, position: int) -> Span:
        index = bisect_right(self._starts, position) - 1
        if index < 0:
            return Span(position, position + 1)
        end, source_start, source_end = self._changes[index]
        if position < end:
            return Span(source_start, source_end)
        return Span(source_end + position - end, source_end + position - end + 1)


class CharacterTable(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = self._rule(chr(code))
        return self[code]


def _compatible(character: str) -> str:
    """Ligatures, widths and other scripts' digits undone. A raised digit or ½ would join the number before it."""
    if character in INVISIBLE:
        return ""
    if character in SUPERSCRIPTS or character in VULGAR_FRACTIONS:
        return character
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    return _QUOTES.get(character) or unicodedata.normalize("NFKC", character).replace("⁄", "/").replace("∕", "/")


def _fold_character(character: str) -> str:
    if character.isspace():
        return " "
    return "-" if character in DASHES else unicodedata.normalize("NFC", _compatible(character).casefold())


def _flatten_character(character: str) -> str:
    if character in "\u2007\u2009\u200a\u202f\u00a0":
        return NARROW_SPACE
    if character in "\f\v\x85\u2028\u2029":
        return "\n"
    if character in "\r\x01":  # the dates' reader uses \x01 as padding
        return "" if character == "\r" else " "
    if character in HYPHENS:
        return "-"
    if character in "ºª，":  # a full-width comma parts clauses, and never groups digits
        return character
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _compatible(character)))


_FOLDED = CharacterTable(_fold_character)
_FLAT = CharacterTable(lambda character: unicodedata.normalize("NFC", _flatten_character(character)))
_FOLD_GAPS = (
    rf"(?P<drop>[{DASHES}](?<=(?:{_LETTER}|[{_MARKS}]).)\s*+(?={_LETTER})|{_SOFT_BREAK})"
    rf"|(?P<space>\s[\s{INVISIBLE}]++)"
)
_FLAT_GAPS = rf"(?P<drop>[{HYPHENS}¬](?<={_LETTER}.)[ \r]*+\n\s*+(?={_LETTER})|{_SOFT_BREAK})"


@lru_cache(maxsize=256)
def _changes(gaps: str, uneven: str, marks: bool) -> re.Pattern[str]:
    clusters = rf"|\S[{_MARKS}]++|[\u1100-\u11ff]++" if marks else ""
    return re.compile(gaps + clusters + (f"|[{re.escape(uneven)}]" if uneven else ""))


def _rewrite(text: str, table: CharacterTable, gaps: str) -> Folded:
    characters = "".join(set(text))
    uneven = "".join(sorted(character for character in characters if len(table[ord(character)]) != 1))
    marks = re.search(f"[{_MARKS}\u1100-\u11ff]", characters) is not None
    parts: list[str] = []
    starts: list[int] = []
    changes: list[tuple[int, int, int]] = []
    done = length = 0
    for match in _changes(gaps, uneven, marks).finditer(text):
        start, end = match.span()
        if match.lastgroup:
            piece = " " if match.lastgroup == "space" else ""
        else:
            piece = unicodedata.normalize("NFC", unicodedata.normalize("NFC", match[0]).translate(table))
        parts += (text[done:start].translate(table), piece)
        starts.append(length + start - done)
        length = starts[-1] + len(piece)
        changes.append((length, start, end))
        done = end
    parts.append(text[done:].translate(table))
    return Folded("".join(parts), starts, changes)


def replaced(text: str, replacements: Iterable[tuple[int, int, str]]) -> Folded:
    """`text` with other words in place of some stretches, which come in order."""
    parts: list[str] = []
    starts: list[int] = []
    changes: list[tuple[int, int, int]] = []
    done = length = 0
    for start, end, piece in replacements:
        parts += (text[done:start], piece)
        starts.append(length + start - done)
        length, done = starts[-1] + len(piece), end
        changes.append((length, start, end))
    return Folded("".join(parts) + text[done:], starts, changes)


def fold(text: str) -> Folded:
    """Lower case, composed accents, plain quotes, digits and dashes, and one space for any run of white space.

    A dash between two letters goes, with any white space after it. At a line's end nothing tells the hyphen of
    "West-moreland" from that of "well-known", so both must fold alike wherever they stand.
    """
    return _rewrite(text, _FOLDED, _FOLD_GAPS)


@lru_cache(maxsize=16)
def flatten(text: str) -> Folded:
    """No accents or ligatures, ASCII digits, and words that a line's end broke made whole."""
    return _rewrite(_LONE_RETURN.sub("\n", text), _FLAT, _FLAT_GAPS)
