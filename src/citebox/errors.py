"""Every failure that a user can meet. A message names the cause, then the next step."""


class CiteboxError(Exception):
    """The root of citebox's errors. Its text is written for the user, and `exit_status` is the command's."""

    exit_status = 1


class FileError(CiteboxError):
    """A document is empty, damaged, locked or of an unknown kind."""


class UsageError(CiteboxError):
    """An argument, a setting or an answers file is wrong."""

    exit_status = 2


class FormError(UsageError):
    """A form cannot be found, or holds a mistake."""


class UnavailableError(CiteboxError):
    """Something that citebox needs is missing or cannot be reached."""

    exit_status = 3


class NoPostgresError(UnavailableError):
    """No database is named, and this machine has no Postgres from which to start a private one."""
