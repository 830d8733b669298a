"""Checking, saving, drafting and trying forms over HTTP."""

import json
import time
from pathlib import Path

import pytest

from citebox.db.backup import restore_backup, save_backup
from citebox.forms import built_in_forms, form_path
from citebox.review import service
from tests.endpoint import serve
from tests.extractor.drafts.leases import FIRST, NEED, SECOND, model
from tests.web.app import upload

pytestmark = pytest.mark.usefixtures("without_readers")

LEASE = "form: lease\nfields:\n  tenant: {type: name, labels: [Tenant]}\n"
SAMPLES = {"first.txt": FIRST, "second.txt": SECOND}


def check(client, text):
    return client.post("/forms/check", json={"text": text}).json()["mistakes"]


def save(client, text, replaces=None):
    return client.post("/forms/save", json={"text": text, "replaces": replaces})


def events(client, route, files=SAMPLES, **data):
    response = client.post(f"/forms/{route}", files=[("files", file) for file in files.items()], data=data)
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def of(kind, events):
    return [event[kind] for event in events if kind in event]


def test_every_mistake_comes_with_its_line(app):
    client = app.client()
    many = LEASE + "".join(f"  field_{number}: {{tpye: date}}\n" for number in range(7))
    assert [mistake["line"] for mistake in check(client, many)] == [4, 5, 6, 7, 8, 9, 10]
    assert check(client, LEASE + "  rent: {type: money\n")[0]["line"] == 4
    assert check(client, "")[0]["text"].startswith("This is not a form")
    (of_template,) = check(client, "extends: invoice\nreport: report.html.j2\nfields:\n  due_date: null\nchecks: null")
    assert of_template["line"] == 2 and 'remove "report"' in of_template["text"]


def test_each_built_in_form_works_as_typed_text():
    for name in built_in_forms():
        assert service.typed_form(form_path(name).read_text("utf-8")).form == name


def test_a_form_from_the_web_reads_no_file_of_the_servers(app):
    Path("private.html").write_text("{{ nothing_else }}")
    client = app.client()
    for name in ("private.html", "./private.html", "privat.html", Path("private.html").absolute()):
        text = f"{LEASE}report: {name}\n"
        told = check(client, text)[0]["text"], save(client, text).text, upload(client, SAMPLES, text).text
        assert all("there is no template" in one and "did you mean" not in one for one in told)
    assert client.get("/forms/editor", params={"copy": "private.html"}).status_code == 404


def test_a_saved_form_is_offered_to_uploads_and_programs_and_survives_a_restore(app):
    client = app.client()
    assert save(client, LEASE).json()["name"] == "lease"
    save_backup(app.service.database, Path("all.backup"))
    restore_backup(app.service.database, Path("all.backup"), replace=True)
    assert 'value="saved:lease"' in client.get("/").text
    sent = [("files", ("first.txt", FIRST))]
    app.account("ines")
    token = {"Authorization": f"Bearer {service.add_token(app.service, 'ines', 'test')[1]}"}
    job = client.post("/api/v1/jobs", files=sent, data={"form": "lease"}, headers=token).headers["Location"]
    while not (state := client.get(job, headers=token).json())["done"]:
        time.sleep(0.1)
    assert app.case(state["cases"][0]["id"]).cell("tenant").value == "Odile Marchetti"


def test_a_taken_name_is_replaced_only_by_naming_its_latest_revision(app):
    client, changed = app.client(), LEASE + "title: Changed\n"
    first = save(client, LEASE).json()["revision"]
    asked = save(client, changed).json()
    assert asked["revision"] == first and "Replace it?" in asked["question"]
    assert service.saved_form(app.service, "lease").text == LEASE
    second = save(client, changed, first).json()["revision"]
    assert "question" in save(client, LEASE, first).json()
    assert client.post("/forms/remove", params={"form": "lease", "revision": first}).status_code == 409
    assert service.saved_form(app.service, "lease").text == changed
    assert client.post("/forms/remove", params={"form": "lease", "revision": second}).status_code == 200
    assert service.saved_forms(app.service) == []


def test_the_name_of_stored_cases_form_is_asked_about_and_a_built_in_ones_refused(app):
    app.store(files={"note.txt": b"Total 192.50"})
    client, docket = app.client(), LEASE.replace("lease", "docket")
    asked = save(client, docket).json()
    assert "Stored cases" in asked["question"] and not service.saved_forms(app.service)
    for wrong in (LEASE.replace("lease", "invoice"), LEASE.removeprefix("form: lease"), LEASE + "  x: {tpye: id}"):
        assert save(client, wrong).status_code == 400
    save(client, docket, asked["revision"])
    assert [form.name for form in service.saved_forms(app.service)] == ["docket"]


def test_a_reviewer_drafts_and_tries_a_form_and_nothing_is_stored(start):
    with serve(model) as server:
        app = start(model="scripted", base_url=server.url)
        app.account("ines")
        heard = events(app.client("ines"), "draft", SAMPLES | {"empty.pdf": ""}, need=NEED)
    assert of("draft", heard)[0].startswith("# DRAFT") and heard[-1] == {"done": True}
    assert [sample["lines"][0]["found"]["text"] for sample in of("sample", heard)] == ["Odile Marchetti", "Tobias Renn"]
    assert {"path": "deposit", "absent": False} in of("gaps", heard)[0]  # the file that was not read may give it
    assert "empty.pdf" in of("problem", heard)[0]
    tables = save_backup(app.service.database, Path("all.backup")).tables
    assert {name for name, table in tables.items() if table.rows} <= {"users", "sessions", "attempts"}


def test_samples_may_be_one_case_and_the_forms_inputs_are_asked_for(app):
    client, text = app.client(), LEASE + "inputs:\n  as_of: {type: date}\n"
    refused = client.post("/forms/trial", files={"files": ("first.txt", FIRST)}, data={"text": text})
    assert refused.status_code == 400 and "“As of”" in refused.text
    (sample,) = of("sample", events(client, "trial", text=text, together="true", **{"input.as_of": "2031-01-01"}))
    assert sample["lines"][0]["found"]["absence"] == "Sources differ"
    assert "needs a model" in client.post("/forms/draft", data={"need": NEED}).text


def test_without_a_model_a_form_is_drafted_from_the_samples(app):
    heard = events(client := app.client(), "draft")
    assert "labels: [Permitted use]" in of("draft", heard)[0]
    assert [sample["lines"][0]["found"]["text"] for sample in of("sample", heard)] == ["Odile Marchetti", "Tobias Renn"]
    assert "Choose a few samples" in client.post("/forms/draft", data={"engine": "local"}).text


def test_a_trial_is_no_way_round_a_blind_review(app):
    app.store(form=LEASE + "review: dual_blind\n", files={"first.txt": FIRST.encode()})
    refused = app.client().post("/forms/trial", files={"files": ("copy.txt", FIRST)}, data={"text": LEASE})
    assert refused.status_code == 403 and "Odile" not in refused.text
