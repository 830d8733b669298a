"""Cells as lines of text: a case's outline, and what is listed under an item."""

from dataclasses import dataclass
from textwrap import shorten

from citebox import values
from citebox.model.base import Value
from citebox.model.cell import Cell, Items, Said, Table, cells_in, locate
from citebox.model.form import Field, Form
from citebox.model.nesting import PARENT, Place, numbered
from citebox.model.queue import Stage
from citebox.review.service import Overview
from citebox.rules.nesting import holder_of

Result = Cell | Items | Table

_ABSENCE = {
    "not_found": "Not found",
    "not_applicable": "Does not apply",
    "unsupported": "No evidence",
    "conflict": "Sources differ",
    "unread": "Could not be read",
}
_BY_REASON = {"awaits_answer": "No answer yet", "reviewers_differ": "The answers differ", "needs_model": "Not answered"}
_WAITS = {"single": "To review", "answering": "To answer", "adjudicating": "To settle"}
_MOST_ROWS = 60
_LONGEST_LINK = 60


@dataclass(frozen=True)
class OutlineLine:
    """A field, a row or a cell in one line, with its state of review."""

    path: str
    label: str
    text: str | None
    absence: str | None
    """What stands in place of a value."""
    state: str = ""
    tone: str = ""


def written(field: Field, value: Value | None, locale: str | None) -> str | None:
    """A value as it is shown. None only for no value: 0 and false are answers."""
    return None if value is None else values.written(field, value, locale)


def editable(value: Value | None) -> str | None:
    """A value as it would be typed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return None if value is None else str(value)


def absence(result: Result | Said) -> str | None:
    """The words that stand in place of a value, such as "Not found", or None if there is a value."""
    if isinstance(result, Said):
        return _ABSENCE.get(result.status)
    if result.status == "not_found" and result.review:
        return "Not in the document"
    by_reason = result.reasons and result.status in ("unread", "conflict") and _BY_REASON.get(result.reasons[0].code)
    return by_reason or _ABSENCE.get(result.status)


def line_at(overview: Overview, path: str) -> OutlineLine | None:
    """The line for a path, or None if the path is not in the case's fields, as an input's is not."""
    if (place := locate(overview.case.fields, path)) is None:
        return None
    form, (name, index, key, holder) = overview.form, place
    field, found = form.fields[name], overview.case.fields[name]
    heading = field.heading(name)
    if holder is not None and isinstance(found, Table):
        rows = tuple(row for row in found.rows if holder_of(row) == holder)
        waits = any(cell.needs_review for row in rows for cell in row.values())
        text = summary(form, field, found.model_copy(update={"rows": rows}))
        return OutlineLine(path, field.own_heading(name), text, "None", *((_WAITS[overview.stage], "review") * waits))
    if isinstance(found, Cell) or index is None:
        label = f"{'› ' * name.count('.')}{field.own_heading(name)}" if field.within else heading
        return _line(path, label, summary(form, field, found), found, overview.stage)
    if isinstance(found, Items):
        heading = f"Sentence {index + 1}" if field.type == "summary" else heading
        return _line(
            path, heading, written(field, found.items[index].value, form.locale), found.items[index], overview.stage
        )
    row = found.rows[index]
    if key is None:
        waits = any(cell.needs_review for cell in row.values())
        state = (_WAITS[overview.stage], "review") if waits else ()
        return OutlineLine(
            path, f"{field.own_heading(name)}, row {numbered(path)}", _row(form, field, row) or None, "Empty", *state
        )
    column, cell = field.columns[key], row[key]
    is_held = key == PARENT and cell.value is not None
    text = linked_row(overview, column, int(cell.value or 0)) if is_held else written(column, cell.value, form.locale)
    label = column.heading(key) if field.within else f"{column.heading(key)}, row {index + 1}"
    return _line(path, label, text, cell, overview.stage)


def linked_row(overview: Overview, link: Field, number: Value) -> str:
    """The row that a link names, by its first values."""
    line = line_at(overview, parts(overview, str(link.row_of))[int(number) - 1])
    return shorten(f"Row {number}: {line and (line.text or line.absence)}", _LONGEST_LINK, placeholder=" …")


def parts(overview: Overview, path: str) -> list[str]:
    """The paths of the items or the rows of the list or table at `path`."""
    name, _, _, holder = locate(overview.case.fields, path) or Place(path)
    found = overview.case.fields[name]
    if not isinstance(found, Table):
        return [own for own, _ in cells_in(name, found) if own != name]
    return [found.row_path(name, at) for at, row in enumerate(found.rows) if holder in (None, holder_of(row))]


def lists_beside(overview: Overview, path: str) -> list[str]:
    """The paths of the nested lists that the row at `path`, or that of the cell there, holds."""
    name, index, _, _ = locate(overview.case.fields, path) or Place(path)
    if index is None or not isinstance(found := overview.case.fields[name], Table):
        return []
    return [found.row_path(name, index) + inner.removeprefix(name) for inner in overview.form.fields[name].lists]


def outline(overview: Overview) -> list[OutlineLine]:
    """A line for each field. A list or a table opens to its parts."""
    return [line for name in overview.case.fields if (line := line_at(overview, name))]


def _line(path: str, label: str, text: str | None, result: Result, stage: Stage) -> OutlineLine:
    if result.needs_review:
        state, tone = _WAITS[stage], "review"
    elif result.review:
        state, tone = "Answered" if stage == "answering" else result.review.verdict.capitalize(), "done"
    else:
        state, tone = "" if result.inputs is None else "Computed", ""
    return OutlineLine(path, label, text, absence(result), state, tone)


def summary(form: Form, field: Field, found: Result) -> str | None:
    """A field's values in one line."""
    if isinstance(found, Cell):
        return written(field, found.value, form.locale)
    if isinstance(found, Items):
        texts = [written(field, cell.value, form.locale) for cell in found.items]
    else:
        texts = [_row(form, field, row) or "(unnamed)" for row in found.rows]
    more = f" and {len(texts) - _MOST_ROWS} more" if texts[_MOST_ROWS:] else ""
    return (" " if field.type == "summary" else "; ").join(filter(None, texts[:_MOST_ROWS])) + more or None


def _row(form: Form, field: Field, row: dict[str, Cell]) -> str:
    """A row's values, without its working steps and its links, which are bare numbers of other rows."""
    columns = ((field.columns[key], cell) for key, cell in row.items() if key != PARENT)
    texts = (written(one, cell.value, form.locale) for one, cell in columns if not (one.working or one.row_of))
    return " · ".join(filter(None, texts))
