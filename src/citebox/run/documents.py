"""Turns a user's files into documents: loads the bytes, opens them, and reads them unless a reading is stored."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, groupby, islice

from citebox import db, ocr
from citebox.config import Settings
from citebox.errors import FileError
from citebox.model.document import Document, File, Page
from citebox.run.attachments import with_attachments
from citebox.run.workspace import Workspace
from citebox.system import limits
from citebox.system.paths import InputFile, LoadedFile, from_bytes

Opened = File | Document
"""A file that cannot be opened stays in its case, as a document of one unread page."""


def load_files(given: Iterable[InputFile | LoadedFile], password: str | None, settings: Settings) -> list[LoadedFile]:
    """Loads files, each followed by its attachments."""
    return with_attachments([_load_file(file, settings) for file in given], password, settings)


def _load_file(given: InputFile | LoadedFile, settings: Settings) -> LoadedFile:
    """Loads a file's bytes. A file that cannot be loaded carries the problem instead."""
    if isinstance(given, LoadedFile):
        return given
    try:
        return from_bytes(given.name, limits.read_file(given.path, given.name, settings))
    except FileError as error:
        problem = str(error)
    except OSError as error:
        problem = f"{given.name} cannot be opened: {error.strerror}. Check that you may read it."
    size = None  # all that tells it from another file of the same name
    with suppress(OSError):
        size = given.path.stat().st_size
    return LoadedFile(given.name, _hash(f"{size} {problem}"), b"", problem)


def unlocked(file: LoadedFile, password: str | None, settings: Settings) -> LoadedFile:
    """The file decrypted, so that it can go into the queue without its password.

    One that stays locked keeps its bytes, for another password to be tried.
    """
    if not password:
        return file
    opened = open_loaded(file, password, settings)
    if isinstance(opened, Document):
        return file._replace(problem=opened.pages[0].unread)
    return file._replace(data=opened.data)


def open_loaded(file: LoadedFile, password: str | None, settings: Settings) -> Opened:
    """Opens a loaded file. One that cannot be opened becomes a document of one unread page, with the reason."""
    try:
        if file.problem:
            raise FileError(file.problem)
        return ocr.open_file(file.name, file.data, password, settings).model_copy(update={"id": file.id})
    except FileError as error:
        return unopened(file.name, file.id, str(error))


def unopened(name: str, id: str, reason: str) -> Document:
    """The document of one unread page that stands for a file that could not be opened."""
    stub = File(id=_hash(id + reason), name=name, kind="unknown", data=b"", page_count=1)
    return Document(file=stub, reader="none", pages=(Page(number=1, source="text", unread=reason, retry=True),))


def read_opened(workspace: Workspace, opened: Iterable[Opened], count: int) -> Iterator[Document]:
    """A document for each of about `count` files, in order. A kept reading is reused, and a new one is kept."""
    database, reader, watcher = workspace.database, workspace.reader, workspace.watcher

    def kept_or_unread() -> Iterator[Opened]:
        for item in opened:
            if database and isinstance(item, File) and _worth_keeping(item):
                item = db.find_reading(database, item, reader.version) or item
            watcher.opened(item.page_count if isinstance(item, File) else 0, files=count)
            yield item

    for document in reader.read(kept_or_unread(), watcher.page_read):
        yield db.save_reading(database, document) if database and _worth_keeping(document.file) else document


def read_stored(workspace: Workspace, files: Sequence[File]) -> Iterator[Document]:
    """A document for each file from the database, as a run would read it today."""
    return read_opened(workspace, files, len(files))


def read_documents(
    workspace: Workspace, files: Sequence[InputFile | LoadedFile], password: str | None
) -> Iterator[Document]:
    """A document for each of the user's files and each of their attachments, in order."""
    return chain.from_iterable(read_groups(workspace, [[file] for file in files], password))


def read_groups(
    workspace: Workspace, groups: Sequence[Sequence[InputFile | LoadedFile]], password: str | None
) -> Iterator[list[Document]]:
    """The documents of each group of files, with their attachments. Later groups are being read meanwhile."""
    settings = workspace.settings
    sizes: deque[int] = deque()

    def opened() -> Iterator[Opened]:
        for group in groups:
            files = load_files(group, password, settings)
            sizes.append(len(files))
            yield from (open_loaded(file, password, settings) for file in files)

    stream = read_opened(workspace, opened(), sum(map(len, groups)))
    for first in stream:
        yield [first, *islice(stream, sizes.popleft() - 1)]


def unread_messages(document: Document) -> Iterator[str]:
    """A message for each run of pages that could not be read for the same reason."""
    for reason, pages in groupby(document.pages, key=lambda page: page.unread):
        if reason:
            first, *rest = (page.number for page in pages)
            which = f"pages {first}–{rest[-1]}" if rest else f"page {first}"
            yield reason if document.file.kind == "unknown" else f"{document.name}, {which}: " + reason


def _worth_keeping(file: File) -> bool:
    """Whether a file's reading is to be stored and reused.

    Plain text is read sooner than it is fetched, and under another name the same bytes may be a web page or an e-mail.
    """
    return file.kind not in ("text", "html", "email")


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
