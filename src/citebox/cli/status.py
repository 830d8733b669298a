"""`citebox status`."""

from rich import box
from rich.table import Table

from citebox import db, jobs
from citebox.cli import terminal
from citebox.cli.queue import unserved
from citebox.messages import joined, worded

_MOST_ENDED = 5
_MOST_FAILURES = 50
_KINDS = {"failed": "Failed", "done": "Incomplete"}


def run_status(as_json: bool) -> None:
    """Prints the queue's jobs, batches, workers and failures."""
    with db.connect(terminal.start()) as database:
        status = jobs.status(database)
    if as_json:
        terminal.print_line(status.model_dump_json(ensure_ascii=True).encode())
        return
    counts = ", ".join(f"{count:,} {state}" for state, count in status.jobs)
    _say(f"Cases in {database.label}: {status.cases:,}.")
    _say(f"Jobs: {counts}." if status.batches else "No job has been queued.", "bold")
    _show_batches(status)
    _show_workers(status)
    _show_failures(status)
    for warning in status.warnings:
        _say("\n" + warning, "bold yellow")


def _say(text: str = "", style: str = "") -> None:
    terminal.results.print(terminal.plain(text, style), soft_wrap=True)


def _show_batches(status: jobs.Status) -> None:
    ended = [batch for batch in status.batches if not batch.jobs.waiting + batch.jobs.running]
    hidden = {batch.id for batch in ended[:-_MOST_ENDED]}
    grid = Table(
        "Batch", "Form", "Submitted", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )
    grid.columns[0].no_wrap = True
    for state, _ in status.jobs:
        grid.add_column(state.capitalize(), justify="right")
    for batch in status.batches:
        if batch.id not in hidden:
            when = f"{batch.submitted.astimezone():%b %d %H:%M}"
            grid.add_row(batch.id, terminal.plain(batch.form), when, *(f"{count:,}" for _, count in batch.jobs))
    if status.batches:
        terminal.results.print("", grid, sep="\n")
    if hidden:
        _say(f"Older batches that have ended: {len(hidden):,}. --json lists them.", "dim")


def _show_workers(status: jobs.Status) -> None:
    _say(f"\nWorkers: {len(status.workers)}", "bold")
    for worker in status.workers:
        model = f", with {worker.model}" if worker.model else ""
        doing = f"{worker.job}: {worker.doing}" if worker.job else "idle"
        _say(f"  {worker.host}, process {worker.pid}{model}: {doing}")
    stuck = (batch for batch in status.batches if batch.jobs.waiting + batch.jobs.running and not batch.served)
    for advice in dict.fromkeys(unserved(batch.model) for batch in stuck):
        _say(f"  {advice}", "yellow")


def _show_failures(status: jobs.Status) -> None:
    if status.failures:
        _say(f"\nFailures: {len(status.failures):,}", "bold")
    if (older := len(status.failures) - _MOST_FAILURES) > 0:
        _say(f"  Older ones not shown: {older:,}. --json lists them.", "dim")
    for failure in status.failures[-_MOST_FAILURES:]:
        _say(f"  {_KINDS.get(failure.state, 'To be tried again')}: {failure.case or failure.job}", "red")
        for line in worded(joined("\n", failure.reasons), "command").splitlines():
            _say(f"    {line}")
