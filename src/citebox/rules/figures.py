"""The two sides of a comparison that failed, and their difference, for the person who has to find the fault."""

import ast
from itertools import islice
from typing import NamedTuple

from citebox.model.case import Case
from citebox.model.form import Form
from citebox.rules.arithmetic import calculate, is_number
from citebox.rules.evaluator import SIGNS, Evaluator, Names
from citebox.rules.exact import RuleError, show
from citebox.rules.facts import Fact
from citebox.rules.fields import SettledFields
from citebox.rules.flags import unflagged
from citebox.rules.syntax import parse

_MOST_ROWS = 3


class Figure(NamedTuple):
    """A side of a comparison, or the difference, as people read it."""

    label: str
    text: str


def figures_of(form: Form, case: Case, name: str) -> list[list[Figure]]:
    """The figures of the check `name`, for the case or for its first few rows that fail.

    There are none unless it compares two values. A rule function gives its figures in its own sentences.
    """
    assertion = next(one for one in form.checks if one.name == name)
    condition = parse(assertion.condition)
    if not (isinstance(condition, ast.Compare) and len(condition.ops) == 1):
        return []
    state = SettledFields(form, case.inputs, unflagged(case.fields), case.documents)
    evaluator, visible = state.evaluator(), state.visible()
    scopes = state.rows(assertion.table, visible) if assertion.table else iter([visible])
    verdicts = ((names, evaluator.value(assertion.condition, names)) for names in scopes)
    failing = [
        *islice((names for names, held in verdicts if isinstance(held, Fact) and held.value is False), _MOST_ROWS)
    ]
    sides = (condition.left, *condition.comparators)
    found = (_figures(form, assertion.table, sides, state.evaluator(), names) for names in failing)
    return [figures for figures in found if figures]


def _figures(
    form: Form, table: str | None, sides: tuple[ast.expr, ...], evaluator: Evaluator, names: Names
) -> list[Figure]:
    left, right = (evaluator.value(ast.unparse(side), names) for side in sides)
    if not (isinstance(left, Fact) and isinstance(right, Fact)) or left.value is None or right.value is None:
        return []
    labels = ("Compared with" if isinstance(side, ast.Constant) else _in_words(form, table, side) for side in sides)
    figures = [
        Figure(label, show(value, form.locale)) for label, value in zip(labels, (left.value, right.value), strict=True)
    ]
    try:
        difference = calculate("-", left.value, right.value)
    except RuleError:  # two texts have no difference
        return figures
    is_plain = is_number(left.value) and is_number(difference)
    return [*figures, Figure("Difference", show(difference, form.locale).lstrip("-−"))] if is_plain else figures


def _in_words(form: Form, table: str | None, node: ast.expr) -> str:
    """An expression with its fields' headings in place of their names: `Sum of Lines: Amount + Tax`."""
    match node:
        case ast.Name(name) if table and name in form.fields[table].columns:
            return form.fields[table].columns[name].heading(name)
        case ast.Name() | ast.Attribute():
            name, column = form.split(ast.unparse(node))
            if field := form.fields.get(name):
                return field.heading(name) + (f": {field.columns[column].heading(column)}" if column else "")
        case ast.Call(ast.Name("found"), [inner]):
            return _in_words(form, table, inner)
        case ast.Call(ast.Name("sum" | "len" as function), [inner]):
            return f"{'Sum' if function == 'sum' else 'Number'} of {_in_words(form, table, inner)}"
        case ast.BinOp(left, sign, right):
            is_term = isinstance(sign, ast.Add | ast.Sub)
            first, second = (_in_words(form, table, side) for side in (left, right))
            first = f"({first})" if isinstance(left, ast.BinOp) and not is_term else first
            second = f"({second})" if isinstance(right, ast.BinOp) else second
            return f"{first} {SIGNS[type(sign)].replace('*', '×')} {second}"
    return ast.unparse(node)
