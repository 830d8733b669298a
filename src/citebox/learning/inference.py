"""What was learned, put to use in a run."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from citebox import rules
from citebox.config import Settings
from citebox.db.learning import load_learning
from citebox.errors import UsageError
from citebox.extractor.engine import Engine
from citebox.learning.calibrator import Weights, probability
from citebox.learning.crosscheck import crosschecked
from citebox.learning.fingerprints import fingerprint
from citebox.learning.messages import meaning, percent, wanting
from citebox.learning.signals import is_held_back, observe, second_readings
from citebox.model.calibration import Calibration, group_of, share
from citebox.model.case import Case, Cell, Reason
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.ocr.second_reading import Rereading
from citebox.rules.paths import with_cells
from citebox.run.engines import NamedEngine
from citebox.run.workspace import Workspace
from citebox.verify.reasons import in_quotes

if TYPE_CHECKING:
    from citebox.learning.learned import Learned

_NOT_STORED = "Nothing that `citebox learn` has learned is used, since this run is without the database."


class InForce(NamedTuple):
    """What holds for every case of one form, engine and error budget."""

    engine: Engine
    second: Engine | None = None
    """The local reader, beside a model."""
    calibration: Calibration = Calibration()
    weights: Weights = {}
    notes: tuple[str, ...] = ()
    """Why something that was learned is not used."""
    lack: str | None = None
    """What it would take for a calibration to bear a promise."""

    @property
    def id(self) -> str | None:
        """Changes with anything learned that changes a result."""
        made = self.calibration
        promised = made.promise.max_error if made.promise else None
        return made.learned and f"{made.learned} at {made.threshold} for {promised}"

    @property
    def notices(self) -> tuple[str, ...]:
        """For the terminal. Each case's run carries the notes itself."""
        return (" ".join(filter(None, (meaning(self.calibration), self.lack))),)


def parse_budget(given: object) -> float:
    try:
        return share(given)
    except ValueError as error:
        raise UsageError(f"The error budget is wrong: {error}.") from None


def model_of(workspace: Workspace, engine: NamedEngine) -> str:
    """Under which name an engine's learning is stored."""
    return (workspace.settings.model or "") if engine.name == "llm" else ""


def in_force(workspace: Workspace, form: Form, engine: NamedEngine) -> InForce:
    """Answers from elsewhere are only verified, so nothing applies to them."""
    learned, notes = (None, ()) if engine.name == "answers" else _usable(workspace, form, engine)
    force = using(learned, form, engine)
    if engine.max_error is not None and not force.calibration.calibrated:
        notes += (f"The error budget of {percent(engine.max_error)} has no effect, as confidence is not calibrated.",)
    return force._replace(notes=notes)


def _usable(workspace: Workspace, form: Form, engine: NamedEngine) -> tuple["Learned | None", tuple[str, ...]]:
    if workspace.database is None:
        return None, (_NOT_STORED,) * _may_have_learned(workspace.settings)
    if (data := load_learning(workspace.database, form.form, fingerprint(form), model_of(workspace, engine))) is None:
        return None, ()
    from citebox.learning.learned import Lapsed, parse_learned, setting_of  # it loads numpy

    learned, again = parse_learned(data, form), "Run `citebox learn` again; the labels and reviews are kept."
    if isinstance(learned, Lapsed):
        return None, (f"What was learned of {form.form} is not used: {learned.why}. {again}",)
    if learned.fields and engine.examples:
        why = "it was measured without examples, and holds for no run with them"
        return learned.model_copy(update={"fields": ()}), (f"The calibration is not used: {why}.",)
    if learned.fields and learned.setting != setting_of(workspace, engine):
        why = "pages are now read, the model is asked, or values are weighed in another way"
        return learned.model_copy(update={"fields": ()}), (f"The calibration is not used: {why}. {again}",)
    return learned, ()


def using(learned: "Learned | None", form: Form, engine: NamedEngine) -> InForce:
    if learned is None and engine.name != "llm":
        return InForce(engine.engine)
    from citebox.extractor.local import LocalEngine

    local = LocalEngine(learned.ranker if learned else None)
    force = InForce(engine.engine, local) if engine.name == "llm" else InForce(local)
    if learned is None:
        return force
    budget = engine.max_error or form.max_error
    made = learned.calibration(budget)
    lack = wanting(learned.cases_wanted(budget), budget) if made.calibrated and not made.promise else None
    return force._replace(calibration=made, weights=learned.weights, lack=lack)


def _may_have_learned(settings: Settings) -> bool:
    """Without opening the database, all that can be told is whether there is one."""
    return settings.database_url is not None or (settings.home / "postgres").exists()


def calibrate(force: InForce, form: Form, case: Case, documents: Sequence[Document]) -> Case:
    """The verifier's cells, with probabilities for confidences where that is learned. The rules come after this."""
    if force.second:
        case = crosschecked(form, case, documents, force.second)
    made, by_id = force.calibration, {document.id: document for document in documents}
    checked = rules.derive(form, case) if made.calibrated and form.checks else case
    covered = {path: cell for path, cell in case.cells() if cell.status == "found" and made.covers(path)}
    again = second_readings(covered, by_id)

    def judged(path: str, cell: Cell) -> Cell:
        if path in covered and made.threshold is not None:
            chance = probability(force.weights, group_of(path), observe(checked, path, cell, by_id, again.get(path)))
            cell = _with_probability(cell, chance, made.threshold, again.get(path))
        return cell.model_copy(update={"signals": {}}) if cell.signals else cell

    fields = {name: with_cells(name, result, judged) for name, result in case.fields.items()}
    run = case.run.model_copy(update={"calibration": made, "notes": (*case.run.notes, *force.notes)})
    return case.model_copy(update={"fields": fields, "run": run})


def _with_probability(cell: Cell, chance: float, threshold: float, again: Rereading | None) -> Cell:
    evidence = tuple(place.model_copy(update={"confidence": chance}) for place in cell.evidence)
    cell = cell.model_copy(update={"confidence": chance, "evidence": evidence})
    if is_held_back(cell):
        return cell
    reasons = tuple(reason for reason in cell.reasons if reason.code != "low_confidence")
    if chance < threshold:
        needed = "none is accepted" if threshold == 1 else f"it takes {percent(threshold)} to be accepted"
        text = f"Values like this one are right {percent(chance)} of the time, and {needed} without review."
        unsure = Reason(code="low_confidence", text=text)
        reasons = (*reasons, unsure) if cell.needs_review else (unsure, *reasons)
        if again and again.second and not again.agrees:
            first, second = map(in_quotes, again.difference)
            text = f"{first} may be misread: a second reading gives {second}."
            reasons = (Reason(code="faint_print", text=text), *(one for one in reasons if one.code != "faint_print"))
    return cell.model_copy(update={"needs_review": chance < threshold, "reasons": reasons})
