"""Finds whole numbers in English and Spanish words, cardinal and ordinal, in flattened text."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from citebox.values.damaged_numerals import is_damaged
from citebox.values.locales import conventions


class Numeral(NamedTuple):
    """A whole number in words, found in text."""

    start: int
    end: int
    value: int
    ordinal: bool = False


class _Term(NamedTuple):
    kind: Literal["add", "hundred", "scale", "and", "a"]
    value: int = 0
    ordinal: bool = False
    spanish: bool = False


class _Token(NamedTuple):
    term: _Term
    start: int
    end: int


def _series(words: str, first: int, step: int = 1, ordinal: bool = False, spanish: bool = False) -> dict[str, _Term]:
    return {
        spelling: _Term("add", first + index * step, ordinal, spanish)
        for index, word in enumerate(words.split())
        for spelling in word.split("/")
    }


def _spanish(words: str, first: int, step: int = 1, ordinal: bool = False) -> dict[str, _Term]:
    terms = _series(words, first, step, ordinal, spanish=True)
    feminine = {re.sub("o(s?)$", r"a\1", word): term for word, term in terms.items() if ordinal or term.value >= 200}
    return terms | feminine


_TERMS = {
    **_series("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 0),
    **_series("sixteen seventeen eighteen nineteen", 16),
    **_series("twenty thirty forty/fourty fifty sixty seventy eighty ninety/ninty", 20, 10),
    **_series("first second third fourth fifth sixth seventh eighth ninth/nineth tenth eleventh twelfth", 1, 1, True),
    **_series("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13, 1, True),
    **_series("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 20, 10, True),
    **_spanish("cero un/uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince", 0),
    **_spanish("dieciseis diecisiete dieciocho diecinueve veinte veintiun/veintiuno/veintiuna veintidos", 16),
    **_spanish("veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve", 23),
    **_spanish("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10),
    **_spanish("cien/ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos", 100, 100),
    **_spanish("ochocientos novecientos", 800, 100),
    **_spanish("primer/primero segundo tercer/tercero cuarto quinto sexto septimo/setimo octavo noveno", 1, 1, True),
    **_spanish("decimo undecimo duodecimo", 10, 1, True),
    **_spanish("decimoctavo", 18, 1, True),
    **_spanish("vigesimo trigesimo cuadragesimo quincuagesimo sexagesimo septuagesimo octogesimo", 20, 10, True),
    **_spanish("nonagesimo centesimo", 90, 10, True),
    "hundred": _Term("hundred", 100),
    "dozen": _Term("hundred", 12),
    "hundredth": _Term("hundred", 100, True),
    "thousandth": _Term("scale", 1000, True),
    "and": _Term("and"),
    "&": _Term("and"),
    "y": _Term("and", spanish=True),
    "a": _Term("a"),
}
ENGLISH_SCALES = {
    "thousand": 3,
    "lakh": 5,
    "lakhs": 5,
    "million": 6,
    "crore": 7,
    "crores": 7,
    "billion": 9,
    "trillion": 12,
}
SPANISH_SCALES = {"mil": 3, "millon": 6, "millones": 6, "millardo": 9, "millardos": 9, "billon": 12, "billones": 12}
_TERMS |= {word: _Term("scale", 10**power) for word, power in ENGLISH_SCALES.items()}
_TERMS |= {word: _Term("scale", 10**power, spanish=True) for word, power in SPANISH_SCALES.items()}
NUMBER_WORDS = {word: term.value for word, term in _TERMS.items()}

_WORD = re.compile(r"[^\W\d_]+|&")
_GAP = re.compile(r"[ \u202f_]*+[-–]?[ \u202f_]*+(?:\n\s*+)?")
_WIDE_GAP = re.compile(r",?[\s_-]*+")
_ENGLISH_TOO = {"once", "quince", "dos", "mil", "un", "una", "uno", "primer", "quinta", "octavo"}
_SPANISH_CUES = re.compile(
    r"\b(?:de|del|el|la|los|las|que|por|con|en|y|se|tercio|partes?|"
    r"dias?|anos?|meses|dolar(?:es)?|pesos?|[a-z]{3,12}ci[oó]n)\b",
    re.I,
)
_ENGLISH_CUES = re.compile(r"\b(?:the|of|and|to|is|was|per|with|for|in|daily|weekly|day|week|more)\b", re.I)


@lru_cache(maxsize=50_000)
def _split(word: str) -> tuple[str, ...]:
    """A word as number words run together, as a broken line or OCR leaves them. Empty if it is anything else."""
    if word in _TERMS:
        return (word,)
    for cut in range(min(len(word) - 3, 14), 0, -1) if len(word) < 80 else ():
        head = word[:cut]
        if head in _TERMS and head != "a" and (rest := _split(word[cut:])):
            return (head, *rest)
    return ()


def _tokens(text: str) -> list[_Token]:
    tokens = []
    for match in _WORD.finditer(text):
        if parts := _split(match[0].lower()):
            start = match.start()
            for part in parts:
                tokens.append(_Token(_TERMS[part], start, start + len(part)))
                start += len(part)
    return tokens


class _Sum(NamedTuple):
    """A number as far as it has been read."""

    total: int = 0
    group: int = 0
    room: int = 1000
    """What may still be added to the group must be less than this."""
    scale: int = 0
    """The last scale word's worth."""
    largest: int = 0


