"""Uploads that a model reads, with pictures and without: from the page and the HTTP API, and in a blind review."""

import io
import time

import pytest

from tests.endpoint import answering, said, serve
from tests.ocr.scans.pages import page
from tests.web.api.program import finished, program, submit
from tests.web.app import decide, upload

pytestmark = pytest.mark.usefixtures("without_readers")

FORM = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total]}\n"


def slip():
    scan = io.BytesIO()
    page(["Total 31.40"], shape=(300, 120)).save(scan, "png")
    return scan.getvalue()


def model(request):
    return {"1": "37.40"} if request.keys == ["1"] else answering(total=[said("31.40", "Total 31.40")])


def test_pictures_are_sent_only_when_the_box_is_ticked_and_the_case_says_what_was_read_in_them(start):
    files = {"slip.png": slip()}
    with serve(model) as server:
        app = start(model="scripted", base_url=server.url)
        client = app.client()
        assert 'name="look" value="true">' in client.get("/").text
        upload(client, files, FORM, name="Plain")
        assert [request.images for request in server.requests] == [[]]
        assert (app.case(1).cell("total").value, app.case(1).needs_review) == ("31.40", False)

        upload(client, files, FORM, name="Looked at", look="true")
        (sheet,) = server.requests[-1].images
        assert sheet.convert("L").crop((80, 0, sheet.width, sheet.height - 10)).getextrema()[0] < 60  # it has print
        assert [one.kind for one in app.case(2).run.usage.pictures] == ["crop"]
        report = client.get("/cases/2").text
        assert all(words in report for words in ("Read in the picture by a model", "1 crop, read without"))
        card = client.get("/cases/2/item", params={"path": "total"}).json()
        assert (card["text"], card["choices"][0]["text"]) == ("37.40", "31.40")
        assert card["places"][0]["where"].endswith("read in the picture by a model")

        assert "pictures of scans are sent" in client.get("/cases/2/ask").text
        unticked = client.post("/cases/2/documents", files={"files": ("note.txt", b"Paid.")}, data={"look": "false"})
        assert (unticked.status_code, "Tick the box" in unticked.text) == (400, True)

        added = client.post("/cases/2/documents", files={"files": ("note.txt", b"Paid in cash.\n")})
        while not client.get(f"{added.json()['next']}/progress").json()["done"]:
            time.sleep(0.1)
    assert (app.case(2).run.look, app.case(2).cell("total").value) == (True, "37.40")
    decide(client, 2, "total", "choose", choice=0)
    assert (app.case(2).cell("total").value, app.case(2).needs_review) == ("31.40", False)


def test_a_jobs_field_goes_before_the_servers_setting_and_a_blind_reviewer_sees_no_reading(start):
    files = {"slip.png": slip()}
    with serve(model) as server:
        app = start(model="scripted", base_url=server.url, look=True)
        office, client = program(app), app.client()
        finished(office, submit(office, files, FORM, case="Plain", look="false"))
        assert [request.images for request in server.requests] == [[]]
        finished(office, submit(office, files, f"{FORM}review: dual_blind\n", case="Blind"))
        assert server.requests[-1].images
    seen = office.get("/cases/2").text + client.get("/cases/2/item", params={"path": "total"}).text
    assert "awaits_answer" in seen and not any(word in seen for word in ("37.40", "31.40", "picture_differs", "crop"))
    assert (app.case(1).run.look, app.case(2).run.look) == (False, True)
