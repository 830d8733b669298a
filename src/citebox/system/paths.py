"""Finds the files of each case from the paths that a user gives, and gives a case its name and folder."""

import hashlib
import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from citebox.errors import UsageError

_LITTER = {"thumbs.db", "desktop.ini", "__macosx", ".ds_store", "ehthumbs.db", "icon\r", "$recycle.bin", "@eadir"}
_LITTER_STARTS = ("._", "~$", "~WRL", ".~lock.", ".citebox-")
MAX_CASE_NAME = 200
SHORT_ID = 10
"""This much of a hash is shown, and tells a case or a document from the others."""


class InputFile(NamedTuple):
    """A file to read. Inside a folder its name is its path from there, so that equal file names stay apart."""

    path: Path
    name: str


class LoadedFile(NamedTuple):
    """A file whose bytes are in hand, or the `problem` for which they are not."""

    name: str
    id: str
    """The SHA-256 of the bytes as given."""
    data: bytes
    problem: str | None = None


class CaseFiles(NamedTuple):
    """The files of one case, and its name if the user gave one."""

    files: tuple[InputFile | LoadedFile, ...]
    stem: str
    """Of the first file or folder given."""
    name: str | None = None
    replace: bool = False
    """Whether a stored case may lose its other documents, its form and its inputs to this run."""
    title: str | None = None
    """What a new case without a `name` is called, with a number if that is taken. Otherwise it gets a hash."""

    def one_by_one(self) -> list["CaseFiles"]:
        """An unnamed case for each of the files."""
        return [CaseFiles((file,), PurePosixPath(file.name).stem) for file in self.files]


class DocumentChange(NamedTuple):
    """Documents to add to the stored case of this name, or to remove from it."""

    name: str
    files: tuple[InputFile | LoadedFile, ...] = ()
    removed: tuple[str, ...] = ()
    """The documents' ids."""
    replace: bool = False
    """Whether a file takes the place of the document of its name."""


def named_path(name: str | os.PathLike[str]) -> Path:
    """The path of a name that is not empty. An unset shell variable would otherwise mean the whole working folder."""
    if not os.fspath(name):
        raise UsageError("An empty name was given for a file. Name a file or a folder; the working folder is a dot.")
    return Path(name)


def gather(paths: Sequence[Path | LoadedFile], name: str | None = None, skip: Collection[Path] = ()) -> CaseFiles:
    """The files of one case. Within folders, hidden files, system litter and `skip` are passed over."""
    if not paths:
        raise UsageError("No file was given. Name at least one file or folder.")
    check_name(name)
    skipped = {_real(path) for path in skip}
    files = tuple(file for path in paths for file in _files_at(path, skipped))
    return CaseFiles(files, _stem(paths[0]), name)


def gather_each(paths: Sequence[Path | LoadedFile], skip: Collection[Path] = ()) -> list[CaseFiles]:
    """A case for each path. Litter among them is passed over, as a pattern such as `scans/*` takes it along."""
    skipped = {_real(path) for path in skip}
    wanted = [path for path in paths if not is_litter(path.name)]
    return [CaseFiles(tuple(_files_at(path, skipped)), _stem(path)) for path in wanted or paths]


def is_litter(name: str) -> bool:
    """Whether a file's name is one that a system or an editor leaves in a folder."""
    return name.lower() in _LITTER or name.startswith(_LITTER_STARTS)


def without_litter(files: Sequence[LoadedFile]) -> Sequence[LoadedFile]:
    """Uploaded files without system litter, which comes along with a folder. If that is all there is, it is meant."""
    return [file for file in files if not any(map(is_litter, file.name.split("/")))] or files


def is_attachment(name: str, names: Iterable[str]) -> bool:
    """Whether the file of this name came out of one of the others, as `mail.eml/invoice.pdf` did of `mail.eml`."""
    return any(name.startswith(f"{other}/") for other in names)


