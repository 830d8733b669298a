"""Writes an export's files of values, a case at a time."""

import codecs
import csv
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

from citebox.model.form import Form
from citebox.reports.exports.citations import citations_of
from citebox.reports.exports.json_lines import case_line, line
from citebox.reports.exports.review_state import ExportedCase
from citebox.reports.exports.sheets import CASES, CITATIONS, SheetLayout, layout_of, rows_of
from citebox.reports.workbooks import SheetValue, Styled, csv_text, open_workbook
from citebox.system.outputs import Outputs

_WIDTHS = {"case": 28, "file": 28, "document": 28, "quote": 60, "box": 34, "reviewed": 19, "path": 24, "value": 24}


def write_values(outputs: Outputs, to: Path, forms: Sequence[Form], cases: Iterable[ExportedCase]) -> None:
    """Writes `to`, and the files that go beside it, in the format that it ends in. `forms` holds each case's own."""
    _WRITERS[to.suffix.lower()](outputs, to, layout_of(forms), cases)


def _file_name(to: Path, sheet: str) -> str:
    return to.name if sheet == CASES else f"{to.stem}.{sheet}{to.suffix}"


def _write_workbook(outputs: Outputs, to: Path, layout: SheetLayout, cases: Iterable[ExportedCase]) -> None:
    with open_workbook(outputs.open(to.name)) as book:
        sheets = {
            name: book.sheet(name, headers, [_WIDTHS.get(one, max(len(one) + 4, 14)) for one in headers])
            for name, headers in layout.headers.items()
        }
        for exported in cases:
            for name, row in rows_of(layout, exported):
                sheets[name].add(row)


def _write_csv(outputs: Outputs, to: Path, layout: SheetLayout, cases: Iterable[ExportedCase]) -> None:
    encoded = codecs.getwriter("utf-8-sig")  # without the byte order mark, Excel takes it for an old code page
    sheets = {name: csv.writer(encoded(outputs.open(_file_name(to, name)))) for name in layout.headers}
    for name, headers in layout.headers.items():
        sheets[name].writerow(headers)
    for exported in cases:
        for name, row in rows_of(layout, exported):
            sheets[name].writerow(_csv_value(one.entry if isinstance(one, Styled) else one) for one in row)


def _csv_value(entry: SheetValue) -> SheetValue:
    """Converts a value to what a CSV file holds for it."""
    match entry:
        case str():
            return csv_text(entry)
        case bool():
            return str(entry).lower()
        case Decimal():
            return format(entry, "f")
        case datetime():
            return entry.astimezone(UTC).isoformat(timespec="seconds")
    return entry


def _write_json_lines(outputs: Outputs, to: Path, layout: SheetLayout, cases: Iterable[ExportedCase]) -> None:
    values, citations = (outputs.open(_file_name(to, name)) for name in (CASES, CITATIONS))
    for exported in cases:
        values.write(case_line(exported))
        citations.writelines(line(citation._asdict()) for citation, _ in citations_of(exported))


_WRITERS: dict[str, Callable[[Outputs, Path, SheetLayout, Iterable[ExportedCase]], None]] = {
    ".xlsx": _write_workbook,
    ".csv": _write_csv,
    ".jsonl": _write_json_lines,
}
VALUE_ENDINGS = tuple(_WRITERS)
