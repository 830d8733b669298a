"""Takes case, accents and variant forms of characters out of text, so that two spellings compare equal.

- `key_of` keeps only letters and digits, without case or accents: a word or a name as a key.
- `unaccented` drops case and accents and keeps the rest. `lowered` does so one character for one, so offsets hold.
- `standardized` keeps case and accents, and gives each dash, quote mark and ligature one form.
- `fold` (for comparing wording) and `flatten` (for reading values) also mend line breaks, and map offsets back.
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

SCRIPT_MARKS = r"\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0971-\u0dff\u0e31-\u0e4e\u3099\u309a"
"""The combining marks that Latin, Hebrew, Arabic, Indic, Thai and Japanese words need, and that `\\w` leaves out."""
UNSPACED_SCRIPTS = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    "\uff66-\uff9f\U00020000-\U0003ffff"
)
"""The characters of scripts in which a word need not end at a space, such as Thai and Chinese."""

_WORD_CHARACTER = re.compile(rf"[^\W_]|[{SCRIPT_MARKS}]")
_ACCENT = re.compile("[\u0300-\u036f]")
_QUOTES = dict.fromkeys("‘’‚‛ʼ′´`", "'") | dict.fromkeys("“”„‟″«»", '"')
_STANDARD = str.maketrans(dict.fromkeys(DASHES, "-") | _QUOTES | {"⁄": "/"})
_ARABIC = str.maketrans("یىېکڪہھەۀأإآٱ", "يييككههههاااا", "\u0640\u0670" + "".join(map(chr, range(0x64B, 0x660))))
"""Gives one form to the letters that Arabic, Persian and Urdu keyboards type differently, without vowel signs."""
_LETTER = r"[^\W\d_]"
_MARKS = "\u0300-\u036f\u3099\u309a"
_LONE_RETURN = re.compile(r"\r(?![\r\n])")  # a line's end on old Macs
_SOFT_BREAK = rf"[{SOFT_HYPHENS}][ \r]*+\n\s*+"


@dataclass(frozen=True, slots=True)
class Folded:
    """A rewritten text with a map back to the original's offsets.

    Between the changes of length listed here, characters map one to one.
    """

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


def unaccented(text: str) -> str:
    """`text` without case, accents or ligatures. Punctuation and spacing stay.

    The database's search column and learned models hold what this returns, so its results must never change.
    """
    return "".join(part for part in _decomposed(text) if not unicodedata.combining(part))


@lru_cache(maxsize=8192)  # whole lines pass here too, and a long batch would fill any size
def key_of(text: str) -> str:
    """The letters and digits of `text`, without case or accents: "O'Peña Jr." gives "openajr"."""
    return text.translate(_KEYS)


def lowered(text: str) -> str:
    """`text` without case or accents, one character for one, so that offsets hold."""
    return text.translate(_LOWERED)


def standardized(text: str) -> str:
    """`text` with one form for each accent, ligature, dash and quote mark."""
    if text.isascii():
        return text.replace("`", "'")
    return unicodedata.normalize("NFKC", text.translate(_STANDARD)).translate(_STANDARD).translate(_ARABIC)


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFKD", text).casefold()


def _key_character(character: str) -> str:
    """Latin accents go. So do the optional signs of Arabic; the marks of other scripts tell words apart, and stay."""
    if not _WORD_CHARACTER.match(character) or character == "ʼ":
        return ""
    parts = _ACCENT.sub("", _decomposed(character).translate(_ARABIC)).replace("œ", "oe").replace("æ", "ae")
    return "".join(str(int(part)) if part.isdecimal() else part for part in _WORD_CHARACTER.findall(parts))


def _lower_character(character: str) -> str:
    if character in "ªº°ß":
        return character
    plain = {"’": "'", "‘": "'", "–": "-", "—": "-", "\r": " "}.get(character) or _decomposed(character)[0]
    return plain.translate(_ARABIC) or plain


def _compatible(character: str) -> str:
    """The plain form of a ligature, a wide character or another script's digit.

    A raised digit or ½ stays, since it would join the number before it.
    """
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
    if character in DASHES:
        return "-"
    return unicodedata.normalize("NFC", _compatible(character).casefold()).translate(_ARABIC)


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
    return _ACCENT.sub("", unicodedata.normalize("NFD", _compatible(character)))


_KEYS = CharacterTable(_key_character)
_LOWERED = CharacterTable(_lower_character)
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
    """`text` in lower case, with plain quotes, digits and dashes, and one space for any white space. Accents stay.

    A dash between two letters goes, with any white space after it. At a line's end nothing tells the hyphen of
    "West-moreland" from that of "well-known", so both must fold alike wherever they stand.
    """
    return _rewrite(text, _FOLDED, _FOLD_GAPS)


@lru_cache(maxsize=16)
def flatten(text: str) -> Folded:
    """`text` without accents or ligatures, with ASCII digits, and with words broken at a line's end made whole."""
    return _rewrite(_LONE_RETURN.sub("\n", text), _FLAT, _FLAT_GAPS)
