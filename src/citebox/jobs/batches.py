"""How one batch is getting on, for whoever submitted it. Nothing here holds a value, so blind review is safe."""

from collections import Counter
from datetime import datetime
from typing import Literal

from citebox.db import Database
from citebox.db.queries import Row, Transaction
from citebox.errors import NotFoundError
from citebox.forms.headings import full_heading
from citebox.model.base import Frozen, Worded
from citebox.model.form import Form
from citebox.model.user import User

State = Literal["waiting", "running", "done", "failed"]
Effect = Literal["made", "rerun", "duplicate"]

_EFFECTS: dict[Effect, tuple[str, str]] = {
    "made": ("case was made", "cases were made"),
    "rerun": ("case is up to date", "cases are up to date"),
    "duplicate": ("upload was a duplicate", "uploads were duplicates"),
}


class Job(Frozen):
    """One case's progress through the queue."""

    label: str
    """The case's name if it was given one, or else its files'."""
    state: State
    """A job is `done` when its case is stored, even if a part could not be read, and `failed` when it made none."""
    case_id: int | None
    case: str | None
    problems: tuple[Worded, ...]
    doing: str
    share: float
    effect: Effect | None
    """Whether its case is new, was there under the name given, or was there with the same files. None until done."""
    twin: str | None = None
    """An earlier case with the very files, form and inputs of the one that it made, as when one has a given name."""
    form: str | None = None
    """That of its case."""
    unsorted: bool = False
    """Its case waits for a person to choose its form."""

    @property
    def ended(self) -> bool:
        return self.state in ("done", "failed")

    @property
    def dismissed(self) -> bool:
        """Whether someone has taken it off the list of failures. `give_up_job` leaves that as its last doing."""
        return self.doing == "Dismissed"


class Batch(Frozen):
    """The jobs that were submitted together."""

    id: str
    form: str
    heading: str
    submitted: datetime
    model: str | None
    served: bool
    """A worker is running that can take its jobs."""
    jobs: tuple[Job, ...]

    @property
    def title(self) -> str:
        first, *others = self.jobs
        return f"{first.label} and {len(others)} more" if others else first.label

    @property
    def done(self) -> bool:
        return all(job.ended for job in self.jobs)

    @property
    def share(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return sum(1 if job.ended else job.share for job in self.jobs) / len(self.jobs)

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(problem for job in self.jobs for problem in job.problems))

    @property
    def doing(self) -> str:
        """A line on what is happening, or on what came of the batch."""
        effects = Counter(job.effect for job in self.jobs)
        made = effects["made"]
        if self.done:
            said = (f"{count} {_EFFECTS[effect][count > 1]}." for effect in _EFFECTS if (count := effects[effect]))
            dismissed = sum(job.dismissed for job in self.jobs if job.effect is None)
            left = {
                "Not read": effects[None] - dismissed if any(effects.keys()) or dismissed else 0,
                "Dismissed without being read": dismissed,
                "Left for you to sort": sum(job.unsorted for job in self.jobs),
            }
            rest = "".join(f" {words}: {count}." for words, count in left.items() if count)
            return (" ".join(said) or "No case was made or changed.") + rest
        doing = next((job.doing for job in self.jobs if job.state == "running"), self._wait)
        return f"{doing}. Cases made: {made} of {len(self.jobs)}" if len(self.jobs) > 1 else doing

    @property
    def _wait(self) -> str:
        if not self.served:
            worker = f"a worker that has {self.model}" if self.model else "a worker"
            return f"Waiting for {worker} to read it. If this lasts, ask whoever runs citebox to start one"
        return "Waiting to try again" if all(job.ended or job.problems for job in self.jobs) else "Waiting for its turn"


def poll(database: Database, id: str, user: User | None) -> Batch:
    """The batch as it is now. Only an admin sees another's. `user` is None on the command line."""
    with database.snapshot() as transaction:
        for row in transaction.rows("load_batch", id=id):
            if (user is None or user.role == "admin" or user.name == row["who"]) and (
                batch := _batch(transaction, row)
            ).jobs:
                return batch
    raise NotFoundError("This upload is not known. It may have been cancelled, or its cases deleted.")


def unseen(database: Database, user: User) -> list[Batch]:
    """This person's latest batches that are under way, or that have a note which they have not been shown."""
    with database.snapshot() as transaction:
        ids = [row["id"] for row in transaction.rows("list_unseen_batches", who=user.name)]
        return [_batch(transaction, transaction.row("load_batch", id=id)) for id in ids]


def mark_seen(database: Database, id: str, user: User) -> None:
    """Records that its submitter has been shown a batch's end, so that `unseen` leaves it out."""
    with database.transaction() as transaction:
        transaction.run("mark_batch_seen", id=id, who=user.name)


def _batch(transaction: Transaction, row: Row) -> Batch:
    return Batch(
        **{key: row[key] for key in ("id", "form", "submitted", "model", "served")},
        heading=full_heading(
            Form(
                form=row["form"] if row["definition"].get("form") else "",
                title=row["definition"].get("title"),
                fields={},
            )
        ),
        jobs=tuple(Job(**job) for job in transaction.rows("load_batch_jobs", batch=row["id"])),
    )
