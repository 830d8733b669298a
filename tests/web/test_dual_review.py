"""Seats and disputed rows of a dual review, in Chromium."""

from playwright.sync_api import expect

from tests.web.app import decide
from tests.web.screen import at, in_grid, saved

TOTAL = """\
form: charges
locale: en-US
review: dual_blind
fields:
  total: {type: money}
"""
LINES = f"""{TOTAL}\
  lines:
    columns: {{what: {{}}, amount: {{type: money}}}}
checks:
  - {{name: adds_up, assert: sum(lines.amount) == total, say: The lines do not add up.}}
"""


def hand_in(app, name, case, total, rows=None):
    app.account(name)
    client = app.client(name)
    decide(client, case, "total", "correct", typed=total)
    for what, amount in (rows or {}).items():
        added = decide(client, case, "lines", "add", typed=what, column="what")["path"]
        decide(client, case, added.replace("what", "amount"), "correct", typed=amount)
    if rows:
        decide(client, case, "lines", "complete")
    decide(client, case, "case:hand-in", "hand_in")


def test_no_key_takes_a_freed_seat_back_but_an_admin_can_give_it(app, enter):
    case = app.store(form=TOTAL)
    app.account("ines")
    ines = enter(app, "/queue", "ines")
    at(ines, "total")
    ines.keyboard.press("n")
    at(ines, "case:hand-in")
    admin = enter(app, f"/cases/{case}")
    admin.get_by_role("button", name="Free the seat").click()
    admin.locator("#confirm").get_by_role("button", name="Free the seat").click()
    expect(admin.get_by_text("A free seat")).to_have_count(2)

    ines.keyboard.press("a")
    expect(ines.locator("#failures")).to_contain_text("freed your seat")
    admin.reload()
    expect(admin.get_by_text("A free seat")).to_have_count(2)

    admin.get_by_role("button", name="Give the seat back").click()
    expect(admin.get_by_role("row", name="ines")).to_contain_text("Answering")


def test_an_adjudicators_queue_ends_where_the_disputes_do(app, enter):
    disputed, untouched = app.store("disputed", form=TOTAL), app.store("untouched", form=TOTAL)
    hand_in(app, "ines", disputed, "190")
    hand_in(app, "olek", disputed, "180")
    app.account("zora", "adjudicator")
    zora = enter(app, "/queue", "zora")
    at(zora, "total")
    expect(zora.locator("#count")).to_have_text("1 left")
    zora.keyboard.press("1")
    expect(zora.get_by_role("heading", name="Nothing left to review")).to_be_visible()

    zora.goto(f"/cases/{untouched}")
    expect(zora.get_by_text("someone else has to adjudicate")).to_be_visible()
    zora.get_by_role("link", name="Give your answers").click()
    at(zora, "total")


def test_siding_with_the_reviewer_who_has_no_such_row_removes_it(app, enter):
    case = app.store(form=LINES, lines=[])
    hand_in(app, "ines", case, "192.50", {"Subtotal": "180.00", "Carriage": "12.50"})
    hand_in(app, "olek", case, "192.50", {"Subtotal": "180.00"})
    app.account("zora", "adjudicator")
    zora = enter(app, "/queue", "zora")
    in_grid(zora, "lines.1.what")
    expect(zora.locator(".choice .said")).to_have_text(["1Carriage", "2No such row", "3No such row"])
    zora.keyboard.press("2")
    saved(zora, "removed")
    zora.wait_for_selector('#item[data-kind="check"]')
    result = app.case(case)
    assert [row["what"].value for row in result.fields["lines"].rows] == ["Subtotal"]
    assert [check.result for check in result.checks] == ["failed"]

    zora.get_by_role("link", name="Agreement").click()
    expect(zora.get_by_role("row", name="Lines: Amount")).to_contain_text("50%")


def test_an_upload_for_single_review_does_not_hide_a_finished_studys_agreement(app, enter):
    case = app.store(form=TOTAL)
    for name in ("ines", "olek"):
        hand_in(app, name, case, "190")
    app.store("later", form=TOTAL.replace("dual_blind", "single").replace("total:", "carriage:"))
    expect(enter(app, "/agreement").get_by_role("row", name="Total")).to_contain_text("100%")
