"""`citebox doctor`."""

import typer


def doctor() -> None:
    """Check what citebox needs, and say how to get what is missing."""
    from citebox.cli import doctor as doctoring

    raise typer.Exit(doctoring.doctor())
