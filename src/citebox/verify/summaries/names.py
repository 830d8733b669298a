"""The names in a sentence, known by their capitals or as drugs, and whether a text holds one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.lexicon import HONORIFICS, NAME_PARTICLES, PERSONAL_VERBS, ROLE_NOUNS, SENTENCE_OPENERS
from citebox.text.tokens import Token, tokens
from citebox.verify.summaries.dictionary import is_ordinary, plain_form

_LOWER_CASE_NAME = lexicon.regex(r"(?:\w{2}@lower_case_name_endings|^@lower_case_names)[aeo]?$")
_OPENS = re.compile(r"[.!?:;]\s|[“\"«¿¡]$")
_WITHIN_A_NAME = re.compile(r"\s+|\s*[-‐'’&]\s*")
_SHORTEST_INITIALS = 3
_AFTER_A_NOUN = ("for", "of", "in", "that")


class ProperName(NamedTuple):
    """The name of a person, a place, a body or a drug in a sentence."""

    span: Span
    words: tuple[str, ...]
    """Its words, as token keys."""
    is_lower_case: bool = False


def stated(sentence: str, taken: Sequence[Span], language: str) -> Iterator[ProperName]:
    """The names that a sentence states. `taken` has its dates and codes, whose capitals make no name."""
    words = list(tokens(sentence))
    run: list[Token] = []
    for at, word in enumerate(words):
        span, is_lower_case = Span(word.start, word.end), _LOWER_CASE_NAME.search(word.key)
        is_named = not is_lower_case and not any(map(span.overlaps, taken)) and _is_named(sentence, words, at, language)
        if run and not (_goes_on(run[-1], word) and (is_named or word.key in NAME_PARTICLES)):
            yield _name(sentence, run)
            run = []
        if run or is_named:
            run.append(word)
        if is_lower_case:
            yield ProperName(span, (word.key,), is_lower_case=True)
    if run:
        yield _name(sentence, run)


def places(name: ProperName, text: str) -> Iterator[Span]:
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


def variants(name: ProperName, sentence: str) -> Iterator[ProperName]:
    """The name, and the surname in "the Wexcombes"."""
    yield name
    if sentence[: name.span.start].lower().endswith("the "):
        plain = {name.words[-1].removesuffix(ending) for ending in ("s", "es")} - {name.words[-1], ""}
        yield from (name._replace(words=(*name.words[:-1], one)) for one in sorted(plain))


def spelled_out(initials: str, text: str) -> Iterator[Span]:
    """Where `text` has the words of which "MDD" is the initials."""
    if len(initials) >= _SHORTEST_INITIALS and initials.isalpha() and initials.isupper():
        pattern = r"[\s-]+".join(rf"{letter}[^\W\d]{{3,}}" for letter in initials)
        yield from (Span(*match.span()) for match in re.finditer(rf"\b{pattern}", text, re.I))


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
        elif not matched or word.key in ("and", "y") or not (_is_capital(text, word) or word.key in NAME_PARTICLES):
            return None
    return None


def _name(sentence: str, run: Sequence[Token]) -> ProperName:
    own = [word for word in run if _is_capital(sentence, word)]
    return ProperName(Span(own[0].start, own[-1].end), tuple(word.key for word in own))


def _is_capital(text: str, word: Token) -> bool:
    return text[word.start].isupper()


def _goes_on(before: Token, word: Token) -> bool:
    """Whether only what may lie within a name stands between two words."""
    return bool(_WITHIN_A_NAME.fullmatch(word.gap.removeprefix(".") or " " if len(before.key) == 1 else word.gap))


def _is_named(sentence: str, words: Sequence[Token], at: int, language: str) -> bool:
    word = words[at]
    if not _is_capital(sentence, word) or word.key in HONORIFICS or _is_a_role(word.key):
        return False
    is_shortened = at > 0 and (len(words[at - 1].key) == 1 or words[at - 1].key in HONORIFICS)
    if at > 0 and ((is_shortened and word.key not in SENTENCE_OPENERS) or not _OPENS.search(word.gap)):
        return True
    return word.key not in SENTENCE_OPENERS and _opens_with_a_name(sentence, word, words[at + 1 : at + 3], language)


def _is_a_role(key: str) -> bool:
    return not ROLE_NOUNS.isdisjoint((key, key.removesuffix("s"), key.removesuffix("es")))


def _opens_with_a_name(sentence: str, word: Token, after: Sequence[Token], language: str) -> bool:
    """Whether the first word of a sentence is a name.

    Any word has a capital here, so it takes the dictionary and the words `after` it to tell.
    """
    text = sentence[word.start : word.end]
    plain, following = plain_form(text, language), after[0] if after and _goes_on(word, after[0]) else None
    if text.isupper() and not sentence.isupper():
        return True
    is_a_noun = following and (following.gap == "-" or following.key in _AFTER_A_NOUN)  # "Self-worth", "Hope for a job"
    if plain and is_a_noun and not any(_is_capital(sentence, one) for one in after):
        return False
    if not is_ordinary(text, language) or following is None:
        return not is_ordinary(text, language)
    # "Summit Credit Union" is one name. "Heirs Ana and Luis" and "Repeat PHQ-9" are not.
    is_longer = sentence[following.start : following.end].istitle() and following.key not in HONORIFICS
    return following.key in PERSONAL_VERBS or (is_longer and plain in (None, text.lower()))
