"""A table's `key`: rows that agree in those columns are one row, stated in several places."""

from collections.abc import Hashable, Sequence

from citebox import values
from citebox.model.form import Field
from citebox.verify.merge import group_by_value
from citebox.verify.verifier import Verdict

RowVerdicts = dict[str, list[Verdict]]


def merge_by_key(rows: Sequence[RowVerdicts], table: Field) -> list[RowVerdicts]:
    """Merge the rows that share a key into the first of them, which gets the verdicts of all."""
    merged: dict[Hashable, RowVerdicts] = {}
    for at, row in enumerate(rows):
        whole = merged.setdefault(_key(row, table) or at, {})
        for column, verdicts in row.items():
            whole.setdefault(column, []).extend(verdicts)
    return list(merged.values())


def _key(row: RowVerdicts, table: Field) -> tuple[Hashable, ...] | None:
    """A row's key, or None where no part of it is given, or one part failed or is disputed."""
    key: list[Hashable] = []
    for name in table.key:
        if name not in table.columns:  # computed, and so not known yet
            return None
        column = table.columns[name]
        groups = group_by_value(row.get(name, ()), column)
        if name in row and len(groups) != 1:
            return None
        value = groups[0][0].value if groups else None
        key.append(value if value is None or column.options else values.key(column.type, value))
    return tuple(key) if any(part is not None for part in key) else None
