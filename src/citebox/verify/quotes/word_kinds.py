"""What a printed word is, going by its capitals and its company: a name, an aside or a word that a quote may drop."""

import re

from citebox import values
from citebox.text.folding import key_of
from citebox.text.lexicon import QUOTE_FILLERS, QUOTE_LINKS
from citebox.text.tokens import Token
from citebox.values.ocr_errors import intended_word
from citebox.verify.quotes.typos import is_fixed, is_misprint, is_ordinary, is_slip

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_REFERENCE = re.compile(
    r"\[\d{1,3}(?:\s?[-–,]\s?\d{1,3})*\]"
    r"|\((?:see |v[eé]ase |ver )?(?:fig(?:ure|ura)?s?|tables?|tablas?|appendix|anexo)\.?\s?\w{1,3}\)",
    re.I,
)
_OPENING_CAPITALS = re.compile(r"(?:\A|[\n\t\f]|[.!?]\s)\W*((?:[A-ZÁ-Ú]\w+ ){0,3})\Z")
_NEXT_CAPITAL = re.compile(r" (?:[A-Z]\.? )?([A-ZÁ-Ú]\w+)")
_NEARBY = 3000


def is_same_word(quoted: str, printed: str, token: Token, text: str, *, scanned: bool) -> bool:
    """Whether the key `quoted` is a slip for the key `printed`, which begins with `token`. A name allows none."""
    word = text[token.start : token.end]
    if word[-1] in _SUPERSCRIPTS:  # a footnote's mark, unless it squares a unit
        return len(quoted) > 2 and not is_fixed(quoted) and key_of(word.rstrip(_SUPERSCRIPTS)) == quoted
    if (len(quoted) > 5 and intended_word(printed) == quoted) or (
        len(word) > 3 and word == f"I{quoted[1:]}" and quoted[0] == "l"
    ):
        return True
    if word[0].islower():
        return is_slip(quoted, printed, scanned=scanned)
    nearby = text[max(token.start - _NEARBY, 0) : token.end + _NEARBY]
    if len(printed) == 1 or not any(is_ordinary(key) or f" {key} " in nearby for key in (quoted, printed)):
        return False
    # Even a common word may be a name: Price and Prince are two people.
    return is_slip(quoted, printed, scanned=scanned) if _is_heading(token, text) else is_misprint(quoted, printed)


def _is_heading(token: Token, text: str) -> bool:
    """Whether a capital is owed to the start of a sentence or to a caption of common words."""
    opening = _OPENING_CAPITALS.search(text, max(token.start - 80, 0), token.start)
    following = _NEXT_CAPITAL.match(text, token.end)
    company = [*(opening[1].split() if opening else ()), *(following.groups() if following else ())]
    return bool(opening) and all(is_ordinary(key) or is_fixed(key) for key in map(key_of, company))


def may_be_left_out(token: Token, text: str, *, long_quote: bool) -> bool:
    """Whether a quote may drop this printed word.

    It may drop small words, and a long quote also any plain word that does not count, deny or hedge.
    """
    if is_fixed(token.key) or token.gap in ("", "-") or text.startswith("-", token.end):
        return False
    is_lower = text[token.start].islower()
    if token.key in QUOTE_FILLERS or token.key in QUOTE_LINKS:
        return is_lower or len(token.key) > 1
    return long_quote and is_lower and len(token.key) > 2


def aside_end(token: Token, text: str) -> int | None:
    """Where an aside that begins with `token` ends: a reference such as "[12]", or the currency of the next figure."""
    if reference := _REFERENCE.match(text, token.start - 1):
        return reference.end()
    word = text[token.start : token.end]
    if word.isupper() and 2 <= len(word) <= 3:
        amounts = values.find("money", text[token.start : token.end + 16], None)
        return token.end if amounts and key_of(amounts[0].currency or "") == token.key else None
    return None
