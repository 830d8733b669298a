"""What the verifier asks of an engine."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form


class Engine(Protocol):
    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        """Claims for each field of `form`: a value and its quote, never a box."""
        ...


Given = str | list[str] | list[dict[str, str]] | None
"""An earlier field's value, as a model is told it."""


class Task(NamedTuple):
    """Some of a form's fields, to be asked of some of a case's text."""

    form: Form
    documents: Sequence[Document]
    given: Mapping[str, Given] = {}
    """The values of the fields that these need."""
    about: str | None = None
    """What to call the text in a message, if it is a part of a packet."""


@runtime_checkable
class Concurrent(Protocol):
    """An engine that waits for a server, and so takes a stage's tasks all at once."""

    def extract_all(self, tasks: Sequence[Task]) -> list[Extraction]:
        """One for each task. Their usages add up to the whole."""
        ...
