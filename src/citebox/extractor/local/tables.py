"""Reads a table: finds its header by the columns' labels, then takes each row's cells by where they stand."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from citebox import values
from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import Wanted, wanted
from citebox.extractor.local.document import Reading
from citebox.extractor.local.headerless_tables import unheaded_rows
from citebox.extractor.local.segments import Segment, Sheet, overlap
from citebox.extractor.local.sentence_tables import told_rows
from citebox.extractor.local.sums import lines_of, sum_named
from citebox.extractor.local.table_headers import Column, Header, find_header, header_segments
from citebox.model.base import Value
from citebox.model.case import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.lexicon import FUNCTION_WORDS, TOTAL_CAPTIONS
from citebox.text.tokens import words_of
from citebox.values.identifiers import widest
from citebox.verify.reasons import in_quotes

_CARRIED = re.compile(r"(?i)\b(?:(?:carried|brought)\s+(?:forward|over|down)|balance forward|suma y sigue|übertrag)\b")
_PAGE_TURN = re.compile(r"(?i)\b(?:(?:carried|brought|forward|continued)\b|page \d|p[aá]gina \d)")
_TURN_WORDS = FUNCTION_WORDS | {
    "carried",
    "brought",
    "forward",
    "continued",
    "page",
    "pagina",
    "next",
    "previous",
    "amount",
}
_UNTIL = re.compile(r"(?i),?\s*(?:[-–—]|to|through|thru|until|al?|hasta)\s*")
_SPOILT_AMOUNT = re.compile(r"\W{0,3}[\w,.]{1,12}[.,]\w\w")
_NIL = frozenset({"na", "nil", "none"})
_MOST_IDLE_LINES = 6
_FULL_ROW = 4
"""Cells that make a row, however many more columns there are for discounts and the like."""


class Entry(NamedTuple):
    span: Span
    value: Value


@dataclass
class Row:
    sheet: Sheet
    last: Segment
    headed: int
    """How many of the form's columns its header has."""
    entries: dict[str, Entry] = field(default_factory=dict)
    unreadable: dict[str, Span] = field(default_factory=dict)
    """Cells whose print is not of their column's type, such as `Pending` among numbers."""
    printed: int = 0
    """Under how many headings it has a cell, whether or not the form asks for them."""
    tidy: bool = True
    """Each cell stood alone under its heading, and could be read."""
    guessed: bool = False
    """One of its cells stands under a heading that is none of its column's labels."""
    spoilt: bool = False
    """It has other cells, and where an amount should stand, something of an amount's shape that could not be read."""


def answer_table(table: Field, readings: Sequence[Reading]) -> Answer:
    columns = [wanted(name, column) for name, column in table.columns.items()]
    walks = [_Walk(reading, columns, table) for reading in readings]
    rows = [_claims(row) for walk in walks for row in walk.rows()]
    rows += [row for walk in walks if not walk.header for row in unheaded_rows(table, walk.reading)]
    rows = rows or [row for walk in walks if not walk.header for row in told_rows(table, walk.reading)]
    if rows:
        return Answer(rows=tuple(rows), gaps=tuple(_missed(walk.missed[0]) for walk in walks if walk.missed))
    if any(walk.header for walk in walks):
        text = "The table's headings are printed, but no row could be read under them."
        return Answer(gaps=(Reason(code="unanswered", text=text),))
    text = "No table is headed as these columns are, so it takes their labels in the form, a model or a person."
    return Answer(gaps=(Reason(code="needs_model", text=text),) if any(each.sheets for each in readings) else ())


def _missed(row: Row) -> Reason:
    where = f"page {row.sheet.page.number} of {row.sheet.document.name}"
    line = " ".join(word for segment in row.sheet.row(row.last) for word in row.sheet[segment.span].split())
    return Reason(code="unanswered", text=f"{in_quotes(line)} on {where} may be a row, but was not read as one.")


