"""`python -m citebox.db [OPTION...]` opens psql on citebox's database. The private server runs until psql ends."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence

from psycopg.conninfo import make_conninfo

from citebox.config import Settings, load_settings
from citebox.db.binaries import all_binaries, install_command
from citebox.db.connection import connect
from citebox.errors import CiteboxError, UnavailableError


def run_psql(settings: Settings, options: Sequence[str]) -> int:
    """Runs psql on citebox's database, and returns its exit status."""
    beside_servers = (shutil.which("psql", path=binaries.folder) for binaries in all_binaries())
    psql = shutil.which("psql") or next(filter(None, beside_servers), None)
    if psql is None:
        raise UnavailableError(f"psql is not installed. Install it with `{install_command()}`.")
    with connect(settings) as database:
        parameters = dict(database.address.parameters)
        # Any user of the machine can see a command line, but not an environment.
        secret = {"PGPASSWORD": parameters.pop("password")} if "password" in parameters else {}
        command = [psql, f"--dbname={make_conninfo(**parameters)}", *options]
        return subprocess.run(command, env=os.environ | secret, check=False).returncode


if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is psql's way to cancel a query
    try:
        sys.exit(run_psql(load_settings(), sys.argv[1:]))
    except CiteboxError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
