"""Records how each computed value came about. Its citation leads to that record, and on to the places of its inputs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from citebox.model.form import Field, Form
from citebox.reports.citations import Derivation, WrittenValue
from citebox.reports.expressions import is_opaque
from citebox.reports.findings import CellEntry, Finding

_FEW = 3
"""Up to this many inputs are printed again in each working that has them."""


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


class PrintedWorking(NamedTuple):
    """Derivations that have the same rule and the same inputs, which paper gives in one line."""

    derivations: list[Derivation]
    cells: list[CellEntry]
    """The inputs that are printed with their values."""
    repeated: list[CellEntry]
    """Those that are only cited, since an earlier line has printed them."""


def printed_workings(
    derivations: Iterable[Derivation], entries: Mapping[str, CellEntry], most: int
) -> Iterator[PrintedWorking]:
    """Yields the lines of the workings on paper, each of which has room for `most` inputs."""
    groups: dict[tuple[str, str | None, tuple[str, ...]], list[Derivation]] = defaultdict(list)
    for derivation in derivations:
        groups[derivation.expression, derivation.ask, derivation.inputs].append(derivation)
    printed: set[str] = set()
    for group in groups.values():
        cells = [entries[path] for path in group[0].inputs if path in entries]
        again = {cell.path for cell in cells if cell.path in printed and cell.value.citations}
        again = again if len(again) > _FEW else set()
        new = [cell for cell in cells if cell.path not in again]
        printed.update(cell.path for cell in new[:most])
        yield PrintedWorking(group, new, [cell for cell in cells if cell.path in again])


def _original(entry: CellEntry, entries: Mapping[str, CellEntry]) -> CellEntry | None:
    """Returns the cell of which this computed one is a mere copy, and whose citations it may share; else None."""
    while entry.cell.inputs is not None:
        source = entries.get(entry.cell.inputs[0]) if len(entry.cell.inputs) == 1 else None
        if source is None or source.cell.status != "found" or source.value.text != entry.value.text:
            return None
        entry = source
    return entry
