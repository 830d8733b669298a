"""Finds a quote in a document's tables, where the words of a wrapped cell may lie apart in the page's text."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.verify.flow import Flow


class TableText:
    """The words of a document's tables, cell by cell and row by row, as a model is shown them."""

    def __init__(self, flow: Flow) -> None:
        self._words: list[tuple[int, Span]] = []
        """Each word with the number of its cell."""
        keys: list[str] = []
        for page in flow.document.pages:
            shift = flow.page_span(page.number)
            for table in page.tables if shift else ():
                spans = [span for cell in table.cells for span in cell.spans]
                if not shift or (spans == sorted(spans) and all(len(cell.spans) < 2 for cell in table.cells)):
                    continue  # the page's own text has these words in the same order
                for cell in table.cells:
                    number = len(keys)
                    for word in (word for span in cell.spans for word in page.words_in(span)):
                        self._words.append((number, Span(shift.start + word.start, shift.start + word.end)))
                        keys.append(key_of(word.text))
        self._text, self._letters = flow.text, "".join(keys)
        self._starts = list(accumulate(map(len, keys), initial=0))

    def find(self, quote: str, within: Span) -> Iterator[tuple[Span, ...]]:
        """For each cell that has whole words of the quote, where they are. They come in the order of the text."""
        key, edges = key_of(quote), self._starts
        at = self._letters.find(key) if key else -1
        while at >= 0:
            first, last = bisect_right(edges, at) - 1, bisect_right(edges, at + len(key) - 1)
            words = self._words[first:last]
            if (edges[first], edges[last]) == (at, at + len(key)) and any(within.covers(span) for _, span in words):
                for number in dict.fromkeys(number for number, _ in words):
                    yield self._runs(sorted(span for own, span in words if own == number))
            at = self._letters.find(key, at + 1)

    def _runs(self, words: list[Span]) -> tuple[Span, ...]:
        runs = words[:1]
        for word in words[1:]:
            if self._text[runs[-1].end : word.start].strip():
                runs.append(word)
            else:
                runs[-1] = Span(runs[-1].start, word.end)
        return tuple(runs)