def _advance(state: _Sum, term: _Term, joined: bool) -> _Sum | None:
    """The number so far with one more word, or None if the word cannot continue it.

    `joined` says that "and" stands before the current group, where it may part two numbers.
    """
    if term.kind == "add":
        if term.value >= state.room or (term.value == 0 and state != _Sum()):
            return None
        tens = term.value % 10 == 0 and (term.value >= 20 or term.spanish) and term.value > 0
        return state._replace(group=state.group + term.value, room=100 if term.value >= 100 else 10 if tens else 0)
    if term.kind == "hundred":
        return state._replace(group=state.group * term.value, room=100) if 0 < state.group < 100 else None
    if not state.largest or term.value < state.scale:
        group = state.group or (1 if term.spanish and term.value == 1000 else 0)
        return (
            _Sum(state.total + group * term.value, 0, 1000, term.value, state.largest or term.value) if group else None
        )
    if term.value > state.largest and not joined:
        return _Sum((state.total + state.group) * term.value, 0, 1000, term.value, term.value)
    return None


def _follows(text: str, last: _Token, token: _Token, state: _Sum) -> bool:
    """Whether `token` can be part of the same number as `last`."""
    gap = _WIDE_GAP if last.term.kind in ("hundred", "scale", "and") else _GAP
    if token.start - last.end > 60 or not gap.fullmatch(text, last.end, token.start):
        return False
    opens_a_line = text[token.start - 1] == "\n" and text[token.start].isupper() and text[last.start].islower()
    if opens_a_line and token.term.ordinal and last.term.kind != "and":  # "forty", then "Second floor"
        return False
    if token.term.kind == "and":
        return last.term.kind != "and" and (state.room == 10 if token.term.spanish else state.room >= 100)
    if last.term.ordinal:
        return last.term.spanish and token.term.ordinal
    if last.term.spanish and last.term.kind == "add" and state.room == 10 and token.term.kind == "add":
        return last.term.value != 10
    return token.term.kind != "a" and (token.term.spanish == last.term.spanish or text[last.start] == "&")


def _read(text: str, tokens: list[_Token], first: int) -> tuple[int, int] | None:
    """The value of the longest number that starts at `tokens[first]`, and the index of its last token."""
    opening = tokens[first].term
    state = (
        _Sum(group=1, room=0)
        if opening.kind == "a"
        else None
        if opening.kind == "and"
        else _advance(_Sum(), opening, False)
    )
    if state is None:
        return None
    best = None if opening.kind == "a" else (state.total + state.group, first)
    closed = {"hundred": best, "scale": best}
    joined = False
    for index in range(first + 1, len(tokens)):
        term = tokens[index].term
        if not _follows(text, tokens[index - 1], tokens[index], state) or (best is None and term.ordinal):
            break
        if term.kind == "and":
            joined = joined or (state.largest > 0 and state.group == 0)
            continue
        if (advanced := _advance(state, term, joined)) is None:
            # In "two hundred and three hundred" the "three" opens the next number.
            return closed.get(term.kind, best) if state.group and (state.largest or state.group >= 100) else best
        state, best = advanced, (advanced.total + advanced.group, index)
        if term.kind != "add":
            closed["hundred"] = best
        if term.kind == "scale":
            closed["scale"], joined = best, False
    return best


def _is_spanish(text: str, start: int, end: int, locale: str | None) -> bool:
    window = text[max(0, start - 40) : end + 40]
    lead = len(_SPANISH_CUES.findall(window)) - len(_ENGLISH_CUES.findall(window))
    return lead > 0 or (lead == 0 and conventions(locale).language == "es")


@lru_cache(maxsize=16)
def numerals(text: str, locale: str | None) -> tuple[Numeral, ...]:
    """Every whole number in words in flattened text, in order."""
    tokens, index = _tokens(text), 0
    found: list[Numeral] = []
    while index < len(tokens):
        value, last = _read(text, tokens, index) or (None, index)
        if value is not None:
            numeral = Numeral(tokens[index].start, tokens[last].end, value, tokens[last].term.ordinal)
            if _is_number(text, numeral, tokens[index].term.spanish, locale) and not _is_a_remainder(
                text, tokens, index, found
            ):
                found.append(numeral)
        index = last + 1
    return tuple(found)


def _is_number(text: str, numeral: Numeral, spanish: bool, locale: str | None) -> bool:
    """Whether the words are a number here: not part of a damaged one or of a longer word, nor English like "once"."""
    start, end, value, _ = numeral
    if not spanish:  # two English numbers may touch, as a line's end leaves "nineteen-forty"
        return not is_damaged(text, start, end, value)
    if text[start - 1 : start].isalpha() or text[end : end + 1].isalpha():
        return False
    return text[start:end].lower() not in _ENGLISH_TOO or _is_spanish(text, start, end, locale)


def _is_a_remainder(text: str, tokens: list[_Token], index: int, found: list[Numeral]) -> bool:
    """Whether a "thousand" that no number claims stands just before, as when OCR has damaged the word before that."""
    last = tokens[index - 1]
    if not index or last.term.kind not in ("hundred", "scale") or (found and found[-1].end == last.end):
        return False
    after_figure = text[max(0, last.start - 2) : last.start].strip().isdigit()
    return not after_figure and _GAP.fullmatch(text, last.end, tokens[index].start) is not None
