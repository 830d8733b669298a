"""The messages for a file that a password would open. They are stored as text, so they are also recognised here."""

from citebox.errors import FileError
from citebox.messages import Message

_LOCKED, _WRONG = " is locked. Give its password", ". Check it, and give it again"
_AS_PASSWORD = Message(".", command=" with --password.", python=" as password=.", api=' as "password".')


def locked_error(name: str, password: str | None) -> FileError:
    """The error for a file that did not open with this password, or without one."""
    cause = f"The password does not open {name}{_WRONG}" if password else f"{name}{_LOCKED}"
    return FileError(cause + _AS_PASSWORD)


def needs_password(problem: str) -> bool:
    """Whether a problem, which has a line for each file, holds the text of a `locked_error`."""
    return any(line.endswith((f"{_LOCKED}.", f"{_WRONG}.")) for line in problem.splitlines())
