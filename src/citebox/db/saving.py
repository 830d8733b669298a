"""A dossier into rows."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping

from psycopg.types.json import Json, Jsonb

from citebox.db.connection import Database
from citebox.db.queries import Row, Transaction
from citebox.db.readings import add_reading
from citebox.model.base import Frozen, Value
from citebox.model.case import Case, Cell, Dossier, Evidence, Items, Table, Usage
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.geometry import hull


def save_case(db: Database, dossier: Dossier) -> None:
    """Adds a run to the case of this name and makes it the current one. All of it is saved, or none."""
    case, form, documents = dossier
    with db.transaction() as transaction:
        # Two commands cannot deadlock, as each takes its locks in one order: case, form, documents by id.
        case_id = transaction.row("lock_case", name=case.case)["id"]
        form_id = _add_form(transaction, form)
        by_id = sorted(enumerate(documents), key=lambda pair: pair[1].id)
        readings = {position: _add_document(transaction, document) for position, document in by_id}
        run_id = transaction.row("add_run", **_run_row(case), case_id=case_id, form_id=form_id)["id"]
        transaction.run_for_each("add_run_document", _document_rows(dossier, readings), run_id=run_id)
        transaction.run_for_each("add_field", _field_rows(case), run_id=run_id)
        transaction.run_for_each("add_cell", _cell_rows(case), run_id=run_id)
        transaction.run_for_each("add_rival", _rival_rows(case), run_id=run_id)
        cited = {document.id: readings[position] for position, document in reversed(by_id)}
        transaction.run_for_each("add_evidence", _evidence_rows(case, cited), run_id=run_id)
        transaction.run("make_run_current", run_id=run_id, case_id=case_id)


def _add_form(transaction: Transaction, form: Form) -> str:
    # Without its defaults, a form keeps its id when the form language gains a key.
    definition = form.model_dump(exclude_defaults=True)
    form_id = hashlib.sha256(json.dumps(definition).encode()).hexdigest()
    transaction.run("add_form", id=form_id, definition=Json(definition))
    return form_id


def _add_document(transaction: Transaction, document: Document) -> int:
    """Stores the bytes and the pages, unless they are there. Returns the reading's id."""
    if not transaction.rows("has_document", id=document.id, kind=document.file.kind):
        transaction.run("add_document", **dict(document.file))
    return add_reading(transaction, document)


def _run_row(case: Case) -> Row:
    run = case.run
    return {
        **dict(run),
        **(dict(run.usage) if run.usage else dict.fromkeys(Usage.model_fields)),
        "form": case.form,
        "utc_offset": run.started.utcoffset(),
        "failures": Jsonb(run.failures),
        "notes": Jsonb(run.notes),
        "checks": _json_list(case.checks),
    }


def _document_rows(dossier: Dossier, readings: Mapping[int, int]) -> Iterator[Row]:
    for position, (listed, document) in enumerate(zip(dossier.case.documents, dossier.documents, strict=True)):
        yield dict(listed) | {
            "position": position,
            "kind": document.file.kind,
            "reading_id": readings[position],
            "unread_reasons": Jsonb(listed.unread_reasons),
        }


def _field_rows(case: Case) -> Iterator[Row]:
    for position, (name, field) in enumerate(case.fields.items()):
        yield {
            "name": name,
            "position": position,
            "shape": {Cell: "cell", Items: "items", Table: "table"}[type(field)],
            "row_count": len(field.rows) if isinstance(field, Table) else None,
            "status": field.status,
            "needs_review": field.needs_review,
            "reasons": _json_list(field.reasons),
        }


def _cell_rows(case: Case) -> Iterator[Row]:
    for position, ((path, cell), place) in enumerate(zip(case.cells(), _places(case), strict=True)):
        yield {
            **cell.model_dump(exclude={"evidence", "rivals", "alternatives"}),
            **dict(zip(("field", "row_index", "column_name"), place, strict=True)),
            "path": path,
            "position": position,
            "value": _json_value(cell.value),
            "proposed": _json_value(cell.proposed),
            "reasons": _json_list(cell.reasons),
        }


def _places(case: Case) -> Iterator[tuple[str, int | None, str | None]]:
    """Each cell's field, row and column, in the order of `Case.cells`."""
    for name, field in case.fields.items():
        if isinstance(field, Items):
            yield from ((name, index, None) for index in range(len(field.items)))
        elif isinstance(field, Table):
            yield from ((name, index, column) for index, row in enumerate(field.rows) for column in row)
        else:
            yield name, None, None


def _rival_rows(case: Case) -> Iterator[Row]:
    for path, cell in case.cells():
        for position, rival in enumerate(cell.rivals + cell.alternatives):
            yield {
                "path": path,
                "position": position,
                "role": "rival" if position < len(cell.rivals) else "alternative",
                "value": Jsonb(rival.value),
                "confidence": rival.confidence,
            }


def _evidence_rows(case: Case, readings: Mapping[str, int]) -> Iterator[Row]:
    for path, cell in case.cells():
        for position, (rival, evidence) in enumerate(_all_evidence(cell)):
            yield dict(evidence) | {
                "path": path,
                "position": position,
                "rival": rival,
                "reading_id": readings[evidence.document],
                "bbox": hull(evidence.boxes) if evidence.boxes else None,
            }


def _all_evidence(cell: Cell) -> Iterator[tuple[int | None, Evidence]]:
    """The cell's own evidence, then each rival's and alternative's with its position."""
    yield from ((None, evidence) for evidence in cell.evidence)
    for position, rival in enumerate(cell.rivals + cell.alternatives):
        yield from ((position, evidence) for evidence in rival.evidence)


def _json_value(value: Value | None) -> Jsonb | None:
    return None if value is None else Jsonb(value)


def _json_list(models: Iterable[Frozen]) -> Jsonb:
    return Jsonb([model.model_dump() for model in models])
