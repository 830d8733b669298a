"""Adding the cases of an earlier release to the search index, in the background, so that no command waits for it."""

import logging
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from citebox.db.connection import Database
from citebox.db.records import Settle, open_case
from citebox.db.search.index import index_text, index_values
from citebox.errors import NotFoundError, UnavailableError

logger = logging.getLogger(__name__)

_IDLE_SECONDS = 30
"""How often to look for more, as a restored backup may bring some."""


def index_backlog(db: Database, settle: Settle, stopped: threading.Event) -> None:
    """Indexes each case that is marked `unindexed`, the latest first and each in a transaction of its own."""
    with db.snapshot() as transaction:
        ids = [row["id"] for row in transaction.rows("list_unindexed_cases")]
    for case_id in ids:
        if stopped.is_set():
            return
        try:
            with suppress(NotFoundError), open_case(db, case_id, to_decide=True) as case:  # it may have been deleted
                index_values(case.transaction, case_id, settle(case.record, case.pages))
                index_text(case.transaction, case_id, case.record)
        except UnavailableError:
            raise
        except Exception as error:  # it stays marked, and the list says so
            _log_once(case_id, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


@cache
def _log_once(case_id: int, kind: str, place: str) -> None:
    """Logs a fault without the error's own text, which may quote a document."""
    logger.error("Case %d could not be added to the search index: %s\n%s", case_id, kind, place)


@contextmanager
def indexing_backlog(db: Database, settle: Settle) -> Iterator[None]:
    """Runs `index_backlog` in a thread for as long as the block lasts."""
    stopped = threading.Event()

    def work() -> None:
        while not stopped.is_set():
            try:
                index_backlog(db, settle, stopped)
            except UnavailableError as error:
                logger.info("Indexing older cases waits for the database: %s", error)
            stopped.wait(_IDLE_SECONDS)

    thread = threading.Thread(target=work, name="search index", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
