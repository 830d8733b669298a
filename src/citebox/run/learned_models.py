"""The ranker and the calibration that `citebox learn` stored, loaded for a run if they still hold."""

from typing import TYPE_CHECKING, NamedTuple

from citebox.config import Settings
from citebox.db.learning import load_learning
from citebox.extractor.engine import Engine
from citebox.learning.calibrator import Weights
from citebox.learning.fingerprints import digest, fingerprint
from citebox.learning.messages import describe_calibration, describe_shortfall, percent
from citebox.learning.signals import SIGNALS
from citebox.model.calibration import Calibration
from citebox.model.form import Form
from citebox.pretrained import store
from citebox.run.engines import StartedEngine
from citebox.run.readers import ReaderStatus
from citebox.run.workspace import Workspace

if TYPE_CHECKING:
    from citebox.learning.learned import Learned

_NOT_STORED = "Nothing that citebox has learned is used, since this run is without the database."


class LearnedModels(NamedTuple):
    """The learned ranker and calibration in use for one form, engine and error budget."""

    engine: Engine
    second: Engine | None = None
    """The local engine, which cross-checks a model."""
    calibration: Calibration = Calibration()
    weights: Weights = {}
    notes: tuple[str, ...] = ()
    """Why something that was learned is not used."""
    lack: str | None = None
    """What it would take for a calibration to bear a promise."""

    @property
    def id(self) -> str | None:
        """A text that changes with anything learned that changes a result. None if nothing is learned."""
        calibration = self.calibration
        promised = calibration.promise.max_error if calibration.promise else None
        return calibration.learned and f"{calibration.learned} at {calibration.threshold} for {promised}"

    @property
    def notices(self) -> tuple[str, ...]:
        """What confidence means in this run, for the terminal."""
        return (" ".join(filter(None, (describe_calibration(self.calibration), self.lack))),)


def load_models(workspace: Workspace, form: Form, engine: StartedEngine) -> LearnedModels:
    """Loads what was learned for the form and engine, with a note on anything that can no longer be used."""
    learned, notes = _usable(workspace, form, engine) if engine.engine.capabilities.learns else (None, ())
    models = models_from(learned, form, engine)
    if engine.max_error is not None and not models.calibration.calibrated:
        notes += (f"The error budget of {percent(engine.max_error)} has no effect, as confidence is not calibrated.",)
    return models._replace(notes=notes)


def _usable(workspace: Workspace, form: Form, engine: StartedEngine) -> tuple["Learned | None", tuple[str, ...]]:
    """What is stored, without a calibration that no longer holds, and the notes that say why."""
    if workspace.database is None:
        return None, (_NOT_STORED,) * _may_have_learned(workspace.settings)
    if (data := load_learning(workspace.database, form.form, fingerprint(form), engine.model)) is None:
        return None, ()
    from citebox.learning.learned import LapsedModel, parse_learned  # it loads numpy

    learned, again = parse_learned(data, form), "Have citebox learn the form again; the labels and reviews are kept."
    if isinstance(learned, LapsedModel):
        return None, (f"What was learned of {form.form} is not used: {learned.why}. {again}",)
    if learned.fields and (engine.examples or engine.look):
        why = f"it was measured without {'examples' if engine.examples else 'pictures'}, and holds for no run with them"
        return learned.model_copy(update={"fields": ()}), (f"The calibration is not used: {why}.",)
    if learned.fields and learned.setting != setting_of(workspace, engine):
        why = _why_lapsed(workspace, engine, learned.setting, again)
        return learned.model_copy(update={"fields": ()}), (f"The calibration is not used: {why}",)
    return learned, ()


def _why_lapsed(workspace: Workspace, engine: StartedEngine, setting: str, again: str) -> str:
    """How this run differs from the `setting` that a calibration was measured in, and what to do about it."""
    if setting == setting_of(workspace, engine._replace(readers=ReaderStatus(store.version()))):
        return "it was measured with the pretrained readers, and holds again once a run has them."
    if setting == setting_of(workspace, engine._replace(readers=ReaderStatus())):
        return f"it was measured without the pretrained readers. {again}"
    return f"pages are now read, the model is asked, or values are weighed in another way. {again}"


def models_from(learned: "Learned | None", form: Form, engine: StartedEngine) -> LearnedModels:
    """The engine with the learned ranker in or beside it, and the calibration for the run's error budget."""
    is_crosschecked = engine.engine.capabilities.learns == "calibration"
    if learned is None and not is_crosschecked:
        return LearnedModels(engine.engine)
    from citebox.extractor.local import LocalEngine

    local = LocalEngine(learned.ranker if learned else None)
    models = LearnedModels(engine.engine, local) if is_crosschecked else LearnedModels(local)
    if learned is None:
        return models
    budget = engine.max_error or form.max_error
    calibration = learned.calibration(budget)
    lack = (
        describe_shortfall(learned.cases_wanted(budget), budget)
        if calibration.calibrated and not calibration.promise
        else None
    )
    return models._replace(calibration=calibration, weights=learned.weights, lack=lack)


def _may_have_learned(settings: Settings) -> bool:
    """Whether there is a database, which is all that can be told without opening it."""
    return settings.database_url is not None or (settings.home / "postgres").exists()


def setting_of(workspace: Workspace, engine: StartedEngine) -> str:
    """A hash of the page reader, the engine, the encoders and the signals. A calibration holds for no other."""
    return digest([workspace.reader.version, engine.version, SIGNALS, engine.readers.version])
