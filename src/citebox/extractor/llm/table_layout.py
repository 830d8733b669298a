"""Arranges a passage for a prompt: its running text, and in their places its tables with their rows and columns."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from citebox.model.document import Page
from citebox.model.geometry import Span
from citebox.model.page_structure import PageTable


class ShownCell(NamedTuple):
    """One place of a table's grid."""

    text: str = ""
    continues: Literal["above", "left"] | None = None
    """The side on which the cell begins, if it spans this place too."""


class ShownRow(NamedTuple):
    """One row of that grid."""

    cells: list[ShownCell]
    is_header: bool


def blocks_of(page: Page, span: Span, text_of: Callable[[Span], str]) -> list[str | list[ShownRow]]:
    """The text in `span`, with each table where its first word stands. A table that is cut keeps its header."""
    taken: list[tuple[Span, int]] = []
    for number, table in enumerate(page.tables):
        taken += [(part, number) for cell in table.cells for part in _within(cell.spans, span)]
    blocks: list[str | list[ShownRow]] = []
    shown: set[int] = set()
    at = span.start
    for part, number in sorted(taken):
        if text := text_of(Span(at, max(at, part.start))).strip():
            blocks.append(text)
        if number not in shown:
            shown.add(number)
            blocks.append(_rows(page.tables[number], span, text_of))
        at = max(at, part.end)
    rest = text_of(Span(at, span.end))
    return [*blocks, rest.strip()] if rest.strip() else blocks


def _within(spans: tuple[Span, ...], span: Span) -> list[Span]:
    return [Span(max(one.start, span.start), min(one.end, span.end)) for one in spans if one.overlaps(span)]


def _rows(table: PageTable, span: Span, text_of: Callable[[Span], str]) -> list[ShownRow]:
    """The header, and the rows that have words in `span`. A cell that spans rows is written in the first of them."""
    width = max(cell.column + cell.column_span for cell in table.cells)
    headers = {cell.row for cell in table.cells if cell.header}
    numbers = headers | {cell.row for cell in table.cells if _within(cell.spans, span)}
    rows = {number: ShownRow([ShownCell()] * width, number in headers) for number in sorted(numbers)}
    for cell in table.cells:
        own = [rows[number] for number in range(cell.row, cell.row + cell.row_span) if number in rows]
        parts = cell.spans if cell.header or cell.row_span > 1 else _within(cell.spans, span)
        for row in own:
            text = " ".join(word for part in parts for word in text_of(part).split())
            first = ShownCell(text) if row is own[0] else ShownCell(continues="above")
            rest = [ShownCell(continues="left")] * (cell.column_span - 1)
            row.cells[cell.column : cell.column + cell.column_span] = [first, *rest]
    return list(rows.values())
