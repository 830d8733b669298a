"""Where a captioned text value begins and ends on its line: which gaps it runs over, and which signs are its own."""

import re
from typing import NamedTuple

from citebox.extractor.local.caption_marks import Mark, Marks
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.segments import Segment, Sheet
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
    span: Span
    doubtful: bool
    """The value may be longer or shorter than `span`."""


def over_gaps(sheet: Sheet, want: Wanted, marks: Marks, span: Span) -> Extent:
    """`span` with the later segments of its line that carry it on.

    A gap ends a value for certain only before a caption, or before a column that the line above or below has too.
    """
    doubtful, at = False, sheet.index_at(span.end - 1)
    own = sheet.segments[at]
    for following in sheet.segments[at + 1 : at + 1 + _MOST_SEGMENTS]:
        if following.line != own.line:
            break
        words, gap = sheet[following.span], _gap(sheet, own, following)
        lower = words[0].islower() and want.field.type == "text"
        if not any(map(str.isalnum, words)) and gap > _SLIP:
            break
        if _is_caption(sheet, marks, following):
            break
        if gap > 1 and _is_in_column(sheet, own, following):
            captioned = (
                ":" in sheet[own.span]
            )  # so its line need not be a table's, and a narrow gap may line up by luck
            return Extent(span, doubtful or (captioned and gap <= (_LOWER_CASE_SLIP if lower else _SLIP)))
        if sheet.boxed and gap > _NEAR and not lower:
            break
        spaced = not sheet.text[own.span.end : following.span.start].strip()
        if not spaced or not (lower or gap <= _SLIP):
            return Extent(span, True)
        doubtful |= gap > 1 and (not lower or gap > _LOWER_CASE_SLIP or bool(_CAPTION.match(words)))
        span, own = Span(span.start, following.span.end), following
    else:
        doubtful |= at + 1 + _MOST_SEGMENTS < len(sheet.segments)
    return Extent(span, doubtful)


def _gap(sheet: Sheet, left: Segment, right: Segment) -> float:
    """The gap in characters. One between delimited cells counts as very wide."""
    if sheet.boxed:
        return max(2, (right.box.x0 - left.box.x1) * len(sheet[left.span]) / max(left.box.width, 1e-6))
    return 2 * (right.box.x0 - left.box.x1)


def _is_caption(sheet: Sheet, marks: Marks, segment: Segment) -> bool:
    """Whether `segment` opens with a label of the form, or with words and a colon that do not read as a clause."""
    start, words = segment.span.start, sheet[segment.span]
    for mark in marks.within(start, start + 1):
        if mark.role != "near" and (mark.colon or (mark.cue.doubt < 0.4 and not words[0].islower())):
            return True
    caption = _CAPTION.match(words)
    return bool(caption and (not words[0].islower() or len(caption[0][:-1].split()) == 1))


def _is_in_column(sheet: Sheet, left: Segment, right: Segment) -> bool:
    """Whether the gap between two segments is open in the line above or below as well.

    After a typed caption the column must also start at the same character, since any two lines may overlap.
    """
    exact = not sheet.boxed and ":" in sheet[left.span]
    others = (other.box for other in (sheet.above(right), sheet.below(right, lines=1.5)) if other)
    return any(box.x0 == right.box.x0 if exact else box.x0 > left.box.x1 for box in others)


def with_signs(sheet: Sheet, mark: Mark, span: Span) -> Extent:
    """`span` with the signs that touch it, as in `-5`, `=1+1` and `C#`.

    A sign is not the value's when it ends the label (`Note:-paid`, `Order #12`) or stands at both ends (`*paid*`).
    On a scan only one before a figure is, since OCR makes such signs of specks and rules.
    """
    text, (start, end) = sheet.text, span
    lead = text[min(mark.span.end, start) : start]
    figure = text[start : start + 1].isdigit()
    first, last = _FIRST_SIGN.search(lead), _LAST_SIGNS.match(text, end)
    if first and last and lead[-1] == last[0]:
        return Extent(span, False)
    if first and (figure or (first["before"].isspace() and not sheet.scanned)):
        own_segment = sheet.index_at(start) != sheet.index_at(mark.span.end - 1)
        start -= own_segment or any(sign in lead[:-1] for sign in ":：=") or (lead[-1] in "-–~" and len(lead) > 1)
    if last and not sheet.scanned:
        end = last.end()
    odd = not sheet.scanned and bool(_ODD_FIRST.search(lead) or _ODD_LAST.match(text, end))
    return Extent(Span(start, end), odd or (figure and bool(_LOOSE_SIGN.search(lead))))
