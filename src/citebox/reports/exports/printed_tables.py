"""Writes the tables that documents print as a workbook or a CSV file, with every cell as the text that is printed."""

import codecs
import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import BinaryIO, NamedTuple

from citebox.errors import UsageError
from citebox.model.document import Document
from citebox.model.page_structure import PageTable
from citebox.reports.workbooks import csv_text, open_workbook
from citebox.system.outputs import check_replaceable, open_outputs

_MOST_SHEETS = 200
"""Each sheet keeps a file open while the workbook is written, and some systems allow only 256."""
_MOST_COLUMNS = 16_384
_WIDEST = 60


class JoinedTable(NamedTuple):
    """A table with the parts of it that run on over pages."""

    document: str
    headings: list[str]
    """One for each column, after the name of its group. They are empty if the table has no header."""
    rows: list[tuple[int, list[str]]]
    """Each with the number of its page."""


def check_target(to: Path) -> None:
    """Raises `UsageError` unless tables can be written to a file of this name."""
    if to.suffix.lower() not in (".xlsx", ".csv"):
        raise UsageError(f"Tables cannot be written to {to.name}. Give a file that ends in .xlsx or .csv.")
    check_replaceable(to)


def joined_tables(document: Document) -> Iterator[JoinedTable]:
    """A document's tables. A page's first continues the last on the page before if its columns and headings match."""
    last, last_page = None, 0
    for page in document.pages:
        for table in (table for table in page.tables if table.cells):
            headings, rows = _flattened(table)
            numbered = [(page.number, row) for row in rows]
            is_next = last_page == page.number - 1
            if (
                last
                and is_next
                and len(headings) == len(last.headings)
                and (headings == last.headings or not any(headings))
            ):
                last.rows.extend(numbered)
            else:
                yield from [last] if last else []
                last = JoinedTable(document.name, headings, numbered)
            last_page = page.number
    yield from [last] if last else []


def _flattened(table: PageTable) -> tuple[list[str], list[list[str]]]:
    """A table's headings and rows. A cell that spans rows is in each, and one that spans columns is in the first."""
    width = max(cell.column + cell.column_span for cell in table.cells)
    height = max(cell.row + cell.row_span for cell in table.cells)
    depth = min((cell.row for cell in table.cells if cell.text and not cell.header), default=height)
    headings: list[list[str]] = [[] for _ in range(width)]
    rows = [[""] * width for _ in range(depth, height)]
    for cell in (cell for cell in table.cells if cell.text):
        if cell.row < depth:
            for column in range(cell.column, cell.column + cell.column_span):
                headings[column].append(cell.text)
        else:
            for row in range(cell.row, cell.row + cell.row_span):
                rows[row - depth][cell.column] = cell.text
    return [" ".join(parts) for parts in headings], rows


def write_tables(tables: Sequence[JoinedTable], to: Path) -> None:
    """Writes the tables to a file whose name `check_target` allows."""
    is_workbook = to.suffix.lower() == ".xlsx"
    if is_workbook and (len(tables) > _MOST_SHEETS or any(len(one.headings) > _MOST_COLUMNS for one in tables)):
        raise UsageError(
            f"A workbook takes up to {_MOST_SHEETS} tables of {_MOST_COLUMNS:,} columns, and these {len(tables):,} do "
            "not fit. Give fewer files, or write a .csv file."
        )
    with open_outputs(to, "Give another file.") as outputs:
        (_write_workbook if is_workbook else _write_csv)(tables, outputs.open(to.name))


def _write_workbook(tables: Iterable[JoinedTable], stream: BinaryIO) -> None:
    with open_workbook(stream) as book:
        for table in tables:
            columns = zip(table.headings, *(row for _, row in table.rows), strict=True)
            widths = [min(max(map(len, column)) + 4, _WIDEST) for column in columns]
            page = f" p{table.rows[0][0]}" if table.rows else ""
            sheet = book.sheet(PurePath(table.document).stem[:22] + page, table.headings, widths)
            for _, row in table.rows:
                sheet.add(text or None for text in row)


def _write_csv(tables: Iterable[JoinedTable], stream: BinaryIO) -> None:
    """Writes one table after another, each under a row of its headings, with an empty line between them."""
    writer = csv.writer(codecs.getwriter("utf-8-sig")(stream))
    for number, table in enumerate(tables):
        writer.writerows([[]] if number else [])
        writer.writerow(map(csv_text, ("document", "page", *table.headings)))
        writer.writerows(map(csv_text, (table.document, str(page), *row)) for page, row in table.rows)
