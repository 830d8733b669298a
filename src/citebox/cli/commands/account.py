"""`citebox account`."""

from typing import Annotated, Literal

import typer

AccountName = Annotated[str, typer.Argument(metavar="NAME", help="The name to sign in with.")]
Role = Literal["reviewer", "adjudicator", "admin"]  # not the model's, whose import would slow --help

account = typer.Typer(no_args_is_help=True, help="Manage the review app's accounts.")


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
