"""Cuts quotes with their context out of a page's text, for pages that have no picture."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from citebox.model.cell import Evidence
from citebox.model.geometry import Span

Kind = Literal["context", "quote", "value"]

SURROUNDINGS = 300
"""How many characters on each side of a quote a report holds. The rest of the text stays out of it."""
_LONGEST_JUDGED = 1000
EMPTY_LINES = re.compile(r"\n\s*\n")


class PassagePiece(NamedTuple):
    """A run of a passage's text that is all context, all quote or all value."""

    text: str
    kind: Kind


class PageSegment(NamedTuple):
    """Text of a page that starts at `start` and lies wholly inside or outside every quote. None marks text left out."""

    start: int
    text: str | None


def passage(text: str, evidence: Evidence, context: int = 0, longest: int = 600) -> list[PassagePiece]:
    """Returns the quote with about `context` characters on each side, cut down if it is over `longest`."""
    quote, shown = evidence.span, passage_span(text, evidence, context, longest)
    pieces = [piece for _, piece in marked(text, shown, [evidence])]
    if shown.start > quote.start or (context and text[: shown.start].strip()):
        pieces.insert(0, PassagePiece("… ", "context"))
    if shown.end < quote.end or (context and text[shown.end :].strip()):
        pieces.append(PassagePiece(" …", "context"))
    return pieces


def passage_span(text: str, evidence: Evidence, context: int, longest: int) -> Span:
    """Returns the span of the quote with about `context` characters on each side.

    One over `longest` is cut down around its value. A judged one may be longer, since any of its words may decide.
    """
    quote = evidence.span
    if evidence.support == "judged" and not evidence.value_span:
        longest = max(longest, _LONGEST_JUDGED)
    value = evidence.value_span or Span(quote.start, quote.start)
    start, end = quote.start - context, quote.end + context
    if quote.end - quote.start > longest:
        start, end = max(start, value.start - longest // 2), min(end, value.end + longest // 2)
    start, end = max(start, 0), min(end, len(text))
    # Step inwards to a word's edge, but never into what is marked.
    while 0 < start < (quote.start if start <= quote.start else value.start) and not text[start - 1].isspace():
        start += 1
    while len(text) > end > (quote.end if end >= quote.end else value.end) and not text[end].isspace():
        end -= 1
    return Span(start, end)


def marked(text: str, shown: Span, cited: Sequence[Evidence]) -> Iterator[tuple[Span, PassagePiece]]:
    """Yields the text within `shown`, cut wherever one of the quotes or values begins or ends."""
    quotes, values = [one.span for one in cited], [one.value_span for one in cited if one.value_span]
    edges = sorted({*shown} | {edge for span in (*quotes, *values) for edge in span if shown.start < edge < shown.end})
    for span in map(Span._make, pairwise(edges)):
        is_value, is_quote = (any(one.covers(span) for one in spans) for spans in (values, quotes))
        kind: Kind = "value" if is_value else "quote" if is_quote else "context"
        yield span, PassagePiece(EMPTY_LINES.sub("\n", text[span.start : span.end]), kind)


def page_segments(text: str, cited: Iterable[Evidence]) -> Iterator[PageSegment]:
    """Yields a page's text, cut at the edges of its quotes, without the text that is far from all of them.

    The browser marks whole segments and never counts characters: it counts in UTF-16, and drops carriage returns.
    """
    spans = [span for evidence in cited for span in (evidence.span, evidence.value_span) if span]
    kept = _around(spans, text)
    edges = sorted({0, len(text)} | {edge for span in (*spans, *kept) for edge in span})
    for start, end in pairwise(edges):
        nearest = bisect_right(kept, start, key=lambda span: span.start)
        yield PageSegment(start, text[start:end] if nearest and end <= kept[nearest - 1].end else None)


def _around(spans: Iterable[Span], text: str) -> list[Span]:
    """Widens the spans by their surroundings, and merges those that meet.

    No word is cut: half a number reads as another.
    """
    kept: list[Span] = []
    for span in sorted(spans):
        start, end = max(span.start - SURROUNDINGS, 0), min(span.end + SURROUNDINGS, len(text))
        while 0 < start < span.start and not text[start - 1].isspace():
            start += 1
        while len(text) > end > span.end and not text[end].isspace():
            end -= 1
        if kept and start <= kept[-1].end:
            kept[-1] = Span(kept[-1].start, max(end, kept[-1].end))
        else:
            kept.append(Span(start, end))
    return kept
