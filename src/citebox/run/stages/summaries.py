"""One stage's summaries: written by a model, taken from given answers, or left to a model."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from citebox import rules
from citebox.extractor.answers import AnswersEngine
from citebox.extractor.engine import Engine
from citebox.model.base import Value
from citebox.model.case import Items, Reason, cells_in
from citebox.model.claim import Answer, Extraction
from citebox.model.form import Field, Form
from citebox.model.summary import Writing
from citebox.rules.cells import empty
from citebox.rules.paths import Fields, Result
from citebox.run.stages.requests import shown
from citebox.run.stages.results import given
from citebox.run.stages.views import View
from citebox.verify.cells import UNANSWERED
from citebox.verify.quotes.locator import Locator
from citebox.verify.summaries.grounds import grounds_for
from citebox.verify.summaries.sentences import VerifiedDraft, verify_draft

if TYPE_CHECKING:
    from citebox.extractor.llm.client import Client

_LEFT = Reason(code="needs_model", text="It takes a model to write this.")


@runtime_checkable
class Writes(Protocol):
    @property
    def writer(self) -> "Client": ...

    @property
    def judge(self) -> "Client": ...


class Setting(NamedTuple):
    """What a stage's summaries are written from."""

    form: Form
    inputs: Mapping[str, Value]
    known: Fields
    views: Sequence[View]
    unread: Sequence[Reason]
    locator: Locator


class Summarised(NamedTuple):
    results: dict[str, Items]
    writings: dict[str, Writing]
    extractions: list[Extraction]


def is_left_to_a_model(name: str, form: Form, engine: Engine) -> bool:
    """Given answers need not have the prose, any more than the local engine does."""
    is_given = isinstance(engine, AnswersEngine) and name in engine.answers
    return name in form.written and not is_given and not isinstance(engine, Writes)


def left_to_a_model(field: Field) -> Result:
    return empty(field, "unread").model_copy(update={"reasons": (_LEFT,)})


def summarise(names: Sequence[str], engine: Engine, setting: Setting) -> Summarised:
    form, inputs, known, views, unread, locator = setting
    settled = rules.settled(form, inputs, known)
    grounds = {name: grounds_for(name, form, inputs, settled) for name in names}

    def verify(name: str, answer: Answer) -> VerifiedDraft:
        answer = answer.model_copy(update={"gaps": tuple(dict.fromkeys((*answer.gaps, *unread)))})
        return verify_draft(name, form, answer, grounds[name], locator)

    if not isinstance(engine, Writes):
        answers = engine.extract(form, ()).answers
        drafts = {name: verify(name, answers.get(name, UNANSWERED)) for name in names}
        writings = {name: Writing(borrowed=draft.borrowed) for name, draft in drafts.items()}
        return Summarised({name: draft.result for name, draft in drafts.items()}, writings, [])

    from citebox.extractor.llm.chunks import all_text  # the model's client is slow to load
    from citebox.extractor.llm.summaries.requests import Subject
    from citebox.extractor.llm.summaries.writer import Brief, write

    text, briefs = all_text(shown(views, locator)), []
    for name in names:
        cells = (cell for need in rules.waits_for(name, form) & known.keys() for _, cell in cells_in(need, known[need]))
        behind = [place for cell in cells if cell.status == "found" for place in cell.evidence[:1]]
        subject = Subject(name, form, given(form, inputs, known, [name]), text, tuple(locator.flows))
        briefs.append(Brief(subject, partial(verify, name), behind))
    written, extractions = write(engine.writer, engine.judge, briefs)
    by_name = dict(zip(names, written, strict=True))
    results = {name: one.result for name, one in by_name.items()}
    return Summarised(results, {name: one.writing for name, one in by_name.items()}, extractions)
