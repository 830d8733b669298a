"""Holds on cases, and the queue as it is read to hand cases out."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.lists import AudienceFilter
from citebox.db.queries import Row, Transaction
from citebox.db.search.query import filter_argument
from citebox.model.case_filter import CaseFilter
from citebox.model.holds import Hold, ItemKey, Screen
from citebox.model.queue import Cursor, Waiting

LIFETIME = timedelta(minutes=2)
"""How long a hold outlasts its screen's last request. A browser runs a hidden tab's timers only once a minute."""

_LONGEST_STALL = timedelta(seconds=15)


class EntryCounts(NamedTuple):
    """How many entries are in free cases and how many of those were skipped, and the taken cases that have any."""

    free: int
    skipped: int
    taken: set[int]


class QueueReader:
    """The queue of one person within one transaction, kept to the cases that pass a filter."""

    def __init__(self, transaction: Transaction, wanted: AudienceFilter, only: CaseFilter) -> None:
        self._transaction, self._wanted, self._filter = transaction, wanted, filter_argument(only)

    def entries(self, case_id: int | None) -> list[Waiting]:
        """A case's entries, the riskiest first, whether or not it passes the filter."""
        rows = self._transaction.rows("queue_of_case", case_id=case_id) if case_id else []
        found = (
            Waiting(case_id=row["case_id"], case=row["case"], path=row["path"], kind=row["kind"], cursor=_cursor(row))
            for row in rows
            if self._wanted(tuple(row["audience"]))
        )
        return sorted(found, key=lambda entry: entry.cursor)

    def riskiest_case(self, barred: Collection[int], aside: Collection[ItemKey]) -> int | None:
        """The case of the riskiest entry that is neither in a barred case nor put aside."""
        rows = self._of_each_audience("riskiest_entry", aside, barred=[*barred])
        return min(map(_cursor, rows)).case_id if rows else None

    def count(self, taken: Collection[int], skipped: Collection[ItemKey]) -> EntryCounts:
        """Counts every entry. Unlike the rest, this takes longer as the queue grows."""
        rows = self._of_each_audience("count_entries", skipped, taken=[*taken])
        free, passed = (sum(row[column] for row in rows) for column in ("free", "skipped"))
        return EntryCounts(free, passed, {case_id for row in rows for case_id in row["taken"]})

    @cached_property
    def _audiences(self) -> list[list[str]]:
        every = (row["audience"] for row in self._transaction.rows("list_audiences"))
        return [audience for audience in every if self._wanted(tuple(audience))]

    def _of_each_audience(self, query: str, items: Collection[ItemKey], **more: object) -> list[Row]:
        more |= {"filter": self._filter, "cases": [key[0] for key in items], "positions": [key[1] for key in items]}
        return [row for one in self._audiences for row in self._transaction.rows(query, audience=one, **more)]


@contextmanager
def locked(db: Database) -> Iterator[Transaction]:
    """A transaction during which no other, on any server, gives out a hold.

    Postgres ends it if it stands still, so that a server that hangs does not stop the others.
    """
    with db.transaction() as transaction:
        transaction.run("limit_idling", milliseconds=str(_LONGEST_STALL // timedelta(milliseconds=1)))
        transaction.run("lock_holds")
        yield transaction


def other_holds(transaction: Transaction, screen: Screen) -> list[Hold]:
    """The holds of all other screens, those on cases that are only kept ready first."""
    return [
        Hold(row["case_id"], Screen(row["who"], row["screen"]), row["shown"], row["stage"], frozenset(row["seated"]))
        for row in transaction.rows("list_other_holds", who=screen.who, screen=screen.id)
    ]


def holders_by_case(db: Database) -> dict[int, list[str]]:
    """The names of those who hold each case that is held."""
    with db.snapshot() as transaction:
        return {row["case_id"]: row["holders"] for row in transaction.rows("list_holders")}


def wanted_cases(transaction: Transaction, screen: Screen) -> set[int]:
    """The cases for which other screens wait."""
    return {row["wanted_id"] for row in transaction.rows("list_wanted_cases", who=screen.who, screen=screen.id)}


def set_holds(
    transaction: Transaction,
    screen: Screen,
    session: str | None,
    shown: int | None,
    ready: int | None,
    wanted: int | None,
) -> bool:
    """Replaces a screen's holds, which end with `session`. Returns False if that has ended or the screen was closed."""
    cases = {"case_id": shown, "next_id": ready, "wanted_id": wanted}
    stored = transaction.rows(
        "set_holds", who=screen.who, screen=screen.id, session=session, lifetime=LIFETIME, **cases
    )
    transaction.run("forget_old_screens")
    return bool(stored)


def drop_hold(transaction: Transaction, hold: Hold) -> None:
    transaction.run("drop_hold", who=hold.screen.who, screen=hold.screen.id, case_id=hold.case_id)


def close_screen(transaction: Transaction, screen: Screen) -> None:
    """Ends a screen's holds, and keeps it from taking more."""
    transaction.run("close_screen", who=screen.who, screen=screen.id, lifetime=LIFETIME)


def _cursor(row: Row) -> Cursor:
    return Cursor(row["rank"], row["case_id"], row["position"])
