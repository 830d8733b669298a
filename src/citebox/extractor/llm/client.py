"""Makes one checked request to a model, with every fall-back that servers need."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from anyio.from_thread import start_blocking_portal

from citebox.config import Settings
from citebox.errors import OutageError, UnavailableError
from citebox.extractor.llm.completion import Completion, read_completion
from citebox.extractor.llm.context_window import ContextWindow
from citebox.extractor.llm.dialect import Dialect
from citebox.extractor.llm.embeddings import read_embeddings
from citebox.extractor.llm.endpoint import endpoint_of
from citebox.extractor.llm.prompts import PROMPT_VERSION, render
from citebox.extractor.llm.rejections import RejectedError
from citebox.extractor.llm.reply_cache import CachedReply, Replies, cache_key, load_cached
from citebox.extractor.llm.reply_json import unwrap
from citebox.extractor.llm.request import (
    ForbiddenError,
    InvalidError,
    Json,
    OversizedError,
    RanOnError,
    Request,
    RequestError,
    ServerError,
    TimedOutError,
    TooLongError,
)
from citebox.messages import operator_step
from citebox.model.picture import Picture
from citebox.model.run import Usage

if TYPE_CHECKING:
    from citebox.extractor.llm.transport import Transport

log = logging.getLogger(__name__)
T = TypeVar("T")

_NO_TEXT = "."
"""Stands for the documents in a probe, since some servers refuse an empty text."""
_ONE_TOKEN = " x"


class Client:
    """A model's endpoint, with what has been learned of its dialect and its context. `run` opens a session."""

    def __init__(self, settings: Settings, replies: Replies | None, fresh: bool = False) -> None:
        self.endpoint = endpoint_of(settings)
        self.settings, self.replies, self.fresh = settings, replies, fresh
        self.dialect = Dialect(settings.temperature)
        self.window = ContextWindow()

    @property
    def version(self) -> str:
        """A text that changes with anything that changes its answers."""
        model, origin, context = self.endpoint.model, self.endpoint.origin, self.settings.context_tokens
        temperature = self.settings.temperature
        return f"{model} at {origin}, prompts {PROMPT_VERSION}, context {context}, temperature {temperature}"

    def key(self, request: Request) -> str:
        """The request's key in the cache of replies."""
        return cache_key(self.endpoint, self.settings.temperature, request)

    def run(self, work: Callable[["Session"], Awaitable[T]]) -> T:
        """Does `work` in a new session and waits for it. Ctrl-C, or an error in it, abandons the requests in flight."""

        async def in_session() -> T:
            session = Session(self)
            try:
                return await work(session)
            finally:
                await session.close()

        # The loop has a thread of its own, since the caller's may have one running already, as a notebook's does.
        with start_blocking_portal() as portal:
            return portal.call(in_session)


