"""Turns a chosen candidate into a claim, whose quote shows the value with its label."""

from citebox.extractor.local.segments import Sheet
from citebox.model.base import Value
from citebox.model.claim import Claim
from citebox.model.geometry import Span

_LONGEST_QUOTE = 300
_LONGEST_SEGMENT = 80


def claim(sheet: Sheet, value: Value, span: Span, label: Span | None, confidence: float) -> Claim:
    quoted = _quoted(sheet, span, label)
    return Claim(
        value=value,
        quote=sheet.page.text[quoted.start : quoted.end],
        document=sheet.document.id,
        page=sheet.page.number,
        span=quoted,
        confidence=round(confidence, 3),
    )


def _quoted(sheet: Sheet, value: Span, label: Span | None) -> Span:
    """From the label to the value, in whole words. A label too far off in reading order is left out."""
    span = Span(min(value.start, label.start), max(value.end, label.end)) if label else value
    if span.end - span.start > _LONGEST_QUOTE + value.end - value.start or not label:
        segment = sheet.segment_at(value.start).span
        span = segment if segment.covers(value) and segment.end - segment.start <= _LONGEST_SEGMENT else value
    words = sheet.page.words_in(span)
    if not words or sheet.segment_at(span.start).column is not None:
        return span
    return Span(min(words[0].start, span.start), max(words[-1].end, span.end))
