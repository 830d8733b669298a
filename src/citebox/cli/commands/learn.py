"""The command that learns a form."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.cli.commands import FormName, Password
from citebox.model.engines import EngineName


def learn(
    form: FormName,
    labels: Annotated[
        Path | None,
        typer.Option("--from", metavar="LABELS", help="JSON Lines, CSV or xlsx. Earlier labels and reviews count too."),
    ] = None,
    engine: Annotated[
        EngineName | None,
        typer.Option(help="llm also calibrates the model. Default: llm if CITEBOX_MODEL is set, otherwise local."),
    ] = None,
    password: Password = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Remove the form's labels and all that was learned. Reviews stay.")
    ] = False,
) -> None:
    """Learn a form from labels and reviews. It also measures how far the values can be trusted."""
    from citebox.cli.learn import run_forget, run_learn

    raise typer.Exit(run_forget(form, labels) if forget else run_learn(form, labels, engine, password))
