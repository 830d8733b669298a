"""Postgres's `postmaster.pid`: where a running server listens, and whether the file is only a leftover."""

import subprocess
import time
from pathlib import Path

from citebox.errors import UnavailableError

STOP_SECONDS = 10.0
_PID, _SOCKETS, _STATUS = 0, 4, 7


def ready_sockets(data: Path) -> str | None:
    """The socket folder, once the server says that it accepts connections."""
    lines = _lines(data)
    return lines[_SOCKETS] if len(lines) > _STATUS and lines[_STATUS] == "ready" else None


def clear_stale_pid_file(data: Path) -> None:
    """Removes the file unless a Postgres process has its number.

    Postgres would refuse to start if the file were empty, or if any process of the same user had the number by now,
    as is likely after a power cut or in a restarted container.
    """
    deadline = time.monotonic() + STOP_SECONDS
    while (lines := _lines(data)) and _is_postgres(lines[_PID]):
        if time.monotonic() > deadline:
            raise UnavailableError(
                f"A Postgres that citebox did not start (process {lines[_PID]}) seems to be using {data}. "
                "Stop it, or remove postmaster.pid there if that process serves another folder."
            )
        time.sleep(0.05)  # a server whose supervisor was killed is shutting down
    (data / "postmaster.pid").unlink(missing_ok=True)


def _lines(data: Path) -> list[str]:
    try:
        return [line.strip() for line in (data / "postmaster.pid").read_text("utf-8", "replace").splitlines()]
    except FileNotFoundError:
        return []


def _is_postgres(pid: str) -> bool:
    pid = pid.removeprefix("-")  # marks a server in single-user mode
    if not pid.isdecimal():
        return False
    if not Path("/proc/self/stat").exists():
        listed = subprocess.run(["ps", "-p", pid, "-o", "comm="], capture_output=True, check=False).stdout
        return b"postgres" in listed or b"postmaster" in listed
    try:
        name, _, rest = Path("/proc", pid, "stat").read_bytes().rpartition(b") ")
    except OSError:
        return False
    return (b"postgres" in name or b"postmaster" in name) and not rest.startswith(b"Z")
