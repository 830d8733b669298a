"""Uploads, read one after another in the background of this process."""

import logging
import queue
import secrets
import threading
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory

from citebox import desk, ocr
from citebox.config import Settings
from citebox.engines import choose_engine, start_engine
from citebox.errors import CiteboxError, FileError, NotFoundError, RefusedError
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.model.user import User
from citebox.paths import CaseFiles
from citebox.pipeline import extract_cases
from citebox.workspace import Watcher, Workspace

log = logging.getLogger(__name__)

_KEPT = 100
"""Finished uploads whose outcome can still be looked at."""


class _StoppedError(Exception):
    pass


@dataclass
class Upload:
    user: User
    form: Form
    inputs: Mapping[str, Value]
    cases: Sequence[CaseFiles]
    folder: TemporaryDirectory[str]
    password: str | None = field(repr=False)
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    doing: str = "Waiting for an earlier upload"
    share: float = 0.0
    made: list[tuple[int, str]] = field(default_factory=list)
    """The id and the name of each case stored so far."""
    problems: list[str] = field(default_factory=list)
    done: bool = False
    seen: bool = False
    """Its outcome has been shown."""

    @property
    def title(self) -> str:
        first, *others = (file.name for case in self.cases for file in case.files)
        return self.cases[0].name or (f"{first} and {len(others)} more" if others else first)


class _Progress(Watcher):
    def __init__(self, upload: Upload, at: desk.Desk, stopping: threading.Event) -> None:
        self._upload, self._desk, self._stopping = upload, at, stopping
        self._files = self._pages = self._read = 0
        self._expected = 1.0

    def opened(self, pages: int, files: int) -> None:
        self._files += 1
        self._pages += pages
        self._expected = max(self._pages * files / self._files, 1)
        self._tell("Reading")

    def page_read(self) -> None:
        self._read += 1
        self._upload.share = max(self._upload.share, 0.9 * min(self._read / self._expected, 1))
        self._tell(f"Reading, {self._read} {'page' if self._read == 1 else 'pages'} done")

    def extracting(self) -> None:
        self._tell("Finding values")

    def saving(self, case: str) -> None:
        self._tell("Saving")
        desk.check_upload(self._desk, self._upload.user, case, self._upload.form)

    def warn(self, text: str) -> None:
        self._upload.problems.append(text)

    def _tell(self, doing: str) -> None:
        if self._stopping.is_set():
            raise _StoppedError
        made, cases = len(self._upload.made), len(self._upload.cases)
        self._upload.doing = f"{doing}. Cases made: {made} of {cases}" if cases > 1 else doing


class Uploads:
    def __init__(self, settings: Settings, at: desk.Desk) -> None:
        self._settings, self._desk = settings, at
        self._uploads: dict[str, Upload] = {}
        self._waiting: queue.SimpleQueue[Upload | None] = queue.SimpleQueue()
        self._stopping = threading.Event()
        # A daemon, so that a model which takes minutes to answer cannot keep the server from stopping.
        self._thread = threading.Thread(target=self._work, name="uploads", daemon=True)
        self._thread.start()

    def add(self, upload: Upload) -> None:
        for old in [one for one in list(self._uploads.values()) if one.done][:-_KEPT]:
            self._uploads.pop(old.id, None)
        self._uploads[upload.id] = upload
        self._waiting.put(upload)

    def of(self, user: User) -> list[Upload]:
        return [upload for upload in list(self._uploads.values()) if upload.user.name == user.name]

    def find(self, user: User, id: str) -> Upload:
        for upload in self.of(user):
            if upload.id == id:
                return upload
        raise NotFoundError("This upload is not known; citebox may have been restarted. Send any missing case again.")

    def close(self) -> None:
        self._stopping.set()
        self._waiting.put(None)
        self._thread.join(5)
        for upload in list(self._uploads.values()):
            upload.folder.cleanup()

    def _work(self) -> None:
        while (upload := self._waiting.get()) and not self._stopping.is_set():
            try:
                self._extract(upload)
            except _StoppedError:
                return
            except CiteboxError as error:
                upload.problems.append(str(error))
            except Exception as error:
                log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
                upload.problems.append("citebox met a fault of its own. The server's log says where.")
            finally:
                upload.folder.cleanup()
                made = len(upload.made)
                upload.doing = (
                    f"{made} {'case was' if made == 1 else 'cases were'} made." if made else "No case was made."
                )
                upload.password, upload.done = None, True

    def _extract(self, upload: Upload) -> None:
        upload.doing = "Starting"
        choice = choose_engine(self._settings, upload.form, None, None, fresh=False)
        left = list(upload.cases)
        with ocr.Reader(self._settings) as reader:
            progress = _Progress(upload, self._desk, self._stopping)
            workspace = Workspace(self._settings, reader, self._desk.database, progress)
            engine = start_engine(workspace, choice)
            while left:
                try:
                    cases = tuple(left)
                    for result in extract_cases(workspace, cases, upload.form, engine, upload.password, upload.inputs):
                        del left[0]
                        if isinstance(result, FileError):
                            upload.problems.append(_for_the_page(str(result)))
                        else:  # only the name: the rest may be what this person is to be blind to
                            upload.made.append((desk.case_id(self._desk, result.case.case), result.case.case))
                except RefusedError as error:
                    del left[0]
                    upload.problems.append(str(error))


def _for_the_page(text: str) -> str:
    return text.replace("with --password", "as the PDF password")
