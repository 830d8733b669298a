"""The worker processes in which pages are read."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from citebox.config import Settings
from citebox.model.document import File, Page
from citebox.ocr.messages import PackedPage, failed_page, unpack
from citebox.ocr.timeouts import TimeoutLog
from citebox.system.processes import CallLimits, Child, LateError, StoppedError

log = logging.getLogger(__name__)

_PRELOADED = ("citebox.ocr.worker", "citebox.ocr.pdf.page")
"""What a worker imports as it starts, before a page's time limit begins to run."""


def _read_page(file: File, number: int, threads: int, settings: Settings) -> PackedPage:
    """Reads one page, in the worker. Importing the reader here keeps pdfium and numpy out of the parent."""
    from citebox.ocr.worker import read_page

    return read_page(file, number, threads, settings)


class WorkerPool:
    """Up to `size` worker processes, each started when a page first finds none free."""

    def __init__(self, settings: Settings, size: int) -> None:
        self._settings = settings
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="citebox-reader")
        self._lock = threading.Lock()
        self._closed = False
        self._free: list[Child] = []
        self._timeouts = TimeoutLog()
        self.workers: set[Child] = set()

    def submit(self, file: File, number: int, threads: int) -> Future[Page]:
        """Queues a page to be read. A crash or a timeout gives an unread page, not an exception."""
        return self._threads.submit(self._read, file, number, threads)

    def start(self, count: int) -> None:
        """Makes sure that `count` free workers are running."""
        workers = [self._take() for _ in range(count)]
        with self._lock:
            self._free += filter(None, workers)

    def close(self) -> None:
        """Cancels the pages that wait, and ends every worker."""
        with self._lock:
            self._closed = True
            self._threads.shutdown(wait=False, cancel_futures=True)
            for worker in self.workers:
                worker.kill()
        self._threads.shutdown()
        while self.workers:
            self.workers.pop().close()

    def _read(self, file: File, number: int, threads: int) -> Page:
        refusal = self._timeouts.refusal(file.id, number)
        if refusal or (worker := self._take()) is None:
            return failed_page(number, f"Reading this page {refusal or 'was stopped'}.")
        allowed = CallLimits.for_page(self._settings)
        try:
            return unpack(worker.call(allowed, _read_page, file, number, threads, self._settings, key=file.id))
        except StoppedError as error:
            log.info("Reading page %d of %s %s", number, file.id, error)
            if isinstance(error, LateError):
                self._timeouts.record(file.id, number, error, allowed.seconds)
            return failed_page(number, "Reading this page " + str(error) + ".")
        finally:
            with self._lock:
                self._free.append(worker)

    def _take(self) -> Child | None:
        """A free worker, or a new one; None once the pool is closed."""
        with self._lock:
            if self._closed:
                return None
            while self._free:
                if (worker := self._free.pop()).alive:
                    return worker
                self.workers.remove(worker)
                worker.close()
            worker = Child(__name__, *_PRELOADED, verbose=self._settings.log_level == "debug")
            self.workers.add(worker)
            return worker
