"""Takes a job, and records how an attempt at it ends. Each step is one transaction, and may be repeated."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from citebox.db import Database
from citebox.db.deletion import forget_documents
from citebox.db.migrations import check_not_newer
from citebox.db.queries import Row
from citebox.jobs.execution import JobOutcome
from citebox.jobs.tickets import Ticket, Tickets, open_tickets
from citebox.messages import Message

MOST_DEATHS = 3
DELAYS = (timedelta(minutes=1), timedelta(minutes=5), timedelta(minutes=30))
OUTAGE_DELAYS = DELAYS + (DELAYS[-1],) * 2 * 24 * 3
"""Three days more, since a quota that runs out on Friday may not be topped up until Monday."""


def take(database: Database, queues: Sequence[str], worker: int) -> Ticket | None:
    """Takes the next job in `queues` for a worker, if there is one.

    A worker has one at a time, so that its death is never laid to another than the one in hand.
    """
    with open_tickets(database) as tickets:
        # The connection may have been lost just as the last taking was committed.
        for row in tickets.transaction.rows("find_own_job", worker=worker):
            return Ticket(row["ticket"], row["id"])
        while ticket := tickets.fetch(queues, worker):
            check_not_newer(tickets.transaction)
            if tickets.transaction.rows("start_job", job=ticket.job, ticket=ticket.id, worker=worker):
                return ticket
            tickets.void(ticket)  # its job was cancelled, or deleted with its case
    return None


def finish(database: Database, ticket: Ticket, outcome: JobOutcome) -> None:
    """Records a job's outcome, unless the job has been taken from this ticket."""
    with _ending(database, ticket) as (tickets, job):
        if job:
            _end(tickets, ticket, outcome)


def give_back(database: Database, ticket: Ticket) -> None:
    """Puts a job back at the front of the queue, without counting the attempt against it."""
    with _ending(database, ticket) as (tickets, job):
        if job:
            tickets.issue(ticket.job, job["queue"], urgent=True)


def delay(database: Database, ticket: Ticket, reason: str, outage: bool = False) -> None:
    """Schedules a job for later, as something that it needs may come back. After too many delays it fails."""
    delays = OUTAGE_DELAYS if outage else DELAYS
    with _ending(database, ticket) as (tickets, job):
        if job and job["delays"] >= len(delays):
            _end(tickets, ticket, JobOutcome(None, (reason,)))
        elif job:
            tickets.issue(ticket.job, job["queue"], urgent=False, at=job["now"] + delays[job["delays"]])
            tickets.transaction.run("count_delay", job=ticket.job, reason=reason)


def count_death(database: Database, ticket: Ticket, how: str) -> None:
    """Requeues a job whose process died, or fails it if that keeps happening. `how` says what became of the process."""
    with _ending(database, ticket) as (tickets, job):
        if job and job["deaths"] + 1 >= MOST_DEATHS:
            reason = Message(
                f"{job['label']} is set aside: it stopped a worker {MOST_DEATHS} times, and the last one {how}. "
                "Check its files, or give the workers more memory, and submit it again.",
                app=f"Reading {job['label']} broke off {MOST_DEATHS} times. Check that it opens elsewhere. "
                "If it is very large, split it, or ask whoever runs citebox for more memory.",
            )
            _end(tickets, ticket, JobOutcome(None, (reason,)))
        elif job:
            tickets.issue(ticket.job, job["queue"], urgent=True)
            tickets.transaction.run("count_death", job=ticket.job)


def abandoned(database: Database, seconds: float) -> list[Ticket]:
    """The tickets of workers that have been silent for `seconds`. All are, just after the database was down."""
    with open_tickets(database) as tickets:
        return tickets.stalled(seconds) if tickets.transaction.rows("has_been_up", seconds=seconds) else []


def tidy(database: Database) -> None:
    """Forgets old jobs and workers, and gives a ticket to each job that has none, as after a restore."""
    with open_tickets(database) as tickets:
        transaction = tickets.transaction
        for row in transaction.rows("list_jobs_without_ticket"):
            tickets.issue(row["id"], row["queue"], urgent=False)
        for row in transaction.rows("forget_workers"):
            tickets.unregister(row["id"])
        transaction.run("release_mended")
        left = [row["id"] for row in transaction.rows("forget_jobs")]
        transaction.run("forget_batches")
    forget_documents(database, left)


@contextmanager
def _ending(database: Database, ticket: Ticket) -> Iterator[tuple[Tickets, Row | None]]:
    """Voids the ticket, and yields its job locked, or None if the ticket is no longer the job's own."""
    with open_tickets(database) as tickets:
        tickets.transaction.run("hold_off_deleting")
        tickets.transaction.run("wait_briefly")
        tickets.void(ticket)
        held = tickets.transaction.rows("lock_job", job=ticket.job, ticket=ticket.id)
        yield tickets, held[0] if held else None


def _end(tickets: Tickets, ticket: Ticket, outcome: JobOutcome) -> None:
    state = "failed" if outcome.case is None else "done"
    ended = {"state": state, "case": outcome.case, "problems": outcome.problems, "complete": outcome.complete}
    kept = {"unopened": [*outcome.unopened], "reasons": [*outcome.unopened.values()], "unfinished": outcome.unfinished}
    tickets.transaction.run("release_unfinished", case=outcome.case)
    tickets.transaction.run("end_job", job=ticket.job, **ended, **kept)
