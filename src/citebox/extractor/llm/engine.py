"""Turns a form and documents into claims: asks each chunk, divides what is too large, and accounts for failures."""

import asyncio
import copy
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, Self

from citebox.config import Settings
from citebox.extractor.engine import Capabilities, SummaryTask, Task, WrittenSummary
from citebox.extractor.llm.chunks import all_text
from citebox.extractor.llm.claims import FieldReply
from citebox.extractor.llm.client import Client, Session, together
from citebox.extractor.llm.judge import judge_settings
from citebox.extractor.llm.page_pictures import DrawPage, PictureQuestion, pages_to_look_at
from citebox.extractor.llm.questions import ChunkQuestion
from citebox.extractor.llm.repair import repaired
from citebox.extractor.llm.reply_cache import Replies
from citebox.extractor.llm.request import OversizedError, RequestError, TimedOutError, TooLongError
from citebox.extractor.llm.second_pass import Guide, SecondPass, evidence_in, with_examples
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Extraction
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.verify.quotes.locator import Locator
from citebox.verify.reasons import in_quotes

log = logging.getLogger(__name__)

_DIVISIONS = 4
"""How many times over a question may be divided because its reply runs on."""


class _Outcome(NamedTuple):
    question: ChunkQuestion
    by_field: dict[str, FieldReply]
    failure: str | None = None
    """Why there is no reply."""
    unrepaired: str | None = None
    """Why the request for better quotes failed."""
    step: str = ""
    """What to do about `failure`."""


class LlmEngine:
    """The engine that asks a model. What it learns about the server holds for every later case."""

    def __init__(
        self, settings: Settings, replies: Replies | None, fresh: bool = False, draw: DrawPage | None = None
    ) -> None:
        """With `draw`, the model is shown the pictures of pages whose text is poor."""
        self.client = Client(settings, replies, fresh)
        self.judge = Client(own, replies, fresh) if (own := judge_settings(settings)) else self.client
        self._settings, self._draw = settings, draw
        self._guide: Guide | None = None

    def guided_by(self, guide: Guide) -> Self:
        """A copy of the engine for one case, whose fields are asked a second time with `guide`'s examples."""
        guided = copy.copy(self)
        guided._guide = guide
        return guided

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(extract_all=self.extract_all, write_summaries=self._write_summaries, learns="calibration")

    @property
    def destination(self) -> str:
        """Where the documents' text goes."""
        return self.client.endpoint.origin

    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        return self.extract_all([Task(form, documents)])[0]

    def extract_all(self, tasks: Sequence[Task]) -> list[Extraction]:
        """An extraction for each task.

        The tasks share their connections and the limit on requests, so the first is given the usage of all.
        """
        questions = [self._questions(task) for task in tasks]
        log.info("%d tasks make %d questions", len(tasks), sum(map(len, questions)))
        turns = asyncio.Semaphore(self._settings.max_requests)

        async def settle(session: Session, locator: Locator, question: ChunkQuestion) -> list[_Outcome]:
            # A question is finished before another is begun, so that what its parts teach spares the rest.
            async with turns:
                outcomes = await _ask(session, question, _DIVISIONS)
                outcomes = await together(_repair(session, locator, outcome) for outcome in outcomes)
                if not (guide := self._guide):
                    return outcomes
                context = self._settings.context_tokens
                return list(
                    chain(*await together(_second_pass(session, locator, guide, context, one) for one in outcomes))
                )

        async def answer(session: Session, task: Task, asked: list[ChunkQuestion]) -> Extraction:
            locator = Locator(task.documents)
            outcomes = list(chain(*await together(settle(session, locator, question) for question in asked)))
            return Extraction(
                answers={name: _answer(name, outcomes) for name in task.form.fields},
                failures=tuple(dict.fromkeys(failure for outcome in outcomes for failure in _failures(outcome))),
            )

        async def work(session: Session) -> list[Extraction]:
            done = await together(answer(session, *each) for each in zip(tasks, questions, strict=True))
            whole = {"usage": session.usage, "notes": tuple(session.notes)}
            return [first.model_copy(update=whole) for first in done[:1]] + done[1:]

        return self.client.run(work)

    def _write_summaries(self, tasks: Sequence[SummaryTask]) -> tuple[list[WrittenSummary], list[Extraction]]:
        from citebox.extractor.llm.summaries.writer import write  # few forms have summaries

        return write(self.client, self.judge, tasks)

    def _questions(self, task: Task) -> list[ChunkQuestion]:
        whole = ChunkQuestion(task.form, task.form.fields, all_text(task.documents), task.given, task.about)
        if self._draw:
            chunk = pages_to_look_at(task.documents)
            whole = PictureQuestion(task.form, task.form.fields, chunk, task.given, task.about, self._draw)
        # Always from the setting, never from a context that was learned, so that a rerun asks the same questions.
        return whole.fitted(self._settings.context_tokens) if task.form.fields else []


