"""Which case a run belongs to, and whether it may take the place of the current one."""

from datetime import datetime
from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.names import free_name
from citebox.db.queries import Transaction
from citebox.errors import StaleError
from citebox.model.base import Value
from citebox.model.decision import StoredDocument

NO_RUN = 0


class SaveOptions(NamedTuple):
    """Which case a run is saved to, and on what conditions it replaces that case's current run."""

    identity: str | None = None
    """Of a case that was given no name. If a case has it already, the run goes to that case, whatever its name."""
    recipe: str | None = None
    """A hash of all that went into the run. It is not added on top of a run with the same, unless it is `fresh`."""
    fresh: bool = False
    content: str | None = None
    """The identity that this run's form, documents and inputs would give a new case."""
    origin: str | None = None
    """The name of the file or folder that a new case is made from."""
    basis: int | None = None
    """The run that was current when this one was planned, or `NO_RUN`. It is not saved on top of any other."""
    change: bool = False
    """It only adds or removes documents, so a later job does not make it needless."""
    title: str | None = None
    """What a new case with an `identity` is called, in place of the name in its result."""


class OutdatedError(StaleError):
    """The case got another run after this one was planned, so this one must be planned again."""


class Fence(NamedTuple):
    """A fencing token for one attempt at a job. Its run is saved only while the job's ticket is still this one."""

    job: int
    ticket: int


class CurrentRun(NamedTuple):
    """What planning a run needs to know of a stored case and its current run."""

    name: str
    run_id: int
    recipe: str | None
    last_decision: int | None
    queued: bool
    """The case has a job that has not ended."""
    is_named: bool
    """It was given its name, and is not known by its content."""
    is_titled: bool
    """It is known by its content, but its name holds no hash, so someone may give that name by chance."""
    form: str
    inputs: dict[str, Value]
    content: str | None
    documents: tuple[StoredDocument, ...]
    ever_had: list[str]
    """The ids of the documents of all its runs."""


class LockedCase(NamedTuple):
    """The case that a run is about to be saved to. The run is not `wanted` if an equal or a later one is there."""

    case_id: int
    name: str
    first_name: str | None
    """None unless it has been renamed."""
    asked: datetime | None
    """When the run's job was submitted."""
    wanted: bool


def find_current(db: Database, name: str, identity: str | None, content: str | None = None) -> CurrentRun | None:
    """The case that was made with this identity, or else one without a given name that has it now, or else by name.

    A case that has this very `content` is also found by a name that it once had.
    """
    with db.snapshot() as transaction:
        for row in transaction.rows("find_current", name=name, identity=identity, content=content):
            listed = transaction.rows("load_record_documents", run_id=row["run_id"])
            return CurrentRun(**row, documents=tuple(StoredDocument(**document) for document in listed))
    return None


def find_namesake(db: Database, name: str) -> str | None:
    """The latest other case of the same form that was made from a file or folder of the same name, with like text."""
    with db.snapshot() as transaction:
        return next((row["name"] for row in transaction.rows("find_namesake", name=name)), None)


def keep_current(db: Database, current: CurrentRun, fence: Fence | None) -> bool:
    """Marks the current run as asked for again, so that no older job replaces it. Returns False if one just has."""
    if not current.queued:
        return True
    with db.transaction() as transaction:
        return bool(transaction.rows("ask_again", run_id=current.run_id, job=fence and fence.job))


def lock_case(transaction: Transaction, name: str, save_options: SaveOptions, fence: Fence | None) -> LockedCase:
    """Locks the job and then the case, which is made if it is new. Raises `StaleError` for a worker that is late.

    Raises `OutdatedError` if the case is no longer as the run's plan found it.
    """
    asked = None
    if fence:
        if not (held := transaction.rows("lock_job", **fence._asdict())):
            raise overtaken()
        asked = held[0]["submitted"]
    if save_options.identity:
        transaction.run("lock_identity", identity=save_options.identity)
        if save_options.title and not transaction.rows("find_identity", identity=save_options.identity):
            name = free_name(transaction, save_options.title)
    transaction.run("lock_name", name=name)  # or an upload could take it for free until this case is committed
    case = transaction.row("lock_case", name=name, identity=save_options.identity)
    superseded = not save_options.change and asked and case["asked"] and case["asked"] > asked
    if not superseded and save_options.basis not in (None, case["run_id"] or NO_RUN):
        raise OutdatedError
    wanted = True
    if case["run_id"] is None:
        transaction.run("set_origin", case_id=case["id"], origin=save_options.origin, job=fence and fence.job)
    else:
        same = (
            save_options.recipe
            and save_options.recipe == transaction.row("find_recipe", run_id=case["run_id"])["recipe"]
        )
        wanted = not superseded and (save_options.fresh or not same)
        if not wanted:
            transaction.run("ask_again", run_id=case["run_id"], job=fence and fence.job)
    return LockedCase(case["id"], case["name"], case["first_name"], asked, wanted)


def overtaken() -> StaleError:
    """The error for a worker whose job is no longer its own."""
    return StaleError("This job was given to another worker, or withdrawn, so its result is dropped.")
