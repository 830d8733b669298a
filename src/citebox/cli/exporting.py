"""`citebox export`."""

from pathlib import Path

from citebox.cli import screen
from citebox.cli.progress import progress_bar
from citebox.desk import Desk, exporting
from citebox.forms import form_path, load_form
from citebox.workspace import open_database


def export(form: str, to: Path, case: str | None) -> int:
    """A form that has no file here is looked for by its name among the stored ones, as an uploaded one has to be."""
    settings = screen.start()
    exporting.check_ending(to)
    path = form_path(form)
    chosen = load_form(form) if path.is_file() or path.suffix.lower() in (".yaml", ".yml", ".json") else form
    with open_database(settings) as database, progress_bar() as bar:
        done = exporting.export(
            Desk(database), settings, chosen, to, case, lambda at, total: bar.doing(f"Case {at + 1} of {total}")
        )
    for failure in done.failures:
        screen.complain(failure)
    for file in done.set_aside:
        screen.tell(f"The earlier export may have been edited, so it is kept as {file}.", "yellow")
    for file in done.files:
        screen.results.print(screen.plain(str(file)), soft_wrap=True)
    screen.tell(f"Cases exported: {done.cases}. Still in need of review: {done.open + done.withheld}.")
    if done.withheld:
        screen.tell(f"Values are withheld for {done.withheld}, until both blind reviewers have handed in.", "yellow")
    return 1 if done.failures else 0
