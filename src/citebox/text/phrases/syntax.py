"""The parser of phrases: `a|b` is either word, `a*` has any ending, `[a]` may be left out, and `...` skips words.

Any text parses, since forms that are already stored must load. A sign that cannot be read as one is an ordinary mark,
and `mistake_in` says where that is unlikely to be what a form's writer meant.
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

REACH = 8
"""How many words `...` may skip, unless a number follows it. Much further, `mood ... low` finds low blood pressure."""
MOST_REPEATS = 12
"""How many more items than one `<term>+` takes."""

_GAP = r"(?:\.{3,}|…)(?:\d\d?(?!\d))?"
_TOKEN = re.compile(rf"{_GAP}|(?:(?!{_GAP})\S)+")
_SLOTTED_TOKEN = re.compile(rf"\{{\w*:?|\}}|<\w+>[+?]?|{_GAP}|(?:(?!{_GAP})[^\s{{}}])+")
_BRACKETED = re.compile(r"\[([^\[\]]*[^\W_][^\[\]]*)\]")
_STAR = re.compile(r"(?<=[^*])\*(?!\*)(?<!\*\*)")
_LOOSE_BAR = re.compile(r"[^\W_]\*?\|(?:\||\]|$)|(?:^|\[)\|[^\W_]")
_HALF_BRACKETED = re.compile(r"\[[^\W_][^\]]*\|[^\]]*|[^\[]*\|[^\[]*[^\W_]\]")
_SPACED_BAR = re.compile(r"(?<=[\w*]) +\| +(?=\w)")
_SIGNS = re.compile(r"[|*\[\]…]|\.{3,}")

Choice = tuple[str, ...]
"""One way to write a word, cut at each `*`: `wheez*` is `("wheez", "")`."""


class PhraseWord(NamedTuple):
    """One word of a phrase, with the choices that `|` parts."""

    choices: tuple[Choice, ...]
    is_optional: bool = False


class PhraseGap(NamedTuple):
    """A `...`, which skips up to `reach` words."""

    reach: int


class Term(NamedTuple):
    """A `<name>` in a pattern of `says`, which stands for any of the phrases listed under that name."""

    name: str
    is_optional: bool
    is_list: bool


class Slot(NamedTuple):
    """A `{column}` in a pattern of `says`, where a value stands. A field's own slot has no name."""

    name: str
    body: "tuple[Element, ...] | None"
    """What follows the colon in `{column: pattern}`."""


class Edge(NamedTuple):
    """A `^` or a `$` in a pattern of `says`: the start or the end of the sentence."""

    is_start: bool


Element = PhraseWord | PhraseGap | Term | Slot | Edge


class Phrase(NamedTuple):
    """A parsed phrase: runs of words, with a gap between each run and the next."""

    runs: tuple[tuple[PhraseWord, ...], ...]
    gaps: tuple[PhraseGap, ...]

    @property
    def is_plain(self) -> bool:
        """Whether it uses no sign of the language, and so stands only for its own words."""
        return not self.gaps and all(map(are_plain, self.runs))


def are_plain(words: tuple[PhraseWord, ...]) -> bool:
    """Whether none of the words has a choice, an open ending or brackets."""
    return all(not word.is_optional and len(word.choices) == len(word.choices[0]) == 1 for word in words)


@lru_cache(maxsize=16384)
def parse(phrase: str) -> Phrase:
    """Parse a phrase. Dots at either end of it are dropped, as are those that lead from a caption to its value."""
    runs: list[tuple[PhraseWord, ...]] = []
    gaps: list[PhraseGap] = []
    for is_gap, group in groupby(_TOKEN.findall(_SPACED_BAR.sub("|", phrase)), key=lambda token: bool(_gap(token))):
        tokens = list(group)
        if is_gap:
            gaps += [_gap(tokens[0]) or PhraseGap(REACH)] if runs else []
        elif all(map(_BRACKETED.fullmatch, tokens)):  # "[doctor]" is printed so, for something must be left
            runs.append(
                tuple(PhraseWord(tuple((f"[{one[0]}", *one[1:]) for one in _closed(token))) for token in tokens)
            )
        else:
            runs.append(tuple(map(_word, tokens)))
    return Phrase(tuple(runs), tuple(gaps[: len(runs) - 1]))


@lru_cache(maxsize=4096)
def parse_pattern(pattern: str) -> tuple[Element, ...]:
    """Parse a pattern of `says`: a phrase that may also hold slots, terms, `^`, `$`, `word?` and `*ending`."""
    elements: list[Element] = []
    opened: tuple[str, int] | None = None
    for token in _SLOTTED_TOKEN.findall(pattern):
        if token.startswith("{"):
            opened = token, len(elements)
        elif token == "}" and opened:
            (opening, at), opened = opened, None
            elements[at:] = [Slot(opening.strip("{:"), tuple(elements[at:]) if opening.endswith(":") else None)]
        else:
            elements.append(_element(token))
    return tuple(elements)


def literal(text: str) -> str:
    """A phrase for the words of `text`, which is a name or a document's own wording and so has no signs."""
    return _SIGNS.sub(lambda sign: " " * len(sign[0]), text)


def mistake_in(phrase: str) -> str | None:
    """What is malformed in a phrase and how to mend it, or None."""
    tokens = [token for token in _TOKEN.findall(phrase) if _gap(token) is None]
    if not tokens:
        return "has no word to look for. Add one, or remove it"
    if any(map(_LOOSE_BAR.search, tokens)):
        return 'has a "|" with no word on one side. Write a word on each, as in Tenant|Lessee'
    if any(map(_HALF_BRACKETED.fullmatch, tokens)):
        return "has a bracket that does not close on the same word. Put each optional word in its own, as in [a|b] [c]"
    return None


def _gap(token: str) -> PhraseGap | None:
    return PhraseGap(int(token.lstrip(".…") or REACH)) if re.fullmatch(_GAP, token) else None


def _word(token: str) -> PhraseWord:
    bracketed = _BRACKETED.fullmatch(token)
    choices = [choice for choice in (bracketed[1] if bracketed else token).split("|") if choice] or [token]
    return PhraseWord(tuple(tuple(_STAR.split(choice)) for choice in choices), bool(bracketed))


def _closed(token: str) -> list[Choice]:
    return [(*choice[:-1], f"{choice[-1]}]") for choice in _word(token).choices]


def _element(token: str) -> Element:
    if gap := _gap(token):
        return gap
    if token in "^$":
        return Edge(token == "^")
    if term := re.fullmatch(r"<(\w+)>([+?]?)", token):
        return Term(term[1], term[2] == "?", term[2] == "+")
    is_optional = len(token) > 1 and token.endswith("?")
    word = _word(token[:-1] if is_optional else token)
    choices = (("", one[0][1:], *one[1:]) if one[0].startswith("*") else one for one in word.choices)
    return PhraseWord(tuple(choices), is_optional or word.is_optional)
