"""What is stored of a `citebox learn`, and what it stays valid for."""

from datetime import datetime
from typing import Literal

from pydantic import ValidationError

from citebox import db
from citebox.db.learning import load_learning
from citebox.extractor.local.learned import Ranker
from citebox.learning.budget import LEVEL, Choice, Point, choose
from citebox.learning.calibrator import Weights
from citebox.learning.fingerprints import digest, fingerprint
from citebox.learning.sample_size import Wanted, cases_wanted
from citebox.model.base import Frozen
from citebox.model.calibration import Calibration, Promise
from citebox.model.form import Form


class Change(Frozen):
    """How one field did on the labelled cases, each held out."""

    field: str | None
    """None for all fields together."""
    labelled: int
    before: float
    """F1 by what was in force."""
    after: float


class Learned(Frozen):
    version: Literal[1] = 1
    """Of these keys. Every earlier version must stay readable. A change to the signals raises `SIGNALS`."""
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
        """The same for the same effect, so that learning nothing new makes no stored run stale."""
        return digest(self.model_dump(mode="json", include={"ranker", "weights", "fields", "points"}))[:10]

    def choice(self, max_error: float) -> Choice:
        return choose([Point(*point[:3]) for point in self.points], max_error)

    def cases_wanted(self, max_error: float) -> Wanted | None:
        return cases_wanted([Point(*point[:3]) for point in self.points], self.sampled, max_error)

    def calibration(self, max_error: float) -> Calibration:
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


class Lapsed(Frozen):
    """Something was learned, but cannot be used."""

    why: str


def load_learned(database: db.Database, form: Form, model: str) -> Learned | Lapsed | None:
    data = load_learning(database, form.form, fingerprint(form), model)
    return None if data is None else parse_learned(data, form)


def parse_learned(data: str, form: Form) -> Learned | Lapsed:
    try:
        learned = Learned.model_validate_json(data)
    except ValidationError:
        return Lapsed(why="another version of citebox learned it")
    return learned if learned.form == fingerprint(form) else Lapsed(why="the form's questions or checks have changed")
