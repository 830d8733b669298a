"""Messages whose next step depends on where they are read: a flag on the command line is a box in the app."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, Self, TypedDict, Unpack

from citebox.errors import CiteboxError

Place = Literal["command", "python", "api", "app"]


class Wordings(TypedDict, total=False):
    """A message's words for each place that has its own: the command line, Python, the HTTP API and the app."""

    command: str
    python: str
    api: str
    app: str


class Message(str):
    """A text that is right wherever it is read, with more exact words for some places. `worded` picks them.

    The words last through `+`, `joined`, `str(error)`, pickling, the database and a model's `Worded` key. Anything
    else, such as an f-string or JSON, leaves the plain text. So that text names no flag, and may stand in a report.
    """

    wordings: Wordings

    def __new__(cls, text: str, **wordings: Unpack[Wordings]) -> Self:
        message = super().__new__(cls, text)
        message.wordings = wordings
        return message

    def __str__(self) -> Self:
        return self

    def __add__(self, other: str) -> str:
        return joined("", (self, other)) if type(other) in (str, Message) else NotImplemented

    def __radd__(self, other: str) -> str:
        return joined("", (other, self))


def worded(text: str, place: Place) -> str:
    """The plain text to show at `place`."""
    return str.__str__(text.wordings.get(place, text)) if isinstance(text, Message) else text


def joined(separator: str, parts: Iterable[str]) -> str:
    """`separator.join(parts)`, with each part's words for each place."""
    parts = list(parts)
    places: tuple[Place, ...] = ("command", "python", "api", "app")
    wordings = Wordings()
    for place in places:
        if any(isinstance(part, Message) and place in part.wordings for part in parts):
            wordings[place] = separator.join(worded(part, place) for part in parts)
    return Message(separator.join(parts), **wordings) if wordings else separator.join(parts)


def option(key: str, words: str) -> Message:
    """An option by its name in each place: its flag, its argument or its key, and elsewhere these `words`."""
    return Message(words, command=f"--{key.replace('_', '-')}", python=f"{key}=", api=f'"{key}"')


def operator_step(step: str) -> Message:
    """A step, such as "Set CITEBOX_MODEL.", that only whoever runs citebox can take. Others are told to ask them."""
    ask = "Ask" if step[0].isupper() else "ask"
    return Message(f"{ask} whoever runs citebox to {step[0].lower()}{step[1:]}", command=step, python=step)


@contextmanager
def worded_errors(place: Place) -> Iterator[None]:
    """Gives an error that leaves the block, or the decorated function, its words for `place`."""
    try:
        yield
    except CiteboxError as error:
        error.args = tuple(worded(one, place) if isinstance(one, Message) else one for one in error.args)
        raise
