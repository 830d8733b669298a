"""Parses a chat completion as servers really send it: any part may be missing or null."""

import json

from pydantic import BaseModel, JsonValue

from citebox.extractor.llm.endpoint import Endpoint
from citebox.extractor.llm.rejections import RejectedError
from citebox.extractor.llm.request import DeclinedError, RequestError, ServerError
from citebox.messages import operator_step

_CUT_OFF = ("length", "max_tokens", "model_length")
_FILTERED = ("filter", "recitation", "safety", "prohibited", "blocklist", "spii", "refusal", "guardrail")
_BROKEN = ("error", "abort")


class _ContentPart(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_ContentPart] | None = None
    refusal: str | None = None


class _ChatChoice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    error: JsonValue = None


class _ChatUsage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    """A server's reply to a chat request."""

    choices: list[_ChatChoice] | None = None
    usage: _ChatUsage | None = None
    error: JsonValue = None
    system_fingerprint: JsonValue = None

    @property
    def from_ollama(self) -> bool:
        return self.system_fingerprint == "fp_ollama"

    @property
    def prompt_tokens(self) -> int:
        return (self.usage and self.usage.prompt_tokens) or 0

    @property
    def completion_tokens(self) -> int:
        return (self.usage and self.usage.completion_tokens) or 0

    @property
    def cut_off(self) -> bool:
        """Whether the reply ended at a limit on tokens."""
        return self._finish in _CUT_OFF

    @property
    def broken_off(self) -> bool:
        """Whether the server ended the reply on an error of its own."""
        return self._finish in _BROKEN

    @property
    def _finish(self) -> str:
        return (self.choices[0].finish_reason or "").lower() if self.choices else ""

    def text(self, endpoint: Endpoint) -> str:
        """What the model said. Raises `RequestError` if it declined, was filtered or said nothing."""
        message = (self.choices[0].message if self.choices else None) or _Message()
        if message.refusal:
            raise DeclinedError(f"the model refused ({endpoint.quotable(message.refusal)})")
        if any(word in self._finish for word in _FILTERED):
            raise DeclinedError(f"the server's filter stopped the reply ({endpoint.quotable(self._finish)})")
        content = message.content or ""
        text = content if isinstance(content, str) else "".join(part.text for part in content if part.type == "text")
        if not text and not self.cut_off:
            raise RequestError("the server sent an empty reply")
        return text


def read_completion(text: str) -> Completion:
    """Parses a response's body. Raises `RejectedError` or `ServerError` if it holds no completion."""
    try:
        completion = Completion.model_validate(json.loads(text))
    except (ValueError, RecursionError):
        raise ServerError(
            f"the server's reply is not a chat completion ({operator_step('check CITEBOX_BASE_URL')})"
        ) from None
    # A gateway that has already sent its 200 can only put a later failure in the body.
    if error := completion.choices[0].error if completion.choices else completion.error:
        code = error.get("code") if isinstance(error, dict) else None
        raise RejectedError(code if isinstance(code, int) and code >= 400 else 200, error)
    if completion.broken_off:
        raise ServerError("the server broke off the reply")
    return completion
