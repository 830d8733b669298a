"""The commands of the queue."""

from typing import Annotated

import typer


def worker(
    cores: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The most cores to use. Default: CITEBOX_CORES, or all.")
    ] = None,
    until_done: Annotated[bool, typer.Option("--until-done", help="Stop when no job is left.")] = False,
) -> None:
    """Take jobs from the queue, until Ctrl-C."""
    from citebox.cli import queue

    queue.work(cores, until_done)


def status(as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False) -> None:
    """Show the queue's progress, its workers, and what failed."""
    from citebox.cli.status import run_status

    run_status(as_json)


def cancel(batch: Annotated[str, typer.Argument(metavar="BATCH", help="As `citebox status` lists it.")]) -> None:
    """Withdraw a batch's unfinished jobs from the queue."""
    from citebox.cli import queue

    queue.cancel(batch)
