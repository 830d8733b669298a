"""How accuracy and the share that needs no review grow with labels, and how long learning takes beside reading.

    python benchmarks/learning.py FOLDER --form NAME|PATH [--sizes 0 10 20 100] [--draws 3]

FOLDER holds the labels files `learn.*` and `test.*`; or `test.*` alone, for the row without learning; or `labels.*`, of
which every third case is kept for testing. Each document is read once, and nothing is stored. A size below the number
of cases to learn from is drawn several times, and its figures are over all draws. Compare times only within one run.
Both are the wall time of what `citebox learn` does, apart from loading and saving in the database.
"""

import argparse
import gc
import random
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from citebox import rules
from citebox.config import load_settings
from citebox.errors import CiteboxError
from citebox.extractor.local import LocalEngine
from citebox.extractor.local import learned as local
from citebox.forms import load_form
from citebox.learning import training
from citebox.learning.duplicates import texts_of, without_copies
from citebox.learning.inference import calibrate
from citebox.learning.labels.loader import read_labels
from citebox.learning.learned import Learned
from citebox.learning.scoring import tables
from citebox.learning.scoring.figures import ScoredCase, figures, score_case
from citebox.learning.training_cases import TrainingCase, from_label, merge_by_documents
from citebox.model.form import Form
from citebox.model.geometry import Box, hull
from citebox.model.label import Label
from citebox.rules.scope import by_part
from citebox.run.documents import read_groups
from citebox.run.engines import StartedEngine
from citebox.run.learn import answered
from citebox.run.learned_models import models_from
from citebox.run.workspace import Watcher, open_workspace
from citebox.system.cores import worker_count
from citebox.system.paths import gather

HEADINGS = ("Labelled", "F1", "Box", "Accepted", "Wrong among accepted", "Promised")


class Test(NamedTuple):
    label: Label
    training_case: TrainingCase
    prepared: local.PreparedTrainingCase
    """Its candidates, which are the same whatever was learned. It is prepared without its label."""


def labels_in(folder: Path, stem: str, form: Form) -> list[Label]:
    path = next((one for kind in ("jsonl", "csv", "xlsx") if (one := folder / f"{stem}.{kind}").exists()), None)
    labels, problems = read_labels(path, form) if path else ((), ())
    sys.stderr.writelines(f"{problem}\n" for problem in problems)
    return list(labels)


def split(folder: Path, form: Form) -> tuple[list[Label], list[Label]]:
    """Returns the folder's labels to learn from, and those to test on."""
    if tests := labels_in(folder, "test", form):
        return labels_in(folder, "learn", form), tests
    if labels := labels_in(folder, "labels", form):
        return [label for at, label in enumerate(labels) if at % 3], labels[::3]
    sys.exit(f"{folder} has neither test.* nor labels.*, as JSON Lines, CSV or xlsx.")


def read(labels: Sequence[Label]) -> list[TrainingCase]:
    cases = [gather([label.file]).files for label in labels]
    with open_workspace(load_settings(), False, Watcher()) as workspace:
        return list(map(from_label, read_groups(workspace, cases, None), labels))


def learn(form: Form, training_cases: Sequence[TrainingCase]) -> tuple[Learned, dict[str, tuple[int, int]]]:
    """Trains and calibrates a model.

    Also returns, by field, how many labelled values were candidates, and of how many.
    """
    earlier = training.EarlierRanker()
    contest = training.train_and_compare(form, training_cases, earlier, answered, load_settings().cores, lambda _: None)
    return training.calibrate_winner(form, training_cases, earlier, contest, "")[0], contest.trained.ceilings


