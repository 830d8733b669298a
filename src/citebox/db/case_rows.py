"""Writing the current case into the rows from which reports, lists and queues are read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from psycopg.types.json import Json, Jsonb

from citebox.db.escapes import plain
from citebox.db.load import load_cells
from citebox.db.queries import Row, Transaction
from citebox.db.search.index import index_values
from citebox.model.base import Frozen, Value
from citebox.model.case import Case
from citebox.model.cell import Cell, Evidence, Items, Table, all_cells
from citebox.model.decision import StoredDocument
from citebox.model.geometry import hull
from citebox.model.queue import Settled

_Place = tuple[str, int | None, str | None, int]
_MANY_CELLS = 300


def write_settled(transaction: Transaction, case_id: int, run_id: int, settled: Settled) -> None:
    """Stores a case's cells, evidence, search terms, queue, agreement and audit. The case's row must be locked.

    Only the cells that have changed are written.
    """
    case = settled.case
    stored, cells = load_cells(transaction, run_id), all_cells(case.fields)
    places = dict(zip(cells, _places(case), strict=True))
    # A row of a nested list keeps its path when one of another holder's goes, but not its index.
    changed = {path: cell for path, cell in cells.items() if stored.get(path) != (places[path][1], cell)}
    transaction.run(
        "drop_cells", run_id=run_id, paths=[path for path in stored if path in changed or path not in cells]
    )
    transaction.run("drop_run_documents", run_id=run_id)
    transaction.run_for_each("add_run_document", _document_rows(case, settled.documents), run_id=run_id)
    transaction.run_for_each("add_field", _field_rows(case), run_id=run_id)
    transaction.run_for_each("add_cell", _cell_rows(changed, places), run_id=run_id)
    if len(changed) > _MANY_CELLS:
        transaction.run("plan_again")
    transaction.run_for_each("add_rival", _rival_rows(changed), run_id=run_id)
    readings = {document.id: document.reading for document in reversed(settled.documents)}
    transaction.run_for_each("add_evidence", _evidence_rows(changed, readings), run_id=run_id)
    transaction.run("set_conclusions", run_id=run_id, checks=_json_list(case.checks), lapsed=_json_list(case.lapsed))
    index_values(transaction, case_id, settled)

    seats = _json_list(settled.seats)
    transaction.run("set_review_state", case_id=case_id, stage=settled.stage, seats=seats, open=bool(settled.queue))
    entries = [entry._asdict() | {"case_id": case_id} for entry in settled.queue]
    transaction.run("set_queue", case_id=case_id, entries=Json(entries))
    pairs = [pair._asdict() | {"position": position} for position, pair in enumerate(settled.pairs)]
    transaction.run("set_pairs", case_id=case_id, form=case.form or "", pairs=Json(pairs))
    sampled = Json([one._asdict() for one in settled.sampled])
    terms = {"calibrated": case.run.calibration.calibrated, "max_error": settled.max_error}
    method = case.run.method if case.run.examples or case.run.second_opinion or case.run.look else None
    transaction.run("set_audits", case_id=case_id, run_id=run_id, sampled=sampled, method=method, **terms)


def _document_rows(case: Case, documents: Sequence[StoredDocument]) -> Iterator[Row]:
    for position, (listed, document) in enumerate(zip(case.documents, documents, strict=True)):
        yield (
            dict(document)
            | dict(listed)
            | {
                "position": position,
                "unread_reasons": Jsonb(listed.unread_reasons),
                "parts": _json_list(listed.parts),
                "looked_at": Jsonb({number: plain(stamp) for number, stamp in listed.looked_at.items()}),
            }
        )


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
            "review": _json_model(field.review),
            "inputs": field.inputs,
            "removed": Json([] if isinstance(field, Cell) else [plain(one) for one in field.removed]),
        }


def _cell_rows(cells: Mapping[str, Cell], places: Mapping[str, _Place]) -> Iterator[Row]:
    for path, cell in cells.items():
        *place, position = places[path]
        yield {
            **cell.model_dump(exclude={"evidence", "rivals", "alternatives"}),
            **dict(zip(("field", "row_index", "column_name"), place, strict=True)),
            "path": path,
            "position": position,
            "value": _json_value(cell.value),
            "proposed": _json_value(cell.proposed),
            "reasons": _json_list(cell.reasons),
            "witnesses": list(cell.witnesses),
            "review": _json_model(cell.review),
        }


def _places(case: Case) -> Iterator[_Place]:
    """Each cell's field, row, column and place within that row, in the order of `all_cells`."""
    for name, field in case.fields.items():
        if isinstance(field, Items):
            yield from ((name, index, None, 0) for index in range(len(field.items)))
        elif isinstance(field, Table):
            for index, row in enumerate(field.rows):
                yield from ((name, index, column, at) for at, column in enumerate(row))
        else:
            yield name, None, None, 0


def _rival_rows(cells: Mapping[str, Cell]) -> Iterator[Row]:
    for path, cell in cells.items():
        for position, rival in enumerate(cell.rivals + cell.alternatives):
            yield {
                "path": path,
                "position": position,
                "role": "rival" if position < len(cell.rivals) else "alternative",
                "value": Jsonb(rival.value),
                "confidence": rival.confidence,
                "witnesses": list(rival.witnesses),
            }


def _evidence_rows(cells: Mapping[str, Cell], readings: Mapping[str, int]) -> Iterator[Row]:
    for path, cell in cells.items():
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
    return Jsonb([plain(model) for model in models])


def _json_model(model: Frozen | None) -> Jsonb | None:
    return None if model is None else Jsonb(plain(model))
