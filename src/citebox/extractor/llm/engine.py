"""A form and documents to claims: ask each chunk, divide what is too large, and account for whatever failed."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from citebox.config import Settings
from citebox.extractor.llm.chunks import all_text
from citebox.extractor.llm.client import Client, Session, together
from citebox.extractor.llm.keeping import Replies
from citebox.extractor.llm.questions import Question
from citebox.extractor.llm.reading import Reading
from citebox.extractor.llm.request import OversizedError, RequestError, TimedOutError, TooLongError
from citebox.model.case import Reason
from citebox.model.claim import Answer, Extraction
from citebox.model.document import Document
from citebox.model.form import Form

log = logging.getLogger(__name__)

_DIVISIONS = 4
"""How many times over a question may be divided because its reply runs on."""


class _Outcome(NamedTuple):
    question: Question
    readings: dict[str, Reading]
    failure: str | None = None
    """Why there are no readings."""


class LlmEngine:
    """Asks a model. What it learns about the server holds for every later case."""

    def __init__(self, settings: Settings, replies: Replies | None, fresh: bool = False) -> None:
        self._client = Client(settings, replies, fresh)
        self._context = settings.context_tokens

    @property
    def destination(self) -> str:
        """Where the documents' text goes."""
        return self._client.endpoint.origin

    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        # Always from the setting, never from a context that was learned, so that a rerun asks the same questions.
        questions = Question(form, form.fields, all_text(documents)).fitted(self._context) if form.fields else []
        log.info("%d fields and %d documents make %d requests", len(form.fields), len(documents), len(questions))

        async def work(session: Session) -> Extraction:
            outcomes = await _ask_all(session, questions, _DIVISIONS)
            return Extraction(
                answers={name: _answer(name, outcomes) for name in form.fields},
                usage=session.usage,
                failures=tuple(dict.fromkeys(filter(None, map(_failure, outcomes)))),
                notes=tuple(session.notes),
            )

        return self._client.run(work)


async def _ask_all(session: Session, questions: list[Question], divisions: int) -> list[_Outcome]:
    outcomes = await together(_ask(session, question, divisions) for question in questions)
    return [outcome for several in outcomes for outcome in several]


async def _ask(session: Session, question: Question, divisions: int) -> list[_Outcome]:
    request = question.request()
    try:
        return [_Outcome(question, question.read(await session.ask(request)))]
    except OversizedError as error:
        if not (parts := _parts(question, error, divisions)):
            return [_Outcome(question, {}, str(error))]
        session.divided(request, error)
        if isinstance(error, TooLongError):
            return await _ask_all(session, parts, divisions)
        # Waiting out the time limit is so slow that it is worth only one division.
        return await _ask_in_turn(session, parts, 0 if isinstance(error, TimedOutError) else divisions - 1)
    except RequestError as error:
        return [_Outcome(question, {}, str(error))]


def _parts(question: Question, error: OversizedError, divisions: int) -> list[Question]:
    if isinstance(error, TooLongError):
        fitted = question.fitted(error.context)
        return fitted if len(fitted) > 1 else question.with_less_text()
    return question.with_shorter_replies() if divisions else []


async def _ask_in_turn(session: Session, parts: list[Question], divisions: int) -> list[_Outcome]:
    """Parts are divided further only while that gets answers, so a model that always runs on costs few requests."""
    outcomes: list[_Outcome] = []
    for part in parts:
        hopeful = not outcomes or any(outcome.readings for outcome in outcomes)
        outcomes += await _ask(session, part, divisions if hopeful else 0)
    return outcomes


def _answer(name: str, outcomes: list[_Outcome]) -> Answer:
    readings = [outcome.readings[name] for outcome in outcomes if name in outcome.readings]
    places: dict[str, list[str]] = {}
    for question, read, failure in outcomes:
        if name in question.fields and (cause := failure or read[name].mistake):
            places.setdefault(cause, []).append(question.chunk.describe())
    return Answer(
        claims=tuple(claim for reading in readings for claim in reading.claims),
        rows=tuple(row for reading in readings for row in reading.rows),
        gaps=tuple(_gap(cause, where) for cause, where in places.items()),
    )


def _gap(cause: str, places: list[str]) -> Reason:
    where = ", ".join(places) if len(places) <= 3 else f"{places[0]} and {len(places) - 1} more chunks"
    return Reason(code="unanswered", text=f"The model gave no full answer for {where}: {cause}.")


def _failure(outcome: _Outcome) -> str | None:
    where = outcome.question.chunk.describe()
    if outcome.failure:
        return f"The request for {where} failed: {outcome.failure}."
    mistakes = [reading.mistake for reading in outcome.readings.values() if reading.mistake]
    if not mistakes:
        return None
    more = f", and {len(mistakes) - 3} more" if len(mistakes) > 3 else ""
    return f"The reply for {where} did not follow the form: {'; '.join(mistakes[:3])}{more}."
