"""What a model's outage, or a run that reads less, does to a batch, to the queue and to stored cases."""

from datetime import timedelta
from pathlib import Path

import pytest

import citebox as api
from citebox import jobs
from citebox.config import load_settings
from citebox.db import load_case
from citebox.jobs import attempts
from tests.cli.conftest import BILL, FORM
from tests.db.dossiers import count, query
from tests.endpoint import answering, completion, error, said, serve
from tests.jobs.office import until
from tests.ocr.test_faults import faulty, lease  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_readers")

EXTRACT = ("extract", "--form", "bill.yaml", "--json")
GOOD = answering(total=[said("432.00", "Amount due: $432.00")], customer=[said("Odile Marchetti", "Odile Marchetti")])
NO_QUOTA = error(429, "You have used up your plan.", code="insufficient_quota")
OUTAGES = {"429": NO_QUOTA, "402": error(402, "Pay first."), "503": error(503, "Loading.")}


@pytest.fixture
def model(monkeypatch):
    with serve(GOOD) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def bills(citebox):
    paths = [Path(f"bill{number}.txt") for number in range(3)]
    for path in paths:
        path.write_text(f"{BILL}Reference {path.stem}\n")
    return paths


def total(db, name):
    return load_case(db, name).case.cell("total").value


@pytest.mark.parametrize("outage", OUTAGES.values(), ids=OUTAGES)
def test_an_outage_stops_a_batch_and_the_same_command_goes_on_later(citebox, model, bills, db, outage):
    model.script(GOOD, outage)
    stopped = citebox(*EXTRACT, "--each", *bills)
    assert (stopped.status, len(stopped.lines), count(db, "runs")) == (3, 1, 1)
    assert "Stopped after 1 of 3 cases" in stopped.err
    assert outage.body["error"]["message"].rstrip(".") in stopped.err
    model.script(GOOD)
    resumed = citebox(*EXTRACT, "--each", *bills)
    assert (resumed.status, len(resumed.lines), len(model.requests)) == (0, 3, 2)


@pytest.mark.parametrize("options", [["--fresh"], ["--engine", "local", "--second-opinion"]])
def test_an_outage_leaves_the_stored_run(citebox, model, db, options):
    citebox(*EXTRACT, "bill.txt", "--case", "march")
    model.script(NO_QUOTA)
    assert citebox(*EXTRACT, "bill.txt", "--case", "march", *options).status == 3
    assert (count(db, "runs"), total(db, "march")) == (1, "432.00")


def test_queued_jobs_wait_out_an_outage_and_show_why(citebox, model, bills, db):
    model.script(NO_QUOTA)
    citebox(*EXTRACT, "--each", *bills, "--queue")
    with jobs.working(load_settings()):
        until(lambda: len(jobs.status(db).failures) == 3)
        shown = citebox("status").out
        assert "3 waiting" in shown and "To be tried again" in shown and "no credit or quota left" in shown
        assert count(db, "cases") == 0
        model.script(GOOD)
        query(db, "UPDATE citebox.procrastinate_jobs SET scheduled_at = now() RETURNING id")
        until(lambda: jobs.status(db).jobs.done == 3)
    assert (jobs.status(db).failures, count(db, "cases")) == ((), 3)


def test_a_job_outlasts_a_longer_outage_than_it_would_a_wrong_setting(citebox, model, db, monkeypatch):
    monkeypatch.setattr(attempts, "DELAYS", ())
    monkeypatch.setattr(attempts, "OUTAGE_DELAYS", (timedelta(0),) * 5)
    model.script(*[OUTAGES["402"]] * 5, GOOD)
    citebox(*EXTRACT, "bill.txt", "--case", "march", "--queue")
    citebox("worker", "--until-done")
    assert total(db, "march") == "432.00"


FAILURES = {
    "filtered": completion(None, "content_filter"),
    "one field left out": {"customer": [said("Odile Marchetti", "Odile Marchetti")]},
}


