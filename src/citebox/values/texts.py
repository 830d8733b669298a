"""The types `text` and `name`: the same whole words, whatever their case, spacing and punctuation."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import DASHES, HYPHENS, INVISIBLE, SOFT_HYPHENS, UNSPACED_SCRIPTS, CharacterTable, fold
from citebox.values.mention import Mention

_UNSPACED = re.compile(f"[{UNSPACED_SCRIPTS}]")
_SYMBOLS = "+<>≤≥±%$€£¥&"


def _kind(character: str) -> str:
    """The class of a character, as one letter that `_TOKEN` matches.

    a: letter, m: mark, 0: digit, u: a letter of a script without spaces, s: a symbol that means something, n: a line's
    end, ~: a soft hyphen, z: another invisible character.
    """
    if character in INVISIBLE:
        return "~" if character in SOFT_HYPHENS else "z"
    if character.isdecimal() or unicodedata.category(character) == "No":
        return "0" if character.isdecimal() else "s" if character in "¼½¾" else " "
    if unicodedata.category(character).startswith("M"):
        return "m"
    if character.isalnum() and character not in "ʼºª":
        return "u" if _UNSPACED.match(character) else "a"
    return "s" if character in _SYMBOLS else "n" if character == "\n" else " "


_KINDS = CharacterTable(_kind)
_TOKEN = re.compile(r"a(?>(?:[amz]|~(?: *+n[ n]*+)?)*)|0(?>(?:z*0)*)|um*+|s")
_JOINED_BEFORE = re.compile(rf"(?:(?P<word>[^\W\d_]+)(?P<link>[{HYPHENS}](?:[ \r]*\n\s*)?|['’ʼ])|\d[.,/–-])\Z")
_JOINED_AFTER = re.compile(rf"(?P<link>[{HYPHENS}](?:[ \r]*\n\s*)?|['’ʼ])(?P<word>[^\W\d_]+)|[.,]\d")
_CODE_GOES_ON = re.compile(r"(?<=\d)[-–/](?:\d|[A-Z]\b)|(?<=[A-Z])\+(?!\w)")  # lot 5-A, 5/6, C++
# Capitals lose Greek accents and Turkish dots, so these cannot tell two words apart.
_AS_IN_CAPITALS = str.maketrans("άέήίόύώı", "αεηιουωi", "\u0307")
_MINUS = re.compile(r"(?<![^\s(\[])[-−]\Z")
_CONTROL = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\x7f]")
_EMPHASIS = re.compile(r"\A(\*\*|`)(\w[^*`]*+)\1\Z")  # as a chat model sets off its answer
_PARTING = re.compile(rf"[{DASHES}\s]+")
_PREFIXES = {"non", "un", "anti", "ex", "pre", "post", "sub", "no"}


class _Words(NamedTuple):
    """A text's words run together, with where each starts in that and where it lies in the text."""

    letters: str
    offsets: list[int]
    spans: list[tuple[int, int]]


@lru_cache(maxsize=65536)
def _folded(word: str) -> str:
    return (
        "and"
        if word == "&"
        else word.lower()
        if word.isascii()
        else "".join(fold(word).text.translate(_AS_IN_CAPITALS).split())
    )


def _digit_link(gap: str, follows_digit: bool) -> str:
    """What the gap before a digit adds to a key.

    Between digits punctuation matters, since 1.5 is neither 15 nor 1-5.
    """
    if not follows_digit:
        return ""
    mark = "-" if gap.strip() and gap.strip() in DASHES else gap if gap == "." else gap.strip()
    return mark if mark in (".", "-", "/") and gap[:2] != ". " and gap[:2] != ".\n" else " "


@lru_cache(maxsize=16)
def _words(text: str) -> _Words:
    kinds = text.translate(_KINDS)
    pieces: list[str] = []
    spans: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(kinds):
        start, end = match.span()
        if kinds[start] == "0":
            done = spans[-1][1] if spans else 0
            link = _digit_link(text[done:start], done > 0 and kinds[done - 1] == "0")
            is_negative = link != "-" and _MINUS.search(text, max(0, start - 2), start)
            for piece in filter(None, (link, "-" if is_negative else "")):
                pieces.append(piece)
                spans.append((start - 1, start))
        pieces.append(_folded(text[start:end]))
        spans.append((start, end))
    return _Words("".join(pieces), [0, *accumulate(map(len, pieces))], spans)


def key(value: Value) -> str:
    """The words of `value` run together, without case or punctuation. Accents count."""
    return _words.__wrapped__(str(value)).letters or fold(str(value)).text.strip()


