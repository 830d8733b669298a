"""Opening a stored case: its run and decisions at once, and its pages and files only when they are needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC
from functools import cache

from psycopg.types.json import Json, Jsonb

from citebox.db.case_rows import write_settled
from citebox.db.connection import Database
from citebox.db.escapes import plain
from citebox.db.names import named
from citebox.db.queries import Transaction
from citebox.db.readings import load_pages, page_from
from citebox.db.sortings import load_sorting
from citebox.errors import NotFoundError
from citebox.model.case import Case
from citebox.model.decision import Decision, Pages, Record, StoredDocument
from citebox.model.document import Document, File, Page
from citebox.model.form import Form
from citebox.model.queue import Settled
from citebox.rules.links import with_links

Settle = Callable[[Record, Pages], Settled]

_COLUMNS = ("id", "run", "who", "when", "action", "path", "value", "before", "answer", "behind", "undoes")


@dataclass
class OpenCase:
    """One case within one transaction."""

    transaction: Transaction
    id: int
    record: Record
    pages: Pages

    def texts(self, document: StoredDocument) -> list[str]:
        """Each page's text, without its words."""
        return [row["text"] for row in self.transaction.rows("load_page_texts", reading_id=document.reading)]

    def document(self, stored: StoredDocument) -> Document:
        """One of the case's documents, with its bytes and all its pages."""
        return read_document(self.transaction, stored)

    def append(self, decision: Decision, settle: Settle) -> Decision:
        """Stores a decision, and the case and queue that result. Only for a case that was opened to decide."""
        data = plain(decision)
        columns = dict(decision) | {key: None if data[key] is None else Jsonb(data[key]) for key in ("value", "before")}
        details = Json({key: value for key, value in data.items() if key not in _COLUMNS})
        row = {key: columns[key] for key in _COLUMNS}
        added = self.transaction.row("add_decision", **row, details=details, case_id=self.id)
        decision = decision.model_copy(update=added)
        self.record = self.record._replace(decisions=(*self.record.decisions, decision))
        write_settled(self.transaction, self.id, self.record.run, settle(self.record, self.pages))
        return decision


@contextmanager
def open_case(db: Database, case_id: int, *, to_decide: bool = False) -> Iterator[OpenCase]:
    """Opens a case in a transaction.

    `to_decide` locks it, so that its decisions and runs are saved one after another.
    """
    with db.transaction() if to_decide else db.snapshot() as transaction:
        if to_decide:
            transaction.run("lock_case_by_id", case_id=case_id)
        yield case_in(transaction, case_id)


def case_in(transaction: Transaction, case_id: int) -> OpenCase:
    """Opens a case within a transaction that is under way."""
    found = transaction.rows("load_record", case_id=case_id)
    if not found:
        raise no_such_case()
    [run] = found
    documents = tuple(StoredDocument(**row) for row in transaction.rows("load_record_documents", run_id=run["id"]))
    form, result = Form.model_validate(run["definition"]), Case.model_validate(run["result"])
    result = named(result, run["name"], run["first_name"])
    result = result.model_copy(update={"fields": with_links(form, result.fields)})  # 0.1.0 stored no links
    result = result.model_copy(update={"sorting": load_sorting(transaction, run["id"])})
    record = Record(run["id"], form, result, documents, load_decisions(transaction, case_id))
    return OpenCase(transaction, case_id, record, pages_of(transaction))


def load_decisions(transaction: Transaction, case_id: int) -> tuple[Decision, ...]:
    """All decisions on a case, oldest first."""
    return tuple(
        Decision.model_validate(row.pop("details") | row | {"when": row["when"].astimezone(UTC)})
        for row in transaction.rows("load_decisions", case_id=case_id)
    )


def pages_of(transaction: Transaction) -> Pages:
    """A function that loads a document's page within this transaction, each page only once."""

    @cache
    def page(document: StoredDocument, number: int) -> Page:
        known = 1 <= number <= document.pages
        if not (found := known and transaction.rows("load_page", reading_id=document.reading, number=number)):
            raise NotFoundError(f"{document.name} has no page {number}. Its pages are 1 to {document.pages}.")
        return page_from(found[0])

    return page


def find_case_id(db: Database, name: str) -> int | None:
    with db.snapshot() as transaction:
        return next((int(row["id"]) for row in transaction.rows("find_case", name=name)), None)


def last_decided_case(db: Database, who: str) -> int | None:
    """The id of the case of this person's latest decision that is not undone."""
    with db.snapshot() as transaction:
        return next((int(row["case_id"]) for row in transaction.rows("last_decided_case", who=who)), None)


def find_document(db: Database, case_id: int, document: str) -> StoredDocument:
    """A document of any run of the case, by its id. Raises `NotFoundError` if there is none."""
    with db.snapshot() as transaction:
        found = transaction.rows("find_case_document", case_id=case_id, document_id=document)
    if not found:
        raise NotFoundError("The case has no such document. It may have been deleted; go back to the list of cases.")
    return StoredDocument(**found[0])


def load_page(db: Database, document: StoredDocument, number: int) -> Page:
    """One page of a stored document, with its words."""
    with db.snapshot() as transaction:
        return pages_of(transaction)(document, number)


def load_file(transaction: Transaction, document: StoredDocument) -> File:
    """A stored document's file, with its bytes."""
    found = transaction.rows("load_file", id=document.id, kind=document.kind)
    if not found:
        raise no_such_case()
    return File(**found[0], name=document.name)


def read_document(transaction: Transaction, stored: StoredDocument) -> Document:
    """A stored document's bytes, with the pages that its run read."""
    reader = transaction.row("find_reader", reading_id=stored.reading)["reader"]
    return Document(file=load_file(transaction, stored), reader=reader, pages=load_pages(transaction, stored.reading))


def no_such_case() -> NotFoundError:
    """The error for a case that is not there."""
    return NotFoundError("There is no such case. It may have been deleted; go back to the list of cases.")
