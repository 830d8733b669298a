"""The two ways into the pipeline: run a batch of cases, or change a stored case's documents.

The command line, the Python API and the workers all call these, and add nothing to them.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from citebox.db.current_run import NO_RUN, Fence, OutdatedError, find_current, find_namesake
from citebox.errors import CiteboxError, ConflictError, FileError, NotFoundError
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.form import Form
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
    setup, planner = _prepare(workspace, form, inputs or {}, engine, learned)
    plans = (planner.plan(case, password, fence) for case in cases)
    readings = read_ahead(workspace, plans, sum(len(case.files) for case in cases))
    made: set[str] = set()
    for case, (plan, reading) in zip(cases, readings, strict=True):
        clock = time.monotonic()
        replan = partial(planner.plan, case, password, fence)
        work = partial(_run_until_current, setup, plan._replace(documents=tuple(reading)), clock, fence, replan)
        result = _isolated(plan, work) if len(cases) > 1 else work()
        if isinstance(result, Dossier) and plan.save_options.basis == NO_RUN and not case.name:
            made.add(result.case.case)
            _warn_of_namesake(workspace, result.case.case, made)
        yield result


def change_case(
    workspace: Workspace,
    change: DocumentChange,
    engine: StartedEngine,
    password: str | None,
    fence: Fence | None = None,
) -> Dossier:
    """Adds or removes documents, and runs the case with its own form, inputs and remaining documents.

    If the case gets another run meanwhile, the change is made again on top of that, so that neither is lost.
    """
    database = workspace.database
    assert database, "only a stored case can be changed"
    while True:
        clock, record = time.monotonic(), load_record(database, change.name)
        stored = find_current(database, change.name, None)
        if stored is None or stored.run_id != record.run:
            continue
        setup, planner = _prepare(workspace, record.form, stored.inputs, engine, None)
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


def _run_until_current(
    setup: RunSetup, plan: Plan, clock: float, fence: Fence | None, replan: Callable[[], Plan]
) -> Dossier | FileError:
    """Runs the case, and plans it again if it got another run meanwhile, which may have more documents."""
    while True:
        try:
            return run_case(setup, plan, clock, fence)
        except OutdatedError:
            plan = replan()


def _isolated(plan: Plan, work: Callable[[], Dossier | FileError]) -> Dossier | FileError:
    """Does one case's work, and turns a fault into that case's error, lest it stop the batch there on every run."""
    files = ", ".join(reversed([*plan.names.values()]))
    try:
        return work()
    except NotFoundError:
        return FileError(f"{files}: its case was deleted while this batch ran. To have it back, run the batch again.")
    except ConflictError as conflict:
        return FileError(f"{files}: {conflict}")
    except CiteboxError:
        raise
    except Exception as fault:
        return FileError(
            f"{files}: citebox met a fault of its own ({type(fault).__name__}), "
            "so nothing was stored for this case. Run it alone to see where."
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
