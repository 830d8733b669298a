"""Turning what a person typed, and the rest of a filter, into the argument of `citebox.filtered_cases`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from psycopg.types.json import Jsonb

from citebox.db.queries import Row
from citebox.db.search import terms
from citebox.model.case_filter import CaseFilter
from citebox.text.folding import unaccented

GRAM = 3

_SHORTEST_PREFIX = 3
"""A shorter word is matched whole, since nearly every page has a word that begins with it."""


class Term(NamedTuple):
    """A term to look for: whole, or as the start of another."""

    text: str
    is_prefix: bool = False

    def matches(self, term: str) -> bool:
        return term.startswith(self.text) if self.is_prefix else term == self.text


class SearchWord(NamedTuple):
    """A word, number or date of a search. A case must match every one."""

    typed: str
    readings: Sequence[Sequence[Term]]
    """It matches a value or a page that has all the terms of any one of these."""

    @property
    def query(self) -> str | None:
        """The readings as a `tsquery`, or None if there are none. No term holds a quote mark or a backslash."""
        each = (" & ".join(f"'{term.text}'{':*' * term.is_prefix}" for term in one) for one in self.readings)
        return " | ".join(each) or None


def filter_argument(only: CaseFilter) -> Jsonb:
    """The argument for the SQL function `citebox.filtered_cases`."""
    words = [_row(word) for word in search_words(only.search)]
    conditions = {"words": words, "form": only.form, "state": only.state, "upload": only.upload}
    return Jsonb({name: condition for name, condition in conditions.items() if condition})


def search_words(search: str) -> list[SearchWord]:
    """The words of a search. One that is only punctuation, as in "Vale & Sons", counts only if all are."""
    words = list({word.typed: word for word in _words(" ".join(search.split()))}.values())
    return [word for word in words if word.readings] or words


def grams_of(word: str, size: int) -> list[str]:
    """Each run of `size` characters in a word."""
    return [word[start : start + size] for start in range(len(word) - size + 1)]


def _words(search: str) -> Iterator[SearchWord]:
    dates = {span.start: (span.end, found) for span, found in terms.date_terms(search, None)}
    done = 0
    for word in re.finditer(r"\S+", search):
        if word.start() < done:
            continue
        if word.start() in dates:
            done, found = dates[word.start()]
            readings = [[Term(date, True)] for date in found]
            if not search[done : done + 1].strip(" ,;"):
                yield SearchWord(typed := search[word.start() : done], readings + _readings(typed)[:1])
                continue
        if number := terms.SPACED_NUMBER.match(search, word.start()):
            done, apart = number.end(), [Term(terms.amount_of(part)) for part in number[0].split()]
            yield SearchWord(number[0], [*_readings("".join(number[0].split())), apart])
        else:
            done = word.end()
            yield SearchWord(word[0], _readings(word[0]))


def _readings(word: str) -> list[list[Term]]:
    parts = terms.parts_of(word)
    if runs := terms.UNSPACED.findall("".join(parts)):
        pairs = [Term(pair, len(pair) == 1) for run in runs for pair in terms.pairs_of(run)[:-1] or [run]]
        return [pairs + [_start(piece) for part in parts for piece in terms.UNSPACED.split(part) if piece]]
    if len(parts) == 1 and parts[0][0].isdecimal():
        typed, amount = terms.joined(parts), terms.amount_of(parts[0])
        if re.match(r"0\d", typed):  # a code, of which the zeros are part
            return [[Term(typed)]]
        with_cents = [[Term(f"{amount}.", True)]] if amount.isdecimal() and not re.search(r"[.,]\d\d?$", typed) else []
        return [[Term(typed)], [Term(amount)], *with_cents]
    apart = [[_start(part) for part in parts]] if parts[1:] and not re.search(r"\d", word) else []
    return [[_start(terms.joined(parts))], *apart] if parts else []


def _start(part: str) -> Term:
    return Term(terms.joined([part]), len(part) >= _SHORTEST_PREFIX)


def _row(word: SearchWord) -> Row:
    """A word as a `tsquery` for values and text, and as n-grams and patterns for names."""
    pieces = unaccented(word.typed).split() or [word.typed]
    return {
        "query": word.query,
        "grams": sorted({gram for piece in pieces for gram in grams_of(piece, min(len(piece), GRAM))}),
        "patterns": ["%{}%".format(re.sub(r"[\\%_]", r"\\\g<0>", piece)) for piece in pieces],
    }
