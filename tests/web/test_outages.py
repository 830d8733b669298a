"""Uploads while the model's server takes no requests."""

import pytest
from playwright.sync_api import expect

from tests.db.dossiers import count
from tests.endpoint import answering, completion, error, said, serve
from tests.web.app import upload

pytestmark = pytest.mark.usefixtures("without_readers")

FORM = "form: slip\nlocale: en-US\nfields:\n  total: {type: money}\n"
SLIP = {"slip.txt": b"Total 31.40\n"}
GOOD = answering(total=[said("31.40", "Total 31.40")])


def test_an_upload_shows_why_it_waits_and_goes_on_when_the_model_is_back(start, enter):
    with serve(error(429, "You have used up your plan.", code="insufficient_quota")) as model:
        app = start(model="scripted", base_url=model.url)
        sent = [("files", *SLIP.items()), ("form_file", ("own.yaml", FORM))]
        page = enter(app, app.client().post("/uploads", files=sent, data={"form": "own"}).json()["next"])
        expect(page.locator("#doing")).to_have_text("Waiting to try again", timeout=60_000)
        expect(page.locator("#failures")).to_contain_text("no credit or quota left")
        assert count(app.service.database, "cases") == 0
        model.script(GOOD)
        page.get_by_role("button", name="Try again").click()
        page.wait_for_url("**/cases/1")
    assert app.case(1).cell("total").value == "31.40"


def test_a_rerun_that_reads_less_leaves_the_case_as_it_was(start):
    with serve(GOOD, completion(None, "content_filter")) as model:
        app = start(model="scripted", base_url=model.url)
        client = app.client()
        upload(client, SLIP, FORM, name="Slip")
        reworded = FORM.replace("money", "money, ask: The sum to pay.")
        progress = upload(client, SLIP, reworded, name="Slip", again="true", change_form="true")
    assert "keeps its stored run" in progress["problems"][0]
    assert app.case(1).cell("total").value == "31.40"
