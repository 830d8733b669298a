"""`citebox token`."""

from typing import Annotated

import typer

token = typer.Typer(no_args_is_help=True, help="Manage the tokens with which programs use the HTTP API.")


@token.command("add")
def add_token(
    account: Annotated[str, typer.Argument(metavar="ACCOUNT", help="The token acts as this account, in its role.")],
    label: Annotated[str, typer.Option(metavar="TEXT", help="What it is for.")] = "",
) -> None:
    """Make a token and print it. It is shown only this once."""
    from citebox.cli import accounts

    accounts.add_token(account, label)


@token.command("list")
def list_tokens() -> None:
    """List the tokens, without their secrets."""
    from citebox.cli import accounts

    accounts.show_tokens()


@token.command("revoke")
def revoke_token(id: Annotated[int, typer.Argument(metavar="ID", help="Its number in the list.")]) -> None:
    """End a token at once."""
    from citebox.cli import accounts

    accounts.revoke_token(id)
