"""The backup file: a ZIP of `manifest.json` and each table's rows in Postgres's binary COPY format. It holds no SQL.

Binary, because as text a large document would double, and pass the 1 GB that Postgres allows a line.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO, Annotated
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, Field

from citebox.errors import UnavailableError, UsageError
from citebox.system.outputs import open_outputs

FORMAT = 1
MANIFEST = "manifest.json"
_MARK = b"citebox backup"
_MOST_MANIFEST = 10_000_000
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError, OSError)


class SavedTable(BaseModel):
    """A table's columns and its number of rows in a backup."""

    columns: list[str]
    rows: int


class _Head(BaseModel):
    """What a manifest of any format begins with."""

    format: int
    citebox: str


class Manifest(_Head):
    """A backup's description of what it holds."""

    made: datetime
    migrations: set[int] = Field(min_length=1)
    tables: dict[str, SavedTable]
    sequences: dict[str, Annotated[int, Field(ge=1, lt=2**63)]]
    """The next value of each."""


def rows_of(archive: ZipFile, table: str, write: bool = False) -> IO[bytes]:
    """Opens the member of a backup that holds a table's rows."""
    return archive.open(f"tables/{table}", "w" if write else "r", force_zip64=write)


@contextmanager
def new_archive(path: Path) -> Iterator[ZipFile]:
    """Opens a backup for writing. It appears only once it is whole and on the disk, and only its owner may read it."""
    real = Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114  (Path's may raise)

    def check(_: Path) -> None:
        if real.exists() and not (real.is_file() and (not real.stat().st_size or _is_backup(real))):
            raise UsageError(f"{path} exists and is no backup, so it is not replaced. Name another file.")

    if not os.path.isdir(real.parent):  # noqa: PTH112
        raise UsageError(f"There is no folder {path.parent}. Create it, or name a file in another.")
    with (
        open_outputs(real, "Mend that, or name another file.", check) as outputs,
        ZipFile(outputs.open(real.name), "w", ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.comment = _MARK
        yield archive


def _is_backup(path: Path) -> bool:
    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(path) as archive:
        return archive.comment == _MARK
    return False


@contextmanager
def checked_archive(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """Opens a backup for reading, after checking the whole file against its checksums."""
    try:
        stream = path.open("rb")
    except OSError as error:
        raise UsageError(f"{path} cannot be opened: {error.strerror}. Name a file from `citebox backup`.") from None
    with stream:
        try:
            archive = ZipFile(stream)
            with archive.open(MANIFEST) as member:
                text = member.read(_MOST_MANIFEST)
            if (head := _Head.model_validate_json(text)).format > FORMAT:
                raise too_new(path, head.citebox)
            manifest = Manifest.model_validate_json(text)
            for table in manifest.tables:
                rows_of(archive, table).close()
            if archive.testzip() is not None:
                raise BadZipFile
        except _ZIP_ERRORS:
            raise damaged(path) from None
        with archive:
            yield archive, manifest


def damaged(path: Path) -> UsageError:
    """The error for a file that cannot be restored."""
    return UsageError(
        f"{path} is damaged, cut off, or no backup of citebox. Nothing was changed. Copy it again, or use another."
    )


def too_new(path: Path, version: str) -> UnavailableError:
    """The error for a backup of a later release."""
    return UnavailableError(
        f"{path} was made by a newer citebox ({version[:40]}). Nothing was changed. Upgrade citebox to restore it."
    )
