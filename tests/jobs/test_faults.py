"""Real workers, stopped and killed, on a real server that is restarted under them."""

import io
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from PIL import Image, ImageDraw, ImageFont

from citebox import jobs
from citebox.config import Settings
from citebox.db import connect
from citebox.db.server import private_server
from citebox.system.paths import from_bytes, sent_case
from tests.db.dossiers import count, query
from tests.jobs.office import jobs_of, slip, submit, total, until

pytestmark = pytest.mark.integration


class Server:
    """Reached by a URL, as a shared one is. Its socket's folder changes with each start, so the URL names a link."""

    def __init__(self, address, data, link):
        self._address, self._data, self._link = address, data, link
        self.url = f"postgresql://citebox@/postgres?host={link}"
        link.symlink_to(address.parameters["host"])

    @contextmanager
    def crashed(self):
        """As in a power cut: there is no checkpoint, and the next start replays the log."""
        postmaster = int((self._data / "postmaster.pid").read_text().split()[0])
        os.kill(postmaster, signal.SIGQUIT)
        until(lambda: postmaster not in processes())
        yield
        self._link.unlink()
        self._link.symlink_to(self._address.revive().parameters["host"])


@pytest.fixture
def server(tmp_path):
    with private_server(tmp_path) as address, tempfile.TemporaryDirectory(dir="/tmp") as short:
        yield Server(address, tmp_path / "postgres/data", Path(short, "sockets"))


@pytest.fixture
def start_worker():
    started = []

    def start(url):
        log = Path(f"worker{len(started)}.log")
        with log.open("w") as stream:
            settings = os.environ | {"CITEBOX_DATABASE_URL": url, "CITEBOX_WORKER_SECONDS": "5"}
            command = [sys.executable, "-m", "citebox", "worker", "--cores", "1"]
            started.append(subprocess.Popen(command, env=settings, stderr=stream))
        started[-1].log = log
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def processes():
    """The parent of each process that is alive."""
    listed = subprocess.run(["ps", "-Ao", "pid=,ppid=,stat="], capture_output=True, text=True, check=True).stdout
    return {int(pid): int(parent) for pid, parent, state in map(str.split, listed.splitlines()) if state[0] != "Z"}


def descendants(pid, parents):
    children = [child for child, parent in parents.items() if parent == pid]
    return children + [each for child in children for each in descendants(child, parents)]


@contextmanager
def saving_held_up(url):
    """Stops each save after its cells are written, and before their evidence is."""
    connection = psycopg.connect(url)
    connection.execute("LOCK citebox.evidence_sources IN SHARE MODE")
    try:
        yield
    finally:
        with suppress(psycopg.OperationalError):
            connection.rollback()
        connection.close()


def held_up(db):
    return query(
        db, "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'citebox.evidence_sources'::regclass"
    )[0][0]


def scan():
    image, data = Image.new("L", (520, 160), 255), io.BytesIO()
    ImageDraw.Draw(image).text((30, 50), "Total 777.00", font=ImageFont.load_default(44), fill=0)
    image.save(data, "PNG")
    return sent_case([from_bytes("scan.png", data.getvalue())])


def test_a_batch_loses_and_doubles_nothing_when_workers_are_killed_and_the_database_restarts(server, start_worker):
    with connect(Settings(database_url=server.url)) as db:
        workers = [start_worker(server.url) for _ in range(2)]
        first = submit(db, *map(slip, range(1, 7)))
        until(lambda: jobs.poll(db, first, None).done)

        with saving_held_up(server.url):
            second = submit(db, scan(), *map(slip, range(4, 41)))
            until(lambda: held_up(db) == 2)
            children = [child for worker in workers for child in descendants(worker.pid, processes())]
            assert len(children) > 2  # one runs each worker's job, and the others read the scan
            for worker in workers:
                worker.kill()
            until(lambda: not processes().keys() & children)
        until(lambda: not query(db, "SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL"))

        with saving_held_up(server.url):
            workers = [start_worker(server.url) for _ in range(2)]
            until(lambda: held_up(db) == 2)
            with server.crashed():
                until(lambda: all("keeps trying" in worker.log.read_text() for worker in workers))
        until(lambda: jobs.poll(db, second, None).done)

        assert [worker.poll() for worker in workers] == [None, None]
        expected = [*range(1, 7), 777, *range(4, 41)]
        done = jobs_of(db, first) + jobs_of(db, second)
        assert [job.case and total(db, job.case) for job in done] == [f"{number}.00" for number in expected]
        assert count(db, "cases") == count(db, "runs") == count(db, "cells WHERE status = 'found'") == 41
        cited = (
            "SELECT FROM citebox.evidence_sources WHERE (run_id, path) = (cells.run_id, cells.path) AND rival IS NULL"
        )
        assert count(db, f"cells WHERE status = 'found' AND NOT EXISTS ({cited})") == 0
        assert count(db, "jobs WHERE deaths > 0") >= 2
        assert count(db, "job_files") == 0


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)], ids=["sigterm", "ctrl-c"])
def test_a_worker_that_is_stopped_gives_its_job_back_at_no_cost_to_it(database_url, db, start_worker, sign, status):
    with psycopg.connect(database_url) as blocking:
        batch = submit(db, slip(1))
        blocking.execute("LOCK citebox.decisions")  # only the job reads it, to learn whether it was done before
        worker = start_worker(database_url)
        until(lambda: query(db, "SELECT FROM pg_locks WHERE NOT granted AND relation = 'citebox.decisions'::regclass"))
        assert query(db, "SELECT pid FROM citebox.workers") == [(worker.pid,)]
        children = descendants(worker.pid, processes())
        worker.send_signal(sign)
        assert (worker.wait(120), "Traceback" in worker.log.read_text()) == (status, False)
    assert children and not processes().keys() & children
    assert (jobs_of(db, batch)[0].state, count(db, "jobs WHERE deaths = 0"), jobs.status(db).workers) == (
        "waiting",
        1,
        (),
    )
