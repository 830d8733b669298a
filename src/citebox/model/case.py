"""A case and its checks. These types serialise to the result format, so a field's name is a promise."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from pydantic import JsonValue

from citebox.model.base import Frozen, Value, Worded
from citebox.model.cell import (
    Cell,
    Items,
    Lapsed,
    Stamp,
    Table,
    all_cells,
    cells_in,
    doubt_test,
    shown_cells,
)
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.nesting import DataShape, Filler, list_at, parts_of
from citebox.model.part import Part
from citebox.model.run import Run
from citebox.model.sorting import Sorting

_GAPS = ("unread_pages", "unread_ink", "unanswered", "needs_model")


class CaseDocument(Frozen):
    """A document as a result lists it, without its text."""

    id: str
    name: str
    pages: int
    unread: tuple[int, ...] = ()
    """The numbers of the pages that could not be read."""
    unread_reasons: dict[int, Worded] = {}
    parts: tuple[Part, ...] = ()
    looked_at: dict[int, Stamp] = {}
    """The unread pages that a person has looked at."""
    replaced: bool = False
    """The latest run did not have this document. It is listed because a decision cites it."""


class Detail(Frozen):
    """One of several things that a check found."""

    result: Literal["passed", "failed", "unknown"]
    text: str
    cells: tuple[str, ...]


class Check(Frozen):
    """The outcome of one of the form's checks, with the paths of the cells that it is about."""

    name: str
    title: str = ""
    result: Literal["passed", "failed", "unknown"]
    text: str
    cells: tuple[str, ...]
    details: tuple[Detail, ...] = ()
    review: Stamp | None = pydantic.Field(None, exclude_if=lambda review: review is None)
    """Who has looked at it as it fails now, and found that the documents themselves are so."""

    @property
    def needs_review(self) -> bool:
        """Whether it failed, and nobody has looked at that."""
        return self.result == "failed" and self.review is None


class Case(Frozen):
    """What a form found in a set of documents."""

    version: Literal[1] = 1
    case: str
    form: Annotated[str | None, pydantic.BeforeValidator(lambda name: name or None)]
    """None if it was sorted into none of several."""
    sorting: Sorting | None = pydantic.Field(None, exclude_if=lambda sorting: sorting is None)
    inputs: dict[str, Value] = {}
    documents: tuple[CaseDocument, ...]
    fields: dict[str, Cell | Items | Table]
    checks: tuple[Check, ...] = ()
    lapsed: tuple[Lapsed, ...] = ()
    run: Run
    shape: DataShape = pydantic.Field(None, exclude_if=lambda shape: shape is None)
    """The outline of `data`, if the form nests or was made from a schema."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _data_is_derived(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if key not in cls.model_computed_fields}

    @pydantic.computed_field  # type: ignore[prop-decorator]
    @property
    def data(self) -> dict[str, JsonValue]:
        """The plain values in the shape of the form or schema, with null where no value stands."""
        return self._filler(lambda _, cell: cell.value).fill(self._shape(), numbers=True)

    @pydantic.computed_field  # type: ignore[prop-decorator]
    @property
    def doubtful(self) -> list[str]:
        """The paths in `data` that need review: values and nulls, lists that may lack items, and misplaced rows."""
        is_doubted = doubt_test(self.fields)
        lists = {name for name, one in self.fields.items() if _may_lack_items(name, one)}
        return [at for at, own in parts_of(self.data) if is_doubted(own) or list_at(own) in lists]

    def filled(self, value_of: Callable[[str, Cell], Any]) -> dict[str, Any]:
        """The shape of `data`, with `value_of(path, cell)` in place of each value."""
        return self._filler(value_of).fill(self._shape(), numbers=False)

    def _shape(self) -> dict[str, DataShape]:
        if isinstance(self.shape, dict):
            return self.shape
        return {name: _flat_shape(result) for name, result in self.fields.items()}

    def _filler(self, value_of: Callable[[str, Cell], Any]) -> Filler:
        lists = {name: one for name, one in self.fields.items() if not isinstance(one, Cell)}
        tables = ((name, one) for name, one in lists.items() if isinstance(one, Table))
        rows = {table.row_path(name, index) for name, table in tables for index in range(len(table.rows))}
        values = {path: value_of(path, cell) for path, cell in self.cells()}
        return Filler(values, rows, {name: _is_known(one) for name, one in lists.items()})

    @property
    def needs_review(self) -> bool:
        """Whether any field or failed check waits for a person, or the choice of its form does."""
        waiting = [one.needs_review for one in self.fields.values()] + [one.needs_review for one in self.checks]
        return self.is_unsorted or any(waiting)

    @property
    def is_unsorted(self) -> bool:
        """Whether it has no form, and no person has said that none fits."""
        return self.form is None and not (self.sorting and self.sorting.who)

    @property
    def complete(self) -> bool:
        """Whether every page was read and every request answered."""
        return not self.run.failures and not any(document.unread for document in self.documents)

    def cell(self, path: str) -> Cell:
        """The cell at a path that `cells` gives. A schema's keys may also stand in it as they are in `data`."""
        cells = all_cells(self.fields)
        if path not in cells and self.shape:
            cells |= {at: cells[own] for at, own in parts_of(self.data) if own in cells}
        if path not in cells:
            listed = ", ".join(path for path, _ in self.cells())
            raise KeyError(f'No cell is at "{path}". The case has these: {listed or "none"}.')
        return cells[path]

    def cells(self) -> Iterator[tuple[str, Cell]]:
        """Every cell with its path: `total`, `payers.0`, `lines.0.amount`, `events.0.results.3.time`."""
        for name, field in self.fields.items():
            yield from shown_cells(name, field)


def _flat_shape(result: Cell | Items | Table) -> DataShape:
    if isinstance(result, Table):
        return [{column: "value" for row in result.rows for column in row}]
    return ["value"] if isinstance(result, Items) else "value"


def _may_lack_items(name: str, result: Cell | Items | Table) -> bool:
    """Whether it is a list that needs review as a whole, and not only for its cells."""
    if isinstance(result, Cell) or not result.needs_review:
        return False
    return bool(result.reasons) or not any(cell.needs_review for _, cell in cells_in(name, result))


def _is_known(result: Items | Table) -> bool:
    """Whether a list that has no items is empty, and not unread."""
    return result.status not in ("unread", "not_applicable") and all(one.code not in _GAPS for one in result.reasons)


class Dossier(NamedTuple):
    """A case with its form and documents: what the database keeps, and all that a report needs."""

    case: Case
    form: Form
    documents: tuple[Document, ...]
