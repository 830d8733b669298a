"""Which differences between a quoted word and a printed one are slips, and which make another word.

There is no dictionary here, so a slip must be of a known kind. An edit distance cannot tell "recieved" from "lessee".
"""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Levenshtein

from citebox.text.lexicon import (
    CAPITALISED_NOUNS,
    NEGATION_WORDS,
    NUMBER_AND_DATE_WORDS,
    QUALIFIER_WORDS,
    QUOTE_FILLERS,
    QUOTE_LINKS,
    UNIT_WORDS,
)

_DIGIT_LOOKS = {"0": "o", "1": "li", "5": "s", "8": "b", "6": "gb", "9": "g", "2": "z", "3": "e", "4": "a"}
_LOOK_ALIKES = (
    ("rn", "m"),
    ("ri", "n"),
    ("nn", "m"),
    ("cl", "d"),
    ("vv", "w"),
    ("i", "l"),
    ("c", "e"),
    ("b", "h"),
    ("f", "t"),
)
_SPELLINGS = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=..[iy])z(?=e|ing|ation)", "s"),
        (r"(?<=..)our(?=s?$|ed$|abl|al|ite|hood)", "or"),
        (r"(?<=..[tb])re(?=s?$)", "er"),
        (r"[ao]e(?=...)", "e"),
        (r"(?<=...)ence(?=s?$)", "ense"),
        (r"(?<=...)ll", "l"),
        (r"(?<=...)mme(?=s?$)", "m"),
        (r"(?<=g)e(?=ment)", ""),
        (r"(?<=sul)ph", "f"),
        (r"^cheque", "check"),
        (r"^grey", "gray"),
        (r"(?<=among)st$", ""),
        (r"^whilst$", "while"),
    )
)
_ENDINGS = ("s", "es", "d", "ed", "ing")
_COMMON_ENDING = re.compile(r"...(?:[ts]ions?|ments?|[iy][sz]ed|ated|cion(?:es)?|mientos?|ities|ity|ously|ally)$")
_SIMILAR = [set(pair) for pair in ("eo", "ao", "ae", "co", "nu", "tl", "ij", "vy", "gq", "hn", "nm")]
_VOWELS = frozenset("aeiouy")


def is_fixed(key: str) -> bool:
    """Whether a word is a number, a unit, a negation or a qualifier, none of which a near match may change."""
    singular = key.removesuffix("s")
    return not key.isalpha() or any(
        key in words or singular in words
        for words in (NUMBER_AND_DATE_WORDS, UNIT_WORDS, NEGATION_WORDS, QUALIFIER_WORDS)
    )


def is_ordinary(key: str) -> bool:
    """Whether a word is no name even when it is printed with a capital."""
    return (
        key in QUOTE_FILLERS
        or key in QUOTE_LINKS
        or key.removesuffix("s") in CAPITALISED_NOUNS
        or bool(_COMMON_ENDING.search(key))
    )


def has_digit_for_letter(quoted: str, printed: str) -> bool:
    """Whether `printed` is the word `quoted` with the odd letter read as a digit, as in "T0TAL"."""
    if len(quoted) != len(printed) or not quoted.isalpha() or quoted in UNIT_WORDS:
        return False
    wrong = [(letter, read) for letter, read in zip(quoted, printed, strict=True) if letter != read]
    allowed = 1 if quoted in QUOTE_FILLERS or quoted in QUOTE_LINKS else (len(quoted) + 1) // 3 * (len(quoted) > 2)
    return 0 < len(wrong) <= allowed and all(letter in _DIGIT_LOOKS.get(read, "") for letter, read in wrong)


@lru_cache(maxsize=1 << 14)
def is_slip(quoted: str, printed: str, *, scanned: bool) -> bool:
    """Whether two keys, neither of them a name, are one word."""
    if abs(len(quoted) - len(printed)) > 3 or not (quoted + printed).isascii() or not (quoted + printed).isalpha():
        return False
    if _respelt(quoted) == _respelt(printed):
        return True
    if is_fixed(quoted) and is_fixed(printed):
        return (
            quoted.removesuffix("s") == printed.removesuffix("s")
            and quoted not in NUMBER_AND_DATE_WORDS | NEGATION_WORDS
        )
    if is_fixed(quoted) or is_fixed(printed):
        # "rnonthly" can only be "monthly", but a misread number or negation is not ours to repair.
        safe = not {quoted, printed} & (NUMBER_AND_DATE_WORDS | NEGATION_WORDS)
        return safe and len(quoted) > 4 and _looks_alike(quoted, printed)
    return _looks_alike(quoted, printed) or _is_inflected(quoted, printed) or _is_mistyped(quoted, printed, scanned)


def is_misprint(quoted: str, printed: str) -> bool:
    """Whether two keys differ by a slip that cannot make another name: a national spelling, or look-alikes."""
    is_kind = _respelt(quoted) == _respelt(printed) or _looks_alike(quoted, printed)
    return is_kind and is_slip(quoted, printed, scanned=False)


def _respelt(key: str) -> str:
    """A key in American spelling, so that national spellings compare equal."""
    if len(key) > 4 or key == "grey":
        for pattern, plain in _SPELLINGS:
            key = pattern.sub(plain, key)
    return key


def _looks_alike(quoted: str, printed: str) -> bool:
    if len(quoted) < 5 and not is_ordinary(quoted):
        return False  # "bold" and "hold", "fill" and "till"
    if Levenshtein.distance(quoted, printed) > (2 if len(quoted) < 6 else 4):
        return False
    for look, alike in _LOOK_ALIKES:
        quoted, printed = quoted.replace(look, alike), printed.replace(look, alike)
    return quoted == printed


def _is_inflected(quoted: str, printed: str) -> bool:
    return bool(_stems(quoted) & _stems(printed))


def _stems(key: str) -> set[str]:
    return {stem for ending in ("", *_ENDINGS) if len(stem := key.removesuffix(ending)) >= 4}


def _is_mistyped(quoted: str, printed: str, scanned: bool) -> bool:
    """Whether two keys differ by one keystroke away from their ends, where opposites differ."""
    short, long = sorted((quoted, printed), key=len)
    if OSA.distance(short, long) != 1:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    is_swap = sorted(short) == sorted(long)
    is_similar = len(short) == len(long) and {short[at], long[at]} in _SIMILAR
    if len(long) < 5:  # "teh", "aud"
        return len(short) > 2 and (quoted in QUOTE_FILLERS) != (printed in QUOTE_FILLERS) and (is_swap or is_similar)
    known = is_ordinary(quoted) != is_ordinary(printed)
    if len(short) < len(long):
        doubled = at > 0 and long[at] == long[at - 1]
        inside = 2 <= at < len(short) and (len(long) >= 7 or known)
        return doubled or inside or (known and scanned and at == len(short))
    if is_swap:
        return at >= 1 and (len(long) >= 7 or known)
    is_inside = 3 <= at < len(long.removesuffix("s")) - 1 and len(long) >= 7
    if scanned:
        return is_inside or (known and 0 < at < len(long) - 1)
    return is_inside and (is_similar or (at < len(long) - 3 and len(long) >= 8 and {short[at], long[at]} <= _VOWELS))
