"""Summaries, examples and the second opinion in one run, through the queue and the HTTP API."""

import re
from pathlib import Path

import pytest

from tests.endpoint import answering, said
from tests.learning.examples.papers import NEW, PAPERS, is_deciding, label
from tests.learning.examples.test_second_opinion import doubting
from tests.verify.summaries.drafts import is_judging, marks, sentence
from tests.web.api.program import decide, finished, program, submit
from tests.web.conftest import cheap_hashes, enter  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_readers")

FORM = """\
form: paper
locale: en-US
fields:
  randomised: {type: int, ask: How many people were randomised., labels: [randomised]}
  doubled: {compute: randomised * 2}
  arms: {type: text, ask: What those people were given., needs: [doubled]}
  ward: {type: text, ask: Where they lay.}
  story: {type: summary, needs: [randomised], judge: true}
"""
UNWITNESSED = ("low_confidence", "may_be_partial")
STORY = [
    sentence("The trial had 86 people.", "86 patients were analysed"),
    sentence("All 86 lay on a heart ward.", "On the cardiac ward"),
    sentence("Stenting was compared with rest.", "to a stent or to rest"),
    sentence("Two of them died.", "two patients died"),
]
FILLING = answering(
    randomised=[said("86", "86 patients were analysed")],
    arms=[said("a stent", "to a stent")],
    ward=[said("cardiac ward", "the cardiac ward")],
    story=STORY,
)


def model(request):
    return marks(5) if is_judging(request) else doubting("analysed") if "1" in request.keys else FILLING


@pytest.fixture
def app(server, start):
    server.script(model)
    Path("paper.yaml").write_text(FORM)
    return start(model="scripted", base_url=server.url)


def run(office, **more):
    [job] = finished(office, submit(office, {"new.txt": NEW.encode()}, FORM, case="new", **more))["cases"]
    assert (job["state"], job["problems"]) == ("done", [])
    return job["id"]


def waiting(office, case):
    """The first reason of each field and sentence that needs review for more than a missing witness."""
    fields = office.get(f"/cases/{case}").json()["fields"]
    found = fields | {f"story.{at}": cell for at, cell in enumerate(fields["story"]["items"])}
    codes = {path: [reason["code"] for reason in one["reasons"]] for path, one in found.items() if one["needs_review"]}
    return {path: code for path, own in codes.items() for code in own[::-1] if code not in UNWITNESSED}


def test_a_doubt_about_meaning_reaches_all_that_needs_the_value_until_it_is_confirmed(app):
    office = program(app)
    case = run(office, second_opinion=True)
    assert waiting(office, case) == {
        "randomised": "meaning_doubted",
        "doubled": "input_needs_review",
        **dict.fromkeys(("arms", "story", "story.0", "story.1"), "rests_on_doubt"),
        "story.3": "quote_not_found",
    }
    assert decide(office, case, "accept", "randomised").status_code == 200
    assert waiting(office, case) == {"story.3": "quote_not_found"}


def test_what_was_answered_from_a_value_waits_once_that_is_corrected(app):
    office = program(app)
    case = run(office, second_opinion=True)
    place = {"document": app.case(case).documents[0].id, "page": 1, "span": [20, 22]}
    assert decide(office, case, "correct", "randomised", value="92", place=place).status_code == 200
    assert waiting(office, case) == {
        **dict.fromkeys(("arms", "story", "story.0", "story.1"), "rests_on_doubt"),
        "story.3": "quote_not_found",
    }
    assert decide(office, case, "accept", "arms").status_code == 200
    assert "arms" not in waiting(office, case)


def test_sentences_are_edited_and_struck_through_the_api_and_stay_so_after_a_rerun(app, server):
    office = program(app, role="admin")
    case = run(office)
    assert (
        "Two of them died"
        not in re.search('class="sentences.*?</p>', office.get(f"/cases/{case}/report.html").text, re.S)[0]
    )
    refused = decide(office, case, "correct", "story.2", value="Stents were given to 46.")
    assert refused.status_code == 400 and "“46”" in refused.text
    assert decide(office, case, "correct", "story.2", value="Stents were tested.").status_code == 200
    assert decide(office, case, "remove", "story.3").status_code == 200

    assert run(office, rerun=True, second_opinion=True) == case
    story = office.get(f"/cases/{case}").json()["fields"]["story"]
    assert [cell["value"] for cell in story["items"]][2:] == ["Stents were tested."]
    assert office.delete(f"/cases/{case}").status_code == 204


def test_the_upload_page_offers_examples_and_a_second_opinion_and_no_example_reaches_a_summary(app, server, db, enter):  # noqa: F811
    page = enter(app)
    page.set_input_files("#files", "new.txt")
    page.select_option("[name=form]", "own")
    page.set_input_files("[name=form_file]", "paper.yaml")
    page.get_by_label("Examples").fill("2")
    page.get_by_label("second opinion").check()
    page.get_by_role("button", name="Read 1 file").click()
    page.get_by_role("alert").filter(has_text="No examples of paper").wait_for()
    assert "--examples" not in page.inner_text("#upload")

    label(db, "heart")
    page.get_by_role("button", name="Read 1 file").click()
    page.wait_for_url(re.compile(r"/cases/\d+"))
    made = app.case(int(re.search(r"/cases/(\d+)", page.url)[1])).run
    assert (made.examples.count, made.second_opinion, list(made.summaries)) == (2, True, ["story"])
    told = [request for request in server.requests if PAPERS["heart"][0][:30] in request.text]
    assert told and all(is_deciding(request) and "story" not in request.keys for request in told)


def test_a_server_without_a_model_offers_neither(start):
    assert not re.search('name="(examples|second_opinion)"', start().client().get("/").text)
