"""Saving a case's original files in a folder."""

import os
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from citebox.db import Database
from citebox.db.documents import load_original
from citebox.errors import UnavailableError
from citebox.model.decision import StoredDocument
from citebox.paths import SHORT_ID

_STEM_BYTES = 200


def file_name(name: str) -> str:
    """A document's name as a file's. An uploaded name may hold a path, or characters that no file system takes."""
    last = PurePosixPath(re.sub(r'[\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff]', "_", name.rpartition("/")[2]).strip(". "))
    suffix = last.suffix if len(last.suffix) <= SHORT_ID else ""
    return (last.name.removesuffix(suffix).encode()[:_STEM_BYTES].decode(errors="ignore") or "document") + suffix


def save_originals(database: Database, documents: Sequence[StoredDocument], folder: Path) -> list[Path]:
    """The paths of those that were kept, which are all that could be opened. Only the user may read them.

    No file is overwritten: where another has the name, the start of the document's id is added to it.
    """
    saved = []
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for document in documents:
            if document.kind != "unknown":
                data, path = load_original(database, document).data, folder / file_name(document.name)
                while not _put(path, data):
                    path = path.with_stem(f"{path.stem}-{document.id[:SHORT_ID]}")
                saved.append(path)
    except OSError as error:
        raise UnavailableError(
            f"The documents cannot be saved in {folder}: {error.strerror}. Mend that, or give another folder."
        ) from None
    return saved


def _put(path: Path, data: bytes) -> bool:
    """False if something else has this name."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
    return True
