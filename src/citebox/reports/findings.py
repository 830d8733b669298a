"""A case's fields and cells as a report shows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from citebox.model.cell import Cell, Items, Removed, Review, Status, Table
from citebox.model.nesting import numbered
from citebox.reports.citations import Citation, Derivation, RowPlace, WrittenValue

PAPER_WIDTH = 104
"""About how many characters of a table fit across a printed page."""
_ABOUT_ITEMS = ("presumed", "needs_person", "input_needs_review", "check_failed", "always_reviewed")
"""Reasons that do not say that a list may lack an item."""


@dataclass(frozen=True)
class DecisionNote:
    """A person's decision on a cell, with what the cell said before it and what a later run says instead."""

    review: Review
    before: str | None
    """None if it said the same."""
    rerun: str | None


@dataclass(frozen=True)
class CellEntry:
    """A cell as a report shows it."""

    anchor: str
    path: str
    heading: str
    """Its field's."""
    place: str
    """Its position in its list or table, in words; empty for a field of one cell."""
    cell: Cell
    value: WrittenValue
    rivals: tuple[WrittenValue, ...]
    alternatives: tuple[WrittenValue, ...]
    decided: DecisionNote | None = None
    row: RowPlace | None = None

    @property
    def label(self) -> str:
        return label_of(self.heading, self.place)

    @property
    def is_blank(self) -> bool:
        """Whether it has no value, and nothing else to say: no doubt, decision or place to look."""
        cell = self.cell
        is_empty = cell.status in ("not_found", "not_applicable") and cell.value is None
        return is_empty and not (cell.needs_review or cell.review or cell.reasons or self.citations)

    @property
    def citations(self) -> list[Citation]:
        """The citations of its value, rivals and alternatives. A computed cell has none, as it borrows its inputs'."""
        own = (self.value, *self.rivals, *self.alternatives) if self.cell.inputs is None else ()
        return [citation for cited in own for citation in cited.citations]


@dataclass(frozen=True)
class ColumnHead:
    """The heading and the alignment of a table's column."""

    heading: str
    numeric: bool


class Nesting(NamedTuple):
    """How a table lies within another's rows, and which lie within its own."""

    heading: str = ""
    """Its own, without those of its holders."""
    within: str | None = None
    lists: tuple[str, ...] = ()
    holders: Mapping[str, str] = {}
    """The path of each row's holder, by the row's."""
    is_plain: bool = False
    """It is a list of plain values."""


_FLAT = Nesting()


@dataclass(frozen=True)
class Finding:
    """A field as a report shows it. A single cell is one row of one entry, and a list is a row for each item."""

    name: str
    anchor: str
    heading: str
    kind: Literal["cell", "list", "prose", "table"]
    result: Cell | Items | Table
    rows: tuple[tuple[CellEntry | None, ...], ...]
    columns: tuple[ColumnHead, ...] = ()
    removed: tuple[tuple[Removed, str], ...] = ()
    """Each item or row that a person took out, with its values written for people."""
    derivation: Derivation | None = None
    paths: tuple[str, ...] = ()
    """Of a table's rows."""
    nesting: Nesting = _FLAT

    @cached_property
    def numbered_rows(self) -> list[tuple[str, str, tuple[CellEntry | None, ...]]]:
        """Each row of a table, after its number and its path."""
        return [(numbered(path), path, row) for path, row in zip(self.paths, self.rows, strict=True)]

    @cached_property
    def empty_columns(self) -> dict[int, Status]:
        """The columns that have nothing to show in any of several rows, by index, each with the reason.

        A report names them once under the table.
        """
        empty: dict[int, Status] = {}
        for index in range(len(self.columns) if len(self.rows) > 1 else 0):
            entries = [entry for row in self.rows if (entry := row[index])]
            if entries and all(entry.is_blank for entry in entries):
                is_sought = any(entry.cell.status == "not_found" for entry in entries)
                empty[index] = "not_found" if is_sought else "not_applicable"
        return empty if len(empty) < len(self.columns) else {}

    def rows_in(self, holder: str | None) -> list[tuple[str, str, tuple[CellEntry | None, ...]]]:
        """Those of a nested list's rows that the row at the path `holder` holds, or that none does."""
        return [row for row in self.numbered_rows if self.nesting.holders.get(row[1]) == holder]

    def list_path(self, holder: str) -> str:
        """The path of that row's share of a nested list."""
        return holder + self.name.removeprefix(self.nesting.within or "")

    @property
    def complete(self) -> bool:
        """Whether nothing more can belong in a list or table."""
        result = self.result
        settled = result.review or (result.inputs is None and not result.needs_review)
        return result.status != "unread" and (bool(settled) or all(one.code in _ABOUT_ITEMS for one in result.reasons))

    @property
    def entries(self) -> list[CellEntry]:
        return [entry for row in self.rows for entry in row if entry]

    @cached_property
    def wide(self) -> bool:
        """Whether its columns would not fit side by side on paper, even with their text wrapped."""
        widths = []
        for index, column in enumerate(self.columns):
            entries = [entry for row in self.rows if (entry := row[index])]
            needs = [len(word) for word in column.heading.split()] + [_least_width(entry) for entry in entries]
            widths.append(0 if index in self.empty_columns else max(needs, default=0) + 2)
        return sum(widths) > PAPER_WIDTH


def label_of(heading: str, place: str) -> str:
    """Returns a cell's name: its field's heading, and its place in a list or table."""
    return f"{heading}, {place}" if place else heading


def _least_width(entry: CellEntry) -> int:
    """Returns the width in characters that a table's cell needs: a value of up to 18 and its citation, or a flag."""
    if entry.value.text is None:
        return 18 if entry.cell.needs_review or entry.cell.status == "unread" else 9
    return max(min(len(entry.value.text), 18) + 5, 16 if entry.cell.needs_review else 0)
