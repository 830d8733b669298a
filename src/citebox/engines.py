"""Choose the engine for a run, and say where it sends the documents' text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from citebox import db
from citebox.config import Settings
from citebox.errors import UsageError
from citebox.extractor.answers import AnswersEngine, load_answers
from citebox.extractor.engine import Engine
from citebox.model.form import Form
from citebox.workspace import Workspace

_STAYS = "Text stays on this machine."


class NamedEngine(NamedTuple):
    name: Literal["local", "llm", "answers"]
    engine: Engine
    notice: str
    version: str = ""
    """All that changes its answers. A stored run stands in for a new one only while this is the same."""
    fresh: bool = False
    """Nothing stands in for a new run."""
    max_error: float | None = None


class EngineChoice(NamedTuple):
    """What was asked for, checked before any page is read or server started."""

    name: Literal["local", "llm"]
    answers: AnswersEngine | None
    fresh: bool
    max_error: float | None = None
    """In place of the form's error budget."""


def choose_engine(
    settings: Settings, form: Form, name: str | None, answers: Path | Mapping[str, object] | None, fresh: bool
) -> EngineChoice:
    """Only a named model sends text anywhere: a key in the environment does not."""
    if name not in (None, "local", "llm"):
        raise UsageError(f'There is no engine "{name}". Choose local or llm.')
    if name and answers is not None:
        raise UsageError("Answers take the place of an engine. Give --answers or --engine, not both.")
    if name == "llm" and not settings.model:
        raise UsageError("The llm engine needs a model. Set CITEBOX_MODEL, and CITEBOX_BASE_URL unless it is OpenAI's.")
    loaded = None if answers is None else load_answers(answers, form)
    return EngineChoice("llm" if settings.model and name != "local" else "local", loaded, fresh)


def start_engine(workspace: Workspace, choice: EngineChoice) -> NamedEngine:
    """Engines are imported here because each is slow to load and a run needs one."""
    asked = choice.fresh, choice.max_error
    if answers := choice.answers:
        return NamedEngine("answers", answers, f"Verifying the answers given. {_STAYS}", repr(answers), *asked)
    if choice.name == "local":
        from citebox.extractor.local import LocalEngine

        return NamedEngine("local", LocalEngine(), f"Engine: local. {_STAYS}", "", *asked)
    from citebox.extractor.llm import LlmEngine
    from citebox.extractor.llm.prompts import PROMPT_VERSION

    settings, database = workspace.settings, workspace.database
    engine = LlmEngine(settings, db.KeptReplies(database) if database else None, choice.fresh)
    notice = f"Engine: llm, model {settings.model}. Text is sent to {engine.destination}."
    version = f"{settings.model} at {engine.destination}, prompts {PROMPT_VERSION}, context {settings.context_tokens}"
    return NamedEngine("llm", engine, notice, version, *asked)
