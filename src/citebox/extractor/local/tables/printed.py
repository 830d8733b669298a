"""A page as rows of cells: those of its tables, and between them a row for each line that is in no table."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from citebox.extractor.local.segments import DELIMITED_WIDTH, PageLayout
from citebox.extractor.local.sums import lines_of
from citebox.model.geometry import Box, Span, hull
from citebox.model.page_structure import PageTable, TableCell


class PrintedCell(NamedTuple):
    """A cell with print in it. Its boxes are in the units of `PageLayout`'s segments."""

    spans: tuple[Span, ...]
    text: str
    ink: Box
    """Around its words."""
    box: Box
    """Across the whole of its columns. Outside a table it is `ink`."""
    columns: range = range(0)
    is_inherited: bool = False
    """It spans down from a row above."""


class PrintedTable:
    """Where the columns of one of a page's tables lie."""

    def __init__(self, layout: PageLayout, table: PageTable) -> None:
        self._layout, self._cells = layout, table.cells
        self.width = max(cell.column + cell.column_span for cell in table.cells)
        starts = (cell.spans[0].start for cell in table.cells if cell.spans)
        self.is_delimited = not layout.boxed and any(layout.segment_at(at).column is not None for at in starts)
        """Whether delimiters make its columns, so that there is no doubt about them or about its rows."""

    @cached_property
    def edges(self) -> list[float]:
        """The left edge of each column, and the right edge of the last."""
        if self.is_delimited:
            return [at * DELIMITED_WIDTH for at in range(self.width + 1)]
        lefts: dict[int, list[float]] = {}
        rights: dict[int, list[float]] = {}
        for cell in self._cells:
            if box := self._layout.level(cell.box) if cell.box else cell.spans and ink_of(self._layout, cell.spans):
                lefts.setdefault(cell.column, []).append(box.x0)
                rights.setdefault(cell.column + cell.column_span, []).append(box.x1)
        edges: list[float] = []
        for at in range(self.width + 1):
            sides = [pick(side[at]) for pick, side in ((min, lefts), (max, rights)) if at in side]
            edges.append(sum(sides) / len(sides) if sides else edges[-1] if edges else 0)
        return edges

    def is_like(self, other: "PrintedTable") -> bool:
        """Whether the two have as many columns and are about as wide, as the parts of one table are."""
        ours, theirs = (table.edges[-1] - table.edges[0] for table in (self, other))
        return self.width == other.width and abs(ours - theirs) <= 0.15 * ours

    def rows(self) -> Iterator["PrintedRow"]:
        """Its rows that have print of their own. A cell that spans rows is in each."""
        rows: dict[int, list[PrintedCell]] = {}
        for cell in (cell for cell in self._cells if cell.spans):
            printed = self._printed(cell)
            for row in range(cell.row, cell.row + cell.row_span):
                rows.setdefault(row, []).append(printed._replace(is_inherited=row > cell.row))
        headers = {cell.row for cell in self._cells if cell.header}
        for number, cells in sorted(rows.items()):
            if own := [cell.ink for cell in cells if not cell.is_inherited]:
                cells.sort(key=lambda cell: cell.columns.start)
                yield PrintedRow(self._layout, cells, hull(own), self, number in headers)

    def _printed(self, cell: TableCell) -> PrintedCell:
        columns, ink = range(cell.column, cell.column + cell.column_span), ink_of(self._layout, cell.spans)
        box = ink._replace(x0=self.edges[columns.start], x1=self.edges[columns.stop])
        return PrintedCell(
            cell.spans, text_of(self._layout, cell.spans), box if self.is_delimited else ink, box, columns
        )


class PrintedRow(NamedTuple):
    """A row of a table, or a line that is in none."""

    layout: PageLayout
    cells: list[PrintedCell]
    ink: Box
    table: PrintedTable | None = None
    is_header: bool = False
    """The page's reader took it for one."""

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells if not cell.is_inherited)

    @property
    def is_delimited(self) -> bool:
        """Whether delimiters part its cells, so that it cannot be the rest of the line above."""
        if self.table:
            return self.table.is_delimited
        return self.layout.segment_at(self.cells[0].spans[0].start).column is not None

    def gap_to(self, lower: "PrintedRow") -> float:
        """The space down to another row, in lines."""
        return (lower.ink.y0 - self.ink.y1) / self.layout.line_height


def printed_rows(layout: PageLayout) -> list[PrintedRow]:
    """The page's rows from top to bottom.

    The lines outside tables count too: one row that runs on to a page, or a total set apart, is no table by itself.
    """
    blocks = [rows for table in layout.page.tables if table.cells and (rows := [*PrintedTable(layout, table).rows()])]
    spans = (span for rows in blocks for row in rows for cell in row.cells for span in cell.spans)
    taken = {at for start, end in spans for at in range(layout.index_at(start), layout.index_at(end - 1) + 1)}
    loose = {segment for at, segment in enumerate(layout.segments) if at not in taken}
    for line in lines_of(layout) if loose else ():
        cells = [
            PrintedCell((one.span,), text_of(layout, [one.span]), one.box, one.box) for one in line if one in loose
        ]
        if cells:
            blocks.append([PrintedRow(layout, cells, hull(cell.ink for cell in cells))])
    return [row for rows in sorted(blocks, key=lambda rows: rows[0].ink.y0) for row in rows]


def text_of(layout: PageLayout, spans: Sequence[Span]) -> str:
    """The words of these spans, on one line."""
    return " ".join(word for span in spans for word in layout[span].split())


def ink_of(layout: PageLayout, spans: Sequence[Span]) -> Box:
    """The box around the words of these spans."""
    boxes = [word.box for span in spans for word in layout.words_in(span) if word.box] if layout.boxed else []
    if boxes:
        return hull(map(layout.level, boxes))
    return hull(layout.extent(part) for start, end in spans for part in (Span(start, end), Span(end - 1, end)))
