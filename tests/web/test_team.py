"""Several people, in Chromium."""

from playwright.sync_api import expect

from tests.web.app import always, decide
from tests.web.screen import at, previewed, saved, spot

PAIR = """\
form: pair
locale: en-US
fields:
  insured: {type: bool}
  carriage: {type: money}
  total: {type: money}
"""
BLIND = PAIR + "review: dual_blind\n"


def answer(page, total):
    at(page, "insured")
    expect(page.locator("#item-panel")).not_to_contain_text("192.50")
    page.keyboard.press("c")
    page.get_by_role("button", name="no", exact=True).click()
    page.mouse.click(*spot(page, 107, 3))
    previewed(page, "No")
    page.keyboard.type(f"\nc12.5\nc{total}\n")
    at(page, "case:hand-in")
    page.keyboard.press("a")
    at(page, "")


def test_two_answer_blind_and_an_adjudicator_sees_only_where_they_differ(app, enter):
    for name, role in (("ines", "reviewer"), ("olek", "reviewer"), ("zora", "adjudicator")):
        app.account(name, role)
    case = app.store(form=BLIND)
    ines, olek = enter(app, "/queue", "ines"), enter(app, f"/cases/{case}", "olek")
    answer(ines, "190")
    expect(olek.locator("main")).not_to_contain_text("190")
    olek.get_by_role("link", name="Give your answers").click()
    answer(olek, "180")
    olek.locator(".app-who summary").click()
    olek.get_by_role("button", name="Sign out").click()
    expect(olek.get_by_role("button", name="Sign in", exact=True)).to_be_visible()

    zora = enter(app, "/", "zora")
    zora.get_by_role("link", name="1 to adjudicate").click()
    at(zora, "total")
    expect(zora.locator(".choice .said")).to_have_text(["1190.00", "2180.00", "3192.50"])
    expect(zora.locator(".choice .note")).to_have_text(["ines", "olek", "The engine"])
    expect(zora.locator("#stage rect.stated")).to_have_count(3)
    zora.keyboard.press("2")
    at(zora, "")
    result = app.case(case)
    assert (result.cell("total").value, result.cell("total").review.who) == ("180.00", "zora")
    assert result.cell("insured").value is False
    assert not result.needs_review

    zora.get_by_role("link", name="Agreement").click()
    expect(zora.get_by_role("row", name="Carriage")).to_contain_text("100%")
    expect(zora.get_by_role("row", name="Total").get_by_role("cell").nth(1)).to_have_text("0")


def test_the_second_of_two_who_decide_one_cell_is_told_and_both_decisions_are_kept(app, enter):
    app.account("ines")
    case = app.store(form=always(PAIR, "total"))
    page = enter(app, "/queue")
    at(page, "total")
    decide(app.client("ines"), case, "total", "correct", typed="190")
    page.keyboard.press("a")
    expect(page.locator("#failures")).to_contain_text("ines has just decided this")
    expect(page.locator("#saved")).not_to_contain_text("Saved")
    page.locator("#failures").get_by_role("button", name="Open").click()
    at(page, "total")
    expect(page.locator(".history li")).to_have_count(2)
    assert app.case(case).cell("total").value == "190.00"
    page.keyboard.press("1")
    saved(page, "192.50")