async def _ask(session: Session, question: ChunkQuestion, divisions: int) -> list[_Outcome]:
    """Asks a question, in smaller parts if it is too large. A failure becomes an outcome, and is not raised."""
    try:
        request = question.request()
        return [_Outcome(question, question.read(await session.ask(request)))]
    except OversizedError as error:
        if not (parts := _parts(question, error, divisions)):
            return [_Outcome(question, {}, str(error), step=error.step)]
        if isinstance(error, TooLongError):
            outcomes = list(chain(*await together(_ask(session, part, divisions) for part in parts)))
        else:  # waiting out the time limit is so slow that it is worth only one division
            outcomes = await _ask_in_turn(session, parts, 0 if isinstance(error, TimedOutError) else divisions - 1)
        if any(outcome.by_field for outcome in outcomes):  # if none was answered, a rerun should try it whole again
            session.divided(request, error)
        return outcomes
    except RequestError as error:
        return [_Outcome(question, {}, str(error), step=error.step)]


def _parts(question: ChunkQuestion, error: OversizedError, divisions: int) -> list[ChunkQuestion]:
    """The smaller questions that may avoid `error`, if there are any."""
    if isinstance(error, TooLongError):
        fitted = question.fitted(error.context)
        return fitted if len(fitted) > 1 else question.with_less_text()
    return question.with_shorter_replies() if divisions else []


async def _ask_in_turn(session: Session, parts: list[ChunkQuestion], divisions: int) -> list[_Outcome]:
    """Asks the parts one after another, and divides them further only while that gets answers.

    So a model that always runs on costs few requests.
    """
    outcomes: list[_Outcome] = []
    for part in parts:
        hopeful = not outcomes or any(outcome.by_field for outcome in outcomes)
        outcomes += await _ask(session, part, divisions if hopeful else 0)
    return outcomes


async def _repair(session: Session, locator: Locator, outcome: _Outcome) -> _Outcome:
    """The outcome with better quotes for those that are not in the text."""
    try:
        return outcome._replace(by_field=await repaired(session, locator, outcome.question, outcome.by_field))
    except RequestError as error:
        return outcome._replace(unrepaired=str(error))


async def _second_pass(
    session: Session, locator: Locator, guide: Guide, context: int, first: _Outcome
) -> list[_Outcome]:
    """Asks again, with examples, for each field that has evidence and examples.

    Such a field gives up its first answer, even if no second one comes.
    """
    question = first.question
    if not (found := evidence_in(first.by_field, locator, guide)):
        return [first]
    rest = first._replace(
        question=replace(question, fields={name: one for name, one in question.fields.items() if name not in found}),
        by_field={name: one for name, one in first.by_field.items() if name not in found},
    )
    try:
        second = await with_examples(session, question, found, locator, guide)
    except RequestError as error:
        lost = replace(question, fields={name: question.fields[name] for name in found})
        return [rest, _Outcome(lost, {}, str(error), step=error.step)]
    outcomes = chain(*await together(_ask(session, part, _DIVISIONS) for part in second.fitted(context)))
    return [rest, *await together(_repair(session, locator, outcome) for outcome in outcomes)]


def _answer(name: str, outcomes: list[_Outcome]) -> Answer:
    """A field's claims from all outcomes, with a gap for each text that got no full answer."""
    by_field = [outcome.by_field[name] for outcome in outcomes if name in outcome.by_field]
    places: dict[str, list[str]] = {}
    for question, read, failure, _, _ in outcomes:
        if name in question.fields and (cause := failure or read[name].mistake):
            places.setdefault(cause, []).append(question.describe())
    gaps = [_gap(cause, where) for cause, where in places.items()]
    if not gaps and not any(parsed.size for parsed in by_field):
        gaps = list(_withdrawn(name, outcomes))[:1]
    return Answer(
        claims=tuple(claim for parsed in by_field for claim in parsed.claims),
        rows=tuple(row for parsed in by_field for row in parsed.rows),
        gaps=tuple(gaps),
        is_exhaustive=not gaps,
    )


def _withdrawn(name: str, outcomes: list[_Outcome]) -> Iterator[Reason]:
    """A gap for each value that the second pass dropped. Two replies that disagree do not show that there is none."""
    for question, *_ in outcomes:
        if isinstance(question, SecondPass) and name in question.fields:
            quote = in_quotes(question.briefs[name].quotes[0])
            yield Reason(code="unanswered", text=f"The model found {quote}, but gave no value once it had examples.")


def _gap(cause: str, places: list[str]) -> Reason:
    where = ", ".join(places) if len(places) <= 3 else f"{places[0]} and {len(places) - 1} more chunks"
    return Reason(code="unanswered", text=f"The model gave no full answer for {where}: {cause}.")


def _failures(outcome: _Outcome) -> Iterator[str]:
    where = outcome.question.describe()
    if outcome.failure:
        yield f"The request for {where} failed: {outcome.failure}. {outcome.step}".rstrip()
    if mistakes := [parsed.mistake for parsed in outcome.by_field.values() if parsed.mistake]:
        more = f", and {len(mistakes) - 3} more" if len(mistakes) > 3 else ""
        yield f"The reply for {where} did not follow the form: {'; '.join(mistakes[:3])}{more}."
    if outcome.unrepaired:
        yield f"The request to repair quotes from {where} failed: {outcome.unrepaired}."
