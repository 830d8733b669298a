"""Blocks of text with their tables, from which the page of a DOCX, a workbook or a web page is put together."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from citebox.model.document import Page
from citebox.model.geometry import Span
from citebox.model.page_structure import PageTable, SheetCell, TableCell
from citebox.ocr.plain import plain_page

Row = Sequence[TableCell]
Addresses = Mapping[tuple[int, int], tuple[str, str]]
"""The sheet and the address of each cell of a workbook, by its row and column."""

_YEAR = re.compile(r"(19|20)\d\d")
_LONGEST_HEADING = 80
_MOST_HEADING_ROWS = 3


class Block(NamedTuple):
    """Some text, with the tables and the spreadsheet cells in it. Their spans count from the block's start."""

    text: str
    tables: tuple[PageTable, ...] = ()
    sheet_cells: tuple[SheetCell, ...] = ()


def join_blocks(separator: str, blocks: Iterable[Block]) -> Block:
    """One block made of those that are not blank."""
    parts = [part for block in blocks if block.text.strip() for part in (Block(separator), block)]
    return concatenate(parts[1:])


def concatenate(blocks: Iterable[Block]) -> Block:
    """One block made of all of these, with nothing between them."""
    texts: list[str] = []
    tables: list[PageTable] = []
    sheet_cells: list[SheetCell] = []
    start = 0
    for block in blocks:
        for table in block.tables:
            cells = (
                cell._replace(spans=tuple(Span(span.start + start, span.end + start) for span in cell.spans))
                for cell in table.cells
            )
            tables.append(PageTable(tuple(cells)))
        sheet_cells += (SheetCell(one.start + start, one.end + start, *one[2:]) for one in block.sheet_cells)
        texts.append(block.text)
        start += len(block.text)
    return Block("".join(texts), tuple(tables), tuple(sheet_cells))


def block_page(block: Block, unread: str | None = None) -> Page:
    """The page that holds one block. `unread` says what of the file it lacks."""
    return plain_page(block.text, unread).model_copy(update={"tables": block.tables, "sheet_cells": block.sheet_cells})


def table_block(cells: Sequence[TableCell], addresses: Addresses | None = None) -> Block:
    """A grid of cells, given row by row, as a line for each row with tabs between its columns.

    Headings are found unless some cells are marked as such, and the rows above them are plain lines.
    """
    rows = filled_rows(cells)
    headings = heading_rows(rows)
    lines = [line_block(row, addresses) for row in rows[: headings.start]]
    body = [[cell._replace(header=index in headings) for cell in row] for index, row in enumerate(rows)]
    return join_blocks("\n", [*lines, _written(body[headings.start :], addresses)])


def line_block(row: Row, addresses: Addresses | None) -> Block:
    """A row that is part of no table, as one line with a tab between its filled cells."""
    return _written([[cell for cell in row if cell.text]], addresses)


def filled_rows(cells: Iterable[TableCell]) -> list[Row]:
    """The rows in which some cell has text."""
    rows = (list(row) for _, row in groupby(cells, key=lambda cell: cell.row))
    return [row for row in rows if any(cell.text for cell in row)]


def heading_rows(rows: Sequence[Row]) -> range:
    """Which rows hold the columns' headings; an empty range at 0 if none do.

    They are the first that are marked so. Failing that, it is the first row without figures that is wider than all
    above it and about as wide as the table, with the rows that group or divide its headings.
    """
    marked = [_width(row) > 1 and all(cell.header for cell in row if cell.text) for row in rows]
    if any(marked[:-1]):
        first = marked.index(True)
        return range(first, next((at for at in range(first, len(rows)) if not marked[at]), first + 1))
    widths = [_width(row) if sum(bool(cell.text) for cell in row) > 1 else 0 for row in rows]
    widest, best = max(widths, default=0), None
    before = 0
    for index, row in enumerate(rows[:-1]):
        if widths[index] > before and widths[index] >= 0.6 * widest and could_be_headings(row):
            best = index
            if _has_groups(row) or not could_be_headings(rows[index + 1]) or widths[index] >= widest - 1:
                break
        before = max(before, widths[index])
    if best is None:
        return range(0)
    end = best + 1
    while end < min(best + _MOST_HEADING_ROWS, len(rows) - 1) and _divides(rows[end], rows[end - 1]):
        end += 1
    return range(best - (best > 0 and _divides(rows[best], rows[best - 1]) and _width(rows[best - 1]) < widest), end)


def could_be_headings(row: Row) -> bool:
    """Whether a row holds only short words or years, and no figure and no caption of a value beside it."""
    texts = [cell.text for cell in row if cell.text]
    is_captioned = texts[0].endswith(":") and not texts[-1].endswith(":")
    has_years = sum(bool(_YEAR.fullmatch(text)) for text in texts) > 1
    return not is_captioned and all(
        len(text) <= _LONGEST_HEADING
        and (sum(map(str.isdigit, text)) <= sum(map(str.isalpha, text)) or (has_years and _YEAR.fullmatch(text)))
        for text in texts
    )


def _width(row: Row) -> int:
    return sum(cell.column_span for cell in row if cell.text)


def _has_groups(row: Row) -> bool:
    return any(cell.text and cell.column_span > 1 for cell in row)


def _divides(row: Row, above: Row) -> bool:
    """Whether `row` has several headings under one heading of the row above."""
    return could_be_headings(row) and any(
        sum(bool(cell.text) and 0 <= cell.column - group.column < group.column_span for cell in row) > 1
        for group in above
        if group.text
    )


def _written(rows: Sequence[Row], addresses: Addresses | None) -> Block:
    """The rows as text, and as a table if there are two rows and two columns.

    Only the rows and columns in which a cell begins are counted, so that a spacer leaves no gap.
    """
    numbers = [row[0].row for row in rows]
    columns = sorted({cell.column for row in rows for cell in row if cell.text})
    lines: list[str] = []
    cells: list[TableCell] = []
    sheet_cells: list[SheetCell] = []
    start = 0
    for number, row in enumerate(rows):
        line, reached = "", 0
        for cell in row:
            column, end = (bisect_left(columns, edge) for edge in (cell.column, cell.column + cell.column_span))
            if column == end:
                continue
            text = " ".join(cell.text.split())
            line += "\t" * (column - reached) + text
            reached, span = column, Span(start + len(line) - len(text), start + len(line))
            row_span = bisect_left(numbers, cell.row + cell.row_span) - number
            spans = (span,) if text else ()
            cells.append(TableCell(number, column, text, spans, None, row_span, end - column, cell.header))
            if text and addresses:
                sheet_cells.append(SheetCell(*span, *addresses[cell.row, cell.column]))
        lines.append(line)
        start += len(line) + 1
    tables = (PageTable(tuple(cells)),) if len(rows) > 1 and len(columns) > 1 else ()
    return Block("\n".join(lines), tables, tuple(sheet_cells))
