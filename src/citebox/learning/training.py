"""`citebox learn`: lessons → a ranker → held-out answers → the better of new and old → a calibration → Postgres."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic import TypeAdapter

from citebox import db
from citebox.db.learning import StoredLearning, learned_documents, load_trials, save_learning
from citebox.errors import UnavailableError, UsageError
from citebox.extractor.local import learned as local
from citebox.learning.calibration import measure
from citebox.learning.duplicates import text_key, texts_of, without_copies
from citebox.learning.fingerprints import fingerprint
from citebox.learning.held_out import Trials, all_marked, answered, f1, label_hash, marked
from citebox.learning.inference import model_of
from citebox.learning.learned import Change, Learned, load_learned, setting_of
from citebox.learning.messages import counted
from citebox.learning.reviews import reviewed_lessons
from citebox.learning.training_cases import Lesson, earlier_lessons, fitting, merged, to_store, unprinted
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.rules.scope import by_part
from citebox.run.engines import EngineChoice, NamedEngine, start_engine
from citebox.run.workspace import Workspace
from citebox.system.cores import worker_count

Tell = Callable[[str], None]
"""Hears what is being done. Raising an error stops the learning, of which nothing is then stored."""

_TRIALS = TypeAdapter(dict[str, Trials])


class Unplaced(NamedTuple):
    """A labelled value that its documents do not print."""

    case: str
    field: str
    value: Value


class Taught(NamedTuple):
    local: Learned
    llm: Learned | None
    unplaced: tuple[Unplaced, ...]
    notes: tuple[str, ...]
    failures: tuple[str, ...]


class Earlier(NamedTuple):
    """What is in force, and how it did on each of its own lessons when that one was held out."""

    ranker: local.Ranker | None = None
    trials: Mapping[str, Trials] = {}
    texts: frozenset[str] = frozenset()
    """Of the documents that it may have learned from, by `text_key`."""


class Contest(NamedTuple):
    trained: local.Trained
    before: list[Trials]
    """Empty for a lesson on which the earlier ranker cannot be tested."""
    after: list[Trials]
    unplaced: tuple[Unplaced, ...]

    @property
    def compared(self) -> list[Trials]:
        """`before`, with a draw where there was no test."""
        return [before or after for before, after in zip(self.before, self.after, strict=True)]

    @property
    def is_won(self) -> bool:
        return _overall(self.after) >= _overall(self.compared)


def learn(workspace: Workspace, form: Form, engine: NamedEngine, given: Sequence[Lesson], tell: Tell) -> Taught:
    """The local engine always learns. If `engine` is a model, that is calibrated too."""
    database, form = workspace.database, by_part(form)
    assert database is not None
    tell("Gathering labels and reviews")
    filed = merged([*earlier_lessons(workspace, database, form), *given])
    reviewed = reviewed_lessons(workspace, database, form)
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
    contest = compete(form, lessons, earlier, workspace.settings.cores, tell)
    learned, trials = conclude(form, lessons, earlier, contest, setting)
    documents = {document.id for lesson in every for document in lesson.documents}
    version = fingerprint(form)
    behind = documents if learned.replaced else documents | learned_documents(database, form.form, version)
    tried = _TRIALS.dump_json(trials).decode()
    stored = [StoredLearning(version, "", sorted(behind), learned.model_dump_json(), tried)]

    llm: Learned | None = None
    failures: tuple[str, ...] = ()
    if engine.name == "llm":
        llm, failures = _calibrated_model(form, lessons, engine, contest, setting_of(workspace, engine), tell)
        model = model_of(workspace, engine)
        stored.append(StoredLearning(version, model, sorted(documents), llm.model_dump_json(), "{}"))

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


def compete(form: Form, lessons: Sequence[Lesson], earlier: Earlier, cores: int | None, tell: Tell) -> Contest:
    """A new ranker and the earlier one, each on answers that it has not been taught."""
    studied, before = [], []
    for lesson in _counting(lessons, "Studying", tell):
        studied.append(local.study(form.asked, local.Lesson(lesson.documents, lesson.label.values, lesson.label.rows)))
        before.append(_earlier_trials(form, lesson, studied[-1], earlier, reread=False))
    tell("Training")
    trained = local.train(form.asked, studied, worker_count(most=cores))
    testing = zip(_counting(lessons, "Testing on", tell), trained.held_out, strict=True)
    after = all_marked(form, ((lesson, answered(form, lesson, engine)) for lesson, engine in testing), cores)

    unlearned = local.unlearned(form.asked)
    unstudied = [name for name, field in form.asked.fields.items() if field.columns or name in unlearned]
    missing = (
        Unplaced(lesson.name, *pair)
        for lesson, own in zip(lessons, studied, strict=True)
        for pair in (*own.unplaced, *unprinted(form, lesson, unstudied))
    )
    contest = Contest(trained, before, after, tuple(sorted(missing, key=lambda one: one.case)))
    if contest.is_won:
        return contest
    # Only the winner is calibrated, so only its values are worth a second reading.
    again = zip(_counting(lessons, "Comparing on", tell), studied, strict=True)
    return contest._replace(before=[_earlier_trials(form, lesson, own, earlier, reread=True) for lesson, own in again])


def _earlier_trials(form: Form, lesson: Lesson, studied: local.Studied, earlier: Earlier, reread: bool) -> Trials:
    """Where the earlier ranker was taught this very label, it is judged by how it did while that was held out."""
    if lesson.key not in earlier.trials and not earlier.texts.isdisjoint(texts_of(lesson)):
        return {}  # it would answer from memory
    asked, kept = set(filter(lesson.label.covers, form.asked.fields)), earlier.trials.get(lesson.key, {}).items()
    taught = {name: trial for name, trial in kept if name in asked and trial.label == label_hash(lesson, name)}
    if taught.keys() == asked:
        return taught
    return marked(form, lesson, answered(form, lesson, local.replay(earlier.ranker, studied)), reread=reread) | taught


def conclude(
    form: Form, lessons: Sequence[Lesson], earlier: Earlier, contest: Contest, setting: str
) -> tuple[Learned, dict[str, Trials]]:
    """The winner with its calibration, and its trials by lesson. A ranker that stays still gains by the new labels."""
    won = contest.is_won
    trials = contest.after if won else contest.before
    ranker = contest.trained.ranker if won else earlier.ranker
    tested = [(lesson, own) for lesson, own in zip(lessons, trials, strict=True) if own]
    learned = _learned(form, [lesson for lesson, _ in tested], [own for _, own in tested], ranker, setting)
    changes = _changes(form, contest.compared, contest.after)
    by_lesson = {} if won else dict(earlier.trials)
    for lesson, own in tested:
        by_lesson[lesson.key] = by_lesson.get(lesson.key, {}) | own
    return learned.model_copy(update={"replaced": won, "changes": changes}), by_lesson


def _calibrated_model(
    form: Form, lessons: Sequence[Lesson], engine: NamedEngine, contest: Contest, setting: str, tell: Tell
) -> tuple[Learned, tuple[str, ...]]:
    """A case with a failed request is left out, since a rerun would answer it otherwise."""
    asked, trials, failures = [], [], []
    for lesson, second in zip(
        _counting(lessons, "Asking the model about", tell), contest.trained.held_out, strict=True
    ):
        case = answered(form, lesson, engine.engine, second)
        failures += [f"{lesson.name} is left out of the model's calibration. {text}" for text in case.run.failures[:1]]
        if not case.run.failures:
            asked.append(lesson)
            trials.append(marked(form, lesson, case))
    if not asked:
        raise UnavailableError(f"The model answered for no case, so nothing was learned. {failures[0]}")
    learned = _learned(form, asked, trials, contest.trained.ranker, setting)
    return learned.model_copy(update={"changes": _changes(form, trials, trials)}), tuple(failures)


def _learned(
    form: Form, lessons: Sequence[Lesson], trials: Sequence[Trials], ranker: local.Ranker | None, setting: str
) -> Learned:
    return Learned(
        when=datetime.now(UTC),
        form=fingerprint(form),
        setting=setting,
        ranker=ranker,
        cases=len(lessons),
        **measure(lessons, trials)._asdict(),
    )


def _changes(form: Form, before: Sequence[Trials], after: Sequence[Trials]) -> tuple[Change, ...]:
    """One for each labelled field, and a last one for all."""

    def change(field: str | None) -> Change:
        old, new = (
            [one for own in side for name, one in own.items() if field in (name, None)] for side in (before, after)
        )
        return Change(field=field, labelled=sum(trial.labelled for trial in new), before=f1(old), after=f1(new))

    return (*(change(name) for name in form.fields if any(name in own for own in after)), change(None))


def _overall(trials: Sequence[Trials]) -> float:
    return f1([trial for own in trials for trial in own.values()])


def _counting(lessons: Sequence[Lesson], doing: str, tell: Tell) -> Iterator[Lesson]:
    for number, lesson in enumerate(lessons, 1):
        tell(f"{doing} case {number} of {len(lessons)}")
        yield lesson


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
