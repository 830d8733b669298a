"""The one way through: files → documents → claims → cells → a stored case. `run_case` names each step."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from citebox import db, review, rules
from citebox.db.current_run import NO_RUN, Fence
from citebox.errors import ConflictError, FileError, NotFoundError
from citebox.extractor.engine import Engine
from citebox.learning.crosscheck import can_crosscheck, crosschecked
from citebox.learning.inference import calibrate
from citebox.model.base import Value
from citebox.model.case import Case, Dossier
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.run import Run
from citebox.review.losses import losses
from citebox.run import stages
from citebox.run.changes import load_record, short_list
from citebox.run.documents import read_opened
from citebox.run.engines import StartedEngine
from citebox.run.learned_models import LearnedModels
from citebox.run.plan import Plan, as_given, save_options_of
from citebox.run.stages import CaseState, extract, verify
from citebox.run.workspace import Workspace

if TYPE_CHECKING:
    from citebox.learning.examples.selection import CaseGuide


class RunSetup(NamedTuple):
    """What is the same for every case of a batch."""

    workspace: Workspace
    form: Form
    inputs: dict[str, Value]
    engine: StartedEngine
    learned: LearnedModels


def run_case(setup: RunSetup, plan: Plan, clock: float, fence: Fence | None = None) -> Dossier | FileError:
    """Takes one case from its files to the database. `clock` is the monotonic time at which work on it began."""
    if plan.refusal or not (plan.to_read or plan.documents):
        return _without_run(setup.workspace, plan)

    documents = read(setup.workspace, plan)
    setup.workspace.watcher.extracting()
    engine, examples = _engine_for(setup, plan.name, documents)
    state = CaseState(setup.form, documents, setup.inputs, engine.capabilities)
    for stage in stages.in_order(state, _as_reviewed(setup, plan.name)):
        claims = extract(engine, stage)
        verify(state, stage, claims)
    verified = state.to_case(plan.name, _run_record(setup, state, examples, clock))
    case = derive(setup, look(setup, verified, documents), documents)
    return store(setup.workspace, plan, Dossier(case, setup.form, documents), fence)


def read(workspace: Workspace, plan: Plan) -> tuple[Document, ...]:
    """The case's documents: its pages' words, from OCR or the text layer. In a batch they have been read ahead."""
    return plan.documents or tuple(read_opened(workspace, plan.to_read, len(plan.to_read)))


def look(setup: RunSetup, case: Case, documents: Sequence[Document]) -> Case:
    """With `--look`, the case once a model has read the crops of its scanned values and its unread ink."""
    return setup.engine.look(setup.form, case, documents) if setup.engine.look else case


def derive(setup: RunSetup, case: Case, documents: Sequence[Document]) -> Case:
    """The finished case from its verified cells: which values need review, the computed fields and the checks.

    The calibration weighs failed checks, and the rules pass doubts on to what is computed, so each follows the other.
    """
    form, learned, opinion = setup.form, setup.learned, setup.engine.second_opinion
    if learned.second:
        case = crosscheck(form, case, documents, learned.second)
    checked = rules.derive(form, case) if learned.calibration.calibrated and form.checks else case
    case = _apply_rules(form, calibrate(learned.calibration, learned.weights, case, checked, documents))
    if opinion:  # after the calibration, which so cannot clear its doubts, and after `prefer` has chosen
        case = _apply_rules(form, opinion.check(form, case, documents))
    return case


def store(workspace: Workspace, plan: Plan, dossier: Dossier, fence: Fence | None) -> Dossier | FileError:
    """Saves the run, and returns the case as stored, with earlier decisions on it. No report shows more than that."""
    if (database := workspace.database) is None:
        return dossier
    workspace.watcher.saving(plan.name)
    if plan.save_options.basis != NO_RUN and (refusal := _refuse_worse(database, dossier, quote_model=fence is None)):
        return refusal
    name = db.save_case(database, dossier, review.settle, save_options_of(plan, dossier), fence)
    stored, notes = as_given(plan, db.load_case(database, name)), plan.notes
    current = {listed.id for listed in stored.case.documents if not listed.replaced}
    if missing := [document.name for document in dossier.documents if document.id not in current]:
        notes = (f'A later request changed the case "{name}", so it does not have {", ".join(missing)} from this one.',)
    for note in notes:
        workspace.watcher.warn(note)
    return stored


def crosscheck(form: Form, case: Case, documents: Sequence[Document], second: Engine) -> Case:
    """The case with its values compared with those that a second engine finds."""
    return (
        crosschecked(form, case, stages.run(form, documents, case.inputs, second).fields)
        if can_crosscheck(form)
        else case
    )


def _without_run(workspace: Workspace, plan: Plan) -> Dossier | FileError:
    """The plan's refusal, or else the stored case, whose run is still good."""
    if isinstance(plan.refusal, ConflictError):
        raise plan.refusal
    if plan.refusal:
        return plan.refusal
    assert workspace.database, "only a stored case has nothing to read"
    workspace.watcher.skipped()
    stored = as_given(plan, db.load_case(workspace.database, plan.name))
    for note in plan.notes:
        workspace.watcher.warn(note)
    return stored


def _engine_for(setup: RunSetup, name: str, documents: Sequence[Document]) -> tuple[Engine, "CaseGuide | None"]:
    """The engine for one case, and the examples that it is given, if any."""
    examples = setup.engine.examples.guide(setup.form, name, documents) if setup.engine.examples else None
    return examples.engine if examples else setup.learned.engine, examples


def _as_reviewed(setup: RunSetup, name: str) -> Case | None:
    """The stored case with its decisions, if there is one and they can change what is asked."""
    database = setup.workspace.database
    try:
        return db.load_case(database, name).case if database and stages.depends_on_decisions(setup.form) else None
    except NotFoundError:
        return None


def _run_record(setup: RunSetup, state: CaseState, examples: "CaseGuide | None", clock: float) -> Run:
    seconds = time.monotonic() - clock
    return Run(
        engine=setup.engine.name,
        started=datetime.now(UTC) - timedelta(seconds=seconds),
        seconds=round(seconds, 2),
        usage=state.usage,
        failures=state.failures,
        notes=setup.engine.readers.notes + state.notes + (examples.notes if examples else ()) + setup.learned.notes,
        examples=examples.record if examples else None,
        summaries=state.summaries,
        audit_share=setup.workspace.settings.audit_share,
    )


def _apply_rules(form: Form, case: Case) -> Case:
    """Works out the computed fields and the checks.

    An answer that was asked for on a person's word is kept, though by the engine's own it does not apply.
    """
    derived = rules.derive(form, case)
    asked = {name: result for name, result in case.fields.items() if derived.fields[name].status == "not_applicable"}
    return derived.model_copy(update={"fields": derived.fields | asked})


def _refuse_worse(database: db.Database, dossier: Dossier, quote_model: bool) -> FileError | None:
    """An error if the run read less than the stored one, or else None.

    Without `quote_model` it quotes no reply, as a job's submitter may review blind.
    """
    case = dossier.case
    if case.complete or not (lost := losses(load_record(database, case.case).result, dossier)):
        return None
    causes = [page.unread for document in dossier.documents for page in document.pages if page.retry and page.unread]
    causes += case.run.failures if quote_model else ["A request to the model failed."] * len(case.run.failures)
    return FileError(
        f'The case "{case.case}" keeps its stored run, since the new one could not read {short_list(lost)}. '
        + causes[0]
        + " Run it again later, or with another model or engine."
    )
