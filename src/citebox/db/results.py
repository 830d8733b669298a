"""Every stored run of a form, with the engine's own result."""

from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.readings import load_pages
from citebox.db.records import load_file, no_such_case
from citebox.model.case import Case
from citebox.model.decision import StoredDocument
from citebox.model.document import Document


class StoredRun(NamedTuple):
    id: int
    case: str
    blind: bool
    """Its case is being answered by people who must not see the engine's result."""
    documents: list[str]
    names: list[str]


def list_runs(db: Database, form: str) -> list[StoredRun]:
    """The latest first."""
    with db.snapshot() as transaction:
        return [StoredRun(**row) for row in transaction.rows("list_runs", form=form)]


def load_result(db: Database, run: int) -> Case:
    """Without any decision."""
    with db.snapshot() as transaction:
        found = transaction.rows("load_result", run_id=run)
    if not found:
        raise no_such_case()
    return Case.model_validate(found[0]["result"])


def load_document(db: Database, run: int, id: str) -> Document:
    """As that run read it."""
    with db.snapshot() as transaction:
        found = [row for row in transaction.rows("load_record_documents", run_id=run) if row["id"] == id]
        if not found:
            raise no_such_case()
        stored = StoredDocument(**found[0])
        reader = transaction.row("find_reader", reading_id=stored.reading)["reader"]
        return Document(
            file=load_file(transaction, stored), reader=reader, pages=load_pages(transaction, stored.reading)
        )
