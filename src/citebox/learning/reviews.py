"""Turns reviewed cases into training cases.

A cell that nobody decided is no label, and decided ones are mostly hard.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from citebox import db
from citebox.db.learning import decided_cases
from citebox.db.records import open_case
from citebox.errors import NotFoundError
from citebox.learning.fingerprints import digest
from citebox.learning.training_cases import ReadFiles, TrainingCase
from citebox.learning.versions import differently_asked_fields
from citebox.model.case import Case, Dossier
from citebox.model.cell import Cell, Items, Table, cells_in
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.label import Label
from citebox.model.nesting import HIDDEN
from citebox.review import is_drawn
from citebox.rules.flags import is_unwritten

_REOPENED = ("rerun_differs", "reviewers_differ")


class _Reviewed(NamedTuple):
    """A stored case with its decisions as a label, and what is needed to tell whether it is a fair sample."""

    dossier: Dossier
    label: Label
    drawn: frozenset[str]
    """The labelled fields that the random audit drew, whether or not they needed review anyway."""
    whole: bool
    """Nothing waits, and a person decided every field."""
    all_asked_for: bool
    """The queue asked for every field, so it is whole because it was hard."""
    first_name: str
    at_once: frozenset[str]
    """The fields with cells that were decided many at a time. Their labels mostly repeat the engine's answers."""


def reviewed_training_cases(database: db.Database, form: Form, read_files: ReadFiles) -> list[TrainingCase]:
    """Returns a training case for each case of the form that has decisions, noting which fields are a fair sample."""
    cases, closed = decided_cases(database, form.form)
    reviews = [one for case in cases for one in _reviewed(database, form, *case)]
    hard = sum(one.whole and one.all_asked_for for one in reviews)
    chosen = sum(one.whole and not one.all_asked_for for one in reviews)
    # Hard cases are all reviewed whole. To be a fair sample they are thinned to the rate at which the others are.
    rate = chosen / (closed - hard) if closed > hard else 1.0
    files = [document.file for one in reviews for document in _documents(one.dossier)]
    read = {document.id: document for document in read_files(files)}
    training_cases = []
    for dossier, label, drawn, whole, all_asked_for, first_name, at_once in reviews:
        counts = whole and (not all_asked_for or int(digest(first_name)[:8], 16) < rate * 16**8)
        fair = frozenset((*label.values, *label.rows)) - at_once if counts else drawn
        if documents := tuple(read[document.id] for document in _documents(dossier)):
            training_cases.append(TrainingCase(documents, label, fair, dossier.case.inputs))
    return training_cases


def _reviewed(database: db.Database, learned: Form, case_id: int, name: str, closed: bool) -> Iterator[_Reviewed]:
    """Yields the case with its label, or nothing if it has no decided field that `learned` asks in the same way."""
    try:
        with open_case(database, case_id) as opened:
            own = opened.record.result
        dossier = db.load_case(database, name)
    except NotFoundError:  # deleted since it was listed
        return
    fields = dossier.case.fields
    form = dossier.form
    prose = {name for name in form.written if form.fields[name].type == "summary" or is_unwritten(fields[name])}
    asked = [name for name in form.asked.fields if fields[name].status != "not_applicable" and name not in prose]
    foreign = differently_asked_fields(learned, form)
    decided = [name for name in asked if name not in foreign and _is_decided(name, fields[name])]
    if decided:
        drawn = frozenset(name for name in decided if closed and _is_drawn(own, name))
        all_asked_for = dossier.form.review == "single" and all(own.fields[name].needs_review for name in asked)
        label, whole = _label(dossier.case, decided), closed and decided == asked
        at_once = frozenset(name for name in decided if _has_bulk_decision(name, fields[name]))
        yield _Reviewed(dossier, label, drawn, whole, all_asked_for, own.run.first_name or own.case, at_once)


def _documents(dossier: Dossier) -> list[Document]:
    """Returns the case's documents that could be opened and have not been replaced."""
    current = {document.id for document in dossier.case.documents if not document.replaced}
    return [one for one in dossier.documents if one.id in current and one.file.kind != "unknown"]


def _is_decided(name: str, result: Cell | Items | Table) -> bool:
    """Whether a field's decisions make a label. A decision that has returned to review does not.

    A list is a label only as a whole: each of its cells was decided, or a person said that nothing is missing. That
    says nothing of whether the cells are right, so it counts only where there are none.
    """
    if any(
        reason.code in _REOPENED for one in (result, *dict(cells_in(name, result)).values()) for reason in one.reasons
    ):
        return False
    cells = [cell for _, cell in cells_in(name, result) if cell.inputs is None and cell.status != "not_applicable"]
    return all(cell.review for cell in cells) if cells else result.review is not None


def _has_bulk_decision(name: str, result: Cell | Items | Table) -> bool:
    return any(cell.review and cell.review.at_once for _, cell in cells_in(name, result))


def _is_drawn(own: Case, name: str) -> bool:
    """Whether the audit drew a field of one cell.

    A list is drawn item by item, so it is never a fair sample of itself.
    """
    return isinstance(own.fields[name], Cell) and is_drawn(own, name)


def _label(case: Case, decided: list[str]) -> Label:
    values, rows = {}, {}
    for name in decided:
        result = case.fields[name]
        if isinstance(result, Table):
            rows[name] = tuple(
                {key: cell.stated for key, cell in row.items() if cell.review and key not in HIDDEN}
                for row in result.rows
            )
        else:
            values[name] = tuple(cell.stated for _, cell in cells_in(name, result) if cell.stated is not None)
    return Label(file=Path(), values=values, rows=rows)
