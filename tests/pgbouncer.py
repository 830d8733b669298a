"""A real PgBouncer in transaction mode, in front of the tests' Postgres."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.jobs.office import until

_SETTINGS = """\
[databases]
* = host={host} port={port} user=citebox

[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = {connections}
server_round_robin = 1
"""


@contextmanager
def pgbouncer(postgres, database_url, connections):
    """The URL of the same database through a pool that lends its `connections` in turn. It has no TCP port."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "PgBouncer is not installed. `make test` installs it."
    host = postgres.parameters["host"]
    owner = Path(host).stat()  # like Postgres, it refuses to run as root
    with tempfile.TemporaryDirectory(dir=Path(host).parent) as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(_SETTINGS.format(**postgres.parameters, folder=folder, connections=connections))
        for path in (folder, settings):
            os.chown(path, owner.st_uid, -1)
        with subprocess.Popen([program, "--quiet", settings], user=owner.st_uid) as process:
            try:
                until(lambda: process.poll() is not None or Path(folder, ".s.PGSQL.6432").exists())
                assert process.poll() is None, "PgBouncer did not start."
                yield f"{database_url.partition('?')[0]}?host={folder}&port=6432"
            finally:
                process.kill()