def result(given: str) -> Value | None:
    """`given` on one line, without control characters or Markdown emphasis. None if nothing is left."""
    plain = " ".join(_CONTROL.sub(" ", given).split())
    return unicodedata.normalize("NFC", _EMPHASIS.sub(r"\2", plain)) or None


def _cut_before(text: str, start: int, name: bool) -> bool:
    """Whether the word at `start` is only the end of a longer one."""
    last = text[start - 1 : start]
    if text[start].isdecimal() and last in ("-", "−") and not text[max(0, start - 2) : start - 1].strip():
        return not re.search(r"\d\s+\Z", text[max(0, start - 4) : start - 1])  # a minus, unless a range
    if last.isdecimal() or (text[start].isdecimal() and last and _kind(last) == "a"):
        return text[start].isdecimal() and len(re.findall(r"[^\W\d_]", text[max(0, start - 3) : start])) < 3
    match = _JOINED_BEFORE.search(text, max(0, start - 30), start)
    if not match or _kind(text[start]) == "u":
        return False
    if not match["word"]:
        return text[start].isdecimal()
    if match["link"] in "'’ʼ":
        return name and match["word"][0].isupper()
    broken = "\n" in match["link"] and (text[start].islower() or match["word"].isupper())
    return (
        broken or match["word"].lower() in _PREFIXES or text[start].isdecimal() or (name and match["word"][0].isupper())
    )


def _cut_after(text: str, end: int, name: bool) -> bool:
    """Whether the word that ends at `end` is only the start of a longer one."""
    following = text[end : end + 1]
    if following and {_kind(following), _kind(text[end - 1])} == {"a", "0"}:
        return text[end - 1].isdecimal() or len(re.findall(r"[^\W\d_]", text[max(0, end - 3) : end])) < 3
    if _CODE_GOES_ON.match(text, end):
        return True
    match = _JOINED_AFTER.match(text, end)
    if not match or _kind(text[end - 1]) == "u":
        return False
    if not match["word"]:
        return text[end - 1].isdecimal()
    if match["link"] in "'’ʼ":
        return match["word"].lower() != "s"
    broken = "\n" in match["link"] and match["word"].lower() not in ("based", "owned")
    return broken or match["word"].lower() in ("free", "negative") or (name and match["word"][0].isupper())


def places(value: Value, text: str, name: bool) -> Iterator[Mention]:
    """Where `text` has the words of `value`, whole. For a `name`, half of a hyphenated name does not count."""
    wanted = _words.__wrapped__(str(value)).letters
    if not wanted:
        yield from _literally(value, text)
        return
    letters, offsets, spans = _words(text)
    position = letters.find(wanted)
    while position >= 0:
        first, last = bisect_left(offsets, position), bisect_left(offsets, position + len(wanted))
        step = 1
        if offsets[first] == position and offsets[last] == position + len(wanted):
            start, end = spans[first][0], spans[last - 1][1]
            if not (_cut_before(text, start, name) or _cut_after(text, end, name)) and _spaced_alike(
                value, text, start, end
            ):
                yield Mention(_with_edges(str(value), text, start, end), value)
                step = len(wanted)
        position = letters.find(wanted, position + step)


def _spaced_alike(value: Value, text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is parted into words much as `value` is.

    OCR loses and adds spaces, but "Anna" is not in "Ann, a widow", nor "not able" in "notable".
    """
    if sum(bool(_TOKEN.search(word.translate(_KINDS))) for word in str(value).split()) > 1:
        printed = text[start:end]
        return not (printed.isalpha() and printed[1:].islower())
    if [*map(_folded, _PARTING.split(str(value)))] == [*map(_folded, _PARTING.split(text[start:end]))]:
        return True  # "double blind" for "double-blind"
    return not re.search(r"[^\W\d_](?:[,;:]\s+|\.\s+(?=\w\w)|\s+(?=[a-z]))(?=[^\W\d_])", text[start:end]) or bool(
        re.fullmatch(r"(?:\w[ .]+)+\w|\w+[-\u00ad]\s+\w+", text[start:end])
    )


def _with_edges(value: str, text: str, start: int, end: int) -> Span:
    """The span, with the full stop of "Inc." or the brackets of "(M)" if the value has them too."""
    opens = start > 0 and not value[0].isalnum() and text[start - 1] == value[0]
    closes = not value[-1].isalnum() and text[end : end + 1] == value[-1]
    return Span(start - opens, end + closes)


def _literally(value: Value, text: str) -> Iterator[Mention]:
    """Where `text` has a value that is punctuation alone."""
    if wanted := str(value).strip():
        for match in re.finditer(rf"(?<!\S){re.escape(wanted)}(?!\S)", text):
            yield Mention(Span(*match.span()), value)
