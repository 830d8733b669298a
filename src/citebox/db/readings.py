"""Stored readings: a document's pages, by its content hash and the reader that read it."""

import gc
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from citebox.db.connection import Database
from citebox.db.page_structure import STRUCTURE_KEYS, pack_structure, unpack_structure
from citebox.db.queries import Row, Transaction
from citebox.db.words import pack_words, unpack_words
from citebox.model.document import Document, File, Page


class CachedDocument(Document):
    """A document that knows where its pages are stored, which spares packing them again when its case is saved."""

    reading: int


def find_reading(db: Database, file: File, reader: str) -> Document | None:
    """The pages that `reader` once gave for these bytes, under whatever name."""
    with db.snapshot() as transaction:
        found = transaction.rows("find_reusable_reading", document_id=file.id, reader=reader)
        if not found:
            return None
        reading = found[0]["id"]
        return CachedDocument(file=file, reader=reader, pages=load_pages(transaction, reading), reading=reading)


def save_reading(db: Database, document: Document) -> Document:
    """Stores a document's pages but not its bytes. A reading that another attempt may better is not stored."""
    if isinstance(document, CachedDocument) or not _reusable(document):
        return document
    with db.transaction() as transaction:
        transaction.run("hold_off_deleting")
        return CachedDocument(**dict(document), reading=add_reading(transaction, document))


def add_reading(transaction: Transaction, document: Document) -> int:
    """The id of a stored reading with exactly these pages. It is added if there is none."""
    if isinstance(document, CachedDocument) and transaction.rows(
        "has_reading", id=document.reading, document_id=document.id
    ):
        return document.reading  # unless it has gone with another case meanwhile
    with _collector_paused():
        pages: list[Row] = [_row_of(page) for page in document.pages]
    digest = hashlib.sha256()
    for page in pages:
        digest.update(
            repr([value for key, value in page.items() if key not in ("text", "words", "structure")]).encode()
        )
        digest.update(page["text"].encode(errors="surrogatepass") + page["words"] + (page["structure"] or b""))
    key = {"document_id": document.id, "reader": document.reader, "digest": digest.hexdigest()}
    added = transaction.rows("add_reading", **key, reusable=_reusable(document))
    reading_id: int = (added[0] if added else transaction.row("find_same_reading", **key))["id"]
    if added:
        transaction.run_for_each("add_page", pages, reading_id=reading_id)
    return reading_id


def load_pages(transaction: Transaction, reading_id: int) -> tuple[Page, ...]:
    """All pages of a stored reading, with their words."""
    rows = transaction.rows("load_pages", reading_id=reading_id)
    with _collector_paused():
        return tuple(map(page_from, rows))


def page_from(row: Row) -> Page:
    """A page from its row in the database."""
    columns = {key: value for key, value in row.items() if key != "structure"}
    words = unpack_words(row["words"], row["text"])
    return Page.model_validate(columns | {"words": words} | unpack_structure(row["structure"]))


def _row_of(page: Page) -> Row:
    columns = {key: value for key, value in page if key not in STRUCTURE_KEYS}
    return columns | {"words": pack_words(page.words), "structure": pack_structure(page)}


def _reusable(document: Document) -> bool:
    return document.file.kind != "unknown" and not any(page.retry for page in document.pages)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses the garbage collector, which would spend most of the time searching words in vain for cycles."""
    paused_here = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if paused_here:
            gc.enable()
