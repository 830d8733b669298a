"""The whole queue at one moment. These types serialise to `citebox status --json`."""

from datetime import datetime

from citebox.db import Database, count_audits
from citebox.jobs.batches import State
from citebox.model.base import Frozen, Worded


class JobCounts(Frozen):
    """How many jobs are in each state."""

    waiting: int
    running: int
    done: int
    failed: int


class BatchLine(Frozen):
    """One batch in the status."""

    id: str
    form: str
    submitted: datetime
    who: str | None
    model: str | None
    served: bool
    """A worker is running that can take its jobs."""
    jobs: JobCounts


class WorkerLine(Frozen):
    """One running worker, and the job that it has."""

    host: str
    pid: int
    model: str | None
    job: str | None
    doing: str | None


class Failure(Frozen):
    """A job that made no case, made an incomplete one, or waits to be tried again."""

    batch: str
    job: str
    state: State
    case: str | None
    reasons: tuple[Worded, ...]


class Status(Frozen):
    """The queue's jobs, batches, workers and failures."""

    cases: int
    """All that are stored, however they came."""
    jobs: JobCounts
    batches: tuple[BatchLine, ...]
    workers: tuple[WorkerLine, ...]
    failures: tuple[Failure, ...]
    warnings: tuple[Worded, ...]
    """Where the audit of accepted values shows that a form's error budget is broken."""


def status(database: Database) -> Status:
    """The state of the whole queue, from one snapshot of the database."""
    warnings = tuple(warning for audit in count_audits(database) for warning in audit.warnings)
    with database.snapshot() as transaction:
        batches = tuple(map(BatchLine.model_validate, transaction.rows("list_batches")))
        return Status(
            cases=transaction.row("count_stored_cases")["count"],
            jobs=JobCounts(
                **{state: sum(getattr(one.jobs, state) for one in batches) for state in JobCounts.model_fields}
            ),
            batches=batches,
            workers=tuple(map(WorkerLine.model_validate, transaction.rows("list_workers"))),
            failures=tuple(map(Failure.model_validate, transaction.rows("list_failures"))),
            warnings=warnings,
        )
