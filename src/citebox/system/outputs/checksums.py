"""The checksums of the files that citebox has written in a folder, kept in a hidden file there.

Lines are only appended, and before a file takes its name. So writers need no lock, and whichever version a crash
leaves in place is on the list. Names are hashed too, since the list outlasts the files.
"""

import hashlib
import os
from collections.abc import Mapping
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO, cast


def checksum(stream: BinaryIO) -> str:
    """The SHA-256 of a whole stream."""
    stream.seek(0)
    return hashlib.file_digest(cast(BufferedIOBase, stream), "sha256").hexdigest()


def of_file(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as stream:
        return checksum(stream)


def recorded(path: Path) -> set[str]:
    """The checksum of each version of `path` that citebox wrote."""
    try:
        lines = _list_in(path.parent).read_text("ascii", "replace").splitlines()
    except FileNotFoundError:
        return set()
    start = f"{_key(path)} "
    return {line.removeprefix(start) for line in lines if line.startswith(start)}


def record(folder: Path, sums: Mapping[Path, str]) -> None:
    """Appends the checksums of files in `folder` to its list."""
    lines = [f"\n{_key(path)} {sum}" for path, sum in sums.items() if sum not in recorded(path)]
    handle = os.open(_list_in(folder), os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    with os.fdopen(handle, "w") as stream:
        stream.write("".join(lines))
        stream.flush()
        os.fsync(handle)


def _list_in(folder: Path) -> Path:
    """The path of this user's list. Each has one, as several may write in one folder."""
    return folder / f".citebox-checksums-{os.getuid()}"


def _key(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]