def _claims(row: Row) -> dict[str, Claim]:
    is_full = 2 * len(row.entries) > min(row.headed, _FULL_ROW + 1)
    confidence = 0.9 if is_full and row.tidy and not row.guessed else 0.65
    # The verifier refuses what is unreadable, so that the cell is not taken for an empty one.
    entries = {name: Entry(span, row.sheet[span]) for name, span in row.unreadable.items()} | row.entries
    return {name: claim(row.sheet, value, span, span, confidence) for name, (span, value) in entries.items()}


class _Walk:
    """Goes down a document line by line. A header stays in force, over pages too, until its table closes."""

    def __init__(self, reading: Reading, columns: Sequence[Wanted], table: Field) -> None:
        self.reading, self.columns, self.table = reading, {column.name: column for column in columns}, table
        self.header: Header | None = None
        self.missed: list[Row] = []
        """Lines within a table that may be rows, and are not given."""

    def rows(self) -> Iterator[Row]:
        carried = False
        for sheet in self.reading.sheets:
            lines = lines_of(sheet)
            headers = find_header(sheet, self.reading.indexes[sheet], lines, list(self.columns.values()))
            starts = ([] if headers or not carried else [0]) + sorted(headers)
            for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
                self.header = headers.get(start, self.header)
                has_words = any(column.worded and not column.is_guess for column in headers.get(start, ()))
                if start in headers and not has_words and self._is_avoided(sheet[lines[start][0].span]):
                    carried = False  # these head the sums, which are set side by side
                    continue
                found, carried = self._body(sheet, lines[start + (start in headers) : end], start not in headers)
                if found and start in headers:
                    self.reading.headings.setdefault(sheet, set()).update(header_segments(sheet, lines, start))
                yield from found

    def _body(self, sheet: Sheet, lines: list[list[Segment]], headless: bool) -> tuple[list[Row], bool]:
        """The rows in `lines`, and whether the table is still open after them.

        Below a sum, what looks like a row may be a tax or a payment. So it is held until a full row or a further sum
        shows that the first was only a section's. So is what follows a long stretch of other text.
        """
        rows: list[Row] = []
        held: list[Row] = []
        strict, closed, waiting, idle = headless, False, None, 0
        closer: list[Row] = []
        for line in lines:
            text = sheet.text[min(part.span.start for part in line) : max(part.span.end for part in line)]
            if _CARRIED.search(text) or not key_of(text):
                continue
            row, adrift = self._row(sheet, line), bool(rows) and idle > _MOST_IDLE_LINES
            if adrift and closed:
                break
            if _PAGE_TURN.search(text) and not self._is_named_item(row, strict):
                continue
            if summary := self._summary(sheet, line, row):
                borne_out = self._borne_out(held, closer, rows, row) if summary != "other" else []
                self.missed += held if adrift and not borne_out else []
                self.missed += [row] * (summary == "total" and not closed and self._may_be_no_sum(row, rows))
                rows += borne_out
                closer = [row] if summary == "total" and not closed else []
                closed = closed or summary == "total"
                strict, held, waiting, idle = True, [], None, idle + (not rows or summary == "other")
            elif adrift:
                held += [row] * self._is_item(row, True)
            elif not closed and self._is_item(row, strict):
                rows += [*held, self._with_lead(row, waiting)] if rows else [self._with_lead(row, waiting)]
                strict, held, waiting, idle = False, [], None, 0
            elif strict and self._is_item(row, False):
                held.append(self._with_lead(row, waiting))
                waiting = None
            elif not strict and (row.spoilt or self._is_like_a_row(row)):
                self.missed.append(row)
            elif strict or not (rows and not idle and self._extend(rows[-1], row)):
                waiting, idle = row, idle + 1
        self.missed += held if rows and idle > _MOST_IDLE_LINES and not closed else []
        return rows, not closed

    def _is_like_a_row(self, row: Row) -> bool:
        """It has a cell under each of three or more headings, or words and an amount that is not in the last column."""
        assert self.header
        kinds = {self.columns[name].field.type for name in row.entries}
        is_filled = bool(row.unreadable) and row.printed == len(self.header) > 2
        is_priced = row.tidy and row.printed > 1 and {"text", "money"} <= kinds
        return is_filled or (is_priced and not sum_named(row.sheet[row.last.span]))

    def _may_be_no_sum(self, line: Row, rows: Sequence[Row]) -> bool:
        """As "Total protein 7.1" is none. Amounts are left to `_borne_out`, since their total may include a tax."""
        kinds = {name: self.columns[name].field.type for name in line.entries}
        figures = [name for name, kind in kinds.items() if kind in ("int", "number")]
        if "money" in kinds.values() or TOTAL_CAPTIONS.issuperset(words_of(line.sheet[line.last.span])):
            return False
        return bool(figures) and all(_sum(rows, name) != _sum([line], name) for name in figures)

    def _is_named_item(self, row: Row, strict: bool) -> bool:
        """As "Landing page 2 design" is, and "Continued on page 2" is not."""
        worded = (row.sheet[entry.span] for name, entry in row.entries.items() if self.columns[name].worded)
        named = (text for text in worded if _PAGE_TURN.search(text) and not _TURN_WORDS.issuperset(words_of(text)))
        return any(named) and row.tidy and self._is_item(row, strict)

    def _borne_out(self, held: list[Row], closer: list[Row], rows: Sequence[Row], summary: Row) -> list[Row]:
        """The held rows if they make the sum: by themselves, or if they are full ones, with those above.

        The `closer` that was taken for the total may be an item with a sum's name, as "Total station hire" is.
        """
        name = max(summary.entries, key=lambda one: summary.entries[one].span, default=None)
        if name is None or self.columns[name].field.type != "money" or not rows or not held:
            return []

        def total(some: Sequence[Row]) -> Decimal:
            return _sum(some, name)

        are_full = all(self._is_item(row, True) for row in held)
        is_repeat = len(held) == 1 and total(held) >= total(rows) and not are_full
        if total([summary]) == total(held) and not is_repeat:
            return held
        tried = (held, [*closer, *held]) if are_full else ()
        return next((some for some in tried if total([summary]) == total([*rows, *some])), [])

    def _row(self, sheet: Sheet, line: list[Segment]) -> Row:
        assert self.header
        parts: dict[str, list[Span]] = defaultdict(list)
        cells = [cell for segment in line for cell in _under(sheet, segment, self.header)]
        for column, span in cells:
            if column.name:
                parts[column.name].append(span)
        row = Row(sheet, line[0], sum(column.name is not None for column in self.header))
        row.guessed = any(column.is_guess for column, _ in cells)
        row.printed = min(len({column for column, _ in cells}), len(line))
        for name, spans in parts.items():
            cell = Span(min(spans).start, max(spans).end)
            found = self._entries(sheet, self.columns[name], cell)
            if (end := self.columns[name].range_end) and _is_a_period(sheet, found):
                found = [found[-1 if end == "end" else 0]]
                cell = found[0].span
            # A figure that is left over may be the rest of a misread one.
            rest = (
                sheet.text[cell.start : found[0].span.start] + sheet.text[found[0].span.end : cell.end] if found else ""
            )
            is_blank = not key_of(sheet[cell])
            row.tidy = row.tidy and (is_blank or len(found) == 1) and not re.search(r"\d", rest)
            if found:
                row.entries[name] = found[-1 if self.columns[name].field.type == "money" else 0]
            elif self.columns[name].field.type == "money" and len(parts) > 1:
                row.spoilt |= bool(_SPOILT_AMOUNT.fullmatch(sheet[cell]))
            if not found and not self._says_nothing(self.columns[name], sheet[cell]):
                row.unreadable[name] = cell
        return row

    def _says_nothing(self, want: Wanted, cell: str) -> bool:
        """In a bill, a tax or a discount that is given as a code or a percentage prints no figure either."""
        is_bill = any(column.field.type == "money" for column in self.columns.values())
        is_code = is_bill and want.field.type in ("money", "number") and ("%" in cell or not re.search(r"\d", cell))
        return not key_of(cell) or key_of(cell) in _NIL or is_code

    def _entries(self, sheet: Sheet, want: Wanted, span: Span) -> list[Entry]:
        kind = want.field.type
        if want.worded:
            return [Entry(span, " ".join(sheet[span].split()))] if key_of(sheet[span]) else []
        found = self.reading.options(sheet, want) if want.field.options else self.reading.typed(sheet, kind)
        first, last = (bisect_left(found, offset, key=lambda one: one.span.start) for offset in span)
        is_id = kind == "id" and not want.field.options
        if is_id and any(one.span != span == widest(sheet.text, one.span, span.start) for one in found[first:last]):
            return [Entry(span, sheet[span])]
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
        # A column of flags or ticks is mostly empty, so it counts only where it is filled.
        typed = [want for want in typed if want.name in row.entries or not _is_choice(want)]
        filled = [want for want in typed if want.name in row.entries]
        if row.last.column is not None and not strict:
            return len(row.entries) >= 2 or (bool(row.entries) and not typed)
        if strict:
            enough = min(max(len(headed) - (len(headed) > 3), 2), _FULL_ROW)
            is_clear = row.tidy or len(row.entries) >= _FULL_ROW
            return is_clear and len(row.entries) >= enough and len(filled) >= min(len(typed), 2)
        if not typed:
            return headed[0].name in row.entries and len(row.entries) >= 2
        if self._is_full(row) and (filled or row.unreadable):
            return True
        return len(filled) >= 2 or (typed[-1] in filled and len(row.entries) >= 2 and row.tidy)

    def _is_full(self, row: Row) -> bool:
        assert self.header
        return row.printed >= max(len(self.header) - 1, _FULL_ROW)

    def _summary(self, sheet: Sheet, line: list[Segment], row: Row) -> Literal["total", "subtotal", "other"] | None:
        """What kind of sum this line gives, if it is not an item. More items may follow a subtotal."""
        figures = sum(not self.columns[name].worded for name in row.entries)
        for segment in line:
            words = words_of(sheet[segment.span])
            bare = figures < 2 and len(words) <= 5 and not self._is_full(row)
            named = sum_named(sheet[segment.span])
            if named == "subtotal" and (bare or len(words) <= 2):
                return named
            if named == "total" and (bare or TOTAL_CAPTIONS.issuperset(words) or words == ["grand", "total"]):
                return named
            if figures < 2 and any(words[: len(label)] == label for label in map(words_of, self.table.avoid)):
                return "other"
            if "%" in sheet[segment.span] and segment is line[0] and self._is_avoided(sheet[segment.span]):
                return "other"  # "Tax (8% on 50.00)" may reach under other columns, and fill them
        return None

    def _is_avoided(self, text: str) -> bool:
        said = [word for word in words_of(text) if word not in ("on", "at", "of")]
        return said in map(words_of, self.table.avoid)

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
            elif earlier.span.end <= entry.span.start and not key_of(
                row.sheet.text[earlier.span.end : entry.span.start]
            ):
                row.entries[name] = Entry(Span(earlier.span.start, entry.span.end), f"{earlier.value} {entry.value}")
        row.last = wrapped.last
        return True


def _sum(rows: Sequence[Row], name: str) -> Decimal:
    return sum((Decimal(str(row.entries[name].value)) for row in rows if name in row.entries), Decimal(0))


def _is_choice(want: Wanted) -> bool:
    return bool(want.field.options) or want.field.type == "bool"


def _is_a_period(sheet: Sheet, found: Sequence[Entry]) -> bool:
    return len(found) == 2 and bool(_UNTIL.fullmatch(sheet.text, found[0].span.end, found[1].span.start))


def _close(upper: Row, lower: Row) -> bool:
    return lower.last.box.y0 - upper.last.box.y1 < 0.9 * upper.sheet.line_height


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
