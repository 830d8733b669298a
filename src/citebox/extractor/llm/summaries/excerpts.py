"""What is left of a long text once only the cited places are kept."""

from collections.abc import Iterable

from citebox.extractor.llm.chunks import Chunk, Passage
from citebox.model.case import Evidence
from citebox.model.geometry import Span
from citebox.text.sentences import sentence_around

_LEAD = 120
"""The sentence this many characters before a quote comes with it, since that may be the question which it answers."""


def excerpts(whole: Chunk, places: Iterable[Evidence]) -> Chunk:
    """In the order of `whole`, and each word once."""
    by_page: dict[tuple[str, int], list[Span]] = {}
    for place in places:
        by_page.setdefault((place.document, place.page), []).append(place.span)
    passages: list[Passage] = []
    for page in whole.passages:
        spans: list[Span] = []
        for start, end in sorted(by_page.get((page.document.id, page.page.number), ())):
            span = sentence_around(page.page.text, Span(max(start - _LEAD, 0), end))
            if spans and span.start <= spans[-1].end + _LEAD:
                span = Span(spans[-1].start, max(spans.pop().end, span.end))
            spans.append(span)
        passages += [page.part(*span) for span in spans]
    return Chunk(tuple(passages))
