"""`citebox serve`."""

from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="HOST", help="Any but this machine's loopback needs accounts.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="PORT", min=0, max=65535, help="0 takes any that is free.")
    ] = 8765,
    no_worker: Annotated[bool, typer.Option("--no-worker", help="Leave uploads to `citebox worker`.")] = False,
) -> None:
    """Start the review app, and print its link."""
    from citebox.cli.serve import run_serve

    run_serve(host, port, worker=not no_worker)
