"""In Chromium: a correction stays at its place and with its instrument, unless the person chooses otherwise."""

from playwright.sync_api import expect

from tests.review.office import Office
from tests.review.test_links import study
from tests.web.screen import at, in_grid, previewed, saved


def owners(app, case):
    return [row["name"].value for row in app.case(case).fields["owners"].rows]


def test_a_name_that_is_typed_over_a_party_stays_in_its_instrument(app, enter):
    case = study(Office(app.service)).id
    page = enter(app, f"/cases/{case}/review?open=grantees.2.name")
    at(page, "grantees.2.name")
    page.keyboard.type("cIvan Petrov")
    page.keyboard.press("Shift+Enter")
    saved(page, "as read from the page")
    assert owners(app, case) == ["Ivan Petrov"]
    assert app.case(case).cell("grantees.2.name").evidence[0].quote == "Hal Frey"


def test_an_added_party_is_asked_for_its_instrument_and_goes_when_that_is_removed(app, enter):
    case = study(Office(app.service)).id
    page = enter(app, f"/cases/{case}/review?open=grantees")
    at(page, "grantees")
    page.keyboard.type("iIda Moss\n")
    in_grid(page, "grantees.3.instrument")
    expect(page.locator(".choice .said").nth(2)).to_contain_text("Row 3: Entry 3")
    expect(page.locator("#grid tr.lit")).to_contain_text("Ida Moss")
    page.keyboard.press("3")
    in_grid(page, "grantees.3.share")
    saved(page, "Instrument")
    assert owners(app, case) == ["Hal Frey", "Ida Moss"]

    page.goto(f"/cases/{case}/review?open=instruments.2")
    at(page, "instruments.2")
    expect(page.locator("#item")).to_contain_text("2 of “Parties who receive”")
    page.keyboard.press("x")
    saved(page, "removed")
    assert owners(app, case) == ["Greta Sims"]


def test_a_typed_value_moves_only_to_a_place_that_the_person_chooses(app, enter):
    case = app.store()
    page = enter(app, f"/cases/{case}/review?open=carriage")
    at(page, "carriage")
    page.keyboard.type("c14.25\n")
    expect(page.locator("#verdict .refused")).to_contain_text("page 2 of docket.pdf has it")
    assert app.case(case).cell("carriage").value == "12.50"
    at(page, "carriage")
    page.keyboard.press("ArrowDown")
    previewed(page, "14.25")
    page.keyboard.press("Enter")
    saved(page, "14.25")
    assert app.case(case).cell("carriage").evidence[0].page == 2
