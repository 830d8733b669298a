"""Asks the model for a form until the form loader takes it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from citebox.config import Settings
from citebox.errors import CiteboxError, FileError, UsageError
from citebox.extractor.llm.chunks import Chunk
from citebox.extractor.llm.client import Client, Session
from citebox.extractor.llm.drafts.draft import Draft, finished_draft
from citebox.extractor.llm.drafts.faults import faults_in, pruned
from citebox.extractor.llm.drafts.samples import excerpts, orders_in, with_printed_captions
from citebox.extractor.llm.drafts.sketch import Sketch, read_sketch, schema_of
from citebox.extractor.llm.prompts import render
from citebox.extractor.llm.request import InvalidError, Json, RanOnError, Request, RequestError, TooLongError
from citebox.messages import operator_step
from citebox.model.document import Document
from citebox.model.run import Usage

_NOTICE = "DRAFT by the model {model}, for a person to read and approve."
_REWORD = "Say what you need in fewer or plainer words, or " + operator_step("try another model.")
_REQUESTS = 4
_LONGEST_NEED = 4000
_PROMPT_SHARE = 0.5
"""Of the context. The rest is for the reply, and for an earlier one that is sent back with its mistakes."""
_MOST_EXCERPT_TOKENS = 8000


@dataclass(frozen=True)
class _Question:
    need: str
    samples: Sequence[Document]
    room: int
    """For excerpts, in tokens."""
    earlier: Sketch | None = None
    mistakes: Sequence[str] = ()
    shorter: bool = False

    @property
    def shown(self) -> Chunk:
        return excerpts(self.samples, self.need, self.room)

    def request(self) -> Request:
        earlier = self.earlier and self.earlier.model_dump(by_alias=True)
        feedback = {"earlier": earlier, "mistakes": self.mistakes, "shorter": self.shorter}
        text = render("draft_text", need=self.need, chunk=self.shown, **feedback)
        # The client's own correction does not show the model its reply, without which a form cannot be mended.
        return Request(render("draft"), text, schema_of(), lambda replies: _judged(replies[-1])[1], correctable=False)


def checked_need(text: str) -> str:
    """The user's description of the form, stripped. Raises `UsageError` if it is empty or too long."""
    if not text.strip():
        raise UsageError('Say what the form is to find, as in "the tenant, the rent and the deposit of a lease".')
    if len(text) > _LONGEST_NEED:
        raise UsageError(f"What you need takes more than {_LONGEST_NEED:,} characters. Say it more briefly.")
    return text.strip()


class Drafter:
    """Has a model write forms. Making one checks the settings, and sends nothing."""

    def __init__(self, settings: Settings) -> None:
        if not (settings.model or "").strip():
            raise UsageError(
                "Drafting from a request alone needs a model. Give a few samples, whose captions become the fields, "
                "or " + operator_step("set CITEBOX_MODEL, and CITEBOX_BASE_URL unless it is OpenAI's.")
            )
        self._client = Client(settings, None)
        self.model, self.destination = self._client.endpoint.model, self._client.endpoint.origin

    def draft(
        self, need: str, samples: Sequence[Document], name: str | None, on_progress: Callable[[str], None]
    ) -> Draft:
        """Returns a valid form for `need`, or raises.

        Without `name` it is named after its title. `on_progress` is called with a line of progress for each request.
        """
        if samples and not any(page.text.strip() for sample in samples for page in sample.pages):
            raise FileError("No sample has text that could be read, so nothing was sent. Give others, or none.")
        bare = _Question(need, (), 0).request().tokens
        room = min(int(self._client.settings.context_tokens * _PROMPT_SHARE) - bare, _MOST_EXCERPT_TOKENS)
        question, clock = _Question(need, samples, room), time.monotonic()

        async def work(session: Session) -> tuple[list[Sketch], str, Usage, list[str]]:
            return *await _ask(session, question, on_progress), session.usage, session.notes

        sketches, failure, usage, notes = self._client.run(work)
        if not (valid := [result for sketch in reversed(sketches) if (result := pruned(sketch))]):
            raise CiteboxError("The model wrote no valid form: " + failure)
        sketch, dropped = min(valid, key=lambda result: len(result[1]))
        sketch, invented = with_printed_captions(sketch, samples)
        left_out = tuple(f"Left out, as the model did not mend it. {fault}" for fault in dropped)
        notes += orders_in(question.shown)
        if invented:
            notes.append(
                "Labels that no sample prints were left out: " + ", ".join(f'"{one}"' for one in invented) + "."
            )
        made = finished_draft(sketch, name, [_NOTICE.format(model=self.model), f"Asked for: {need}", *left_out])
        return made._replace(left_out=left_out, notes=tuple(notes), usage=usage, seconds=time.monotonic() - clock)


async def _ask(session: Session, question: _Question, on_progress: Callable[[str], None]) -> tuple[list[Sketch], str]:
    """Every sketch that came, and what went wrong last with its next step. Only the last can be free of mistakes."""
    sketches: list[Sketch] = []
    failure = ""
    for turn in range(1, _REQUESTS + 1):
        on_progress(f"Asking the model again, request {turn} of at most {_REQUESTS}" if failure else "Asking the model")
        try:
            sketch, mistakes = _judged((await session.ask(question.request()))[-1])
        except RequestError as error:
            failure = f"{error}. " + error.step
            if (next_question := _after(question, error)) is None:
                break
            question = next_question
            continue
        sketches += [sketch] if sketch else []
        if not mistakes:
            break
        failure, question = f"{mistakes[0]} " + _REWORD, replace(question, earlier=sketch, mistakes=mistakes)
    return sketches, failure


def _judged(reply: Json) -> tuple[Sketch | None, list[str]]:
    """The sketch in a reply, if it holds one, and its mistakes."""
    sketch = read_sketch(reply)
    return (sketch, [*map(str, faults_in(sketch))]) if isinstance(sketch, Sketch) else (None, sketch)


def _after(question: _Question, error: RequestError) -> _Question | None:
    """A question that may fare better after `error`, if there is one."""
    if isinstance(error, InvalidError):
        return replace(question, mistakes=[*question.mistakes[:9], str(error)])
    if isinstance(error, RanOnError) and not question.shorter:
        return replace(question, shorter=True)
    if isinstance(error, TooLongError):
        less = replace(question, room=min(question.shown.tokens // 2, error.context // 4))
        return less if less.shown.tokens < question.shown.tokens else None
    return None
