"""What the verifier asks of an engine."""

from collections.abc import Sequence
from typing import Protocol

from citebox.model.claim import Extraction
from citebox.model.document import Document
from citebox.model.form import Form


class Engine(Protocol):
    def extract(self, form: Form, documents: Sequence[Document]) -> Extraction:
        """Claims for each field of `form`: a value and its quote, never a box."""
        ...
