"""Saving a dossier as a new run of its case."""

from psycopg.types.json import Json, Jsonb

from citebox.db.case_rows import write_settled
from citebox.db.connection import Database
from citebox.db.current_run import Fence, SaveOptions, lock_case
from citebox.db.escapes import plain
from citebox.db.form_versions import add_form
from citebox.db.lists import search_keys
from citebox.db.names import named
from citebox.db.queries import Row, Transaction
from citebox.db.readings import add_reading
from citebox.db.records import Settle, load_decisions, pages_of
from citebox.db.search.index import index_text
from citebox.model.case import Case, Dossier
from citebox.model.decision import Record, StoredDocument
from citebox.model.document import Document
from citebox.model.run import Usage


def save_case(
    db: Database, dossier: Dossier, settle: Settle, save_options: SaveOptions | None = None, fence: Fence | None = None
) -> str:
    """Adds a run to its case and makes it the current one, and returns the case's name. All of it is saved, or none.

    `settle` applies the case's earlier decisions to the run.
    """
    case, form, documents = dossier
    save_options = save_options or SaveOptions()
    with db.transaction() as transaction:
        # Commands cannot deadlock, as each takes its locks in one order: deleting, job, case, form, documents by id.
        transaction.run("hold_off_deleting")
        case_id, name, first_name, asked, wanted = lock_case(transaction, case.case, save_options, fence)
        if not wanted:
            return name
        case = named(case, name, first_name)
        form_id = add_form(transaction, form)
        by_id = sorted(enumerate(documents), key=lambda pair: pair[1].id)
        added = {position: _add_document(transaction, document) for position, document in by_id}
        run = _run_row(case) | {"case_id": case_id, "form_id": form_id, "recipe": save_options.recipe}
        run_id = transaction.row("add_run", **run)["id"]
        current = {"run_id": run_id, "asked": asked, "content": save_options.content}
        transaction.run("make_run_current", case_id=case_id, **current, **search_keys(case))
        stored = tuple(added[position] for position in sorted(added))
        record = Record(run_id, form, case, stored, load_decisions(transaction, case_id))
        write_settled(transaction, case_id, run_id, settle(record, pages_of(transaction)))
        index_text(transaction, case_id, record)
        transaction.run("set_sketch", case_id=case_id)
    return name


def _add_document(transaction: Transaction, document: Document) -> StoredDocument:
    """Stores the bytes and the pages, unless they are there."""
    if not transaction.rows("has_document", id=document.id, kind=document.file.kind):
        transaction.run("add_document", **dict(document.file))
    reading = add_reading(transaction, document)
    return StoredDocument(
        id=document.id, name=document.name, kind=document.file.kind, pages=len(document.pages), reading=reading
    )


def _run_row(case: Case) -> Row:
    run = case.run
    return {
        **dict(run),
        **(dict(run.usage) if run.usage else dict.fromkeys(Usage.model_fields)),
        "form": case.form or "",
        "utc_offset": run.started.utcoffset(),
        "failures": Jsonb(run.failures),
        "notes": Jsonb(run.notes),
        "inputs": Json(case.inputs),
        "result": Json(plain(case)),
    }
