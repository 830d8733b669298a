"""The worker processes in which pages are read.

They are plain subprocesses. `multiprocessing` would either fork a process that has threads, or import the user's
script again in each child; and in its pools one crash fails every page in hand.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.model.document import File, Page
from citebox.ocr.messages import Reply, Task, failed_page, unpack

log = logging.getLogger(__name__)

PAGE_SECONDS = 600.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._file_id: str | None = None
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "citebox.ocr.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if settings.log_level == "debug" else subprocess.DEVNULL,
            env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
        )
        self._settings = settings

    def read(self, file: File, number: int, threads: int) -> Reply | None:
        """None if the process died, or was ended for taking too long."""
        assert self.process.stdin and self.process.stdout
        task = Task(number, threads, self._settings, None if file.id == self._file_id else file)
        self._file_id = file.id
        deadline = threading.Timer(PAGE_SECONDS, self.process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump(task, self.process.stdin, pickle.HIGHEST_PROTOCOL)
            self.process.stdin.flush()
            reply: Reply = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        finally:
            deadline.cancel()
        return reply

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # leaving the block closes the pipes and waits
            pass


class Pool:
    """Up to `size` workers, each started when a page first finds none free."""

    def __init__(self, settings: Settings, size: int) -> None:
        self._settings = settings
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="citebox-reader")
        self._lock = threading.Lock()
        self._closed = False
        self._free: list[Worker] = []
        self.workers: set[Worker] = set()

    def submit(self, file: File, number: int, threads: int) -> Future[Page]:
        return self._threads.submit(self._read, file, number, threads)

    def start(self, count: int) -> None:
        workers = [self._take() for _ in range(count)]
        with self._lock:
            self._free += filter(None, workers)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._threads.shutdown(wait=False, cancel_futures=True)
            for worker in self.workers:
                worker.process.kill()
        self._threads.shutdown()
        while self.workers:
            self.workers.pop().close()

    def _read(self, file: File, number: int, threads: int) -> Page:
        worker = self._take()
        reply = worker.read(file, number, threads) if worker else None
        if worker is None or reply is None:
            self._bury(worker, file, number)
            return failed_page(number, "The reader stopped on this page: it crashed, or ran out of memory or time.")
        with self._lock:
            self._free.append(worker)
        if isinstance(reply, UnavailableError):
            raise reply
        return unpack(reply)

    def _take(self) -> Worker | None:
        with self._lock:
            if self._closed:
                return None
            if self._free:
                return self._free.pop()
            try:
                worker = Worker(self._settings)
            except OSError as error:
                message = f"A process to read pages could not be started ({error.strerror}). Free some memory."
                raise UnavailableError(message) from None
            self.workers.add(worker)
            return worker

    def _bury(self, worker: Worker | None, file: File, number: int) -> None:
        with self._lock:
            if worker is None or self._closed:
                return
            self.workers.remove(worker)
        worker.close()
        log.info("A worker ended with status %s on page %d of %s", worker.process.returncode, number, file.id)
