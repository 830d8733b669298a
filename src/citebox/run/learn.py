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
from citebox.learning.held_out import Trials, evaluate_case
from citebox.learning.learned import Learned, load_learned
from citebox.learning.messages import counted
from citebox.learning.reviews import reviewed_training_cases
from citebox.learning.training import (
    EarlierRanker,
    ProgressCallback,
    RankerComparison,
    UnprintedValue,
    calibrate_winner,
    calibrated_model,
    changes,
    train_and_compare,
    with_progress,
)
from citebox.learning.training_cases import (
    TrainingCase,
    drop_unfit_labels,
    merge_by_documents,
    stored_training_cases,
    to_store,
)
from citebox.messages import Message
from citebox.model.case import Case
from citebox.model.form import Form
from citebox.model.run import Run
from citebox.rules.scope import by_part
from citebox.run import stages
from citebox.run.documents import read_stored
from citebox.run.engines import EngineChoice, StartedEngine, start_engine
from citebox.run.learned_models import setting_of
from citebox.run.pipeline import crosscheck
from citebox.run.workspace import Workspace

_TRIALS = TypeAdapter(dict[str, Trials])


class LearningOutcome(NamedTuple):
    """What `learn_form` learned for each engine, and what the user should know of it."""

    local: Learned
    llm: Learned | None
    unplaced: tuple[UnprintedValue, ...]
    notes: tuple[str, ...]
    failures: tuple[str, ...]


def learn_form(
    workspace: Workspace,
    form: Form,
    engine: StartedEngine,
    given: Sequence[TrainingCase],
    on_progress: ProgressCallback,
) -> LearningOutcome:
    """Learns from the `given` cases, earlier labels and reviews, and stores the result.

    The local engine always learns. If `engine` is a model, that is calibrated too.
    """
    database, form = workspace.database, by_part(form)
    assert database is not None
    on_progress("Gathering labels and reviews")
    read_files = partial(read_stored, workspace)
    filed = merge_by_documents([*stored_training_cases(database, form, read_files), *given])
    reviewed = reviewed_training_cases(database, form, read_files)
    every, unfit = drop_unfit_labels(form, merge_by_documents([*filed, *reviewed]))
    decided = {training_case.key for training_case in reviewed}
    training_cases = without_copies(
        sorted(every, key=lambda training_case: training_case.key in decided)
    )  # the last copy wins
    if not training_cases:
        raise UsageError(
            f"There is nothing to learn {form.form} from. "
            + Message(
                "Review some of its cases first.",
                command="Give a labels file with --from, or review some of its cases with `citebox serve`.",
            )
        )
    setting = setting_of(workspace, start_engine(workspace, EngineChoice("local", None, False)))
    earlier = _earlier(database, form, every, setting)
    contest = train_and_compare(form, training_cases, earlier, answered, workspace.settings.cores, on_progress)
    learned, trials = calibrate_winner(form, training_cases, earlier, contest, setting)
    documents = {document.id for training_case in every for document in training_case.documents}
    version = fingerprint(form)
    behind = documents if learned.replaced else documents | learned_documents(database, form.form, version)
    tried = _TRIALS.dump_json(trials).decode()
    stored = [StoredLearning(version, "", sorted(behind), learned.model_dump_json(), tried)]

    llm: Learned | None = None
    failures: tuple[str, ...] = ()
    if engine.engine.capabilities.learns == "calibration":
        llm, failures = _calibrated_model(
            form, training_cases, engine, contest, setting_of(workspace, engine), on_progress
        )
        stored.append(StoredLearning(version, engine.model, sorted(documents), llm.model_dump_json(), "{}"))

    on_progress("Saving")
    new = {training_case.key for training_case in given}
    save_learning(
        database, form.form, [to_store(training_case) for training_case in filed if training_case.key in new], stored
    )
    notes = _notes(form, len(new), len(filed) - len(new), len(reviewed), len(every) - len(training_cases), unfit)
    unimproved = contest.trained.unimproved if learned.replaced else ()
    kept = [f"The built-in reader stays for {', '.join(unimproved)}, where learning did no better."] * bool(unimproved)
    return LearningOutcome(learned, llm, contest.unplaced, (*notes, *kept), failures)


def _earlier(database: db.Database, form: Form, training_cases: Sequence[TrainingCase], setting: str) -> EarlierRanker:
    """The ranker in use, with its held-out trials unless they were made in another setting and so say nothing."""
    learned = load_learned(database, form, "")
    if not isinstance(learned, Learned) or learned.ranker is None:
        return EarlierRanker()
    trials = load_trials(database, form.form, learned.form) if learned.setting == setting else None
    taught = learned_documents(database, form.form, learned.form)
    texts = frozenset(
        text_key(one) for training_case in training_cases for one in training_case.documents if one.id in taught
    )
    return EarlierRanker(learned.ranker, _TRIALS.validate_json(trials or "{}"), texts)


def answered(form: Form, training_case: TrainingCase, engine: Engine, second: Engine | None = None) -> Case:
    """The verifier's cells for an engine's claims on a labelled case, cross-checked by `second`, before the rules."""
    staged = stages.run(form, training_case.documents, training_case.inputs, engine)
    case = staged.to_case(
        training_case.key, Run(engine="local", started=datetime.now(UTC), seconds=0, failures=staged.failures)
    )
    return crosscheck(form, case, training_case.documents, second) if second else case


def _calibrated_model(
    form: Form,
    training_cases: Sequence[TrainingCase],
    engine: StartedEngine,
    contest: RankerComparison,
    setting: str,
    on_progress: ProgressCallback,
) -> tuple[Learned, tuple[str, ...]]:
    """Calibrates a model on the cases, and lists its failures.

    A case with a failed request is left out, since a rerun would answer it otherwise.
    """
    asked, trials, failures = [], [], []
    for training_case, second in zip(
        with_progress(training_cases, "Asking the model about", on_progress), contest.trained.held_out, strict=True
    ):
        case = answered(form, training_case, engine.engine, second)
        failures += [
            f"{training_case.name} is left out of the model's calibration. {text}" for text in case.run.failures[:1]
        ]
        if not case.run.failures:
            asked.append(training_case)
            trials.append(evaluate_case(form, training_case, case))
    if not asked:
        raise UnavailableError(f"The model answered for no case, so nothing was learned. {failures[0]}")
    learned = calibrated_model(form, asked, trials, contest.trained.ranker, setting)
    return learned.model_copy(update={"changes": changes(form, trials, trials)}), tuple(failures)


def _notes(form: Form, given: int, earlier: int, reviewed: int, copies: int, unfit: Sequence[str]) -> Iterator[str]:
    sources = ((given, "labelled now"), (earlier, "labelled earlier"), (reviewed, "reviewed"))
    counts = (counted(count, "case") + f" {how}" for count, how in sources if count)
    yield f"Learned from {', '.join(counts)}."
    if copies:
        yield f"Not counted twice, as other cases have the same text: {counted(copies, 'case')}."
    if unfit:
        yield f"Some earlier labels or decisions for {', '.join(unfit)} no longer fit the form, and were left out."
    if fixed := local.fixed_fields(form.asked):
        yield f"The form's own patterns read {', '.join(fixed)}, so labels do not change what is found there."
