"""Loading a stored case as a dossier."""

import re
from collections import defaultdict
from datetime import timezone
from difflib import get_close_matches
from pathlib import PurePath
from typing import TypeVar

from citebox.db.connection import Database
from citebox.db.queries import Row, Transaction
from citebox.db.readings import load_pages
from citebox.db.sortings import load_sorting
from citebox.errors import NotFoundError
from citebox.messages import Message
from citebox.model.base import Frozen
from citebox.model.case import Case, CaseDocument, Dossier
from citebox.model.cell import Cell, Evidence, Items, Rival, Table
from citebox.model.document import Document, File
from citebox.model.form import Form
from citebox.model.run import Run, Usage
from citebox.rules.links import with_links

_SUGGESTIONS = 5

_Model = TypeVar("_Model", bound=Frozen)


def load_case(db: Database, name: str) -> Dossier:
    """The dossier of a case's current run, with every decision applied."""
    with db.snapshot() as transaction:
        found = transaction.rows("load_current_run", name=name)
        if not found:
            raise _no_such_case(transaction, name, db.label)
        [run] = found
        listed = transaction.rows("load_run_documents", run_id=run["id"])
        documents = tuple(
            _build(Document, row, file=_build(File, row), pages=load_pages(transaction, row["reading_id"]))
            for row in listed
        )
        fields, sorting = load_fields(transaction, run["id"]), load_sorting(transaction, run["id"])
    started = run["started"].astimezone(timezone(run["utc_offset"]))
    form = Form.model_validate(run["definition"])
    usage = None if run["model"] is None else _build(Usage, run)
    case = _build(
        Case,
        run,
        case=name,
        documents=[_build(CaseDocument, row) for row in listed],
        fields=with_links(form, fields),  # 0.1.0 stored no links
        shape=form.shape,
        sorting=sorting,
        run=_build(Run, run, started=started, usage=usage),
    )
    return Dossier(case, form, documents)


def load_fields(transaction: Transaction, run_id: int) -> dict[str, Cell | Items | Table]:
    """A run's stored fields, with their cells, rivals and evidence."""
    cells = _load_cells(transaction, run_id)
    return {row["name"]: _field(row, cells[row["name"]]) for row in transaction.rows("load_fields", run_id=run_id)}


def load_cells(transaction: Transaction, run_id: int) -> dict[str, tuple[int | None, Cell]]:
    """A run's stored cells by path, each with the index of its item or row."""
    stored = (one for cells in _load_cells(transaction, run_id).values() for one in cells)
    return {row["path"]: (row["row_index"], cell) for row, cell in stored}


def _field(field: Row, cells: list[tuple[Row, Cell]]) -> Cell | Items | Table:
    if field["shape"] == "items":
        return _build(Items, field, items=[cell for _, cell in cells])
    if field["shape"] == "table":
        rows: list[dict[str, Cell]] = [{} for _ in range(field["row_count"])]
        for place, cell in cells:
            rows[place["row_index"]][place["column_name"]] = cell
        return _build(Table, field, rows=rows)
    [(_, cell)] = cells
    return cell


def _load_cells(transaction: Transaction, run_id: int) -> dict[str, list[tuple[Row, Cell]]]:
    """Each field's cells in order, with the rows that say where they stand."""
    evidence: dict[tuple[str, int | None], list[Evidence]] = defaultdict(list)
    for row in transaction.rows("load_evidence", run_id=run_id):
        evidence[row["path"], row["rival"]].append(_build(Evidence, row))
    rivals: dict[tuple[str, str], list[Rival]] = defaultdict(list)
    for row in transaction.rows("load_rivals", run_id=run_id):
        rivals[row["path"], row["role"]].append(_build(Rival, row, evidence=evidence[row["path"], row["position"]]))
    cells = defaultdict(list)
    for row in transaction.rows("load_cells", run_id=run_id):
        path = row["path"]
        others = {"rivals": rivals[path, "rival"], "alternatives": rivals[path, "alternative"]}
        cells[row["field"]].append((row, _build(Cell, row, evidence=evidence[path, None], **others)))
    return cells


def _build(model: type[_Model], row: Row, **parts: object) -> _Model:
    """A model from the columns that share its keys' names, and from `parts`."""
    return model.model_validate({key: row[key] for key in model.model_fields if key in row} | parts)


def case_id_of(db: Database, name: str) -> int:
    """The id of the case whose name a person typed. If there is none, the error offers those that may be meant."""
    with db.snapshot() as transaction:
        if not (found := transaction.rows("find_case", name=name)):
            raise _no_such_case(transaction, name, db.label)
        return int(found[0]["id"])


def _no_such_case(transaction: Transaction, name: str, database: str) -> NotFoundError:
    newest_first = [row["name"] for row in transaction.rows("list_case_names")]
    if not newest_first:
        return NotFoundError(
            f"No case is stored in {database} yet." + Message("", command=" Make one with `citebox extract`.")
        )
    for renamed in transaction.rows("find_renamed", name=name):
        return NotFoundError(f'There is no case "{name}". It has been renamed to "{renamed["name"]}".')
    # A case without a name is called after its file, so people try the file's name.
    parts = filter(None, (name.casefold(), re.sub(r"\W+", "-", PurePath(name).stem).strip("-").casefold()))
    containing = ([other for other in newest_first if part in other.casefold()] for part in parts)
    near = next(filter(None, containing), [])[:_SUGGESTIONS] or get_close_matches(name, newest_first, _SUGGESTIONS)
    names = ", ".join(f'"{other}"' for other in near or newest_first[:_SUGGESTIONS])
    advice = f"Did you mean {names}?" if near else f"The latest: {names}."
    return NotFoundError(f'There is no case "{name}". {advice}')
