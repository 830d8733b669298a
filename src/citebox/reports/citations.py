"""What a value in a report leads to: its numbered evidence, or how it was computed."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from citebox.model.cell import Evidence, Reason, Review
from citebox.model.document import Document, Page
from citebox.ocr.formats import paged_format

Role = Literal["value", "rival", "alternative", "rejected"]
"""What a citation is evidence of. `rejected` is a quote that is in the document but failed to carry its value."""


class RowPlace(NamedTuple):
    """A cell's position in a table."""

    field: str
    heading: str
    number: str
    column: str


@dataclass(frozen=True)
class Citation:
    """A numbered piece of evidence, with the cell and the value that it is cited for."""

    number: int
    cell: str
    """The anchor of the cell that cites it."""
    label: str
    value: str | None
    role: Role
    doubts: tuple[Reason, ...] | None
    """Why its cell needs review; None if it does not."""
    evidence: Evidence
    document: Document
    row: RowPlace | None
    review: Review | None = None
    """The decision that rests on it."""
    acceptance: str | None = None
    """Why its cell needs no review."""

    @property
    def anchor(self) -> str:
        return f"evidence-{self.number}"

    @property
    def has_page_number(self) -> bool:
        """Whether its document has real pages, as a text file does not."""
        return paged_format(self.document.file.kind) is not None

    @property
    def page(self) -> Page:
        return self.document.page(self.evidence.page)

    @property
    def is_likeliest(self) -> bool:
        """Whether it is where a person should look for a value that was not found."""
        return any(doubt.code == "may_be_missed" for doubt in self.doubts or ())

    @property
    def verdict(self) -> str:
        """The key of the message that says what the quote shows, and no more than that."""
        if self.role == "rejected" or self.evidence.support == "context":
            return "rejected" if self.role == "rejected" else "context"
        if self.role == "alternative":
            return "alternative"
        if self.evidence.support == "stated" and self.evidence.value_span is None:
            return "continued"
        return self.evidence.support


@dataclass(frozen=True)
class Derivation:
    """How a computed value, list or table came about: its expression and the paths of its inputs."""

    number: int
    cell: str
    """The anchor of what was computed."""
    label: str
    value: str | None
    ask: str | None
    expression: str
    """Empty if it would tell a reader nothing."""
    inputs: tuple[str, ...]

    @property
    def anchor(self) -> str:
        return f"working-{self.number}"


@dataclass(frozen=True)
class WrittenValue:
    """A value written for people, if there is one, with its citations."""

    text: str | None
    citations: tuple[Citation, ...]
    derivation: Derivation | None = None