def from_bytes(name: str, data: bytes) -> LoadedFile:
    """A loaded file of these bytes, with their hash as its id."""
    return LoadedFile(name, hashlib.sha256(data).hexdigest(), data)


def sent_case(files: Sequence[LoadedFile], name: str | None = None) -> CaseFiles:
    """The files of one case, where they did not come from this machine's folders."""
    check_name(name)
    return CaseFiles(tuple(files), PurePosixPath(files[0].name.partition("/")[0]).stem, name)


def check_name(name: str | None) -> None:
    """Raises `UsageError` if a name is given that no case can have."""
    if name is not None and not (name.strip() and name.isprintable() and len(name) <= MAX_CASE_NAME):
        raise UsageError(f"A case's name must be one line of 1 to {MAX_CASE_NAME} characters. Give another name.")


def _stem(path: Path | LoadedFile) -> str:
    if isinstance(path, LoadedFile):
        return PurePosixPath(path.name).stem
    return printable_name(Path(os.path.normpath(path.absolute())).stem)


def _files_at(path: Path | LoadedFile, skipped: set[Path]) -> Sequence[InputFile | LoadedFile]:
    if isinstance(path, LoadedFile):
        return [path]
    try:
        path.stat()
        if not path.is_dir():
            return [InputFile(path, printable_name(path.name))]
        files = [InputFile(file, printable_name(file.relative_to(path).as_posix())) for file in _walk(path, skipped)]
    except FileNotFoundError:
        raise UsageError(f"{path} does not exist. Check its spelling and the folder that you are in.") from None
    except OSError as error:
        raise UsageError(
            f"{error.filename} cannot be opened: {error.strerror}. Check the path and your access."
        ) from None
    if not files:
        raise UsageError(f"The folder {path} holds no documents. Give a folder that does, or the files themselves.")
    return files


def _walk(folder: Path, skipped: set[Path]) -> Iterator[Path]:
    skipped = skipped | {_real(folder)}  # a link may lead back to a folder above
    for entry in sorted(folder.iterdir(), key=_natural):
        if entry.name.startswith(".") or is_litter(entry.name) or _real(entry) in skipped:
            continue
        if entry.is_dir():
            yield from _walk(entry, skipped)
        elif entry.is_file() or not entry.exists():  # a broken link is reported as a file that failed
            yield entry


def _real(path: Path) -> Path:
    """The path with its links resolved. `Path.resolve` raises on a loop of links."""
    return Path(os.path.realpath(path))


def _natural(path: Path) -> tuple[list[str | int], str]:
    """Sorts page2 before page10."""
    parts = re.split(r"(\d+)", path.name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def printable_name(name: str) -> str:
    """A file name as valid text, since it may hold any bytes."""
    return os.fsencode(name).decode("utf-8", "replace")


def case_identity(form: str, document_ids: Collection[str], inputs: Mapping[str, object]) -> str:
    """A hash of what makes two unnamed cases the same one. The files' names, order and copies play no part."""
    return digest(form, sorted(set(document_ids)), sorted(inputs.items()))


def case_name(files: CaseFiles, identity: str) -> str:
    """The name given, or else a readable one for a case that is new."""
    return files.name or f"{case_origin(files)}-{identity[:SHORT_ID]}"


def case_origin(files: CaseFiles) -> str:
    """The name of the first file or folder, which an edit leaves as it is."""
    return _slug(files.stem)


def case_folder(out: Path, case: str) -> Path:
    """The case's folder in `out`. A name that no folder can have gets a plain one, kept apart by its hash."""
    plain = re.fullmatch(r"\w[\w .,&'()+#@-]*(?<![ .])", case) and len(case.encode()) <= 240
    return out / (case if plain else f"{_slug(case)}-{digest(case)[:SHORT_ID]}")


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text)[:48].strip("-") or "case"


def digest(*parts: object) -> str:
    """A hash of JSON data."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
