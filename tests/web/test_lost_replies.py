"""Decisions and undos whose request or reply is lost, in Chromium."""

import pytest
from playwright.sync_api import expect

from citebox.model.user import OWNER
from citebox.review import service
from tests.web.app import FORM, RIVALS, always, decide
from tests.web.screen import at, saved

ROWS = "form: rows\nlocale: en-US\nfields:\n  charges: {columns: {what: {}, amount: {type: money}}}\n"


def lose_reply(page, pattern):
    """The server does what the next such request asks, and the browser hears nothing.

    It is done in the page, since Playwright's own requests lack the browser's credentials.
    """
    page.evaluate(
        """ending => {
          const real = fetch;
          window.fetch = async (url, options) => {
            if (!url.endsWith(ending)) return real(url, options);
            window.fetch = real;
            await (await real(url, options)).text();
            throw new TypeError("Failed to fetch");
          };
        }""",
        pattern.removeprefix("**"),
    )


def lose_request(page, pattern):
    page.route(pattern, lambda route: route.abort(), times=1)


def actions(app, case):
    return [event.action for event in service.history(app.service, OWNER, case)]


def failed(page):
    expect(page.locator("#saved")).to_have_class("refused")
    page.wait_for_selector('#review[aria-busy="false"]')


@pytest.mark.parametrize("lose", [lose_reply, lose_request])
def test_trying_again_stores_a_decision_once_and_undo_takes_it_back(app, enter, lose):
    case = app.store(total=RIVALS)
    page = enter(app, "/queue")
    at(page, "total")
    lose(page, "**/decisions")
    page.keyboard.press("2")
    page.get_by_role("button", name="Try again").click()
    saved(page, "190.00")
    assert actions(app, case) == ["choose"]
    page.keyboard.press("u")
    expect(page.locator("#saved")).to_contain_text("Undone")
    assert app.case(case).cell("total").status == "conflict"


def test_a_row_that_is_saved_again_by_its_key_is_added_once(app, enter):
    case = app.store(form=ROWS, charges=[])
    page = enter(app, f"/cases/{case}/review?open=charges")
    at(page, "charges")
    lose_reply(page, "**/decisions")
    page.keyboard.type("iCarriage\n")
    failed(page)
    page.keyboard.press("Enter")
    saved(page, "Carriage")
    assert actions(app, case) == ["add"]
    at(page, "charges.0.amount")
    expect(page.locator("#failures")).to_be_empty()


@pytest.mark.parametrize("lose", [lose_reply, lose_request])
def test_undo_takes_back_a_decision_that_may_or_may_not_have_been_stored(app, enter, lose):
    case = app.store(form=always(FORM, "seller"), total=RIVALS)
    page = enter(app, "/queue")
    at(page, "total")
    lose(page, "**/decisions")
    page.keyboard.press("2")
    expect(page.locator("#failures")).to_contain_text("Perhaps not saved")
    page.keyboard.press("u")
    expect(page.locator("#saved")).to_contain_text("Undone")
    at(page, "total")
    expect(page.locator("#failures")).to_be_empty()
    assert app.case(case).cell("total").status == "conflict"


@pytest.mark.parametrize(("lose", "reloads"), [(lose_request, False), (lose_reply, False), (lose_reply, True)])
def test_after_a_failed_undo_the_next_is_of_the_same_decision(app, enter, lose, reloads):
    first, second = (app.store(name, total=RIVALS) for name in ("first", "second"))
    page = enter(app, "/queue")
    at(page, "total")
    page.keyboard.type("22")
    at(page, "")
    if reloads:
        page.reload()
        at(page, "")
    lose(page, "**/undo")
    page.keyboard.press("u")
    failed(page)
    page.keyboard.press("u")
    expect(page.locator("#saved")).to_contain_text("Undone")
    assert (actions(app, first), actions(app, second)) == (["choose"], ["choose", "undo"])
    expect(page.locator("#failures")).to_be_empty()


def test_an_undo_is_still_reported_when_its_item_cannot_be_shown(app, enter):
    app.store(total=RIVALS)
    page = enter(app, "/queue")
    at(page, "total")
    page.keyboard.press("2")
    at(page, "")
    lose_request(page, "**/item?*")
    page.keyboard.press("u")
    failed(page)
    assert page.locator("#saved").text_content().startswith("Undone")


def test_undo_is_of_this_windows_decision_and_not_of_a_later_one_elsewhere(app, enter):
    case = app.store(total=RIVALS)
    page = enter(app, "/queue")
    at(page, "total")
    page.keyboard.press("2")
    at(page, "")
    decide(app.client(), case, "seller", "accept")
    page.keyboard.press("u")
    expect(page.locator("#saved")).to_contain_text("Undone")
    assert [path for path, cell in app.case(case).cells() if cell.review] == ["seller"]


def test_a_decision_that_was_undone_elsewhere_is_not_called_saved_or_made_again(app, enter):
    case = app.store(total=RIVALS)
    page = enter(app, "/queue")
    at(page, "total")
    lose_reply(page, "**/decisions")
    page.keyboard.press("2")
    failed(page)
    service.undo(app.service, OWNER, case)
    with page.expect_response("**/decisions"):
        page.get_by_role("button", name="Try again").click()
    assert actions(app, case) == ["choose", "undo"]
    expect(page.locator("#saved")).to_contain_text("undone since")
    at(page, "total")
