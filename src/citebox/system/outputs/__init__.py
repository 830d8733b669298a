"""Writes every file that a user asks for: whole or not at all, private, and never over somebody else's file."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from citebox.errors import UnavailableError, UsageError
from citebox.system.outputs import checksums
from citebox.system.outputs.signatures import is_editable_export, is_output
from citebox.system.outputs.temporary import PendingFile, remove_leftovers


class Outputs:
    """New files for one folder, which take their names together once all are written."""

    def __init__(self, folder: Path, check: Callable[[Path], None] | None, stack: ExitStack) -> None:
        self._folder, self._own_check, self._stack = folder, check, stack
        self._check = check or check_replaceable
        self._pending: dict[Path, PendingFile] = {}
        self.set_aside: list[Path] = []
        """The new names of earlier exports that may have been edited, and so were kept."""

    @property
    def paths(self) -> list[Path]:
        return list(self._pending)

    def open(self, name: str) -> BinaryIO:
        """Opens the stream for the file `name`. The caller leaves it open."""
        self._check(path := self._folder / name)
        self._pending[path] = self._stack.enter_context(PendingFile(self._folder))
        return self._pending[path].stream

    def _publish(self) -> None:
        """Gives the files their names. All that needs room on the disk is done before the first is replaced."""
        for pending in self._pending.values():
            pending.finish()
        for path in self._pending:
            self._check(path)  # a file may have appeared meanwhile
        if self._own_check is None:
            sums = {path: checksums.checksum(pending.stream) for path, pending in self._pending.items()}
            self.set_aside = [_set_aside(path) for path in sums if _may_be_edited(path, sums[path])]
            checksums.record(self._folder, sums)
        for path, pending in reversed(self._pending.items()):
            pending.move_to(path)
        with suppress(OSError):  # not every file system can flush a folder
            self._stack.callback(os.close, handle := os.open(self._folder, os.O_RDONLY))
            os.fsync(handle)


@contextmanager
def open_outputs(target: Path, advice: str, check: Callable[[Path], None] | None = None) -> Iterator[Outputs]:
    """Files in the folder of `target`, which is made if need be. They appear when the block ends without an error.

    If writing fails, the error names `target` and ends in `advice`. `check` raises for a path that must not be
    replaced. It stands in for `check_replaceable`, and then no checksums are recorded.
    """
    try:
        _make_folder(target.parent)
        remove_leftovers(target.parent)
        with ExitStack() as stack:
            yield (outputs := Outputs(target.parent, check, stack))
            outputs._publish()
    except OSError as error:
        raise UnavailableError(f"{target} cannot be written: {error.strerror}. {advice}") from None


def write_output(path: Path, data: bytes, advice: str, check: Callable[[Path], None] | None = None) -> None:
    """Writes one file, as `open_outputs` does."""
    with open_outputs(path, advice, check) as outputs:
        outputs.open(path.name).write(data)


def check_replaceable(path: Path) -> None:
    """Raises `UsageError` unless `path` is free, empty, or a file as citebox wrote it."""
    if not path.exists():
        return
    if not path.is_file():
        raise UsageError(f"{path} is there already, and is not a file. Move it, or write elsewhere.")
    if not path.stat().st_size:
        return
    if recorded := checksums.recorded(path):
        if checksums.of_file(path) not in recorded:
            raise UsageError(
                f"{path} has changed since citebox wrote it, so it is not replaced. Move it, or write elsewhere."
            )
    elif not (is_output(path) or is_editable_export(path)):
        raise UsageError(
            f"{path} is not a file as citebox writes it, so it is not replaced. Move it, or write elsewhere."
        )


def _may_be_edited(path: Path, new_sum: str) -> bool:
    if not path.exists() or checksums.recorded(path):
        return False
    return is_editable_export(path) and checksums.of_file(path) != new_sum


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.bak{number or ''}") for number in count())
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def _make_folder(folder: Path) -> None:
    """Makes a folder and its parents, all private. `Path.mkdir` would give that mode to the last alone."""
    for missing in reversed([one for one in (folder, *folder.parents) if not one.is_dir()]):
        missing.mkdir(mode=0o700, exist_ok=True)
