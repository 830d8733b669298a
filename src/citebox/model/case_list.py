"""What the case list shows of a case beyond its name and state: its main values, and why a search found it."""

from datetime import datetime
from typing import NamedTuple

from citebox.model.base import Value
from citebox.model.cell import Cell
from citebox.model.form import Field, Form
from citebox.model.geometry import Span

MAIN_FIELDS = 4


class FieldSummary(NamedTuple):
    """A field of one case in brief."""

    name: str
    field: Field
    """For a table, the column that `values` are of."""
    heading: str
    locale: str | None
    state: Cell
    """The status, reasons and review of the whole field, without a value."""
    values: tuple[Value, ...]
    """The first few."""
    total: int
    is_presumed: bool
    """It rests on something that no document states."""


class Passage(NamedTuple):
    """A few lines of a page that has words of a search."""

    document: str
    document_name: str
    page: int
    start: int
    """Where `text` begins in the page's text."""
    text: str
    marks: tuple[Span, ...]
    """The words that were found, in the page's text."""
    is_cut: tuple[bool, bool]
    """Whether the page has more before it, and after it."""

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """The text in runs, each with whether it is marked."""
        edges = [0, *(edge - self.start for mark in self.marks for edge in mark), len(self.text)]
        return [(self.text[edges[at] : edges[at + 1]], at % 2 == 1) for at in range(len(edges) - 1)]


class ListedUpload(NamedTuple):
    """An upload that the list can be kept to."""

    id: str
    submitted: datetime
    first: str
    """The name of its only case, or else of its first file, which begins with the folder that was dropped."""
    cases: int


def main_fields(form: Form) -> list[str]:
    """The names of the few fields that best tell one of a form's cases from another, in the form's order.

    First come who, which, when and how much: the first name, code and date that are read, and the last amount, as a
    total stands last. Then come the form's conclusions, and then its other short fields.
    """
    short = {name: field for name, field in form.fields.items() if _is_short(field)}
    read = [name for name, field in short.items() if field.compute is None and not field.columns]
    typed = {type: [name for name in read if short[name].type == type] for type in ("name", "id", "date", "money")}
    telling = [*typed["name"][:1], *typed["id"][:1], *typed["date"][:1], *typed["money"][-1:]]
    computed = [name for name, field in short.items() if field.compute is not None]
    single = [name for name in read if not short[name].many]
    chosen = [*dict.fromkeys((*telling, *computed, *typed["name"], *single, *short))][:MAIN_FIELDS]
    return [name for name in short if name in chosen]


def main_column(table: Field) -> str | None:
    """The column that stands for a table's rows. None for a field that is no table."""
    return next((name for name, column in table.columns.items() if not column.working and not column.row_of), None)


def _is_short(field: Field) -> bool:
    return not (field.working or field.within or field.has_passage or field.type == "summary")
