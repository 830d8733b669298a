"""The functions that take a stored case's name."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from citebox import db
from citebox.api.arguments import Answers, Files, StrPath, given_answers, given_files
from citebox.api.case import Case
from citebox.config import load_settings
from citebox.messages import worded_errors
from citebox.model.engines import EngineName
from citebox.run import changes
from citebox.run.cases import change_case
from citebox.run.delivery import check_writable, write_case
from citebox.run.engines import start_engine
from citebox.run.originals import save_originals
from citebox.run.workspace import Watcher, open_database, stored_workspace
from citebox.system.paths import DocumentChange, gather, named_path


@worded_errors("python")
def add_documents(
    case: str,
    files: Files,
    *,
    replace: bool = False,
    engine: EngineName | None = None,
    answers: Answers | None = None,
    password: str | None = None,
) -> Case:
    """Add `files` to the stored case of this name, and run it again with its own form, inputs and documents.

    Its decisions stay. With `replace`, a file takes the place of the document of its name.
    """
    added = gather(given_files(files), skip=[load_settings().home]).files
    return _change(DocumentChange(case, added, replace=replace), (), engine, answers, password)


@worded_errors("python")
def remove_documents(
    case: str, documents: str | Iterable[str], *, engine: EngineName | None = None, answers: Answers | None = None
) -> Case:
    """Remove documents, each given by its name or id, from the stored case of this name, and run it again."""
    return _change(
        DocumentChange(case), [documents] if isinstance(documents, str) else list(documents), engine, answers, None
    )


@worded_errors("python")
def save_documents(case: str, folder: StrPath) -> list[Path]:
    """Save the original files of the stored case of this name in `folder`, and return their paths."""
    with open_database(load_settings()) as database:
        return save_originals(database, changes.load_record(database, case).documents, named_path(folder))


@worded_errors("python")
def report(case: str, out: StrPath = "citebox-out") -> Path:
    """Write the reports of the stored case of this name, from the database alone. Returns the HTML report's path."""
    check_writable(Path(out))
    with open_database(load_settings()) as database:
        dossier = db.load_case(database, case)
    return write_case(dossier, Path(out))


def _change(
    change: DocumentChange, removed: Sequence[str], engine: str | None, answers: Answers | None, password: str | None
) -> Case:
    settings = load_settings()
    with stored_workspace(settings, Watcher()) as (workspace, database):
        record = changes.load_record(database, change.name)
        change = change._replace(removed=changes.document_ids(record, removed))
        started = start_engine(workspace, changes.same_engine(settings, record, engine, given_answers(answers)))
        return Case._of(change_case(workspace, change, started, password))
