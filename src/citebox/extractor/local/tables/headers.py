"""Matches a form's columns to the headings of a page's tables."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from citebox.extractor.local.cues import CaptionCue, FieldQuery
from citebox.extractor.local.segments import PageLayout, overlap
from citebox.extractor.local.tables.printed import PrintedCell, PrintedRow, PrintedTable, ink_of, text_of
from citebox.model.geometry import Box, Span, hull
from citebox.text.folding import key_of
from citebox.text.lexicon import RANGE_ENDS, RANGE_STARTS
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.wordings import length_of

_PERIODS = ("period", "term", "dates")
_PERIOD_DOUBT = 0.7
_CAPTIONED_VALUE = re.compile(r":\s[^:\t]+(?=\t|$)")
_BETWEEN = "\n°\n"
"""Parts the headings in the text that is searched. Captions are found across white space, but not across a sign."""


class HeaderColumn(NamedTuple):
    """A printed column: which of the form's columns it is, and where it lies."""

    name: str | None
    """None for a printed column that the form does not ask for."""
    box: Box
    is_free_text: bool = False
    is_guess: bool = False
    """Its heading is none of its captions."""
    has_rival: bool = False
    """Another heading fits it as well."""


class Header(NamedTuple):
    """The rows that head a table, and the columns under them from left to right."""

    rows: Sequence[PrintedRow]
    columns: list[HeaderColumn]

    @property
    def table(self) -> PrintedTable | None:
        return self.rows[-1].table

    @property
    def names(self) -> set[str]:
        """The form's columns that it has."""
        return {column.name for column in self.columns if column.name}

    @property
    def captioned(self) -> set[str]:
        """Those of them that are not guessed."""
        return {column.name for column in self.columns if column.name and not column.is_guess}

    @property
    def has_words(self) -> bool:
        """Whether one of those is a column of text."""
        return any(column.is_free_text and not column.is_guess for column in self.columns)


class Heading(NamedTuple):
    """The lowest heading of a column, and those that are stacked or grouped above it."""

    cell: PrintedCell
    above: tuple[PrintedCell, ...] = ()

    @property
    def is_grouped(self) -> bool:
        return bool(self.above) and len(self.above[-1].columns) > len(self.cell.columns)

    @property
    def spans(self) -> tuple[Span, ...]:
        return tuple(span for cell in (*self.above, self.cell) for span in cell.spans)


class _Match(NamedTuple):
    merit: float
    query: FieldQuery
    heading: Heading
    words: tuple[Span, ...]
    is_period: bool


def find_headers(rows: Sequence[PrintedRow], columns: Sequence[FieldQuery]) -> dict[int, Header]:
    """The headers among a page's rows that have the form's columns, by the number of the last row of each."""
    stacks = {stack: headings_of(rows[stack.start : stack.stop]) for stack in _stacks(rows)}
    headings = list({heading: None for own in stacks.values() for heading in own})
    matches = _matches(rows[0].layout, headings, columns) if headings else {}
    headers: dict[int, Header] = {}
    for stack, own in stacks.items():
        found, last = [match for heading in own for match in matches.get(heading, ())], stack[-1]
        lowest = {span for cell in rows[last].cells for span in cell.spans}
        is_in_lowest = (span.overlaps(word) for match in found for word in match.words for span in lowest)
        if not found or not (rows[last].is_header or any(is_in_lowest)):
            continue
        header = Header(rows[stack.start : stack.stop], _columns(rows[last], own, found))
        named = len(header.names)
        if named < min(len(columns), 2) or not (len(own) > 1 or named > 2 or len(columns) == 1):
            continue
        if _is_body_row(header, found, headers) or _captions_own_values(rows[last], found):
            continue
        rivals = [at for at in stack if at in headers]
        most = max((len(headers[at].names) for at in rivals), default=0)
        if named > most or (named == most and stack.start in rivals):
            headers = {at: one for at, one in headers.items() if at not in rivals} | {last: header}
    return {at: header._replace(columns=_with_ends(header.columns, columns)) for at, header in headers.items()}


def may_be_header(row: PrintedRow) -> bool:
    """Whether the row has no figures to speak of, and no sentences."""
    text = key_of(row.text)
    if row.is_header and len(row.cells) > 1:
        return 3 * sum(map(str.isdigit, text)) < 2 * len(text) or all(cell.text.isdigit() for cell in row.cells)
    return 8 * sum(map(str.isdigit, text)) < len(text) and not any(
        len(cell.text.split()) > 5 and row.layout.is_prose(cell.spans[0].start) for cell in row.cells
    )


def is_stacked(upper: PrintedRow, lower: PrintedRow) -> bool:
    """Whether two rows may be parts of one header."""
    if upper.table is not lower.table or not (may_be_header(upper) and may_be_header(lower)):
        return False
    if upper.table is None:
        return not lower.is_delimited and upper.gap_to(lower) < 0.6
    is_grouped = len(upper.cells) > 1 and any(len(cell.columns) > 1 for cell in upper.cells)
    return lower.is_header or is_grouped