@pytest.mark.parametrize("failure", FAILURES.values(), ids=FAILURES)
def test_a_run_with_a_failed_request_does_not_replace_a_whole_one(citebox, model, db, failure):
    again = (*EXTRACT, "bill.txt", "--case", "march", "--fresh", "--replace")
    citebox(*again)
    model.script(failure)
    refused = citebox(*again)
    assert (refused.status, refused.lines, count(db, "runs"), total(db, "march")) == (1, [], 1, "432.00")
    assert "keeps its stored run" in refused.err and "bill.txt" in refused.err and "“Total”" in refused.err
    with pytest.raises(api.CiteboxError, match="keeps its stored run"):
        api.extract("bill.txt", "bill.yaml", case="march", fresh=True)


def test_a_page_that_crashes_the_reader_does_not_replace_the_one_that_was_read(citebox, db, monkeypatch, request):
    Path("lease.pdf").write_bytes(lease("crash on page 2"))
    assert citebox(*EXTRACT, "lease.pdf", "--case", "lease").status == 0
    monkeypatch.setenv("CITEBOX_FIGURE_PAGES", "7")  # so that the kept reading does not serve
    request.getfixturevalue("faulty")
    refused = citebox(*EXTRACT, "lease.pdf", "--case", "lease")
    assert (refused.status, count(db, "runs"), load_case(db, "lease").case.complete) == (1, 1, True)
    assert "page 2 of lease.pdf" in refused.err


def test_the_batch_goes_on_past_a_case_that_keeps_its_run(citebox, model, bills, db):
    citebox(*EXTRACT, "--each", *bills)
    model.script(lambda request: FAILURES["filtered"] if "bill1" in request.text else GOOD)
    outcome = citebox(*EXTRACT, "--each", *bills, "--fresh")
    assert (outcome.status, len(outcome.lines), count(db, "runs")) == (1, 2, 5)


def test_a_job_that_reads_less_fails_without_quoting_the_model(citebox, model, db):
    citebox(*EXTRACT, "bill.txt", "--case", "march")
    model.script(completion(None, refusal="I will not say 432."))
    citebox(*EXTRACT, "bill.txt", "--case", "march", "--fresh", "--queue")
    citebox("worker", "--until-done")
    [failure] = jobs.status(db).failures
    assert (failure.state, total(db, "march")) == ("failed", "432.00")
    assert "keeps its stored run" in failure.reasons[0] and "432" not in failure.reasons[0]


def test_a_run_that_fails_no_more_than_the_stored_one_is_stored(citebox, model, db):
    for step, status in [(FAILURES["filtered"], 1), (FAILURES["one field left out"], 1), (GOOD, 0)]:
        model.script(step)
        assert citebox(*EXTRACT, "bill.txt", "--case", "march").status == status
    assert (count(db, "runs"), total(db, "march")) == (3, "432.00")


def test_a_partial_run_is_not_replaced_by_a_worse_one(citebox, model, db):
    for step in (FAILURES["one field left out"], FAILURES["filtered"]):
        model.script(step)
        citebox(*EXTRACT, "bill.txt", "--case", "march")
    assert load_case(db, "march").case.cell("customer").value == "Odile Marchetti"


def test_a_failure_on_a_new_field_alone_costs_nothing_and_is_stored(citebox, model, db):
    citebox(*EXTRACT, "bill.txt", "--case", "march")
    Path("bill.yaml").write_text(FORM + "  due: {type: date}\n")
    model.script(lambda request: {key: value for key, value in GOOD(request).items() if key != "due"})
    [case] = citebox(*EXTRACT, "bill.txt", "--case", "march").lines
    assert (case["fields"]["due"]["status"], case["fields"]["total"]["value"]) == ("unread", "432.00")


def test_a_new_document_is_stored_with_its_failure_since_the_old_values_may_no_longer_hold(citebox, model, db):
    citebox(*EXTRACT, "bill.txt", "--case", "march")
    Path("amendment.txt").write_text("Amount due: $500.00\n")
    model.script(FAILURES["filtered"])
    [case] = citebox(*EXTRACT, "bill.txt", "amendment.txt", "--case", "march").lines
    assert (len(case["documents"]), case["fields"]["total"]["status"]) == (2, "unread")
