"""The two ways into the pipeline: run a batch of cases, or change a stored case's documents.

The command line, the Python API and the workers all call these, and add nothing to them.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from citebox.db.current_run import NO_RUN, Fence, OutdatedError, find_current, find_namesake
from citebox.errors import CiteboxError, ConflictError, FileError, NotFoundError
from citebox.messages import Message
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.sorting import OfferedForm
from citebox.rules.scope import by_part
from citebox.run.changes import load_record
from citebox.run.documents import read_stored
from citebox.run.engines import StartedEngine
from citebox.run.learned_models import LearnedModels, load_models
from citebox.run.pipeline import RunSetup, run_case
from citebox.run.plan import Plan, Planner, read_ahead
from citebox.run.workspace import Watcher, Workspace
from citebox.system.paths import CaseFiles, DocumentChange


def extract_cases(
    workspace: Workspace,
    cases: Sequence[CaseFiles],
    form: Form,
    engine: StartedEngine,
    password: str | None,
    inputs: Mapping[str, Value] | None = None,
    *,
    learned: LearnedModels | None = None,
    fence: Fence | None = None,
) -> Iterator[Dossier | FileError]:
    """Runs each case, and yields it as it finishes.

    A case of which no file could be opened is yielded as an error, and nothing of it is stored.
    """
    runner = FormRunner(workspace, form, inputs or {}, engine, password, fence, learned)
    readings = read_ahead(workspace, map(runner.plan, cases), sum(len(case.files) for case in cases))
    for case, (plan, reading) in zip(cases, readings, strict=True):
        clock = time.monotonic()
        work = partial(runner.run, case, plan._replace(documents=tuple(reading)), clock)
        yield isolated(plan, work) if len(cases) > 1 else work()


class FormRunner:
    """Plans and runs a batch's cases of one form."""

    def __init__(
        self,
        workspace: Workspace,
        form: Form,
        inputs: Mapping[str, Value],
        engine: StartedEngine,
        password: str | None,
        fence: Fence | None,
        learned: LearnedModels | None = None,
    ) -> None:
        self._setup, self._planner = _prepare(workspace, form, inputs, engine, learned)
        self._password, self._fence = password, fence
        self._made: set[str] = set()

    def plan(self, case: CaseFiles, read: Sequence[Document] = ()) -> Plan:
        """The plan for a case, of whose files some may have been `read` already."""
        return self._planner.plan(case, self._password, self._fence, read)

    def run(self, case: CaseFiles, plan: Plan, clock: float) -> Dossier | FileError:
        """Runs the case, and plans it again if it got another run meanwhile, which may have more documents."""
        is_new = plan.save_options.basis == NO_RUN and not case.name
        while True:
            try:
                result = run_case(self._setup, plan, clock, self._fence)
                break
            except OutdatedError:
                plan = self.plan(case)
        if isinstance(result, Dossier) and is_new:
            self._made.add(result.case.case)
            _warn_of_namesake(self._setup.workspace, result.case.case, self._made)
        return result


def change_case(
    workspace: Workspace,
    change: DocumentChange,
    engine: StartedEngine,
    password: str | None,
    fence: Fence | None = None,
    other: OfferedForm | None = None,
) -> Dossier:
    """Adds or removes documents, and runs the case on those that remain, with its own form and inputs or `other`.

    If the case gets another run meanwhile, the change is made again on top of that, so that neither is lost.
    """
    database = workspace.database
    assert database, "only a stored case can be changed"
    while True:
        clock, record = time.monotonic(), load_record(database, change.name)
        stored = find_current(database, change.name, None)
        if stored is None or stored.run_id != record.run:
            continue
        setup, planner = _prepare(workspace, *(other or OfferedForm(record.form, stored.inputs)), engine, None)
        plan = planner.plan_change(stored, change, password, fence)
        try:
            result = run_case(setup, plan, clock, fence)
        except OutdatedError:
            continue
        if isinstance(result, FileError):
            raise result
        if plan.to_read and record.result.run.engine == "answers" != engine.name:
            workspace.watcher.warn(
                f'The case "{change.name}" had its values from given answers, which are not stored. '
                f"The {engine.name} engine has now read all of its documents."
            )
        return result


def _prepare(
    workspace: Workspace, form: Form, inputs: Mapping[str, Value], engine: StartedEngine, learned: LearnedModels | None
) -> tuple[RunSetup, Planner]:
    form = by_part(form)
    setup = RunSetup(workspace, form, dict(inputs), engine, learned or load_models(workspace, form, engine))
    read_silently = partial(read_stored, workspace._replace(watcher=Watcher()))
    examples = engine.examples.stock(form, read_silently) if engine.examples else None
    return setup, Planner(workspace, form, setup.inputs, engine, setup.learned.id, examples)


def isolated(plan: Plan, work: Callable[[], Dossier | FileError]) -> Dossier | FileError:
    """Does one case's work, and turns a fault into that case's error, lest it stop the batch there on every run."""
    files = ", ".join(reversed([*plan.names.values()]))
    try:
        return work()
    except NotFoundError:
        return FileError(f"{files}: its case was deleted while this batch ran. To have it back, run the batch again.")
    except ConflictError as conflict:
        return FileError(f"{files}: " + str(conflict))
    except CiteboxError:
        raise
    except Exception as fault:
        return FileError(
            f"{files}: citebox met a fault of its own ({type(fault).__name__}), "
            "so nothing was stored for this case. "
            + Message("Try it again by itself.", command="Run it alone to see where.")
        )


def _warn_of_namesake(workspace: Workspace, name: str, batch: set[str]) -> None:
    """Warns if another case was made from a file of the same name, as after an edit.

    Two files of one batch are plainly two, whatever they are called.
    """
    other = find_namesake(workspace.database, name) if workspace.database else None
    if other and other not in batch:
        workspace.watcher.warn(
            f'"{name}" is a new case, but "{other}" was made from a file or folder of the same name. '
            "Exports count both. If this is a new version, delete one of the two."
        )
