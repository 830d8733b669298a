"""The names in a sentence, told by their capitals, and whether a text holds one."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from citebox.extractor.summaries.openings import (
    COMMON,
    COMMON_SPANISH,
    DOINGS,
    ENDINGS,
    NEVER_NAMES,
    OPENERS,
    PARTICLES,
    TITLES,
)
from citebox.extractor.tokens import Token, tokens
from citebox.model.geometry import Span

_OPENS = re.compile(r"[.!?:;]\s|[“\"«¿¡]$")
_WITHIN_A_NAME = re.compile(r"\s+|\s*[-‐'’&]\s*")
_INFLECTIONS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", ""))


class Name(NamedTuple):
    span: Span
    words: tuple[str, ...]
    """As token keys."""


def stated(sentence: str, taken: Sequence[Span], known: Container[str]) -> Iterator[Name]:
    """`taken` has the dates and codes, whose capitals make no name. `known` has the quotes' and form's words."""
    words = list(tokens(sentence))
    run: list[Token] = []
    for at, word in enumerate(words):
        is_named = not any(map(Span(word.start, word.end).overlaps, taken)) and _is_named(sentence, words, at, known)
        if run and not (_goes_on(run[-1], word) and (is_named or word.key in PARTICLES)):
            yield _name(sentence, run)
            run = []
        if run or is_named:
            run.append(word)
    if run:
        yield _name(sentence, run)


def places(name: Name, text: str) -> Iterator[Span]:
    """Where `text` has the name: in any case, with more names or initials within it, or with the surname first."""
    words = list(tokens(text))
    for start in range(len(words)):
        if (end := _end(name.words, text, words, start)) is not None:
            yield Span(words[start].start, words[end - 1].end)
        elif not (start and _is_capital(text, words[start - 1]) and words[start].gap == " "):
            for cut in range(1, len(name.words)):
                comma = _end(name.words[cut:], text, words, start)
                is_turned = comma is not None and comma < len(words) and words[comma].gap.strip() == ","
                if comma and is_turned and (end := _end(name.words[:cut], text, words, comma)):
                    yield Span(words[start].start, words[end - 1].end)


def _end(wanted: Sequence[str], text: str, words: Sequence[Token], start: int) -> int | None:
    """The index after the last of `wanted`, if they stand in order within one name that begins at `start`."""
    matched = 0
    for at in range(start, len(words)):
        word, key = words[at], wanted[matched]
        if matched and not _goes_on(words[at - 1], word):
            return None
        if word.key == key or (len(key) == 1 < len(wanted) and word.key.startswith(key) and _is_capital(text, word)):
            matched += 1
            if matched == len(wanted):
                return at + 1
        elif not matched or word.key in ("and", "y") or not (_is_capital(text, word) or word.key in PARTICLES):
            return None
    return None


def _name(sentence: str, run: Sequence[Token]) -> Name:
    own = [word for word in run if _is_capital(sentence, word)]
    return Name(Span(own[0].start, own[-1].end), tuple(word.key for word in own))


def _is_capital(text: str, word: Token) -> bool:
    return text[word.start].isupper()


def _goes_on(before: Token, word: Token) -> bool:
    return bool(_WITHIN_A_NAME.fullmatch(word.gap.removeprefix(".") or " " if len(before.key) == 1 else word.gap))


def _is_named(sentence: str, words: Sequence[Token], at: int, known: Container[str]) -> bool:
    word, following = words[at], words[at + 1 : at + 3]
    if not _is_capital(sentence, word) or word.key in NEVER_NAMES or word.key in TITLES:
        return False
    is_shortened = at > 0 and (len(words[at - 1].key) == 1 or words[at - 1].key in TITLES)
    if at > 0 and ((is_shortened and word.key not in OPENERS) or not _OPENS.search(word.gap)):
        return True
    # Any word has a capital here. One that is not known as a common word is taken for a name, and so must be held.
    if word.key in OPENERS:
        return False
    acts = any(one.key in DOINGS for one in following[:1]) or any(_is_capital(sentence, one) for one in following[:1])
    return acts or not _is_common(word.key, known)


def _is_common(key: str, known: Container[str]) -> bool:
    if key in COMMON or key in COMMON_SPANISH or ENDINGS.search(key):
        return True
    stems = (key.removesuffix(ending) + plain for ending, plain in _INFLECTIONS if key.endswith(ending))
    return any(stem in COMMON or stem in known for stem in stems if len(stem) > 2)
