"""Runs one job through the pipeline, in a worker's child process, so that what it meets cannot end the worker."""

import time
import traceback
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple

from citebox import db, ocr
from citebox.config import Settings
from citebox.db.current_run import Fence, overtaken
from citebox.db.deletion import forget_documents
from citebox.errors import CiteboxError, FileError, UnavailableError
from citebox.jobs.request import JobRequest
from citebox.messages import Message
from citebox.model.case import Dossier
from citebox.model.form import Form
from citebox.model.sorting import OfferedForm
from citebox.model.user import User
from citebox.review import service
from citebox.run.cases import change_case, extract_cases
from citebox.run.documents import unread_messages
from citebox.run.engines import StartedEngine, start_engine
from citebox.run.learned_models import LearnedModels, load_models
from citebox.run.plan import is_unfinished
from citebox.run.sorted_cases import assign_form, sort_cases
from citebox.run.workspace import ServerWatcher, Workspace
from citebox.system.paths import CaseFiles, DocumentChange, LoadedFile

IDLE_TIMEOUTS = 15
"""A worker's transaction may stand still for this many times `worker_seconds`."""
_REPORT_SECONDS = 0.3


class JobOutcome(NamedTuple):
    """How a job ended: the name of its case, and its problems."""

    case: str | None
    """None if the job failed."""
    problems: tuple[str, ...] = ()
    complete: bool = False
    fault: str | None = None
    """For the log: where citebox went wrong, without the error's message, which may quote a document."""
    log: tuple[str, ...] = ()
    """For the log too, which the job's own process cannot write to."""
    unopened: Mapping[str, str] = {}
    """Why each of the case's files that did not open did not, by its name."""
    unfinished: bool = False
    """A request or the reader failed, so another run may read more."""


class _Progress(ServerWatcher):
    """Writes a job's progress to the database, and collects its warnings."""

    def __init__(self, database: db.Database, fence: Fence, form: Form, user: User | None) -> None:
        self._database, self._fence, self._form, self._user = database, fence, form, user
        self._files = self._pages = self._read = 0
        self._expected = 1.0
        self._reported = time.monotonic()
        self.warnings: list[str] = []
        self.logged: list[str] = []

    def doing(self, text: str) -> None:
        self._report(text)

    def log(self, text: str) -> None:
        self.logged.append(text)

    def opened(self, pages: int, files: int) -> None:
        self._files += 1
        self._pages += pages
        self._expected = max(self._pages * files / self._files, 1)

    def page_read(self) -> None:
        self._read += 1
        self._report(f"Reading, {self._read} {'page' if self._read == 1 else 'pages'} done")

    def extracting(self) -> None:
        self._report("Finding values", always=True)

    def saving(self, case: str) -> None:
        if self._user:
            service.check_upload(service.ReviewService(self._database), self._user, case, self._form)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def _report(self, doing: str, always: bool = False) -> None:
        """Records the progress, a few times a second at most. Raises if the job is no longer this worker's."""
        if always or time.monotonic() - self._reported >= _REPORT_SECONDS:
            self._reported, share = time.monotonic(), 0.9 * min(self._read / self._expected, 1)
            with self._database.transaction() as transaction:
                if not transaction.rows("tell_progress", **self._fence._asdict(), doing=doing, share=share):
                    raise overtaken()


class _Resources:
    """The database, reader and engine, kept open from one job to the next until the process is killed."""

    def __init__(self, settings: Settings) -> None:
        self.opened = ExitStack()
        self.database = self.opened.enter_context(db.connect(settings, settings.worker_seconds * IDLE_TIMEOUTS))
        self._reading = self.opened.enter_context(ExitStack())
        self._reader: tuple[Settings, ocr.Reader] | None = None
        self._engine: tuple[str, StartedEngine, LearnedModels] | None = None

    def reader(self, settings: Settings) -> ocr.Reader:
        if self._reader is None or self._reader[0] != settings:
            self._reader = None
            self._reading.close()
            self._reader = settings, self._reading.enter_context(ocr.Reader(settings))
        return self._reader[1]

    def engine(
        self, workspace: Workspace, batch: str, form: Form, request: JobRequest
    ) -> tuple[StartedEngine, LearnedModels]:
        if self._engine is None or self._engine[0] != batch:
            engine = start_engine(workspace, request.choice)
            self._engine = batch, engine, load_models(workspace, form, engine)
        return self._engine[1:]


