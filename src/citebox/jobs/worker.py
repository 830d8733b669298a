"""A worker: it takes one job after another, has a child process run it, and tells the database that it is alive."""

import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial

from citebox import db
from citebox.config import Settings
from citebox.db.current_run import Fence
from citebox.errors import DisconnectedError, OutageError, UnavailableError
from citebox.jobs import attempts, execution
from citebox.jobs.request import ANY_WORKER, model_route
from citebox.jobs.tickets import Ticket, install, open_tickets
from citebox.messages import worded
from citebox.system.processes import CallLimits, Child, StoppedError

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1.0
_STOP_SECONDS = 10.0
_TIDY_SECONDS = 60.0
_SPARE_SECONDS = 60.0
"""How long a child that has no job is kept, with its OCR models."""
_BEATS = 5
"""Within `worker_seconds`."""
_ANY = CallLimits(24 * 3600, "a day for one case", 10**9)
"""Time and memory are limited page by page, in the reader."""


class Worker:
    """Takes jobs in one thread and sends heartbeats in another. It outlasts outages of the database."""

    def __init__(self, settings: Settings, database: db.Database, until_done: bool) -> None:
        self._settings, self.database, self._until_done = settings, database, until_done
        route = model_route(settings) if settings.model else ANY_WORKER
        self.model, self._queues = route.model, sorted({ANY_WORKER.queue, route.queue})
        self._stopping = threading.Event()
        self._ended: Future[None] = Future()
        self._child: Child | None = None
        self._trouble: str | None = None
        self._id = 0
        self._rescued = self._tidied = self._worked = -float("inf")

    def wait(self) -> None:
        """Blocks until the worker ends, as one with `until_done` does when no job is left."""
        self._ended.result()

    def start(self) -> None:
        """Registers the worker and starts its threads."""
        install(self.database)
        self._heartbeat()
        for loop in (self._send_heartbeats, self._keep_working):
            threading.Thread(target=loop, name="citebox-worker", daemon=True).start()

    def stop(self) -> None:
        """Stops the worker. The job in hand goes back to the queue, and the readings that it finished are kept."""
        self._stopping.set()
        deadline = time.monotonic() + _STOP_SECONDS
        while not self._ended.done() and time.monotonic() < deadline:
            if child := self._child:
                child.process.kill()
            time.sleep(0.01)

    def _send_heartbeats(self) -> None:
        while not self._stopping.wait(self._settings.worker_seconds / _BEATS):
            with self._surviving():
                self._heartbeat()

    def _heartbeat(self) -> None:
        seconds = self._settings.worker_seconds
        with open_tickets(self.database) as tickets:
            worker = self._id
            if tickets.transaction.rows("keep_worker", id=worker, seconds=seconds):
                tickets.beat(worker)
            elif not self._stopping.is_set():  # it is new, or was asleep for so long that it has been forgotten
                worker = tickets.register()
                facts = {"host": socket.gethostname(), "pid": os.getpid(), "model": self.model, "queues": self._queues}
                tickets.transaction.run("add_worker", id=worker, seconds=seconds, **facts)
        self._id = worker

    def _keep_working(self) -> None:
        try:
            try:
                while not self._stopping.is_set():
                    with self._surviving():
                        self._work()
            finally:
                self._stopping.set()
                self._close_child()
                with suppress(UnavailableError), open_tickets(self.database) as tickets:
                    tickets.transaction.run("drop_worker", id=self._id)
                    tickets.unregister(self._id)
        except Exception as fault:
            log.error("The worker has stopped on a fault of its own (%s).", type(fault).__name__)
            self._ended.set_exception(fault)
        else:
            self._ended.set_result(None)

    def _work(self) -> None:
        self._maintain_queue()
        if ticket := attempts.take(self.database, self._queues, self._id):
            self._record(self._attempt(ticket))
            self._worked = time.monotonic()
        elif self._until_done and not self._has_work():
            self._stopping.set()
        else:
            if time.monotonic() - self._worked > _SPARE_SECONDS:
                self._close_child()
            self._stopping.wait(_POLL_SECONDS)
        if self._trouble:
            self._trouble = None
            log.warning("The worker is going on.")

    def _maintain_queue(self) -> None:
        """Now and then, forgets old jobs and takes back those of workers that have gone silent."""
        now, seconds = time.monotonic(), self._settings.worker_seconds
        if now - self._tidied > _TIDY_SECONDS:
            attempts.tidy(self.database)
            self._tidied = now
        if now - self._rescued > seconds / _BEATS:
            self._rescued = now
            for ticket in attempts.abandoned(self.database, seconds):
                log.warning("The worker that had job %d has gone silent, so the job is taken from it.", ticket.job)
                attempts.count_death(self.database, ticket, "went silent")

    def _attempt(self, ticket: Ticket) -> Callable[[], None]:
        """Runs the job, and returns what is to be recorded."""
        again = partial(attempts.give_back, self.database, ticket)
        try:
            child = self._prepared()
        except (StoppedError, UnavailableError) as error:
            self._complain(f"A process for jobs could not be started: {error}")
            return again
        try:
            outcome = child.call(_ANY, execution.run, self._settings, Fence(ticket.job, ticket.id))
        except DisconnectedError as error:
            self._complain(str(error))
            return again
        except UnavailableError as error:
            log.warning("Job %d cannot be done now. `citebox status` says why.", ticket.job)
            return partial(attempts.delay, self.database, ticket, str(error), isinstance(error, OutageError))
        except StoppedError:
            self._close_child()
            if self._stopping.is_set():
                return again
            log.warning("Job %d ended its process, with status %d.", ticket.job, child.process.returncode)
            return partial(attempts.count_death, self.database, ticket, "crashed, hung or ran out of memory")
        for line in outcome.log:
            log.warning("Job %d: %s", ticket.job, line)
        if outcome.fault:
            log.error("Job %d: %s\n%s", ticket.job, outcome.problems[0], outcome.fault)
        log.info("Job %d %s.", ticket.job, "failed" if outcome.case is None else "is done")
        return partial(attempts.finish, self.database, ticket, outcome)

    def _prepared(self) -> Child:
        """The child process for jobs, started if there is none."""
        if self._child is None or not self._child.alive:
            self._close_child()
            self._child = Child(execution.__name__, verbose=self._settings.log_level == "debug")
            try:
                self._child.call(_ANY, execution.prepare, self._settings)
            except BaseException:
                self._close_child()
                raise
        return self._child

    def _record(self, ending: Callable[[], None]) -> None:
        """Records a job's end, waiting for the database as long as need be. A worker that is stopping tries once."""
        while True:
            with self._surviving():
                return ending()
            if self._stopping.is_set():
                return None

    def _has_work(self) -> bool:
        with self.database.transaction() as transaction:
            return bool(transaction.rows("find_unended_job", queues=self._queues))

    def _close_child(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """Logs an `UnavailableError` from the block, and goes on."""
        try:
            yield
        except UnavailableError as error:
            self._complain(str(error))

    def _complain(self, trouble: str) -> None:
        """Logs trouble once for each spell of it, and waits before the next try."""
        if not self._trouble and not self._stopping.is_set():
            log.warning("%s The worker keeps trying.", worded(trouble, "command"))
        self._trouble = trouble
        self._rescued = time.monotonic() + self._settings.worker_seconds  # the others may have been cut off too
        self._stopping.wait(_RETRY_SECONDS)


@contextmanager
def working(settings: Settings, until_done: bool = False) -> Iterator[Worker]:
    """A worker that runs in the background until the block ends."""
    with db.connect(settings, settings.worker_seconds * execution.IDLE_TIMEOUTS) as database:
        worker = Worker(settings, database, until_done)
        worker.start()
        try:
            yield worker
        finally:
            worker.stop()
