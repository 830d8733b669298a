"""A case's documents in the app and the HTTP API, and what an upload may not take from a case."""

import io
import re
import time
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.api.program import finished, program, refusal, submit
from tests.web.app import decide, upload

FORM = """\
form: lease
locale: en-US
inputs:
  as_of: {type: date, optional: true}
fields:
  rent: {type: money, labels: [Rent]}
  fee: {type: money, labels: [Fee]}
"""
LEASE, RIDER = b"Rent 900.00\n", b"Fee 35.00\n"


def given(name, data):
    return {"name": name, "mimeType": "text/plain", "buffer": data}


def names(app, case=1):
    return [document.name for document in app.case(case).documents if not document.replaced]


def add(client, files, case=1, **fields):
    return client.post(f"/cases/{case}/documents", files=[("files", file) for file in files.items()], data=fields)


def test_the_bar_adds_downloads_and_removes_a_document_and_the_decisions_stay(app, enter):
    client = app.client()
    upload(client, {"lease.txt": LEASE}, FORM, name="Jones", **{"input.as_of": "2031-05-02"})
    decide(client, 1, "rent", "accept")
    page = enter(app, "/cases/1")
    menu = page.locator("summary", has_text="Documents")
    menu.click()
    expect(page.get_by_role("button", name="Remove")).to_have_count(0)
    page.get_by_role("button", name="Add documents").click()
    page.get_by_label("Files").set_input_files(given("lease.txt", RIDER))
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_label("Replace the document of the same name").check()
    page.get_by_label("Files").set_input_files(given("rider.txt", RIDER))
    expect(page.locator('[name="replace"]')).not_to_be_checked()
    page.get_by_role("button", name="Add", exact=True).click()
    page.wait_for_selector('.documents a:has-text("rider.txt")', state="attached")
    case = app.case(1)
    assert (case.cell("fee").value, case.cell("rent").review.verdict) == ("35.00", "confirmed")
    assert case.inputs == {"as_of": "2031-05-02"}

    menu.click()
    with page.expect_download() as download:
        page.locator(".documents").get_by_role("link", name="rider.txt").click()
    assert (download.value.suggested_filename, Path(download.value.path()).read_bytes()) == ("rider.txt", RIDER)
    menu.click()
    page.get_by_role("button", name="Remove rider.txt").click()
    with page.expect_navigation(url=re.compile("/cases/1$")):
        page.locator("#confirm .danger").click()
    assert (names(app), app.case(1).cell("fee").value) == (["lease.txt"], None)


def refused_name(page, name):
    page.locator("#files").set_input_files(given("rider.txt", RIDER))
    page.locator('#upload [name="form"]').select_option("built-in:deed")
    page.get_by_label("Case name").fill(name)
    page.get_by_role("button", name="Read 1 file").click()
    return page.get_by_label("Rerun that case")


def test_the_rerun_tick_holds_for_one_name_and_keeps_that_cases_form(app, enter):
    for name in ("Jones", "Smith"):
        upload(app.client(), {"lease.txt": LEASE}, FORM, name=name, **{"input.as_of": "2031-05-02"})
    page = enter(app)
    tick = refused_name(page, "Jones")
    tick.check()
    page.get_by_label("Case name").fill("Smith")
    expect(tick).not_to_be_checked()
    page.get_by_role("button", name="Read 1 file").click()
    expect(page.locator("#upload .complaint")).to_contain_text('"Smith" already')
    tick.check()
    page.get_by_role("button", name="Read 1 file").click()
    page.wait_for_url("**/cases/2")
    assert (names(app, 1), names(app, 2)) == (["lease.txt"], ["rider.txt"])
    assert (app.case(2).form, app.case(2).inputs) == ("lease", {"as_of": "2031-05-02"})


def test_files_sent_under_a_name_that_is_taken_can_be_added_to_that_case(app, enter):
    upload(app.client(), {"lease.txt": LEASE}, FORM, name="Jones")
    page = enter(app)
    refused_name(page, "Jones")
    page.get_by_role("button", name="Add these files to that case").click()
    page.wait_for_url("**/cases/1")
    assert (app.case(1).form, names(app)) == ("lease", ["lease.txt", "rider.txt"])


def test_a_rerun_takes_another_form_only_when_that_is_ticked_too(app):
    client, other = app.client(), FORM.replace("form: lease", "form: licence")
    upload(client, {"lease.txt": LEASE}, FORM, name="Jones")
    upload(client, {"lease.txt": LEASE}, other, name="Jones", again="true")
    assert app.case(1).form == "lease"
    upload(client, {"lease.txt": LEASE}, other, name="Jones", again="true", change_form="true")
    assert app.case(1).form == "licence"


