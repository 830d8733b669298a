"""Trains a ranker, compares it with the one in use on held-out cases, and calibrates the better one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from citebox.extractor.engine import Engine
from citebox.extractor.local import learned as local
from citebox.learning.calibration import fit_calibration
from citebox.learning.duplicates import texts_of
from citebox.learning.fingerprints import fingerprint
from citebox.learning.held_out import Trials, evaluate_case, evaluate_cases, f1, label_hash
from citebox.learning.learned import Change, Learned
from citebox.learning.training_cases import TrainingCase, unprinted_values
from citebox.model.base import Value
from citebox.model.case import Case
from citebox.model.form import Form
from citebox.system.cores import worker_count

ProgressCallback = Callable[[str], None]
"""Receives a line on what is being done. Raising an error stops the learning, of which nothing is then stored."""

RunEngine = Callable[[Form, TrainingCase, Engine], Case]
"""Runs an engine and the verifier on a labelled case, as a run does."""


class UnprintedValue(NamedTuple):
    """A labelled value that its documents do not print."""

    case: str
    field: str
    value: Value


class EarlierRanker(NamedTuple):
    """The ranker in use, and how it did on each of its own training cases when that one was held out."""

    ranker: local.Ranker | None = None
    trials: Mapping[str, Trials] = {}
    texts: frozenset[str] = frozenset()
    """The `text_key` of each document that it may have been trained on."""


class RankerComparison(NamedTuple):
    """A newly trained ranker, with the held-out trials of the earlier one and of itself on each training case."""

    trained: local.TrainingResult
    before: list[Trials]
    """Empty for a case on which the earlier ranker cannot be tested."""
    after: list[Trials]
    unplaced: tuple[UnprintedValue, ...]

    @property
    def compared(self) -> list[Trials]:
        """`before`, with a draw where there was no test."""
        return [before or after for before, after in zip(self.before, self.after, strict=True)]

    @property
    def is_won(self) -> bool:
        """Whether the new ranker's overall F1 is at least the earlier one's."""
        return _overall(self.after) >= _overall(self.compared)


def train_and_compare(
    form: Form,
    training_cases: Sequence[TrainingCase],
    earlier: EarlierRanker,
    run_engine: RunEngine,
    cores: int | None,
    progress: ProgressCallback,
) -> RankerComparison:
    """Trains a ranker, and tests it and the earlier one, each on cases that it was not trained on."""
    prepared, before = [], []
    for training_case in with_progress(training_cases, "Studying", progress):
        prepared.append(
            local.prepare_training_case(
                form.asked,
                local.LabelledDocuments(training_case.documents, training_case.label.values, training_case.label.rows),
            )
        )
        before.append(_earlier_trials(form, training_case, prepared[-1], earlier, run_engine, reread=False))
    progress("Training")
    trained = local.train(form.asked, prepared, worker_count(most=cores))
    testing = zip(with_progress(training_cases, "Testing on", progress), trained.held_out, strict=True)
    after = evaluate_cases(
        form, ((training_case, run_engine(form, training_case, engine)) for training_case, engine in testing), cores
    )

    fixed = local.fixed_fields(form.asked)
    not_ranked = [name for name, field in form.asked.fields.items() if field.columns or name in fixed]
    missing = (
        UnprintedValue(training_case.name, *pair)
        for training_case, own in zip(training_cases, prepared, strict=True)
        for pair in (*own.unplaced, *unprinted_values(form, training_case, not_ranked))
    )
    comparison = RankerComparison(trained, before, after, tuple(sorted(missing, key=lambda one: one.case)))
    if comparison.is_won:
        return comparison
    # Only the winner is calibrated, so only its values are worth a second reading.
    again = zip(with_progress(training_cases, "Comparing on", progress), prepared, strict=True)
    return comparison._replace(
        before=[
            _earlier_trials(form, training_case, own, earlier, run_engine, reread=True) for training_case, own in again
        ]
    )


def _earlier_trials(
    form: Form,
    training_case: TrainingCase,
    prepared: local.PreparedTrainingCase,
    earlier: EarlierRanker,
    run_engine: RunEngine,
    reread: bool,
) -> Trials:
    """Tests the earlier ranker on a case. If it was trained on this very label, its stored held-out trial is used."""
    if training_case.key not in earlier.trials and not earlier.texts.isdisjoint(texts_of(training_case)):
        return {}  # it would answer from memory
    asked, kept = (
        set(filter(training_case.label.covers, form.asked.fields)),
        earlier.trials.get(training_case.key, {}).items(),
    )
    reusable = {name: trial for name, trial in kept if name in asked and trial.label == label_hash(training_case, name)}
    if reusable.keys() == asked:
        return reusable
    return (
        evaluate_case(
            form,
            training_case,
            run_engine(form, training_case, local.engine_for(earlier.ranker, prepared)),
            reread=reread,
        )
        | reusable
    )


def calibrate_winner(
    form: Form,
    training_cases: Sequence[TrainingCase],
    earlier: EarlierRanker,
    comparison: RankerComparison,
    setting: str,
) -> tuple[Learned, dict[str, Trials]]:
    """Calibrates the better ranker, and returns it with its trials by case.

    One that stays still gains by the new labels.
    """
    won = comparison.is_won
    trials = comparison.after if won else comparison.before
    ranker = comparison.trained.ranker if won else earlier.ranker
    tested = [(training_case, own) for training_case, own in zip(training_cases, trials, strict=True) if own]
    learned = calibrated_model(
        form, [training_case for training_case, _ in tested], [own for _, own in tested], ranker, setting
    )
    compared = changes(form, comparison.compared, comparison.after)
    by_case = {} if won else dict(earlier.trials)
    for training_case, own in tested:
        by_case[training_case.key] = by_case.get(training_case.key, {}) | own
    return learned.model_copy(update={"replaced": won, "changes": compared}), by_case


def calibrated_model(
    form: Form,
    training_cases: Sequence[TrainingCase],
    trials: Sequence[Trials],
    ranker: local.Ranker | None,
    setting: str,
) -> Learned:
    """Fits a calibration to held-out trials, and returns it with `ranker` as a model to store."""
    return Learned(
        when=datetime.now(UTC),
        form=fingerprint(form),
        setting=setting,
        ranker=ranker,
        cases=len(training_cases),
        **fit_calibration(training_cases, trials)._asdict(),
    )


def changes(form: Form, before: Sequence[Trials], after: Sequence[Trials]) -> tuple[Change, ...]:
    """Returns F1 before and after for each labelled field, and last for all fields together."""

    def change(field: str | None) -> Change:
        old, new = (
            [one for own in side for name, one in own.items() if field in (name, None)] for side in (before, after)
        )
        return Change(field=field, labelled=sum(trial.labelled for trial in new), before=f1(old), after=f1(new))

    return (*(change(name) for name in form.fields if any(name in own for own in after)), change(None))


def _overall(trials: Sequence[Trials]) -> float:
    return f1([trial for own in trials for trial in own.values()])


def with_progress(
    training_cases: Sequence[TrainingCase], doing: str, progress: ProgressCallback
) -> Iterator[TrainingCase]:
    """Yields the training cases, reporting the number of each as progress."""
    for number, training_case in enumerate(training_cases, 1):
        progress(f"{doing} case {number} of {len(training_cases)}")
        yield training_case
