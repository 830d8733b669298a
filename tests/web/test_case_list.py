"""The case list: its values, filters, exports and live updates."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from citebox.web import case_list
from tests.db.dossiers import query
from tests.web.api.program import program
from tests.web.app import FORM, INVENTED, LINES, RIVALS, SURE, always, decide, upload

pytestmark = pytest.mark.usefixtures("without_readers")

TEXT = {"docket.txt": "\n".join(LINES).encode()}
OTHER = FORM.replace("docket", "note")


def listed(client, **parameters):
    return client.get("/list", params=parameters).json()


def names(html):
    return re.findall(r'<th scope="row"><a href="[^"]+"><bdi>(.*?)</bdi>', html)


def shown(html):
    return re.findall(r'<span class="([\w ]+)" title="[^"]*"><bdi>(.*?)</bdi>', html)


def exported(client, **parameters):
    archive = zipfile.ZipFile(io.BytesIO(client.get("/export/jsonl", params=parameters).content))
    files = (name for name in archive.namelist() if "citations" not in name)
    return {name: [json.loads(line)["case"] for line in archive.read(name).splitlines()] for name in files}


def test_a_row_tells_sure_from_doubtful_and_unread_from_absent_and_follows_a_decision(app):
    form = always(re.sub(r"  (buyers|seller):.*\n", "", FORM), "carriage")
    case, client = app.store(form=form, files=TEXT, total=RIVALS), app.client()
    html = listed(client)
    assert shown(html) == [
        ("figure", "0"),
        ("absent", "Not found"),
        ("figure doubtful", "12.50"),
        ("absent doubtful", "Sources differ"),
    ]
    stamp = re.search(r'data-stamp="(\w+)"', html)[1]
    assert listed(client, since=stamp) is None
    decide(client, case, "carriage", "accept")
    assert shown(listed(client, since=stamp))[2] == ("figure", "12.50")
    torn = app.store("torn", form=form, files=TEXT | {"torn.png": b"\x89PNG\r\n\x1a\n"})
    assert shown(listed(client, q="torn"))[1] == ("unread doubtful", "Could not be read")
    assert re.search(
        r'Not searched: the unread pages of <a href="/\?state=unread"[^>]*>1 case<', listed(client, q="oak")
    )
    assert "Not searched: 1 unread page." in client.get(f"/cases/{torn}/passages", params={"q": "oak"}).text
    query(app.service.database, "UPDATE citebox.cases SET unindexed = true RETURNING id")
    answer = program(app).get("/cases", params={"search": "oak"}).json()
    assert (answer["cases"], answer["unread"], answer["unindexed"]) == ([], 1, 2)


def test_a_row_does_not_show_a_presumed_value_or_what_the_form_puts_for_a_missing_one_as_if_it_were_printed(app):
    app.store(form="form: fee\nfields: {tax: {type: money, absent: 0}, buyers: {many: true}}", files=TEXT, tax=None)
    presumed = json.dumps([{"code": "presumed", "text": "No deed says so."}])
    query(app.service.database, f"UPDATE citebox.cells SET reasons = '{presumed}' WHERE field = 'buyers' RETURNING 1")
    [tax, (_, buyers)] = shown(listed(app.client()))
    assert (tax, buyers) == (("absent", "Not found (0.00)"), "Presumed: Ione Fairweather")


def test_review_and_the_next_page_keep_to_the_filter(app, monkeypatch):
    monkeypatch.setattr(case_list, "PAGE_SIZE", 1)
    form, client = "form: fee\nfields: {total: {type: money}}", app.client()
    for name, total in {"lot a": RIVALS, "lot b": SURE["total"], "lot c": SURE["total"]}.items():
        app.store(name, form, TEXT, total=total)
    html = listed(client, q="lot")
    assert (names(html), "3 cases match" in html, 'href="/queue?q=lot"' in html) == (["lot c"], True, True)
    assert names(listed(client, q="lot", after=re.search(r'href="/\?q=lot&amp;after=(\d+)"', html)[1])) == ["lot b"]
    assert "/queue" not in listed(client, state="done")


def test_an_export_has_what_the_filter_has_and_an_upload_outlives_its_jobs(app):
    client = app.client()
    app.store("first", files=TEXT)
    app.store("second", files=TEXT, form=OTHER)
    upload(
        client,
        {"late.txt": b"Harbour dues"},
        "form: docket\nfields: {total: {type: money, labels: [Total]}}",
        name="third",
    )
    [(batch,)] = query(app.service.database, "DELETE FROM citebox.batches RETURNING id")
    html = listed(client, upload=batch)
    assert (names(html), f'href="/export/xlsx?upload={batch}"' in html) == (["third"], True)
    assert exported(client, upload=batch) == {"docket.jsonl": ["third"]}
    answer = program(app).get("/cases", params={"upload": batch, "form": "docket", "search": "dues"}).json()
    assert [one["case"] for one in answer["cases"]] == ["third"]
    assert "Export 2 cases" in listed(client, q="quillon")
    assert exported(client, q="quillon") == {"docket.jsonl": ["first"], "note.jsonl": ["second"]}
    assert client.get("/export/xlsx", params={"q": "zebra"}).status_code == 404


def test_an_upload_is_offered_under_its_folder_and_listed_in_its_forms_columns(app):
    client, files = app.client(), {"March/1.txt": b"Total 1.00", "March/2.txt": b"Total 2.00"}
    app.store(files=TEXT)
    upload(client, files, "form: fee\nfields: {total: {type: money, labels: [Total]}}", each="true")
    [(batch,)] = query(app.service.database, "SELECT id FROM citebox.batches")
    html = listed(client, upload=batch)
    assert re.search(r"selected>March/\d.txt and 1 more<", html) and 'class="in-columns"' in html


def test_nothing_in_the_list_depends_on_the_answers_of_a_blind_case(app):
    form = FORM + "review: dual_blind\nchecks: [{name: small, assert: total < 100}]\n"
    app.account("ines")
    client, reviewer = app.client(), app.client("ines")
    searches = [{"q": words} for words in ("", "192.50", "12.50", "777.77", "4242", "fairweather")]

    def seen():
        pages = [listed(client, **one) for one in (*searches, *({"state": state} for state in case_list.STATES))]
        archive = zipfile.ZipFile(io.BytesIO(client.get("/export/jsonl", params={"q": "192.50"}).content))
        rows = [json.loads(line)["fields"] for name in archive.namelist() for line in archive.read(name).splitlines()]
        return [re.sub(r'data-stamp="\w+"|<time.*?</time>', "", html) for html in pages], rows

    case = app.store(form=form, files=TEXT)
    before = seen()
    assert names(before[0][1]) == ["docket"]  # by its text, which holds no answer
    assert not [value for html in before[0] for value in shown(html)]
    app.store(form=form, files=TEXT, total={"value": "12.50", "quote": "12.50"}, carriage=INVENTED, buyers=[])
    place = {"document": app.case(case).documents[0].id, "page": 1, "span": [0, 7]}
    decide(reviewer, case, "total", "correct", typed="4242", selection=place, overrule=True)
    assert seen() == before


def test_the_list_is_searched_and_updated_in_place(app, enter):
    app.store("first")
    app.store("second", form=OTHER, files={"note.txt": b"Harbour dues"})
    page = enter(app, viewport={"width": 360, "height": 740})
    cases, search = page.locator("#cases tbody th > a"), page.get_by_role("searchbox")
    page.set_input_files("#files", {"name": "chosen.txt", "mimeType": "text/plain", "buffer": b"Total 1.00"})
    search.fill("revised 14,25")
    search.press("Enter")
    expect(cases).to_have_text(["first"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Show one form").select_option("note")
    expect(page.locator("#count")).to_have_text("0 cases match")
    page.go_back()
    expect(cases).to_have_text(["first"])
    expect(page.get_by_label("Show one form")).to_have_value("")

    link = cases.element_handle()
    link.focus()
    app.store("third")
    expect(cases).to_have_text(["third", "first"], timeout=30_000)
    assert link.evaluate("link => link === document.activeElement")
    expect(page.locator("#upload")).to_contain_text("chosen.txt")

    page.reload()
    expect(search).to_have_value("revised 14,25")
    page.get_by_role("link", name="Page 2").first.click()
    expect(page.get_by_role("spinbutton")).to_have_value("2")
    expect(page.locator("#stage rect.quoted")).to_have_count(2)
