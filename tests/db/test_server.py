"""The private server, on the machine's real binaries. These pass for root and for an ordinary user."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from citebox.config import Settings
from citebox.db import ReplyCache, connect, load_case, pidfile
from citebox.errors import UnavailableError
from tests.db.dossiers import count, dossier_of, query, save_case

pytestmark = pytest.mark.integration

COMMAND = """
import sys
from citebox.config import Settings
from citebox.db import ReplyCache, connect
with connect(Settings()) as db:
    ReplyCache(db).put("key", "kept", [])
    print("ready", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def made_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("made")
    with connect(Settings(home=home)) as db:
        save_case(db, dossier_of())
    return home


@pytest.fixture
def home(made_home):
    """A copy of a home that holds one case, as restoring a backup would make it."""
    copy = shutil.copytree(made_home, Settings().home)
    yield copy
    shutil.rmtree(copy, ignore_errors=True)  # pytest would keep a thousand files for each test


@contextmanager
def command(ready=True):
    """Another citebox command, in a process group of its own as a shell would start it."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", COMMAND], **pipes, text=True, start_new_session=True) as process:
        assert not ready or process.stdout.readline() == "ready\n"
        yield process


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def server_of(home):
    """The process id and the socket folder."""
    lines = (home / "postgres/data/postmaster.pid").read_text().splitlines()
    return int(lines[0]), Path(lines[4])


def stopped(home):
    return not (home / "postgres/data/postmaster.pid").exists()


def gone(pid):
    return not pidfile._is_postgres(str(pid))


def assert_usable():
    with connect(Settings()) as db:
        assert load_case(db, "slip") == dossier_of()


def refusal():
    with pytest.raises(UnavailableError) as caught, connect(Settings()):
        pass
    return str(caught.value)


def test_a_long_odd_home_in_a_closed_folder_works_and_may_be_deleted_at_once(tmp_path, monkeypatch):
    closed = tmp_path / "closed"
    closed.mkdir(mode=0o700)
    home = closed / ('Ana\'s "año", $HOME ' * 8) / "citebox"
    for name, value in {"PGPORT": "1", "PGDATA": "nowhere", "PGOPTIONS": "-c nonsense=1", "LC_ALL": "xx_XX"}.items():
        monkeypatch.setenv(name, value)
    with connect(Settings(home=home)) as db:
        save_case(db, dossier_of())
        pid, sockets = server_of(home)
        assert sockets.stat().st_mode & 0o777 == closed.stat().st_mode & 0o777 == 0o700
        settings = ("listen_addresses", "fsync", "synchronous_commit", "full_page_writes")
        assert [query(db, f"SHOW {name}")[0][0] for name in settings] == ["", "on", "on", "on"]
    assert gone(pid)
    assert not sockets.exists()
    shutil.rmtree(closed)


def test_commands_that_start_at_once_share_one_new_server():
    with command(ready=False) as first, command(ready=False) as second:
        assert [first.stdout.readline(), second.stdout.readline()] == ["ready\n"] * 2
    assert (first.returncode, second.returncode) == (0, 0)
    assert (Settings().home / "postgres/server.log").read_text().count("starting PostgreSQL") == 1
    assert stopped(Settings().home)


def test_users_may_come_and_go_in_any_order(home):
    def visit(number):
        time.sleep(number % 4 * 0.04)
        with connect(Settings()) as db:
            ReplyCache(db).put(str(number), "reply", [])

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(visit, range(16)))
    assert stopped(home)
    with connect(Settings()) as db:
        assert count(db, "replies") == 16


def test_the_server_outlives_the_command_that_started_it_without_holding_its_output(home):
    with command() as first, connect(Settings()) as db:
        assert first.communicate(timeout=60) == ("", "")
        assert load_case(db, "slip") == dossier_of()
    assert stopped(home)


def test_ctrl_c_in_one_terminal_does_not_reach_the_server(home):
    with command() as first, connect(Settings()) as db:
        server = server_of(home)
        os.killpg(first.pid, signal.SIGINT)
        first.wait()
        assert ReplyCache(db).get("key") == "kept"
        assert server_of(home) == server


@pytest.mark.parametrize("home_deleted", [False, True])
def test_the_server_stops_when_its_last_user_is_killed(home, home_deleted):
    with command() as process:
        pid, sockets = server_of(home)
        if home_deleted:
            shutil.rmtree(home)
        process.kill()
    eventually(lambda: gone(pid) and not sockets.exists())
    assert home.exists() != home_deleted


@pytest.mark.parametrize("end", ["killed", "stopped", "one process killed"])
def test_a_long_running_command_goes_on_after_the_server_ends_and_nothing_is_lost(home, end):
    with connect(Settings()) as db:
        save_case(db, dossier_of("second"))
        server, [(backend,)] = server_of(home)[0], query(db, "SELECT pg_backend_pid()")
        os.kill(
            backend if end == "one process killed" else server, signal.SIGINT if end == "stopped" else signal.SIGKILL
        )
        eventually(lambda: gone(backend))
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(lambda _: load_case(db, "second"), range(3))) == [dossier_of("second")] * 3
        save_case(db, dossier_of("third"))
    assert stopped(home)


def test_the_next_command_works_after_the_supervisor_is_killed(home):
    with connect(Settings()):
        pid, sockets = server_of(home)
        supervisor = supervisor_of(pid)
        os.kill(supervisor, signal.SIGKILL)
        if sys.platform != "linux":
            os.kill(pid, signal.SIGINT)
    assert_usable()
    assert gone(pid)
    sockets.rmdir()


def supervisor_of(pid):
    status = Path(f"/proc/{pid}/stat")
    if status.exists():
        return int(status.read_text().rpartition(")")[2].split()[1])
    return int(subprocess.check_output(["ps", "-o", "ppid=", "-p", str(pid)]))


@pytest.mark.parametrize(
    "text",
    ["", "\0\0\0", f"{os.getpid()}\n/data\n1\n5432\n/tmp/gone\n\n1 1\nready   \n"],
    ids=["empty", "zeroed", "number reused"],
)
def test_a_stale_pid_file_is_cleared_even_if_its_number_is_in_use_again(home, text):
    (home / "postgres/data/postmaster.pid").write_text(text)
    assert_usable()


def test_the_pid_file_of_a_running_postgres_is_never_removed(home, postgres, monkeypatch):
    monkeypatch.setattr(pidfile, "STOP_SECONDS", 0.1)
    shutil.copy(postgres.data / "postmaster.pid", home / "postgres/data")
    assert "that citebox did not start" in refusal()
    assert not stopped(home)


def test_a_first_start_that_was_interrupted_is_made_again():
    folder = Settings().home / "postgres"
    (folder / "new-left-by-a-power-cut/base").mkdir(parents=True)
    with command(ready=False) as process:
        eventually(lambda: list(folder.glob("new-*/PG_VERSION")))
        process.kill()
    with connect(Settings()) as db:
        assert count(db, "cases") == 0
    assert [path.name for path in folder.iterdir() if path.is_dir()] == ["data"]


def test_data_of_another_major_version_is_left_as_it_is(home):
    (home / "postgres/data/PG_VERSION").write_text("99\n")
    before = {path: path.stat().st_mtime_ns for path in home.rglob("*")}
    assert "install Postgres 99 beside it" in refusal()
    assert {path: path.stat().st_mtime_ns for path in home.rglob("*")} == before


@pytest.mark.parametrize(
    ("lost", "cause"), [("PG_VERSION", "is damaged"), ("global/pg_control", "could not find the database system")]
)
def test_damaged_data_is_reported_and_never_made_anew(home, lost, cause):
    path = (home / "postgres/data" / lost).rename(home / "lost")
    message = refusal()
    assert cause in message
    assert "/proc/" not in message
    owner = (home / "postgres/data").stat()
    os.chown(path.rename(home / "postgres/data" / lost), owner.st_uid, owner.st_gid)
    assert_usable()


def test_a_home_that_cannot_be_made_is_a_plain_error():
    Settings().home.write_text("A file.")
    assert "set CITEBOX_HOME to a folder" in refusal()


def test_a_running_server_whose_socket_is_out_of_reach_is_a_plain_error(home):
    with connect(Settings()):
        (server_of(home)[1] / ".s.PGSQL.5432").unlink()
        assert "cannot be reached" in refusal()


def test_the_log_holds_no_text_of_a_failed_statement(home):
    with connect(Settings()) as db, pytest.raises(UnavailableError) as caught:
        query(db, "INSERT INTO replies (key, reply) VALUES (NULL, 'Ines Okoro')")
    log = (home / "postgres/server.log").read_text()
    assert "not-null" in log
    assert "Okoro" not in log + str(caught.value)
