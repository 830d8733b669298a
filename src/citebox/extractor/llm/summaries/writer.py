"""A model drafts a summary, a judge scores it, and it is written again until it passes."""

import asyncio
from collections.abc import Sequence

from citebox.errors import UnavailableError
from citebox.extractor.engine import SummaryTask, WrittenSummary
from citebox.extractor.llm.chunks import Chunk, all_text, divide
from citebox.extractor.llm.client import Client, Session, together
from citebox.extractor.llm.judge import of_the_judge
from citebox.extractor.llm.request import RanOnError, RequestError, TimedOutError, TooLongError
from citebox.extractor.llm.summaries.excerpts import excerpts
from citebox.extractor.llm.summaries.requests import (
    Feedback,
    Subject,
    draft_request,
    judge_request,
    read_draft,
    read_marks,
)
from citebox.extractor.llm.tokens import PROMPT_SHARE
from citebox.model.cell import Evidence, Items, Reason
from citebox.model.claim import Answer, Extraction
from citebox.model.summary import Criterion, Mark, Round, Writing
from citebox.verify.summaries.sentences import VerifiedDraft

_SMALLEST_CHUNK = 300
_FOR_THE_DRAFT = 1500
"""The tokens kept free for the draft that a judge or a rewrite is shown, or a fifth of a small context."""


def write(writer: Client, judge: Client, tasks: Sequence[SummaryTask]) -> tuple[list[WrittenSummary], list[Extraction]]:
    """Writes a summary for each task. Also returns what each model's requests cost or failed at."""

    async def work(session: Session) -> tuple[list[WrittenSummary], list[Extraction]]:
        judging = session if judge is writer else Session(judge)
        authors = [_Author(task, session, judging, writer.settings.context_tokens) for task in tasks]
        turns = asyncio.Semaphore(writer.settings.max_requests)

        async def in_turn(author: _Author) -> WrittenSummary:
            async with turns:
                return await author.write()

        try:
            written = await together(map(in_turn, authors))
        finally:
            if judging is not session:
                await judging.close()
        failures = tuple(failure for author in authors for failure in author.failures)
        notes = tuple(note for author in authors for note in author.notes)
        costs = [Extraction(answers={}, usage=one.usage, notes=tuple(one.notes)) for one in {session: 0, judging: 0}]
        return written, [*costs, Extraction(answers={}, failures=failures, notes=notes)]

    return writer.run(work)