def test_a_duplicate_and_an_edited_file_are_named_as_such(app, enter):
    client = app.client()
    progress = upload(client, {"lease.txt": LEASE, "copy.txt": LEASE}, FORM, each="true")
    [first] = (case["name"] for case in progress["cases"])
    assert progress["doing"] == "1 case was made. 1 upload was a duplicate."
    assert "Exports count both" not in client.get("/").text

    page = enter(app)
    page.locator("#files").set_input_files(given("lease.txt", LEASE))
    page.get_by_role("button", name="Read 1 file").click()
    expect(page.locator("#duplicates")).to_contain_text("lease.txt is a duplicate", timeout=60_000)

    [problem] = upload(client, {"lease.txt": LEASE + RIDER}, FORM)["problems"]
    assert f'"{first}" was made from a file' in problem
    page.goto("/")
    expect(page.locator(".namesake")).to_have_count(2)

    page.get_by_role("link", name="lease (2)", exact=True).first.click()
    page.get_by_role("button", name="Rename").click()
    for name, shown, text in (("Lease", "#renaming", 'a case "lease" already'), ("<i>Renn", "body", "<i>Renn")):
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(shown)).to_contain_text(text, timeout=60_000)


def test_a_program_adds_gets_and_removes_documents(start):
    app = start(upload_megabytes=2)
    office = program(app)
    finished(office, submit(office, {"lease.txt": LEASE}, FORM, case="Jones"))
    one, other = add(office, {"../rider.txt": RIDER}), add(office, {"note.txt": b"Keys handed over."})
    assert [finished(office, sent)["cases"][0]["problems"] for sent in (one, other)] == [[], []]
    lease, rider, note = (document["id"] for document in office.get("/cases/1").json()["documents"])
    original = office.get(f"/cases/1/documents/{rider}")
    assert (original.content, original.headers["content-type"]) == (RIDER, "application/octet-stream")
    assert 'filename="rider.txt"' in original.headers["content-disposition"]

    status, text = refusal(add(office, {"lease.txt": b"Rent 950.00\n"}))
    assert (status, "replace=true" in text) == (409, True)
    [large] = finished(office, add(office, {"large.pdf": bytes(1_500_000)}))["cases"]
    assert (large["state"], "Nothing was added" in large["problems"][0]) == ("failed", True)
    for document in (rider, note):
        finished(office, office.delete(f"/cases/1/documents/{document}"))
    assert [office.delete(f"/cases/1/documents/{id}").status_code for id in (rider, lease)] == [404, 400]
    assert names(app) == ["lease.txt"]


def test_a_programs_rerun_drops_no_form_or_document_and_is_told_of_a_duplicate(app):
    office, other = program(app), FORM.replace("form: lease", "form: licence")
    finished(office, submit(office, {"lease.txt": LEASE}, FORM, case="Jones"))
    for files, form in (({"lease.txt": LEASE}, other), ({"rider.txt": RIDER}, FORM)):
        status, text = refusal(submit(office, files, form, case="Jones", rerun=True))
        assert (status, "send replace=true" in text) == (409, True)
    job = finished(office, submit(office, {"a.txt": RIDER, "b.txt": RIDER}, FORM, each=True))
    assert [one["duplicate"] for one in job["cases"]] == [False, True]


def test_under_dual_review_only_an_admin_changes_the_documents(app):
    app.account("ines")
    ines, admin = app.client("ines"), app.client()
    upload(ines, {"lease.txt": LEASE, "rider.txt": RIDER}, FORM + "review: dual_blind\n", name="Jones")
    document = f"/cases/1/documents/{app.case(1).documents[1].id}"
    assert add(ines, {"note.txt": b"Keys."}).status_code == ines.post(f"{document}/remove").status_code == 403
    assert "Add documents" not in ines.get("/cases/1").text
    assert ines.get(f"{document}/original").content == RIDER
    following = admin.post(f"{document}/remove").json()["next"]
    while not admin.get(f"{following}/progress").json()["done"]:
        time.sleep(0.1)
    assert names(app) == ["lease.txt"]


def test_a_replaced_document_is_told_from_its_successor_in_review_and_in_the_highlighted_pdf(app, enter):
    client = app.client()
    upload(client, {"lease.txt": LEASE}, FORM, name="Jones")
    decide(client, 1, "rent", "accept")
    office = program(app, "office")
    finished(office, add(office, {"lease.txt": b"Rent 950.00\n"}, replace="true"))

    page = enter(app, "/cases/1/review")
    expect(page.get_by_role("button", name="900.00").first).to_contain_text("lease.txt (removed)")
    expect(page.get_by_role("button", name="950.00").first).not_to_contain_text("removed")
    expect(page.get_by_label("Document", exact=True).locator("option")).to_have_text(
        ["lease.txt", "lease.txt (removed)"]
    )

    pdf = PdfReader(io.BytesIO(office.get("/cases/1/highlighted.pdf").content))
    notes = [" ".join(one.get_object().get("/Contents", "") for one in sheet.annotations) for sheet in pdf.pages]
    assert ["No longer among" in note for note in notes] == [False, True]
    assert ["No longer among" in item.title for item in pdf.outline] == [False, True]