def run(form: Form, learned: Learned | None, tests: Sequence[Test]) -> list[ScoredCase]:
    """Scores a model, or with None the built-in reader, on the test cases."""
    force = models_from(learned, form, StartedEngine("local", LocalEngine(), ""))

    def one(test: Test) -> ScoredCase:
        case = answered(form, test.training_case, local.engine_for(learned.ranker if learned else None, test.prepared))
        case = calibrate(force.calibration, force.weights, case, rules.derive(form, case), test.training_case.documents)
        case = rules.derive(form, case)
        return score_case(form, test.label, 0, case)

    with ThreadPoolExecutor(worker_count(most=load_settings().cores)) as threads:  # for the second readings
        return list(threads.map(one, tests))


def boxed(cases: Sequence[ScoredCase]) -> str:
    """Returns the share of values with labelled places that are right, and whose box is half its union with one."""
    hits = [
        any(
            one.field == name
            and one.verdict == "right"
            and one.cell
            and one.cell.evidence
            and _lands(one.cell.evidence[0].value_boxes, places)
            for one in case.outcomes
        )
        for case in cases
        for name, places in case.label.boxes.items()
        if places
    ]
    return f"{sum(hits) / len(hits):.1%}" if hits else "–"


def _lands(boxes: Sequence[Box], places: Sequence[Box]) -> bool:
    return bool(boxes) and any(3 * hull(boxes).clipped(place).area >= hull(boxes).area + place.area for place in places)


def row(size: int, draws: Sequence[list[ScoredCase]]) -> tuple[str, ...]:
    """Returns the table's row for one number of labelled cases."""
    cases = [case for draw in draws for case in draw]
    found = figures(case.outcomes for case in cases)
    promised = sum(draw[0].result.run.calibration.promise is not None for draw in draws)
    f1, accepted, escaped = map(tables.written, (found.f1, found.accepted, found.escaped))
    if len(draws) == 1 and found.escaped:  # several draws share their test cases, so they have no such interval
        escaped += f" ({tables.interval(found.escaped)})"
    return str(size), f1, boxed(cases), accepted, escaped, f"{promised} of {len(draws)}" if size else "–"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--form", required=True)
    parser.add_argument("--sizes", type=int, nargs="+", default=[0, 10, 20, 100])
    parser.add_argument("--draws", type=int, default=3)
    arguments = parser.parse_args()
    gc.set_threshold(100_000)  # as `citebox learn` does
    form = by_part(load_form(arguments.form))
    to_learn, to_test = split(arguments.folder, form)

    start = time.perf_counter()
    training_cases = read(to_learn)
    reading, start = time.perf_counter() - start, time.perf_counter()
    training_cases = without_copies(training_cases)
    from_all, ceilings = learn(form, training_cases) if training_cases else (None, {})
    if training_cases:
        cases, took = len(training_cases), time.perf_counter() - start
        print(f"Learning from {cases} cases took {took:.1f} s, {took / reading:.2f} times as long as reading.")
        among = ", ".join(f"{name} {count} of {total}" for name, (count, total) in ceilings.items())
        print(f"Labelled values among the candidates, each case held out: {among}.")

    taught = set(map(texts_of, training_cases))
    tests = [
        Test(
            label,
            training_case,
            local.prepare_training_case(form.asked, local.LabelledDocuments(training_case.documents, {})),
        )
        for label, training_case in zip(to_test, read(to_test), strict=True)
        if texts_of(training_case) not in taught
    ]
    if not tests:
        sys.exit("Every case to test on is also one to learn from.")
    print(f"Tested on {len(tests)} other cases.\n\n| {' | '.join(HEADINGS)} |\n|{'---|' * len(HEADINGS)}")
    for size in sorted({min(size, len(training_cases)) for size in arguments.sizes}):
        samples = (
            merge_by_documents(random.Random(seed).sample(training_cases, size)) for seed in range(arguments.draws)
        )
        models = (
            [learn(form, one)[0] for one in samples] if 0 < size < len(training_cases) else [from_all if size else None]
        )
        print(f"| {' | '.join(row(size, [run(form, model, tests) for model in models]))} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except CiteboxError as error:
        sys.exit(str(error))