class _Author:
    """Writes one summary, and collects the failures and notes on the way."""

    def __init__(self, task: SummaryTask, session: Session, judging: Session, context: int) -> None:
        self.task, self.session, self.judging, self.context = task, session, judging, context
        self.whole_text, self.field = all_text(task.documents), task.form.fields[task.name]
        self.subject = Subject(task.name, task.form, task.given, self.whole_text, task.quotable)
        self.heading = f"“{self.field.heading(task.name)}”"
        self.gaps: list[Reason] = []
        self.failures: list[str] = []
        self.notes: list[str] = []

    async def write(self) -> WrittenSummary:
        try:
            draft = await self._first_draft()
        except RequestError as error:
            self._lacks(self.subject.chunk, error)
            return WrittenSummary(self.task.verify(Answer(gaps=tuple(self.gaps))).result, Writing())
        if self.field.judge is None or not self.subject.chunk.passages:
            return WrittenSummary(draft.result, Writing(borrowed=draft.borrowed))
        drafts, rounds = await self._rounds(draft, self.field.judge.rewrites)
        best = max(range(len(rounds)), key=lambda at: _merit(rounds[at]))
        rounds[best] = rounds[best].model_copy(update={"kept": True})
        result, borrowed = drafts[best]
        if doubt := _doubt(rounds[best], len(rounds)):
            status = result.status if result.items else "unread"
            reasons = (doubt, *result.reasons)
            result = result.model_copy(update={"status": status, "needs_review": True, "reasons": reasons})
        return WrittenSummary(result, Writing(judge=self.judging.usage.model, rounds=tuple(rounds), borrowed=borrowed))

    async def _rounds(self, first: VerifiedDraft, rewrites: int) -> tuple[list[VerifiedDraft], list[Round]]:
        """Judges and rewrites until a draft passes or no rewrite is left. Returns each draft and its scores."""
        drafts, rounds = [first], list[Round]()
        while True:
            items, marks = drafts[-1].result.items, await self._marks(drafts[-1].result)
            unsupported = sum(cell.status != "found" for cell in items)
            rounds.append(Round(sentences=len(items), unsupported=unsupported, marks=marks))
            if not rounds[-1].faults or len(rounds) > rewrites:
                return drafts, rounds
            try:
                drafts.append(await self._draft(self.subject, Feedback(len(rounds), drafts[-1].result, marks)))
            except RequestError as error:
                self.failures.append(f"The request to rewrite {self.heading} failed: {error}.")
                return drafts, rounds

    async def _marks(self, draft: Items) -> dict[Criterion, Mark]:
        """The judge's scores for a draft, or none if it failed."""
        try:
            marks, mistakes = read_marks((await self.judging.ask(judge_request(self.subject, draft)))[-1])
            if not mistakes:
                return marks
            cause = f"in its reply, {mistakes[0]}."
        except RequestError as error:
            cause = f"{error}."
        except UnavailableError as error:
            if self.judging is self.session:
                raise
            raise type(error)(of_the_judge(str(error))) from None
        self.failures.append(f"The judge did not score {self.heading}: {cause}")
        return {}

    async def _first_draft(self) -> VerifiedDraft:
        # Always first from the setting, never from a context that was learned, so that a rerun asks the same.
        while True:
            try:
                await self._abridge()
                return await self._draft(self.subject, None)
            except TooLongError as error:
                size = self.subject.chunk.tokens
                if size <= _SMALLEST_CHUNK or self._room() <= _SMALLEST_CHUNK:
                    raise
                asked = self._overhead() + min(size, self._room())
                self.context = min(error.context, int(asked / PROMPT_SHARE * 0.8))

    async def _abridge(self) -> None:
        """Shortens a text that is too long to the passages that drafts of its chunks cite."""
        whole, room = self.whole_text, self._room()
        behind, short = self.task.given_evidence, False
        while (size := self.subject.chunk.tokens) > room:
            chunks = divide(self.subject.chunk, room)
            cited = [place for places in await together(self._cited(one, short) for one in chunks) for place in places]
            fuller, bare = excerpts(whole, [*cited, *behind]), excerpts(whole, cited)
            shorter = fuller if fuller.tokens <= room else bare
            if short and shorter.tokens >= size * 0.9:
                raise RequestError(
                    "what bears on it does not fit the model's context "
                    "(for whoever runs citebox: CITEBOX_CONTEXT_TOKENS)"
                )
            self.subject, short = self.subject._replace(chunk=shorter), True
            self.notes.append(
                f"The text is longer than the model's context, so {self.heading} was written, and judged if the form "
                "asks for that, from the passages that the model picked from each part of it."
            )

    async def _cited(self, chunk: Chunk, short: bool) -> list[Evidence]:
        """The places that a draft of this chunk alone cites."""
        try:
            draft = await self._draft(self.subject._replace(chunk=chunk), None, short)
        except TooLongError:
            raise
        except RequestError as error:
            self._lacks(chunk, error)
            return []
        if draft.result.status == "unsupported" and not any(cell.evidence for cell in draft.result.items):
            self._lacks(chunk, RequestError("none of the model's quotes could be used"))
        return [place for cell in draft.result.items for place in cell.evidence]

    async def _draft(self, subject: Subject, feedback: Feedback | None, short: bool = False) -> VerifiedDraft:
        if not subject.chunk.passages:
            return self.task.verify(Answer(gaps=tuple(self.gaps)))
        divisible = feedback is None and subject.chunk.tokens > _SMALLEST_CHUNK and self._room() > _SMALLEST_CHUNK
        request = draft_request(subject, feedback, short=short, divisible=divisible)
        try:
            claims, mistakes = read_draft(subject, await self.session.ask(request))
        except TooLongError as error:
            if divisible:
                self.session.divided(request, error)
            raise
        except (RanOnError, TimedOutError) as error:
            if short:
                raise
            draft = await self._draft(subject, feedback, short=True)
            self.session.divided(request, error)
            return draft
        if mistakes:  # with a sentence lost, the rest may say something else than was meant
            raise RequestError(f"in the reply, {mistakes[0]}")
        return self.task.verify(Answer(claims=claims, gaps=tuple(self.gaps)))

    def _overhead(self) -> int:
        """The tokens of a request for a draft, besides its text."""
        return draft_request(self.subject._replace(chunk=Chunk(())), None, short=False).tokens

    def _room(self) -> int:
        """The tokens that are left for the text."""
        reserve = min(_FOR_THE_DRAFT, self.context // 5) if self.field.judge else 0
        return max(int(self.context * PROMPT_SHARE) - self._overhead() - reserve, _SMALLEST_CHUNK)

    def _lacks(self, chunk: Chunk, error: RequestError) -> None:
        """Records that no draft came for a chunk."""
        where = chunk.describe()
        self.gaps.append(Reason(code="unanswered", text=f"The model gave no full answer for {where}: {error}."))
        self.failures.append(f"The request to write {self.heading} from {where} failed: {error}.")


def _merit(one: Round) -> tuple[int, int, int]:
    """A draft's rank. Its worst score counts most, so a draft that passes beats every other."""
    scores = [mark.score for mark in one.marks.values()]
    return min(scores, default=0), sum(scores), -one.unsupported


def _doubt(kept: Round, drafts: int) -> Reason | None:
    """Why the kept draft needs review, unless it passed the judge."""
    if not kept.marks:
        return Reason(code="unjudged", text="The model that scores the drafts gave no usable scores for this one.")
    low = ", ".join(f"{mark.score} for {criterion}" for criterion, mark in kept.faults.items())
    which = f"None of the {drafts} drafts scored well enough. The best" if drafts > 1 else "The draft did not pass: it"
    return Reason(code="not_passed", text=f"{which} scored {low}, of 5.") if low else None
