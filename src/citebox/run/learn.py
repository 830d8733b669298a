"""`citebox learn`: gather the labels, train a ranker, calibrate each engine on held-out cases, and store it all."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from pydantic import TypeAdapter

from citebox import db
from citebox.db.learning import StoredLearning, learned_documents, load_trials, save_learning
from citebox.errors import UnavailableError, UsageError
from citebox.extractor.engine import Engine
from citebox.extractor.local import learned as local
from citebox.learning.duplicates import text_key, without_copies
from citebox.learning.fingerprints import fingerprint
from citebox.learning.held_out import Trials, marked
from citebox.learning.learned import Learned, load_learned
from citebox.learning.messages import counted
from citebox.learning.reviews import reviewed_lessons
from citebox.learning.training import Contest, Earlier, Tell, Unplaced, calibrated, changes, compete, conclude, counting
from citebox.learning.training_cases import Lesson, earlier_lessons, fitting, merged, to_store
from citebox.model.case import Case, Run
from citebox.model.form import Form
from citebox.rules.scope import by_part
from citebox.run import stages
from citebox.run.documents import read_stored
from citebox.run.engines import EngineChoice, StartedEngine, start_engine
from citebox.run.learned_models import setting_of
from citebox.run.pipeline import crosscheck
from citebox.run.workspace import Workspace

_TRIALS = TypeAdapter(dict[str, Trials])


class Taught(NamedTuple):
    local: Learned
    llm: Learned | None
    unplaced: tuple[Unplaced, ...]
    notes: tuple[str, ...]
    failures: tuple[str, ...]


def learn_form(workspace: Workspace, form: Form, engine: StartedEngine, given: Sequence[Lesson], tell: Tell) -> Taught:
    """The local engine always learns. If `engine` is a model, that is calibrated too."""
    database, form = workspace.database, by_part(form)
    assert database is not None
    tell("Gathering labels and reviews")
    read_files = partial(read_stored, workspace)
    filed = merged([*earlier_lessons(database, form, read_files), *given])
    reviewed = reviewed_lessons(database, form, read_files)
    every, unfit = fitting(form, merged([*filed, *reviewed]))
    decided = {lesson.key for lesson in reviewed}
    lessons = without_copies(sorted(every, key=lambda lesson: lesson.key in decided))  # the last copy wins
    if not lessons:
        raise UsageError(
            f"There is nothing to learn {form.form} from. "
            "Give a labels file with --from, or review some of its cases with `citebox serve`."
        )
    setting = setting_of(workspace, start_engine(workspace, EngineChoice("local", None, False)))
    earlier = _earlier(database, form, every, setting)
    contest = compete(form, lessons, earlier, answered, workspace.settings.cores, tell)
    learned, trials = conclude(form, lessons, earlier, contest, setting)
    documents = {document.id for lesson in every for document in lesson.documents}
    version = fingerprint(form)
    behind = documents if learned.replaced else documents | learned_documents(database, form.form, version)
    tried = _TRIALS.dump_json(trials).decode()
    stored = [StoredLearning(version, "", sorted(behind), learned.model_dump_json(), tried)]

    llm: Learned | None = None
    failures: tuple[str, ...] = ()
    if engine.engine.capabilities.learns == "calibration":
        llm, failures = _calibrated_model(form, lessons, engine, contest, setting_of(workspace, engine), tell)
        stored.append(StoredLearning(version, engine.model, sorted(documents), llm.model_dump_json(), "{}"))

    tell("Saving")
    new = {lesson.key for lesson in given}
    save_learning(database, form.form, [to_store(lesson) for lesson in filed if lesson.key in new], stored)
    notes = _notes(form, len(new), len(filed) - len(new), len(reviewed), len(every) - len(lessons), unfit)
    return Taught(learned, llm, contest.unplaced, tuple(notes), failures)


def _earlier(database: db.Database, form: Form, lessons: Sequence[Lesson], setting: str) -> Earlier:
    """Trials of another setting say nothing of this one, and must not calibrate it."""
    learned = load_learned(database, form, "")
    if not isinstance(learned, Learned) or learned.ranker is None:
        return Earlier()
    trials = load_trials(database, form.form, learned.form) if learned.setting == setting else None
    taught = learned_documents(database, form.form, learned.form)
    texts = frozenset(text_key(one) for lesson in lessons for one in lesson.documents if one.id in taught)
    return Earlier(learned.ranker, _TRIALS.validate_json(trials or "{}"), texts)


def answered(form: Form, lesson: Lesson, engine: Engine, second: Engine | None = None) -> Case:
    """The verifier's cells for an engine's claims on a labelled case, cross-checked by `second`, before the rules."""
    staged = stages.run(form, lesson.documents, lesson.inputs, engine)
    case = staged.to_case(
        lesson.key, Run(engine="local", started=datetime.now(UTC), seconds=0, failures=staged.failures)
    )
    return crosscheck(form, case, lesson.documents, second) if second else case


def _calibrated_model(
    form: Form, lessons: Sequence[Lesson], engine: StartedEngine, contest: Contest, setting: str, tell: Tell
) -> tuple[Learned, tuple[str, ...]]:
    """A case with a failed request is left out, since a rerun would answer it otherwise."""
    asked, trials, failures = [], [], []
    for lesson, second in zip(counting(lessons, "Asking the model about", tell), contest.trained.held_out, strict=True):
        case = answered(form, lesson, engine.engine, second)
        failures += [f"{lesson.name} is left out of the model's calibration. {text}" for text in case.run.failures[:1]]
        if not case.run.failures:
            asked.append(lesson)
            trials.append(marked(form, lesson, case))
    if not asked:
        raise UnavailableError(f"The model answered for no case, so nothing was learned. {failures[0]}")
    learned = calibrated(form, asked, trials, contest.trained.ranker, setting)
    return learned.model_copy(update={"changes": changes(form, trials, trials)}), tuple(failures)


def _notes(form: Form, given: int, earlier: int, reviewed: int, copies: int, unfit: Sequence[str]) -> Iterator[str]:
    sources = ((given, "labelled now"), (earlier, "labelled earlier"), (reviewed, "reviewed"))
    told = (counted(count, "case") + f" {how}" for count, how in sources if count)
    yield f"Learned from {', '.join(told)}."
    if copies:
        yield f"Not counted twice, as other cases have the same text: {counted(copies, 'case')}."
    if unfit:
        yield f"Some earlier labels or decisions for {', '.join(unfit)} no longer fit the form, and were left out."
    if fixed := local.unlearned(form.asked):
        yield f"The form's own patterns read {', '.join(fixed)}, so labels do not change what is found there."
