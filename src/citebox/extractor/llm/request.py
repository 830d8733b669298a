"""A request to a model, and the ways in which one fails."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import JsonValue

from citebox.extractor.llm.images import EncodedImage
from citebox.extractor.llm.tokens import estimate
from citebox.messages import operator_step

Json = dict[str, JsonValue]


@dataclass(frozen=True)
class Request:
    """A question whose answer is a JSON object. The text must describe that object: many models never see `schema`."""

    instructions: str = field(repr=False)
    text: str = field(repr=False)
    schema: Json = field(repr=False)
    check: Callable[[Sequence[Json]], list[str]]
    """What is still wrong, given every object that the model has sent for this request. Nothing means valid."""
    documents: tuple[str, ...] = ()
    """The documents whose text it holds."""
    divisible: bool = False
    """The caller can ask in smaller parts, so the request is not to be sent if it is known to be too long."""
    correctable: bool = True
    """An invalid reply is worth a second request that quotes its mistakes."""
    images: tuple[EncodedImage, ...] = field(default=(), repr=False)
    """They follow the text."""

    @cached_property
    def tokens(self) -> int:
        """An estimate for its text alone. A server's count is held against this, since pictures count very unevenly."""
        return estimate(self.instructions) + estimate(self.text)

    @property
    def size(self) -> int:
        """The tokens to make room for, with its pictures."""
        return self.tokens + sum(image.tokens for image in self.images)


class RequestError(Exception):
    """One request got no usable reply, though others may. The text completes a sentence, and is never logged."""

    step = "Try again. If it fails in the same way, " + operator_step("try another model.")
    """What to do about this kind of failure."""


class DeclinedError(RequestError):
    """The model, or a filter at its server, objects to the text."""

    step = "The same text would be turned down again. Leave that part out, or " + operator_step("try another model.")


class ServerError(RequestError):
    """The server failed. Either it is down, or this request brings out a fault in it."""

    step = "The fault is the model server's. Try again later, and if it goes on, " + operator_step(
        "look at that server's log."
    )


class ForbiddenError(RequestError):
    """The server denied access. Either the key may not use the model, or a filter objects to this request's text."""

    step = DeclinedError.step

    def __init__(self, cause: str, if_always: Exception) -> None:
        super().__init__(cause)
        self.if_always = if_always
        """The error to stop with, if a request without documents is denied too."""


class InvalidError(RequestError):
    """The model did not reply with a JSON object."""


class OversizedError(RequestError):
    """A smaller request may succeed."""


class TooLongError(OversizedError):
    """The prompt does not fit the model's context, which holds about `context` tokens at most."""

    step = "Give it less at once, or " + operator_step("use a model with a longer context.")

    def __init__(self, context: int) -> None:
        super().__init__("the text does not fit the model's context")
        self.context = context


class RanOnError(OversizedError):
    """The reply was too long."""

    step = "Ask for fewer things at once, or " + operator_step("use a model that can give longer replies.")

    def __init__(self, cause: str = "the model's reply was cut off before its end") -> None:
        super().__init__(cause)


class TimedOutError(OversizedError):
    """The reply did not come in time."""

    step = "Try again later, or " + operator_step("give it more time.")

    def __init__(self, seconds: float) -> None:
        super().__init__(f"no whole reply came in {seconds:g} s (for whoever runs citebox: CITEBOX_REQUEST_SECONDS)")
