"""Finding the machine's own Postgres."""

import os
import re
import shutil
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from citebox.errors import NoPostgresError

OLDEST_MAJOR = 13

USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",  # Debian, Ubuntu
    "usr/pgsql-*/bin",  # the Postgres project's RPMs
    "usr/lib*/postgresql[0-9-]*/bin",  # SUSE, Gentoo
    "usr/libexec/postgresql*",  # Alpine
    "usr/local/pgsql/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "opt/local/lib/postgresql*/bin",  # MacPorts
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Library/PostgreSQL/*/bin",
)

_INSTALLERS = {
    "apt-get": "apt-get install -y postgresql",
    "dnf": "dnf install -y postgresql-server",
    "zypper": "zypper install -y postgresql-server",
    "pacman": "pacman -S postgresql",
    "apk": "apk add postgresql",
}


class Binaries(NamedTuple):
    """A folder that holds `postgres` and `initdb`."""

    folder: Path
    version: str

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])


def find_binaries() -> Binaries:
    """The Postgres with which a new private database would be made."""
    for binaries in all_binaries():
        return binaries
    raise NoPostgresError(
        f"Postgres {OLDEST_MAJOR} or later is not installed. "
        f"Install it with `{install_command()}`, or set CITEBOX_DATABASE_URL to a server's URL."
    )


def all_binaries() -> Iterator[Binaries]:
    """Each Postgres installation that is new enough, the preferred one first. Later ones are looked for lazily."""
    seen = set()
    for folder in _private_last(map(Path.resolve, _folders())):
        if folder not in seen and all(os.access(folder / name, os.X_OK) for name in ("postgres", "initdb")):
            seen.add(folder)
            version = re.search(r"\(PostgreSQL\) (\d+(\.\d+)?)", _output(folder / "postgres", "--version"))
            if version and (binaries := Binaries(folder, version[1])).major >= OLDEST_MAJOR:
                yield binaries


def install_command() -> str:
    """The command that installs Postgres on this machine."""
    if sys.platform == "darwin":
        return "brew install postgresql@17"
    sudo = "sudo " if os.geteuid() else ""
    commands = (sudo + command for tool, command in _INSTALLERS.items() if shutil.which(tool))
    return next(commands, "conda install -c conda-forge postgresql")


def _folders() -> Iterator[Path]:
    """The folders in which Postgres may be installed, the likeliest first."""
    on_path = [Path(found).resolve() for name in ("postgres", "initdb", "pg_ctl") if (found := shutil.which(name))]
    # A script on PATH is a version manager's wrapper. It needs its user's home and settings, so it is the last resort.
    yield from (program.parent for program in on_path if not _is_script(program))
    if (pg_config := shutil.which("pg_config")) and (folder := _output(Path(pg_config), "--bindir")):
        yield Path(folder)
    for pattern in USUAL_FOLDERS:
        yield from sorted(Path("/").glob(pattern), key=_numbers, reverse=True)
    yield from (Path(prefix, "bin") for prefix in (os.environ.get("CONDA_PREFIX"), sys.prefix) if prefix)
    yield from (program.parent for program in on_path)


def _private_last(folders: Iterator[Path]) -> Iterator[Path]:
    """The folders, with those that only root can reach last.

    Root runs Postgres as another user, who cannot reach an installation in a place such as /root/miniconda3.
    """
    private = []
    for folder in folders:
        if (
            os.geteuid() == 0
            and folder.exists()
            and not all(part.stat().st_mode & stat.S_IXOTH for part in folder.parents)
        ):
            private.append(folder)
        else:
            yield folder
    yield from private


def _numbers(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", str(folder))]


def _is_script(program: Path) -> bool:
    try:
        with program.open("rb") as file:
            return file.read(2) == b"#!"
    except OSError:
        return False


def _output(program: Path, option: str) -> str:
    """What the program prints, or nothing if it does not run."""
    try:
        done = subprocess.run([program, option], stdin=subprocess.DEVNULL, capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return os.fsdecode(done.stdout).strip()
