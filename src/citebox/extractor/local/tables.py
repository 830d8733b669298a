"""Reads a table: finds its header by the columns' captions, then takes each row's cells by where they stand."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from citebox import values
from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import FieldQuery, query_for
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.headerless_tables import rows_without_header
from citebox.extractor.local.segments import PageLayout, Segment, overlap
from citebox.extractor.local.sentence_tables import rows_from_sentences
from citebox.extractor.local.sums import kind_of_sum, lines_of
from citebox.extractor.local.table_headers import Header, HeaderColumn, find_header, header_segments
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


class CellValue(NamedTuple):
    """The value read from a cell, with its place in the page's text."""

    span: Span
    value: Value


@dataclass
class TableRow:
    """A line under a header, with its wrapped lines, read into the form's columns. It may turn out to be no row."""

    layout: PageLayout
    last: Segment
    """The first segment of its last line."""
    headed: int
    """How many of the form's columns its header has."""
    cells: dict[str, CellValue] = field(default_factory=dict)
    unreadable: dict[str, Span] = field(default_factory=dict)
    """Cells whose print is not of their column's type, such as `Pending` among numbers."""
    printed: int = 0
    """Under how many headings it has a cell, whether or not the form asks for them."""
    tidy: bool = True
    """Each cell stood alone under its heading, and could be read."""
    guessed: bool = False
    """One of its cells stands under a heading that is none of its column's captions."""
    spoilt: bool = False
    """It has other cells, and where an amount should stand, something of an amount's shape that could not be read."""


def answer_table(table: Field, documents: Sequence[PreparedDocument]) -> Answer:
    """The table's rows in all of the documents, with a reason for doubt if a line may have been missed.

    Where no header is found, it tries priced lines that add up to a total, and then sentences.
    """
    columns = [query_for(name, column) for name, column in table.columns.items()]
    readers = [_TableReader(document, columns, table) for document in documents]
    rows = [_claims(row) for reader in readers for row in reader.rows()]
    rows += [row for reader in readers if not reader.header for row in rows_without_header(table, reader.document)]
    rows = rows or [
        row for reader in readers if not reader.header for row in rows_from_sentences(table, reader.document)
    ]
    if rows:
        return Answer(rows=tuple(rows), gaps=tuple(_missed(reader.missed[0]) for reader in readers if reader.missed))
    if any(reader.header for reader in readers):
        text = "The table's headings are printed, but no row could be read under them."
        return Answer(gaps=(Reason(code="unanswered", text=text),))
    text = "No table is headed as these columns are, so it takes their labels in the form, a model or a person."
    return Answer(gaps=(Reason(code="needs_model", text=text),) if any(each.layouts for each in documents) else ())


def _missed(row: TableRow) -> Reason:
    """The reason given for a line that may be a row."""
    where = f"page {row.layout.page.number} of {row.layout.document.name}"
    line = " ".join(word for segment in row.layout.row(row.last) for word in row.layout[segment.span].split())
    return Reason(code="unanswered", text=f"{in_quotes(line)} on {where} may be a row, but was not read as one.")


def _claims(row: TableRow) -> dict[str, Claim]:
    is_full = 2 * len(row.cells) > min(row.headed, _FULL_ROW + 1)
    confidence = 0.9 if is_full and row.tidy and not row.guessed else 0.65
    # The verifier refuses what is unreadable, so that the cell is not taken for an empty one.
    cells = {name: CellValue(span, row.layout[span]) for name, span in row.unreadable.items()} | row.cells
    return {name: claim(row.layout, value, span, span, confidence) for name, (span, value) in cells.items()}


