"""Saving the tables that documents print, without a form."""

from citebox.api.arguments import Files, StrPath, given_files
from citebox.config import load_settings
from citebox.errors import FileError
from citebox.messages import worded_errors
from citebox.reports.exports.printed_tables import JoinedTable, check_target, joined_tables, write_tables
from citebox.run.documents import read_documents, unread_messages
from citebox.run.workspace import Watcher, open_workspace
from citebox.system.paths import gather, named_path


@worded_errors("python")
def save_tables(files: Files, to: StrPath, *, password: str | None = None, store: bool = True) -> int:
    """Write the tables in `files` to an .xlsx or .csv file, as `citebox tables` does, and return their number.

    Nothing is written if there is none, or if a page could not be read, which raises `CiteboxError`.
    """
    settings, target = load_settings(), named_path(to)
    check_target(target)
    gathered = gather(given_files(files), skip=[settings.home, target]).files
    tables: list[JoinedTable] = []
    with open_workspace(settings, store, Watcher()) as workspace:
        for document in read_documents(workspace, gathered, password):
            if problem := next(unread_messages(document), None):
                raise FileError(problem)
            tables += joined_tables(document)
    if tables:
        write_tables(tables, target)
    return len(tables)
