"""The review screen without a mouse, and keys that are pressed while something loads."""

import pytest
from playwright.sync_api import expect

from citebox.model.document import Page
from citebox.model.user import OWNER
from citebox.review import service
from tests.web import app as served
from tests.web.app import FORM, LINES, RIVALS, always, docket
from tests.web.screen import at, previewed, saved


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def delay(page, pattern):
    """Holds back such requests until the function that it returns is called."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        page.route(pattern, lambda route: route.continue_())
        for route in held:
            route.continue_()

    return release


def decided(app, case):
    return [event.path for event in service.history(app.service, OWNER, case)]


@pytest.mark.parametrize("turn", [0, 90])
def test_a_value_that_the_machine_did_not_read_is_entered_with_a_box_by_keys(app, enter, turn):
    case = app.store(files={"docket.pdf": docket(turn)}, carriage=None)
    page = enter(app, f"/cases/{case}/review?open=carriage")
    at(page, "carriage")
    page.keyboard.type("c99.25\n")
    expect(page.locator("#verdict")).to_contain_text("F2")
    press(page, "F2 PageDown ArrowDown ArrowRight ArrowRight b" + " Shift+ArrowRight" * 5 + " Enter Shift+Enter")
    saved(page, "as read from the page")
    cell = app.case(case).cell("carriage")
    [place] = cell.evidence
    assert (cell.value, place.support, place.page, place.quote) == ("99.25", "read", 2, "14.25")
    assert max(place.boxes[0].width, place.boxes[0].height) > 0.12  # the word alone takes 0.08 of the line


@pytest.mark.parametrize("name", ["docket.pdf", "note.txt"])
def test_words_are_found_and_selected_by_keys(app, enter, name):
    text = "😀 𝒳\r\n" + "\r\n".join(LINES)
    case = app.store(files={name: docket() if name == "docket.pdf" else text.encode()})
    page = enter(app, f"/cases/{case}/review?open=seller")
    at(page, "seller")
    page.keyboard.type("p/crates\n")
    press(page, "Escape ArrowUp" + " ArrowRight" * 5 + " Shift+ArrowRight")
    expect(page.locator("#stage .cursor").first).to_be_visible()
    press(page, "Enter")
    previewed(page, "Tobias Renn")
    press(page, "Enter")
    saved(page, "Tobias Renn")


@pytest.mark.parametrize("aspect", [1.4, None], ids=["with a picture", "without"])
def test_a_page_without_words_can_be_pointed_at_by_keys(app, enter, monkeypatch, aspect):
    read = served._read(docket())
    pages = (read.page(1), Page(number=2, source="ocr", aspect=aspect, unread="Nothing could be read."))
    monkeypatch.setattr(served, "_read", lambda _: read.model_copy(update={"pages": pages}))
    case = app.store(carriage=None)
    page = enter(app, f"/cases/{case}/review?open=carriage")
    at(page, "carriage")
    press(page, "p ] ArrowDown Enter")
    expect(page.locator("#verdict")).to_contain_text("Type what you read")
    page.keyboard.type("7.75")
    press(page, "Shift+Enter")
    saved(page, "7.75")
    [place] = app.case(case).cell("carriage").evidence
    assert (place.page, place.support) == (2, "read")
    assert "7.75" in app.client().get(f"/cases/{case}").text


def test_keys_for_the_field_list_wait_until_it_has_come(app, enter):
    case = app.store(form=always(FORM, "seller"))
    page = enter(app)
    release = delay(page, "**/outline")
    page.goto("/queue")
    at(page, "seller")
    press(page, "f ArrowDown Enter")
    release()
    expect(page.locator("#item")).to_have_attribute("data-path", "buyers")
    assert decided(app, case) == []


@pytest.mark.parametrize("keys", ["f ArrowDown Enter", "/ a n Enter", "? a Enter"])
def test_keys_that_waited_for_an_item_go_where_the_key_before_them_led(app, enter, keys):
    case = app.store()
    page = enter(app, f"/cases/{case}/review?open=total")
    at(page, "total")
    page.wait_for_selector("#more .line")
    release = delay(page, "**/item?*")
    press(page, f"f ArrowUp Enter {keys}")
    release()
    page.wait_for_selector('#review[aria-busy="false"]')
    expect(page.locator("#saved")).to_be_empty()
    assert decided(app, case) == []


def test_keys_pressed_before_the_first_item_is_shown_decide_nothing(app, enter):
    case = app.store(form=always(FORM, "seller"))
    page = enter(app)
    release = delay(page, "**/queue/items*")
    page.goto("/queue")
    page.wait_for_selector('#review[aria-busy="true"]')
    press(page, "Enter")
    release()
    expect(page.locator("#saved")).to_contain_text("not used")
    at(page, "seller")
    assert decided(app, case) == []


def test_keys_pressed_on_the_way_to_the_report_decide_nothing(app, enter):
    case = app.store(form=always(FORM, "seller"))
    page = enter(app, "/queue")
    at(page, "seller")
    page.route(f"**/cases/{case}", lambda route: route.fulfill(status=204))  # the browser stays, as while it waits
    with page.expect_response(f"**/cases/{case}"):
        press(page, "r")
    press(page, "n Escape a")
    saved(page)
    assert [event.action for event in service.history(app.service, OWNER, case)] == ["accept"]


def test_a_line_keeps_the_focus_when_the_item_is_drawn_again(app, enter):
    names = [{"value": name, "quote": name} for name in ("Ione Fairweather", "Tobias Renn")]
    case = app.store(form=always(FORM, "buyers"), buyers=names)
    page = enter(app, "/queue")
    at(page, "buyers.0")
    release = delay(page, "**/item?*")
    press(page, "a")
    at(page, "buyers.1")
    page.locator('#item .line[data-with="buyers.0"]').focus()
    release()
    expect(page.locator('#item .line[data-with="buyers.0"]')).to_contain_text("Confirmed")
    press(page, "Enter")
    expect(page.locator("#item")).to_have_attribute("data-path", "buyers.0")
    assert decided(app, case) == ["buyers.0"]


def test_enter_after_choosing_a_document_by_keys_decides_nothing(app, enter):
    case = app.store(files={"docket.pdf": docket(), "note.txt": b"A note"}, total=RIVALS)
    page = enter(app, f"/cases/{case}/review?open=seller")
    at(page, "seller")
    page.get_by_label("Document", exact=True).focus()
    press(page, "ArrowDown Enter n")
    saved(page)
    assert [event.action for event in service.history(app.service, OWNER, case)] == ["absent"]
