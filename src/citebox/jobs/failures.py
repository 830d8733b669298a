"""What could not be read. It stays listed, with its files, until someone retries or dismisses it."""

from datetime import datetime
from typing import Literal

from citebox.config import Settings
from citebox.db import Database
from citebox.db.deletion import forget_documents
from citebox.errors import ConflictError, FileError, NotFoundError
from citebox.jobs.submission import add_files
from citebox.jobs.tickets import install, open_tickets
from citebox.messages import joined
from citebox.model.base import Frozen, Worded
from citebox.ocr.passwords import needs_password
from citebox.run.documents import load_files, unlocked
from citebox.system.paths import LoadedFile

_GONE = "This file is no longer on the list. Someone has tried it again or dismissed it."


class Failed(Frozen):
    """A job, or one file of it, that someone should look at."""

    job: int
    position: int | None
    """Of the file, if it is `unopened`."""
    kind: Literal["failed", "waiting", "unopened", "unfinished"]
    """The job made no case; it is to be tried later; its case lacks this file; or a part of its case's run failed."""
    label: str
    files: tuple[str, ...]
    """The names of those of a job that is `failed` or `waiting`."""
    problems: tuple[Worded, ...]
    batch: str
    who: str | None
    when: datetime
    case_id: int | None
    case: str | None
    later_case_id: int | None
    """For a job that made no case: one that has since got a file of the same name or content, which may be the same."""
    later_case: str | None

    @property
    def is_locked(self) -> bool:
        """Whether a password may mend it."""
        return self.kind != "unfinished" and any(map(needs_password, self.problems))


def list_failed(database: Database, batch: str | None = None, job: int | None = None) -> list[Failed]:
    """The failures of everyone's batches, the latest first, or only those of one batch or job."""
    with database.snapshot() as transaction:
        return [Failed(**row) for row in transaction.rows("list_failed", batch=batch, job=job)]


def find_failed(database: Database, job: int, position: int | None) -> Failed:
    """One failure. Raises `NotFoundError` if it has left the list."""
    for failed in list_failed(database, job=job):
        if failed.position == position:
            return failed
    raise NotFoundError(_GONE)


def kept_files(database: Database, settings: Settings, failed: Failed, password: str | None) -> list[LoadedFile]:
    """A failure's files, unlocked if the password opens them. Raises `FileError` if it opens none that is locked."""
    if failed.kind == "unfinished":
        return []
    with database.snapshot() as transaction:
        rows = transaction.rows("load_failed_files", job=failed.job, position=failed.position)
    # What kept a file from opening may be gone, unless it kept its bytes from being loaded.
    kept = [LoadedFile(**row)._replace(problem=None if row["data"] else row["problem"]) for row in rows]
    if not (password and failed.is_locked):
        return kept
    files = [unlocked(file, password, settings) for file in load_files(kept, password, settings)]
    locked = [file.problem for file in files if file.problem and needs_password(file.problem)]
    if locked and [file.data for file in files] == [file.data for file in kept]:
        raise FileError(joined("\n", locked))
    return files


def requeue(database: Database, failed: Failed, files: list[LoadedFile]) -> None:
    """Puts a job that is `failed` or `waiting` at the front of the queue, with these files in place of its own.

    Raises `ConflictError` if its case has had a later run, since the job would then end with its files unread and gone.
    """
    install(database)
    with open_tickets(database) as tickets:
        transaction = tickets.transaction
        for case in transaction.rows("find_later_run", job=failed.job):
            raise ConflictError(
                f'The case "{case["name"]}" has been read again since, and this upload would undo that. '
                "Add to the case any file that it lacks, and dismiss this."
            )
        if not (reopened := transaction.rows("reopen_job", job=failed.job)):
            raise NotFoundError(_GONE)
        transaction.run("drop_job_files", job=failed.job, position=None)
        add_files(transaction, failed.job, files)
        tickets.issue(failed.job, reopened[0]["queue"], urgent=True)


def hand_over(database: Database, failed: Failed) -> None:
    """Takes a failure's problems from its job, since a new job has taken it on.

    An `unfinished` one only leaves the list meanwhile, since its case stays as it is if the new job fails.
    """
    with database.transaction() as transaction:
        if failed.kind == "unfinished":
            transaction.run("mark_retried", job=failed.job)
        else:
            transaction.run("drop_problems", job=failed.job, problems=list(failed.problems))


def dismiss(database: Database, failed: Failed) -> None:
    """Takes a failure off the list, and deletes the files and the readings that were kept for it. Cases stay."""
    documents: list[str] = []
    with database.transaction() as transaction:
        if failed.kind != "unopened":
            if not (ended := transaction.rows("give_up_job", job=failed.job)):
                raise NotFoundError(_GONE)
            documents = ended[0]["documents"]
        if failed.kind != "unfinished":
            transaction.run("drop_job_files", job=failed.job, position=failed.position)
    forget_documents(database, documents)
