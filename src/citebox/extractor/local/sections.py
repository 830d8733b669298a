"""Tells apart what an object's members, or like tables, have in common, by the heading that each stands under.

The seller's city and the buyer's have one caption. Which is which shows only in the nearest "Seller" or "Buyer".
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.local.cues import subject_of
from citebox.extractor.local.document import DocumentCandidates, PreparedDocument
from citebox.extractor.local.segments import PageLayout
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.model.geometry import Box, Span
from citebox.text.folding import key_of
from citebox.text.phrases.syntax import literal
from citebox.verify.reasons import in_quotes

_MOST_LINES_BELOW = 12
_MOST_OTHER_LETTERS = 12


class Section(NamedTuple):
    """The words that head a field's part of a page, and those that head the parts of the fields like it."""

    own: str
    rivals: tuple[str, ...]

    def holds(self, document: PreparedDocument, layout: PageLayout, span: Span, reach: float) -> bool | None:
        """Whether the nearest of these headings before a place is its own. None if none is within `reach` lines."""
        place, line = layout.extent(span), layout.line_height
        found = [
            (_distance(layout.extent(mark), place, line), heading)
            for heading in (self.own, *self.rivals)
            for mark, _ in document.indexes[layout].find(literal(heading))
            if _is_heading(layout, mark) and _is_before(layout.extent(mark), place, reach * line)
        ]
        return min(found)[1] == self.own if found else None


def sections_of(fields: Mapping[str, Field]) -> dict[str, Section]:
    """The section of each field that another one would be taken for: an object's member, or a table."""
    titles = {name: [*(one.title for one in field.groups), field.own_heading(name)] for name, field in fields.items()}
    alike: dict[str, list[str]] = {}
    for name, field in fields.items():
        if field.columns and not (field.within or field.prose or field.says or field.row_captions):
            alike.setdefault(str([(key, one.captions) for key, one in field.columns.items()]), []).append(name)
        elif field.groups and not (field.columns or field.captions):
            alike.setdefault(titles[name][-1], []).append(name)
    sections = {}
    for names in (names for names in alike.values() if len(names) > 1):
        is_table = bool(fields[names[0]].columns)
        shared = set.intersection(*(set(titles[name]) for name in names))
        own = {name: [title for title in titles[name] if title not in shared] or titles[name] for name in names}
        heading = {name: subject_of(own[name][-1 if is_table else 0]) for name in names}
        for name in names:
            sections[name] = Section(heading[name], tuple({*heading.values()} - {heading[name]}))
    return sections


def without_others(found: DocumentCandidates, section: Section, document: PreparedDocument) -> DocumentCandidates:
    """A member's candidates and captions, without those that stand under another object's heading."""

    def is_free(layout: PageLayout, span: Span) -> bool:
        return section.holds(document, layout, span, _MOST_LINES_BELOW) is not False

    return DocumentCandidates(
        [one for one in found.described if is_free(one.layout, one.candidate.span)],
        [(layout, mark) for layout, mark in found.captions if is_free(layout, mark.span)],
    )


def within_section(answer: Answer, section: Section, documents: Sequence[PreparedDocument]) -> Answer:
    """The answer with each value in doubt that does not stand under its own heading, and without such rows."""
    layouts = {(one.source.id, layout.page.number): (one, layout) for one in documents for layout in one.layouts}

    def holds(claim: Claim, reach: float) -> bool | None:
        page = layouts.get((claim.document or "", claim.page or 0))
        end = claim.span and Span(claim.span.end - 1, claim.span.end)
        return section.holds(*page, end, reach) if page and end else None

    doubt = f"It does not stand under {in_quotes(section.own)}, so it may be another's."
    claims = tuple(one if holds(one, _MOST_LINES_BELOW) else one.doubted(doubt) for one in answer.claims)
    rows, gaps, is_own = [], answer.gaps, None
    for row in answer.rows:  # a table runs on over pages without its heading
        found = holds(next(iter(row.values())), float("inf"))
        is_own = is_own if found is None else found
        rows += [row] if is_own else []
        if is_own is None:
            heading = in_quotes(section.own)
            text = f"A table has these columns, but is not headed {heading}. It needs a person or a language model."
            gaps = (*answer.gaps, Reason(code="needs_model", text=text))
    is_whole = answer.is_exhaustive and (bool(rows) or not answer.rows)
    return answer.model_copy(update={"claims": claims, "rows": tuple(rows), "gaps": gaps, "is_exhaustive": is_whole})


def _is_heading(layout: PageLayout, mark: Span) -> bool:
    """Whether words open their line or cell, and are most of it up to a colon."""
    segment = layout.segment_at(mark.start).span
    before, after = layout.text[segment.start : mark.start], layout.text[mark.end : segment.end].partition(":")[0]
    return len(key_of(before)) < 3 and len(key_of(after)) <= _MOST_OTHER_LETTERS


def _is_before(heading: Box, place: Box, reach: float) -> bool:
    is_level = heading.y1 > place.y0 + place.height / 2 > heading.y0
    return heading.x0 <= place.x1 if is_level else 0 <= place.y1 - heading.y1 <= reach


def _distance(heading: Box, place: Box, line: float) -> float:
    """In lines. Blocks that stand side by side begin at their heading's left edge, so one further right is far."""
    across = (place.x1 - heading.x0) / line
    return (place.y1 - heading.y1) / line + (across / 50 if across > 0 else 1000 - across)
