"""`citebox backup`, `citebox restore` and `citebox delete`."""

from pathlib import Path
from typing import Annotated

import typer

from citebox.system.paths import named_path


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", parser=named_path, help="The file to write.")]) -> None:
    """Save the whole database to one file, documents included."""
    from citebox.cli.backup import run_backup

    run_backup(file)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", parser=named_path, help="A file from `citebox backup`.")],
    replace: Annotated[bool, typer.Option("--replace", help="Delete all that the database holds now.")] = False,
) -> None:
    """Put a backup into the database, whole or not at all."""
    from citebox.cli.backup import run_restore

    run_restore(file, replace)


def delete(case: Annotated[str, typer.Argument(metavar="CASE", help="The case's name.")]) -> None:
    """Delete a case for good. Its decisions go too, and the documents that no other case uses."""
    from citebox.cli.backup import run_delete

    run_delete(case)
