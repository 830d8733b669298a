"""The sentences in which running text states a field, for the local engine. `docs/sayings.md` describes each key."""

import re
from collections.abc import Mapping
from typing import Self

from pydantic import model_validator

from citebox.model.base import Frozen, Phrases

TOKEN = re.compile(r"\{\w*:?|\}|<\w+>[+?]?|\.\.\.\d{0,2}|[^\s{}]+")
"""A slot's start or end, a term, a gap, or a word."""
GAP_WORDS, MOST_REPEATS = 4, 12
_MOST_WAYS, _MOST_TOKENS = 500_000, 5000


class Sayings(Frozen):
    terms: dict[str, Phrases] = {}
    """Wordings that later terms and the patterns name as `<term>`."""
    sure: Phrases = ()
    """Patterns that state the value, which stands at `{}`, or a row, whose cells stand at `{column}`."""
    anywhere: Phrases = ()
    """Likewise, in whichever section they stand, as the boxes of a diagram may."""
    unsure: Phrases = ()
    """Patterns that count only where no sure one is found, and then go to review."""
    heads: Phrases = ()
    """Patterns for the head of a printed table's column, which give a row each where no sentence is sure."""
    never: Phrases = ()
    """Patterns whose slot holds something else."""
    needs: Phrases = ()
    """Words of which the sentence must have one."""
    unless: Phrases = ()
    """Words that rule their sentence out."""
    doubts: Phrases = ()
    """Words that make a sure pattern in their sentence an unsure one."""
    stops: Phrases = ()
    """Words that neither a gap nor a slot for text passes over."""
    within: Phrases = ()
    """Headings of the sections that are read."""
    outside: Phrases = ()
    """Headings of those that are not."""

    @model_validator(mode="after")
    def _bounded(self) -> Self:
        costs: dict[str, tuple[int, int]] = {}
        for name, wordings in self.terms.items():
            each = [_cost(wording, costs, slots=False) for wording in wordings]
            costs[name] = max((ways for ways, _ in each), default=1), sum(tokens for _, tokens in each)
        for pattern in (*self.needs, *self.unless, *self.doubts, *self.stops, *self.within, *self.outside):
            _cost(pattern, costs, slots=False)
        for pattern in (*self.sure, *self.anywhere, *self.unsure, *self.heads, *self.never):
            _cost(pattern, costs, slots=True)
        return self

    @property
    def slots(self) -> set[str]:
        patterns = (*self.sure, *self.anywhere, *self.unsure, *self.heads, *self.never)
        return {name for pattern in patterns for name in re.findall(r"\{(\w*)", pattern)}


def _cost(pattern: str, terms: Mapping[str, tuple[int, int]], slots: bool) -> tuple[int, int]:
    """In how many ways it may be tried at one place, and its length with terms written out. Both must be bounded."""
    names = re.findall(r"\{(\w*)", pattern)
    if not re.fullmatch(r"[^{}]*(?:\{[^{}]*\}[^{}]*)*", pattern) or len(set(names)) < len(names):
        raise ValueError(f'in "{pattern}", each slot must be closed, and stand once')
    if bool(names) != slots:
        raise ValueError(f'"{pattern}" {"needs a slot, such as {}" if slots else "cannot have a slot"}')
    ways, tokens = 1, 0
    for token in TOKEN.findall(pattern):
        tokens += 1
        if token.startswith("..."):
            ways *= int(token[3:] or GAP_WORDS) + 1
        elif term := re.fullmatch(r"<(\w+)>([+?]?)", token):
            if term[1] not in terms:
                raise ValueError(f'"{pattern}" names <{term[1]}>, which is no term above it')
            ways *= terms[term[1]][0] * (MOST_REPEATS if term[2] == "+" else 1)
            tokens += terms[term[1]][1]
        elif token.startswith("{") and not token.endswith(":"):
            ways *= 4
    if ways > _MOST_WAYS or tokens > _MOST_TOKENS:
        raise ValueError(f'"{pattern}" could be read in too many ways; give it fewer or shorter gaps')
    return ways, tokens
