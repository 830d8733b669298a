"""Grids: a table's cells, or those behind a check, with all that the browser needs to move among them by itself."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import shorten
from typing import Literal

from citebox.model.cell import Cell, Evidence, Table
from citebox.model.decision import Action
from citebox.model.form import Field
from citebox.model.geometry import Box, Span
from citebox.model.nesting import OPENING, PARENT, VALUE, numbered
from citebox.review.nodes import ROW_BITS
from citebox.review.service import Overview, ReviewItem
from citebox.rules.figures import Figure, figures_of
from citebox.values.types import TYPES
from citebox.web import card_actions, cell_text, decision_text
from citebox.web.card_actions import EditorPrompt, PrimaryAction
from citebox.web.card_notes import grid_notes
from citebox.web.choices import ValueChoice, choices, rows_to_choose
from citebox.web.places import PagePlace, Places, whole_evidence

_LONGEST_NAME = 50
State = Literal["rest", "alone", "check", "done", "computed", ""]
"""A doubtful cell is among the `rest` that one key accepts, or must be answered `alone`."""


@dataclass(frozen=True)
class Traits:
    """What many cells of a grid have in common, and so is sent once."""

    state: State
    absence: str | None
    is_empty: bool
    """The page was read, and gives no value."""
    is_blank: bool
    """It can be answered together with the other blank cells of its column."""
    mark: str | None
    notes: tuple[str, ...]
    is_numeric: bool
    actions: tuple[Action, ...]
    main: PrimaryAction | None
    noun: str | None
    correction: EditorPrompt | None
    """Without the cell's own path and heading."""
    addition: EditorPrompt | None
    link: str | None
    """For a link, its key in the grid's `links`."""


@dataclass(frozen=True)
class Marks:
    """What to mark for a cell, on one of the grid's `pages`."""

    at: int
    span: Span
    value_span: Span | None
    boxes: Sequence[Box]
    value_boxes: Sequence[Box]


@dataclass(frozen=True)
class GridCell:
    """One cell. `traits` is an index into the grid's."""

    path: str
    identity: int
    heading: str
    text: str | None
    editable: str | None
    traits: int
    marks: Marks | None
    choices: Sequence[ValueChoice]


@dataclass(frozen=True)
class GridRow:
    """A row of a table, or one value behind a check with the words that tell its row."""

    label: str
    note: str | None
    cells: Sequence[GridCell]


@dataclass(frozen=True)
class Grid:
    """A grid as the browser gets it. Its attributes are the JSON keys that `grid.js` reads."""

    columns: Sequence[str]
    rows: Sequence[GridRow]
    traits: Sequence[Traits]
    pages: Sequence[PagePlace]
    links: dict[str, list[ValueChoice]]
    asks_complete: bool
    """Whether a person has yet to say that no row is missing."""
    completes: bool
    """Accepting the rest says that too."""
    figures: Sequence[Sequence[Figure]]


def grid_of(item: ReviewItem, overview: Overview, places: Places) -> Grid | None:
    """The grid of a table, a longer list or a check, or None for any other item."""
    if item.grid is None:
        return None
    cells = _Cells(item, overview, places.uncropped())
    if item.check:
        columns = ["Value"]
        names = dict(_row_names(overview, {str(one.field_name) for one in item.grid.cells}))
        rows = [GridRow(one.heading, names.get(one.path), [cells.of(one)]) for one in item.grid.cells]
        figures = figures_of(overview.form, overview.case, item.check.name) if item.check.result == "failed" else []
    else:
        (columns, rows), figures = _table(item, item.grid.cells, cells), []
    asks, completes = item.grid.asks_complete, item.grid.completes
    pages = [places.whole(*page) for page in cells.pages]
    return Grid(columns, rows, [*cells.traits], pages, cells.links, asks, completes, figures)


