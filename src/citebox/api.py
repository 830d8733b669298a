"""The functions of the Python API."""

from collections.abc import Iterable, Mapping, Sequence
from io import IOBase
from os import PathLike
from pathlib import Path

from pydantic import BaseModel

from citebox import db
from citebox.config import load_settings
from citebox.errors import FileError, UsageError
from citebox.forms import files_of, load_form
from citebox.forms.inputs import parse_inputs
from citebox.model.case import Case
from citebox.model.engines import EngineName
from citebox.reports.exports.printed_tables import JoinedTable, check_target, joined_tables, write_tables
from citebox.run import changes
from citebox.run.cases import change_case, extract_cases
from citebox.run.delivery import check_template, check_writable, write_case
from citebox.run.documents import read_documents, unread_messages
from citebox.run.engines import choose_engine, start_engine
from citebox.run.originals import save_originals
from citebox.run.workspace import Watcher, open_database, open_workspace, stored_workspace
from citebox.system.paths import DocumentChange, gather, named_path

StrPath = str | PathLike[str]


def extract(
    files: StrPath | Iterable[StrPath],
    form: StrPath | type[BaseModel],
    *,
    inputs: Mapping[str, object] | None = None,
    case: str | None = None,
    replace: bool = False,
    engine: EngineName | None = None,
    answers: StrPath | Mapping[str, object] | None = None,
    password: str | None = None,
    out: StrPath | None = None,
    store: bool = True,
    fresh: bool = False,
    examples: int = 0,
    second_opinion: bool = False,
) -> Case:
    """Extract `form` from `files` (files or folders) as one case. The arguments are those of `citebox extract`.

    `form` may also be a pydantic model.
    Reports are written only when `out` is given. A page or request that fails leaves `unread` cells in the case;
    `CiteboxError` is raised when there is no case to return.
    """
    settings = load_settings()
    loaded = load_form(Path(form) if isinstance(form, PathLike) else form)
    parsed = parse_inputs(loaded, inputs or {})
    given = answers if answers is None or isinstance(answers, Mapping) else Path(answers)
    choice = choose_engine(settings, loaded, engine, given, fresh, examples, second_opinion)
    paths = _paths(files)
    own = [Path(path) for path in (given, out) if path and not isinstance(path, Mapping)]
    own += files_of(loaded, Path(form)) if isinstance(form, str | PathLike) else []
    gathered = gather(paths, case, skip=[*own, settings.home])._replace(replace=replace)
    if out is not None:
        check_writable(Path(out))
        check_template(loaded)
    with open_workspace(settings, store, Watcher()) as workspace:
        (result,) = extract_cases(workspace, [gathered], loaded, start_engine(workspace, choice), password, parsed)
    if isinstance(result, FileError):
        raise result
    if out is not None:
        write_case(result, Path(out))
    return result.case


def add_documents(
    case: str,
    files: StrPath | Iterable[StrPath],
    *,
    replace: bool = False,
    engine: EngineName | None = None,
    answers: StrPath | Mapping[str, object] | None = None,
    password: str | None = None,
) -> Case:
    """Add `files` to the stored case of this name, and run it again with its own form, inputs and documents.

    Its decisions stay. With `replace`, a file takes the place of the document of its name.
    """
    added = gather(_paths(files), skip=[load_settings().home]).files
    return _change(DocumentChange(case, added, replace=replace), (), engine, answers, password)


def remove_documents(
    case: str,
    documents: str | Iterable[str],
    *,
    engine: EngineName | None = None,
    answers: StrPath | Mapping[str, object] | None = None,
) -> Case:
    """Remove documents, each given by its name or id, from the stored case of this name, and run it again."""
    return _change(
        DocumentChange(case), [documents] if isinstance(documents, str) else list(documents), engine, answers, None
    )


def save_documents(case: str, folder: StrPath) -> list[Path]:
    """Save the original files of the stored case of this name in `folder`, and return their paths."""
    with open_database(load_settings()) as database:
        return save_originals(database, changes.load_record(database, case).documents, named_path(folder))


def save_tables(
    files: StrPath | Iterable[StrPath], to: StrPath, *, password: str | None = None, store: bool = True
) -> int:
    """Write the tables in `files` to an .xlsx or .csv file, as `citebox tables` does, and return their number.

    Nothing is written if there is none, or if a page could not be read, which raises `CiteboxError`.
    """
    settings, target = load_settings(), named_path(to)
    check_target(target)
    gathered = gather(_paths(files), skip=[settings.home, target]).files
    tables: list[JoinedTable] = []
    with open_workspace(settings, store, Watcher()) as workspace:
        for document in read_documents(workspace, gathered, password):
            if problem := next(unread_messages(document), None):
                raise FileError(problem)
            tables += joined_tables(document)
    if tables:
        write_tables(tables, target)
    return len(tables)


def _change(
    change: DocumentChange,
    removed: Sequence[str],
    engine: str | None,
    answers: StrPath | Mapping[str, object] | None,
    password: str | None,
) -> Case:
    settings = load_settings()
    given = answers if answers is None or isinstance(answers, Mapping) else Path(answers)
    with stored_workspace(settings, Watcher()) as (workspace, database):
        record = changes.load_record(database, change.name)
        change = change._replace(removed=changes.document_ids(record, removed))
        started = start_engine(workspace, changes.same_engine(settings, record, engine, given))
        return change_case(workspace, change, started, password).case


def _paths(files: StrPath | Iterable[StrPath]) -> list[Path]:
    """The given paths as a list. An open file is refused, as each of its lines would be taken for a name."""
    given = [files] if isinstance(files, str | PathLike | IOBase) or not isinstance(files, Iterable) else list(files)
    names = [file for file in given if isinstance(file, str | PathLike)]
    if len(names) < len(given):
        raise UsageError("Files are given by their paths. Save bytes or an open file first, and give its path.")
    return [named_path(name) for name in names]


def report(case: str, out: StrPath = "citebox-out") -> Path:
    """Write the reports of the stored case of this name, from the database alone. Returns the HTML report's path."""
    check_writable(Path(out))
    with open_database(load_settings()) as database:
        dossier = db.load_case(database, case)
    return write_case(dossier, Path(out))
