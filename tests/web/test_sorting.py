"""Sorting uploads, and choosing a form on the screen and over the HTTP API."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from citebox.db.backup import save_backup
from citebox.review import service
from tests.endpoint import answering, said, serve
from tests.inbox import FILES, MOORING, SLIP, VACCINE, write_inbox
from tests.web.api.program import decide, finished, program

pytestmark = pytest.mark.usefixtures("without_readers")


def test_a_persons_choice_gives_the_case_its_form_and_teaches_until_the_case_is_deleted(app):
    client = program(app, "ines", "admin")

    def ended(response):
        [case] = finished(client, response)["cases"]
        return case["id"], client.get(f"/cases/{case['id']}").json()

    def sorted_slip(vessel):
        forms = [("form_file", ("a.yaml", MOORING)), ("form_file", ("b.yaml", VACCINE))]
        return ended(client.post("/jobs", files=[("files", (f"{vessel}.txt", SLIP.format(vessel))), *forms]))

    first, case = sorted_slip("Kittiwake")
    [listed] = client.get("/cases", params={"only_open": True}).json()["cases"]
    assert (case["form"], listed["form"]) == (None, None)
    assert client.put(f"/cases/{first}/form", json={"form": "nothing"}).status_code == 400
    same, case = ended(client.put(f"/cases/{first}/form", json={"form": "mooring"}))
    assert (same, case["data"]["vessel"], case["sorting"]["who"]) == (first, "Kittiwake", "ines")
    assert sorted_slip("Kittiwake") == (first, case)  # and not extracted again

    _, case = sorted_slip("Fulmar")
    assert (case["form"], case["sorting"]["outcome"]) == ("mooring", "taught")
    assert save_backup(app.service.database, Path("all.backup")).tables["sortings"].rows == 2
    client.delete(f"/cases/{first}")
    assert sorted_slip("Shearwater")[1]["form"] is None


def test_a_case_that_a_person_sorts_gets_the_examples_of_its_batch(start):
    stated = {"vessel": [said("Grey Petrel", "Vessel: Grey Petrel")], "animal": [said("Biscuit", "Animal: Biscuit")]}
    with serve(lambda request: answering(**{key: stated.get(key, []) for key in request.keys})) as server:
        client = program(start(model="scripted", base_url=server.url))

        def sorted_case(name, **options):
            forms = [("form_file", ("a.yaml", MOORING)), ("form_file", ("b.yaml", VACCINE))]
            response = client.post("/jobs", files=[("files", (name, FILES[name])), *forms], data=options)
            return finished(client, response)["cases"][0]["id"]

        for name, path in (("permit.txt", "vessel"), ("record.txt", "animal")):
            assert decide(client, sorted_case(name), "accept", path).status_code == 200
        slip = sorted_case("slip.txt", examples=2)
        finished(client, client.put(f"/cases/{slip}/form", json={"form": "mooring"}))
    assert client.get(f"/cases/{slip}").json()["run"]["examples"]["count"] == 2
    assert "Grey Petrel" in server.requests[-1].text


def test_an_upload_is_sorted_and_what_is_left_is_chosen_on_the_screen(app, enter):
    write_inbox()
    page = enter(app)
    page.set_input_files("#files", [f"inbox/{name}" for name in FILES])
    page.select_option("[name=form]", "sort")
    page.get_by_role("button", name="Read 4 files").click()
    expect(page.locator("#upload .complaint")).to_contain_text("two forms or more")
    box, session = page.locator("[name=form_file]").bounding_box(), page.context.new_cdp_session(page)
    forms = [str(Path(name).absolute()) for name in ("mooring.yaml", "vaccine.yaml")]
    dragged = {"x": box["x"] + 5, "y": box["y"] + 5, "data": {"items": [], "files": forms, "dragOperationsMask": 1}}
    for step in ("dragEnter", "drop"):  # on their own box, they are no documents
        session.send("Input.dispatchDragEvent", {"type": step, **dragged})
    page.get_by_role("button", name="Read 4 files").click()
    expect(page.locator("#doing")).to_contain_text("Left for you to sort: 2.", timeout=60_000)
    page.get_by_role("link", name="Sort").click()
    expect(page.locator("#pages .quoted").first).to_have_text("MOORING PERMIT")
    page.get_by_role("button", name="Vaccination record").click()
    expect(page.locator("h1")).to_have_text("slip.txt")
    expect(page.locator("#pages")).to_contain_text("Kittiwake")
    page.keyboard.press("0")
    expect(page.locator("#about #sorting")).to_contain_text("Sorted by", timeout=60_000)
    listed = service.list_cases(app.service, app.account("ines"))
    assert {case.documents[0]: (case.form, case.unsorted) for case in listed} == {
        "permit.txt": ("mooring", False),
        "record.txt": ("vaccine", False),
        "both.txt": ("vaccine", False),
        "slip.txt": (None, False),
    }
