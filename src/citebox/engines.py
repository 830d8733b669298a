"""Choose the engine for a run, and say where it sends the documents' text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from citebox import db
from citebox.config import Settings
from citebox.errors import UsageError
from citebox.extractor.answers import load_answers
from citebox.extractor.engine import Engine
from citebox.model.form import Form
from citebox.workspace import Workspace

_STAYS = "Text stays on this machine."


class NamedEngine(NamedTuple):
    name: Literal["local", "llm", "answers"]
    engine: Engine
    notice: str


class EngineChoice(NamedTuple):
    """What was asked for, checked before any page is read or server started."""

    name: Literal["local", "llm"]
    answers: Engine | None
    fresh: bool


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
    if choice.answers:
        return NamedEngine("answers", choice.answers, f"Verifying the answers given. {_STAYS}")
    if choice.name == "local":
        from citebox.extractor.local import LocalEngine

        return NamedEngine("local", LocalEngine(), f"Engine: local. {_STAYS}")
    from citebox.extractor.llm import LlmEngine

    settings, database = workspace.settings, workspace.database
    engine = LlmEngine(settings, db.KeptReplies(database) if database else None, choice.fresh)
    return NamedEngine("llm", engine, f"Engine: llm, model {settings.model}. Text is sent to {engine.destination}.")
