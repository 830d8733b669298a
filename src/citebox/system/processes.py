"""Child processes, for work that a file can crash or hang.

They are plain subprocesses. `multiprocessing` would either fork a process that has threads, or import the user's
script again in each child; and in its pools one crash fails all the work in hand.
"""

import atexit
import gc
import os
import pickle
import resource
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from citebox.errors import CiteboxError, UnavailableError

if TYPE_CHECKING:
    from citebox.config import Settings

_Result = TypeVar("_Result")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_START_SECONDS = 120
_GRACE_SECONDS = 5
_MOST_SHARED = 4


class CallLimits(NamedTuple):
    """The time and memory that one call may use."""

    seconds: float
    setting: str
    """The one that gave the seconds."""
    megabytes: int

    @classmethod
    def for_page(cls, settings: "Settings") -> "CallLimits":
        return cls(settings.page_seconds, "CITEBOX_PAGE_SECONDS", settings.process_megabytes)

    @classmethod
    def for_report(cls, settings: "Settings") -> "CallLimits":
        return cls(settings.report_seconds, "CITEBOX_REPORT_SECONDS", settings.process_megabytes)


class StoppedError(Exception):
    """A call gave no result. The text says why, in words that follow "it"."""


class LateError(StoppedError):
    """A call was ended for taking too long."""


class Child:
    """A child process that runs functions, for one thread at a time.

    It starts at once, and imports `modules` while its parent goes on.
    """

    def __init__(self, *modules: str, verbose: bool = False) -> None:
        self._key: Hashable = None
        self._ready = False
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", "from citebox.system.processes import serve; serve()", *modules],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if verbose else subprocess.DEVNULL,
                env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,  # Ctrl-C is for the parent, which then ends its children
            )
        except OSError as error:
            raise UnavailableError(f"A process could not be started ({error.strerror}). Free some memory.") from None

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def call(
        self,
        allowed: CallLimits,
        function: Callable[..., _Result],
        subject: object,
        *more: object,
        key: Hashable = None,
    ) -> _Result:
        """Returns `function(subject, *more)`, run in the child.

        Raises the function's `CiteboxError`, or `StoppedError`. A subject under the same `key` as the last one is not
        sent again.
        """
        sent = () if key is not None and key == self._key else (subject,)
        self._key = key
        if not self._ready:  # a slow start is not the file's fault
            self._ready = self._exchange(None, allowed._replace(seconds=_START_SECONDS))
        reply = self._exchange((allowed, function, sent, more), allowed)
        if isinstance(reply, CiteboxError | StoppedError):
            raise reply
        result: _Result = reply
        return result

    def _exchange(self, request: object, allowed: CallLimits) -> Any:  # noqa: ANN401
        assert self.process.stdin and self.process.stdout
        started = time.monotonic()
        deadline = threading.Timer(allowed.seconds, self.kill)
        deadline.daemon = True
        try:
            deadline.start()
            if request is not None:
                pickle.dump(request, self.process.stdin, pickle.HIGHEST_PROTOCOL)
                self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            if time.monotonic() - started >= allowed.seconds:
                late = f"took longer than the limit of {allowed.seconds:g} seconds"
                raise LateError(f"{late} (for whoever runs citebox: {allowed.setting})") from None
            raise StoppedError(f"crashed, or {_out_of_memory(allowed)}") from None
        except BaseException:  # its reply would be taken for that of the next call
            self.close()
            raise
        finally:
            deadline.cancel()

    def kill(self) -> None:
        """Kills the child with whatever it has started, such as Tesseract. Any thread may call this."""
        if self.alive:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        """Kills the child, waits for it, and closes its pipes."""
        self.kill()
        self.process.wait()
        with suppress(OSError), self.process:  # leaving the block closes the pipes
            pass


def _out_of_memory(allowed: CallLimits) -> str:
    return f"ran out of memory (for whoever runs citebox: CITEBOX_PROCESS_MEGABYTES is {allowed.megabytes})"


class _Shared:
    """The children that any thread may borrow. They last as long as the process."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.free: list[Child] = []
        self.all: set[Child] = set()
        self.slots = threading.BoundedSemaphore(_MOST_SHARED)

    def take(self, *modules: str) -> Child:
        with suppress(IndexError):
            while not (child := self.free.pop()).alive:
                self.all.discard(child)
                child.close()
            return child
        self.all.add(child := Child(*modules))
        return child

    def end(self) -> None:
        for child in list(self.all):
            child.kill()
        while self.free:
            self.free.pop().close()


_shared = _Shared()
atexit.register(_shared.end)
os.register_at_fork(after_in_child=_shared.forget)


@contextmanager
def shared_child(*modules: str) -> Iterator[Child]:
    """Lends a shared child. There are a few, so that one that hangs holds up no other caller."""
    with _shared.slots:
        child = _shared.take(*modules)
        try:
            yield child
        finally:
            _shared.free.append(child)


def call_in_child(
    allowed: CallLimits, function: Callable[..., _Result], subject: object, *more: object, key: Hashable = None
) -> _Result:
    """Runs a function in a shared child process, as `Child.call` does."""
    with shared_child() as child:
        return child.call(allowed, function, subject, *more, key=key)


def serve() -> None:
    """The child's main loop: answers each call, until its input ends."""
    # Native libraries print to standard output, so replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would leave the document on the disk
    with suppress(OSError):  # when the machine runs out of memory, Linux is to end this process and not its parent
        Path("/proc/self/oom_score_adj").write_text("1000")
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    for module in sys.argv[1:]:
        import_module(module)
    gc.freeze()
    gc.set_threshold(50_000)  # a page makes thousands of tuples and no cycles
    reply: object = True
    subject: tuple[object, ...] = ()
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(reply, replies, pickle.HIGHEST_PROTOCOL)
            replies.flush()
            allowed, function, sent, more = pickle.load(sys.stdin.buffer)
            subject = sent or subject
            reply = _answer(allowed, function, *subject, *more)


def _end_with(parent: int) -> None:
    """Kills this process and its own children once `parent` has gone."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.killpg(0, signal.SIGKILL)


def _answer(allowed: CallLimits, function: Callable[..., object], *arguments: object) -> object:
    """Calls a function within its limits, and returns its result or its error."""
    with suppress(ValueError, OSError):  # the user's own limit is lower
        resource.setrlimit(
            resource.RLIMIT_DATA, (allowed.megabytes * 10**6, resource.getrlimit(resource.RLIMIT_DATA)[1])
        )
    signal.alarm(int(allowed.seconds) + _GRACE_SECONDS)  # for an orphan that hangs with the interpreter locked
    try:
        return function(*arguments)
    except CiteboxError as error:
        return error
    except MemoryError:
        return StoppedError(_out_of_memory(allowed))
    except Exception as error:  # whatever went wrong with this call, the others go on
        traceback.print_tb(error.__traceback__)  # without the message, which may quote the document
        return StoppedError(f"failed ({type(error).__name__})")
    finally:
        signal.alarm(0)
