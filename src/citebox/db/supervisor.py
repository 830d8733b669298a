"""The private server's parent process: it makes the data folder, runs Postgres, and stops it when no user is left.

`server.py` runs this file as a script, in a session of its own, with its output going to the server's log. Every
command waits for it to start, so it imports little, and nothing from outside the standard library.

    supervisor.py FOLDER BINARIES RUNNING_LOCK_FD [UID GID]
"""

import ctypes
import fcntl
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

USER = "citebox"
PORT = "5432"
"""Only a part of the socket's name. Nothing listens on the network."""

_INITDB_OPTIONS = (
    *(f"--username={USER}", "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"),
    "--no-sync",  # it would flush a thousand files one by one; _flush does the same work side by side
    "--wal-segsize=4",
)
_SETTINGS = {
    "listen_addresses": "",
    "port": PORT,
    "unix_socket_permissions": "0700",
    # Nothing replicates, which saves log volume and a process.
    "wal_level": "minimal",
    "max_wal_senders": "0",
    "max_logical_replication_workers": "0",
    "max_wal_size": "256MB",
    "min_wal_size": "16MB",
    "jit": "off",
    # A failed statement, or the details of its error, would put a document's text in the log.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}
_FLUSH_THREADS = 16
_STOP_SECONDS = 60
_LIBC = ctypes.CDLL(None)
_PR_SET_PDEATHSIG = 1


class Supervisor:
    """Runs Postgres as its child for as long as any command holds the users' lock."""

    def __init__(self, folder: Path, binaries: Path, account: tuple[int, int] | None) -> None:
        self.folder, self.binaries, self.account = folder, binaries, account
        self.child: subprocess.Popen[bytes] | None = None
        self.abandoned = False
        self.lock = threading.Lock()

    def serve(self) -> int:
        """Makes the data folder if need be, runs Postgres until it stops, and returns its exit status."""
        users = os.open(self.folder / "users.lock", os.O_RDWR)
        threading.Thread(target=self._stop_when_abandoned, args=[users], daemon=True).start()
        data = self.folder / "data"
        if not data.exists() and (status := self._create(data)):
            return status
        # Not the user's TMPDIR: a socket's path holds about 100 bytes, and the server's account has to reach it.
        sockets = Path(tempfile.mkdtemp(prefix="citebox-", dir="/tmp" if os.access("/tmp", os.W_OK) else None))
        try:
            self._hand_over(sockets)
            settings = _SETTINGS | {"unix_socket_directories": f'"{sockets}"'}
            return self._run("postgres", data, *(f"--{name}={value}" for name, value in settings.items()))
        finally:
            shutil.rmtree(sockets, ignore_errors=True)

    def _create(self, data: Path) -> int:
        """Builds the data folder under another name, so that `data` is whole if it is there at all."""
        for unfinished in self.folder.glob("new-*"):
            shutil.rmtree(unfinished, ignore_errors=True)
        new = Path(tempfile.mkdtemp(prefix="new-", dir=self.folder))
        self._hand_over(new)
        if status := self._run("initdb", new, *_INITDB_OPTIONS):
            shutil.rmtree(new, ignore_errors=True)
            return status
        _flush([new, *new.rglob("*")])
        new.rename(data)
        _flush([self.folder, self.folder.parent])
        return 0

    def _hand_over(self, folder: Path) -> None:
        """Gives a folder to the account that Postgres runs as."""
        try:
            if self.account:
                os.chown(folder, *self.account)
        except OSError as error:
            folder.rmdir()
            raise OSError(f"root may not give a folder in {folder.parent} to another user ({error.strerror})") from None

    def _run(self, program: str, data: Path, *options: str) -> int:
        # The account may not be allowed through the folders above `data`, such as /root. Linux lets it reach a folder
        # that is already open by way of /proc, so nobody's permissions have to be loosened.
        handle = os.open(data, os.O_RDONLY)
        shortcut = Path(f"/proc/self/fd/{handle}")
        path = shortcut if self.account and shortcut.exists() else data
        user, group = self.account or (None, None)
        with self.lock:
            if self.abandoned:
                return 1
            self.child = subprocess.Popen(
                [str(self.binaries / program), "-D", path, *options],
                stdout=subprocess.DEVNULL,
                pass_fds=[handle],
                user=user,
                group=group,
                extra_groups=[] if self.account else None,
                preexec_fn=_stop_with_parent,
            )
        os.close(handle)
        return self.child.wait()

    def _stop_when_abandoned(self, users: int) -> None:
        """Stops Postgres once no user is left.

        Each holds a shared lock, which the kernel drops however the user ends.
        """
        fcntl.flock(users, fcntl.LOCK_EX)
        with self.lock:
            self.abandoned = True
        self.stop(signal.SIGINT)
        threading.Event().wait(_STOP_SECONDS)
        self.stop(signal.SIGQUIT)  # skips the checkpoint; the next start replays the log

    def stop(self, how: int) -> None:
        """Sends the signal `how` to the running child."""
        if self.child:
            self.child.send_signal(how)


def _stop_with_parent() -> None:
    """Has Linux shut Postgres down cleanly should the supervisor itself be killed."""
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGINT)


def _flush(paths: list[Path]) -> None:
    """Syncs the files to the disk, several at a time."""
    failures: list[OSError] = []

    def flush_some(some: list[Path]) -> None:
        try:
            for path in some:
                handle = os.open(path, os.O_RDONLY)
                os.fsync(handle)
                os.close(handle)
        except OSError as failure:
            failures.append(failure)

    threads = [threading.Thread(target=flush_some, args=[paths[n::_FLUSH_THREADS]]) for n in range(_FLUSH_THREADS)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if failures:
        raise failures[0]


def main(folder: str, binaries: str, running_lock: str, *account: str) -> int:
    """Runs the supervisor with the script's arguments, and releases the running lock when it ends."""
    supervisor = Supervisor(Path(folder), Path(binaries), (int(account[0]), int(account[1])) if account else None)
    signal.signal(signal.SIGTERM, lambda *_: supervisor.stop(signal.SIGINT))
    try:
        return supervisor.serve()
    except OSError as error:
        print(f"FATAL: {error}", file=sys.stderr)
        return 1
    finally:
        fcntl.flock(int(running_lock), fcntl.LOCK_UN)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
