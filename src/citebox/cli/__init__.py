"""The command line's arguments. Each command imports its work when it runs, so that `--help` answers at once."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from citebox.errors import CiteboxError
from citebox.paths import named_path

app = typer.Typer(
    name="citebox",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they print local variables, which hold document text
    context_settings={"help_option_names": ["-h", "--help"]},
)

DEFAULT_OUT = Path("citebox-out")

Files = Annotated[list[Path], typer.Argument(metavar="FILE|DIR", parser=named_path, help="Documents, or folders.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Gets a folder per case, with its reports.")]
Password = Annotated[str | None, typer.Option(metavar="TEXT", help="Opens locked PDFs.")]
NoStore = Annotated[bool, typer.Option("--no-store", help="Run without Postgres, and keep nothing.")]
AccountName = Annotated[str, typer.Argument(metavar="NAME", help="The name to sign in with.")]
Role = Literal["reviewer", "adjudicator", "admin"]  # not the model's, whose import would slow --help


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


@app.command()
def demo(
    form: Annotated[
        str,
        typer.Argument(metavar="[FORM]", help="The built-in form whose sample to run; title_study_es is in Spanish."),
    ] = "title_study",
    out: Out = DEFAULT_OUT,
) -> None:
    """Write a cited report on a fictional scanned title packet, or on another form's sample."""
    from citebox.cli import demonstrating

    raise typer.Exit(demonstrating.demo(form, out))


@app.command()
def extract(
    files: Files,
    form: Annotated[str, typer.Option(metavar="NAME|PATH", help="Yours, or one that `citebox forms` lists.")],
    each: Annotated[bool, typer.Option("--each", help="Make every file or folder given a case of its own.")] = False,
    case: Annotated[str | None, typer.Option(metavar="NAME", help="The case's name.")] = None,
    inputs: Annotated[
        list[str] | None,
        typer.Option("--input", metavar="KEY=VALUE", help="A value that the form asks for. Repeatable."),
    ] = None,
    engine: Annotated[
        Literal["local", "llm"] | None, typer.Option(help="Default: llm if CITEBOX_MODEL is set, otherwise local.")
    ] = None,
    answers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only verify and cite the values in this JSON file.")
    ] = None,
    password: Password = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help=f"Gets a folder per case. Default without --json: {DEFAULT_OUT}.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON per case.")] = False,
    no_store: NoStore = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ask the model again, even where a reply is kept.")] = False,
) -> None:
    """Fill a form from documents, and write a cited report."""
    from citebox.cli import extracting

    request = extracting.Request(
        paths=files,
        form=form,
        out=out or (None if as_json else DEFAULT_OUT),
        each=each,
        case=case,
        engine=engine,
        answers=answers,
        password=password,
        as_json=as_json,
        store=not no_store,
        fresh=fresh,
        inputs=tuple(inputs or ()),
    )
    raise typer.Exit(extracting.extract(request))


@app.command()
def read(
    files: Files,
    password: Password = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line per document, with word boxes.")] = False,
    no_store: NoStore = False,
) -> None:
    """Print the text that citebox reads in documents."""
    from citebox.cli import reading

    raise typer.Exit(reading.read(files, password, as_json, store=not no_store))


@app.command()
def report(
    case: Annotated[str, typer.Argument(metavar="CASE", help="A stored case's name.")], out: Out = DEFAULT_OUT
) -> None:
    """Write a stored case's reports again, from the database."""
    from citebox import api
    from citebox.cli import screen

    screen.start()
    screen.show_path(api.report(case, out))


@app.command()
def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="HOST", help="Any but this machine's loopback needs accounts.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", metavar="PORT", min=0, max=65535, help="0 takes any that is free.")
    ] = 8765,
) -> None:
    """Start the review app, and print its link."""
    from citebox.cli import serving

    serving.serve(host, port)


account = typer.Typer(no_args_is_help=True, help="Manage the review app's accounts.")
app.add_typer(account, name="account")


@account.command("add")
def add_account(name: AccountName, role: Annotated[Role, typer.Option(help="What they may do.")] = "reviewer") -> None:
    """Add an account. Its password is asked for, or read from standard input."""
    from citebox.cli import accounts

    accounts.add(name, role)


@account.command("list")
def list_accounts() -> None:
    """List the accounts."""
    from citebox.cli import accounts

    accounts.show()


@account.command("change")
def change_account(
    name: AccountName,
    role: Annotated[Role | None, typer.Option(help="The new role.")] = None,
    new_password: Annotated[
        bool, typer.Option("--new-password", help="Ask for a new password, or read it from standard input.")
    ] = False,
    enable: Annotated[bool, typer.Option("--enable", help="Let a disabled account sign in again.")] = False,
) -> None:
    """Change an account's role or password, or enable it."""
    from citebox.cli import accounts

    accounts.change(name, role, new_password, enable)


@account.command("disable")
def disable_account(name: AccountName) -> None:
    """Sign an account out and keep it out. Its decisions stay."""
    from citebox.cli import accounts

    accounts.disable(name)


@app.command()
def forms(
    form: Annotated[
        str | None, typer.Argument(metavar="[NAME|PATH]", help="A built-in form to print, or yours to check.")
    ] = None,
    template: Annotated[bool, typer.Option("--template", help="Print the form's report template.")] = False,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of a form, for editors.")] = False,
) -> None:
    """List the built-in forms, print one to copy, or check your own."""
    from citebox.cli import listing_forms

    listing_forms.forms(form, template, schema)


@app.command()
def doctor() -> None:
    """Check what citebox needs, and say how to get what is missing."""
    from citebox.cli import doctoring

    raise typer.Exit(doctoring.doctor())


def main() -> None:
    try:
        app(prog_name="citebox")
    except CiteboxError as error:
        from citebox.cli import screen

        screen.complain(str(error))
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(130)
