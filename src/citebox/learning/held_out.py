"""Evaluates an engine's held-out values for a training case against its label, after the verifier and the checks."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from citebox import rules
from citebox.learning import labels
from citebox.learning.fingerprints import digest
from citebox.learning.signals import Signals, can_calibrate, is_held_back, observe, second_readings
from citebox.learning.training_cases import TrainingCase
from citebox.model.base import Frozen, Value
from citebox.model.case import Case
from citebox.model.form import Field, Form
from citebox.model.label import LabelOutcome
from citebox.model.nesting import name_of
from citebox.system.cores import worker_count


class Guess(Frozen):
    """Whether one returned value was right, with its signals. The value itself is not kept."""

    group: str
    right: bool
    signals: Signals | None
    """None where no calibration applies."""
    held_back: bool


class Trial(Frozen):
    """How an engine did on one field of one training case."""

    label: str
    """A hash of the label that it was compared with."""
    labelled: int
    guesses: tuple[Guess, ...]


Trials = dict[str, Trial]
"""The trials of one training case, by field."""


def label_hash(training_case: TrainingCase, name: str) -> str:
    """Returns a hash of one field's label, by which a stored trial is known to be still valid."""
    return digest([training_case.key, training_case.label.values.get(name), training_case.label.rows.get(name)])[:12]


def evaluate_case(form: Form, training_case: TrainingCase, case: Case, *, reread: bool = True) -> Trials:
    """Compares each labelled field of `case` with its label, and records the signals of each value.

    Without `reread`, right and wrong hold but the signals are not those of a run.
    """
    checked, documents = rules.derive(form, case), {document.id: document for document in training_case.documents}
    own = {
        path: cell
        for path, cell in case.cells()
        if cell.status == "found" and training_case.label.covers(form.split(path)[0]) and can_calibrate(form, path)
    }
    again = second_readings(own, documents) if reread else {}

    def guess(field: Field, outcome: LabelOutcome) -> Guess | None:
        path, cell = outcome.path, outcome.cell
        if path is None or cell is None or cell.stated is None:
            return None
        right = outcome.verdict == "right" and _is_exact(field.columns.get(outcome.column, field), outcome, cell.stated)
        signals = observe(checked, path, own[path], documents, again.get(path)) if path in own else None
        return Guess(group=name_of(path), right=right, signals=signals, held_back=is_held_back(cell))

    trials = {}
    for name, field in form.asked.fields.items():
        if training_case.label.covers(name):
            outcomes = labels.compare(name, field, training_case.label, checked.fields[name])
            trials[name] = Trial(
                label=label_hash(training_case, name),
                labelled=sum(one.verdict in ("right", "wrong", "missed") for one in outcomes),
                guesses=tuple(filter(None, (guess(field, one) for one in outcomes))),
            )
    return trials


def evaluate_cases(form: Form, answers: Iterable[tuple[TrainingCase, Case]], cores: int | None) -> list[Trials]:
    """Evaluates each case, in order. Several go at a time, since child processes do the second readings."""
    trials, size = [], worker_count(most=cores)
    started: deque[Future[Trials]] = deque()
    with ThreadPoolExecutor(size) as threads:
        for training_case, case in answers:
            started.append(threads.submit(evaluate_case, form, training_case, case))
            if len(started) > size:  # with few in hand, an interruption has little to wait for
                trials.append(started.popleft().result())
        return trials + [one.result() for one in started]


def _is_exact(field: Field, outcome: LabelOutcome, value: Value) -> bool:
    """Whether a name or text has its label's very letters and digits.

    The promise is kept by this stricter test, by which "A & B" is not "A and B".
    """
    if field.type not in ("text", "name") or outcome.expected is None:
        return True
    one, other = ("".join(filter(str.isalnum, str(text).casefold())) for text in (value, outcome.expected))
    return one == other


def f1(trials: list[Trial]) -> float:
    """Returns the F1 of the trials, which is 1 where nothing is labelled and nothing returned."""
    guesses = [guess for trial in trials for guess in trial.guesses]
    total = len(guesses) + sum(trial.labelled for trial in trials)
    return 2 * sum(guess.right for guess in guesses) / total if total else 1.0
