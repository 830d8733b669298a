"""Joining and leaving the private server, which runs while at least one command is using it.

Three file locks in `CITEBOX_HOME/postgres` hold all of the state, so a process that is killed leaves none behind:

- `gate.lock` is held while a command joins or leaves.
- `users.lock` is shared by the commands that have joined. The supervisor stops the server once it gets this lock.
- `running.lock` is held by the supervisor for as long as it lives.
"""

import fcntl
import os
import pwd
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from citebox.db import supervisor
from citebox.db.address import DatabaseAddress
from citebox.db.binaries import Binaries, all_binaries, find_binaries
from citebox.db.pidfile import clear_stale_pid_file, ready_sockets
from citebox.errors import UnavailableError
from citebox.messages import operator_step

START_SECONDS = 120
_POLL_SECONDS = 0.004
_MAX_REFUSALS = 250
_INHERITED = ("PATH", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


@contextmanager
def private_server(home: Path) -> Iterator[DatabaseAddress]:
    """Joins the private server, which is started unless it is running. The last to leave waits until it has stopped."""
    folder = home / "postgres"
    binaries = private_binaries(home)
    with _plain_errors(folder):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700 if sys.platform == "linux" else 0o711, exist_ok=True)
        gate, users, running = (_open(folder / f"{name}.lock") for name in ("gate", "users", "running"))
    one_thread = threading.Lock()  # a file lock does not keep apart the threads that share it

    def join() -> DatabaseAddress:
        with one_thread, _plain_errors(folder), _locked(gate):
            fcntl.flock(users, fcntl.LOCK_SH)
            return replace(_address(folder, _start(folder, binaries, running)), revive=join)

    try:
        yield join()
    finally:
        try:
            with one_thread, _plain_errors(folder), _locked(gate):
                if _leave(users):
                    with _locked(running):
                        pass
        finally:
            for lock in (gate, users, running):
                os.close(lock)


def has_private_data(home: Path) -> bool:
    """Whether the private server of `home` has ever been started."""
    return os.path.lexists(home / "postgres" / "data")


def private_binaries(home: Path) -> Binaries:
    """The Postgres that runs, or would run, the private server of `home`. Nothing is started."""
    data = home / "postgres" / "data"
    with _plain_errors(data.parent):
        if not data.exists():
            return find_binaries()
        if not (data / "PG_VERSION").exists():
            raise UnavailableError(
                f"The private database in {data} is damaged: it has no PG_VERSION file. "
                "Restore the folder from a backup, or move it away to start afresh."
            )
        major = (data / "PG_VERSION").read_text("ascii", "replace").strip()
    for binaries in all_binaries():
        if str(binaries.major) == major:
            return binaries
    raise UnavailableError(
        f"The private database in {data} was made by Postgres {major}, but this machine has Postgres "
        f"{find_binaries().major}. "
        + operator_step(f"Install Postgres {major} beside it, or set CITEBOX_HOME to a new folder.")
    )


def _start(folder: Path, binaries: Binaries, running: int) -> str:
    """The socket folder of a server that is ready, whoever started it."""
    started, refusals = None, 0
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        if _try_lock(running, fcntl.LOCK_EX):
            fcntl.flock(running, fcntl.LOCK_UN)
            if started and not _held_by_orphans(folder):
                raise _start_failure(folder, binaries)
            clear_stale_pid_file(folder / "data")
            started = _spawn_supervisor(folder, binaries)
        elif sockets := ready_sockets(folder / "data"):
            if _answers(sockets):
                return sockets
            refusals += 1  # a few are usual just after the server was killed
            if refusals > _MAX_REFUSALS:
                raise UnavailableError(
                    f"The private database in {folder} is in use, but its socket in {sockets} cannot be reached, "
                    "as happens from another container. "
                    + operator_step("Let the other citebox command end, or set CITEBOX_DATABASE_URL.")
                )
        time.sleep(_POLL_SECONDS)
    raise UnavailableError(
        f"The private database did not start in {START_SECONDS} seconds. See {folder / 'server.log'}, and try again."
    )