_resources = cache(_Resources)


def prepare(settings: Settings) -> None:
    """Connects to the database before the first job, so that a failure to do so is no job's fault."""
    _resources(settings)


def run(settings: Settings, fence: Fence) -> JobOutcome:
    """Runs the job that `fence` names. Raises `UnavailableError` if it may yet succeed."""
    try:
        return _run(_resources(settings), settings, fence)
    except UnavailableError:
        raise
    except CiteboxError as error:
        return JobOutcome(None, (str(error),))
    except MemoryError:
        raise
    except Exception as error:
        problem = f"citebox met a fault of its own ({type(error).__name__}). " + Message(
            "The worker's log says where.", app="Tell whoever runs citebox, whose log says where."
        )
        return JobOutcome(None, (problem,), fault="".join(traceback.format_tb(error.__traceback__)))


def _run(resources: _Resources, settings: Settings, fence: Fence) -> JobOutcome:
    with resources.database.snapshot() as transaction:
        if not (found := transaction.rows("load_job", **fence._asdict())):
            raise overtaken()
        files = tuple(LoadedFile(**row) for row in transaction.rows("load_job_files", job=fence.job))
    [job] = found
    request, form = JobRequest.model_validate(job["request"]), Form.model_validate(job["definition"])
    if request.name:  # its case may have been renamed since
        request = request.model_copy(update={"name": job["case_key"]})
    user = User(name=job["who"], role=job["role"]) if job["who"] else None
    progress = _Progress(resources.database, fence, form, user)
    settings = settings.model_copy(update=request.settings)
    workspace = Workspace(settings, resources.reader(settings), resources.database, progress)
    engine, learned = resources.engine(workspace, job["batch_id"], form, request)
    case = CaseFiles(files, request.stem, request.name, request.replace, request.title)
    result: Dossier | FileError
    try:
        if request.name and request.assigns and user:
            result = assign_form(workspace, request.name, OfferedForm(form, request.inputs), user.name, engine, fence)
        elif job["offered"]:
            offered = [OfferedForm(Form.model_validate(one["definition"]), one["inputs"]) for one in job["offered"]]
            (result,) = sort_cases(workspace, [case], offered, engine, None, fence)
        elif request.name and request.removed is not None:
            change = DocumentChange(request.name, files, request.removed, request.replace)
            result = change_case(workspace, change, engine, None, fence)
        else:
            (result,) = extract_cases(
                workspace, [case], form, engine, None, request.inputs, learned=learned, fence=fence
            )
    except Exception:  # whatever stopped it, the job may be gone by now
        with resources.database.transaction() as transaction:
            withdrawn = not transaction.rows("has_job", job=fence.job)
        if withdrawn:
            forget_documents(resources.database, [file.id for file in files])
        raise
    if isinstance(result, FileError):
        raise result
    problems = (*progress.warnings, *_gaps(result))
    unopened = {one.name: one.pages[0].unread or "" for one in result.documents if one.file.kind == "unknown"}
    outcome = JobOutcome(result.case.case, problems, result.case.complete, log=tuple(progress.logged))
    return outcome._replace(unopened=unopened, unfinished=is_unfinished(result))


def _gaps(dossier: Dossier) -> list[str]:
    """What the run could not read. It quotes no reply of a model, which the submitter may have to be blind to."""
    gaps = [message for document in dossier.documents for message in unread_messages(document)]
    if failures := len(dossier.case.run.failures):
        step = Message("Submit it again to retry.", app="Trying again asks only for what is missing.")
        gaps.append(f"{failures} of the requests to the model failed. The report says why. " + step)
    return gaps
