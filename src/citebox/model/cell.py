"""Cells, lists and tables. These types serialise to the result format, so a field's name is a promise."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Literal

import pydantic

from citebox.model.base import Frozen, Value
from citebox.model.geometry import Box, Span
from citebox.model.nesting import VALUE, Place, is_hidden, joined, name_of

Status = Literal["found", "not_found", "not_applicable", "unsupported", "conflict", "unread"]
Match = Literal["exact", "normalised", "near"]
Support = Literal["stated", "judged", "context", "seen", "read", "mended"]
"""`mended`: the words state it once a misreading or an interruption is put right, as an engine has done.

`read`: a person read the value in this region, whatever the page's text says there. `seen`: a model did.
"""
Witness = Literal[
    "caption",
    "position",
    "two_readers",
    "supplied",
    "quotes",
    "calibration",
    "clean_ends",
    "text_layer",
    "second_reading",
    "picture",
    "printed_twice",
    "words_and_figures",
    "sum",
    "ink",
    "searched",
]
"""Something that vouches for a cell. `model.witnesses` says for what."""
ReasonCode = Literal[
    "quote_not_found",
    "value_not_in_quote",
    "value_not_allowed",
    "words_differ",
    "negated",
    "hedged",
    "about_another",
    "ambiguous_place",
    "ambiguous_value",
    "faint_print",
    "mended",
    "sources_differ",
    "readers_differ",
    "meaning_doubted",
    "meaning_unchecked",
    "low_confidence",
    "may_be_partial",
    "read_once",
    "read_in_picture",
    "picture_differs",
    "may_be_missed",
    "may_be_amended",
    "needs_model",
    "unread_pages",
    "unread_ink",
    "unanswered",
    "awaits_answer",
    "reviewers_differ",
    "rerun_differs",
    "check_failed",
    "always_reviewed",
    "needs_person",
    "presumed",
    "preferred",
    "input_needs_review",
    "not_computed",
    "not_asked",
    "excluded",
    "scope_unknown",
    "not_passed",
    "unjudged",
    "rests_on_doubt",
]


class Reason(Frozen):
    """Why a person should look, in one plain sentence."""

    code: ReasonCode
    text: str


class Evidence(Frozen):
    """A place on one page. `quote` is always `page.text[span.start:span.end]`."""

    document: str
    page: int
    quote: str
    span: Span
    value_span: Span | None = None
    """The value alone, in the page's text. None where this page's part of the quote does not state it."""
    boxes: tuple[Box, ...] = ()
    value_boxes: tuple[Box, ...] = ()
    match: Match
    support: Support
    confidence: float
    cell: str | None = pydantic.Field(None, exclude_if=lambda cell: cell is None)
    """In a workbook, the cells that hold the value or else the quote, such as `Rents!B4`."""

    @property
    def is_unread_ink(self) -> bool:
        """Whether it outlines ink that was not read, as the place to look."""
        return self.support == "context" and self.value_span is None and bool(self.value_boxes)


class Rival(Frozen):
    """Another value for a cell, with the places that give it."""

    value: Value
    confidence: float
    evidence: tuple[Evidence, ...]
    witnesses: tuple[Witness, ...] = ()


class Said(Frozen):
    """What a cell held at some time: its value and status, without its evidence."""

    value: Value | None = None
    status: Status
    proposed: Value | None = None

    def matches(self, other: "Said") -> bool:
        """Whether two have the same status and, if found, the same value.

        What the form puts for an absent one does not count.
        """
        return self.status == other.status and (self.status != "found" or self.value == other.value)


class Stamp(Frozen):
    """Who did something, and when."""

    who: str
    when: datetime


class Review(Stamp):
    """The decision in force on a cell, or that a list or a table is complete. A correction stays its author's."""

    verdict: Literal["confirmed", "corrected"]
    before: Said
    """What it said before anyone decided."""
    rerun: Said | None = None
    """What a run since the decision says instead."""
    confirmed: Stamp | None = None
    """The last other person who has accepted the correction."""
    at_once: bool = pydantic.Field(False, exclude_if=lambda at_once: not at_once)
    """It was one of many cells in one decision, which says less than a look at it alone."""


class Removed(Stamp):
    """An item or a row that a person took out."""

    values: dict[str, Value]
    """By column. An item's value is under the empty name."""
    rerun: bool = False
    """A run since the decision gives it again."""


class Lapsed(Stamp):
    """A decision that the form no longer has room for. It applies again if the form is changed back."""

    field: str
    value: Value | None


