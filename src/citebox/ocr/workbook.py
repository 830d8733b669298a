"""Reads an xlsx workbook as text: the visible cells of its visible sheets, with their tables and addresses."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import groupby

import openpyxl
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.worksheet.worksheet import Worksheet

from citebox.model.document import Page
from citebox.model.page_structure import TableCell
from citebox.ocr.blocks import (
    Block,
    Row,
    block_page,
    could_be_headings,
    filled_rows,
    heading_rows,
    join_blocks,
    line_block,
    table_block,
)
from citebox.ocr.number_formats import shown_value
from citebox.ocr.office_package import ordinary_package

_NO_RESULT = "\ufffd"
_SAMPLED_ROWS = 30
_TO_CALCULATE = re.compile(rb"fullCalcOnLoad=.(1|true)")
_DRAWING = re.compile(r"xl/drawings/[^/]+\.xml")
_DRAWN_TEXT = re.compile(rb"<a:t>\s*[^<\s]")
_PICTURE_SIZE = re.compile(rb'<a:blip\b.{0,2000}?<a:ext cx="(\d+)" cy="(\d+)"', re.S)
_LARGER_THAN_A_LOGO = 10 * 914_400**2


def workbook_page(data: bytes) -> Page:
    """A workbook as one page. It is marked unread if a formula has no saved result, or if it has text outside cells."""
    package = ordinary_package(data).getvalue()
    with warnings.catch_warnings(action="ignore"):  # openpyxl warns of each feature that it could not save again
        written = openpyxl.load_workbook(io.BytesIO(package), keep_links=False)
        sheets = [sheet for sheet in written.worksheets if sheet.sheet_state == "visible"]
        has_formulas = any(cell.data_type == "f" for sheet in sheets for cell in _saved_cells(sheet))
        results = openpyxl.load_workbook(io.BytesIO(package), data_only=True) if has_formulas else written
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        is_stale = bool(_TO_CALCULATE.search(archive.read("xl/workbook.xml")))
        drawings = [archive.read(name) for name in archive.namelist() if _DRAWING.fullmatch(name)]
        has_files = any(name.startswith("xl/embeddings/") for name in archive.namelist())
    blocks = {sheet.title: _sheet_block(sheet, results[sheet.title], is_stale) for sheet in sheets}
    filled = {title: block for title, block in blocks.items() if block.text}
    parts = (part for title, block in filled.items() for part in (Block(f"Sheet: {title}" * (len(filled) > 1)), block))
    whole = join_blocks("\n\n", parts)
    unread = None
    if _NO_RESULT in whole.text:
        unread = "Some formulas in this workbook have no saved result. Open it in a spreadsheet program and save it."
    elif has_files or any(_may_hold_text(drawing, whole.text) for drawing in drawings):
        unread = "This workbook holds text boxes, large pictures or other files, which were not read. Save it as a PDF."
    elif not whole.text:
        unread = "No visible cell of this workbook holds anything. Unhide its sheets, or give another file."
    return block_page(whole, unread)


def _may_hold_text(drawing: bytes, text: str) -> bool:
    """Whether a sheet's drawings have words, or a picture that is larger than a logo or is all that there is."""
    areas = (int(width) * int(height) for width, height in _PICTURE_SIZE.findall(drawing))
    return not text or bool(_DRAWN_TEXT.search(drawing)) or max(areas, default=0) > _LARGER_THAN_A_LOGO


def _saved_cells(sheet: Worksheet) -> list[Cell | MergedCell]:
    """The cells that the file has, row by row. `iter_rows` would make all the empty ones up to the furthest too."""
    return [cell for _, cell in sorted(sheet._cells.items())]


def _sheet_block(sheet: Worksheet, results: Worksheet, is_stale: bool) -> Block:
    """One sheet's text. `results` is the same sheet with its formulas' saved results."""
    hidden_rows = {number for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0}
    hidden_columns = {
        number
        for columns in sheet.column_dimensions.values()
        if columns.hidden or columns.width == 0
        for number in range(columns.min or 0, (columns.max or 0) + 1)
    }
    merged = {(area.min_row, area.min_col): area for area in sheet.merged_cells.ranges}
    is_unpainted = not sheet.tables and not sheet.conditional_formatting
    cells, addresses = [], {}
    for cell in _saved_cells(sheet):
        if isinstance(cell, MergedCell) or cell.value is None:
            continue
        area = merged.get((cell.row, cell.column))
        rows = [at for at in range(cell.row, (area.max_row if area else cell.row) + 1) if at not in hidden_rows]
        columns = range(cell.column, (area.max_col if area else cell.column) + 1)
        if not rows or hidden_columns.issuperset(columns) or cell.font.strike or (is_unpainted and _is_white(cell)):
            continue
        if text := _text(cell, results, is_stale).strip():
            cells.append(TableCell(rows[0], cell.column, text, (), None, rows[-1] - rows[0] + 1, len(columns)))
            addresses[rows[0], cell.column] = sheet.title, cell.coordinate
    regions = _regions(filled_rows(sorted(cells)), hidden_rows)
    return join_blocks(
        "\n\n",
        (
            table_block([cell for row in rows for cell in row], addresses)
            if heading_rows(rows)
            else join_blocks("\n", (line_block(row, addresses) for row in rows))
            for rows in regions
        ),
    )


def _text(cell: Cell, results: Worksheet, is_stale: bool) -> str:
    """What a cell shows. A program that writes formulas without working them out saves nothing or 0 for each."""
    result = results.cell(cell.row, cell.column)
    if cell.data_type == "f" and (
        (result.value is None and result.data_type == "n") or (is_stale and result.value == 0)
    ):
        return _NO_RESULT
    return shown_value(result.value, cell.number_format)


def _is_white(cell: Cell) -> bool:
    """Whether a cell's text is white, with no fill behind it."""
    colour = cell.font.color
    is_white = (
        colour is not None
        and not colour.tint
        and str(colour.value)[-6:].upper() == ("0" if colour.type == "theme" else "FFFFFF")
    )
    return is_white and getattr(cell.fill, "patternType", "gradient") is None


def _regions(rows: Sequence[Row], hidden_rows: set[int]) -> Iterator[list[Row]]:
    """The rows in groups that empty rows part. A table goes on over them while the rows below fit its columns."""
    numbers, number, end = [], 0, 0
    for row in rows:
        number += not hidden_rows.issuperset(range(end, row[0].row))
        end = max(end, *(cell.row + cell.row_span for cell in row))
        numbers.append(number)
    region: list[Row] = []
    for _, pairs in groupby(zip(numbers, rows, strict=True), key=lambda pair: pair[0]):
        group = [row for _, row in pairs]
        if region and not _goes_on(region, group):
            yield region
            region = []
        region += group
    if region:
        yield region


def _goes_on(above: list[Row], below: list[Row]) -> bool:
    """Whether rows after a gap belong to the table above it: they fill its columns, with no headings of their own."""
    sample = above[:_SAMPLED_ROWS]
    headings = heading_rows([*sample, below[0]])
    columns = {cell.column for at in headings for cell in sample[at]}
    widest = max(below, key=len)
    fits = len(widest) > len(columns) / 2 and len(widest) > 1 and all(cell.column in columns for cell in widest)
    has_figures = not all(map(could_be_headings, sample[headings.stop :]))
    return fits and not (has_figures and heading_rows(below))
