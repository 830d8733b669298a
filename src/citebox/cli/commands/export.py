"""`citebox export`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import FormName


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
