"""A reading as evidence: the document's own text, page by page, with its boxes."""

from citebox.model.case import Evidence
from citebox.model.document import Page
from citebox.model.geometry import Span
from citebox.verify.support import Reading


def evidence(reading: Reading, confidence: float) -> tuple[Evidence, ...]:
    """One entry a page. The page on which the value begins comes first."""
    entries = [
        Evidence(
            document=reading.place.flow.document.id,
            page=page.number,
            quote=page.text[span.start : span.end],
            span=span,
            value_span=value,
            boxes=page.boxes(span),
            value_boxes=page.boxes(value) if value else (),
            match=reading.place.match,
            support=reading.support,
            confidence=confidence,
        )
        for page, span, value in _parts(reading)
    ]
    return tuple(sorted(entries, key=lambda entry: entry.value_span is None))


def legibility(reading: Reading) -> float:
    """OCR's confidence in the least certain word of the value. A judged value rests on its quote as a whole."""
    words = [
        word.confidence
        for page, span, value in _parts(reading)
        if value or not reading.at
        for word in page.words_in(value or span)
        if any(map(str.isalnum, word.text))
    ]
    if not words:
        return 1.0
    return min(words) if reading.at else sum(words) / len(words)


def _parts(reading: Reading) -> list[tuple[Page, Span, Span | None]]:
    """Each page's part of the quote, and of the value."""
    flow, runs, spot = reading.place.flow, list(reading.place.runs), reading.spot
    runs[0] = Span(min(runs[0].start, spot.start), runs[0].end)
    runs[-1] = Span(runs[-1].start, max(runs[-1].end, spot.end))
    parts = []
    for run in runs:
        shared = Span(max(run.start, spot.start), min(run.end, spot.end))
        stated = flow.on_pages(shared) if reading.at and shared.start < shared.end else []
        on_page = {page.number: span for page, span in stated}
        parts += [(page, span, on_page.get(page.number)) for page, span in flow.on_pages(run)]
    return parts