class Cell(Frozen):
    """One value with its evidence, best first."""

    value: Value | None = None
    status: Status
    proposed: Value | None = None
    """What was offered for an `unsupported` cell."""
    proposed_quote: str | None = None
    """The quote offered with it, in the engine's wording. It is not evidence."""
    confidence: float = 0.0
    needs_review: bool = False
    reasons: tuple[Reason, ...] = ()
    witnesses: tuple[Witness, ...] = ()
    """What vouches for the value, or for there being none. A computed cell rests on its inputs instead."""
    evidence: tuple[Evidence, ...] = ()
    rivals: tuple[Rival, ...] = ()
    """Each value that the sources state, where they disagree."""
    alternatives: tuple[Rival, ...] = ()
    """The local engine's runners-up: candidates for a reviewer, not statements of the field."""
    review: Review | None = None
    inputs: tuple[str, ...] | None = None
    """The paths of the cells that it is computed from. None unless it is computed."""
    signals: dict[str, float] = pydantic.Field({}, exclude=True, repr=False)
    """What the engine observed of its claim, for the calibration, which takes it off. It is no part of a result."""

    def __hash__(self) -> int:
        return hash((self.value, self.status, self.evidence))  # `signals` cannot be hashed

    @property
    def stated(self) -> Value | None:
        """The value, unless it is only what the form puts for an absent one."""
        return self.value if self.status == "found" else None

    @property
    def awaits_reading(self) -> bool:
        """Whether its value is for a person to read from the ink that it cites."""
        return self.status == "unread" and bool(self.evidence) and self.evidence[0].is_unread_ink

    @property
    def said(self) -> Said:
        """Its value and status, without its evidence."""
        return Said(value=self.value, status=self.status, proposed=self.proposed)

    def left_with(self, reasons: tuple[Reason, ...]) -> "Cell":
        """The cell once all but these reasons are settled. An unread page alone keeps no value in review."""
        needs_review = self.needs_review and any(reason.code != "unread_pages" for reason in reasons)
        return self.model_copy(update={"reasons": reasons, "needs_review": needs_review})


class Items(Frozen):
    """A `many` field. It needs review when it may be incomplete, or when one of its cells does."""

    status: Status
    needs_review: bool = False
    reasons: tuple[Reason, ...] = ()
    items: tuple[Cell, ...]
    review: Review | None = None
    removed: tuple[Removed, ...] = ()
    inputs: tuple[str, ...] | None = None


class Table(Frozen):
    """A field with `columns`. It needs review when it may be incomplete, or when one of its cells does."""

    status: Status
    needs_review: bool = False
    reasons: tuple[Reason, ...] = ()
    rows: tuple[dict[str, Cell], ...]
    review: Review | None = None
    removed: tuple[Removed, ...] = ()
    inputs: tuple[str, ...] | None = None
    paths: tuple[str, ...] = pydantic.Field((), exclude_if=lambda paths: not paths)
    """For a list within the rows of another, each row's path: `events.0.results.3`."""
    lineages: tuple[tuple[tuple[str, ...], ...], ...] = pydantic.Field((), exclude=True, repr=False)
    """For each row, the lineages of its claims. Linking nested lists takes them off. They are no part of a result."""

    def row_path(self, name: str, index: int) -> str:
        """The path of a row of this table, which is the field `name`."""
        return self.paths[index] if self.paths else f"{name}.{index}"

    def cell_path(self, name: str, index: int, column: str) -> str:
        """The path of a cell of this table, which is the field `name`."""
        return joined(self.row_path(name, index), column)


def cells_in(name: str, result: Cell | Items | Table) -> Iterator[tuple[str, Cell]]:
    """Each cell of the field `name`, with its path."""
    if isinstance(result, Cell):
        yield name, result
    elif isinstance(result, Items):
        yield from ((f"{name}.{index}", cell) for index, cell in enumerate(result.items))
    else:
        for index, row in enumerate(result.rows):
            yield from ((result.cell_path(name, index, column), cell) for column, cell in row.items())


def shown_cells(name: str, result: Cell | Items | Table) -> Iterator[tuple[str, Cell]]:
    """As `cells_in`, but a cell that only holds a nested list together is left out unless it needs review."""
    return ((path, cell) for path, cell in cells_in(name, result) if cell.needs_review or not is_hidden(path))


def all_cells(fields: Mapping[str, Cell | Items | Table]) -> dict[str, Cell]:
    """Every cell by its path, with those that only hold nested lists together."""
    return {path: cell for name, result in fields.items() for path, cell in cells_in(name, result)}


def doubt_test(fields: Mapping[str, Cell | Items | Table]) -> Callable[[str], bool]:
    """Returns whether the cell at a path needs review, or lies in a nested row whose place does."""
    cells = all_cells(fields).items()
    doubted = {path.rpartition(".")[0] if is_hidden(path) else path for path, cell in cells if cell.needs_review}

    def is_doubted(path: str) -> bool:
        parts = path.split(".")
        return any(".".join(parts[:end]) in doubted for end in range(1, len(parts) + 1))

    return is_doubted


def locate(fields: Mapping[str, Cell | Items | Table], path: str) -> Place | None:
    """The field, row and column that a path points at, or None if the fields have nothing there."""
    if path in fields:
        return Place(path)
    bare = name_of(path)
    for name, result in reversed([*fields.items()]):  # a nested list comes after the table that holds it
        if isinstance(result, Cell) or not f"{bare}.".startswith(f"{joined(*name.split('.'))}."):
            continue
        if isinstance(result, Items):
            found = (at for at, (own, _) in enumerate(cells_in(name, result)) if own == path)
            return next((Place(name, at) for at in found), None)
        for index, row in enumerate(result.rows):
            start = result.row_path(name, index)
            if f"{path}.".startswith(f"{start}."):
                rest = path[len(start) + 1 :]
                if (rest or VALUE) in row or not rest:
                    return Place(name, index, rest or (VALUE if VALUE in row else None))
                return Place(f"{name}.{rest}", holder=index) if f"{name}.{rest}" in fields else None
    return None
