"""Reads files into documents, several pages at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from importlib.metadata import version
from itertools import chain
from typing import Self

from citebox.config import Settings
from citebox.model.document import Document, File, Page
from citebox.ocr import untrusted
from citebox.ocr.formats import FORMATS, paged_format
from citebox.ocr.formats.base import TextFormat
from citebox.ocr.plain import plain_page
from citebox.ocr.pool import WorkerPool
from citebox.ocr.text_tables import text_tables
from citebox.system.cores import usable_cores, worker_count
from citebox.system.processes import shared_child

REVISION = 6
"""Raise this with any change that makes a file read differently: kept readings are reused until then."""

_FILES_AHEAD_PER_WORKER = 3

_Started = tuple[File | Document, list[Future[Page]]]


class Reader:
    """Reads files into documents. Its worker processes start when a page needs one, and end with the `with` block."""

    def __init__(self, settings: Settings) -> None:
        from citebox.ocr.engine import engine_version

        own = f"reader {REVISION}, figures to {settings.figure_pages} pages"
        self.version = f"{own}; pypdfium2 {version('pypdfium2')}; {engine_version(settings)}"
        self._cores = min(usable_cores(), settings.cores or usable_cores())
        self._size = min(worker_count(), self._cores)
        self.pool = WorkerPool(settings, self._size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()

    def warm_up(self) -> None:
        """Starts a worker or two now, for a caller who expects pages and has to wait for something else first."""
        with shared_child(*untrusted.MODULES):  # the child that opens files
            self.pool.start(min(self._size, 2))

    def read(self, files: Iterable[File | Document], on_page: Callable[[], None] = lambda: None) -> Iterator[Document]:
        """A document for each file, in order; one that is already a document passes through.

        `files` is drawn on a few files ahead of the results. `on_page` is called, in this thread, for each page read.
        """
        waiting, threads = self._share_cores(iter(files))
        started: deque[_Started] = deque()
        try:
            while True:
                while self._has_room(started) and (item := next(waiting, None)) is not None:
                    numbers = range(1, _pages_for_workers(item) + 1)
                    futures = [self.pool.submit(item, n, threads) for n in numbers] if isinstance(item, File) else []
                    started.append((item, futures))
                if not started:
                    return
                document = self._finish(*started[0], on_page)
                started.popleft()
                yield document
        finally:
            for future in chain.from_iterable(futures for _, futures in started):
                future.cancel()

    def _share_cores(self, files: Iterator[File | Document]) -> tuple[Iterator[File | Document], int]:
        """`files` again, and the threads that each page may use: one, unless there are fewer pages than cores."""
        first: list[File | Document] = []
        pages = 0
        for item in files:
            first.append(item)
            pages += _pages_for_workers(item)
            if pages >= self._size or len(first) >= self._size * _FILES_AHEAD_PER_WORKER:
                pages = self._size
                break
        return chain(iter(first), files), max(self._cores // max(pages, 1), 1)

    def _has_room(self, started: deque[_Started]) -> bool:
        """Whether to start another file.

        Enough is queued behind the file in hand to keep every worker busy as it ends, and no more.
        """
        most = self._size * _FILES_AHEAD_PER_WORKER
        return len(started) < most and sum(len(futures) for _, futures in list(started)[1:]) < most

    def _finish(self, item: File | Document, futures: list[Future[Page]], on_page: Callable[[], None]) -> Document:
        """Waits for a file's pages, and makes the document."""
        if isinstance(item, Document):
            return item
        pages = []
        for page in (future.result() for future in futures) if futures else [_read_as_text(item)]:
            pages.append(page)
            on_page()
        return Document(file=item, reader=self.version, pages=tuple(pages))


def _pages_for_workers(item: File | Document) -> int:
    return item.page_count if isinstance(item, File) and paged_format(item.kind) else 0


def _read_as_text(file: File) -> Page:
    found = FORMATS.get(file.kind)
    if isinstance(found, TextFormat):
        page = found.read(file.data)
        return page.model_copy(update={"tables": text_tables(file.name, page.text)}) if file.kind == "text" else page
    return plain_page("", "citebox does not read this kind of file.")
