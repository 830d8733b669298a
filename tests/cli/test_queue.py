"""`extract --queue`, `worker`, `status` and `cancel`."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.cli.conftest import BILL, FORM
from tests.db.dossiers import count

EXTRACT = ("extract", "--form", "bill.yaml", "--json")


def work_elsewhere(database_url):
    """As on another machine, which has none of the files or settings."""
    Path("elsewhere").mkdir()
    settings = {"CITEBOX_DATABASE_URL": database_url, "CITEBOX_LOG_LEVEL": "debug", "CITEBOX_HOME": "home"}
    settings["CITEBOX_READERS"] = os.environ["CITEBOX_READERS"]  # or it might download its own
    command = [sys.executable, "-m", "citebox", "worker", "--until-done", "--cores", "1"]
    return subprocess.run(command, cwd="elsewhere", env=settings, capture_output=True, text=True, check=True).stderr


def test_a_worker_needs_only_the_database_and_makes_the_runs_that_extract_would(citebox, db, database_url, monkeypatch):
    monkeypatch.setenv("CITEBOX_FIGURE_PAGES", "3")
    Path("bill.yaml").write_text(FORM + "inputs:\n  as_of: {type: date}\nreport: bill.html.j2\n")
    Path("bill.html.j2").write_text("<p>Our own wording</p>")
    Path("answers.json").write_text(json.dumps({"total": {"value": "400.00", "quote": "Subtotal: 400.00"}}))
    Path("empty.pdf").touch()
    Path("box").mkdir()
    Path("box/cover.txt").write_text(BILL + "Cover")
    Path("box/cut.pdf").write_bytes(b"%PDF-1.7\n1 0 obj\n<<")
    batch = (*EXTRACT, "--input", "as_of=2 May 2031", "--each", "bill.txt", "empty.pdf", "box")
    answered = (*EXTRACT, "--input", "as_of=2 May 2031", "bill.txt", "--answers", "answers.json", "--case", "Lot 4")
    queued = citebox(*batch, "--queue")
    citebox(*answered, "--queue")
    assert (queued.status, [line["state"] for line in queued.lines], count(db, "cases")) == (0, ["waiting"] * 3, 0)
    assert "No worker is running" in queued.err and "No worker is running" in citebox("status").out

    log = work_elsewhere(database_url)
    assert "is done" in log and not any(text in log for text in ("Marchetti", "432.00", "400.00"))
    (status,) = citebox("status", "--json").lines
    assert (status["cases"], status["jobs"]) == (3, {"waiting": 0, "running": 0, "done": 3, "failed": 1})
    assert [failure["state"] for failure in status["failures"]] == ["failed", "done"]
    assert all(text in citebox("status").out for text in ("empty.pdf is empty", "Incomplete: box-", "cut.pdf is a"))

    (case,) = citebox(*answered, "--out", "out").lines
    assert (case["fields"]["total"]["value"], case["inputs"]) == ("400.00", {"as_of": "2031-05-02"})
    assert "Our own wording" in Path("out/Lot 4/report.html").read_text()
    assert (len(citebox(*batch).lines), count(db, "runs"), count(db, "job_files")) == (2, 3, 2)


def test_a_cancelled_batch_leaves_no_file_behind(citebox, db):
    (line,) = citebox(*EXTRACT, "bill.txt", "--queue").lines
    assert "withdrawn: 1" in citebox("cancel", line["batch"]).err
    assert (count(db, "job_files"), "No job has been queued" in citebox("status").out) == (0, True)
    assert citebox("cancel", "nothing").status == 2


def test_the_queue_cannot_do_without_the_database(citebox):
    done = citebox(*EXTRACT, "bill.txt", "--queue", "--no-store")
    assert (done.status, "--no-store" in done.err) == (2, True)
