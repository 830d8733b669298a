"""Saves a case's original files in a folder."""

import os
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from citebox.db import Database
from citebox.db.documents import load_original
from citebox.errors import UnavailableError, UsageError
from citebox.model.decision import StoredDocument
from citebox.system.outputs import write_output
from citebox.system.paths import SHORT_ID

_STEM_BYTES = 200


def file_name(name: str) -> str:
    """A safe file name for a document. An uploaded name may hold a path, or characters that no file system takes."""
    last = PurePosixPath(re.sub(r'[\x00-\x1f\x7f\\:*?"<>|\ud800-\udfff]', "_", name.rpartition("/")[2]).strip(". "))
    suffix = last.suffix if len(last.suffix) <= SHORT_ID else ""
    return (last.name.removesuffix(suffix).encode()[:_STEM_BYTES].decode(errors="ignore") or "document") + suffix


def save_originals(database: Database, documents: Sequence[StoredDocument], folder: Path) -> list[Path]:
    """Saves each document that could be opened, readable by the user alone, and returns the paths.

    No file is overwritten: where another has the name, the start of the document's id is added to it.
    """
    saved = []
    try:
        for document in documents:
            if document.kind != "unknown":
                data, path = load_original(database, document).data, folder / file_name(document.name)
                while not _is_free(path, data):
                    path = path.with_stem(f"{path.stem}-{document.id[:SHORT_ID]}")
                _put(path, data)
                saved.append(path)
    except OSError as error:
        raise UnavailableError(
            f"The documents cannot be saved in {folder}: {error.strerror}. Mend that, or give another folder."
        ) from None
    return saved


def _is_free(path: Path, data: bytes) -> bool:
    """Whether nothing has this name, or a file that holds `data` already."""
    return not os.path.lexists(path) or (
        path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    )


def _put(path: Path, data: bytes) -> None:
    """Writes a new file. Returns False if a file with other content has this name."""

    def check(_: Path) -> None:
        if not _is_free(path, data):
            raise UsageError(f"{path} has appeared meanwhile, and was left as it is. Save the documents again.")

    if not path.exists():
        write_output(path, data, "Mend that, or give another folder.", check)
