"""The model that `citebox learn` stores, and its loading for the version of a form that it is valid for."""

from datetime import datetime
from typing import Literal

from pydantic import ValidationError

from citebox import db
from citebox.db.learning import load_learning
from citebox.extractor.local.learned import Ranker
from citebox.learning.budget import LEVEL, ChosenThreshold, HeldOutValue, choose_threshold
from citebox.learning.calibrator import Weights
from citebox.learning.fingerprints import digest, fingerprint
from citebox.learning.sample_size import CasesNeeded, cases_wanted
from citebox.model.base import Frozen
from citebox.model.calibration import Calibration, Promise
from citebox.model.form import Form


class Change(Frozen):
    """One field's F1 before and after learning, on the training cases, each held out."""

    field: str | None
    """None for all fields together."""
    labelled: int
    before: float
    """F1 of the model that was in use."""
    after: float


class Learned(Frozen):
    """A ranker with its calibration, as stored for one version of a form and one engine."""

    version: Literal[1] = 1
    """The version of these keys. Every earlier one must stay readable. A change to the signals raises `SIGNALS`."""
    when: datetime
    form: str
    """The fingerprint of the form as it was."""
    setting: str
    """The page reader, the engine and the signals as they were. The calibration holds for no other."""
    ranker: Ranker | None
    """None where the built-in weights did better. It cross-checks a language model."""
    replaced: bool = False
    """Whether the latest `learn` put a new ranker in force."""
    changes: tuple[Change, ...] = ()
    weights: Weights
    fields: tuple[str, ...]
    """Those with labels enough to be calibrated."""
    cases: int
    sampled: int
    """How many of the cases gave a fair sample."""
    points: tuple[tuple[int, float, bool, str], ...]
    """Each held-out value of that sample, if a threshold can accept it: case, confidence, whether right, and field."""
    returned: dict[str, int]
    """How many values each field gave in that sample, held back or not."""

    @property
    def id(self) -> str:
        """A hash of what affects results, so that learning nothing new makes no stored run stale."""
        return digest(self.model_dump(mode="json", include={"ranker", "weights", "fields", "points"}))[:10]

    def choice(self, max_error: float) -> ChosenThreshold:
        """Returns the threshold for an error budget."""
        return choose_threshold([HeldOutValue(*point[:3]) for point in self.points], max_error)

    def cases_wanted(self, max_error: float) -> CasesNeeded | None:
        """Estimates the further labelled cases that a promise takes. None if their number is not what is lacking."""
        return cases_wanted([HeldOutValue(*point[:3]) for point in self.points], self.sampled, max_error)

    def calibration(self, max_error: float) -> Calibration:
        """Returns what a run records of this model under an error budget."""
        if not self.fields:
            return Calibration(learned=self.id)
        choice = self.choice(max_error)
        return Calibration(
            calibrated=True,
            learned=self.id,
            fields=self.fields,
            cases=self.sampled,
            threshold=choice.threshold,
            promise=Promise(max_error=max_error, level=LEVEL) if choice.promised else None,
        )


class LapsedModel(Frozen):
    """A stored model that can no longer be used, with the reason."""

    why: str


def load_learned(database: db.Database, form: Form, model: str) -> Learned | LapsedModel | None:
    """Loads what was learned for a form, or None. `model` is the language model's name, or "" for the local engine."""
    data = load_learning(database, form.form, fingerprint(form), model)
    return None if data is None else parse_learned(data, form)


def parse_learned(data: str, form: Form) -> Learned | LapsedModel:
    """Parses a stored model, unless it is of another format or another version of the form."""
    try:
        learned = Learned.model_validate_json(data)
    except ValidationError:
        return LapsedModel(why="another version of citebox learned it")
    return (
        learned if learned.form == fingerprint(form) else LapsedModel(why="the form's questions or checks have changed")
    )
