"""`citebox score`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import DEFAULT_OUT, FormName
from citebox.system.paths import named_path


def score(
    form: FormName,
    reference: Annotated[
        Path, typer.Option(metavar="LABELS", parser=named_path, help="The right answers: JSON Lines, CSV or xlsx.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help=f"Gets a folder with the page and the workbook.  [default: {DEFAULT_OUT}]"),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the score as one line. Without --out, no files are written.")
    ] = False,
) -> None:
    """Compare the engine's stored results with a reference."""
    from citebox.cli.score import run_score

    run_score(form, reference, out or (None if as_json else DEFAULT_OUT), as_json)