class _TableReader:
    """Goes down a document line by line. A header stays in force, over pages too, until its table closes."""

    def __init__(self, document: PreparedDocument, columns: Sequence[FieldQuery], table: Field) -> None:
        self.document, self.columns, self.table = document, {column.name: column for column in columns}, table
        self.header: Header | None = None
        self.missed: list[TableRow] = []
        """Lines within a table that may be rows, and are not given."""

    def rows(self) -> Iterator[TableRow]:
        carried = False
        for layout in self.document.layouts:
            lines = lines_of(layout)
            headers = find_header(layout, self.document.indexes[layout], lines, list(self.columns.values()))
            starts = ([] if headers or not carried else [0]) + sorted(headers)
            for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
                self.header = headers.get(start, self.header)
                has_words = any(column.is_free_text and not column.is_guess for column in headers.get(start, ()))
                if start in headers and not has_words and self._is_avoided(layout[lines[start][0].span]):
                    carried = False  # these head the sums, which are set side by side
                    continue
                found, carried = self._body(layout, lines[start + (start in headers) : end], start not in headers)
                if found and start in headers:
                    self.document.headings.setdefault(layout, set()).update(header_segments(layout, lines, start))
                yield from found

    def _body(self, layout: PageLayout, lines: list[list[Segment]], headless: bool) -> tuple[list[TableRow], bool]:
        """The rows in `lines`, and whether the table is still open after them.

        Below a sum, what looks like a row may be a tax or a payment. So it is held until a full row or a further sum
        shows that the first was only a section's. So is what follows a long stretch of other text.
        """
        rows: list[TableRow] = []
        held: list[TableRow] = []
        strict, closed, waiting, idle = headless, False, None, 0
        closer: list[TableRow] = []
        for line in lines:
            text = layout.text[min(part.span.start for part in line) : max(part.span.end for part in line)]
            if _CARRIED.search(text) or not key_of(text):
                continue
            row, is_far_below = self._row(layout, line), bool(rows) and idle > _MOST_IDLE_LINES
            if is_far_below and closed:
                break
            if _PAGE_TURN.search(text) and not self._is_named_item(row, strict):
                continue
            if summary := self._summary(layout, line, row):
                confirmed = self._confirmed_by_sum(held, closer, rows, row) if summary != "other" else []
                self.missed += held if is_far_below and not confirmed else []
                self.missed += [row] * (summary == "total" and not closed and self._may_be_no_sum(row, rows))
                rows += confirmed
                closer = [row] if summary == "total" and not closed else []
                closed = closed or summary == "total"
                strict, held, waiting, idle = True, [], None, idle + (not rows or summary == "other")
            elif is_far_below:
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

    def _is_like_a_row(self, row: TableRow) -> bool:
        """Whether the line has a cell under each of three or more headings, or words and an amount that is not last."""
        assert self.header
        kinds = {self.columns[name].field.type for name in row.cells}
        is_filled = bool(row.unreadable) and row.printed == len(self.header) > 2
        is_priced = row.tidy and row.printed > 1 and {"text", "money"} <= kinds
        return is_filled or (is_priced and not kind_of_sum(row.layout[row.last.span]))

    def _may_be_no_sum(self, line: TableRow, rows: Sequence[TableRow]) -> bool:
        """Whether a line called a total may be an item, as "Total protein 7.1" is.

        Amounts are left to `_confirmed_by_sum`, since their total may include a tax.
        """
        kinds = {name: self.columns[name].field.type for name in line.cells}
        figures = [name for name, kind in kinds.items() if kind in ("int", "number")]
        if "money" in kinds.values() or TOTAL_CAPTIONS.issuperset(words_of(line.layout[line.last.span])):
            return False
        return bool(figures) and all(_sum(rows, name) != _sum([line], name) for name in figures)

    def _is_named_item(self, row: TableRow, strict: bool) -> bool:
        """Whether a line with the words of a page turn is an item: "Landing page 2 design" is, "Continued on page 2" is
        not.
        """
        texts = (row.layout[cell.span] for name, cell in row.cells.items() if self.columns[name].is_free_text)
        named = (text for text in texts if _PAGE_TURN.search(text) and not _TURN_WORDS.issuperset(words_of(text)))
        return any(named) and row.tidy and self._is_item(row, strict)

    def _confirmed_by_sum(
        self, held: list[TableRow], closer: list[TableRow], rows: Sequence[TableRow], summary: TableRow
    ) -> list[TableRow]:
        """The held rows if they make the sum: by themselves, or if they are full ones, with those above.

        The `closer` that was taken for the total may be an item with a sum's name, as "Total station hire" is.
        """
        name = max(summary.cells, key=lambda one: summary.cells[one].span, default=None)
        if name is None or self.columns[name].field.type != "money" or not rows or not held:
            return []

        def total(some: Sequence[TableRow]) -> Decimal:
            return _sum(some, name)

        are_full = all(self._is_item(row, True) for row in held)
        is_repeat = len(held) == 1 and total(held) >= total(rows) and not are_full
        if total([summary]) == total(held) and not is_repeat:
            return held
        tried = (held, [*closer, *held]) if are_full else ()
        return next((some for some in tried if total([summary]) == total([*rows, *some])), [])

    def _row(self, layout: PageLayout, line: list[Segment]) -> TableRow:
        assert self.header
        parts: dict[str, list[Span]] = defaultdict(list)
        pieces = [piece for segment in line for piece in _under(layout, segment, self.header)]
        for column, span in pieces:
            if column.name:
                parts[column.name].append(span)
        row = TableRow(layout, line[0], sum(column.name is not None for column in self.header))
        row.guessed = any(column.is_guess for column, _ in pieces)
        row.printed = min(len({column for column, _ in pieces}), len(line))
        for name, spans in parts.items():
            cell = Span(min(spans).start, max(spans).end)
            found = self._values_in(layout, self.columns[name], cell)
            if (end := self.columns[name].range_end) and _is_a_period(layout, found):
                found = [found[-1 if end == "end" else 0]]
                cell = found[0].span
            # A figure that is left over may be the rest of a misread one.
            rest = (
                layout.text[cell.start : found[0].span.start] + layout.text[found[0].span.end : cell.end]
                if found
                else ""
            )
            is_blank = not key_of(layout[cell])
            row.tidy = row.tidy and (is_blank or len(found) == 1) and not re.search(r"\d", rest)
            if found:
                row.cells[name] = found[-1 if self.columns[name].field.type == "money" else 0]
            elif self.columns[name].field.type == "money" and len(parts) > 1:
                row.spoilt |= bool(_SPOILT_AMOUNT.fullmatch(layout[cell]))
            if not found and not self._says_nothing(self.columns[name], layout[cell]):
                row.unreadable[name] = cell
        return row

    def _says_nothing(self, query: FieldQuery, cell: str) -> bool:
        """Whether the cell counts as empty.

        In a bill, a tax or a discount that is given as a code or a percentage prints no figure either.
        """
        is_bill = any(column.field.type == "money" for column in self.columns.values())
        is_code = is_bill and query.field.type in ("money", "number") and ("%" in cell or not re.search(r"\d", cell))
        return not key_of(cell) or key_of(cell) in _NIL or is_code

    def _values_in(self, layout: PageLayout, query: FieldQuery, span: Span) -> list[CellValue]:
        kind = query.field.type
        if query.is_free_text:
            return [CellValue(span, " ".join(layout[span].split()))] if key_of(layout[span]) else []
        found = self.document.options(layout, query) if query.field.options else self.document.typed(layout, kind)
        first, last = (bisect_left(found, offset, key=lambda one: one.span.start) for offset in span)
        is_id = kind == "id" and not query.field.options
        if is_id and any(one.span != span == widest(layout.text, one.span, span.start) for one in found[first:last]):
            return [CellValue(span, layout[span])]
        allowed = query.field.range or (None, None)
        return [
            CellValue(one.span, one.value)
            for one in found[first:last]
            if not query.field.range or values.within(kind, one.value, *allowed)
        ]

    def _is_item(self, row: TableRow, strict: bool) -> bool:
        """Whether the line has enough cells to be a row. `strict` asks for more, as after a sum or a page turn."""
        assert self.header
        headed = [self.columns[column.name] for column in self.header if column.name]
        typed = [query for query in headed if not query.is_free_text]
        # A column of flags or ticks is mostly empty, so it counts only where it is filled.
        typed = [query for query in typed if query.name in row.cells or not _is_choice(query)]
        filled = [query for query in typed if query.name in row.cells]
        if row.last.column is not None and not strict:
            return len(row.cells) >= 2 or (bool(row.cells) and not typed)
        if strict:
            enough = min(max(len(headed) - (len(headed) > 3), 2), _FULL_ROW)
            is_clear = row.tidy or len(row.cells) >= _FULL_ROW
            return is_clear and len(row.cells) >= enough and len(filled) >= min(len(typed), 2)
        if not typed:
            return headed[0].name in row.cells and len(row.cells) >= 2
        if self._is_full(row) and (filled or row.unreadable):
            return True
        return len(filled) >= 2 or (typed[-1] in filled and len(row.cells) >= 2 and row.tidy)

    def _is_full(self, row: TableRow) -> bool:
        assert self.header
        return row.printed >= max(len(self.header) - 1, _FULL_ROW)

    def _summary(
        self, layout: PageLayout, line: list[Segment], row: TableRow
    ) -> Literal["total", "subtotal", "other"] | None:
        """What kind of sum this line gives, if it is not an item. More items may follow a subtotal."""
        figures = sum(not self.columns[name].is_free_text for name in row.cells)
        for segment in line:
            words = words_of(layout[segment.span])
            bare = figures < 2 and len(words) <= 5 and not self._is_full(row)
            named = kind_of_sum(layout[segment.span])
            if named == "subtotal" and (bare or len(words) <= 2):
                return named
            if named == "total" and (bare or TOTAL_CAPTIONS.issuperset(words) or words == ["grand", "total"]):
                return named
            if figures < 2 and any(words[: len(caption)] == caption for caption in map(words_of, self.table.avoid)):
                return "other"
            if "%" in layout[segment.span] and segment is line[0] and self._is_avoided(layout[segment.span]):
                return "other"  # "Tax (8% on 50.00)" may reach under other columns, and fill them
        return None

    def _is_avoided(self, text: str) -> bool:
        said = [word for word in words_of(text) if word not in ("on", "at", "of")]
        return said in map(words_of, self.table.avoid)

    def _with_lead(self, row: TableRow, waiting: TableRow | None) -> TableRow:
        """The row, with its description taken from the line `waiting` above its figures."""
        if waiting and _close(waiting, row):
            for name, cell in waiting.cells.items():
                if self.columns[name].is_free_text:
                    row.cells.setdefault(name, cell)
        return row

    def _extend(self, row: TableRow, wrapped: TableRow) -> bool:
        """Takes `wrapped` as a further line of `row`, if it is one."""
        if (
            not wrapped.cells
            or not _close(row, wrapped)
            or not all(self.columns[name].is_free_text for name in wrapped.cells)
        ):
            return False
        for name, cell in wrapped.cells.items():
            earlier = row.cells.get(name)
            if earlier is None:
                row.cells[name] = cell
            elif earlier.span.end <= cell.span.start and not key_of(
                row.layout.text[earlier.span.end : cell.span.start]
            ):
                row.cells[name] = CellValue(Span(earlier.span.start, cell.span.end), f"{earlier.value} {cell.value}")
        row.last = wrapped.last
        return True


