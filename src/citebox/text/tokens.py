"""Splits text into tokens, and compares the punctuation between them.

A token is a run of letters or a run of digits. Quotes are matched to pages token by token.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from citebox.text.folding import SCRIPT_MARKS, key_of, standardized

_FRACTIONS = r"¼-¾⅐-⅞"
_LETTERS = rf"(?:[^\W\d_{_FRACTIONS}]+|[{SCRIPT_MARKS}]+)+"
_TOKEN = re.compile(rf"\d+|{_LETTERS}(?:(?<=[nN])['’`´][tT]\b)?|([{_FRACTIONS}])")
_WORD = re.compile(r"[^\W\d_]+")
_UNSEEN = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff-]+")
_SIGNS = re.compile(r"[<>≤≥≠±%‰]")
_EMAIL_QUOTING = re.compile(r"\n[> ]+")
_LOOSE_MINUS = re.compile(r"(?:^-|(?<=[\s(\[=:])-)[$€£¥]?$")


class Token(NamedTuple):
    """A run of letters or of digits, with the punctuation and space before it."""

    key: str
    """Its letters or digits, without case or accents."""
    start: int
    end: int
    gap: str
    """What lies between the token before and this one."""

    @property
    def is_figure(self) -> bool:
        return self.key.isdecimal()


def words_of(text: str) -> list[str]:
    """The key of each run of letters in `text`."""
    return list(map(key_of, _WORD.findall(text)))


def tokens(text: str, start: int = 0, end: int | None = None) -> Iterator[Token]:
    """The tokens of `text[start:end]`, with offsets in `text`."""
    last = start
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        first, after = match.span()
        if match[1]:  # ½ is 1, a slash and 2
            key = key_of(match[1])
            yield Token(key[0], first, after, text[last:first] or " ")
            yield Token(key[1:], first, after, "/")
        elif key := key_of(match[0]):
            yield Token(key, first, after, text[last:first])
        else:
            continue
        last = after


def same_but_for_print(one: str, other: str) -> bool:
    """Whether two texts differ only in case, spacing, hyphenation and the forms of their characters."""
    return _UNSEEN.sub("", standardized(one).casefold()) == _UNSEEN.sub("", standardized(other).casefold())


def signs(gap: str) -> list[str]:
    """The marks in a gap that change what a number means, such as < and %."""
    return _SIGNS.findall(standardized(gap).replace("<=", "≤").replace(">=", "≥"))


def currencies(gap: str) -> list[str]:
    """The currency signs in a gap."""
    return [character for character in standardized(gap) if unicodedata.category(character) == "Sc"]


def gaps_agree(one: str, other: str, *, after_figure: bool, before_figure: bool) -> bool:
    """Whether two ways to punctuate the gap between the same two tokens give every number the same meaning."""
    if one == other or (one.isspace() and other.isspace()):
        return True
    one, other = (
        standardized(gap) if before_figure else _EMAIL_QUOTING.sub(" ", standardized(gap)) for gap in (one, other)
    )
    if signs(one) != signs(other) or (currencies(one) and currencies(other) and currencies(one) != currencies(other)):
        return False
    if not before_figure:
        return True
    if after_figure and not (_is_spaced(one) and _is_spaced(other)):
        return _joint(one) == _joint(other)
    return not (_leads(one, other) or _leads(other, one))


def _is_spaced(gap: str) -> bool:
    return any(map(str.isspace, gap))


def _joint(gap: str) -> str:
    return "".join(gap.split()).replace(",", ".")


def _leads(gap: str, other: str) -> bool:
    """Whether `gap` gives the next figure a minus or a decimal point that `other` lacks."""
    minus = bool(_LOOSE_MINUS.search(gap)) and gap != "-" and "-" not in other
    return minus or (gap.endswith((" .", "$.", "=.")) and "." not in other)
