"""Narrows a field's search to its own lines, on a page that is full of other fields' captions.

Without that, each field of a long form would weigh the values of all the others.
"""

from collections.abc import Iterable

from citebox.extractor.local.caption_marks import CaptionMark, CaptionMarks
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.segments import PageLayout
from citebox.model.geometry import Span

_CROWD = 30
"""The fewest different captions of other fields that crowd a page."""
_NEIGHBOURS = 2
"""So many lines above and below a field's caption stay in view, as they show where its value ends."""


class LinesOfOthers:
    """The lines of a page that belong to other fields' captions, and are far from any of this field's."""

    def __init__(self, layout: PageLayout, marks: CaptionMarks) -> None:
        self._layout = layout
        others = [mark for mark in marks.all if mark.role in ("rival", "other") and _is_set_as_caption(mark)]
        if len({mark.cue.phrase for mark in others}) < _CROWD:
            others = []
        own = (self._line(mark.span) for mark in marks.all if mark.role not in ("rival", "other"))
        in_view = {line + step for line in own for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1)}
        self._lines = {self._line(mark.span) for mark in others} - in_view

    def __contains__(self, span: object) -> bool:
        return bool(self._lines) and isinstance(span, Span) and self._line(span) in self._lines

    def _line(self, span: Span) -> int:
        return self._layout.segment_at(span.start).line


def keeps_to_its_caption(query: FieldQuery, pages: Iterable[CaptionMarks]) -> bool:
    """Whether the field's own caption is printed, and nothing but a caption leads to its value."""
    if query.field.position or query.is_sum or query.is_general:
        return False
    return any(mark.role == "own" and _is_set_as_caption(mark) for marks in pages for mark in marks.all)


def _is_set_as_caption(mark: CaptionMark) -> bool:
    return mark.colon and not mark.prose and not mark.trailing
