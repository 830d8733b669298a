"""The review screen when a case changes under it, in Chromium."""

from playwright.sync_api import expect

from tests.web.app import FORM, INVENTED, SURE, always, decide, docket
from tests.web.screen import at, previewed, saved

CHARGES = """\
form: docket
locale: en-US
fields:
  charges:
    review: always
    columns: {what: {}, amount: {type: money}, note: {}}
  seller: {type: name, review: always}
"""
CARRIAGE = {"what": {"value": "Carriage", "quote": "Carriage 12.50"}, "amount": SURE["carriage"]}
AMENDED = {"docket.pdf": docket(), "rider.txt": b"Rider\nTotal now 210.00\nInsured: yes"}


def shown_until_the_end(page):
    """Skips through the queue, and returns the headings that came up."""
    headings = []
    while True:
        page.wait_for_selector('#review[aria-busy="false"] #item[data-path]')
        path = page.locator("#item").get_attribute("data-path")
        if not path:
            expect(page.locator("#saved.refused, #failures p")).to_have_count(0)
            return headings
        headings.append(page.locator("#item h1").inner_text())
        page.keyboard.press("s")
        page.wait_for_selector(f'#item:not([data-path="{path}"])')


def add_row(page):
    at(page, "charges")
    page.keyboard.type("iSubtotal")
    previewed(page, "Subtotal")
    page.keyboard.press("Enter")
    at(page, "charges.0.amount")


def test_one_key_picks_the_decided_value_or_that_of_a_new_document(app, enter):
    case = app.store()
    decide(app.client(), case, "total", "accept")
    decide(app.client(), case, "insured", "absent")
    news = {
        "total": {"value": "210.00", "quote": "Total now 210.00"},
        "insured": {"value": True, "quote": "Insured: yes"},
    }
    app.store(files=AMENDED, **news)
    page = enter(app, f"/cases/{case}/review")
    at(page, "insured")
    expect(page.locator("#item")).to_contain_text("decided that it is not in the document, but rider.txt")
    page.keyboard.press("n")
    at(page, "total")
    expect(page.locator(".rivals .choice .said")).to_have_text(["1192.50", "2210.00"])
    expect(page.locator(".rivals .choice")).to_contain_text(["docket.pdf", "rider.txt"])
    page.keyboard.press("2")
    at(page, "")
    assert (app.case(case).cell("total").value, app.case(case).needs_review) == ("210.00", False)


def test_the_other_cells_of_a_removed_row_are_not_asked_about(app, enter):
    case = app.store(form=CHARGES, charges=[CARRIAGE])
    page = enter(app, f"/cases/{case}/review")
    page.wait_for_selector('#review[aria-busy="false"] #item[data-path]')
    while page.locator("#item").get_attribute("data-path") != "charges":
        page.keyboard.press("s")
        at(page, "charges")
    page.keyboard.press("x")
    saved(page)
    assert not [heading for heading in shown_until_the_end(page) if "row" in heading]


def test_the_cells_of_an_undone_row_are_not_asked_about(app, enter):
    case = app.store(form=CHARGES, charges=[])
    page = enter(app, f"/cases/{case}/review?open=charges")
    add_row(page)
    page.keyboard.press("u")
    at(page, "charges")
    assert not [heading for heading in shown_until_the_end(page) if "row" in heading]
    assert app.case(case).fields["charges"].rows == ()


def test_the_cells_still_to_fill_go_with_their_removed_row(app, enter):
    case = app.store(form=CHARGES, charges=[])
    page = enter(app, f"/cases/{case}/review?open=charges")
    add_row(page)
    page.keyboard.press("x")
    at(page, "charges")
    assert not [heading for heading in shown_until_the_end(page) if "row" in heading]


def test_a_field_that_has_ceased_to_apply_is_not_asked_about(app, enter):
    form = always(FORM, "carriage").replace("carriage: {", "carriage: {when: total > 500, ")
    case = app.store(form=form, total=INVENTED)
    page = enter(app, f"/cases/{case}/review")
    at(page, "total")
    page.keyboard.type("c192.50")
    previewed(page, "192.50")
    page.keyboard.press("Enter")
    saved(page)
    assert shown_until_the_end(page) == []


def test_reloading_after_removing_the_opened_row_goes_on_with_the_queue(app, enter):
    case = app.store(form=CHARGES, charges=[CARRIAGE])
    page = enter(app, f"/cases/{case}/review?open=charges.0.amount")
    at(page, "charges.0.amount")
    page.keyboard.press("x")
    saved(page)
    assert page.reload().status == 200
    expect(page.locator("#saved")).to_contain_text("removed")
    assert sorted(shown_until_the_end(page)) == ["Charges", "Seller"]