def headings_of(rows: Sequence[PrintedRow]) -> list[Heading]:
    """The heading of each column under these rows."""
    headings: list[Heading] = []
    for row in reversed(rows):
        lower = len(headings)
        for cell in (cell for cell in row.cells if not cell.is_inherited or row is rows[0]):
            under = [at for at in range(lower) if overlap(headings[at].cell.box, cell.box) > 1e-6]
            for at in under:
                headings[at] = Heading(headings[at].cell, (cell, *headings[at].above))
            if not under:
                headings.append(Heading(cell))
    return sorted(headings, key=lambda heading: heading.cell.box.x0)


def _stacks(rows: Sequence[PrintedRow]) -> Iterator[range]:
    """The runs of rows that may be a header: each row alone, and with those that are stacked above it."""
    for at, row in enumerate(rows):
        first = at
        while first and at - first < (4 if row.is_header else 1) and is_stacked(rows[first - 1], rows[first]):
            first -= 1
        if first < at and row.is_header:
            yield range(first, at + 1)
        elif may_be_header(row):
            yield from dict.fromkeys((range(at, at + 1), range(first, at + 1)))


def _is_body_row(header: Header, matches: Sequence[_Match], earlier: dict[int, Header]) -> bool:
    """Whether these are a headed table's own cells, which only happen to hold some words of the captions."""
    row = header.rows[0]
    if row.table is None or row.is_header or not any(one.table is row.table for one in earlier.values()):
        return False
    return len({one.heading for one in matches if text_of(row.layout, one.words) == one.heading.cell.text}) < 2


def _captions_own_values(row: PrintedRow, matches: Sequence[_Match]) -> bool:
    """Whether the captions in a line are for values in that same line, as in "Product: Tea   Total: 24".

    Such a line heads nothing. Real headings may end in colons too, but then no values follow them.
    """
    pairs = _CAPTIONED_VALUE.findall("\t".join(cell.text for cell in row.cells))
    return len(pairs) > 1 and all(":" in match.heading.cell.text for match in matches)


def _matches(layout: PageLayout, headings: list[Heading], columns: Sequence[FieldQuery]) -> dict[Heading, list[_Match]]:
    """Each caption that is printed in a heading. A group's name may be read before a heading or after it."""
    orders = [(one, one.spans) for one in headings]
    orders += [(one, (*one.cell.spans, *Heading(one.above[-1]).spans)) for one in headings if one.is_grouped]
    texts = [" ".join(layout[span] for span in spans).replace("\n", " ").replace("\t", " ") for _, spans in orders]
    starts = list(accumulate((len(text) + len(_BETWEEN) for text in texts), initial=0))
    index = CaptionIndex(_BETWEEN.join(texts), layout.scanned)

    def find(phrase: str) -> Iterator[tuple[Heading, tuple[Span, ...], float]]:
        for (start, end), slips in index.find(phrase):
            at = bisect_right(starts, start) - 1
            if end <= starts[at] + len(texts[at]):
                yield orders[at][0], _part(orders[at][1], Span(start - starts[at], end - starts[at])), slips

    found: dict[Heading, list[_Match]] = {}
    for query in columns:
        avoided = {heading: words for phrase in query.field.avoid for heading, words, _ in find(phrase)}
        periods = _period_cues(query)
        for cue in (cue for cue in (*query.cues, *periods) if cue.side == "before" and cue.doubt < 0.8):
            for heading, words, slips in find(cue.phrase):
                merit = _share(layout, heading, words) + cue.order / 2 - cue.doubt - slips / 4
                merit += length_of(cue.phrase) / 100 - 0.5 * (heading in avoided)
                if heading not in avoided or _is_apart(layout, heading, words, avoided[heading]):
                    found.setdefault(heading, []).append(_Match(merit, query, heading, words, cue in periods))
    return found


def _part(spans: Sequence[Span], part: Span) -> tuple[Span, ...]:
    """Where on the page lies a `part` of the text that these spans make when they are joined by spaces."""
    starts = accumulate((end - start + 1 for start, end in spans), initial=0)
    pieces = (
        Span(max(start, start + part.start - at), min(end, start + part.end - at))
        for (start, end), at in zip(spans, starts, strict=False)
    )
    return tuple(piece for piece in pieces if piece.start < piece.end)


def _share(layout: PageLayout, heading: Heading, words: Sequence[Span]) -> float:
    """How much of a heading a caption is. The name of its group counts for little, unless the caption has it too."""
    length, whole = (max(len(key_of(text_of(layout, spans))), 1) for spans in (words, heading.spans))
    cells = [cell for cell in (*heading.above, heading.cell) if len(cell.columns) <= len(heading.cell.columns)]
    is_own = all(any(span.covers(word) for cell in cells for span in cell.spans) for word in words)
    own = length / max(sum(len(key_of(cell.text)) for cell in cells), 1) if is_own else length / whole
    return min(0.9 * own + 0.1 * length / whole, 1)


