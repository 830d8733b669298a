"""`citebox tables`."""

from pathlib import Path

from citebox.cli import summary, terminal
from citebox.cli.progress import progress_bar
from citebox.reports.exports.printed_tables import JoinedTable, check_target, joined_tables, write_tables
from citebox.run.documents import read_documents
from citebox.run.workspace import open_workspace
from citebox.system.paths import gather


def run_tables(paths: list[Path], to: Path, password: str | None, store: bool) -> int:
    """Writes the documents' tables. Returns the exit status: 1 if a page could not be read, or there is no table."""
    settings = terminal.start()
    check_target(to)
    files = gather(paths, skip=[settings.home, to]).files
    tables: list[JoinedTable] = []
    status = 0
    with progress_bar() as bar, open_workspace(settings, store, bar, (file.name for file in files)) as workspace:
        for document in read_documents(workspace, files, password):
            tables += joined_tables(document)
            with bar.hidden():
                summary.show_unread(document)
            if any(page.unread for page in document.pages):
                status = 1
    if not tables:
        terminal.tell("No table was found, so nothing was written. `citebox read` shows the text.", "yellow")
        return 1
    write_tables(tables, to)
    terminal.results.print(terminal.plain(str(to)), soft_wrap=True)
    terminal.tell(f"Tables written: {len(tables)}. They are as read, and nobody has checked them.")
    return status
