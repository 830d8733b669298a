"""Where a captioned text value begins and ends on its line: which gaps it runs over, and which signs are its own."""

import re
from typing import NamedTuple

from citebox.extractor.local.caption_marks import CaptionMark, CaptionMarks
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.segments import PageLayout, Segment
from citebox.model.geometry import Span

_CAPTION = re.compile(r"(?:[^\W\d_][^\s:：]*(?: [^\s:：]+){0,5}) ?[:：](?!//|(?<=\d:)\d)")
_FIRST_SIGN = re.compile(r"(?P<before>[\s:：]|\A)[-–=~#*]\Z")
_LAST_SIGNS = re.compile(r"(?:==|[-–=~#*])(?=[.,;]?(?:\s|\Z))")
_LOOSE_SIGN = re.compile(r"[:：]\s+[-–=~]\s+\Z")
# Fewer than a blank or a rule has, so they may mean something: `--force`, `~~paid~~`, `A -`.
_ODD_FIRST = re.compile(r"\s(?:--|~~|_)\Z")
_ODD_LAST = re.compile(r" [-–*] *(?:\r?\n|\Z)")
# In characters.
_SLIP, _LOWER_CASE_SLIP, _NEAR = 2.5, 3.5, 8
_MOST_SEGMENTS = 40


class Extent(NamedTuple):
    """Where a value stands, and whether its ends are sure."""

    span: Span
    doubtful: bool
    """The value may be longer or shorter than `span`."""


def over_gaps(layout: PageLayout, query: FieldQuery, marks: CaptionMarks, span: Span) -> Extent:
    """`span` with the later segments of its line that carry it on.

    A gap ends a value for certain only before a caption, or before a column that the line above or below has too.
    """
    doubtful, at = False, layout.index_at(span.end - 1)
    own = layout.segments[at]
    for following in layout.segments[at + 1 : at + 1 + _MOST_SEGMENTS]:
        if following.line != own.line:
            break
        words, gap = layout[following.span], _gap(layout, own, following)
        lower = words[0].islower() and query.field.type == "text"
        if not any(map(str.isalnum, words)) and gap > _SLIP:
            break
        if _is_caption(layout, marks, following):
            break
        if gap > 1 and _is_in_column(layout, own, following):
            captioned = (
                ":" in layout[own.span]
            )  # so its line need not be a table's, and a narrow gap may line up by luck
            return Extent(span, doubtful or (captioned and gap <= (_LOWER_CASE_SLIP if lower else _SLIP)))
        if layout.boxed and gap > _NEAR and not lower:
            break
        spaced = not layout.text[own.span.end : following.span.start].strip()
        if not spaced or not (lower or gap <= _SLIP):
            return Extent(span, True)
        doubtful |= gap > 1 and (not lower or gap > _LOWER_CASE_SLIP or bool(_CAPTION.match(words)))
        span, own = Span(span.start, following.span.end), following
    else:
        doubtful |= at + 1 + _MOST_SEGMENTS < len(layout.segments)
    return Extent(span, doubtful)


def _gap(layout: PageLayout, left: Segment, right: Segment) -> float:
    """The gap in characters. One between delimited cells counts as very wide."""
    if layout.boxed:
        return max(2, (right.box.x0 - left.box.x1) * len(layout[left.span]) / max(left.box.width, 1e-6))
    return 2 * (right.box.x0 - left.box.x1)


def _is_caption(layout: PageLayout, marks: CaptionMarks, segment: Segment) -> bool:
    """Whether `segment` opens with a caption of the form, or with words and a colon that do not read as a clause."""
    start, words = segment.span.start, layout[segment.span]
    for mark in marks.within(start, start + 1):
        if mark.role != "near" and (mark.colon or (mark.cue.doubt < 0.4 and not words[0].islower())):
            return True
    caption = _CAPTION.match(words)
    return bool(caption and (not words[0].islower() or len(caption[0][:-1].split()) == 1))


def _is_in_column(layout: PageLayout, left: Segment, right: Segment) -> bool:
    """Whether the gap between two segments is open in the line above or below as well.

    After a typed caption the column must also start at the same character, since any two lines may overlap.
    """
    exact = not layout.boxed and ":" in layout[left.span]
    others = (other.box for other in (layout.above(right), layout.below(right, lines=1.5)) if other)
    return any(box.x0 == right.box.x0 if exact else box.x0 > left.box.x1 for box in others)


def with_signs(layout: PageLayout, mark: CaptionMark, span: Span) -> Extent:
    """`span` with the signs that touch it, as in `-5`, `=1+1` and `C#`.

    A sign is not the value's when it ends the caption (`Note:-paid`, `Order #12`) or stands at both ends (`*paid*`).
    On a scan only one before a figure is, since OCR makes such signs of specks and rules.
    """
    text, (start, end) = layout.text, span
    lead = text[min(mark.span.end, start) : start]
    figure = text[start : start + 1].isdigit()
    first, last = _FIRST_SIGN.search(lead), _LAST_SIGNS.match(text, end)
    if first and last and lead[-1] == last[0]:
        return Extent(span, False)
    if first and (figure or (first["before"].isspace() and not layout.scanned)):
        own_segment = layout.index_at(start) != layout.index_at(mark.span.end - 1)
        start -= own_segment or any(sign in lead[:-1] for sign in ":：=") or (lead[-1] in "-–~" and len(lead) > 1)
    if last and not layout.scanned:
        end = last.end()
    odd = not layout.scanned and bool(_ODD_FIRST.search(lead) or _ODD_LAST.match(text, end))
    return Extent(Span(start, end), odd or (figure and bool(_LOOSE_SIGN.search(lead))))
