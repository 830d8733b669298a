"""Files that could not be read: their list, retrying and dismissing."""

import pytest

from citebox import db
from citebox.jobs import attempts
from tests.db.dossiers import count, query
from tests.endpoint import answering, error, said, serve
from tests.jobs.office import until
from tests.jobs.test_jobs import everything
from tests.web.api.program import finished, program, submit
from tests.web.app import locked, upload
from tests.web.test_uploads import FORM, SLIP

pytestmark = pytest.mark.usefixtures("without_readers")


def listed(client):
    return {one["name"]: one for one in client.get("/failures").json()}


def ended(app):
    until(lambda: not count(app.service.database, "jobs WHERE ended IS NULL"))


def test_failed_files_stay_listed_for_everyone_until_they_are_retried_or_dismissed(app):
    app.account("ines")
    sender, client, database = app.client(), app.client("ines"), app.service.database
    progress = upload(
        sender, {"locked.pdf": locked("tide table"), "password.pdf": b""}, FORM, each="true", password="ebb"
    )
    assert (len(progress["problems"]), progress["notes"]) == (2, [])
    query(database, "UPDATE citebox.jobs SET ended = now() - interval '40 days' RETURNING id")
    attempts.tidy(database)
    shut, empty = listed(client).values()
    assert (shut["locked"], empty["locked"]) == (True, False)
    refused = client.post(shut["retry"], json={"password": "flood"})
    assert refused.json()["error"] == "The password does not open locked.pdf. Check it, and give it again."
    client.post(shut["retry"], json={"password": "tide table"})
    assert not any(password in everything(database) for password in ("tide table", "flood"))
    ended(app)
    assert db.load_case(database, "locked").case.cell("total").value == "192.50"
    assert client.post(empty["dismiss"]).status_code == 200
    assert (listed(sender), count(database, "job_files")) == ({}, 0)
    assert client.post(empty["retry"], json={}).status_code == 404

    # One bad file in a case of several, and then one that is added to that case.
    files = {"Lot 4/a.txt": SLIP, "Lot 4/b.pdf": locked("neap"), "Lot 4/c.pdf": b"%PDF-1.4 cut"}
    upload(sender, files, FORM)
    upload(sender, files, FORM)
    case = int(listed(client)["Lot 4/b.pdf"]["case"]["url"].rpartition("/")[2])
    sender.post(f"/cases/{case}/documents", files={"files": ("d.pdf", locked("tide table"))})
    ended(app)
    assert [one["kind"] for one in client.get("/failures").json()] == ["failed", "unopened", "unopened"]
    assert client.post(f"/cases/{case}/name", json={"name": "<b>Lot 5"}).json() == {"name": "<b>Lot 5"}
    assert "&lt;b&gt;Lot 5" in client.get("/", params={"q": "b>lot"}).text
    for name, password in (("Lot 4/b.pdf", "neap"), ("d.pdf", "tide table")):
        client.post(listed(client)[name]["retry"], json={"password": password})
    ended(app)
    assert [(one.name, bool(one.unread)) for one in app.case(case).documents] == [
        *((name, name.endswith("c.pdf")) for name in files),
        ("d.pdf", False),
    ]
    assert [*listed(client)] == ["Lot 4/c.pdf"]
    assert client.get(f"/cases/{case}/download/html").status_code == 200
    sender.post(f"/cases/{case}/delete")
    assert (listed(client), count(database, "job_files")) == ({}, 0)


def test_a_file_that_the_model_failed_on_is_tried_again_at_once(start):
    replies = [error(401, "Wrong key.")]
    with serve(lambda request: replies[-1](request) if callable(replies[-1]) else replies[-1]) as server:
        settings = server.settings()
        app = start(model=settings.model, base_url=settings.base_url)
        client = app.client()
        client.post("/uploads", files={"files": ("a.txt", SLIP), "form_file": ("own.yaml", FORM)})
        for kind, reply in (
            ("waiting", error(400, "No.")),
            ("unfinished", answering(total=[said("31.40", "Total 31.40")])),
        ):
            [failed] = until(lambda: listed(client)).values()
            assert failed["kind"] == kind
            replies.append(reply)
            assert client.post(failed["retry"], json={}).status_code == 200
            ended(app)
        assert (listed(client), app.case(1).cell("total").value) == ({}, "31.40")


def test_a_program_lists_retries_and_dismisses_failures(app):
    office = program(app)
    job = finished(office, submit(office, {"a.pdf": locked("tide table"), "b.pdf": b""}, each="true"))
    shut, empty = office.get("/failures", params={"job": job["id"]}).json()["failures"]
    assert (shut["locked"], shut["problems"]) == (True, ['a.pdf is locked. Give its password as "password".'])
    assert office.post(f"/failures/{shut['id']}/retry", json={"password": "tide table"}).json() == {"job": job["id"]}
    assert office.delete(f"/failures/{empty['id']}").status_code == 204
    assert office.post(f"/failures/{empty['id']}/retry").status_code == 404
    ended(app)
    assert ([one["case"] for one in office.get("/cases").json()["cases"]], listed(app.client())) == (["a"], {})


def test_under_dual_review_only_an_admin_renames_a_case(app):
    case = app.store(form=FORM + "review: dual_blind\n", files={"a.txt": b"Total 192.50\n"})
    app.account("ines")
    assert app.client("ines").post(f"/cases/{case}/name", json={"name": "192.50"}).status_code == 403
    assert program(app, "zora", "admin").put(f"/cases/{case}/name", json={"name": "Lot 4 "}).json() == {"name": "Lot 4"}
