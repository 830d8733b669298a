"""Finds and changes a case's cells by their paths."""

from collections.abc import Callable, Mapping, Sequence

from citebox.model.cell import Cell, Items, Table, all_cells, cells_in

Result = Cell | Items | Table
Fields = Mapping[str, Result]


def by_path(fields: Fields) -> dict[str, Result]:
    """Every cell, and every list and table under its own name."""
    return dict(fields) | all_cells(fields)


def sources_of(results: Fields, paths: Sequence[str]) -> list[str]:
    """The cells behind `paths` that a person can correct: for a computed one, those under it. `results` are by path."""
    seen: dict[str, None] = {}
    waiting = list(paths)
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen[path] = None
            waiting += results[path].inputs or ()
    return [path for path in seen if results[path].inputs is None]


def with_cells(name: str, result: Result, change: Callable[[str, Cell], Cell]) -> Result:
    """A copy of the field `name` with each cell replaced by `change(path, cell)`."""
    if isinstance(result, Cell):
        return change(name, result)
    if isinstance(result, Items):
        items = tuple(change(path, cell) for path, cell in cells_in(name, result))
        return result.model_copy(update={"items": items})
    rows = tuple(
        {column: change(result.cell_path(name, index, column), cell) for column, cell in row.items()}
        for index, row in enumerate(result.rows)
    )
    return result.model_copy(update={"rows": rows})
