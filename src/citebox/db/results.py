"""Every stored run of a form, with the engine's own result."""

from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.names import named
from citebox.db.records import no_such_case, read_document
from citebox.model.case import Case
from citebox.model.decision import StoredDocument
from citebox.model.document import Document


class StoredRun(NamedTuple):
    """One run of a case, with the ids and names of its documents."""

    id: int
    case: str
    blind: bool
    """Its case is being answered by people who must not see the engine's result."""
    documents: list[str]
    names: list[str]


def list_runs(db: Database, form: str) -> list[StoredRun]:
    """Every stored run of a form, the latest first."""
    with db.snapshot() as transaction:
        return [StoredRun(**row) for row in transaction.rows("list_runs", form=form)]


def load_result(db: Database, run: int) -> Case:
    """A run's result as the engine gave it, without any decision."""
    with db.snapshot() as transaction:
        found = transaction.rows("load_result", run_id=run)
    if not found:
        raise no_such_case()
    return named(Case.model_validate(found[0]["result"]), found[0]["name"], found[0]["first_name"])


def load_document(db: Database, run: int, id: str) -> Document:
    """One of a run's documents, with the pages that this run read."""
    with db.snapshot() as transaction:
        found = [row for row in transaction.rows("load_record_documents", run_id=run) if row["id"] == id]
        if not found:
            raise no_such_case()
        return read_document(transaction, StoredDocument(**found[0]))
