"""Private temporary files and folders that do not outlast a killed process for long.

A process locks each one that it has in use, so one that is not locked is a leftover, which the next process removes.
"""

import fcntl
import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

_SCRATCH = "citebox-scratch-"
_SECONDS_TO_LOCK = 60


class PendingFile:
    """A file that is being written in `folder`. Where the file system allows, it has no name until it is whole."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / f".citebox-{secrets.token_hex(8)}.part"
        try:
            handle, self._named = os.open(folder, os.O_RDWR | os.O_TMPFILE, 0o600), False
        except (AttributeError, OSError):  # only Linux has such files, and not on network shares
            handle, self._named = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600), True
        _lock(handle)
        self.stream: BinaryIO = os.fdopen(handle, "w+b")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._path.unlink(missing_ok=True)
        with suppress(OSError):  # what it could not flush is of no use any more
            self.stream.close()

    def finish(self) -> None:
        """Puts the content on the disk, under the temporary name."""
        self.stream.flush()
        os.fsync(handle := self.stream.fileno())
        if not self._named:  # Python follows the link only if it is given a descriptor, which the kernel ignores here
            os.link(f"/proc/self/fd/{handle}", self._path, src_dir_fd=handle)

    def move_to(self, path: Path) -> None:
        self._path.replace(path)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private folder in the system's temporary one, removed when the block ends."""
    for leftover in Path(tempfile.gettempdir()).glob(f"{_SCRATCH}*"):
        _remove_unless_in_use(leftover)
    with tempfile.TemporaryDirectory(prefix=_SCRATCH) as folder:
        handle = os.open(folder, os.O_RDONLY)
        try:
            _lock(handle)
            yield Path(folder)
        finally:
            os.close(handle)


def remove_leftovers(folder: Path) -> None:
    """Removes what killed processes left in `folder`, the unfinished exports and backups of 0.1.0 included."""
    for leftover in (*folder.glob(".citebox-*.part"), *folder.glob(".citebox-export-????????")):
        _remove_unless_in_use(leftover)
    for leftover in filter(Path.is_file, folder.glob(".*.????????.part")):
        with suppress(OSError), leftover.open("rb") as stream:
            if (head := stream.read(37)).startswith(b"PK") and head.endswith(b"tables/"):
                leftover.unlink()


def _lock(handle: int) -> None:
    with suppress(OSError):  # where nothing can be locked, nothing is taken for a leftover either
        fcntl.flock(handle, fcntl.LOCK_EX)


def _remove_unless_in_use(path: Path) -> None:
    """Removes a file or folder that no process has locked. A new and empty one stays, as it may be about to be."""
    with suppress(OSError):
        handle = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        try:
            is_folder = path.is_dir()
            filled = any(path.iterdir()) if is_folder else path.stat().st_size
            if filled or time.time() - path.stat().st_mtime > _SECONDS_TO_LOCK:
                fcntl.flock(handle, fcntl.LOCK_SH | fcntl.LOCK_NB)
                shutil.rmtree(path) if is_folder else path.unlink()
        finally:
            os.close(handle)
