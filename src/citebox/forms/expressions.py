"""Checks a form's expressions, and infers the types of its computed fields, before any page is read."""

from collections.abc import Iterator
from graphlib import CycleError

from citebox.forms.source import KeyPath, Mistake
from citebox.model.form import Field, Form
from citebox.rules.analysis import inspect_expression, require_condition
from citebox.rules.dependencies import in_order, steps_of
from citebox.rules.exact import RuleError
from citebox.rules.scope import in_one_part, scope_fields
from citebox.rules.shapes import NUMBERS, Shape, Step, names_in
from citebox.rules.syntax import PLACEHOLDER
from citebox.text.suggestions import did_you_mean


def _place(step: Step) -> KeyPath:
    name, column = step
    return ("fields", name, "columns", column) if column else ("fields", name)


def _expressions(form: Form) -> Iterator[tuple[KeyPath, str | None, str | None, Field | None]]:
    """Each expression with its place, the table whose rows it is for, and the field whose value it gives."""
    yield ("scope",), form.scope, None, None
    for step, field in steps_of(form):
        table = step[0] if step[1] else None
        yield (*_place(step), "when"), field.when, table, None
        yield (*_place(step), "compute"), field.compute, table, field
    for index, check in enumerate(form.checks):
        yield ("checks", index, "assert"), check.condition, check.table, None
        for key, sentence in (("say", check.say), ("say_passed", check.say_passed)):
            for placeholder in PLACEHOLDER.findall(sentence or ""):
                yield ("checks", index, key), placeholder, check.table, None


def mistakes_in_rules(form: Form) -> Iterator[Mistake]:
    """The mistakes in a form's expressions, and any cycle among its fields."""
    sound = True
    for at, text, table, field in _expressions(form):
        if text is None:
            continue
        try:
            names = names_in(in_one_part(form) if at == ("scope",) else form, table)
            shape = inspect_expression(text, names, form.uses).shape
            if field is not None:
                _require_fit(shape, field, is_column=table is not None)
            elif at[-1] in ("scope", "when", "assert"):
                require_condition(shape, " ".join(text.split())[:80])
        except RuleError as error:
            sound = False
            yield Mistake(at, f"{error}{'' if str(error).endswith('?') else '.'}")
    try:
        if sound:
            in_order(form)
            for name in sorted(form.written.intersection(scope_fields(form))):
                yield Mistake(("scope",), f'"scope" cannot rest on "{name}", which is written from what is in scope.')
    except CycleError as error:
        cycle: list[Step] = error.args[1][::-1]
        way = " needs ".join(".".join(filter(None, step)) for step in cycle)
        yield Mistake(_place(cycle[0]), f"these depend on one another in a cycle: {way}. Take one link out.")


def _require_fit(shape: Shape, field: Field, *, is_column: bool) -> None:
    """Raises `RuleError` unless what `compute` gives suits the field's type and structure."""
    if shape.kind == "a row":
        raise RuleError('"compute" gives a row. Take one of its columns, as in first(rent).monthly')
    if shape.kind == "a table" and not field.columns:
        raise RuleError('"compute" gives rows, so the field needs "columns". Add them, or take one column')
    if field.columns and shape.kind not in (None, "a table"):
        raise RuleError(f'"compute" gives {shape.kind}, but a field with "columns" needs rows')
    if shape.kind == "one value" and field.many:
        raise RuleError('"compute" gives one value, but the field is a list. Remove "many"')
    if shape.many and is_column:
        raise RuleError(f'"compute" gives {shape.kind}, but a column holds one value. Use sum(…), max(…) or join(…)')
    for name, column in field.columns.items():
        if shape.columns is not None and column.compute is None and name not in shape.columns:
            raise RuleError(f'the rows of "compute" have no column "{name}"{did_you_mean(name, shape.columns)}')
    alike = shape.type == field.type or (shape.type in NUMBERS and field.type in (*NUMBERS, "id"))
    if not alike and shape.type not in (None, "text", "name", "id", "summary") and field.type != "text":
        raise RuleError(f'"compute" gives a value of type {shape.type}, but the field has type {field.type}')


def with_inferred_types(form: Form) -> Form:
    """The form with each computed field that names no type given that of its result, where that is known."""
    for name, key in in_order(form):
        table = form.fields[name]
        field = table.columns[key] if key else table
        if field.compute is not None:
            shape = inspect_expression(field.compute, names_in(form, name if key else None), form.uses).shape
            typed = _typed(field, shape)
            typed = table.model_copy(update={"columns": table.columns | {key: typed}}) if key else typed
            form = form.model_copy(update={"fields": form.fields | {name: typed}})
    return form


def _typed(field: Field, shape: Shape) -> Field:
    if field.columns:
        given = {name: column for name, column in (shape.columns or {}).items() if name in field.columns}
        typed = {name: _typed(field.columns[name], given[name]) for name in given if not field.columns[name].compute}
        return field.model_copy(update={"columns": field.columns | typed})
    untyped = "type" not in field.model_fields_set and not field.options
    kind = shape.type if untyped and shape.type else field.type
    as_number = field.as_number or (untyped and shape.numeric)
    return field.model_copy(update={"type": kind, "many": field.many or bool(shape.many), "as_number": as_number})
