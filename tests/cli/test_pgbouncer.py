"""Behind a pool in transaction mode, each transaction may meet another connection, which others have used."""

import json
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from citebox.config import Settings
from citebox.db import connect
from tests.cli.conftest import BILL
from tests.pgbouncer import pgbouncer
from tests.web.app import App, decide, upload

IDLE = "SHOW idle_in_transaction_session_timeout"


@pytest.fixture
def pooled(postgres, bare_database_url, citebox, monkeypatch):
    with pgbouncer(postgres, bare_database_url, connections=3) as url:
        monkeypatch.setenv("CITEBOX_DATABASE_URL", url)
        yield url


def test_commands_and_workers_work_through_the_pool(pooled, citebox):
    def run(*arguments):
        outcome = citebox(*arguments)
        assert outcome.status == 0, outcome.err
        return outcome

    bills = [Path(f"bill{number}.txt") for number in range(8)]
    for number, bill in enumerate(bills):
        bill.write_text(BILL.replace("432", f"50{number}"))
    run("extract", "bill.txt", "--form", "bill.yaml", "--case", "first", "--json")
    run("extract", *bills, "--each", "--form", "bill.yaml", "--queue")
    run("worker", "--until-done")
    assert json.loads(run("status", "--json").out)["jobs"] == {"waiting": 0, "running": 0, "done": 8, "failed": 0}
    run("backup", "office.backup")
    run("delete", "first")
    run("restore", "office.backup", "--replace")
    run("report", "first")
    run("export", "--form", "bill", "--to", "bills.jsonl")
    totals = [json.loads(line)["fields"]["total"] for line in Path("bills.jsonl").read_text().splitlines()]
    assert sorted(totals) == ["432.00", *(f"50{number}.00" for number in range(8))]
    psql = [sys.executable, "-m", "citebox.db", "-XAtc", "SELECT count(*) FROM citebox.cases"]
    assert subprocess.run(psql, capture_output=True, text=True, check=True).stdout == "9\n"


def test_the_app_takes_uploads_and_decisions_through_the_pool(pooled):
    app = App(pooled)
    try:
        client = app.client()
        form = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total], review: always}\n"
        progress = upload(client, {"a.txt": b"Total 31.40\n", "b.txt": b"Total 2.00\n"}, form, each="true")
        assert (len(progress["cases"]), progress["problems"]) == (2, [])
        given = [client.post("/queue/items?now=true", json={"screen": screen}).json()["cases"] for screen in "ab"]
        assert (sorted(given[0]), given[1]) == ([1, 2], [])
        decide(client, 1, "total", "accept")
        assert not app.case(1).needs_review
        assert {client.get(path).status_code for path in ("/", "/cases/1", "/?q=31.40") * 3} == {200}
    finally:
        app.stop()


def test_a_workers_limit_on_idling_goes_with_its_transactions_and_is_left_to_no_other_client(postgres, database_url):
    with pgbouncer(postgres, database_url, connections=1) as url, connect(Settings(database_url=url), 7) as worker:
        for begin in (worker.transaction, worker.snapshot):
            with psycopg.connect(url, autocommit=True) as other:
                assert other.execute(IDLE).fetchone() == ("0",)
                other.execute("DISCARD ALL")
            with begin() as transaction:
                assert [*transaction.connection.execute(IDLE).fetchone().values()] == ["7s"]
