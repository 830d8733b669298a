"""How a case came about. These types serialise to the result format, so a field's name is a promise."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import Field

from citebox.model.base import Frozen
from citebox.model.calibration import Calibration
from citebox.model.engines import EngineName
from citebox.model.example import Examples
from citebox.model.picture import Picture
from citebox.model.summary import Writing


class Usage(Frozen):
    """What a model was asked, and what that cost."""

    model: str
    prompt_version: str
    requests: int = 0
    """Requests sent. Replies that were kept from an earlier run are counted in `reused`."""
    reused: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    pictures: tuple[Picture, ...] = ()
    """What its requests showed of the pages, whether they were sent now or their replies were kept."""

    def plus(self, other: "Usage") -> "Usage":
        """The two counts added up."""
        counts = ("requests", "reused", "prompt_tokens", "completion_tokens")
        sums = {name: getattr(self, name) + getattr(other, name) for name in counts}
        return self.model_copy(update=sums | {"pictures": tuple(dict.fromkeys((*self.pictures, *other.pictures)))})


class Run(Frozen):
    """How a case's cells came about."""

    engine: Literal[EngineName, "answers"]
    started: datetime
    seconds: float
    usage: Usage | None = None
    failures: tuple[str, ...] = ()
    """A sentence for each request that failed."""
    notes: tuple[str, ...] = ()
    """What the user should know but is no failure, such as a server that refused the schema."""
    calibration: Calibration = Calibration()
    audit_share: float = 0.0
    """The chance of each cell that needs no review to be drawn for the random audit."""
    summaries: dict[str, Writing] = {}
    """How each summary was written, by field."""
    examples: Examples | None = None
    """None unless the model was given examples."""
    second_opinion: bool = False
    """Whether a model was asked if each quote answers its field."""
    look: bool = False
    """Whether the model could be shown pictures. Those that it was shown are in `usage`."""
    first_name: str | None = Field(default=None, exclude=True, repr=False)
    """The first name of a case that has been renamed. Samples are drawn by it, so that renaming draws no others."""

    def plus(
        self, usage: Usage | None = None, seconds: float = 0, failures: Sequence[str] = (), notes: Sequence[str] = ()
    ) -> "Run":
        """The run with the cost, the failures and the notes of a further step."""
        update = {
            "seconds": round(self.seconds + seconds, 2),
            "usage": self.usage.plus(usage) if self.usage and usage else self.usage or usage,
            "failures": (*self.failures, *failures),
            "notes": tuple(dict.fromkeys((*self.notes, *notes))),
        }
        return self.model_copy(update=update)

    @property
    def method(self) -> str:
        """The engine, model and options in words. Runs that differ in this are never counted together."""
        model, mode = self.usage.model if self.usage else "", self.examples.mode if self.examples else ""
        own = (self.engine, model, mode, "pictures" * self.look) if self.engine == "llm" else (self.engine,)
        opinion = "second opinion" if self.engine == "llm" else f"second opinion by {model}"
        return ", ".join(filter(None, (*own, opinion if self.second_opinion else "")))
