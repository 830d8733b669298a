"""Identifiers that are printed with a space after their series: "Invoice No. FT 2031/77"."""

import re

from citebox.extractor.local.candidate import Candidate
from citebox.extractor.local.caption_marks import CaptionMarks
from citebox.extractor.local.links import content_words
from citebox.extractor.local.segments import PageLayout
from citebox.model.geometry import Span
from citebox.values.identifiers import NUMBER_CAPTION, widest

_REACH = 80
_SERIES_BEFORE_GAP = re.compile(r": *([A-Z]{1,5}) {2,3}\Z")
_GROUP_AFTER_GAP = re.compile(r"  [A-Z\d]+ *(?:\r?\n|\Z)")


def with_series(layout: PageLayout, marks: CaptionMarks, candidate: Candidate) -> Candidate:
    """The identifier with the capitals that stand before it, after its caption or at the start of its segment.

    They may also be more of the caption, as in "INVOICE COPY 4471", so unless that has ended the value is `cut_short`.
    """
    start, end = candidate.span
    before = layout.text[max(start - _REACH, 0) : start]
    if series := _SERIES_BEFORE_GAP.search(before):  # a slip of typing, or the next column
        span = Span(start - len(before) + series.start(1), end)
        return Candidate(span, f"{series[1]} {candidate.value}", {**candidate.traits, "short_id": 0, "cut_short": 1})
    if _GROUP_AFTER_GAP.match(layout.text, end) and ":" in layout[layout.segment_at(start).span]:
        candidate = candidate._replace(traits={**candidate.traits, "cut_short": 1})
    if widest(layout.text, candidate.span).start == start:
        return candidate
    opening = layout.segment_at(start).span.start
    near = [mark for mark in marks.within(max(opening, start - _REACH), start) if mark.role != "near"]
    # In "Invoice No: INV 42" the second caption is the series.
    since = max([opening, *(mark.span.end for mark in near if not _closes(layout.text[opening : mark.span.start]))])
    lead = widest(layout.text, candidate.span, since).start
    if lead == start or content_words(layout.text[max(since, lead - _REACH) : lead]):
        return candidate
    if lead == opening and layout.text[start : start + 2].isalpha():
        return candidate  # it has a series of its own, so this is a caption: "IBAN NL20TARN0417"
    unsure = candidate.traits.get("cut_short") or (lead > opening and not _closes(layout.text[opening:lead]))
    value = f"{layout.text[lead:start]}{candidate.value}"
    return Candidate(Span(lead, end), value, {**candidate.traits, "short_id": 0, "cut_short": unsure})


def _closes(caption: str) -> bool:
    """Whether the text ends as a caption does, in a colon or a word for "number"."""
    return caption.rstrip().endswith(":") or bool(NUMBER_CAPTION.search(caption[-_REACH:]))