def _spawn_supervisor(folder: Path, binaries: Binaries) -> subprocess.Popen[bytes]:
    # The lock is taken here and handed over, so that there is no moment at which a supervisor lives without it.
    running, log = _open(folder / "running.lock"), _open(folder / "server.log", os.O_TRUNC | os.O_APPEND)
    try:
        fcntl.flock(running, fcntl.LOCK_EX)
        process = subprocess.Popen(
            [
                sys.executable,
                "-IS",
                supervisor.__file__,
                folder,
                binaries.folder,
                str(running),
                *map(str, _account(folder)),
            ],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[running],
            cwd="/",
            env={name: os.environ[name] for name in _INHERITED if name in os.environ} | {"LC_ALL": "C", "TZ": "UTC"},
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
    finally:
        os.close(running)
        os.close(log)
    threading.Thread(target=process.wait, daemon=True).start()
    return process


def _account(folder: Path) -> tuple[int, ...]:
    """The user and group as which Postgres runs for root, whom it refuses. Nothing for anyone else."""
    if os.geteuid():
        return ()
    data = folder / "data"
    for owned in (data, folder):
        if owned.exists() and (status := owned.stat()).st_uid:
            return status.st_uid, status.st_gid
    for name in ("postgres", "_postgres", "nobody"):
        with suppress(KeyError):
            account = pwd.getpwnam(name)
            if data.exists():  # root owns a folder that it has copied from a backup
                for path in (*data.rglob("*"), data):
                    os.lchown(path, account.pw_uid, account.pw_gid)
            return account.pw_uid, account.pw_gid
    raise UnavailableError(
        'Postgres does not run as root, and this machine has no user "postgres" or "nobody". '
        + operator_step("Run citebox as an ordinary user, or set CITEBOX_DATABASE_URL.")
    )


def _leave(users: int) -> bool:
    """Gives up this command's share, and says whether it was the last."""
    fcntl.flock(users, fcntl.LOCK_UN)
    # Only a supervisor that has begun to stop the server refuses a shared lock.
    last = _try_lock(users, fcntl.LOCK_EX) or not _try_lock(users, fcntl.LOCK_SH)
    fcntl.flock(users, fcntl.LOCK_UN)
    return last


def _address(folder: Path, sockets: str) -> DatabaseAddress:
    own = {"host": sockets, "port": supervisor.PORT, "user": supervisor.USER, "dbname": "postgres"}
    # The user's PG* variables are meant for some other server.
    neutral = {"hostaddr": "", "options": "", "sslmode": "disable", "gssencmode": "disable"}
    neutral |= {"channel_binding": "disable", "target_session_attrs": "any", "connect_timeout": "30"}
    advice = operator_step(f"See {folder / 'server.log'} for the cause, then try again.")
    return DatabaseAddress(own | neutral, f"the private database in {folder}", advice)


def _answers(sockets: str) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(f"{sockets}/.s.PGSQL.{supervisor.PORT}") == 0


def _held_by_orphans(folder: Path) -> bool:
    """Whether Postgres gave up because the processes of a killed server have not all noticed yet."""
    return "pre-existing shared memory block" in (folder / "server.log").read_text("utf-8", "replace")


def _start_failure(folder: Path, binaries: Binaries) -> UnavailableError:
    log = folder / "server.log"
    causes = re.findall(r"(?:FATAL|PANIC|error|(?m:^)postgres): +(.+)", log.read_text("utf-8", "replace"))
    cause = re.sub(r"/proc/self/fd/\d+", lambda _: str(folder / "data"), causes[0]) if causes else "it gave no reason"
    if os.geteuid() == 0 and re.search("Permission denied|not permitted|root may not", cause):
        advice = "Postgres has to run as another user than root, so " + operator_step(
            "run citebox as one, or set CITEBOX_DATABASE_URL."
        )
    else:
        advice = operator_step(f"See {log}, or set CITEBOX_DATABASE_URL to use another server.")
    return UnavailableError(f"Postgres {binaries.major} could not start the private database: {cause}. " + advice)


def _open(path: Path, flags: int = 0) -> int:
    return os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW | flags, 0o600)


def _try_lock(lock: int, kind: int) -> bool:
    try:
        fcntl.flock(lock, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@contextmanager
def _locked(lock: int) -> Iterator[None]:
    fcntl.flock(lock, fcntl.LOCK_EX)
    try:
        yield
    finally:
        fcntl.flock(lock, fcntl.LOCK_UN)  # closing would not do: a forked child may share the lock


@contextmanager
def _plain_errors(folder: Path) -> Iterator[None]:
    """Turns an `OSError` into a message that says what to do."""
    try:
        yield
    except OSError as error:
        raise UnavailableError(
            f"The private database cannot be kept in {folder}: {(error.strerror or str(error)).lower()}. "
            + operator_step("Set CITEBOX_HOME to a folder of your own on a local disk.")
        ) from None