class Session:
    """The requests of one piece of work: their connections, their limit and their cost."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._transport: Transport | None = None
        self._slots = asyncio.Semaphore(client.settings.max_requests)
        self._replies = self._reused = self._prompt_tokens = self._completion_tokens = 0
        self._stopped: Exception | None = None
        self._pictures: set[Picture] = set()

    async def ask(self, request: Request) -> tuple[Json, ...]:
        """Returns the model's JSON objects: one, or two after a correction. `request.check` may still fault them.

        Raises RequestError if this request failed, and UnavailableError if every request would.
        """
        key = self._client.key(request)
        self._pictures.update(picture for image in request.images for picture in image.shows)
        if objects := self._recall(key, request):
            return objects
        async with self._slots:
            self._client.window.admit(request)
            try:
                objects = await self._ask_and_correct(request)
            except RequestError as error:
                log.info("request %.12s failed: %s", key, type(error).__name__)
                raise
        mistakes = len(request.check(objects))
        log.info("request %.12s answered, with %d mistakes", key, mistakes)
        if not mistakes:
            self._keep(request, CachedReply(objects=objects))
        return objects

    async def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        """A vector for each text, by one request. Raises like `ask`, but only an outage stops the run."""

        async def send(texts: Sequence[str]) -> str:
            try:
                return await self._post("/embeddings", {"model": model, "input": [*texts]})
            except RejectedError as error:
                raise error.outage(self._client.endpoint) or error.failure(self._client.endpoint) from None

        async with self._slots:
            reply = await self._send_or_probe(partial(send, texts), partial(send, [_NO_TEXT]))
        vectors, tokens = read_embeddings(reply, len(texts))
        self._prompt_tokens += tokens
        return vectors

    def divided(self, request: Request, error: OversizedError) -> None:
        """Records that `request` was answered in parts, so that a rerun meets the same error without paying for it."""
        self._keep(request, CachedReply(context=error.context if isinstance(error, TooLongError) else None))

    @property
    def usage(self) -> Usage:
        return Usage(
            model=self._client.endpoint.model,
            prompt_version=PROMPT_VERSION,
            requests=self._transport.sent if self._transport else 0,
            reused=self._reused,
            prompt_tokens=self._prompt_tokens,
            completion_tokens=self._completion_tokens,
            pictures=tuple(sorted(self._pictures, key=lambda one: (one.document, one.page, one.box.y0, one.box))),
        )

    @property
    def notes(self) -> list[str]:
        """What the user should know of the server's limits."""
        return self._client.dialect.notes() + self._client.window.notes(self._client.settings.context_tokens)

    async def close(self) -> None:
        if self._transport:
            await self._transport.close()

    def _recall(self, key: str, request: Request) -> tuple[Json, ...]:
        """The cached reply if it is still valid, or else nothing. Raises the error of a request that was divided."""
        replies = None if self._client.fresh else self._client.replies
        cached = load_cached(replies.get(key)) if replies is not None else None
        if cached and not cached.objects:
            raise TooLongError(cached.context) if cached.context else RanOnError
        if not cached or request.check(cached.objects):
            return ()
        self._reused += 1
        log.info("request %.12s has a kept reply", key)
        return cached.objects

    def _keep(self, request: Request, cached: CachedReply) -> None:
        if self._client.replies is not None:
            self._client.replies.put(self._client.key(request), cached.dump(), request.documents)

    async def _ask_and_correct(self, request: Request) -> tuple[Json, ...]:
        objects: tuple[Json, ...] = ()
        try:
            objects = (await self._complete(request),)
            mistakes = request.check(objects)
        except InvalidError as error:
            if not request.correctable:
                raise
            mistakes = [str(error)]
        if not mistakes or not request.correctable:
            return objects
        # The reply itself is not sent back: it could overflow the context, and a model tends to repeat it.
        correction = replace(request, text=render("correct", text=request.text, mistakes=mistakes))
        try:
            return (*objects, await self._complete(correction))
        except RequestError:
            if not objects:
                raise
            return objects

    async def _complete(self, request: Request) -> Json:
        probe = replace(request, text=_NO_TEXT, images=())
        completion = await self._send_or_probe(partial(self._send, request), partial(self._send, probe))
        prompt, reply = completion.prompt_tokens, completion.completion_tokens
        log.debug("%d tokens estimated, %d counted, %d in the reply", request.tokens, prompt, reply)
        text = completion.text(self._client.endpoint)
        window = self._client.window

        async def recount(more: int) -> int:
            longer = replace(request, text=request.text + _ONE_TOKEN * more)
            # Only the count is wanted, but other servers refuse one name or the other for a limit on the reply.
            return (await self._send(longer, {"max_tokens": 1} if completion.from_ollama else {})).prompt_tokens

        await window.check_prompt(request, prompt, recount)
        await window.check_shift(prompt, reply, recount, known_to_shift=completion.from_ollama)
        try:
            return unwrap(text, completion.cut_off)
        except RanOnError:
            window.check_cut_reply(prompt, reply)
            raise

    async def _send_or_probe(self, send: Callable[[], Awaitable[T]], probe: Callable[[], Awaitable[T]]) -> T:
        """The reply to `send`. If the server fails, `probe`, the same request without its text, tells if it is down.

        Its status cannot tell. Taking every 500 or 403 for an outage would let one text stop its batch on every run.
        """
        retries = 1
        while True:
            try:
                return await send()
            except (ServerError, TimedOutError, ForbiddenError) as error:
                await self._check_is_up(probe)
                if not retries or not isinstance(error, ServerError):
                    raise
                retries -= 1

    async def _check_is_up(self, probe: Callable[[], Awaitable[object]]) -> None:
        """Raises `UnavailableError`, and stops the session, if the server fails on `probe` too."""
        replies = self._replies
        try:
            await probe()
        except (ServerError, TimedOutError) as error:
            if isinstance(error, TimedOutError) and self._replies > replies:
                return  # it is slow, and was busy with the requests beside this one
            self._stopped = OutageError(
                f"The model server at {self._client.endpoint.origin} fails even on a request without documents: "
                f"{error}. Wait until it works again, or " + operator_step("restart it.")
            )
            raise self._stopped from None
        except ForbiddenError as error:
            self._stopped = error.if_always
            raise self._stopped from None
        except RequestError:
            return  # a refusal is a sign of life too

    async def _post(self, path: str, body: Json) -> str:
        reply = await self._connect().post(path, body)
        self._replies += 1
        return reply

    async def _send(self, request: Request, options: Json | None = None) -> Completion:
        """Sends a request, stepping down from each feature that the server refuses.

        A step is kept for later requests only if it helped, since a vague refusal may have been about this text.
        """
        client = self._client
        dialect = client.dialect
        while not self._stopped:
            try:
                body = dialect.body(client.endpoint.model, request) | (options or {})
                completion = read_completion(await self._post("/chat/completions", body))
            except UnavailableError as error:
                self._stopped = error
            except RejectedError as error:
                if request.images and (refusal := error.image_refusal(client.endpoint)):
                    self._stopped = refusal
                elif denial := error.denial(client.endpoint):
                    raise denial from None
                self._stopped = self._stopped or error.fatal(client.endpoint)
                if not self._stopped:
                    dialect = self._step_down(error, request, dialect)
            else:
                client.dialect = client.dialect.shared_with(dialect)
                self._prompt_tokens += completion.prompt_tokens
                self._completion_tokens += completion.completion_tokens
                return completion
        raise self._stopped

    def _step_down(self, error: RejectedError, request: Request, dialect: Dialect) -> Dialect:
        """The dialect without the feature that the server refused. Raises if there is none to drop."""
        if error.too_many_images:
            raise TooLongError(self._client.settings.context_tokens) from None
        if error.too_long:
            raise self._client.window.ends_at(error.context or request.size) from None
        if (lower := dialect.without(error.refused_parts)) is None:
            raise error.failure(self._client.endpoint) from None
        return lower

    def _connect(self) -> "Transport":
        if self._transport is None:
            from citebox.extractor.llm.transport import Transport  # the SDK is slow to import, and a rerun needs none

            self._transport = Transport(self._client.endpoint, self._client.settings.request_seconds)
        return self._transport


async def together(jobs: Iterable[Coroutine[None, None, T]]) -> list[T]:
    """Runs `jobs` at the same time, and returns their results in order. The first to raise ends the others."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]
