"""The one way through: files → documents → claims → cells → a stored case.

The command line, the Python API and the workers all call this, and add nothing to it.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from citebox import db, review, rules
from citebox.db.current_run import NO_RUN, Fence, OutdatedError, find_current, find_namesake
from citebox.errors import ConflictError, FileError, NotFoundError
from citebox.extractor.engine import Engine
from citebox.learning.crosscheck import can_crosscheck, crosschecked
from citebox.learning.inference import calibrate
from citebox.model.base import Value
from citebox.model.case import Case, CaseDocument, Dossier, Run
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.part import Part
from citebox.review.losses import losses
from citebox.rules.scope import by_part
from citebox.run import stages
from citebox.run.changes import load_record
from citebox.run.documents import read_opened, read_stored
from citebox.run.engines import NamedEngine
from citebox.run.learned_models import LearnedModels, load_models
from citebox.run.plan import Plan, Planner, alone, as_given, filing_of, read_ahead
from citebox.run.workspace import Watcher, Workspace
from citebox.system.paths import CaseFiles, Change

_MOST_NAMED = 5


class Method(NamedTuple):
    """What is the same for every case of a batch."""

    workspace: Workspace
    form: Form
    inputs: dict[str, Value]
    engine: NamedEngine
    learned: LearnedModels


def extract_cases(
    workspace: Workspace,
    cases: Sequence[CaseFiles],
    form: Form,
    engine: NamedEngine,
    password: str | None,
    inputs: Mapping[str, Value] | None = None,
    *,
    learned: LearnedModels | None = None,
    fence: Fence | None = None,
) -> Iterator[Dossier | FileError]:
    """Each case as it finishes. One of which no file could be opened is an error, and nothing of it is stored."""
    method, planner = _prepare(workspace, form, inputs or {}, engine, learned)
    plans = (planner.plan(case, password, fence) for case in cases)
    readings = read_ahead(workspace, plans, sum(len(case.files) for case in cases))
    made: set[str] = set()
    for case, (plan, reading) in zip(cases, readings, strict=True):
        replan = partial(planner.plan, case, password, fence)
        work = partial(_extract_anew, method, plan, time.monotonic(), tuple(reading), fence, replan)
        result = alone(plan, work) if len(cases) > 1 else work()
        if isinstance(result, Dossier) and plan.filing.basis == NO_RUN and not case.name:
            made.add(result.case.case)
            _tell_of_namesake(workspace, result.case.case, made)
        yield result


def change_case(
    workspace: Workspace, change: Change, engine: NamedEngine, password: str | None, fence: Fence | None = None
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
        method, planner = _prepare(workspace, record.form, stored.inputs, engine, None)
        plan = planner.plan_change(stored, change, password, fence)
        try:
            result = _extract_case(method, plan, clock, _read(workspace, plan), fence)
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
    workspace: Workspace, form: Form, inputs: Mapping[str, Value], engine: NamedEngine, learned: LearnedModels | None
) -> tuple[Method, Planner]:
    form = by_part(form)
    method = Method(workspace, form, dict(inputs), engine, learned or load_models(workspace, form, engine))
    read_silently = partial(read_stored, workspace._replace(watcher=Watcher()))
    examples = engine.examples.stock(form, read_silently) if engine.examples else None
    return method, Planner(workspace, form, method.inputs, engine, method.learned.id, examples)


def _read(workspace: Workspace, plan: Plan) -> tuple[Document, ...]:
    return () if plan.refusal else tuple(read_opened(workspace, plan.to_read, len(plan.to_read)))


def _extract_anew(
    method: Method,
    plan: Plan,
    clock: float,
    documents: tuple[Document, ...],
    fence: Fence | None,
    replan: Callable[[], Plan],
) -> Dossier | FileError:
    """Extracts the case, and plans it again if it got another run meanwhile, which may have more documents."""
    while True:
        try:
            return _extract_case(method, plan, clock, documents, fence)
        except OutdatedError:
            plan = replan()
            documents = _read(method.workspace, plan)


def _extract_case(
    method: Method, plan: Plan, clock: float, documents: tuple[Document, ...], fence: Fence | None
) -> Dossier | FileError:
    """What the database returns, with earlier decisions laid on it. No report shows more than was stored."""
    database, watcher = method.workspace.database, method.workspace.watcher
    if isinstance(plan.refusal, ConflictError):
        raise plan.refusal
    if plan.refusal:
        return plan.refusal
    if database is None:
        return make_case(method, plan.name, documents, clock)
    name, notes = plan.name, plan.notes
    if documents:
        dossier = make_case(method, name, documents, clock)
        watcher.saving(name)
        if plan.filing.basis != NO_RUN and (refusal := _refuse_worse(database, dossier, quote_model=fence is None)):
            return refusal
        name = db.save_case(database, dossier, review.settle, filing_of(plan, dossier), fence)
    else:
        watcher.skipped()
    result = as_given(plan, db.load_case(database, name))
    current = {listed.id for listed in result.case.documents if not listed.replaced}
    if missing := [document.name for document in documents if document.id not in current]:
        notes = (f'A later request changed the case "{name}", so it does not have {", ".join(missing)} from this one.',)
    for note in notes:
        watcher.warn(note)
    return result


def _refuse_worse(database: db.Database, dossier: Dossier, quote_model: bool) -> FileError | None:
    """An error if the run read less than the stored one. A job's quotes no reply, as its submitter may review blind."""
    case = dossier.case
    if case.complete or not (lost := losses(load_record(database, case.case).result, dossier)):
        return None
    named = ", ".join(lost[:_MOST_NAMED]) + (f" and {len(lost) - _MOST_NAMED} more" if lost[_MOST_NAMED:] else "")
    causes = [page.unread for document in dossier.documents for page in document.pages if page.retry and page.unread]
    causes += case.run.failures if quote_model else ["A request to the model failed."] * len(case.run.failures)
    return FileError(
        f'The case "{case.case}" keeps its stored run, since the new one could not read {named}. {causes[0]} '
        "Run it again later, or with another model or engine."
    )


