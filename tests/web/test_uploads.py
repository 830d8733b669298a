"""Sending files and forms, and taking results away."""

from pathlib import Path

import pytest

from citebox.forms import built_in_forms
from tests.db.dossiers import count
from tests.web.app import upload

pytestmark = pytest.mark.usefixtures("without_readers")

FORM = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total]}\n"
SLIP = b"Total 31.40\n"


def test_a_case_for_each_file_names_those_that_failed_and_keeps_the_rest(app):
    litter = dict.fromkeys(("Thumbs.db", "scans/.DS_Store", "__MACOSX/a.txt"), b"Total 9.00\n")
    files = {"a.txt": SLIP, "empty.pdf": b"", "../../b.txt": b"Total 2.00\n"}
    progress = upload(app.client(), litter | files, FORM, each="true")
    assert [app.case(int(case["url"].rpartition("/")[2])).cell("total").value for case in progress["cases"]] == [
        "31.40",
        "2.00",
    ]
    assert progress["problems"] == ["empty.pdf is empty. Download or save it again."]
    assert progress["next"] is None
    assert [case["name"] for case in progress["cases"]] == ["a", "b"]
    assert count(app.service.database, "job_files") == 1  # for another attempt


def test_every_built_in_form_takes_an_upload_with_the_inputs_that_the_page_asks_for(app):
    client = app.client()
    for name in built_in_forms():
        form = {"form": f"built-in:{name}"}
        asked = client.post("/forms/inputs", data=form).json()
        typed = {f"input.{one['name']}": "" if one["optional"] else one["hint"].partition(" or ")[0] for one in asked}
        response = client.post("/uploads", files={"files": ("a.txt", SLIP)}, data=form | typed)
        assert response.status_code == 200, response.text


def test_a_name_that_is_taken_reruns_its_case_only_when_that_is_asked_for(app):
    client = app.client()
    upload(client, {"a.txt": SLIP}, FORM, name="Slips")
    assert upload(client, {"b.txt": b"Total 2.00\n"}, FORM, name="Slips").status_code == 409
    assert app.case(1).cell("total").value == "31.40"
    upload(client, {"b.txt": b"Total 2.00\n"}, FORM, name="Slips", again="true")
    assert app.case(1).cell("total").value == "2.00"


def test_a_form_with_a_mistake_is_refused_with_its_line_and_no_name_is_taken_for_a_path(app):
    client = app.client()
    refused = upload(client, {"a.txt": SLIP}, FORM.replace("labels", "lables"))
    assert refused.json()["error"].startswith('own.yaml, line 4: unknown key "lables"')
    Path("beside.yaml").write_text(FORM)
    for choice in ("built-in:beside.yaml", "used:beside.yaml", "beside.yaml"):
        response = client.post("/uploads", data={"form": choice}, files={"files": ("a.txt", SLIP)})
        assert response.json()["error"].startswith("There is no such form")


def test_a_form_that_was_used_is_offered_again_with_its_inputs(app):
    client, form = app.client(), FORM + "inputs:\n  as_of: {type: date}\n"
    assert "--input" not in upload(client, {"a.txt": SLIP}, form, **{"input.as_of": "soon"}).json()["error"]
    upload(client, {"a.txt": SLIP}, form, **{"input.as_of": "2 May 2031"})
    assert app.case(1).inputs == {"as_of": "2031-05-02"}
    assert 'value="used:slip"' in client.get("/").text
    (asked,) = client.post("/forms/inputs", data={"form": "used:slip"}).json()
    assert (asked["name"], asked["optional"]) == ("as_of", False)


def test_an_upload_over_the_limit_is_refused_whether_or_not_it_states_its_length(start):
    client = start(upload_megabytes=1).client()
    assert "up to 1 MB" in client.get("/").text
    head = b'--x\r\nContent-Disposition: form-data; name="files"; filename="big.txt"\r\n\r\n'
    parts = [head, *[b"word " * 20_000] * 21, b"\r\n--x--\r\n"]
    for content in (b"".join(parts), iter(parts)):
        response = client.post("/uploads", content=content, headers={"Content-Type": "multipart/form-data; boundary=x"})
        assert (response.status_code, response.json()["error"][:23]) == (413, "An upload may hold 1 MB")


def test_downloads_have_safe_names_and_the_html_needs_no_server(app):
    case, client = app.store('../año "7";x'), app.client()
    html, result = (client.get(f"/cases/{case}/download/{kind}") for kind in ("html", "json"))
    assert html.headers["content-disposition"].startswith('attachment; filename="a_o-7-x-')
    assert "filename*=UTF-8''a%C3%B1o-7-x-" in html.headers["content-disposition"]
    assert "/static/" not in html.text
    assert "csrf" not in html.text
    assert result.json()["fields"]["crates"]["value"] == 0
