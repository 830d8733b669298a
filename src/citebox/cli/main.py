"""The list of commands, and the exit status of each kind of error."""

import sys
from typing import Annotated

import typer

from citebox.cli.commands import (
    account,
    ask,
    backup,
    doctor,
    documents,
    draft,
    export,
    extract,
    forms,
    learn,
    score,
    serve,
    token,
    worker,
)
from citebox.errors import CiteboxError

app = typer.Typer(
    name="citebox",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they print local variables, which hold document text
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(extract.demo)
app.command()(ask.ask)
app.command()(extract.extract)
app.command()(extract.read)
app.command()(extract.report)
app.command()(export.export)
app.command()(export.tables)

app.command()(documents.add)
app.command()(documents.remove)
app.command()(documents.documents)
app.command()(documents.rename)

app.command()(worker.worker)
app.command()(worker.status)
app.command()(worker.cancel)

app.command()(serve.serve)
app.add_typer(account.account, name="account")
app.add_typer(token.token, name="token")

app.command()(backup.backup)
app.command()(backup.restore)
app.command()(backup.delete)

app.command()(learn.learn)
app.command()(score.score)
app.command()(score.benchmark)
app.command()(forms.forms)
app.command()(draft.draft)
app.command()(doctor.fetch)
app.command()(doctor.doctor)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"citebox {version('citebox')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Extract values from documents, each with a link to its place on the page. Start with `citebox demo`."""


def main() -> None:
    """Runs the command, and turns a `CiteboxError` into its message and exit status."""
    try:
        app(prog_name="citebox")
    except CiteboxError as error:
        from citebox.cli import terminal

        terminal.complain(str(error))
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(130)
