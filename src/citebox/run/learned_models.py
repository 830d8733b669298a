"""The ranker and the calibration that `citebox learn` stored, loaded for a run if they still hold."""

from typing import TYPE_CHECKING, NamedTuple

from citebox.config import Settings
from citebox.db.learning import load_learning
from citebox.extractor.engine import Engine
from citebox.learning.calibrator import Weights
from citebox.learning.fingerprints import digest, fingerprint
from citebox.learning.messages import describe_shortfall, meaning, percent
from citebox.learning.signals import SIGNALS
from citebox.model.calibration import Calibration
from citebox.model.form import Form
from citebox.run.engines import StartedEngine
from citebox.run.workspace import Workspace

if TYPE_CHECKING:
    from citebox.learning.learned import Learned

_NOT_STORED = "Nothing that `citebox learn` has learned is used, since this run is without the database."


class LearnedModels(NamedTuple):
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


def load_models(workspace: Workspace, form: Form, engine: StartedEngine) -> LearnedModels:
    """Answers from elsewhere are only verified, so nothing applies to them."""
    learned, notes = _usable(workspace, form, engine) if engine.engine.capabilities.learns else (None, ())
    force = models_from(learned, form, engine)
    if engine.max_error is not None and not force.calibration.calibrated:
        notes += (f"The error budget of {percent(engine.max_error)} has no effect, as confidence is not calibrated.",)
    return force._replace(notes=notes)


def _usable(workspace: Workspace, form: Form, engine: StartedEngine) -> tuple["Learned | None", tuple[str, ...]]:
    if workspace.database is None:
        return None, (_NOT_STORED,) * _may_have_learned(workspace.settings)
    if (data := load_learning(workspace.database, form.form, fingerprint(form), engine.model)) is None:
        return None, ()
    from citebox.learning.learned import Lapsed, parse_learned  # it loads numpy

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


def models_from(learned: "Learned | None", form: Form, engine: StartedEngine) -> LearnedModels:
    is_crosschecked = engine.engine.capabilities.learns == "calibration"
    if learned is None and not is_crosschecked:
        return LearnedModels(engine.engine)
    from citebox.extractor.local import LocalEngine

    local = LocalEngine(learned.ranker if learned else None)
    force = LearnedModels(engine.engine, local) if is_crosschecked else LearnedModels(local)
    if learned is None:
        return force
    budget = engine.max_error or form.max_error
    made = learned.calibration(budget)
    lack = describe_shortfall(learned.cases_wanted(budget), budget) if made.calibrated and not made.promise else None
    return force._replace(calibration=made, weights=learned.weights, lack=lack)


def _may_have_learned(settings: Settings) -> bool:
    """Without opening the database, all that can be told is whether there is one."""
    return settings.database_url is not None or (settings.home / "postgres").exists()


def setting_of(workspace: Workspace, engine: StartedEngine) -> str:
    return digest([workspace.reader.version, engine.version, SIGNALS])
