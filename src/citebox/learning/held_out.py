"""An engine's held-out answers to a lesson, put through the verifier and the checks as in a run, and then marked."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from citebox import rules
from citebox.learning import labels
from citebox.learning.fingerprints import digest
from citebox.learning.signals import Signals, can_calibrate, is_held_back, observe, second_readings
from citebox.learning.training_cases import Lesson
from citebox.model.base import Frozen, Value
from citebox.model.calibration import group_of
from citebox.model.case import Case
from citebox.model.form import Field, Form
from citebox.model.label import Outcome
from citebox.system.cores import worker_count


class Guess(Frozen):
    """A value that was returned. The value itself is not kept."""

    group: str
    right: bool
    signals: Signals | None
    """None where no calibration applies."""
    held_back: bool


class Trial(Frozen):
    """One field of one lesson."""

    label: str
    """A hash of the label that it was marked by."""
    labelled: int
    guesses: tuple[Guess, ...]


Trials = dict[str, Trial]
"""By field."""


def label_hash(lesson: Lesson, name: str) -> str:
    return digest([lesson.key, lesson.label.values.get(name), lesson.label.rows.get(name)])[:12]


def marked(form: Form, lesson: Lesson, case: Case, *, reread: bool = True) -> Trials:
    """Without `reread`, the marks hold but the signals are not those of a run."""
    checked, documents = rules.derive(form, case), {document.id: document for document in lesson.documents}
    own = {
        path: cell
        for path, cell in case.cells()
        if cell.status == "found" and lesson.label.covers(path.partition(".")[0]) and can_calibrate(form, path)
    }
    again = second_readings(own, documents) if reread else {}

    def guess(field: Field, outcome: Outcome) -> Guess | None:
        path, cell = outcome.path, outcome.cell
        if path is None or cell is None or cell.stated is None:
            return None
        right = outcome.verdict == "right" and _is_exact(field.columns.get(outcome.column, field), outcome, cell.stated)
        signals = observe(checked, path, own[path], documents, again.get(path)) if path in own else None
        return Guess(group=group_of(path), right=right, signals=signals, held_back=is_held_back(cell))

    trials = {}
    for name, field in form.asked.fields.items():
        if lesson.label.covers(name):
            outcomes = labels.compare(name, field, lesson.label, checked.fields[name])
            trials[name] = Trial(
                label=label_hash(lesson, name),
                labelled=sum(one.verdict in ("right", "wrong", "missed") for one in outcomes),
                guesses=tuple(filter(None, (guess(field, one) for one in outcomes))),
            )
    return trials


def all_marked(form: Form, answers: Iterable[tuple[Lesson, Case]], cores: int | None) -> list[Trials]:
    """Several at a time, since child processes do the second readings."""
    trials, size = [], worker_count(most=cores)
    started: deque[Future[Trials]] = deque()
    with ThreadPoolExecutor(size) as threads:
        for lesson, case in answers:
            started.append(threads.submit(marked, form, lesson, case))
            if len(started) > size:  # with few in hand, an interruption has little to wait for
                trials.append(started.popleft().result())
        return trials + [one.result() for one in started]


def _is_exact(field: Field, outcome: Outcome, value: Value) -> bool:
    """The promise is kept by the stricter reading, by which "A & B" is not "A and B"."""
    if field.type not in ("text", "name") or outcome.expected is None:
        return True
    one, other = ("".join(filter(str.isalnum, str(text).casefold())) for text in (value, outcome.expected))
    return one == other


def f1(trials: list[Trial]) -> float:
    """1 where nothing is labelled and nothing returned."""
    guesses = [guess for trial in trials for guess in trial.guesses]
    total = len(guesses) + sum(trial.labelled for trial in trials)
    return 2 * sum(guess.right for guess in guesses) / total if total else 1.0
