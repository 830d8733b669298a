"""Chooses and starts the engine for a run, and says where it sends the documents' text."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from citebox import db
from citebox.config import Settings
from citebox.errors import UsageError
from citebox.extractor.answers import AnswersEngine, load_answers
from citebox.extractor.engine import Engine
from citebox.messages import Message, operator_step, option
from citebox.model.case import Case
from citebox.model.document import Document
from citebox.model.engines import EngineName
from citebox.model.example import MOST_EXAMPLES
from citebox.model.form import Form
from citebox.run.readers import ReaderStatus, prepare_readers
from citebox.run.workspace import Workspace

if TYPE_CHECKING:
    from citebox.extractor.llm.client import Client
    from citebox.learning.examples import ExampleLibrary

_STAYS = "Text stays on this machine."


class SecondOpinion(NamedTuple):
    """A model's check of a finished case, which can only send values to review."""

    check: Callable[[Form, Case, Sequence[Document]], Case]
    version: str
    """Apart from the engine's, since it changes no value and so leaves a calibration in force."""


class StartedEngine(NamedTuple):
    """An engine that is ready to run, with the options that go with it."""

    name: Literal[EngineName, "answers"]
    engine: Engine
    notice: str
    """For the user: which engine it is, and where text goes."""
    version: str = ""
    """All that changes its answers. A stored run is reused only while this is the same."""
    fresh: bool = False
    """No stored run or reply is reused."""
    max_error: float | None = None
    examples: "ExampleLibrary | None" = None
    second_opinion: SecondOpinion | None = None
    model: str = ""
    """The name under which its calibration is stored. Empty for the local engine."""
    readers: ReaderStatus = ReaderStatus()
    look: Callable[[Form, Case, Sequence[Document]], Case] | None = None
    """Has a model read the crops of a verified case."""


_FOR_A_MODEL = ", so " + operator_step("set CITEBOX_MODEL and use the llm engine") + ", or leave out "


class EngineChoice(NamedTuple):
    """The engine and options that the user asked for, checked before any page is read or server started."""

    name: EngineName
    answers: AnswersEngine | None
    fresh: bool
    max_error: float | None = None
    """In place of the form's error budget."""
    examples: int = 0
    second_opinion: bool = False
    look: bool = False

    @property
    def asks_model(self) -> bool:
        """Whether any text will be sent to a model."""
        return self.second_opinion or (self.name == "llm" and self.answers is None)


def choose_engine(
    settings: Settings,
    form: Form,
    name: str | None,
    answers: Path | Mapping[str, object] | None,
    fresh: bool,
    examples: int = 0,
    second_opinion: bool = False,
    look: bool | None = False,
) -> EngineChoice:
    """Checks the user's choice of engine and options, and fills in the default.

    Only a named model sends text anywhere: a key in the environment does not. A `look` of None follows the setting.
    """
    if name is not None and name not in _STARTERS:
        raise UsageError(f'There is no engine "{name}". Choose {" or ".join(_STARTERS)}.')
    if name and answers is not None:
        raise UsageError(
            "Answers take the place of an engine. Give "
            + Message("answers or an engine", command="--answers or --engine")
            + ", not both."
        )
    if name == "llm" and not settings.model:
        raise UsageError(
            "The llm engine needs a model. "
            + operator_step("Set CITEBOX_MODEL, and CITEBOX_BASE_URL unless it is OpenAI's.")
        )
    if second_opinion and not settings.model:
        raise UsageError(
            "A second opinion needs a model. "
            + operator_step("Set CITEBOX_MODEL")
            + ", or leave out "
            + option("second_opinion", "the second opinion")
            + "."
        )
    if type(examples) is not int or not 0 <= examples <= MOST_EXAMPLES:
        raise UsageError(
            option("examples", "“Examples”") + f" takes a whole number from 1 to {MOST_EXAMPLES}, or 0 for none."
        )
    if look not in (True, False, None):  # "false" would send pictures
        raise UsageError(f"look takes True or False, not {look!r}.")
    if examples and answers is not None:
        raise UsageError(
            "Answers are only verified, so no model sees examples. Give "
            + option("answers", "answers")
            + " or "
            + option("examples", "examples")
            + "."
        )
    if examples and (name not in (None, "llm") or not settings.model):
        raise UsageError(
            "Examples are for a model"
            + _FOR_A_MODEL
            + option("examples", "“Examples”")
            + ". "
            + Message(
                "Without one, citebox profits from reviews once it has learned from them.",
                command="The local engine profits from reviews and labels through `citebox learn`.",
            )
        )
    loaded = None if answers is None else load_answers(answers, form)
    engine: EngineName = name or ("llm" if settings.model else "local")
    can_look = engine == "llm" and loaded is None
    if look and not can_look:
        raise UsageError("Pictures are for a model" + _FOR_A_MODEL + option("look", "the pictures") + ".")
    look = can_look and (settings.look if look is None else look)
    return EngineChoice(engine, loaded, fresh, examples=examples, second_opinion=second_opinion, look=look)


