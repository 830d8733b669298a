"""Accounts on screen: an admin's changes, one's own password, and a session that ends in the middle of work."""

import html
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from citebox.model.user import OWNER
from citebox.review import service
from citebox.review.service import accounts
from tests.web.app import FORM, PASSWORD, always, log_in
from tests.web.screen import at, saved

pytestmark = pytest.mark.usefixtures("without_readers")

NEW = "nine red kettles"
TEXT = "form: lease\nfields:\n  tenant: {ask: Who rents </textarea> it?}\n"


def change(client, name, **what):
    return client.post("/accounts/change", json={"name": name, **what})


def test_the_owner_makes_the_first_accounts_and_an_admin_changes_them(app):
    owner = app.client()
    assert 'value="admin" checked' in owner.get("/accounts").text
    for name, role in (("Zora", "admin"), ("ines", "reviewer")):
        assert owner.post("/accounts/add", json={"name": name, "password": PASSWORD, "role": role}).status_code == 200
    zora, ines = app.client("zora"), app.client("ines")
    assert change(zora, "ines", role="adjudicator", password="").json()["said"] == "ines is an adjudicator."
    assert ines.get("/agreement").status_code == 200
    change(zora, "ines", password=NEW)
    assert ines.get("/").status_code == 401
    for disabled, status in ((True, 401), (False, 303)):
        change(zora, "ines", disabled=disabled)
        assert log_in(app.stranger(), "ines", NEW).status_code == status
    assert "with the present one" in change(zora, " ZORA", password=NEW).json()["error"]


def test_a_token_is_shown_once_and_can_be_revoked(app):
    app.account("ines")
    owner = app.client()
    made = owner.post("/accounts/add-token", json={"account": "ines", "label": "<b>scanner"}).json()
    program = app.stranger(headers={"Authorization": f"Bearer {made['secret']}"})
    assert "&lt;b&gt;scanner" in made["lists"] and "Never used" in made["lists"]
    assert program.get("/api/v1/cases").status_code == 200
    listed = owner.get("/accounts").text
    assert "Last used" in listed and made["secret"] not in listed + made["lists"]
    owner.post("/accounts/revoke-token", json={"id": service.list_tokens(app.service)[0].id})
    assert program.get("/api/v1/cases").status_code == 401


def test_the_last_admin_stays_even_if_two_are_removed_at_once(app):
    owner = app.client()
    for name in ("zora", "olek"):
        app.account(name, "admin")
    with ThreadPoolExecutor() as pool:
        both = pool.submit(change, owner, "zora", disabled=True), pool.submit(change, owner, "olek", role="reviewer")
    assert sorted(one.result().status_code for one in both) == [200, 400]
    [last] = (user for user in service.list_users(app.service) if user.role == "admin" and not user.disabled)
    assert "only admin" in change(app.client(last.name), last.name, role="adjudicator").json()["error"]


def test_ones_own_password_takes_the_present_one_and_ends_only_the_other_sessions(app, monkeypatch):
    monkeypatch.setattr(accounts, "_pause", lambda free, wrong: 900 * (wrong >= free))
    app.account("ines")
    here, elsewhere = app.client("ines"), app.client("ines")

    def own(present, again=NEW):
        return here.post("/password", json={"present": present, "new": NEW, "again": again}).status_code

    assert [own("wrong"), own(PASSWORD, "mistyped"), elsewhere.get("/").status_code] == [400, 400, 200]
    assert own(PASSWORD) == 200
    assert [one.get("/").status_code for one in (here, elsewhere)] == [200, 401]
    assert [own(PASSWORD) for _ in range(6)] == [400] * 5 + [429]
    assert log_in(app.stranger(), "ines", NEW).status_code == 429


def test_unsaved_text_is_kept_without_a_session_for_its_writer_alone_and_outlasts_its_form(app):
    def left(client):
        found = re.search(r'data-unsaved="([^"]*)"', client.get("/forms/editor?saved=lease").text)
        return found and json.loads(html.unescape(found[1]))

    opened = service.save_form(app.service, OWNER, "form: lease\nfields:\n  other: {}\n", None)
    app.account("ines")
    app.account("olek")
    key = re.search(r'data-key="([^"]+)"', app.client("ines").get("/forms/editor?saved=lease").text)[1]
    unsaved = {"text": TEXT, "need": "The rent", "revision": opened.revision}
    for given, status in (("guess", 403), (key, 200)):
        kept = app.stranger().post("/forms/unsaved", json={"unsaved": unsaved}, headers={"X-Editor-Key": given})
        assert kept.status_code == status
    assert left(app.client("olek")) is None
    service.remove_form(app.service, OWNER, "lease", opened.revision)
    ines = app.client("ines")
    assert left(ines) == unsaved
    assert 'href="/forms/editor?saved=lease"' in ines.get("/forms").text


def sign_in(page, name):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click(no_wait_after=True)


def sign_in_again(page, name="ines"):
    with page.expect_popup() as tab:
        page.get_by_role("button", name="Sign in again").press("Enter")
    sign_in(tab.value, name)


def test_a_session_that_ends_loses_no_text_no_decision_and_no_chosen_file(app, enter):
    def end_session():
        service.change_user(app.service, "ines", password=PASSWORD)

    case = app.store(form=always(FORM, "total"))
    app.account("ines", "admin")
    app.account("olek")
    page = enter(app, "/forms/editor", "ines")
    page.on("dialog", lambda leaving: leaving.accept())
    area = page.get_by_label("The form, in YAML")
    expect(page.locator("#verdict")).to_contain_text("No mistakes")
    end_session()
    with page.expect_response("**/forms/unsaved"):
        area.fill(TEXT)
    sign_in_again(page, "olek")
    expect(page.get_by_text("Someone else is signed in")).to_be_visible()
    page.reload()
    assert "tenant" not in area.input_value()
    page.goto("/login?next=/forms")
    sign_in(page, "ines")
    page.get_by_role("link", name="Go on with it").click()
    expect(area).to_have_value(TEXT)
    end_session()
    page.locator("#save").click()
    sign_in_again(page)
    expect(page.locator("#kept")).to_contain_text("Saved.")
    page.goto("/forms")
    assert "unsaved" not in page.inner_text("main")

    page.goto(f"/cases/{case}/review")
    at(page, "total")
    end_session()
    page.keyboard.press("Enter")
    sign_in_again(page)
    saved(page)
    assert [event.who for event in service.history(app.service, OWNER, case)] == ["ines"]

    page.goto("/")
    page.locator("#files").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"Total 1.00"})
    end_session()
    page.get_by_role("button", name="Read 1 file").dispatch_event("click")
    with page.expect_request("**/uploads/*"):
        sign_in_again(page)
