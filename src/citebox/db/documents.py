"""A stored case's documents, loaded one at a time for another run or a download."""

from citebox.db.connection import Database
from citebox.db.readings import KeptDocument, load_pages
from citebox.db.records import load_file
from citebox.model.decision import StoredDocument
from citebox.model.document import Document, File


def load_original(db: Database, stored: StoredDocument) -> File:
    """The file with its bytes. One that could not be opened has none."""
    with db.snapshot() as transaction:
        return load_file(transaction, stored)


def load_document(db: Database, stored: StoredDocument) -> Document:
    """The file with the pages that its run read."""
    with db.snapshot() as transaction:
        file = load_file(transaction, stored)
        reader = transaction.row("find_reader", reading_id=stored.reading)["reader"]
        return KeptDocument(
            file=file, reader=reader, pages=load_pages(transaction, stored.reading), reading=stored.reading
        )
