"""`citebox backup`, `citebox restore` and `citebox delete`."""

from pathlib import Path

from citebox import db, review
from citebox.cli import terminal
from citebox.db.archive import Manifest
from citebox.db.backup import restore_backup, save_backup
from citebox.db.deletion import delete_case
from citebox.db.load import case_id_of
from citebox.db.unsettled import settle_again

_COUNTED = {"cases": "case", "documents": "document", "decisions": "decision", "users": "account"}
_MOST_NAMED = 5


def run_backup(file: Path) -> None:
    """Saves the database to a file, and says what it holds."""
    with db.connect(terminal.start()) as database:
        manifest = save_backup(database, file)
    terminal.tell(f"Saved {database.label} to {file}: {_contents(manifest)}.", "")
    terminal.tell("The file is not encrypted, and holds every document.")


def run_restore(file: Path, replace: bool) -> None:
    """Restores a backup, and brings its cases up to date with this version."""
    with db.connect(terminal.start()) as database:
        manifest, left_out = restore_backup(database, file, replace)
        settle_again(database, review.settle)
    made = f"{manifest.made.astimezone():%Y-%m-%d %H:%M}"
    terminal.tell(f"Restored the backup of {made} to {database.label}: {_contents(manifest)}.", "")
    if left_out:
        terminal.tell(f"These tables in it are not citebox's, and were left out: {', '.join(left_out)}.", "yellow")


def _contents(manifest: Manifest) -> str:
    counts = ((manifest.tables[table].rows, word) for table, word in _COUNTED.items() if table in manifest.tables)
    return ", ".join(f"{count:,} {word}{'s' * (count != 1)}" for count, word in counts)


def run_delete(case: str) -> None:
    """Deletes a case, and names the cases that keep some of its documents."""
    with db.connect(terminal.start()) as database:
        sharing = delete_case(database, case_id_of(database, case))
    terminal.tell(f'Deleted the case "{case}". Reports, exports and backups made earlier still hold it.', "")
    if sharing:
        more = f" and {len(sharing) - _MOST_NAMED:,} more" if len(sharing) > _MOST_NAMED else ""
        terminal.tell(f"Documents stay that other cases use: {', '.join(sharing[:_MOST_NAMED])}{more}.", "yellow")
