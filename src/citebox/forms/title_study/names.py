"""Whether two names are one, nearly one, or two."""

import re
from typing import Literal

from rapidfuzz.distance import DamerauLevenshtein

from citebox.text.folding import unaccented

Likeness = Literal["same", "near", "other"]
Key = tuple[str, ...]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_TITLES = _set("mr mrs ms miss mx dr prof rev hon don dona sra srta dra lcdo lcda lic ing senor senora the el la")
_ESTATE = re.compile(r"^(?:the )?(?:estate|heirs) of |^(?:la )?sucesion (?:de )?")
_ENDINGS = _set("jr sr ii iii iv hijo padre inc incorporated corp corporation co company llc ltd lp na fsb sa")
_LINKS = _set("de del la los las y of and")


def key_of(name: str) -> Key:
    """A name's words without case, accents, stops or honorifics."""
    plain = unaccented(name)
    plain = re.sub(r"\b(\w)\.(?=\w\.)", r"\1", plain.replace("&", " and ")).replace("'", "").replace("’", "")
    words = re.findall(r"\w+", _ESTATE.sub("", " ".join(plain.split())))
    while len(words) > 1 and words[0] in _TITLES | {"sr"}:
        del words[0]
    return tuple(words)


def likeness(one: Key, other: Key) -> Likeness:
    """Whether two names are the same, near (misspelt, reordered or abridged) or different."""
    if "".join(one) == "".join(other):
        return "same"
    ours, theirs = ([word for word in key if word not in _ENDINGS | _LINKS] for key in (one, other))
    short, long = sorted((ours, theirs), key=len)
    letters = "".join(short), "".join(long)
    slips = 1 if len(letters[0]) < 10 else 2
    misspelt = DamerauLevenshtein.distance(*letters) <= slips and all(
        _is_like(word, long) or len(short) != len(long) for word in short
    )
    return "near" if short and (misspelt or sorted(short) == sorted(long) or _abridges(short, long)) else "other"


def _is_like(word: str, words: list[str]) -> bool:
    """Whether `word` is one of `words` but for a slip of a letter, or of two in a long word."""
    return any(DamerauLevenshtein.distance(word, other) <= 1 + (len(word) > 5) for other in words)


def _abridges(short: list[str], long: list[str]) -> bool:
    """Whether `short` is `long` with a middle name or second surname left out, or a name cut to its first letters."""
    rest = iter(long)
    in_order = all(any(_stands_for(word, other) for other in rest) for word in short)
    return (
        in_order
        and _stands_for(short[0], long[0])
        and (len(short) > 1 or short[0] == long[0])
        and bool(set(short) & set(long))
    )


def _stands_for(word: str, other: str) -> bool:
    short, long = sorted((word, other), key=len)
    return (long.startswith(short) and len(short) != 2) or (
        len(short) > 4 and DamerauLevenshtein.distance(short, long) <= 1
    )
