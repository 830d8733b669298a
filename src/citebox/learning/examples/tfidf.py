"""Measures how alike passages are by their words: the cosine of their TF-IDF weights."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from citebox.text.tokens import tokens

_STEM = 6
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")


def likeness(sought: Sequence[str], passages: Sequence[str]) -> list[float]:
    """Returns, for each of `passages`, its similarity to the nearest of `sought`, from 0 to 1."""
    counted = [_terms(passage) for passage in passages]
    holding = Counter(term for terms in counted for term in terms)

    def weighed(terms: Counter[str]) -> dict[str, float]:
        weights = {
            term: (1 + math.log(count)) * (1 + math.log((1 + len(counted)) / (1 + holding[term])))
            for term, count in terms.items()
        }
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}

    wanted = [weighed(_terms(text)) for text in sought]
    return [
        max(sum(weight * own.get(term, 0.0) for term, weight in other.items()) for other in wanted)
        for own in map(weighed, counted)
    ]


@lru_cache(maxsize=8192)
def _terms(text: str) -> Counter[str]:
    """Counts stems, and pairs of them.

    All figures are one term, as a shared figure says nothing of a passage's meaning.
    """
    words: list[str] = []
    for token in tokens(text):
        words += ["0"] if token.is_figure else token.key if _UNSPACED.search(token.key) else [token.key[:_STEM]]
    return Counter([*words, *map(" ".join, pairwise(words))])
