"""A stored case's documents, loaded one at a time for another run or a download."""

from citebox.db.connection import Database
from citebox.db.readings import CachedDocument
from citebox.db.records import load_file, read_document
from citebox.model.decision import StoredDocument
from citebox.model.document import Document, File


def load_original(db: Database, stored: StoredDocument) -> File:
    """The file with its bytes. One that could not be opened has none."""
    with db.snapshot() as transaction:
        return load_file(transaction, stored)


def load_document(db: Database, stored: StoredDocument) -> Document:
    """The file with the pages that its run read."""
    with db.snapshot() as transaction:
        return CachedDocument(**dict(read_document(transaction, stored)), reading=stored.reading)
