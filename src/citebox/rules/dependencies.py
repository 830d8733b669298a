"""The order in which a form's fields and columns are settled: each after all that it needs."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import lru_cache
from graphlib import TopologicalSorter

from citebox.model.form import Field, Form
from citebox.rules.analysis import inspect_expression
from citebox.rules.exact import RuleError
from citebox.rules.shapes import Step, names_in


def needs_of(expression: str, form: Form, table: str | None = None) -> frozenset[Step]:
    """The fields and columns that an expression reads; none if it has a mistake.

    The loader refuses mistakes, but an expression for the whole case need not make sense within one part.
    """
    try:
        return inspect_expression(expression, names_in(form, table), form.uses).needs
    except RuleError:
        return frozenset()


def steps_of(form: Form) -> Iterator[tuple[Step, Field]]:
    """Each field and each column of a form, with its definition."""
    for name, field in form.fields.items():
        yield (name, None), field
        yield from (((name, key), column) for key, column in field.columns.items())


def dating_step(form: Form) -> Step | None:
    """The field or column that the form's `dated_by` names, if any."""
    return form.split(form.dated_by) if form.dated_by else None


@dataclasses.dataclass(frozen=True)
class _FormKey:
    """A form as a cache's key. A form has no hash, and equals one with the same fields in another order."""

    steps: tuple[Step, ...]
    form: Form = dataclasses.field(hash=False)


def graph_of(form: Form) -> Mapping[Step, frozenset[Step]]:
    """For each step, those that it needs. It is cached, since a run asks for it many times for each case."""
    return _graph(_FormKey(tuple(step for step, _ in steps_of(form)), form))


@lru_cache(maxsize=64)
def _graph(key: _FormKey) -> Mapping[Step, frozenset[Step]]:
    form, graph = key.form, {}
    for step, field in steps_of(form):
        name, column = step
        needs: set[Step] = {(name, None)} if column else set()
        for expression in filter(None, (field.when, field.compute)):
            needs |= needs_of(expression, form, name if column else None)
        needs |= {other for other, _ in steps_of(form) if other[0] in field.needs} if field.needs else set()
        if field.prefer == "latest" and (dating := dating_step(form)) and dating != step:
            needs.add(dating)
        graph[step] = frozenset(needs)
    return graph


def in_order(form: Form) -> list[Step]:
    """The fields and columns, each after those that it needs.

    Raises `graphlib.CycleError` for a cycle. Steps are sorted first, since the order of a set differs between runs.
    """
    graph = {step: sorted(needs, key=str) for step, needs in graph_of(form).items()}
    return list(TopologicalSorter(graph).static_order())


def steps_behind(form: Form, steps: frozenset[Step] | set[Step]) -> set[Step]:
    """These steps, and all that they need, directly or not."""
    graph, seen, waiting = graph_of(form), set(), list(steps)
    while waiting:
        if (step := waiting.pop()) not in seen:
            seen.add(step)
            waiting += graph[step]
    return seen


def asked_behind(form: Form, steps: frozenset[Step] | set[Step]) -> set[str]:
    """The asked fields that must have their answers before these steps can be settled."""
    return {name for name, _ in steps_behind(form, steps) if form.fields[name].compute is None}
