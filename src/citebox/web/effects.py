"""What a decision changed elsewhere in its case: the checks first, and then the conclusions that a report gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten

from citebox.model.case import Check
from citebox.model.cell import Cell, Table
from citebox.model.form import Field, Form
from citebox.review.service import Overview
from citebox.web.cell_text import Result, absence, summary, written

_MOST_VALUES = 3
_LONGEST = 90
_RESULTS = {"passed": "Passes", "failed": "Fails", "unknown": "Cannot be checked"}


@dataclass(frozen=True)
class Effect:
    """A check or a computed value that a decision changed."""

    label: str
    before: str | None
    """None where only what it is now is worth the room."""
    after: str


def effects(before: Overview, after: Overview) -> list[Effect]:
    """The checks and the values that differ between two states of a case. Working steps are left out."""
    form, then = after.form, {check.name: check for check in before.case.checks}
    changed = [check for check in after.case.checks if _outcome(then.get(check.name, check)) != _outcome(check)]
    changed.sort(key=lambda check: check.result != "failed")
    checks = [
        Effect(
            check.title or check.name,
            _RESULTS[old.result] if old.result != check.result else None,
            shorten(_outcome(check), 2 * _LONGEST, placeholder=" …"),
        )
        for check, old in ((check, then[check.name]) for check in changed)
    ]
    shown = (name for name, field in form.fields.items() if not field.working and name in before.case.fields)
    values = [one for name in shown for one in _changes(form, name, before.case.fields[name], after.case.fields[name])]
    if values[_MOST_VALUES + 1 :]:
        values[_MOST_VALUES:] = [Effect("And", None, f"{len(values) - _MOST_VALUES} more values")]
    return [*checks, *values]


def _outcome(check: Check) -> str:
    return f"Fails. {check.text}" if check.result == "failed" else _RESULTS[check.result]


def _changes(form: Form, name: str, old: Result, new: Result) -> Iterator[Effect]:
    field = form.fields[name]
    if field.compute is not None:
        yield from _change(form, field, field.heading(name), old, new)
    elif (old.status == "not_applicable") != (new.status == "not_applicable"):
        states = ("Does not apply" if one.status == "not_applicable" else "Applies" for one in (old, new))
        yield Effect(field.heading(name), next(states), next(states))
    elif isinstance(old, Table) and isinstance(new, Table) and len(old.rows) == len(new.rows):
        columns = [(key, column) for key, column in field.columns.items() if column.compute and not column.working]
        for number, (first, second) in enumerate(zip(old.rows, new.rows, strict=True), 1):
            for key, column in columns:
                if key in first and key in second:
                    yield from _change(form, column, f"{column.heading(key)}, row {number}", first[key], second[key])


def _change(form: Form, field: Field, label: str, old: Result, new: Result) -> Iterator[Effect]:
    was, now = (
        (written(field, one.value, form.locale) if isinstance(one, Cell) else summary(form, field, one))
        or str(absence(one))
        for one in (old, new)
    )
    if was != now:
        yield Effect(label, was if len(was + now) <= _LONGEST else None, shorten(now, 2 * _LONGEST, placeholder=" …"))
