"""What a case still needs, and from whom."""

from datetime import datetime
from typing import Literal, NamedTuple

from citebox.model.audit import Sampled
from citebox.model.base import Frozen
from citebox.model.case import Case
from citebox.model.cell import Items, Table
from citebox.model.decision import StoredDocument
from citebox.model.form import Form

ItemKind = Literal["cell", "row", "list", "check", "page", "hand_in"]
Need = ItemKind | Literal["sample"]
"""What waits in a case. An audit's `sample` is in no doubt, so it is counted apart, as the report does not count it."""
Stage = Literal["single", "answering", "adjudicating"]
"""A dual review is `answering` until both reviewers have handed in."""

Audience = tuple[str, ...]
"""Whose queue an entry is in: `anyone`, `seat` and its holder, or `free_seat` or `adjudicator` and who is barred."""


_FEWEST_ITEMS = 3
"""A shorter list is quicker asked item by item than as a grid."""


def grid_fields(form: Form, case: Case) -> frozenset[str]:
    """The fields that are reviewed as a grid, and count as one thing to review: tables with rows, and longer lists.

    A summary is read sentence by sentence.
    """
    tables = (name for name, one in case.fields.items() if isinstance(one, Table) and one.rows)
    lists = (name for name, one in case.fields.items() if isinstance(one, Items) and len(one.items) >= _FEWEST_ITEMS)
    return frozenset(name for name in (*tables, *lists) if form.fields[name].type != "summary")


class Seat(Frozen):
    """One of the two reviewers of a dual review, and whether they have handed in their answers."""

    who: str
    handed_in: bool = False


class QueueEntry(NamedTuple):
    """One thing in a case that waits for review, and for whom."""

    audience: Audience
    rank: int
    """The lower, the riskier."""
    position: int
    """In the form's order. It stays the same when rows are added or removed."""
    kind: ItemKind
    path: str


class Pair(NamedTuple):
    """How two reviewers answered one question. The answers are given only where they are options."""

    field: str
    agreed: bool
    first: str | None = None
    second: str | None = None


class Settled(NamedTuple):
    """What a run and the decisions come to. The database keeps it, so that lists and queues need compute nothing."""

    case: Case
    documents: tuple[StoredDocument, ...]
    """One for each of `case.documents`."""
    stage: Stage
    seats: tuple[Seat, ...]
    queue: tuple[QueueEntry, ...]
    pairs: tuple[Pair, ...]
    sampled: tuple[Sampled, ...] = ()
    max_error: float = 0.0
    """The budget against which `sampled` is held."""


class Cursor(NamedTuple):
    """A place in the queue across cases."""

    rank: int
    case_id: int
    position: int


class Waiting(Frozen):
    """An entry of the queue across cases."""

    case_id: int
    case: str
    path: str
    kind: ItemKind
    cursor: Cursor
    """Its place in the queue, which still means something after it has left."""


class ListedCase(Frozen):
    """A case as the case list shows it."""

    case_id: int
    case: str
    form: str | None
    unsorted: bool = False
    """It waits for a person to choose its form."""
    documents: tuple[str, ...]
    started: datetime
    stage: Stage
    seats: tuple[Seat, ...]
    open: bool
    """Whether it waits for anyone at all."""
    namesake: str | None = None
    """Another case of its form that was made from a file or folder of the same name."""
    needs: dict[Need, int] = {}
    """What waits for the person who asked."""
    cursor: int
    """Give it as `after` for the cases that follow."""


class Agreement(Frozen):
    """How often the two reviewers of dual reviews agreed on one field."""

    field: str
    """A table has one for its rows as a whole, and one for each column, such as `lines.amount`."""
    compared: int
    agreed: int
    kappa: float | None = None
    """Cohen's, for options. None too where both gave one and the same option throughout."""
