"""`citebox draft`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import Password
from citebox.model.engines import EngineName
from citebox.system.paths import named_path


def draft(
    need: Annotated[str, typer.Argument(metavar="TEXT", help="What the form is to find, in quotes.")],
    to: Annotated[Path, typer.Option(metavar="FILE", parser=named_path, help="The new YAML file. It must not exist.")],
    samples: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SAMPLE]...", parser=named_path, help="Documents or folders. Each file is tried alone."
        ),
    ] = None,
    engine: Annotated[EngineName, typer.Option(help="Tries the draft on the samples.")] = "llm",
    password: Password = None,
) -> None:
    """Have the model write a form. It is tried on the samples, and saved for you to approve."""
    from citebox.cli.draft import run_draft

    raise typer.Exit(run_draft(need, samples or [], to, engine, password))
