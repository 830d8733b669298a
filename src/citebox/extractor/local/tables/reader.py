"""Finds a form's table in one document, under each header that has its columns and over its pages."""

from collections.abc import Container, Sequence

from citebox.extractor.local.cues import FEW_CAPTIONS, FieldQuery
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.tables.body import BodyReader, Findings
from citebox.extractor.local.tables.guesses import with_guesses
from citebox.extractor.local.tables.headers import Header, find_headers, is_stacked, may_be_header
from citebox.extractor.local.tables.kinds import RowKinds
from citebox.extractor.local.tables.outline import apply_headings, fill_first_column, return_details, sub_rows
from citebox.extractor.local.tables.printed import PrintedRow, printed_rows
from citebox.extractor.local.tables.rows import TableRow, read_row, values_in
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of


class TableReader:
    """Reads one document for one of a form's tables. A header stays in force, over pages too, until a total."""

    def __init__(
        self, document: PreparedDocument, columns: Sequence[FieldQuery], table: Field, optional: Container[str] = ()
    ) -> None:
        """`optional` columns are read where a heading names them, and are otherwise neither guessed nor missed."""
        self._required = [column for column in columns if column.name not in optional]
        self.document, self.columns = document, {column.name: column for column in columns}
        self._kinds, self._found = RowKinds(self.columns, table), Findings()
        self.is_headed = False
        """Whether the document has a header with the form's columns."""
        self.missed = self._found.missed

    def read(self) -> list[TableRow]:
        """The document's items, in order."""
        pages = [printed_rows(layout) for layout in self.document.layouts]
        headers = [find_headers(rows, list(self.columns.values())) for rows in pages]
        best = max((one for own in headers for one in own.values()), key=lambda one: len(one.captioned), default=None)
        if best is None:
            return []
        self.is_headed = True
        header, is_open = None, False
        for rows, own in zip(pages, headers, strict=True):
            lesser = {at for at, one in own.items() if self._is_lesser(one, best, rows[at + 1 : at + 2])}
            starts = [at for at in sorted(own) if at not in lesser]
            ends = [*(at + 1 - len(own[at].rows) for at in starts), len(rows)]
            asides = {id(row) for at in lesser for row in own[at].rows}
            if header and (is_open or _resumes(rows[: ends[0]], header)):
                is_open = self._read_body(rows[: ends[0]], header, asides, is_carried=True)
            elif header:
                header = None
            for start, end in zip(starts, ends[1:], strict=True):
                found = with_guesses(own[start], rows[start + 1 : end], self._required, self.document)
                is_repeat = header is not None and is_open and header.captioned == found.captioned
                header, count = found, len(self._found.items)
                self._found.heading = self._found.heading if is_repeat else None
                if not header.has_words and self._kinds.is_avoided(header.rows[-1].cells[0].text):
                    header, is_open = None, False  # these head the sums, which are set side by side
                    continue
                is_open = self._read_body(rows[start + 1 : end], header, asides, is_carried=False)
                if len(self._found.items) > count:
                    self._note_headings(header, rows[start + 1 : end][:1])
        items = self._outlined()
        _doubt_if_mostly_misread(items, self.missed)
        return items

    def unmatched(self, rows: Sequence[TableRow]) -> list[FieldQuery]:
        """The columns that no heading matches, although the rows print values of their type under other headings.

        A form with many captions for a column has thought of the variants itself.
        """
        known = {name for row in rows for name in (*row.header.names, *row.cells)}
        return [
            query
            for query in self._required
            if query.name not in known and len(query.field.captions) < FEW_CAPTIONS
            if any(self._may_state(row, spans, query) for row in rows for spans in row.unasked)
        ]

    def _may_state(self, row: TableRow, spans: tuple[Span, ...], query: FieldQuery) -> bool:
        found = values_in(self.document, row.layout, query, spans)
        return bool(found) and (not query.is_free_text or any(map(str.isalpha, str(found[0].value))))

    def _is_lesser(self, header: Header, best: Header, below: Sequence[PrintedRow]) -> bool:
        """Whether a header is of sub-rows or of a summary: it has only some of the best one's columns, and no text."""
        if not header.captioned < best.captioned:
            return False
        is_inner = header.rows[0].ink.x0 > best.rows[0].ink.x0 + header.rows[0].layout.line_height
        if header.has_words:
            is_nested = is_inner and header.table is not None and not header.rows[0].is_header
            return is_nested and 2 * len(header.captioned) <= len(best.captioned)
        if not best.has_words:
            return is_inner
        guessed = (read_row(row, header, self.columns, self.document).cells for row in below)
        texts = (str(cell.value) for row in guessed for name, cell in row.items() if self.columns[name].is_free_text)
        return is_inner or not any(sum(map(str.isalpha, text)) > 2 for text in texts)

    def _note_headings(self, header: Header, below: Sequence[PrintedRow]) -> None:
        """Tells the document which words head columns, so that they caption none of its other fields."""
        layout = header.rows[0].layout
        rows = [*header.rows, *(row for row in below if is_stacked(header.rows[-1], row))]
        spans = (span for row in rows for cell in row.cells for span in cell.spans)
        places = (at for start, end in spans for at in range(layout.index_at(start), layout.index_at(end - 1) + 1))
        self.document.headings.setdefault(layout, set()).update(layout.segments[at] for at in places)

    def _outlined(self) -> list[TableRow]:
        """The items without their sub-rows, and with what the heading lines above them say."""
        parts = sub_rows(self._found.items, self.columns)
        items = [row for row in self._found.items if row not in parts]
        return_details(items, self.columns)
        runs: list[tuple[TableRow | None, list[TableRow]]] = []
        for row in items:
            if not runs or runs[-1][0] is not self._found.headings[row]:
                runs.append((self._found.headings[row], []))
            runs[-1][1].append(row)
        apply_headings(runs, {query.name: query for query in self._required}, self.document)
        fill_first_column(items)
        return items

    def _read_body(self, lines: Sequence[PrintedRow], header: Header, asides: set[int], is_carried: bool) -> bool:
        rows = [read_row(line, header, self.columns, self.document) for line in lines if key_of(line.text)]
        return BodyReader(self._kinds, self._found, is_carried).read(rows, asides)


def _doubt_if_mostly_misread(items: Sequence[TableRow], missed: Sequence[TableRow]) -> None:
    """Doubts every cell of a table if most of its lines do not fit their headings, or could not be read as rows.

    The columns are then probably wrong, and the few rows that fit them do so by chance. A table with a missed line goes
    to a person anyway, so there a quarter of the lines is enough.
    """
    fitting = sum(row.tidy and not row.guessed for row in items)
    if fitting < (3 / 4 if missed else 1 / 2) * (len(items) + len(missed)):
        for row in items:
            row.doubted |= set(row.cells)


def _resumes(rows: Sequence[PrintedRow], header: Header) -> bool:
    """Whether a page goes on with a table that a total seemed to close, as a page's own total does."""
    first = next((row for row in rows if row.table), None)
    return bool(
        first and first.table and header.table and first.table.is_like(header.table) and not may_be_header(first)
    )
