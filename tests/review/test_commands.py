"""What the command line and the Python API give once someone has decided."""

import json
from pathlib import Path

import citebox
from citebox.config import load_settings
from citebox.db import connect
from citebox.review import service
from tests.review.office import ANA, decide


def test_a_rerun_and_a_report_show_the_decided_case(database_url, monkeypatch):
    monkeypatch.setenv("CITEBOX_DATABASE_URL", database_url)
    Path("slip.txt").write_text("Subtotal 22.75\nTotal 25.00\n")
    answers = {"total": {"value": "22.75", "quote": "Subtotal 22.75"}}
    name = citebox.extract("slip.txt", "receipt", answers=answers).case
    with connect(load_settings()) as database:
        at = service.ReviewService(database)
        decide(at, ANA, service.case_id(at, name), service.DecisionInput(path="total", typed="25"))

    total = citebox.extract("slip.txt", "receipt", answers=answers, fresh=True).cell("total")
    assert (total.value, total.review.who, total.review.rerun.value) == ("25.00", "ana", "22.75")
    report = citebox.report(name)
    assert "Corrected by ana" in report.read_text()
    written = json.loads(report.with_name("result.json").read_text())["fields"]["total"]
    assert (written["value"], written["review"]["before"]["value"]) == ("25.00", "22.75")
