"""Puts a batch into the queue, and takes it out again."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from psycopg.types.json import Json

from citebox.config import Settings
from citebox.db import Database
from citebox.db.current_run import find_current
from citebox.db.deletion import delete_unclaimed
from citebox.db.escapes import plain
from citebox.db.queries import Transaction
from citebox.errors import NotFoundError, StaleError
from citebox.forms.headings import distinct_headings
from citebox.jobs.request import ANY_WORKER, SUBMITTER_SETTINGS, JobRequest, model_route
from citebox.jobs.tickets import install, open_tickets
from citebox.messages import Message
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.model.sorting import UNSORTED, OfferedForm
from citebox.model.user import User
from citebox.run.changes import changed_contents, rerun_contents
from citebox.run.documents import load_files, unlocked
from citebox.run.engines import EngineChoice
from citebox.system.paths import CaseFiles, DocumentChange, LoadedFile, case_identity

_URGENT_CASES = 10
"""Someone is waiting for a batch this small, so it goes ahead of the night's archive."""
_CHUNK_CASES, _CHUNK_BYTES = 100, 16_000_000


class _LoadedCase(NamedTuple):
    case: CaseFiles | DocumentChange
    files: list[LoadedFile]


def submit(
    database: Database,
    settings: Settings,
    cases: Iterable[CaseFiles | DocumentChange],
    form: Form,
    inputs: Mapping[str, Value],
    choice: EngineChoice,
    *,
    password: str | None = None,
    user: User | None = None,
    rerun: bool = True,
    others: Sequence[OfferedForm] = (),
    assigns: bool = False,
) -> str:
    """Queues a job for each case, and returns the batch's id.

    Workers may begin on its first jobs while the rest are being sent. Without `rerun`, a name that a case has, or a job
    that has yet to make it, raises `StaleError`. What a worker would refuse to do to a named case as it is now is
    refused here already. With `others`, each case is sorted into `form` or one of those. With `assigns`, the cases are
    changes, which give a stored case `form`.
    """
    offered = [OfferedForm(form, dict(inputs)), *others]
    route = model_route(settings) if choice.asks_model else ANY_WORKER
    if choice.examples:
        from citebox.learning.examples import require_sources  # slow to load

        for one in offered:
            require_sources(database, one.form)
    shared = JobRequest(
        name=None,
        stem="",
        assigns=assigns,
        inputs=dict(inputs),
        engine=choice.name,
        answers=choice.answers.answers if choice.answers else None,
        fresh=choice.fresh,
        max_error=choice.max_error,
        examples=choice.examples,
        second_opinion=choice.second_opinion,
        look=choice.look,
        settings={name: getattr(settings, name) for name in SUBMITTER_SETTINGS},
    )
    install(database)
    batch = secrets.token_hex(8)
    with database.transaction() as transaction:
        by = {"who": user and user.name, "role": user and user.role}
        transaction.run("add_batch", id=batch, **_batch_forms(offered), **route._asdict(), **by)
    cases = iter(cases)
    first = list(islice(cases, _URGENT_CASES + 1))
    for chunk in _chunks(chain(first, cases), password, settings):
        for loaded in chunk if rerun and not others else ():
            _check(database, loaded, form, inputs)
        with open_tickets(database) as tickets:
            for case, files in chunk:
                if case.name and not rerun:
                    _reserve_name(tickets.transaction, case.name)
                key = case.name or _identity(offered, files)
                ids, names = [file.id for file in files], [file.name for file in files]
                tickets.transaction.run("release_repeated", case_key=key, ids=ids, names=names)
                job = tickets.transaction.row(
                    "add_job",
                    batch=batch,
                    label=_label(case),
                    case_key=key,
                    request=Json(plain(shared) | _own_keys(case)),
                )["id"]
                add_files(tickets.transaction, job, files)
                tickets.issue(job, route.queue, urgent=len(first) <= _URGENT_CASES)
    return batch