def start_engine(workspace: Workspace, choice: EngineChoice) -> StartedEngine:
    """Loads the chosen engine and fetches the pretrained readers. Engines are slow to load, so are imported late."""
    if answers := choice.answers:
        notice = "Verifying the answers given."
        started = StartedEngine("answers", answers, notice, repr(answers), choice.fresh, choice.max_error)
        return _on_this_machine(workspace, choice, started)
    return _STARTERS[choice.name](workspace, choice)._replace(readers=prepare_readers(workspace))


def _start_local(workspace: Workspace, choice: EngineChoice) -> StartedEngine:
    from citebox.extractor.local import LocalEngine

    started = StartedEngine("local", LocalEngine(), "Engine: local.", "", choice.fresh, choice.max_error)
    return _on_this_machine(workspace, choice, started)


def _on_this_machine(workspace: Workspace, choice: EngineChoice, started: StartedEngine) -> StartedEngine:
    """An engine that itself sends no text, with a second opinion if that was asked for, or else with that promise."""
    if not choice.second_opinion:
        return started._replace(notice=f"{started.notice} {_STAYS}")
    from citebox.extractor.llm.client import Client

    return _with_second_opinion(started, Client(workspace.settings, _replies(workspace, choice), choice.fresh))


def _start_llm(workspace: Workspace, choice: EngineChoice) -> StartedEngine:
    from citebox.extractor.llm import LlmEngine
    from citebox.run.look.drawing import draw_page
    from citebox.run.look.step import with_crops_read

    settings, library = workspace.settings, None
    engine = LlmEngine(settings, _replies(workspace, choice), choice.fresh, draw_page if choice.look else None)
    notice = f"Engine: llm, model {settings.model}. Text is sent to {engine.destination}."
    version = engine.client.version
    if choice.look:
        notice += " So are pictures of poorly read pages, and crops of scanned values."
        version += ", with pictures"
    if engine.judge is not engine.client:
        judge = engine.judge.endpoint
        notice += f" Summaries are judged by {judge.model}, for which text is sent to {judge.origin}."
        version += f", judged by {judge.model} at {judge.origin}"
    if choice.examples:
        from citebox.learning.examples import ExampleLibrary

        if workspace.database is None:
            raise UsageError(
                "Examples are kept in the database, and this run has none. Leave out "
                + Message("store=False", command="--no-store")
                + " or "
                + option("examples", "examples")
                + "."
            )
        library = ExampleLibrary(workspace.database, settings, engine, choice.examples, choice.fresh)
        notice += f" With {library.mode}, passages of other cases are sent to {engine.destination} too."
        version += f", {library.mode}"
    started = StartedEngine(
        "llm", engine, notice, version, choice.fresh, choice.max_error, library, model=settings.model or ""
    )
    if choice.look:
        started = started._replace(look=partial(with_crops_read, engine.client))
    return _with_second_opinion(started, engine.client) if choice.second_opinion else started


_STARTERS: dict[EngineName, Callable[[Workspace, EngineChoice], StartedEngine]] = {
    "local": _start_local,
    "llm": _start_llm,
}
"""A new engine goes here, its name in `EngineName`, and its `engine.NAME` in each of the report's translations."""


def _replies(workspace: Workspace, choice: EngineChoice) -> db.ReplyCache | None:
    """The cache of the model's replies, if there is a database."""
    return db.ReplyCache(workspace.database, "examples " * bool(choice.examples)) if workspace.database else None


def _with_second_opinion(started: StartedEngine, client: "Client") -> StartedEngine:
    from citebox.extractor.llm.second_opinion import with_meaning_checked

    whom = f"{client.endpoint.model} at {client.endpoint.origin}"
    notice = f"{started.notice} For a second opinion, each quote and the text around it are sent to {whom}."
    opinion = SecondOpinion(partial(with_meaning_checked, client), client.version)
    return started._replace(notice=notice, second_opinion=opinion)
