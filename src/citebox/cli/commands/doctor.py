"""`citebox doctor`."""

import typer


def doctor() -> None:
    """Check what citebox needs, and say how to get what is missing."""
    from citebox.cli.doctor import run_doctor

    raise typer.Exit(run_doctor())
