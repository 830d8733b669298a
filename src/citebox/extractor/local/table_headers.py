"""Finds the header of a table by its columns' captions."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.extractor.local.cues import CaptionCue, FieldQuery
from citebox.extractor.local.segments import PageLayout, Segment, overlap
from citebox.model.geometry import Box, Span, hull
from citebox.text.folding import key_of
from citebox.text.lexicon import RANGE_ENDS, RANGE_STARTS
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.wordings import length_of

_PERIODS = ("period", "term", "dates")


class HeaderColumn(NamedTuple):
    """A printed column: which of the form's columns it is, and where its heading stands."""

    name: str | None
    """None for a printed column that the form does not ask for."""
    box: Box
    is_free_text: bool = False
    is_guess: bool = False
    """Its heading is none of its captions."""


Header = list[HeaderColumn]


class _Heading(NamedTuple):
    merit: float
    query: FieldQuery
    span: Span


def find_header(
    layout: PageLayout, index: CaptionIndex, lines: Sequence[list[Segment]], columns: Sequence[FieldQuery]
) -> dict[int, Header]:
    """The page's headers, by the number in `lines` of the last line of each."""
    headings = _headings(layout, index, columns)
    needed = min(len(columns), 2)
    headers: dict[int, Header] = {}
    for number, line in enumerate(lines):
        if not any(segment in headings for segment in line) or not _may_be_header(layout, line):
            continue
        header = _header(layout, line, headings)
        above = lines[number - 1] if number else []
        if above and _is_stacked(layout, above, line):
            stacked = _header(layout, above + line, headings)
            if number - 1 in headers or _named(stacked) > _named(header):
                header = stacked
                headers.pop(number - 1, None)
        if _named(header) >= needed and (len(line) > 1 or _named(header) > 2 or len(columns) == 1):
            headers[number] = _with_ends(header, columns)
    return headers


def _with_ends(header: Header, columns: Sequence[FieldQuery]) -> Header:
    """The header, with the form's first and last column guessed where their headings are unknown.

    A table of prices begins with words and ends in an amount, whatever those two columns are called.
    """
    first, last = columns[0], columns[-1]
    if not first.is_free_text or last.field.type != "money":
        return header
    header, named = list(header), {column.name for column in header}
    if last.name not in named and header[-1].name is None:
        header[-1] = HeaderColumn(last.name, header[-1].box, is_guess=True)
    room = [after.box.x0 - column.box.x0 for column, after in pairwise(header)]
    widest = room.index(max(room)) if room else None
    if first.name not in named and widest is not None and header[widest].name is None:
        header[widest] = HeaderColumn(first.name, header[widest].box, is_free_text=True, is_guess=True)
    return header


def header_segments(layout: PageLayout, lines: Sequence[list[Segment]], found: int) -> list[Segment]:
    """The segments of the header at line `found`, with the lines that its headings wrap over."""
    own = list(lines[found])
    above = lines[found - 1] if found else []
    if len(above) > 1 and _is_stacked(layout, above, own) and all(":" not in layout[one.span] for one in above):
        own += above
    for upper, lower in pairwise(lines[found : found + 3]):
        if not _is_stacked(layout, upper, lower) or not _may_be_header(layout, lower):
            break
        own += lower
    return own


def _named(header: Header) -> int:
    return sum(column.name is not None for column in header)


def _may_be_header(layout: PageLayout, line: list[Segment]) -> bool:
    """Whether the line has no figures to speak of, and no sentences."""
    text = key_of("".join(layout[segment.span] for segment in line))
    lengthy = any(len(layout[segment.span].split()) > 5 and layout.is_prose(segment.span.start) for segment in line)
    return 8 * sum(map(str.isdigit, text)) < len(text) and not lengthy


def _is_stacked(layout: PageLayout, above: list[Segment], line: list[Segment]) -> bool:
    is_close = line[0].column is None and line[0].box.y0 - above[0].box.y1 < 0.6 * layout.line_height
    return is_close and _may_be_header(layout, above)


def _headings(layout: PageLayout, index: CaptionIndex, columns: Sequence[FieldQuery]) -> dict[Segment, list[_Heading]]:
    found = defaultdict(list)
    for query in columns:
        avoided = {layout.segment_at(seen.span.start) for caption in query.field.avoid for seen in index.find(caption)}
        for cue in (*query.cues, *_range_cues(query)):
            for span, slips in index.find(cue.phrase) if cue.side == "before" and cue.doubt < 0.8 else ():
                segment = layout.segment_at(span.start)
                share = len(key_of(layout[span])) / max(len(key_of(layout[segment.span])), 1)
                merit = min(share, 1) + cue.order / 2 - cue.doubt - slips / 4 + length_of(cue.phrase) / 100
                if segment not in avoided or len(layout[segment.span]) > 30:
                    found[segment].append(_Heading(merit, query, span))
    return found


def _range_cues(query: FieldQuery) -> list[CaptionCue]:
    """Further headings for a date column.

    A date column named for one end of a period is often headed only "From" or "To", or is the "Period".
    """
    words = {"start": RANGE_STARTS, "end": RANGE_ENDS}[query.range_end] if query.range_end else frozenset()
    is_open = query.field.type == "date" and not query.field.captions
    return [CaptionCue(word, "before", 0.5, 0.7) for word in (*sorted(words), *_PERIODS)] if is_open and words else []


def _header(layout: PageLayout, segments: list[Segment], headings: dict[Segment, list[_Heading]]) -> Header:
    chosen: dict[str, _Heading] = {}
    for heading in sorted((one for part in segments for one in headings.get(part, ())), key=lambda one: -one.merit):
        if heading.query.name not in chosen and not any(other.span.overlaps(heading.span) for other in chosen.values()):
            chosen[heading.query.name] = heading
    header: Header = []
    for segment in segments:
        own = [heading for heading in chosen.values() if segment.span.covers(heading.span)]
        for heading in own:
            box = segment.box if len(own) == 1 else layout.extent(heading.span)
            header.append(HeaderColumn(heading.query.name, box, heading.query.is_free_text))
    for segment in segments:
        under = [at for at, column in enumerate(header) if overlap(column.box, segment.box) > 0]
        if not under:
            header.append(HeaderColumn(None, segment.box))
        elif len(under) == 1:
            header[under[0]] = header[under[0]]._replace(box=hull([header[under[0]].box, segment.box]))
    return sorted(header, key=lambda column: column.box.x0)
