import io
import json
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from citebox.model.case import Case
from citebox.review import service
from tests.web.api.program import decide, finished, program, refusal, submit
from tests.web.app import FORM, RIVALS, docket

pytestmark = pytest.mark.usefixtures("without_readers")

BILL = b"Harrow Lane Joinery\nAmount due: $432.00\n"
ASKING = """\
form: bill
inputs:
  month: {type: date, optional: true}
fields:
  total: {type: money, labels: [Amount due]}
"""


def test_files_become_cases_that_can_be_paged_through_and_deleted(app):
    office, admin = program(app), program(app, "root", "admin")
    files = {"a.txt": BILL, "empty.txt": b"", "b.txt": BILL + b"Thanks"}
    job = finished(office, submit(office, files, ASKING, each=True, input="month=March 2031"))
    assert [(one["label"], one["state"]) for one in job["cases"]] == [
        ("a.txt", "done"),
        ("empty.txt", "failed"),
        ("b.txt", "done"),
    ]
    assert "empty" in job["cases"][1]["problems"][0]
    first = job["cases"][0]["id"]
    got = office.get(f"/cases/{first}").json()
    assert got == json.loads(app.case(first).model_dump_json())
    assert (Case.model_validate(got).cell("total").value, got["inputs"]) == ("432.00", {"month": "2031-03"})

    finished(office, submit(office, {"c.txt": BILL}, None, _form="bill", case="named"))
    assert refusal(submit(office, {"c.txt": BILL}, None, _form="bill", case="named"))[0] == 409
    finished(office, submit(office, {"d.txt": BILL + b"."}, None, _form="bill", case="named", replace=True))
    page = office.get("/cases", params={"limit": 2}).json()
    last = office.get("/cases", params={"limit": 2, "after": page["next"]}).json()
    assert sorted(one["documents"][0] for one in page["cases"] + last["cases"]) == ["a.txt", "b.txt", "d.txt"]
    assert last["next"] is None
    assert [one["case"] for one in office.get("/cases", params={"search": "NAMED"}).json()["cases"]] == ["named"]

    assert refusal(program(app, "other").get(f"/jobs/{job['id']}"))[0] == 404
    assert admin.get(f"/jobs/{job['id']}").json() == job
    assert refusal(office.delete(f"/cases/{first}"))[0] == 403
    assert admin.delete(f"/cases/{first}").status_code == 204
    assert refusal(office.get(f"/cases/{first}"))[0] == 404


def test_a_wrong_request_is_refused_with_its_cause_and_nothing_is_queued(start):
    app = start(upload_megabytes=1)
    office, files, case = program(app), {"a.txt": BILL}, app.store()
    Path("secret.yaml").write_text(FORM)
    Path("secret.html").write_text("Hidden")

    def endless():
        yield b'--x\r\nContent-Disposition: form-data; name="files"; filename="a.txt"\r\n\r\n'
        yield from [b"x" * 100_000] * 21

    multipart = {"Content-Type": "multipart/form-data; boundary=x"}
    for response, status, cause in [
        (submit(office, files, None, _form="secret.yaml"), 400, "no form of that name"),
        (submit(office, files, None, _form=str(Path("secret.yaml").absolute())), 400, "no form of that name"),
        (submit(office, files, f"{FORM}report: {Path('secret.html').absolute()}"), 400, "there is no template"),
        (submit(office, files, "fields:\n  total: {type: monney}"), 400, "own.yaml, line 2"),
        (submit(office, files, form=""), 400, "needs a form"),
        (submit(office, files, ASKING, input="moth=2031-03"), 400, 'did you mean "month"'),
        (submit(office, files, eahc=True), 400, '"eahc" is not known'),
        (submit(office, {}), 400, '"files" is missing'),
        (submit(office, {"a.txt": b"x" * 1_000_001}), 413, "CITEBOX_UPLOAD_MEGABYTES"),
        (office.post("/jobs", content=endless(), headers=multipart), 413, "CITEBOX_UPLOAD_MEGABYTES"),
        (office.post("/jobs", content=b"nonsense", headers=multipart), 400, "cannot be read"),
        (office.get("/cases", params={"limit": 0}), 400, '"limit" is wrong'),
        (office.get("/cases", params={"serach": "a"}), 400, '"serach" is not known'),
        (office.get("/cases/docket", headers={"Accept": "text/html"}), 404, "by its number"),
        (office.get("/nothing"), 404, "no such route"),
        (office.put("/cases"), 405, "method"),
        (office.get("/cases", headers={"Host": "elsewhere.example"}), 400, "CITEBOX_PUBLIC_URL"),
        (office.post(f"/cases/{case}/decisions", json={"action": "undo"}), 400, '"if-match" is missing'),
        (office.post(f"/cases/{case}/decisions", content="{", headers={"If-Match": "*"}), 400, "not a JSON object"),
        (decide(office, case, "accept", "total", value="190.00"), 400, 'takes no "value"'),
        (decide(office, case, "correct", "total", value=12.5), 400, "as a string"),
        (decide(office, case, "correct", "total", value="777.77"), 400, "not found in the documents"),
        (decide(office, case, "accept"), 400, 'needs a "path"'),
        (office.get(f"/cases/{case}/crop.png", params={"path": "insured"}), 404, "no evidence 0"),
    ]:
        got, text = refusal(response)
        assert (got, cause in text) == (status, True), text
    assert [one["id"] for one in office.get("/cases").json()["cases"]] == [case]


