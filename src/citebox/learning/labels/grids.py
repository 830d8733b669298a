"""Reads a CSV file or a workbook into rows of cells."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from citebox.learning.labels.entries import BadFileError, Raw
from citebox.reports.workbooks import from_csv_text
from citebox.text.folding import key_of

FILE_HEADERS = ("file", "filename", "path", "document", "folder")
"""The surest first."""
HEADER_WITHIN = 50
"""Rows of titles and notes that may come above the header."""

_DELIMITERS = ",;\t|"
_AS_TEXT = re.compile(r'\A="(.*)"\Z', re.S)
"""How a CSV file keeps a spreadsheet from dropping leading zeros."""


class SheetCells(NamedTuple):
    """The cells of one sheet or CSV file."""

    name: str
    """The sheet's. A CSV file has none."""
    rows: list[tuple[int, list[Raw | None]]]
    """Those that hold anything, with their numbers."""
    delimiter: str = ""


def csv_grid(text: str) -> SheetCells:
    """Parses CSV text, with the delimiter that divides its header. Counting would be misled by decimal commas."""
    text = re.sub(r"\r\n?", "\n", text).rstrip("\x1a")
    top = text.split("\n", HEADER_WITHIN)[:HEADER_WITHIN]
    headers = ((mark, line.split(mark)) for line in top for mark in _DELIMITERS if mark in line)
    delimiter = next((mark for mark, cells in headers if any(key_of(one) in FILE_HEADERS for one in cells)), ",")
    return SheetCells("", list(_csv_rows(text, delimiter)), delimiter)


def _csv_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[Raw | None]]]:
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if row and row[-1].endswith("\n\n") and reader.line_num > text.count("\n") + 1:
                raise csv.Error
            cells: list[Raw | None] = [_AS_TEXT.sub(r"\1", from_csv_text(cell).strip()) or None for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadFileError(f"a quotation mark in line {line} is never closed. Close it, or remove it.") from None


def workbook_grids(data: bytes) -> list[SheetCells]:
    """Parses the visible sheets of an xlsx file, with each formula's last result."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it does not know
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some writers state too few rows
                    rows = ([_shown(cell.value, cell.number_format or "") for cell in row] for row in sheet.iter_rows())
                    filled = [(at, row) for at, row in enumerate(rows, 1) if any(cell is not None for cell in row)]
                    grids.append(SheetCells(sheet.title, filled))
            return grids
    except Exception as error:  # openpyxl lets through whatever zipfile, the XML parser or its own checks raise
        raise BadFileError("it is damaged, or no xlsx workbook. Save it again as xlsx or as CSV.") from error


def _shown(value: object, number_format: str) -> Raw | None:
    """Returns a cell's value as it is shown.

    A format may add leading zeros or a percent sign, or hide a month's day.
    """
    codes = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", number_format.lower())
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, date):
        day = value.date() if isinstance(value, datetime) else value
        return day.isoformat()[:7] if "d" not in codes and day.day == 1 else day
    if isinstance(value, int | float):
        number = Decimal(value if isinstance(value, int) else f"{value:.15g}")  # Excel's own precision
        if "%" in codes:
            return f"{(number * 100).normalize():f}%"
        return f"{number:f}".zfill(len(codes)) if re.fullmatch("00+", codes) and number >= 0 else number
    return str(value).replace("_x000D_", "").strip() or None
