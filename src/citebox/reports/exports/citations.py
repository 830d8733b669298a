"""The rows of an export's citations sheet: one for each place that a cell cites."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from citebox.model.base import Value
from citebox.model.cell import Cell, Evidence, shown_cells
from citebox.model.form import FieldType
from citebox.model.geometry import Box, hull
from citebox.reports.exports.review_state import ExportedCase, state_of

Role = Literal["value", "rival", "input"]


class CitationRow(NamedTuple):
    """One cited place with its value and its state of review. The attributes' names are the export's headers."""

    case: str
    field: str
    path: str
    value: Value | None
    role: Role
    status: str
    review: str | None
    reviewer: str | None
    reviewed: datetime | None
    confidence: float
    document: str
    page: int
    box: Box | None
    quote: str
    support: str
    document_id: str
    cell: str | None
    witnesses: str | None
    reasons: str | None
    at_once: bool | None


def citations_of(exported: ExportedCase) -> Iterator[tuple[CitationRow, FieldType]]:
    """Yields a row for each place that the case cites, with the type of its value."""
    case = exported.case
    names = {document.id: document.name for document in reversed(case.documents)}
    for name, result in case.fields.items():
        for path, cell in shown_cells(name, result):
            status, review = state_of(exported, cell)
            type = exported.form.field_at(path).shown_type
            for role, value, confidence, place in _places(cell):
                citation = CitationRow(
                    case=case.case,
                    field=name,
                    path=path,
                    value=value,
                    role=role,
                    status=status,
                    review=review,
                    reviewer=cell.review.who if cell.review else None,
                    reviewed=cell.review.when if cell.review else None,
                    confidence=confidence,
                    document=names[place.document],
                    page=place.page,
                    box=hull(place.boxes) if place.boxes else None,
                    quote=place.quote,
                    support=place.support,
                    document_id=place.document,
                    cell=place.cell,
                    witnesses=", ".join(cell.witnesses) or None if role == "value" else None,
                    reasons=" ".join(reason.text for reason in cell.reasons) or None,
                    at_once=cell.review.at_once if cell.review else None,
                )
                yield citation, type


def _places(cell: Cell) -> Iterator[tuple[Role, Value | None, float, Evidence]]:
    """Yields the role, value, confidence and evidence of each place that a cell or its rivals cite.

    A cell's own evidence may repeat its rivals', which must not be shown as evidence of its value.
    """
    rivals = [rival for rival in cell.rivals if rival.value != cell.value]
    for place in cell.evidence:
        if not any(place in rival.evidence for rival in rivals):
            yield "value" if cell.inputs is None else "input", cell.value, cell.confidence, place
    for rival in rivals:
        yield from (("rival", rival.value, rival.confidence, place) for place in rival.evidence)
