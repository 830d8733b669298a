"""What a run holds open: the reader's processes and the database."""

import logging
import warnings
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import NamedTuple

from citebox import db, ocr, review
from citebox.config import Settings
from citebox.db.unsettled import settle_again
from citebox.errors import NoPostgresError, UnavailableError
from citebox.messages import worded
from citebox.pretrained.fetch import ShowProgress, progress_on_stderr

log = logging.getLogger(__name__)

_PAGED = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff")


class Watcher:
    """Receives a run's progress and warnings. This base class shows only a download, and warns as Python does."""

    def fetching(self, notice: str, megabytes: int) -> AbstractContextManager[ShowProgress]:
        """The pretrained readers are fetched during this block."""
        return progress_on_stderr(notice, megabytes)

    def opened(self, pages: int, files: int) -> None:
        """One of `files` was opened, and has this many pages to be read."""

    def page_read(self) -> None:
        """One more page has been read."""

    def skipped(self) -> None:
        """The next case was done already, so its stored run is given."""

    def extracting(self) -> None:
        """A case's documents are read, and the engine has them."""

    def saving(self, case: str) -> None:
        """A case is about to be stored under this name. Raising an error prevents that."""

    def warn(self, text: str) -> None:
        """There is something that the user should know."""
        warnings.warn(worded(text, "python"), stacklevel=2)


class ServerWatcher(Watcher):
    """A watcher for a process that nobody looks at, which logs a download and draws no bar."""

    @contextmanager
    def fetching(self, notice: str, megabytes: int) -> Iterator[ShowProgress]:
        self.log(notice)
        try:
            yield lambda done: self.doing(f"Fetching the pretrained readers, {done:.0f} of {megabytes} MB")
        except UnavailableError as error:
            self.log(str(error))
            raise

    def doing(self, text: str) -> None:
        """Tells the user what the run is at."""

    def log(self, text: str) -> None:
        """Records something for whoever runs the server."""
        log.warning("%s", text)


class Workspace(NamedTuple):
    """The settings, reader, database and watcher of a run. Without a database, nothing is stored."""

    settings: Settings
    reader: ocr.Reader
    database: db.Database | None
    watcher: Watcher


@contextmanager
def open_database(settings: Settings) -> Iterator[db.Database]:
    """Opens the database for a command that reads cases: migrated, and with each case as this version works it out."""
    with db.connect(settings) as database:
        settle_again(database, review.settle)
        yield database


@contextmanager
def open_workspace(settings: Settings, store: bool, watcher: Watcher, names: Iterable[str] = ()) -> Iterator[Workspace]:
    """Opens the reader and, if `store`, the database.

    A machine without Postgres can still extract; a database that is named but unreachable stops the run. `names` are
    those of the files to come. If they promise pages, the reader starts up while the database does.
    """
    with ExitStack() as stack:
        reader = stack.enter_context(ocr.Reader(settings))
        if store and any(name.lower().endswith(_PAGED) for name in names):
            reader.warm_up()
        try:
            database = stack.enter_context(open_database(settings)) if store else None
        except NoPostgresError as error:
            database = None
            watcher.warn("NOTHING IS STORED by this run. " + str(error))
        yield Workspace(settings, reader, database, watcher)


@contextmanager
def stored_workspace(settings: Settings, watcher: Watcher) -> Iterator[tuple[Workspace, db.Database]]:
    """A workspace and its database, for work on a stored case, which cannot do without one."""
    with ocr.Reader(settings) as reader, open_database(settings) as database:
        yield Workspace(settings, reader, database, watcher), database
