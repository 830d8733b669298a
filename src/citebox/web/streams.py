"""Long work whose progress and results are sent as they come, a line of JSON each.

Nothing is kept on the server, so only the one who asked sees any of it, and the work ends when they leave.
"""

import asyncio
import json
import logging
import threading
import time
import traceback
from collections.abc import AsyncIterator, Callable
from queue import SimpleQueue

from fastapi.responses import StreamingResponse

from citebox.errors import CiteboxError
from citebox.messages import worded
from citebox.run.workspace import ServerWatcher
from citebox.web.responses import OWN_FAULT, as_json

log = logging.getLogger(__name__)

TURNS = threading.Semaphore(2)
"""Each piece of work may start readers of its own, and reviewers need the machine too."""
_POLL_SECONDS, _QUIET_SECONDS = 0.05, 10


class _AbandonedError(Exception):
    pass


class Stream(ServerWatcher):
    """A watcher that sends progress to the browser."""

    def __init__(self) -> None:
        self.lines: SimpleQueue[str | None] = SimpleQueue()
        self.abandoned = False
        self._pages = 0

    def send(self, **event: object) -> None:
        """Sends one line of JSON. It raises once the browser has gone, which ends the work at its next step."""
        if self.abandoned:
            raise _AbandonedError
        self.lines.put(as_json(event))

    def doing(self, text: str) -> None:
        self.send(doing=text)

    def opened(self, pages: int, files: int) -> None:
        self.doing("Reading")

    def page_read(self) -> None:
        self._pages += 1
        self.doing(f"Reading, {self._pages} {'page' if self._pages == 1 else 'pages'} done")

    def extracting(self) -> None:
        self.doing("Finding values")

    def warn(self, text: str) -> None:
        self.send(note=worded(text, "app"))


def streamed(work: Callable[[Stream], None]) -> StreamingResponse:
    """A response that runs `work` in a thread and streams what it sends.

    The last line is `{"done": true}`, so that a broken connection cannot pass for the end.
    """

    async def lines() -> AsyncIterator[str]:
        stream, last = Stream(), time.monotonic()
        threading.Thread(target=_run, args=(work, stream), name="streamed work", daemon=True).start()
        try:
            while True:
                if not stream.lines.empty():
                    if (line := stream.lines.get()) is None:
                        break
                    yield line + "\n"
                elif time.monotonic() - last > _QUIET_SECONDS:  # a proxy cuts a connection that is silent for long
                    last = time.monotonic()
                    yield "{}\n"
                else:
                    await asyncio.sleep(_POLL_SECONDS)
            yield json.dumps({"done": True}) + "\n"
        finally:
            stream.abandoned = True

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


def _run(work: Callable[[Stream], None], stream: Stream) -> None:
    try:
        stream.doing("Waiting for a turn")
        with TURNS:
            stream.doing("Starting")
            work(stream)
    except _AbandonedError:
        pass
    except CiteboxError as error:
        stream.lines.put(as_json({"problem": worded(str(error), "app")}))
    except Exception as error:
        # The error's own text may quote a document, so only its kind and its place are logged.
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        stream.lines.put(as_json({"problem": OWN_FAULT}))
    finally:
        stream.lines.put(None)
