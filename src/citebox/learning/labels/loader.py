"""Loads a labels file. A few bad labels are named and left out; a file that is mostly bad is refused."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from citebox import values
from citebox.errors import FileError, UsageError
from citebox.learning.labels.entries import (
    BadFileError,
    BadValueError,
    LabelLine,
    LabelProblem,
    LineNumber,
    field_named,
    quoted,
    unknown_field,
)
from citebox.learning.labels.file_paths import find_file
from citebox.learning.labels.grids import csv_grid, workbook_grids
from citebox.learning.labels.json_lines import json_entries
from citebox.learning.labels.sheets import sheet_entries
from citebox.learning.labels.values import Notation, date_order_warning, notation_of, parse
from citebox.model.base import Value
from citebox.model.form import Field, Form
from citebox.model.geometry import Box
from citebox.model.label import Label, LabelFile, LabelRow
from citebox.system.limits import check_unpacked
from citebox.text.encoding import decode_text, is_text

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FEW, _NAMED_WHEN_REFUSED = 5, 10


def read_labels(path: Path, form: Form, *, keep_missing: bool = False) -> LabelFile:
    """Returns the labels in a JSON Lines, CSV or xlsx file, and messages about those left out. Raises `UsageError`.

    With `keep_missing`, a label whose file is not there is kept, and is no problem.
    """
    try:
        lines, is_sheet, semicolons = _lines(path, form)
    except BadFileError as error:
        raise UsageError(f"{path}: {error}") from None
    except FileError as error:
        raise UsageError(str(error)) from None
    problems = [line for line in lines if isinstance(line, LabelProblem)]
    entries = [line for line in lines if isinstance(line, LabelLine)]
    given = [(entry.place, one) for entry in entries for one in _plain_values(entry, form)]
    notation = notation_of((one for _, one in given), form.locale, semicolons)
    problems += [LabelProblem(place, text) for place, one in given if (text := date_order_warning(*one, notation))]

    by_file: dict[tuple[Path, str | None], list[LabelLine]] = defaultdict(list)
    for entry in entries:
        file, there = find_file(path.absolute().parent, entry.file)
        if there or keep_missing:
            by_file[file, entry.case].append(entry)
        elif "\n" in entry.file:
            problems.append(LabelProblem(entry.place, "it names several files. Put them in a folder, and name that."))
        else:
            advice = f"Give its path from the folder that holds {path.name}."
            problems.append(LabelProblem(entry.place, f"the file {quoted(entry.file)} is missing. {advice}"))
    made = (_label(file, own, form, notation, is_sheet, problems) for (file, _), own in by_file.items())
    labels = tuple(label for label in made if label.values or label.rows)

    messages = tuple(f"{path}, {text}" for text in _messages(problems))
    used = {entry.place for label in labels for entry in by_file[label.file, label.case]}
    lost = {problem.place for problem in problems} - used
    if not labels and not problems:
        raise UsageError(f"{path} holds no labels. Give each document a line with its file and its values.")
    if not labels or len(lost) > max(len(used), _FEW):
        more = [f"There are {len(messages) - _NAMED_WHEN_REFUSED} more."] * (len(messages) > _NAMED_WHEN_REFUSED)
        lead = f"Most of {path} cannot be used with the form {form.form}. Correct it, or name the form that it is for."
        raise UsageError("\n".join([lead, *messages[:_NAMED_WHEN_REFUSED], *more]))
    return LabelFile(labels, messages)


def _lines(path: Path, form: Form) -> tuple[list[LabelLine | LabelProblem], bool, bool]:
    """Returns the file's lines, whether it is a sheet, and whether its delimiter is a semicolon.

    The content decides on the format, as names are often wrong.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise BadFileError(f"{error.strerror}. Give the path of a JSON Lines, CSV or xlsx file.") from None
    if data.startswith(_ZIP):
        check_unpacked(str(path), data)
        return list(sheet_entries(workbook_grids(data), form)), True, False
    if data.startswith(_OLD_OFFICE):
        raise BadFileError("it is an old or a locked workbook. Save it as xlsx without a password, or as CSV.")
    if data and not is_text(data):
        raise BadFileError("it is neither text nor a workbook. Give a JSON Lines, CSV or xlsx file.")
    text = decode_text(data)
    if text.lstrip("[ \t\r\n")[:1] in ("{", "") or ('"fields"' in text and path.suffix.lower().startswith(".json")):
        return list(json_entries(text, form)), False, False
    grid = csv_grid(text)
    return list(sheet_entries([grid], form)), True, grid.delimiter == ";"


def _listed(raw: object) -> list[object]:
    """Returns a raw value as a list, without its empty items."""
    return [one for one in (raw if isinstance(raw, list) else [raw]) if one is not None and str(one).strip()]