def add_files(transaction: Transaction, job: int, files: Sequence[LoadedFile]) -> None:
    """Stores the files of a job."""
    rows = (file._asdict() | {"position": position} for position, file in enumerate(files))
    transaction.run_for_each("add_job_file", rows, job=job)


def _batch_forms(offered: Sequence[OfferedForm]) -> dict[str, object]:
    """A batch's form or, for one that is to be sorted, all of its forms and a stand-in that is named after them."""
    forms, names = [one.form for one in offered], ", ".join(one.form.form for one in offered)
    shown = (
        UNSORTED.model_copy(update={"title": " or ".join(distinct_headings(forms).values())}) if forms[1:] else forms[0]
    )
    listed = [{"definition": form.model_dump(exclude_defaults=True), "inputs": inputs} for form, inputs in offered]
    definition = Json(shown.model_dump(exclude_defaults=True))
    return {"form": names, "definition": definition, "offered": Json(listed) if forms[1:] else None}


def _identity(offered: Sequence[OfferedForm], files: Sequence[LoadedFile]) -> str:
    """That of the case which the files would make, as far as it is known before they are sorted."""
    form, inputs = OfferedForm(UNSORTED, {}) if offered[1:] else offered[0]
    return case_identity(form.form, [file.id for file in files], inputs)


def _check(database: Database, loaded: _LoadedCase, form: Form, inputs: Mapping[str, Value]) -> None:
    """Raises if the job would conflict with the stored case of its name."""
    case, files = loaded
    if not case.name or not (stored := find_current(database, case.name, None)):
        return
    if isinstance(case, DocumentChange):
        changed_contents(stored, files, case.removed, case.replace)
    elif not case.replace:
        rerun_contents(stored, form, inputs, files, named=True)


def _own_keys(case: CaseFiles | DocumentChange) -> dict[str, object]:
    """The keys of a `JobRequest` that are a job's own."""
    own = {"removed": case.removed} if isinstance(case, DocumentChange) else {"stem": case.stem, "title": case.title}
    return {"name": case.name, "replace": case.replace, **own}


def _reserve_name(transaction: Transaction, name: str) -> None:
    """Locks a new case's name, and raises `StaleError` if a case or a job has it."""
    transaction.run("lock_name", name=name)
    if transaction.rows("find_named", name=name):
        step = Message("say that it is to be rerun.", app="choose above what to do.", api="send rerun=true.")
        raise StaleError(f'There is a case "{name}" already. Give another name, or ' + step)


def _chunks(
    cases: Iterable[CaseFiles | DocumentChange], password: str | None, settings: Settings
) -> Iterator[list[_LoadedCase]]:
    """The cases with their files loaded, in groups of as many as one transaction takes."""
    chunk: list[_LoadedCase] = []
    size = 0
    for case in cases:
        files = [unlocked(file, password, settings) for file in load_files(case.files, password, settings)]
        chunk.append(_LoadedCase(case, files))
        size += sum(len(file.data) for file in files)
        if len(chunk) >= _CHUNK_CASES or size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _label(case: CaseFiles | DocumentChange) -> str:
    if isinstance(case, DocumentChange):
        return case.name
    first, *others = (file.name for file in case.files)
    stem = "" if case.title else f"{case.stem}: "  # an uploaded file's name holds its folder's
    return case.name or (f"{stem}{first} and {len(others)} more" if others else first)


def cancel(database: Database, batch: str) -> int:
    """Withdraws the batch's jobs that have not ended, with their files and readings, and counts them.

    Its failures are dismissed. Cases stay.
    """
    with database.transaction() as transaction:
        transaction.run("hold_off_saving")
        if not transaction.rows("load_batch", id=batch):
            raise NotFoundError(f'There is no batch "{batch}".' + Message("", command=" `citebox status` lists them."))
        transaction.run("give_up_batch", batch=batch)
        withdrawn = transaction.rows("cancel_jobs", batch=batch)
        delete_unclaimed(transaction, [id for job in withdrawn for id in job["documents"]])
    return len(withdrawn)
