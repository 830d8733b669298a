"""`citebox add`, `citebox remove`, `citebox documents` and `citebox rename`."""

from collections.abc import Sequence
from pathlib import Path

from citebox import db
from citebox.cli import terminal
from citebox.cli.extract import deliver
from citebox.cli.extract_options import ExtractOptions
from citebox.cli.progress import progress_bar
from citebox.db.load import case_id_of
from citebox.run import changes
from citebox.run.cases import change_case
from citebox.run.delivery import check_writable
from citebox.run.engines import start_engine
from citebox.run.originals import save_originals
from citebox.run.workspace import stored_workspace
from citebox.system.paths import SHORT_ID, DocumentChange, gather


def change(case: str, options: ExtractOptions, removed: Sequence[str] = ()) -> int:
    """Adds the files in `options`, removes the documents named, and reruns the case. Returns the exit status."""
    settings = terminal.start()
    own = [path for path in (options.answers, options.out, settings.home) if path]
    files = gather(options.paths, skip=own).files if options.paths else ()
    if options.out:
        check_writable(options.out)
    with progress_bar() as bar, stored_workspace(settings, bar) as (workspace, database):
        record = changes.load_record(database, case)
        asked = DocumentChange(case, files, changes.document_ids(record, removed), options.replace)
        engine = start_engine(workspace, changes.same_engine(settings, record, options.engine, options.answers))
        terminal.tell(engine.notice)
        dossier = change_case(workspace, asked, engine, options.password)
        status = deliver(dossier, options, bar, skipped=bool(bar.skips), alone=True)
    count = sum(not document.replaced for document in dossier.case.documents)
    terminal.tell(f'The case "{case}" has {count} {"document" if count == 1 else "documents"}.')
    return status


def show(case: str) -> int:
    """Lists a case's documents. Returns the exit status."""
    with db.connect(terminal.start()) as database:
        documents = changes.load_record(database, case).documents
    for one in documents:
        size = "not opened" if one.kind == "unknown" else f"{one.pages} {'page' if one.pages == 1 else 'pages'}"
        terminal.results.print(terminal.plain(f"{one.id[:SHORT_ID]}  {size:>10}  {one.name}"), soft_wrap=True)
    return 0


def save(case: str, folder: Path) -> int:
    """Saves a case's original files. Returns the exit status: 1 if one was never stored."""
    with db.connect(terminal.start()) as database:
        documents = changes.load_record(database, case).documents
        for path in save_originals(database, documents, folder):
            terminal.results.print(terminal.plain(str(path)), soft_wrap=True)
    if lacking := [one.name for one in documents if one.kind == "unknown"]:
        terminal.complain(f"These could not be opened, so they were never kept: {', '.join(lacking)}.")
    return 1 if lacking else 0


def rename(case: str, wanted: str) -> None:
    """Renames a case."""
    from citebox.jobs import rename_case  # slow to load

    with db.connect(terminal.start()) as database:
        name = rename_case(database, case_id_of(database, case), wanted)
    terminal.tell(f'The case "{case}" is now called "{name}". Reports written earlier keep the old name.', "")
