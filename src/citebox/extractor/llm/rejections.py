"""Interprets a server's error. Each server words it in its own way, so most of this goes by the message."""

import json
import re

from citebox.errors import OutageError, UnavailableError
from citebox.extractor.llm.endpoint import Endpoint
from citebox.extractor.llm.request import DeclinedError, ForbiddenError, RequestError, ServerError
from citebox.messages import Message, operator_step

_TOO_LONG = re.compile(
    r"exceed_context_size|context.length.exceeded|maximum context length|maximum model length"
    r"|context (size|window|length)\b.{0,40}(exceeded|is only)|(exceed|longer than|greater than).{0,60}\bcontext\b"
    r"|(prompt|input|request)\w* (is )?too (long|large)|input token count.{0,20}exceeds|reduce the length of the",
    re.IGNORECASE,
)
_CONTEXT = re.compile(
    r"(?:n_ctx\W+|context (?:length|size|window)(?: is only| is| of)? \(?|model length of |tokens allowed \(?"
    r"|tokens > )(\d{3,9})",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(r"api.?key.{0,12}(not valid|invalid|expired)|(invalid|incorrect|valid).api.?key", re.IGNORECASE)
_BAD_MODEL = re.compile(r"model.not.found|(invalid|unknown).model\b|not a valid model", re.IGNORECASE)
_NO_CREDIT = re.compile(
    r"insufficient.(quota|balance|credit|funds)|credit balance|billing.hard.limit|key limit exceeded", re.IGNORECASE
)
_FLAGGED = re.compile(r"flagged|moderation|content.(policy|filter)|guardrail", re.IGNORECASE)
_NO_IMAGES = re.compile(
    r"\b(no|not|\w+n't)\b.{0,40}(support|accept).{0,30}(image|vision|multi.?modal)|not a multi.?modal"
    r"|(image|vision|multi.?modal).{0,60}(not |only |un)(supported|allowed|enabled)|required for image|at most 0 image"
    r"|(unknown variant|unsupported).{0,20}image_url|content.{0,12} must be a string",
    re.IGNORECASE,
)
_TOO_MANY_IMAGES = re.compile(r"too many images|(at most|up to|maximum of|more than) [1-9]\d* image", re.IGNORECASE)
_BUSY = (429, 503, 529)
_PARTS = {
    "temperature": re.compile(r"temperature", re.IGNORECASE),
    "format": re.compile(
        r"response.?(format|mime)|schema|json.?(object|mode)|structured.output|grammar"
        r"|contains an invalid argument",  # all that Gemini says of a schema that it finds too large
        re.IGNORECASE,
    ),
    "system": re.compile(r"system.{0,12}(role|message)|role.{0,30}system|(developer|system).instruction", re.I),
}
_TEXT_KEYS = ("message", "msg", "detail", "error")
_CODE_KEYS = ("code", "type", "param", "loc", "n_ctx")


class RejectedError(Exception):
    """The server answered with an error."""

    def __init__(self, status: int, body: object) -> None:
        super().__init__(status)
        self.status = status
        bodies = [body, _upstream(body)]
        self._message = ": ".join(filter(None, map(_message, bodies)))
        self._clues = f"{self._message} {_codes(bodies)}"

    @property
    def too_long(self) -> bool:
        """Whether the server says that the prompt exceeds the context."""
        return self.status == 413 or bool(_TOO_LONG.search(self._clues))

    @property
    def too_many_images(self) -> bool:
        """Whether the server says that it takes pictures, but fewer at once."""
        return bool(_TOO_MANY_IMAGES.search(self._clues))

    @property
    def context(self) -> int | None:
        """The size of the model's context, if the server gives it."""
        match = _CONTEXT.search(self._clues)
        return int(match[1]) if match else None

    @property
    def refused_parts(self) -> list[str]:
        """The parts of a request that the server objects to, of those that can be done without."""
        return [part for part, pattern in _PARTS.items() if pattern.search(self._clues)]

    def describe(self, endpoint: Endpoint) -> str:
        """The status and the server's message, without any secret that it echoes."""
        message = endpoint.quotable(self._message)
        return f"{self.status}: {message}" if message else str(self.status)

    def failure(self, endpoint: Endpoint) -> RequestError:
        """The error to raise if only this one request has failed."""
        servers_fault = self.status in (200, 408, 409) or (self.status >= 500 and self.status != 501)
        kind = ServerError if servers_fault else DeclinedError if _FLAGGED.search(self._clues) else RequestError
        return kind(f"the server answered {self.describe(endpoint)}")

    def denial(self, endpoint: Endpoint) -> RequestError | None:
        """The error to raise for a 403, which gateways also give to a single text that their filters object to."""
        if self.status != 403 or self.outage(endpoint) or not (fatal := self.fatal(endpoint)):
            return None
        failure = self.failure(endpoint)
        return failure if _FLAGGED.search(self._clues) else ForbiddenError(str(failure), fatal)

    def image_refusal(self, endpoint: Endpoint) -> UnavailableError | None:
        """The error to stop with, if the server says that the model takes no pictures. Its status may be any."""
        if self.too_many_images or not _NO_IMAGES.search(self._clues):
            return None
        return UnavailableError(
            f'The model "{endpoint.model}" at {endpoint.origin} takes no pictures ({self.describe(endpoint)}). '
            + operator_step("Set CITEBOX_MODEL to one that does")
            + Message(", or do without pictures.", command=", or run without pictures (--no-look).")
        )

    def outage(self, endpoint: Endpoint) -> OutageError | None:
        """The error to stop with, if the server says that it takes no requests for now."""
        step: str
        if self.status == 402 or _NO_CREDIT.search(self._clues):
            cause, step = "says that the account has no credit or quota left", operator_step("Top it up")
        elif self.status in _BUSY:
            cause, step = "takes no requests for now", "Wait until it does"
            if self.status == 429:
                step += ", or " + operator_step("lower CITEBOX_MAX_REQUESTS or CITEBOX_CONTEXT_TOKENS")
        else:
            return None
        return OutageError(f"The model server at {endpoint.origin} {cause} ({self.describe(endpoint)}). " + step + ".")

    def fatal(self, endpoint: Endpoint) -> UnavailableError | None:
        """The error to stop with, if every other request would fail in the same way."""
        if outage := self.outage(endpoint):
            return outage
        unauthorized = self.status == 401 or (self.status == 400 and _BAD_KEY.search(self._clues))
        if endpoint.key_withheld and (unauthorized or self.status == 403):
            cause = "needs a key"
            step = "OPENAI_API_KEY is sent only to OpenAI and to OPENAI_BASE_URL. " + operator_step(
                "Set CITEBOX_API_KEY to this server's key: if it is that very one, CITEBOX_API_KEY=$OPENAI_API_KEY"
            )
        elif unauthorized:
            cause = "refused the key" if endpoint.key else "needs a key"
            step = operator_step("Correct CITEBOX_API_KEY" if endpoint.key else "Set CITEBOX_API_KEY")
        elif self.status == 403:
            cause, step = "denied access", operator_step("Check that CITEBOX_API_KEY may use CITEBOX_MODEL")
        elif self.status in (404, 405) or (self.status == 400 and _BAD_MODEL.search(self._clues)):
            cause = f'has no model "{endpoint.model}" at that address'
            step = operator_step("Check CITEBOX_MODEL, and CITEBOX_BASE_URL, which most often ends in /v1")
        elif 300 <= self.status < 400:
            cause, step = (
                "points to another address",
                operator_step("Set CITEBOX_BASE_URL to the one that text is meant to go to"),
            )
        else:
            return None
        return UnavailableError(
            f"The model server at {endpoint.origin} {cause} ({self.describe(endpoint)}). " + step + "."
        )


def _upstream(body: object) -> object:
    """The provider's own error, which OpenRouter passes on as text under `metadata.raw`."""
    match body:
        case {"error": inner}:
            return _upstream(inner)
        case {"metadata": {"raw": raw}}:
            try:
                return json.loads(raw) if isinstance(raw, str) else raw
            except (ValueError, RecursionError):
                return raw
    return None


def _message(body: object) -> str:
    """The words meant for people. Other keys are left out, since some servers echo the whole request in them."""
    if isinstance(body, list):
        return " ".join(_message(item) for item in body)
    if isinstance(body, dict):
        return next((message for key in _TEXT_KEYS if (message := _message(body.get(key)))), "")
    return body if isinstance(body, str) and not body.lstrip().startswith("<") else ""


def _codes(body: object) -> str:
    """The keys meant for programs, at any depth, as `key=value`."""
    if isinstance(body, list):
        return " ".join(_codes(item) for item in body)
    if isinstance(body, dict):
        own = [f"{key}={body[key]}" for key in _CODE_KEYS if key in body]
        return " ".join([*own, *(_codes(body.get(key)) for key in _TEXT_KEYS)])
    return ""
