"""The form editor, in Chromium."""

import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from citebox.model.user import OWNER
from citebox.review import service
from tests.endpoint import serve
from tests.extractor.drafts.leases import FIRST, NEED, SECOND, drafts, model

pytestmark = pytest.mark.usefixtures("without_readers")

expect.set_options(timeout=60_000)


def choose_samples(page, *texts):
    files = [
        {"name": f"<b>{at}.txt", "mimeType": "text/plain", "buffer": text.encode()} for at, text in enumerate(texts)
    ]
    page.locator('#samples [type="file"]').set_input_files(files)


def test_a_form_is_typed_mended_and_saved_by_keyboard_and_then_serves_an_upload(app, enter):
    service.save_form(app.service, OWNER, "form: lease\nfields:\n  other: {}\n", None)
    page = enter(app, "/forms/editor")
    area, keys = page.get_by_label("The form, in YAML"), page.keyboard
    area.fill("")
    keys.type("form: lease\nfields:\ntenant:\ntpye: name\nlabels: [Tenant]")
    expect(page.locator("#mistakes")).to_have_text('Line 4unknown key "tpye"; did you mean "type"?')
    expect(page.locator(".rows .wrong")).to_have_text("tpye: name")
    keys.press("F8")
    keys.press("Shift+End")
    keys.type("type: name")
    keys.press("Shift+Tab")
    expect(page.locator("#verdict")).to_contain_text("1 mistake")
    keys.press("Control+z")
    expect(page.locator("#verdict")).to_have_text("No mistakes: 1 field.")
    keys.press("Escape")
    keys.press("Tab")
    expect(area).not_to_be_focused()

    keys.press("Control+s")
    page.get_by_role("button", name="Keep it").press("Enter")
    assert "other" in service.saved_form(app.service, "lease").text
    expect(page.locator("#confirm")).to_be_hidden()
    page.locator("#save").click()
    page.get_by_role("button", name="Replace").click()
    page.get_by_role("link", name="Upload with it").click()
    page.locator("#files").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": FIRST.encode()})
    page.get_by_role("button", name="Read 1 file").click()
    expect(page.get_by_text("Odile Marchetti").first).to_be_visible()


def test_a_draft_fills_the_editor_is_tried_and_can_be_downloaded_and_undone(start, enter):
    with serve(model) as server:
        app = start(model="scripted", base_url=server.url)
        app.account("ines")
        page = enter(app, "/forms", "ines")
        page.get_by_role("link", name="Start from receipt").click()
        area = page.get_by_label("The form, in YAML")
        copied = area.input_value()
        assert copied.startswith("form: my_receipt\n") and not page.locator("#save").count()
        choose_samples(page, FIRST, SECOND)
        page.get_by_text("Draft it").click()
        page.get_by_label("what you need").fill(NEED)
        page.keyboard.press("Control+Enter")
        expect(page.locator("#remarks")).to_contain_text("Found in no sample: deposit, use, late_fee")
    expect(page.locator("#tried summary")).to_have_text(["<b>0.txt", "<b>1.txt"])
    page.get_by_label("Try it with").select_option("local")
    page.locator("#try").click()
    expect(page.locator("#tried")).to_contain_text("1,260.00")
    with page.expect_download() as download:
        page.locator("#download").click()
    assert download.value.suggested_filename == "lease.yaml"
    assert Path(download.value.path()).read_text() == area.input_value() != copied
    area.press("Control+z")
    expect(area).to_have_value(copied)
    expect(page.locator("#stale")).to_be_visible()


def test_stopping_a_draft_leaves_the_text_and_sends_no_sample_to_be_tried(start, enter):
    asked, stopped = threading.Event(), threading.Event()
    with serve(lambda request: asked.set() or (stopped.wait(60) and model(request))) as server:
        page = enter(start(model="scripted", base_url=server.url), "/forms/editor")
        choose_samples(page, FIRST)
        page.get_by_label("what you need").fill(NEED)
        page.locator("#draft").click()
        expect(page.locator("#doing")).to_have_text("Asking the model")
        assert asked.wait(60)
        (work,) = (thread for thread in threading.enumerate() if thread.name == "streamed work")
        page.locator("#stop").click()
        expect(page.locator("#remarks")).to_have_text("Stopped.")
        page.request.get("/forms")  # by now the server has seen the connection close
        stopped.set()
        work.join(60)
        assert [drafts(request) for request in server.requests] == [True]
    assert "DRAFT" not in page.get_by_label("The form, in YAML").input_value()
