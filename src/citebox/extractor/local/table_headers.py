"""Finds the header of a table by its columns' labels."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.extractor.local.cues import Cue, Wanted
from citebox.extractor.local.segments import Segment, Sheet, overlap
from citebox.model.geometry import Box, Span, hull
from citebox.text.folding import key_of
from citebox.text.lexicon import RANGE_ENDS, RANGE_STARTS
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.wordings import length_of

_PERIODS = ("period", "term", "dates")


class Column(NamedTuple):
    name: str | None
    """None for a printed column that the form does not ask for."""
    box: Box
    worded: bool = False
    is_guess: bool = False
    """Its heading is none of its labels."""


Header = list[Column]


class _Heading(NamedTuple):
    merit: float
    want: Wanted
    span: Span


def find_header(
    sheet: Sheet, index: CaptionIndex, lines: Sequence[list[Segment]], columns: Sequence[Wanted]
) -> dict[int, Header]:
    """The page's headers, by the number in `lines` of the last line of each."""
    headings = _headings(sheet, index, columns)
    needed = min(len(columns), 2)
    headers: dict[int, Header] = {}
    for number, line in enumerate(lines):
        if not any(segment in headings for segment in line) or not _is_wording(sheet, line):
            continue
        header = _header(sheet, line, headings)
        above = lines[number - 1] if number else []
        if above and _is_stacked(sheet, above, line):
            stacked = _header(sheet, above + line, headings)
            if number - 1 in headers or _named(stacked) > _named(header):
                header = stacked
                headers.pop(number - 1, None)
        if _named(header) >= needed and (len(line) > 1 or _named(header) > 2 or len(columns) == 1):
            headers[number] = _with_ends(header, columns)
    return headers


def _with_ends(header: Header, columns: Sequence[Wanted]) -> Header:
    """A table of prices begins with words and ends in an amount, whatever those two columns are called."""
    first, last = columns[0], columns[-1]
    if not first.worded or last.field.type != "money":
        return header
    header, named = list(header), {column.name for column in header}
    if last.name not in named and header[-1].name is None:
        header[-1] = Column(last.name, header[-1].box, is_guess=True)
    room = [after.box.x0 - column.box.x0 for column, after in pairwise(header)]
    widest = room.index(max(room)) if room else None
    if first.name not in named and widest is not None and header[widest].name is None:
        header[widest] = Column(first.name, header[widest].box, worded=True, is_guess=True)
    return header


def header_segments(sheet: Sheet, lines: Sequence[list[Segment]], found: int) -> list[Segment]:
    """Those of the header at line `found`, with the lines that its headings wrap over."""
    own = list(lines[found])
    above = lines[found - 1] if found else []
    if len(above) > 1 and _is_stacked(sheet, above, own) and all(":" not in sheet[one.span] for one in above):
        own += above
    for upper, lower in pairwise(lines[found : found + 3]):
        if not _is_stacked(sheet, upper, lower) or not _is_wording(sheet, lower):
            break
        own += lower
    return own


def _named(header: Header) -> int:
    return sum(column.name is not None for column in header)


def _is_wording(sheet: Sheet, line: list[Segment]) -> bool:
    """A header holds no figures to speak of, and no sentences."""
    text = key_of("".join(sheet[segment.span] for segment in line))
    lengthy = any(len(sheet[segment.span].split()) > 5 and sheet.is_prose(segment.span.start) for segment in line)
    return 8 * sum(map(str.isdigit, text)) < len(text) and not lengthy


def _is_stacked(sheet: Sheet, above: list[Segment], line: list[Segment]) -> bool:
    is_close = line[0].column is None and line[0].box.y0 - above[0].box.y1 < 0.6 * sheet.line_height
    return is_close and _is_wording(sheet, above)


def _headings(sheet: Sheet, index: CaptionIndex, columns: Sequence[Wanted]) -> dict[Segment, list[_Heading]]:
    found = defaultdict(list)
    for want in columns:
        avoided = {sheet.segment_at(seen.span.start) for label in want.field.avoid for seen in index.find(label)}
        for cue in (*want.cues, *_range_cues(want)):
            for span, slips in index.find(cue.phrase) if cue.side == "before" and cue.doubt < 0.8 else ():
                segment = sheet.segment_at(span.start)
                share = len(key_of(sheet[span])) / max(len(key_of(sheet[segment.span])), 1)
                merit = min(share, 1) + cue.order / 2 - cue.doubt - slips / 4 + length_of(cue.phrase) / 100
                if segment not in avoided or len(sheet[segment.span]) > 30:
                    found[segment].append(_Heading(merit, want, span))
    return found


def _range_cues(want: Wanted) -> list[Cue]:
    """A date column named for one end of a period is often headed only "From" or "To", or is the "Period"."""
    words = {"start": RANGE_STARTS, "end": RANGE_ENDS}[want.range_end] if want.range_end else frozenset()
    is_open = want.field.type == "date" and not want.field.labels
    return [Cue(word, "before", 0.5, 0.7) for word in (*sorted(words), *_PERIODS)] if is_open and words else []


def _header(sheet: Sheet, segments: list[Segment], headings: dict[Segment, list[_Heading]]) -> Header:
    chosen: dict[str, _Heading] = {}
    for heading in sorted((one for part in segments for one in headings.get(part, ())), key=lambda one: -one.merit):
        if heading.want.name not in chosen and not any(other.span.overlaps(heading.span) for other in chosen.values()):
            chosen[heading.want.name] = heading
    header: Header = []
    for segment in segments:
        own = [heading for heading in chosen.values() if segment.span.covers(heading.span)]
        for heading in own:
            box = segment.box if len(own) == 1 else sheet.extent(heading.span)
            header.append(Column(heading.want.name, box, heading.want.worded))
    for segment in segments:
        under = [at for at, column in enumerate(header) if overlap(column.box, segment.box) > 0]
        if not under:
            header.append(Column(None, segment.box))
        elif len(under) == 1:
            header[under[0]] = header[under[0]]._replace(box=hull([header[under[0]].box, segment.box]))
    return sorted(header, key=lambda column: column.box.x0)
