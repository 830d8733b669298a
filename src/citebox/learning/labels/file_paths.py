"""Finds the file that a label names, also when the path was written on another system."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath


def find_file(folder: Path, written: str) -> tuple[Path, bool]:
    """Returns the path that `written` means from `folder`, and whether the file is there."""
    parts = PureWindowsPath(written).parts
    usual = Path(os.path.normpath(folder / written.replace("\\", "/")))
    for path in (usual, folder / written):
        if os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises on a name that is too long)
            return Path(os.path.normpath(path)), True
    # Of a whole path on another machine, only the end can be right here.
    starts = range(1, len(parts)) if PureWindowsPath(written).anchor else (0,)
    for start in starts:
        if len(found := list(_in_any_case(folder, parts[start:]))) == 1:
            return Path(os.path.normpath(found[0])), True
    return usual, False


def _in_any_case(folder: Path, parts: tuple[str, ...]) -> Iterator[Path]:
    if not parts:
        yield folder
        return
    try:
        entries = [folder / "..", *folder.iterdir()]
    except OSError:
        return
    for entry in entries:
        if comparable(entry.name) == comparable(parts[0]):
            yield from _in_any_case(entry, parts[1:])


def comparable(name: str) -> str:
    """Folds a file's name for comparison.

    Windows and macOS ignore case, and macOS stores accents apart from letters.
    """
    return unicodedata.normalize("NFC", name).casefold()
