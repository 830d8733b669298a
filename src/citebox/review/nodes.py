"""A case with decisions applied, and what each of its paths points at."""

from collections.abc import Mapping
from typing import NamedTuple

from citebox.model.base import Frozen
from citebox.model.case import Case, Check
from citebox.model.cell import Cell, Items, Rival, Said, Stamp, Table
from citebox.model.decision import RowMark, StoredDocument
from citebox.model.nesting import joined
from citebox.model.queue import ItemKind
from citebox.review.audit_sample import Sample
from citebox.review.comparison import rows_of

HAND_IN = "case:hand-in"
ROW_BITS, FIELD_BITS = 16, 40
"""A node's position is its field, its row and its column, in one number."""


class ReviewerAnswer(Frozen):
    """One reviewer's answer for one cell."""

    who: str
    cell: Cell
    lacks_row: bool = False
    """The cell is of a table's row that only the other reviewer has."""


class ComparedAnswers(Frozen):
    """Both reviewers' answers to one question, and the engine's."""

    answers: tuple[ReviewerAnswer, ReviewerAnswer]
    engine: Cell
    engine_lacks_row: bool = False


class Baseline(NamedTuple):
    """The case that decisions are applied to: the engine's result, a blank, or two reviewers' merged answers."""

    case: Case
    compared: Mapping[tuple[str, int, str], ComparedAnswers] = {}
    """By field, row and column."""
    reopens: bool = True
    """Whether a document that came after a decision can reopen it."""
    accepted: Mapping[str, Stamp] = {}
    """By their digests, the failed checks that both reviewers have looked at."""


class Node(NamedTuple):
    """What a path points at: a cell, a row, a whole list or table, a check, an unread page or the handing in."""

    kind: ItemKind
    position: int
    field: str | None = None
    row: RowMark | None = None
    column: str | None = None
    cell: Cell | None = None
    base: Cell | None = None
    """The cell before any decision."""
    compared: ComparedAnswers | None = None
    page: tuple[str, int] | None = None
    targets: tuple[Rival, ...] = ()
    """For a link, the rows that it can name."""
    holder: RowMark | None = None
    """Within a nested list, the row that holds it. A list with a holder is that row's share of the whole."""
    list_path: str | None = None
    """The path at which a row is added beside this one, if that is not the field's name."""
    check: Check | None = None

    @property
    def origin(self) -> str:
        """Its field, row and column before any row was added or removed. Empty for what the run did not give."""
        if self.row is None:
            return "" if self.holder else self.field or ""
        if self.row.index is None:
            return ""
        return joined(self.field, self.row.index, self.column)


class Overlay(NamedTuple):
    """A case with decisions applied, with its nodes by path and the audit's sample."""

    case: Case
    documents: tuple[StoredDocument, ...]
    nodes: dict[str, Node]
    sample: Sample
    grids: frozenset[str]
    """The fields whose cells are reviewed together, as one item of the queue."""

    def result(self, node: Node) -> Cell | Items | Table | None:
        """The node's cell, or else its list or table."""
        return node.cell or (self.case.fields[node.field] if node.field else None)


def page_path(document: str, number: int) -> str:
    """The path by which decisions and the queue name an unread page."""
    return f"page:{document}:{number}"


def contents(result: Cell | Items | Table) -> tuple[Said, ...]:
    """The status and value of each cell of a result, by which two results are compared."""
    return tuple(cell.said for row in rows_of(result) for cell in row.values())