def _tell_of_namesake(workspace: Workspace, name: str, batch: set[str]) -> None:
    """An edited file makes a second case. Two files of one batch are plainly two, whatever they are called."""
    other = find_namesake(workspace.database, name) if workspace.database else None
    if other and other not in batch:
        workspace.watcher.warn(
            f'"{name}" is a new case, but "{other}" was made from a file or folder of the same name. '
            "Exports count both. If this is a new version, delete one of the two."
        )


def make_case(method: Method, name: str, documents: tuple[Document, ...], clock: float) -> Dossier:
    """The steps between reading and storing. `clock` is the monotonic time at which the work on the case began."""
    workspace, form, inputs, engine, learned = method
    workspace.watcher.extracting()
    earlier = _earlier(workspace, name) if stages.heeds_decisions(form) else None
    guide = engine.examples.guide(form, name, documents) if engine.examples else None

    # The engine gives claims and the verifier makes cells of them, stage by stage.
    staged = stages.run(form, documents, inputs, guide.engine if guide else learned.engine, earlier)
    seconds = time.monotonic() - clock
    run = Run(
        engine=engine.name,
        started=datetime.now(UTC) - timedelta(seconds=seconds),
        seconds=round(seconds, 2),
        usage=staged.usage,
        failures=staged.failures,
        notes=staged.notes + (guide.notes if guide else ()) + learned.notes,
        examples=guide.record if guide else None,
        summaries=staged.summaries,
        audit_share=workspace.settings.audit_share,
    )
    listed = tuple(_listed(document, staged.parts[document.id]) for document in documents)
    case = Case(case=name, form=form.form, inputs=inputs, documents=listed, fields=staged.fields, run=run)

    if learned.second:
        case = crosscheck(form, case, documents, learned.second)
    checked = rules.derive(form, case) if learned.calibration.calibrated and form.checks else case
    case = calibrate(learned.calibration, learned.weights, case, checked, documents)
    case = _with_rules(form, case)
    if engine.second_opinion:  # after the calibration, which so cannot clear a doubt, and after `prefer` has chosen
        case = _with_rules(form, engine.second_opinion.check(form, case, documents))
    return Dossier(case, form, documents)


def crosscheck(form: Form, case: Case, documents: Sequence[Document], second: Engine) -> Case:
    """The case with its values compared with those that a second engine finds."""
    return (
        crosschecked(form, case, stages.run(form, documents, case.inputs, second).fields)
        if can_crosscheck(form)
        else case
    )


def _listed(document: Document, parts: Sequence[Part]) -> CaseDocument:
    reasons = {page.number: page.unread for page in document.pages if page.unread}
    return CaseDocument(
        id=document.id,
        name=document.name,
        pages=len(document.pages),
        unread=tuple(reasons),
        unread_reasons=reasons,
        parts=tuple(parts),
    )


def _earlier(workspace: Workspace, name: str) -> Case | None:
    try:
        return db.load_case(workspace.database, name).case if workspace.database else None
    except NotFoundError:
        return None


def _with_rules(form: Form, case: Case) -> Case:
    """An answer that was asked for on a person's word is kept, though by the engine's own it does not apply."""
    derived = rules.derive(form, case)
    asked = {name: result for name, result in case.fields.items() if derived.fields[name].status == "not_applicable"}
    return derived.model_copy(update={"fields": derived.fields | asked})
