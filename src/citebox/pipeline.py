"""The one way through: files → documents → claims → cells → a stored case.

The command line, the Python API and the workers all call this, and add nothing to it.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from citebox import db, learning, review, rules, stages
from citebox.db.filing import Fence
from citebox.engines import NamedEngine
from citebox.errors import FileError, NotFoundError
from citebox.model.base import Value
from citebox.model.case import Case, CaseDocument, Dossier, Run
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.part import Part
from citebox.opening import hold, open_held, read_opened
from citebox.paths import CaseFiles, Given, Held
from citebox.resuming import Plan, Planner, alone, as_given, filing_of, read_ahead
from citebox.rules.scoping import by_part
from citebox.workspace import Workspace


class Method(NamedTuple):
    """What is the same for every case of a batch."""

    workspace: Workspace
    form: Form
    inputs: dict[str, Value]
    engine: NamedEngine
    learned: learning.InForce


def extract_cases(
    workspace: Workspace,
    cases: Sequence[CaseFiles],
    form: Form,
    engine: NamedEngine,
    password: str | None,
    inputs: Mapping[str, Value] | None = None,
    *,
    learned: learning.InForce | None = None,
    fence: Fence | None = None,
) -> Iterator[Dossier | FileError]:
    """Each case as it finishes. One of which no file could be opened is an error, and nothing of it is stored."""
    form = by_part(form)
    method = Method(workspace, form, dict(inputs or {}), engine, learned or learning.in_force(workspace, form, engine))
    examples = engine.examples.stock(workspace, form) if engine.examples else None
    planner = Planner(workspace, form, method.inputs, engine, method.learned.id, examples)
    plans = (planner.plan(case, password, fence) for case in cases)
    for plan, reading in read_ahead(workspace, plans, sum(len(case.files) for case in cases)):
        work = partial(_extract_case, method, plan, time.monotonic(), tuple(reading), fence)
        yield alone(plan, work) if len(cases) > 1 else work()


def _extract_case(
    method: Method, plan: Plan, clock: float, documents: tuple[Document, ...], fence: Fence | None
) -> Dossier | FileError:
    """What the database returns, with earlier decisions laid on it. No report shows more than was stored."""
    database, watcher = method.workspace.database, method.workspace.watcher
    if plan.refusal:
        return FileError(plan.refusal)
    if database and not documents:
        watcher.skipped()
        return as_given(plan, db.load_case(database, plan.name))
    dossier = make_case(method, plan.name, documents, clock)
    if database is None:
        return dossier
    watcher.saving(plan.name)
    name = db.save_case(database, dossier, review.settle, filing_of(plan, dossier), fence)
    return as_given(plan, db.load_case(database, name))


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
        notes=staged.notes + (guide.notes if guide else ()),
        examples=guide.record if guide else None,
        summaries=staged.summaries,
        audit_share=workspace.settings.audit_share,
    )
    listed = tuple(_listed(document, staged.parts[document.id]) for document in documents)
    case = Case(case=name, form=form.form, inputs=inputs, documents=listed, fields=staged.fields, run=run)

    case = learning.calibrate(learned, form, case, documents)
    case = _with_rules(form, case)
    if engine.second_opinion:  # after the calibration, which so cannot clear a doubt, and after `prefer` has chosen
        case = _with_rules(form, engine.second_opinion.check(form, case, documents))
    return Dossier(case, form, documents)


def read_documents(workspace: Workspace, files: Sequence[Given | Held], password: str | None) -> Iterator[Document]:
    """The first step alone: a document for each file, in order."""
    settings = workspace.settings
    return read_opened(workspace, (open_held(hold(file, settings), password, settings) for file in files), len(files))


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
