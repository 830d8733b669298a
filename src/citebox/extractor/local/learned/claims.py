"""The value and the quote of a place. Lessons choose and delimit words; the page alone supplies them."""

import re
from typing import NamedTuple

from citebox import values
from citebox.extractor.local.candidate import worded
from citebox.extractor.local.learned.neighbours import LEFT
from citebox.extractor.local.learned.pool import Pool, options_of
from citebox.extractor.local.learned.proposals import Place
from citebox.extractor.local.segments import Sheet
from citebox.model.base import Value
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.lexicon import LEGAL_FORMS

_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"), ('"', '"'))
_MARGIN, _CAPTION_WORDS = 40, 6


class Stated(NamedTuple):
    sheet: Sheet
    span: Span
    value: Value


def stated(pool: Pool, place: Place) -> Stated | None:
    """None where the words are no value by themselves, as when they cut a name or a number in two."""
    if place.listed:
        return Stated(place.listed.place.sheet, place.listed.place.candidate.span, place.listed.value)
    sheet, span = pool.contexts.text.span(place.first, place.last)
    if options := options_of(pool.want.field):
        return Stated(sheet, span, options[place.identity])
    span = _with_marks(sheet.text, span)
    value, start = worded(sheet, span, {}).value, max(span.start - _MARGIN, 0)
    places = values.places(pool.want.field.type, value, sheet.text[start : span.end + _MARGIN], None)
    own = Span(span.start - start, span.end - start)
    return Stated(sheet, span, value) if any(own.overlaps(one.span) for one in places) else None


def _with_marks(text: str, span: Span) -> Span:
    """With the signs that belong to its first and last word, and the brackets that it has the other half of."""
    start, end = span
    last = re.split(r"[\s,]", text[start:end])[-1]
    shortened = (key_of(last) in LEGAL_FORMS and len(last) < 5) or re.fullmatch(r"(?:\w\.)+\w", last)
    start -= start > 0 and text[start - 1] in "$€£¥+<>≤≥"
    end += text.startswith(("%", "+", ".") if shortened else ("%", "+"), end)
    for opening, closing in _PAIRS:
        inside = text[start:end]
        unclosed = inside.count(opening) % 2 if opening == closing else inside.count(opening) - inside.count(closing)
        if unclosed > 0 and text.startswith(closing, end):
            end += 1
        elif unclosed and text[start - 1 : start] == opening:
            start -= 1
    return Span(start, end)


def caption_of(pool: Pool, place: Place) -> Span | None:
    """The form's label, or else the few words that lead up to the value on its line."""
    link = place.listed and place.listed.place.link
    if link and not (link.relation == "below" and link.words):  # such a value has a caption of its own
        return link.mark.span
    text = pool.contexts.text
    segment = text.segment[place.first]
    first = text.firsts[segment]
    if first == place.first and text.around[segment, LEFT] == segment - 1:
        first = text.firsts[segment - 1]
    first = max(first, place.first - _CAPTION_WORDS)
    return text.span(first, place.first - 1)[1] if text.wording[first : place.first].any() else None
