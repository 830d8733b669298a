"""Showing where a search's words stand in the documents."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from heapq import merge

from psycopg.types.json import Json

from citebox.db.queries import Transaction
from citebox.db.search import terms
from citebox.db.search.index import SECTION
from citebox.db.search.query import SearchWord
from citebox.model.case_list import Passage
from citebox.model.geometry import Span

_NEAR = 80
"""Words within so many characters are shown together."""
_CONTEXT = 50
_MARGIN = 500
"""What is read on each side of a section, since words and passages reach across its ends."""

_Hit = tuple[Span, frozenset[int]]
"""A place in a text, and the indexes of the search's words that it matches."""


def find_passages(
    transaction: Transaction, case_ids: Sequence[int], words: Sequence[SearchWord], most: int
) -> dict[int, list[Passage]]:
    """Up to `most` passages of each case: those with more of the words first, and otherwise in the documents' order."""
    queries = Json([word.query for word in words])
    found = defaultdict(list)
    for row in transaction.rows("find_sections", case_ids=list(case_ids), queries=queries, most=most):
        offset = max(row["start"] - _MARGIN, 0)
        text = row["text"][offset : row["start"] + SECTION + _MARGIN]
        own = range(row["start"] - offset, row["start"] - offset + SECTION)
        hits = (hit for hit in _hits(text, words, row["locale"]) if hit[0].start in own)
        if marks := _best_group(hits, row["words"]):
            start, end = _around(text, Span(marks[0].start, marks[-1].end))
            shifted = tuple(Span(mark.start + offset, mark.end + offset) for mark in marks)
            is_cut = bool(offset or text[:start].strip()), bool(text[end:].strip())
            found[row["case_id"]].append(
                Passage(row["document"], row["name"], row["page"], offset + start, text[start:end], shifted, is_cut)
            )
    return found


def _hits(text: str, words: Sequence[SearchWord], locale: str | None) -> Iterator[_Hit]:
    """The places that match any word, in order."""
    sought = [[term for reading in word.readings for term in reading] for word in words]

    @cache
    def matched(own: tuple[str, ...]) -> frozenset[int]:
        return frozenset(at for at, some in enumerate(sought) if any(one.matches(term) for one in some for term in own))

    has_date = any(term.text.startswith(terms.DATE) for some in sought for term in some)
    unspaced = [re.escape(run) for word in words for run in terms.UNSPACED.findall(word.typed)]
    for span, own in merge(terms.word_terms(text), terms.date_terms(text, locale) if has_date else ()):
        if which := matched(own):
            exact = re.compile("|".join(unspaced)).search(text, *span) if unspaced else None  # its "word" is a line
            yield Span(*exact.span()) if exact else span, which


def _best_group(hits: Iterator[_Hit], wanted: int) -> list[Span]:
    """The first run of hits near each other that has the most different words. No two of its spans overlap."""
    near: list[_Hit] = []
    best: list[_Hit] = []
    best_end = most = 0
    for hit in hits:
        near = [*(one for one in near if one[0].end >= hit[0].start - _NEAR), hit]
        if (count := len(frozenset().union(*(which for _, which in near)))) > most:
            best, best_end, most = near, hit[0].end, count
        elif hit[0].end <= best_end + _CONTEXT:
            best = [*best, hit]
        elif most >= wanted:
            break
    spans: list[Span] = []
    for span, _ in sorted(best, key=lambda one: one[0]):
        if spans and span.start <= spans[-1].end:
            spans[-1] = Span(spans[-1].start, max(spans[-1].end, span.end))
        else:
            spans.append(span)
    return spans


def _around(text: str, marked: Span) -> Span:
    """`marked` with some words on each side. No word is cut, since half a number reads as another."""
    start, end = max(marked.start - _CONTEXT, 0), min(marked.end + _CONTEXT, len(text))
    while 0 < start < marked.start and not text[start - 1].isspace() and not terms.UNSPACED.match(text[start - 1]):
        start += 1
    while len(text) > end > marked.end and not text[end].isspace() and not terms.UNSPACED.match(text[end]):
        end -= 1
    return Span(start, end)
