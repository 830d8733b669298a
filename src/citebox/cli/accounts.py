"""`citebox account` and `citebox token`. A secret is never an argument, since the machine's users can read those."""

import getpass
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.table import Table

from citebox import db
from citebox.cli import terminal
from citebox.errors import UsageError
from citebox.model.user import Role
from citebox.review import service


@contextmanager
def _review_service() -> Iterator[service.ReviewService]:
    with db.connect(terminal.start()) as database:
        yield service.ReviewService(database)


def _password() -> str:
    """A password typed twice at the terminal, or else one line of standard input."""
    try:
        if not sys.stdin.isatty():
            return sys.stdin.readline().rstrip("\r\n")
        password = getpass.getpass("Password: ")
        if getpass.getpass("The same again: ") != password:
            raise UsageError("The two passwords differ. Run the command again.")
    except (EOFError, UnicodeDecodeError):
        raise UsageError("No password could be read. Type it when asked, or send it as a line of UTF-8.") from None
    return password


def add(name: str, role: Role) -> None:
    """Adds an account, asking for its password."""
    password = _password()
    with _review_service() as reviews:
        user = service.add_user(reviews, name, password, role)
    terminal.tell(f"Added {user.name} as {user.role}.", "")


def show() -> None:
    """Lists the accounts."""
    with _review_service() as reviews:
        users = service.list_users(reviews)
    if not users:
        terminal.tell("There are no accounts. Make one with `citebox account add NAME`.", "")
        return
    grid = Table("Name", "Role", "State", box=None, pad_edge=False)
    for user in users:
        grid.add_row(terminal.plain(user.name), user.role, "disabled" if user.disabled else "active")
    terminal.results.print(grid)


def change(name: str, role: Role | None, new_password: bool, enable: bool) -> None:
    """Changes an account's role or password, or enables it."""
    if not (role or new_password or enable):
        raise UsageError("Nothing is to be changed. Give --role, --new-password or --enable.")
    password = _password() if new_password else None
    with _review_service() as reviews:
        user = service.change_user(reviews, name, role=role, password=password, disabled=False if enable else None)
    state = ", and disabled" if user.disabled else ""
    terminal.tell(f"{user.name} is {user.role}{state}." + " The password is changed." * new_password, "")


def disable(name: str) -> None:
    """Disables an account, which also ends its sessions and tokens."""
    with _review_service() as reviews:
        user = service.change_user(reviews, name, disabled=True)
    terminal.tell(f"{user.name} is disabled and signed out, and their tokens are revoked. Their decisions stay.", "")


def add_token(account: str, label: str) -> None:
    """Makes a token for an account, and prints its secret."""
    with _review_service() as reviews:
        id, secret = service.add_token(reviews, account, label)
    terminal.print_line(secret.encode())
    terminal.tell(f"That is token {id}. Keep it now, since it cannot be shown again.")


def show_tokens() -> None:
    """Lists the tokens, without their secrets."""
    with _review_service() as reviews:
        tokens = service.list_tokens(reviews)
    if not tokens:
        terminal.tell("There are no tokens. Make one with `citebox token add ACCOUNT`.", "")
        return
    grid = Table("ID", "Account", "Role", "Label", "Made", "Last used", box=None, pad_edge=False)
    for one in tokens:
        used = f"{one.used.astimezone():%Y-%m-%d %H:%M}" if one.used else "never"
        made = f"{one.made.astimezone():%Y-%m-%d}"
        grid.add_row(str(one.id), terminal.plain(one.account), one.role, terminal.plain(one.label), made, used)
    terminal.results.print(grid)


def revoke_token(id: int) -> None:
    """Ends a token, and says whose it was."""
    with _review_service() as reviews:
        name = service.revoke_token(reviews, id)
    terminal.tell(f"Token {id} of {name} is revoked.", "")