def test_decisions_follow_one_another_and_a_stale_one_is_not_stored(app):
    office, case = program(app), app.store(total=RIVALS)
    seen = office.get(f"/cases/{case}")
    chosen = decide(office, case, "choose", "total", seen.headers["ETag"], value="190.00")
    total = chosen.json()["case"]["fields"]["total"]
    assert (total["value"], total["review"]["who"], total["evidence"][0]["quote"]) == (
        "190.00",
        "office",
        "Amount due 190.00",
    )
    assert refusal(decide(office, case, "absent", "total", seen.headers["ETag"]))[0] == 412
    added = decide(office, case, "add", "buyers", f"W/{chosen.headers['ETag']}", value="Tobias Renn")
    assert added.json()["path"] == "buyers.1"
    place = {"document": seen.json()["documents"][0]["id"], "page": 2, "box": [0, 0.16, 1, 0.25]}
    assert decide(office, case, "correct", "carriage", place=place).status_code == 200
    assert app.case(case).cell("carriage").value == "14.25"
    assert decide(office, case, "undo").json()["case"]["fields"]["carriage"]["value"] == "12.50"
    assert app.case(case).cell("total").value == "190.00"


def test_reports_and_crops_show_the_case(app):
    office, case = program(app), app.store(files={"docket.pdf": docket(90)}, total=RIVALS)
    assert "192.50" in office.get(f"/cases/{case}/report.html").text
    report, highlighted = (
        pypdf.PdfReader(io.BytesIO(office.get(f"/cases/{case}/{name}.pdf").content))
        for name in ("report", "highlighted")
    )
    assert "192.50" in report.pages[0].extract_text()
    assert any(one["/Contents"].startswith("Carriage: 12.50") for one in highlighted.pages[0]["/Annots"])
    crops = [office.get(f"/cases/{case}/crop.png", params={"path": "total", "rival": at}).content for at in (0, 1)]
    assert crops[0] != crops[1]
    for crop in map(Image.open, map(io.BytesIO, crops)):
        assert crop.width > 2 * crop.height
        assert (190, 52, 24) in {colour for _, colour in crop.getcolors(1 << 20)}


def test_a_token_is_its_account_as_that_is_now_and_opens_no_page(app):
    office, case = program(app), app.store()
    assert office.get(f"{app.url}/cases/{case}").status_code == 401
    for client in (app.client(), app.client("office"), app.stranger(params={"token": app.site.token})):
        response = client.get("/api/v1/cases")
        assert (refusal(response)[0], response.headers["WWW-Authenticate"]) == (401, "Bearer")
    service.change_user(app.service, "office", role="admin")
    assert office.delete(f"/cases/{case}").status_code == 204
    [token] = service.list_tokens(app.service)
    assert token.used
    service.revoke_token(app.service, token.id)
    assert "revoked" in refusal(office.get("/cases"))[1]
    other = program(app, "leaver")
    for disabled in (True, False):
        service.change_user(app.service, "leaver", disabled=disabled)
        assert refusal(other.get("/cases"))[0] == 401