def _is_apart(layout: PageLayout, heading: Heading, words: Sequence[Span], avoided: Sequence[Span]) -> bool:
    """Whether avoided words may be about something else than the caption: on another line, or in a long heading."""
    ours, theirs = ink_of(layout, words), ink_of(layout, avoided)
    is_level = min(ours.y1, theirs.y1) - max(ours.y0, theirs.y0) > 0.5 * min(ours.height, theirs.height)
    return len(heading.cell.text) > 30 or not is_level


def _period_cues(query: FieldQuery) -> list[CaptionCue]:
    """Further headings for a date column.

    A date column named for one end of a period is often headed only "From" or "To", or is the "Period".
    """
    words = {"start": RANGE_STARTS, "end": RANGE_ENDS}[query.range_end] if query.range_end else frozenset()
    is_open = query.field.type == "date" and not query.field.captions and words
    return [CaptionCue(word, "before", 0.5, _PERIOD_DOUBT) for word in (*sorted(words), *_PERIODS)] if is_open else []


def _columns(row: PrintedRow, headings: Sequence[Heading], matches: Sequence[_Match]) -> list[HeaderColumn]:
    """The printed columns, each of the form's under the heading that fits it best."""
    chosen: dict[str, _Match] = {}
    for match in sorted(matches, key=lambda match: -match.merit):
        others = (other for other in chosen.values() if other.heading == match.heading)
        if match.query.name not in chosen and all(_are_side_by_side(row, match, other) for other in others):
            chosen[match.query.name] = match
    taken = {match.heading for match in chosen.values()}
    columns = []
    for heading in headings:
        own = [match for match in chosen.values() if match.heading == heading]
        for part, box in _parts(row, heading, own):
            rivals = (one for one in matches if part and one.query is part.query and one.heading not in taken)
            has_rival = any(part and abs(one.merit - part.merit) < 0.04 for one in rivals)
            name, is_free_text = (part.query.name, part.query.is_free_text) if part else (None, False)
            columns.append(HeaderColumn(name, box, is_free_text, has_rival=has_rival))
    return columns


def _are_side_by_side(row: PrintedRow, one: _Match, other: _Match) -> bool:
    """Whether two captions in one heading may head a column each, which happens where headings are set close."""
    if row.is_delimited or any(ours.overlaps(theirs) for ours in one.words for theirs in other.words):
        return False
    ours, theirs = (ink_of(row.layout, match.words) for match in (one, other))
    is_level = min(ours.y1, theirs.y1) > max(ours.y0, theirs.y0) + 0.3 * min(ours.height, theirs.height)
    return overlap(ours, theirs) <= 0 and is_level


def _parts(row: PrintedRow, heading: Heading, matches: list[_Match]) -> list[tuple[_Match | None, Box]]:
    """The columns under one heading, each with its caption. There are several where headings have run together."""
    cell, table = heading.cell, row.table
    box = cell.box if table else hull(one.box for one in (cell, *heading.above) if one.box.width < 3 * cell.box.width)
    inks = sorted(((ink_of(row.layout, match.words), match) for match in matches), key=lambda pair: pair[0].x0)
    if table and len(cell.columns) > 1 and not table.is_delimited and not any(one.is_period for one in matches):
        boxes = [box._replace(x0=table.edges[at], x1=table.edges[at + 1]) for at in cell.columns]
        under = {max(boxes, key=lambda one: overlap(one, ink)): match for ink, match in inks}
        words = [ink_of(row.layout, [Span(w.start, w.end)]) for s in cell.spans for w in row.layout.words_in(s)]
        is_each_headed = all(any(one.x0 <= (w.x0 + w.x1) / 2 <= one.x1 for w in words) for one in boxes)
        is_part = all(text_of(row.layout, match.words) != cell.text for match in matches)
        if len(under) == len(matches) > 0 and is_each_headed and is_part:
            return [(under.get(one), one) for one in boxes]
    if len(matches) < 2:
        return [(matches[0] if matches else None, box)]
    edges = [box.x0, *((left.x1 + right.x0) / 2 for (left, _), (right, _) in pairwise(inks)), box.x1]
    return [(match, box._replace(x0=x0, x1=x1)) for (_, match), (x0, x1) in zip(inks, pairwise(edges), strict=True)]


def _with_ends(printed: list[HeaderColumn], columns: Sequence[FieldQuery]) -> list[HeaderColumn]:
    """The printed columns, with the form's first and last guessed where their headings are unknown.

    A table of prices begins with words and ends in an amount, whatever those two columns are called.
    """
    first, last = columns[0], columns[-1]
    if not first.is_free_text or last.field.type != "money":
        return printed
    printed, named = list(printed), {column.name for column in printed}
    if last.name not in named and printed[-1].name is None:
        printed[-1] = HeaderColumn(last.name, printed[-1].box, is_guess=True)
    room = [after.box.x0 - column.box.x0 for column, after in pairwise(printed)]
    widest = room.index(max(room)) if room else None
    if first.name not in named and widest is not None and printed[widest].name is None:
        printed[widest] = HeaderColumn(first.name, printed[widest].box, is_free_text=True, is_guess=True)
    return printed
