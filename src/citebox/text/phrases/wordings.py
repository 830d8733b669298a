"""Phrases written out in plain words, since their signs mean nothing to a model or to a reader of results."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product, zip_longest

from citebox.text.phrases.syntax import PhraseWord, parse

_MOST_EACH = 8


def plain_wordings(phrases: Iterable[str], most: int | None = None) -> list[str]:
    """What the phrases stand for, with "…" for an open ending or skipped words.

    Each phrase gives its first wording before any gives a second, so that `most` leaves out as few as it can.
    """
    rounds = zip_longest(*(_wordings(phrase) for phrase in phrases))
    return list(dict.fromkeys(filter(None, chain.from_iterable(rounds))))[:most]


def wordings_of(words: tuple[PhraseWord, ...], ending: str) -> Iterator[str]:
    """Each way to write a run of words, the fullest first, with `ending` in place of each `*`."""
    ways = ([ending.join(choice) for choice in word.choices] + [""] * word.is_optional for word in words)
    return (" ".join(filter(None, way)) for way in product(*ways))


def length_of(phrase: str) -> int:
    """The length of a phrase with only the first choice of each word, as a measure of how specific it is."""
    others = (choice for run in parse(phrase).runs for word in run for choice in word.choices[1:])
    return len(phrase) - sum(len("*".join(choice)) + 1 for choice in others)


@lru_cache(maxsize=4096)
def _wordings(phrase: str) -> list[str]:
    runs = (islice(wordings_of(run, "…"), _MOST_EACH) for run in parse(phrase).runs)
    return [" … ".join(way).replace("… …", "…") for way in islice(product(*runs), _MOST_EACH)]
