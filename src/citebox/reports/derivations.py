"""Records how each computed value came about. Its citation leads to that record, and on to the places of its inputs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from citebox.model.form import Field, Form
from citebox.reports.citations import Derivation, WrittenValue
from citebox.reports.expressions import is_opaque
from citebox.reports.findings import CellEntry, Finding


def with_derivations(findings: Sequence[Finding], form: Form) -> tuple[Finding, ...]:
    """Returns the findings with a numbered derivation on each computed cell, list and table."""
    entries = {entry.path: entry for finding in findings for entry in finding.entries}
    numbers = iter(range(1, len(entries) + len(findings) + 1))

    def derivation(
        of: CellEntry | Finding, label: str, text: str | None, field: Field, inputs: Sequence[str]
    ) -> Derivation:
        expression = " ".join((field.compute or "").split())
        shown = "" if is_opaque(expression, form) else expression
        return Derivation(next(numbers), of.anchor, label, text, field.ask, shown, tuple(inputs))

    def with_derivation(entry: CellEntry | None, field: Field) -> CellEntry | None:
        if entry is None or entry.cell.inputs is None:
            return entry
        if original := _original(entry, entries):
            return replace(entry, value=original.value)
        column = form.field_at(entry.path) if field.columns else None
        own = column if column and column.compute else field
        shown = derivation(entry, entry.label, entry.value.text, own, entry.cell.inputs)
        return replace(entry, value=WrittenValue(entry.value.text, (), shown))

    done = []
    for finding in findings:
        field, inputs = form.fields[finding.name], finding.result.inputs
        whole = derivation(finding, finding.heading, None, field, inputs) if inputs and finding.kind != "cell" else None
        rows = tuple(tuple(with_derivation(entry, field) for entry in row) for row in finding.rows)
        done.append(replace(finding, rows=rows, derivation=whole))
    return tuple(done)


def by_inputs(derivations: Iterable[Derivation]) -> list[list[Derivation]]:
    """Returns the derivations in groups that have the same rule and the same inputs."""
    groups: dict[tuple[str, str | None, tuple[str, ...]], list[Derivation]] = defaultdict(list)
    for derivation in derivations:
        groups[derivation.expression, derivation.ask, derivation.inputs].append(derivation)
    return list(groups.values())


def _original(entry: CellEntry, entries: Mapping[str, CellEntry]) -> CellEntry | None:
    """Returns the cell of which this computed one is a mere copy, and whose citations it may share; else None."""
    while entry.cell.inputs is not None:
        source = entries.get(entry.cell.inputs[0]) if len(entry.cell.inputs) == 1 else None
        if source is None or source.cell.status != "found" or source.value.text != entry.value.text:
            return None
        entry = source
    return entry
