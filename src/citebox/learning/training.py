"""Trains a ranker, compares it with the one in use on held-out cases, and calibrates the better one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from citebox.extractor.engine import Engine
from citebox.extractor.local import learned as local
from citebox.learning.calibration import measure
from citebox.learning.duplicates import texts_of
from citebox.learning.fingerprints import fingerprint
from citebox.learning.held_out import Trials, all_marked, f1, label_hash, marked
from citebox.learning.learned import Change, Learned
from citebox.learning.training_cases import Lesson, unprinted
from citebox.model.base import Value
from citebox.model.case import Case
from citebox.model.form import Form
from citebox.system.cores import worker_count

Tell = Callable[[str], None]
"""Hears what is being done. Raising an error stops the learning, of which nothing is then stored."""

RunEngine = Callable[[Form, Lesson, Engine], Case]
"""Runs an engine and the verifier on a labelled case, as a run does."""


class Unplaced(NamedTuple):
    """A labelled value that its documents do not print."""

    case: str
    field: str
    value: Value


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


def compete(
    form: Form, lessons: Sequence[Lesson], earlier: Earlier, answered: RunEngine, cores: int | None, tell: Tell
) -> Contest:
    """A new ranker and the earlier one, each on answers that it has not been taught."""
    studied, before = [], []
    for lesson in counting(lessons, "Studying", tell):
        studied.append(local.study(form.asked, local.Lesson(lesson.documents, lesson.label.values, lesson.label.rows)))
        before.append(_earlier_trials(form, lesson, studied[-1], earlier, answered, reread=False))
    tell("Training")
    trained = local.train(form.asked, studied, worker_count(most=cores))
    testing = zip(counting(lessons, "Testing on", tell), trained.held_out, strict=True)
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
    again = zip(counting(lessons, "Comparing on", tell), studied, strict=True)
    return contest._replace(
        before=[_earlier_trials(form, lesson, own, earlier, answered, reread=True) for lesson, own in again]
    )


def _earlier_trials(
    form: Form, lesson: Lesson, studied: local.Studied, earlier: Earlier, answered: RunEngine, reread: bool
) -> Trials:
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
    learned = calibrated(form, [lesson for lesson, _ in tested], [own for _, own in tested], ranker, setting)
    compared = changes(form, contest.compared, contest.after)
    by_lesson = {} if won else dict(earlier.trials)
    for lesson, own in tested:
        by_lesson[lesson.key] = by_lesson.get(lesson.key, {}) | own
    return learned.model_copy(update={"replaced": won, "changes": compared}), by_lesson


def calibrated(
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


def changes(form: Form, before: Sequence[Trials], after: Sequence[Trials]) -> tuple[Change, ...]:
    """One for each labelled field, and a last one for all."""

    def change(field: str | None) -> Change:
        old, new = (
            [one for own in side for name, one in own.items() if field in (name, None)] for side in (before, after)
        )
        return Change(field=field, labelled=sum(trial.labelled for trial in new), before=f1(old), after=f1(new))

    return (*(change(name) for name in form.fields if any(name in own for own in after)), change(None))


def _overall(trials: Sequence[Trials]) -> float:
    return f1([trial for own in trials for trial in own.values()])


def counting(lessons: Sequence[Lesson], doing: str, tell: Tell) -> Iterator[Lesson]:
    for number, lesson in enumerate(lessons, 1):
        tell(f"{doing} case {number} of {len(lessons)}")
        yield lesson
