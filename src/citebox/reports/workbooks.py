"""Writes Excel workbooks a row at a time, and prepares text for CSV files. Text stays text, and no digit is lost."""

import re
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple
from zipfile import ZipFile

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from citebox.model.base import Value
from citebox.model.form import FieldType
from citebox.system.outputs.temporary import scratch_folder

SheetValue = str | bool | int | float | Decimal | date | None

MOST_ROWS = 1_048_576
LONGEST_TEXT = 32_767
"""In UTF-16 units, as Excel counts."""
_CUT = " […]"
_DIGITS = 15
_FIRST_DAY = date(1900, 3, 1)  # Excel has no earlier years, and takes 1900 for a leap year
_UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff\u202d\u202e]")
# Where lists are parted by semicolons, Excel begins a cell of a CSV after each of those and each line, quoted or not.
_CELL_START = r"(?:^|(?<=[;\t\n]))"
_FORMULA = r"""(?='*[^\S\t\n]*"*(?!-[0-9]+(?:\.[0-9]+)?(?:$|[;\t\n]))[-=+@＝＋－＠])"""


class Styled(NamedTuple):
    """A spreadsheet's value with its formatting."""

    entry: SheetValue
    fill: str | None = None
    """A colour such as `#fde8e8`."""
    number_format: str | None = None
    """In Excel's notation, such as `0.0%`."""


def typed(type: FieldType, value: Value | None) -> SheetValue:
    """Converts a result to a number or a day where its type is one. Ids, fractions, quantities and months stay text."""
    if isinstance(value, str):
        if type in ("int", "number", "money") and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value):
            return Decimal(value)
        if type == "date" and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
            return date.fromisoformat(value)
    return value


def storable(text: str) -> str:
    """Returns `text` with plain line ends, no control characters, and a visible cut if it overfills a cell."""
    text = _UNSTORABLE.sub("\ufffd", re.sub("\r\n?|[\v\f]", "\n", text))
    if len(text) > LONGEST_TEXT // 2 and len(units := text.encode("utf-16-le")) > 2 * LONGEST_TEXT:
        return units[: 2 * (LONGEST_TEXT - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
    return text


def csv_text(text: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would take for a formula. A negative number is none."""
    return storable(re.sub(_CELL_START + _FORMULA, "'", storable(text)))


def from_csv_text(text: str) -> str:
    """Removes the apostrophes that `csv_text` adds."""
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", text)


class Workbook:
    """An Excel file that is being written. See `open_workbook`."""

    def __init__(self, book: xlsxwriter.Workbook) -> None:
        self._book = book
        self._formats: dict[tuple[str | None, str | None], object] = {}
        self._header = book.add_format({"bold": True, "bg_color": "#e8ebef", "bottom": 1})

    def sheet(self, name: str, headers: Sequence[str], widths: Sequence[int] = ()) -> "SheetWriter":
        """Adds a sheet.

        `name` is changed as far as Excel needs, and `widths` are in characters, for the first columns.
        """
        return SheetWriter(self, name, headers, widths)

    def _begin(self, name: str, headers: Sequence[str], widths: Sequence[int]) -> xlsxwriter.worksheet.Worksheet:
        """Adds a worksheet under a name that is free and legal, and writes its header."""
        taken = {"history", *(sheet.name.lower() for sheet in self._book.worksheets())}  # Excel keeps one for itself
        stem = re.sub("[^\\w .-]|[^\0-\uffff]", "_", name) or "_"
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        names = (stem[: 31 - len(ending)] + ending for ending in endings)
        sheet = self._book.add_worksheet(next(one for one in names if one.lower() not in taken))
        sheet.freeze_panes(1, 1)
        for column, header in enumerate(headers):
            sheet.set_column(column, column, widths[column] if column < len(widths) else max(len(header) + 4, 12))
            sheet.write_string(0, column, storable(header), self._header)
        return sheet

    def _format(self, fill: str | None, number_format: str | None) -> object:
        if (fill, number_format) not in self._formats:
            given = {"bg_color": fill, "num_format": number_format}
            self._formats[fill, number_format] = self._book.add_format({key: one for key, one in given.items() if one})
        return self._formats[fill, number_format]


class SheetWriter:
    """A sheet with a header, to which rows are added. When Excel's last row is full, it goes on in a further sheet."""

    def __init__(self, book: Workbook, name: str, headers: Sequence[str], widths: Sequence[int]) -> None:
        self._book, self._layout = book, (name, headers, widths)
        self._sheet, self._row = book._begin(*self._layout), 0

    def add(self, row: Iterable[SheetValue | Styled]) -> None:
        if self._row + 1 == MOST_ROWS:
            self._sheet, self._row = self._book._begin(*self._layout), 0
        self._row += 1
        for column, given in enumerate(row):
            entry, fill, number_format = given if isinstance(given, Styled) else (given, None, None)
            if entry is None and fill is None:
                continue
            kind, stored, own_format = _stored(entry)
            write = getattr(self._sheet, f"write_{kind}")  # never plain `write`, which guesses formulas and links
            write(self._row, column, stored, self._book._format(fill, number_format or own_format))
        self._sheet.autofilter(0, 0, self._row, len(self._layout[1]) - 1)


def _stored(entry: SheetValue) -> tuple[str, SheetValue, str | None]:
    """Returns the kind of cell for a value, what it holds, and its number format.

    What Excel would change is kept as text.
    """
    match entry:
        case None:
            return "blank", None, None
        case bool():
            return "boolean", entry, None
        case float():
            return "number", entry, None
        case int() | Decimal():
            whole, _, places = format(Decimal(entry), "f").partition(".")
            if len((whole + places).lstrip("-0")) > _DIGITS or len(places) > _DIGITS:
                return "string", format(Decimal(entry), "f"), "@"
            return "number", entry, f"0.{'0' * len(places)}" if places else "0"
        case datetime():
            return "datetime", entry.astimezone(UTC).replace(tzinfo=None), "yyyy-mm-dd hh:mm:ss"
        case date():
            return ("datetime", entry, "yyyy-mm-dd") if entry >= _FIRST_DAY else ("string", entry.isoformat(), "@")
    return "string", storable(entry), "@"  # so that it is still text after someone has edited the cell


@contextmanager
def open_workbook(target: Path | BinaryIO) -> Iterator[Workbook]:
    """Yields a workbook, and writes it to `target` when the block ends without an error. Raises `OSError`.

    Until then its rows wait on disk.
    """
    with scratch_folder() as folder:
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True, "nan_inf_to_errors": True}
        book = xlsxwriter.Workbook(target, options)
        try:
            yield Workbook(book)
            book.close()
        except (OSError, FileCreateError) as error:
            cause = error.args[0] if isinstance(error, FileCreateError) else error
            _close_archives(cause)
            raise OSError(cause.errno, f"{cause.strerror}, there or in the temporary folder {folder.parent}") from None
        finally:
            for sheet in book.worksheets():
                for stream in filter(None, (sheet.row_data_fh, sheet.fh)):
                    with suppress(OSError):  # what it could not flush is of no use any more
                        stream.close()


def _close_archives(error: OSError) -> None:
    """Closes the ZIP that XlsxWriter leaves open when it fails. Once collected, it would print a traceback."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for archive in (one for one in frame.f_locals.values() if isinstance(one, ZipFile)):
            with suppress(OSError, ValueError):
                archive.close()