def _sum(rows: Sequence[TableRow], name: str) -> Decimal:
    return sum((Decimal(str(row.cells[name].value)) for row in rows if name in row.cells), Decimal(0))


def _is_choice(query: FieldQuery) -> bool:
    return bool(query.field.options) or query.field.type == "bool"


def _is_a_period(layout: PageLayout, found: Sequence[CellValue]) -> bool:
    return len(found) == 2 and bool(_UNTIL.fullmatch(layout.text, found[0].span.end, found[1].span.start))


def _close(upper: TableRow, lower: TableRow) -> bool:
    return lower.last.box.y0 - upper.last.box.y1 < 0.9 * upper.layout.line_height


def _under(layout: PageLayout, segment: Segment, header: Header) -> Iterator[tuple[HeaderColumn, Span]]:
    """The parts of `segment` under each heading. Cells set close together share a segment, and are parted here."""

    def column_of(span: Span) -> HeaderColumn:
        box = layout.extent(span)
        return max(header, key=lambda column: overlap(column.box, box))

    touched = [column for column in header if overlap(column.box, segment.box) > 0]
    if segment.column is not None or len(touched) < 2:
        yield column_of(segment.span), segment.span
        return
    words = [Span(word.start, word.end) for word in layout.page.words_in(segment.span)]
    figures = [bool(re.fullmatch(r"[^a-z]*\d[^a-z]*|\W+", layout[word])) for word in words]
    lead = next((at for at, figure in enumerate(figures) if not figure), len(words))
    tail = len(words) - next((at for at, figure in enumerate(figures[::-1]) if not figure), 0)
    for word in words[:lead] + words[tail:]:
        yield column_of(word), word
    if lead < tail:
        text = Span(words[lead].start, words[tail - 1].end)
        yield next((column for column in touched if column.is_free_text), column_of(text)), text
