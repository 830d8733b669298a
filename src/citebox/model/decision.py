"""What people decide about a case. Decisions are only ever appended."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

import pydantic

from citebox.model.base import Frozen, Value
from citebox.model.case import Case
from citebox.model.cell import Cell, Evidence, Said
from citebox.model.document import Kind, Page
from citebox.model.form import Form

OwnAction = Literal[
    "accept",
    "accept_rest",
    "choose",
    "correct",
    "absent",
    "absent_column",
    "add",
    "remove",
    "complete",
    "looked",
    "hand_in",
    "undo",
]
"""What a person does in their own review."""
Action = Literal[OwnAction, "release"]
Shape = Literal["cell", "items", "table", "computed"]

ITEM = ""
"""A list is handled as a table whose one column has this name."""


class StoredDocument(Frozen):
    """A document of a run, without its bytes and pages."""

    id: str
    name: str
    kind: Kind
    pages: int
    reading: int


class RowMark(Frozen):
    """Identifies an item or a row, in the run where it was decided and in later ones."""

    key: str
    index: int | None = None
    """Its place in that run's own list. None if the run did not give it."""
    cells: dict[str, Cell] = {}
    """Its cells, as the last run that gave it had them."""


class CoveredCell(Frozen):
    """One of the cells that an `accept_rest` confirms, or that an `absent_column` says is not in the document."""

    path: str
    row: int | None
    """An index into the decision's `rows`. None for a computed cell."""
    column: str | None
    said: Said
    evidence: tuple[Evidence, ...] | None = None
    """None where it is that of the cell in its row's mark."""
    target: RowMark | None = None


class RequestKey(Frozen):
    """Identifies the request that made a decision, so that the same request is not carried out twice."""

    key: str
    """Chosen by the sender."""
    digest: str
    """A hash of what was asked, which tells a retry from a key that is used for something else."""


class Decision(Frozen):
    """One action of a reviewer on a case, with what they saw when they took it."""

    id: int = 0
    """Given by the database, rising."""
    run: int
    who: str
    when: datetime
    action: Action
    answer: bool = False
    """Made from a seat of a dual review, so it is this person's own until both have handed in."""
    behind: int | None = None
    """Another's decision on the same cell, which came first and was not seen. This one waits unless that is undone."""
    agrees: bool = False
    """It gives the same answer as the decision that came first, so nobody needs to be told that it waits."""
    undoes: int | None = None
    request: RequestKey | None = None
    path: str = ""
    """As it was shown, for the history. Rows move, so `field`, `rows` and `column` say what is meant."""
    field: str | None = None
    shape: Shape | None = None
    rows: tuple[RowMark, ...] = ()
    """The one that is decided, or for `complete` all of them, or those that its `cells` lie in."""
    cells: tuple[CoveredCell, ...] = ()
    """Those of a decision on many cells at one go."""
    completes: bool = False
    """An `accept_rest` also says that no row is missing."""
    column: str | None = None
    value: Value | None = None
    target: RowMark | None = None
    """For a link column: the row whose number was `value` when it was shown."""
    links_explicit: bool = False
    """False in a decision of 0.1.0, which had no links. There a row belonged wherever its decided values were cited."""
    evidence: tuple[Evidence, ...] = ()
    before: Said | None = None
    seen: tuple[Said, ...] = ()
    """What a computed cell or list said. Accepting it holds only as long as it says that."""
    failures: tuple[str, ...] = ()
    """The digests of the failed checks that were shown with it."""
    at_once: bool = pydantic.Field(False, exclude=True)
    """It is one of the `singles` of a decision on many cells."""
    documents: tuple[StoredDocument, ...] = ()
    """Those that `evidence` and `rows` cite, as they were read then."""
    had: frozenset[str] = pydantic.Field(frozenset(), exclude=True)
    """The ids of its run's documents, which the database gives. It speaks for no others."""
    reviewer: str | None = None
    """Whose seat a `release` frees."""

    @property
    def row(self) -> str | None:
        """The key of the one item or row that it is about, if any."""
        return self.rows[0].key if self.rows and self.action != "complete" and not self.cells else None

    @property
    def said(self) -> Said:
        """The value that it gives, as a cell's value and status."""
        return Said(value=self.value, status="not_found" if self.value is None else "found")


def singles(decision: Decision) -> Iterator[Decision]:
    """The decisions on one thing each that a decision stands for: itself, or one for each of its `cells`.

    They share its id, so one undo takes them all back.
    """
    if not decision.cells:
        yield decision
        return
    bare = decision.model_copy(update={"cells": (), "completes": False, "rows": (), "at_once": True})
    for cell in decision.cells:
        own: dict[str, object] = {"action": "accept", "path": cell.path, "value": cell.said.value, "before": cell.said}
        if cell.row is None:
            yield bare.model_copy(update=own | {"shape": "computed", "seen": (cell.said,)})
            continue
        mark = decision.rows[cell.row]
        own |= {"rows": (mark,), "column": cell.column, "target": cell.target}
        if cell.said.status == "found":
            own["evidence"] = mark.cells[str(cell.column)].evidence if cell.evidence is None else cell.evidence
        yield bare.model_copy(update=own if "evidence" in own else own | {"action": "absent", "value": None})
    if decision.completes:
        yield bare.model_copy(update={"action": "complete", "rows": decision.rows})


class Record(NamedTuple):
    """A case's latest run and all of its decisions, from which its current state follows."""

    run: int
    form: Form
    result: Case
    """The engine's own, which no decision changes."""
    documents: tuple[StoredDocument, ...]
    decisions: tuple[Decision, ...]
    """Of every run, oldest first."""

    def added_since(self, decision: Decision) -> dict[str, StoredDocument]:
        """The documents that the case did not have when `decision` was made, by id."""
        later = () if decision.run == self.run else self.documents
        return {document.id: document for document in later if document.id not in decision.had}


Pages = Callable[[StoredDocument, int], Page]
"""Fetches one page, so that nothing needs a whole document."""
