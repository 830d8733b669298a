"""A table's `key`: rows that agree in those columns are one row, told in several places."""

from collections.abc import Hashable, Sequence

from citebox import values
from citebox.model.form import Field
from citebox.verify.merge import by_value
from citebox.verify.verifier import Finding

Findings = dict[str, list[Finding]]


def keyed(rows: Sequence[Findings], table: Field) -> list[Findings]:
    """Each key's row where it first stands, with the findings of all that share it."""
    merged: dict[Hashable, Findings] = {}
    for at, row in enumerate(rows):
        whole = merged.setdefault(_key(row, table) or at, {})
        for column, findings in row.items():
            whole.setdefault(column, []).extend(findings)
    return list(merged.values())


def _key(row: Findings, table: Field) -> tuple[Hashable, ...] | None:
    """None for a row that cannot be told: no part of its key is given, or one failed or is disputed."""
    key: list[Hashable] = []
    for name in table.key:
        if name not in table.columns:  # computed, and so not known yet
            return None
        column = table.columns[name]
        groups = by_value(row.get(name, ()), column)
        if name in row and len(groups) != 1:
            return None
        value = groups[0][0].value if groups else None
        key.append(value if value is None or column.options else values.key(column.type, value))
    return tuple(key) if any(part is not None for part in key) else None
