"""All that a job asks for besides its form and files, and which workers may take it."""

from typing import NamedTuple

from citebox.config import Settings
from citebox.extractor.answers import AnswersEngine
from citebox.model.base import Frozen, Value
from citebox.model.claim import Answer
from citebox.model.engines import EngineName
from citebox.run.engines import EngineChoice
from citebox.system.paths import digest

SUBMITTER_SETTINGS = ("ocr", "ocr_language", "figure_pages", "context_tokens", "embedding_model", "audit_share")
"""The settings that change a result, and so are the submitter's. Keys, addresses and limits are each worker's own."""


class JobRequest(Frozen):
    """A job's case name, inputs, engine and settings. It is stored with the job until that ends."""

    name: str | None
    stem: str
    title: str | None = None
    replace: bool = False
    removed: tuple[str, ...] | None = None
    """None unless the job changes a stored case: it then adds its files, and removes the documents of these ids."""
    assigns: bool = False
    """The change gives the case the batch's form, which its submitter chose for it."""
    inputs: dict[str, Value]
    engine: EngineName
    answers: dict[str, Answer] | None
    fresh: bool
    max_error: float | None
    examples: int = 0
    second_opinion: bool = False
    look: bool = False
    settings: dict[str, str | int | float | None]

    @property
    def choice(self) -> EngineChoice:
        answers = None if self.answers is None else AnswersEngine(self.answers)
        aids = self.examples, self.second_opinion, self.look
        return EngineChoice(self.engine, answers, self.fresh, self.max_error, *aids)


class Route(NamedTuple):
    """The queue that a job goes to, and the model that its workers must have."""

    queue: str
    model: str | None


ANY_WORKER = Route("local", None)


def model_route(settings: Settings) -> Route:
    """The route for the model that the settings name.

    Each model at each address has a queue of its own, so no worker sends text where its submitter did not.
    """
    from citebox.extractor.llm.endpoint import endpoint_of  # slow to load
    from citebox.extractor.llm.judge import judge_settings

    endpoints = [endpoint_of(settings), *map(endpoint_of, filter(None, [judge_settings(settings)]))]
    queue = f"llm-{digest(*(part for one in endpoints for part in (one.model, one.origin, one.path)))[:16]}"
    return Route(queue, ", judged by ".join(f"{one.model} at {one.origin}" for one in endpoints))
