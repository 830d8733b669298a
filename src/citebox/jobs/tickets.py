"""The queue library, procrastinate, used within citebox's own transactions.

What it calls a job is here a ticket: one attempt at one of ours. Its own worker loop is not used. That stops when the
database does, and ends a job by its id alone, so a worker that came back late would end the attempt of the one that had
taken its place.
"""

from collections.abc import Coroutine, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, LiteralString, NamedTuple, TypeVar

from procrastinate import jobs
from procrastinate.connector import BaseConnector
from procrastinate.manager import JobManager
from procrastinate.schema import SchemaManager
from psycopg.types.json import JsonbDumper

from citebox.db import Database
from citebox.db.queries import Row, Transaction
from citebox.errors import UnavailableError

_Result = TypeVar("_Result")


class Ticket(NamedTuple):
    """One attempt at a job."""

    id: int
    job: int


class _Connector(BaseConnector):
    """Runs procrastinate's queries in our transaction. The methods are asynchronous only in name, and never wait."""

    def __init__(self, transaction: Transaction) -> None:
        self._cursor = transaction.connection.cursor()
        self._cursor.adapters.register_dumper(dict, JsonbDumper)

    def get_sync_connector(self) -> BaseConnector:
        return self

    def execute_query_all(self, query: LiteralString, **arguments: object) -> list[Row]:
        return self._cursor.execute(query, arguments).fetchall()

    async def execute_query_all_async(self, query: LiteralString, **arguments: object) -> list[Row]:
        return self.execute_query_all(query, **arguments)

    async def execute_query_one_async(self, query: LiteralString, **arguments: object) -> Row:
        return self.execute_query_all(query, **arguments)[0]

    async def execute_query_async(self, query: LiteralString, **arguments: object) -> None:
        self._cursor.execute(query, arguments)


class Tickets:
    """procrastinate's operations, within one transaction."""

    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self._manager = JobManager(_Connector(transaction))

    def issue(self, job: int, queue: str, urgent: bool, at: datetime | None = None) -> None:
        """Queues a job under a new ticket. Whoever held its last ticket can no longer save."""
        ticket = jobs.Job(
            queue=queue,
            task_name="citebox.extract",
            task_kwargs={"job": job},
            priority=int(urgent),
            scheduled_at=at,
            lock=None,
            queueing_lock=None,
        )
        self.transaction.run("set_ticket", job=job, ticket=self._manager.defer_job(ticket).id)

    def fetch(self, queues: Sequence[str], worker: int) -> Ticket | None:
        """Takes the next ticket that is due, for a worker."""
        found = _now(self._manager.fetch_job(list(queues), worker))
        return None if found is None else _ticket(found)

    def stalled(self, seconds: float) -> list[Ticket]:
        """The tickets of workers that have sent no heartbeat for `seconds`."""
        return [_ticket(one) for one in _now(self._manager.get_stalled_jobs(seconds_since_heartbeat=seconds))]

    def void(self, ticket: Ticket) -> None:
        """Deletes a ticket, unless someone else has done so first."""
        if self.transaction.rows("lock_ticket", ticket=ticket.id, job=ticket.job):
            _now(self._manager.finish_job_by_id_async(ticket.id, jobs.Status.SUCCEEDED, delete_job=True))

    def register(self) -> int:
        """Adds a worker, and returns its id."""
        return _now(self._manager.register_worker())

    def beat(self, worker: int) -> None:
        """Records a worker's heartbeat."""
        _now(self._manager.update_heartbeat(worker))

    def unregister(self, worker: int) -> None:
        _now(self._manager.unregister_worker(worker))


def _now(call: Coroutine[Any, Any, _Result]) -> _Result:
    """The result of a coroutine that never waits.

    `asyncio.run` would refuse a thread that has a loop, as in a notebook.
    """
    try:
        call.send(None)
    except StopIteration as returned:
        result: _Result = returned.value
        return result
    call.close()
    raise RuntimeError("procrastinate waited for something other than the database")


def _ticket(job: jobs.Job) -> Ticket:
    arguments: Any = job.task_kwargs
    assert job.id is not None
    return Ticket(job.id, arguments["job"])


@contextmanager
def open_tickets(database: Database) -> Iterator[Tickets]:
    """Opens a transaction in which procrastinate's tables can be used."""
    with database.transaction() as transaction:
        transaction.run("find_procrastinate")
        yield Tickets(transaction)


def install(database: Database) -> None:
    """Makes procrastinate's tables in the schema citebox, or applies the migrations that its upgrade has brought."""
    migrations = {file.name: file for file in sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))}
    with database.transaction() as transaction:
        if _applied(transaction) == migrations.keys():
            return
        transaction.run("lock_migrations")
        transaction.run("find_procrastinate")
        applied = _applied(transaction)
        if applied - migrations.keys():
            raise UnavailableError(
                "The queue in this database was set up by a newer version of procrastinate, the library that runs it. "
                "Upgrade citebox and its libraries on this machine."
            )
        pending = [name for name in migrations if name not in applied]
        if not applied:
            transaction.run("create_procrastinate_migrations")
        for script in (
            (migrations[name].read_text("utf-8") for name in pending) if applied else [SchemaManager.get_schema()]
        ):
            transaction.connection.execute(script.encode())
        transaction.run("record_procrastinate_migrations", names=pending)


def _applied(transaction: Transaction) -> set[str]:
    if not transaction.rows("has_procrastinate"):
        return set()
    return {row["name"] for row in transaction.rows("list_procrastinate_migrations")}
