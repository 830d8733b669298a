"""Reads a table: finds its header by the columns' labels, then takes each row's cells by where they stand."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from citebox import values
from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import Wanted, wanted
from citebox.extractor.local.headers import Column, Header, find_header
from citebox.extractor.local.lexicon import SUM_WORDS, plain, words_of
from citebox.extractor.local.reading import Reading
from citebox.extractor.local.sheet import Segment, Sheet, overlap
from citebox.model.base import Value
from citebox.model.case import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.model.geometry import Span

_SUBTOTALS = frozenset({"subtotal", "subtotaal", "zwischensumme", "soustotal"})
_CARRIED = re.compile(r"(?i)\b(?:carried|brought|forward|continued|suma y sigue|übertrag|page \d|p[aá]gina \d)")
_MOST_IDLE_LINES = 6


class Entry(NamedTuple):
    span: Span
    value: Value


@dataclass
class Row:
    sheet: Sheet
    last: Segment
    entries: dict[str, Entry] = field(default_factory=dict)
    tidy: bool = True
    """Each cell stood alone under its heading, and could be read."""


def answer_table(table: Field, readings: Sequence[Reading]) -> Answer:
    columns = [wanted(name, column) for name, column in table.columns.items()]
    walks = [_Walk(reading, columns, table) for reading in readings]
    rows = [_claims(row, columns) for walk in walks for row in walk.rows()]
    if rows:
        return Answer(rows=tuple(rows))
    if any(walk.header for walk in walks):
        text = "The table's headings are printed, but no row could be read under them."
        return Answer(gaps=(Reason(code="unanswered", text=text),))
    text = "No table has these columns' labels as its headings, so any rows take a model or a person."
    return Answer(gaps=(Reason(code="needs_model", text=text),) if any(each.sheets for each in readings) else ())


def _claims(row: Row, columns: Sequence[Wanted]) -> dict[str, Claim]:
    confidence = 0.9 if row.tidy and 2 * len(row.entries) > len(columns) else 0.65
    return {name: claim(row.sheet, value, span, span, confidence) for name, (span, value) in row.entries.items()}


class _Walk:
    """Goes down a document line by line. A header stays in force, over pages too, until its table closes."""

    def __init__(self, reading: Reading, columns: Sequence[Wanted], table: Field) -> None:
        self.reading, self.columns, self.table = reading, {column.name: column for column in columns}, table
        self.header: Header | None = None

    def rows(self) -> Iterator[Row]:
        carried = False
        for sheet in self.reading.sheets:
            lines = _lines(sheet)
            headers = find_header(sheet, self.reading.indexes[sheet], lines, list(self.columns.values()))
            starts = ([] if headers or not carried else [0]) + sorted(headers)
            for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
                self.header = headers.get(start, self.header)
                found, carried = self._body(sheet, lines[start + (start in headers) : end], start not in headers)
                yield from found

    def _body(self, sheet: Sheet, lines: list[list[Segment]], headless: bool) -> tuple[list[Row], bool]:
        """The rows in `lines`, and whether the table is still open after them."""
        rows: list[Row] = []
        strict, waiting, idle = headless, None, 0
        for line in lines:
            text = sheet.text[min(part.span.start for part in line) : max(part.span.end for part in line)]
            if _CARRIED.search(text) or not plain(text):
                continue
            row = self._row(sheet, line)
            if summary := self._summary(sheet, line, row):
                if summary == "total":
                    return rows, False
                strict, waiting, idle = True, None, idle + 1
            elif self._is_item(row, strict):
                rows.append(self._with_lead(row, waiting))
                strict, waiting, idle = False, None, 0
            elif not (rows and not idle and self._extend(rows[-1], row)):
                waiting, idle = row, idle + 1
                if idle > _MOST_IDLE_LINES and rows:
                    break
        return rows, True

    def _row(self, sheet: Sheet, line: list[Segment]) -> Row:
        assert self.header
        parts: dict[str, list[Span]] = defaultdict(list)
        for segment in line:
            for column, span in _under(sheet, segment, self.header):
                if column.name:
                    parts[column.name].append(span)
        row = Row(sheet, line[0])
        for name, spans in parts.items():
            found = self._entries(sheet, self.columns[name], Span(min(spans).start, max(spans).end))
            row.tidy = row.tidy and len(found) == 1
            if found:
                row.entries[name] = found[-1 if self.columns[name].field.type == "money" else 0]
        return row

    def _entries(self, sheet: Sheet, want: Wanted, span: Span) -> list[Entry]:
        kind = want.field.type
        if want.worded:
            return [Entry(span, " ".join(sheet[span].split()))] if plain(sheet[span]) else []
        found = self.reading.options(sheet, want) if want.field.options else self.reading.typed(sheet, kind)
        first, last = (bisect_left(found, offset, key=lambda one: one.span.start) for offset in span)
        allowed = want.field.range or (None, None)
        return [
            Entry(one.span, one.value)
            for one in found[first:last]
            if not want.field.range or values.within(kind, one.value, *allowed)
        ]

    def _is_item(self, row: Row, strict: bool) -> bool:
        assert self.header
        headed = [self.columns[column.name] for column in self.header if column.name]
        typed = [want for want in headed if not want.worded]
        filled = [want for want in typed if want.name in row.entries]
        if row.last.column is not None and not strict:
            return len(row.entries) >= 2 or (bool(row.entries) and not typed)
        if strict:
            return (
                row.tidy
                and len(row.entries) >= max(len(headed) - (len(headed) > 3), 2)
                and len(filled) >= min(len(typed), 2)
            )
        if not typed:
            return headed[0].name in row.entries and len(row.entries) >= 2
        return len(filled) >= 2 or (typed[-1] in filled and len(row.entries) >= 2 and row.tidy)

    def _summary(self, sheet: Sheet, line: list[Segment], row: Row) -> Literal["total", "subtotal"] | None:
        """What kind of sum this line gives, if it is not an item. More items may follow a subtotal."""
        figures = sum(not self.columns[name].worded for name in row.entries)
        for segment in line:
            words = words_of(sheet[segment.span])
            bare = figures < 2 and len(words) <= 5
            if (_SUBTOTALS & {*words[:1], "".join(words[:2])}) and (bare or len(words) <= 2):
                return "subtotal"
            if SUM_WORDS & {*words[:2]} and (bare or SUM_WORDS.issuperset(words) or words == ["grand", "total"]):
                return "total"
            if figures < 2 and any(words[: len(label)] == label for label in map(words_of, self.table.avoid)):
                return "subtotal"
        return None

    def _with_lead(self, row: Row, waiting: Row | None) -> Row:
        """A row whose figures stand on the line under its description."""
        if waiting and _close(waiting, row):
            for name, entry in waiting.entries.items():
                if self.columns[name].worded:
                    row.entries.setdefault(name, entry)
        return row

    def _extend(self, row: Row, wrapped: Row) -> bool:
        """Takes `wrapped` as a further line of `row`, if it is one."""
        if (
            not wrapped.entries
            or not _close(row, wrapped)
            or not all(self.columns[name].worded for name in wrapped.entries)
        ):
            return False
        for name, entry in wrapped.entries.items():
            earlier = row.entries.get(name)
            if earlier is None:
                row.entries[name] = entry
            elif earlier.span.end <= entry.span.start and not plain(
                row.sheet.text[earlier.span.end : entry.span.start]
            ):
                row.entries[name] = Entry(Span(earlier.span.start, entry.span.end), f"{earlier.value} {entry.value}")
        row.last = wrapped.last
        return True


def _close(upper: Row, lower: Row) -> bool:
    return lower.last.box.y0 - upper.last.box.y1 < 0.9 * upper.sheet.line_height


def _lines(sheet: Sheet) -> list[list[Segment]]:
    """The page's rows of segments from top to bottom, whatever order its text reads them in."""
    lines, seen = [], set()
    for segment in sorted(sheet.segments, key=lambda segment: segment.box.y0):
        if segment not in seen:
            lines.append([other for other in sheet.row(segment) if other not in seen])
            seen.update(lines[-1])
    return lines


def _under(sheet: Sheet, segment: Segment, header: Header) -> Iterator[tuple[Column, Span]]:
    """The parts of `segment` under each heading. Cells set close together share a segment, and are parted here."""

    def column_of(span: Span) -> Column:
        box = sheet.extent(span)
        return max(header, key=lambda column: overlap(column.box, box))

    touched = [column for column in header if overlap(column.box, segment.box) > 0]
    if segment.column is not None or len(touched) < 2:
        yield column_of(segment.span), segment.span
        return
    words = [Span(word.start, word.end) for word in sheet.page.words_in(segment.span)]
    figures = [bool(re.fullmatch(r"[^a-z]*\d[^a-z]*|\W+", sheet[word])) for word in words]
    lead = next((at for at, figure in enumerate(figures) if not figure), len(words))
    tail = len(words) - next((at for at, figure in enumerate(figures[::-1]) if not figure), 0)
    for word in words[:lead] + words[tail:]:
        yield column_of(word), word
    if lead < tail:
        text = Span(words[lead].start, words[tail - 1].end)
        yield next((column for column in touched if column.worded), column_of(text)), text