def _plain_values(entry: LabelLine, form: Form) -> Iterator[tuple[Field, object]]:
    """Yields each single value of a line with its field or column."""
    for field, one in ((form.fields[name], one) for name, raw in entry.fields for one in _listed(raw)):
        if isinstance(one, dict):
            named = ((field_named(key, field.columns), value) for key, value in one.items())
            yield from ((field.columns[column], value) for column, value in named if column)
        else:
            yield field, one


def _label(
    file: Path,
    entries: Sequence[LabelLine],
    form: Form,
    notation: Notation,
    is_sheet: bool,
    problems: list[LabelProblem],
) -> Label:
    """Makes one label of the lines that name one file, and adds what is wrong with them to `problems`.

    In a sheet, further lines of a file add items and rows. Anything else that is said twice must agree.
    """
    plain: dict[str, tuple[Value, ...]] = {}
    tables: dict[str, tuple[LabelRow, ...]] = {}
    spoilt = set()
    for place, name, raw in ((entry.place, *given) for entry in entries for given in entry.fields):
        field = form.fields[name]
        try:
            if field.columns:
                rows = tuple(filter(None, (_row(place, name, field, one, notation, problems) for one in _listed(raw))))
                if _listed(raw) and not rows:
                    raise BadValueError("has no row that can be used. Write [] if the document has none.")
                agrees = is_sheet or tables.get(name, rows) == rows
                tables[name] = (tables.get(name, ()) if is_sheet else ()) + rows
            else:
                own = _distinct(field, [parse(field, one, notation) for one in _listed(raw)])
                before = plain.get(name, own)
                plain[name] = _distinct(field, before + own)
                agrees = (is_sheet and field.many) or len(before) == len(own) == len(plain[name])
                if len(own) > 1 and not field.many:
                    raise BadValueError(f'has {len(own)} values. Give one, or add "many: true" to it in the form.')
            if not agrees:
                raise BadValueError("differs from an earlier line for the same file. Keep one of the two.")
        except BadValueError as error:
            problems.append(LabelProblem(place, f'"{name}" {error}'))
            spoilt.add(name)  # a list that lacks an item would call that item wrong
    return Label(
        file=file,
        line=entries[0].place.line,
        case=entries[0].case,
        values={name: given for name, given in plain.items() if name not in spoilt},
        rows={name: given for name, given in tables.items() if name not in spoilt},
        boxes={name: boxes for entry in entries for name, boxes in _boxes(entry, form, problems)},
    )


def _distinct(field: Field, given: Sequence[Value]) -> tuple[Value, ...]:
    """Drops repeated values from a list, unless the field has one for each part."""
    if field.per_part:
        return tuple(given)
    return tuple({values.key(field.shown_type, value): value for value in given}.values())


def _row(
    place: LineNumber, name: str, table: Field, given: object, notation: Notation, problems: list[LabelProblem]
) -> LabelRow:
    if not isinstance(given, dict):
        first = next(iter(table.columns))
        raise BadValueError(f'is a table. Write each row as {{"{first}": …}}, or in a sheet use "{name}.{first}".')
    row: LabelRow = {}
    for key, raw in given.items():
        if column := field_named(key, table.columns):
            try:
                row[column] = parse(table.columns[column], raw, notation) if _listed(raw) else None
            except BadValueError as error:
                problems.append(LabelProblem(place, f'"{name}.{column}" {error}'))
        else:
            problems.append(LabelProblem(place, unknown_field(key, table.columns, f'a column of "{name}"')))
    return row


def _boxes(entry: LabelLine, form: Form, problems: list[LabelProblem]) -> Iterator[tuple[str, tuple[Box, ...]]]:
    for key, given in entry.boxes.items() if isinstance(entry.boxes, dict) else ():
        name, boxes = field_named(key, form.fields), [_box(one) for one in _listed(given)]
        if name and None in boxes:
            advice = "Give a list of [x0, y0, x1, y1], each from 0 to 1, or leave them out."
            problems.append(LabelProblem(entry.place, f'the boxes of "{name}" are left out. {advice}'))
        elif name:
            yield name, tuple(filter(None, boxes))


def _box(given: object) -> Box | None:
    if isinstance(given, list) and len(given) == 4 and all(isinstance(one, Decimal) and -1 < one < 2 for one in given):
        return Box(*map(float, given))
    return None


def _messages(problems: Sequence[LabelProblem]) -> Iterator[str]:
    """Yields a message for each distinct problem, with the lines that have it."""
    places: dict[str, list[LineNumber]] = defaultdict(list)
    for place, text in sorted(problems, key=lambda problem: (problem.place.sheet, problem.place.line)):
        places[text].append(place)
    for text, (first, *others) in places.items():
        also = ", ".join(str(place.line) for place in others[:5]) + f" and {len(others) - 5} more" * (len(others) > 5)
        yield f"{first}{f' (also {also})' if others else ''}: {text}"
