"""Where a database is, and what to say when it cannot be used. No message here may hold the password."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field

import psycopg
from psycopg.conninfo import conninfo_to_dict

from citebox.errors import DisconnectedError, UnavailableError, UsageError
from citebox.messages import operator_step

# Left to itself, libpq waits minutes for a host that has gone silent.
_PATIENCE = {"keepalives_idle": "15", "keepalives_interval": "5", "keepalives_count": "3", "tcp_user_timeout": "30000"}
_CONNECT_SECONDS = "5"
_SHUT_OUT = ("57P", "25P03")  # the server is stopping, or has ended a transaction that stood idle

_ADVICE = {
    "password|authentication|role .* does not exist": operator_step(
        "Check the user and password in CITEBOX_DATABASE_URL."
    ),
    "database .* does not exist|no such database": operator_step(
        "Create it, or correct its name in CITEBOX_DATABASE_URL."
    ),
    "pg_hba": "Ask the server's administrator to let this user in from this machine.",
    "too many|connection slots": "Try again when fewer programs are using it.",
}


@dataclass(frozen=True)
class DatabaseAddress:
    """How to connect to a database, and how to name it in messages."""

    parameters: dict[str, str] = field(repr=False)
    """libpq's keywords."""
    label: str
    """Names the database for people."""
    advice: str
    """What to do when it does not answer."""
    revive: "Callable[[], DatabaseAddress] | None" = field(default=None, repr=False, compare=False)
    """Waits for the private server, starting it again if need be."""

    def unreachable(self, error: psycopg.Error) -> UnavailableError:
        """The error for a failure to connect, with advice that fits its cause."""
        cause = self._cause(error)
        advice = next((text for pattern, text in _ADVICE.items() if re.search(pattern, cause)), self.advice)
        return DisconnectedError(f"Cannot connect to {self.label}: {cause}. " + advice)

    def failed(self, error: psycopg.Error, lost: bool) -> UnavailableError:
        """The error for a failed query or a lost connection."""
        if lost or (error.sqlstate or "").startswith(_SHUT_OUT):
            return DisconnectedError(f"The connection to {self.label} was lost. " + self.advice)
        if isinstance(error, psycopg.errors.InsufficientPrivilege):
            advice = 'Ask its administrator for a schema named "citebox" that this user owns.'
        elif isinstance(error, psycopg.errors.DiskFull):
            advice = operator_step("Make room on its disk and try again.")
        else:
            advice = "Nothing was changed; try again once that is put right."
        return UnavailableError(f"A request to {self.label} failed: {self._cause(error)}. " + advice)

    def _cause(self, error: psycopg.Error) -> str:
        """The first line without libpq's preamble. Later lines may quote a row, and so a document."""
        line = str(error.diag.message_primary or error).partition("\n")[0]
        return re.sub(r"^(connection .*(failed|is bad): )?(FATAL: +)?", "", line).rstrip(". ")


def shared_address(url: str) -> DatabaseAddress:
    """The database that `CITEBOX_DATABASE_URL` names."""
    given = _parse(url.strip())
    host = given.get("host") or given.get("hostaddr") or os.environ.get("PGHOST") or "this machine"
    name = f' "{given["dbname"]}"' if given.get("dbname") else ""
    port = f":{given['port']}" if given.get("port") else ""
    return DatabaseAddress(
        parameters={"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS)} | _PATIENCE | given,
        label=f"the database{name} on {host}{port}",
        advice=operator_step(
            "Check that the server is running and that CITEBOX_DATABASE_URL is right, then try again."
        ),
    )


def _parse(url: str) -> dict[str, str]:
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        given = {}  # libpq's own message would quote the URL
    # A bare @ or / in a password spills the rest of it into the host, the port or the database's name.
    spilt = "@" in given.get("host", "") + given.get("dbname", "") or re.search(r"[^\d,]", given.get("port", ""))
    if not given or spilt:
        raise UsageError(
            "The database's setting is not a Postgres URL. "
            + operator_step(
                "Write CITEBOX_DATABASE_URL as postgresql://user:password@host:5432/database, "
                "with any @, / or % in the password as %40, %2F or %25."
            )
        )
    return given
