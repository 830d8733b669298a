"""Learning from what people decided, by the command and in the review app."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from citebox import db
from citebox.config import load_settings
from citebox.model.user import OWNER
from citebox.review import service
from tests.learning.slips import FORM, slip
from tests.review.office import decide, queue_of
from tests.web.conftest import app, cheap_hashes, enter, start  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_readers")

ASKING = FORM.replace("type: money", "type: money, review: always")


@pytest.fixture
def office(citebox, learn):
    with db.connect(load_settings()) as database:
        yield service.ReviewService(database)


@pytest.fixture
def review(citebox, office):
    """Extracts these slips, and decides `fields` and whatever else is in the queue rightly. Returns the cases' ids."""

    def review(numbers, fields=("owed",)):
        slips = [slip(number) for number in numbers]
        done = citebox("extract", *(one.write() for one in slips), "--each", "--form", "slip.yaml", "--json")
        ids = [service.case_id(office, case["case"]) for case in done.lines]
        for one, case_id in zip(slips, ids, strict=True):
            for name in {*fields, *(item.path for item in queue_of(office, OWNER, case_id))}:
                decide(office, OWNER, case_id, service.DecisionInput(path=name, typed=getattr(one, name)))
        return ids

    return review


def test_corrections_teach_but_the_queue_alone_is_no_fair_sample(learn, extract, review):
    Path("slip.yaml").write_text(ASKING)
    review(range(26))
    out = learn().out
    assert "26 cases reviewed" in out and "0 of the 26 cases count towards a promise" in out
    assert "Carrier" not in out  # accepted, but by nobody
    result = extract()
    assert result["fields"]["owed"]["value"] == slip(900).owed and not result["run"]["calibration"]["calibrated"]


def test_cases_that_were_reviewed_in_every_field_calibrate(learn, extract, review):
    review(range(13), fields=("owed", "carrier"))
    assert "calibrated on 13 labelled cases" in learn().out
    assert extract()["run"]["calibration"]["fields"] == ["carrier", "owed"]


def test_cases_that_are_whole_only_because_all_was_doubted_are_no_fair_sample(learn, review):
    review(range(20, 23), fields=())
    Path("slip.yaml").write_text(ASKING.replace("type: name", "type: name, review: always"))
    review(range(13))
    assert "0 of the 13 cases count towards a promise" in learn().out


def test_what_the_audit_drew_is_a_fair_sample(learn, review, monkeypatch):
    monkeypatch.setenv("CITEBOX_AUDIT_SHARE", "0.5")
    review(range(32), fields=())
    assert "Confidence is calibrated" in learn().out


def test_a_decision_overrides_a_label_until_it_is_undone(learn, review, office):
    learn(range(6), fields=lambda one: {"owed": "7777.77" if one == slip(0) else one.owed})
    (case_id,) = review([0])
    assert "7777.77" not in learn().out
    service.undo(office, OWNER, case_id)
    assert "7777.77" in learn().out


def test_an_admin_starts_learning_in_the_app_and_sees_what_changed(review, extract, office, app, enter):  # noqa: F811
    review(range(13), fields=("owed", "carrier"))
    page = enter(app)
    page.get_by_role("link", name="Learning").click()
    expect(page.get_by_text("Nothing is learned yet")).to_be_visible()
    page.get_by_role("button", name="Learn").click()
    expect(page.get_by_text("The new model is in force")).to_be_visible(timeout=60_000)
    expect(page.get_by_role("row", name="Owed")).to_contain_text("0.0001.000")
    expect(page.get_by_text("more labelled cases")).to_be_visible()

    extract("--max-error", "0.01%")
    page.goto("/queue")
    expect(page.locator("#item")).to_contain_text("Chance of being right: 9")
    expect(page.locator("#item")).to_contain_text("not enough for a promise")


def test_the_page_says_why_learning_failed(extract, app, enter):  # noqa: F811
    extract()
    page = enter(app, "/learning")
    page.get_by_role("button", name="Learn").click()
    expect(page.get_by_text("There is nothing to learn slip from")).to_be_visible(timeout=60_000)


def test_only_an_admin_may_see_or_start_learning(extract, app):  # noqa: F811
    extract()
    app.account("judge", "adjudicator")
    client = app.client("judge")
    asked = client.get("/learning"), client.get("/learning/progress"), client.post("/learning?form=slip")
    assert [response.status_code for response in asked] == [403] * 3
    assert app.client().post("/learning?form=other").status_code == 404