class _Cells:
    """Makes a grid's cells, and collects the traits, pages and links that they share."""

    def __init__(self, item: ReviewItem, overview: Overview, places: Places) -> None:
        self._overview, self._places = overview, places
        self._rest = item.grid.rest if item.grid else frozenset()
        self._blanks = item.grid.blanks if item.grid else frozenset()
        self._doubted = item.grid.doubted if item.grid else frozenset()
        self.traits: dict[Traits, int] = {}
        self.pages: dict[tuple[str, int], int] = {}
        self.links: dict[str, list[ValueChoice]] = {}

    def of(self, item: ReviewItem) -> GridCell:
        cell, field = item.cell, item.field
        assert cell and field
        text = cell_text.written(field, cell.value, item.locale)
        if field.row_of and cell.value is not None:
            text = self._link(item, field.row_of)[int(cell.value) - 1].text
        editable = cell_text.editable(cell.proposed if cell.value is None else cell.stated)
        traits = self.traits.setdefault(self._traits(item, cell, field), len(self.traits))
        offered = choices(item, self._places) if cell.needs_review and not field.row_of else ()
        marks = self._marks(whole_evidence(cell)[0]) if cell.evidence else None
        return GridCell(item.path, item.position, item.heading, text, editable, traits, marks, offered)

    def _link(self, item: ReviewItem, table: str) -> list[ValueChoice]:
        if table not in self.links:
            bare = item.model_copy(update={"cell": None, "compared": None, "candidates": ()})
            self.links[table] = rows_to_choose(bare, self._overview, self._places)
        return self.links[table]

    def _marks(self, evidence: Evidence) -> Marks:
        at = self.pages.setdefault((evidence.document, evidence.page), len(self.pages))
        return Marks(at, evidence.span, evidence.value_span, evidence.boxes, evidence.value_boxes)

    def _traits(self, item: ReviewItem, cell: Cell, field: Field) -> Traits:
        whole, correction = self._overview.form.fields[str(item.field_name)], card_actions.correction(item, field)
        if field.row_of:
            self._link(item, field.row_of)
        return Traits(
            state=self._state(item, cell),
            absence=cell_text.absence(cell),
            is_empty=cell.status in ("not_found", "not_applicable"),
            is_blank=item.path in self._blanks,
            mark=decision_text.mark(cell.review, item.stage) if cell.review else None,
            notes=tuple(grid_notes(item, cell)),
            is_numeric=TYPES[field.type].is_number and not field.row_of,
            actions=item.actions,
            main=card_actions.primary_action(item),
            noun=card_actions.noun(whole),
            correction=correction and replace(correction, path="", prompt=""),
            addition=card_actions.addition(item, whole),
            link=field.row_of,
        )

    def _state(self, item: ReviewItem, cell: Cell) -> State:
        if item.path in self._doubted:
            return "rest" if item.path in self._rest else "alone"
        if cell.inputs is not None:
            return "computed"
        return "check" if cell.needs_review else "done" if cell.review else ""


def _table(item: ReviewItem, members: Sequence[ReviewItem], cells: _Cells) -> tuple[list[str], list[GridRow]]:
    """A table's headings and rows. A column that applies to no row, or is only a step of working, is left out."""
    field = item.field or Field()
    steps = {OPENING, *(key for key, column in field.columns.items() if column.working and column.compute)}
    applying = (one for one in members if one.cell and one.cell.status != "not_applicable")
    needed = {one.column for one in applying if one.open or one.column not in steps}
    keys: list[str | None] = [
        *sorted((key for key in field.columns if key in needed), key=lambda key: key != PARENT)
    ] or [members[0].column]
    rows = []
    for _, own in groupby(members, lambda one: one.position >> ROW_BITS):
        by_column = {one.column: one for one in own}
        shown = [by_column[key] for key in keys]
        rows.append(GridRow(numbered(shown[0].path), None, [cells.of(one) for one in shown]))
    headings = [field.columns[key].heading(key) if key and key != VALUE else item.heading for key in keys]
    return headings, rows


def _row_names(overview: Overview, fields: Iterable[str]) -> Iterator[tuple[str, str]]:
    """For the cells of these tables, by path, the first other words of their row, by which a person finds it."""
    for name in fields:
        table, columns = overview.case.fields[name], overview.form.fields[name].columns
        for index, row in enumerate(table.rows if isinstance(table, Table) else ()):
            worded = (key for key in row if columns[key].type in ("text", "name") and row[key].stated)
            if isinstance(table, Table) and (first := next(worded, None)):
                text = shorten(str(row[first].value), _LONGEST_NAME, placeholder=" …")
                yield from ((table.cell_path(name, index, key), text) for key in row if key != first)
