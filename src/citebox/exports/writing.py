"""An export's files, written a case at a time, and put in their place only when all are whole."""

import csv
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from citebox.errors import UnavailableError, UsageError
from citebox.exports.citations import citations_of
from citebox.exports.lines import case_line, line
from citebox.exports.sheets import CASES, CITATIONS, Layout, layout_of, rows_of
from citebox.exports.standing import Exported
from citebox.model.form import Form
from citebox.workbooks import Entry, Styled, csv_text, open_workbook

_WIDTHS = {"case": 28, "file": 28, "document": 28, "quote": 60, "box": 34, "reviewed": 19, "path": 24, "value": 24}


def write_values(to: Path, forms: Sequence[Form], cases: Iterable[Exported]) -> list[Path]:
    """In the format that `to` ends in. `forms` must hold each case's own. Returns `to` and the files beside it."""
    with drafted(to) as draft:
        _WRITERS[to.suffix.lower()](draft, layout_of(forms), cases)
        beside = sorted(to.with_name(file.name) for file in draft.parent.iterdir() if file != draft)
    return [to, *beside]


@contextmanager
def drafted(to: Path) -> Iterator[Path]:
    """A path to write in place of `to`. When the block ends well, it and the files beside it are moved over."""
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        _check_free(to)
        with TemporaryDirectory(prefix=".citebox-export-", dir=to.parent) as folder:
            yield Path(folder, to.name)
            drafts = sorted(Path(folder).iterdir(), key=lambda draft: draft.name == to.name)
            for draft in drafts:
                _check_free(to.with_name(draft.name))
                with draft.open("rb") as written:
                    os.fsync(written.fileno())
            for draft in drafts:
                draft.replace(to.with_name(draft.name))
    except OSError as error:
        raise UnavailableError(f"{to} cannot be written: {error.strerror}. Mend that, or export elsewhere.") from None


def _check_free(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is there already, and is not a file. Export under another name.")


def _beside(to: Path, sheet: str) -> Path:
    return to if sheet == CASES else to.with_name(f"{to.stem}.{sheet}{to.suffix}")


def _workbook(to: Path, layout: Layout, cases: Iterable[Exported]) -> None:
    with open_workbook(to) as book:
        sheets = {
            name: book.sheet(name, headers, [_WIDTHS.get(one, max(len(one) + 4, 14)) for one in headers])
            for name, headers in layout.headers.items()
        }
        for exported in cases:
            for name, row in rows_of(layout, exported):
                sheets[name].add(row)


def _csv(to: Path, layout: Layout, cases: Iterable[Exported]) -> None:
    with ExitStack() as stack:
        sheets = {}
        for name, headers in layout.headers.items():
            # Without the byte order mark, Excel takes the file for the machine's old code page.
            sheets[name] = csv.writer(
                stack.enter_context(_beside(to, name).open("w", encoding="utf-8-sig", newline=""))
            )
            sheets[name].writerow(headers)
        for exported in cases:
            for name, row in rows_of(layout, exported):
                sheets[name].writerow(_plain(one.entry if isinstance(one, Styled) else one) for one in row)


def _plain(entry: Entry) -> Entry:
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


def _json_lines(to: Path, layout: Layout, cases: Iterable[Exported]) -> None:
    with to.open("wb") as values, _beside(to, CITATIONS).open("wb") as citations:
        for exported in cases:
            values.write(case_line(exported))
            citations.writelines(line(citation._asdict()) for citation, _ in citations_of(exported))


_WRITERS: dict[str, Callable[[Path, Layout, Iterable[Exported]], None]] = {
    ".xlsx": _workbook,
    ".csv": _csv,
    ".jsonl": _json_lines,
}
VALUE_ENDINGS = tuple(_WRITERS)
