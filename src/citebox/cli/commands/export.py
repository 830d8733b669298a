"""`citebox export` and `citebox tables`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import Files, FormName, NoStore, Password


def export(
    form: FormName,
    to: Annotated[
        Path,
        typer.Option(
            metavar="FILE",
            help="Values go to .csv, .xlsx or .jsonl. Highlighted documents go to .pdf for one case, or to .zip.",
        ),
    ],
    case: Annotated[str | None, typer.Option(metavar="NAME", help="Only this case.")] = None,
) -> None:
    """Write a form's cases as a spreadsheet, or as highlighted PDFs."""
    from citebox.cli.export import run_export

    raise typer.Exit(run_export(form, to, case))


def tables(
    files: Files,
    to: Annotated[Path, typer.Option(metavar="FILE", help="An .xlsx file gets a sheet per table, a .csv file all.")],
    password: Password = None,
    no_store: NoStore = False,
) -> None:
    """Write the tables in documents as a spreadsheet, without a form."""
    from citebox.cli.tables import run_tables

    raise typer.Exit(run_tables(files, to, password, store=not no_store))
