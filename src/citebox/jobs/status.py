"""The whole queue at one moment. These types serialise to `citebox status --json`."""

from datetime import datetime

from citebox.db import Database, count_audits
from citebox.jobs.batches import State
from citebox.model.base import Frozen


class Counts(Frozen):
    waiting: int
    running: int
    done: int
    failed: int


class BatchLine(Frozen):
    id: str
    form: str
    submitted: datetime
    who: str | None
    model: str | None
    served: bool
    """A worker is running that can take its jobs."""
    jobs: Counts


class WorkerLine(Frozen):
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
    reasons: tuple[str, ...]


class Status(Frozen):
    cases: int
    """All that are stored, however they came."""
    jobs: Counts
    batches: tuple[BatchLine, ...]
    workers: tuple[WorkerLine, ...]
    failures: tuple[Failure, ...]
    warnings: tuple[str, ...]
    """Where the audit of accepted values shows that a form's error budget is broken."""


def status(database: Database) -> Status:
    warnings = tuple(warning for audit in count_audits(database) for warning in audit.warnings)
    with database.snapshot() as transaction:
        batches = tuple(map(BatchLine.model_validate, transaction.rows("list_batches")))
        return Status(
            cases=transaction.row("count_stored_cases")["count"],
            jobs=Counts(**{state: sum(getattr(one.jobs, state) for one in batches) for state in Counts.model_fields}),
            batches=batches,
            workers=tuple(map(WorkerLine.model_validate, transaction.rows("list_workers"))),
            failures=tuple(map(Failure.model_validate, transaction.rows("list_failures"))),
            warnings=warnings,
        )
