"""A located quote among the words around it. Values are read here, because a quote may leave out what matters."""

from functools import cached_property, lru_cache

from citebox.model.geometry import Span
from citebox.text.negation import Negation, negations
from citebox.verify.flow import PAGE_BREAK
from citebox.verify.quotes.locator import QuotePlace

_CONTEXT = 240
_negations = lru_cache(maxsize=2048)(negations)
"""Learning verifies most quotes twice, for the new ranker and for the earlier one."""


class QuotedPassage:
    """A quote with its context, without the page furniture that the quote passes over.

    `quote` and `skipped` are spans of `text`.
    """

    def __init__(self, place: QuotePlace) -> None:
        source, pieces = place.flow.parted, list(place.runs)
        start, end = max(place.span.start - _CONTEXT, 0), min(place.span.end + _CONTEXT, len(source))
        start = max(source.rfind(" ", max(start - 40, 0), start) + 1, start - 40, 0)
        pieces[0] = Span(start, pieces[0].end)
        pieces[-1] = Span(pieces[-1].start, end)
        self.place = place
        self._pieces = pieces
        self.text = "\n".join(source[start:end] for start, end in pieces).replace(PAGE_BREAK, " \n ")
        self.quote = self.inward(place.span)
        self.skipped = [self.inward(gap) for gap in place.skipped]

    @cached_property
    def negations(self) -> list[Negation]:
        return list(_negations(self.text))

    def words(self, span: Span) -> str:
        """The text of `span`, on one line."""
        return " ".join(self.text[span.start : span.end].split())

    def quotes(self, span: Span) -> bool:
        """Whether `span` is among the quoted words, and not beside them or behind a "…"."""
        return self.quote.covers(span) and not any(gap.covers(span) for gap in self.skipped)

    def outward(self, span: Span) -> Span:
        """`span` in the offsets of the document's flow."""
        return Span(self._outward(span.start), self._outward(span.end))

    def _outward(self, offset: int) -> int:
        for start, end in self._pieces[:-1]:
            if offset <= end - start:
                return start + offset
            offset -= end - start + 1
        return self._pieces[-1].start + offset

    def inward(self, span: Span) -> Span:
        """`span`, which is in the offsets of the document's flow, in those of `text`."""
        start, end = (
            sum(min(offset, end + 1) - start for start, end in self._pieces if offset >= start) for offset in span
        )
        return Span(start, end)
