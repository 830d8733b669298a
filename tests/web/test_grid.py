"""A table and a failed check on the review screen."""

import io
from decimal import Decimal

from playwright.sync_api import expect
from reportlab.pdfgen.canvas import Canvas

from citebox.model.user import OWNER
from citebox.review import service
from tests.web.app import decide
from tests.web.screen import at, in_grid, saved
from tests.web.test_lost_replies import lose_reply

FORM = """\
form: order
locale: en-US
fields:
  lines:
    columns:
      what: {}
      amount: {type: money}
      large: {compute: amount > 30, type: bool}
  total: {type: money}
  lines_sum: {compute: sum(lines.amount), type: money, working: true}
checks:
  - {name: adds_up, title: The lines add up, assert: lines_sum == total, say: "They come to {lines_sum}."}
"""
AMOUNTS = [Decimal(number) + Decimal("0.25") for number in range(1, 41)]


def order(app, total=None, doubtful=(), invented=()):
    """Forty lines. A doubtful one is cut short, and an invented one has an amount that is not printed."""
    data, total = io.BytesIO(), total or sum(AMOUNTS)
    canvas, rows = Canvas(data, pagesize=(420, 700), invariant=True), []
    for index, amount in enumerate(AMOUNTS):
        what = f"Galvanised shackle, size {index + 101}"
        canvas.drawString(40, 670 - 15 * index, what)
        canvas.drawRightString(380, 670 - 15 * index, str(amount))
        named = {"value": what.rpartition(" ")[0] if index in doubtful else what, "quote": what}
        rows.append({"what": named, "amount": {"value": str(amount + 50 * (index in invented)), "quote": str(amount)}})
    canvas.drawString(40, 40, f"Total {total}")
    canvas.save()
    given = {"value": str(total), "quote": f"Total {total}"}
    return app.store(form=FORM, files={"order.pdf": data.getvalue()}, lines=rows, total=given)


def test_a_table_of_forty_rows_is_cleared_by_keyboard(app, enter):
    case = order(app, doubtful=(3, 20, 38), invented=(11,))
    page = enter(app, "/queue")
    at(page, "lines")
    expect(page.locator("#count")).to_contain_text("1 left")
    expect(page.locator("#grid").get_by_role("img", name="doubtful")).to_have_count(3)
    in_grid(page, "lines.3.what")
    asked = []
    page.on("request", lambda sent: "/item" in sent.url and "queue" not in sent.url and asked.append(sent.url))
    for key in ("End", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    in_grid(page, "lines.38.amount")
    expect(page.locator("#stage rect.stated")).to_be_in_viewport()
    expect(page.locator("#stage rect.beside")).to_have_count(1)
    page.keyboard.type("d" * 6)  # round all the doubts
    in_grid(page, "lines.11.amount")
    expect(page.locator("#grid-cell")).to_contain_text("Offered without evidence")
    assert not asked

    page.keyboard.type("c12.25\ny")
    at(page, "")
    assert [one.action for one in service.history(app.service, OWNER, case)] == ["correct", "accept_rest"]
    after = app.case(case)
    assert (after.needs_review, after.checks[0].result) == (False, "passed")
    assert [Decimal(row["amount"].value) for row in after.fields["lines"].rows] == AMOUNTS

    page.keyboard.press("u")
    at(page, "lines")
    expect(page.locator("#grid").get_by_role("img", name="doubtful")).to_have_count(3)
    lose_reply(page, "**/decisions")
    page.keyboard.press("y")
    expect(page.locator("#saved")).to_contain_text("Not yet on the screen")
    page.keyboard.press("y")
    page.get_by_role("button", name="Try again").click()
    at(page, "")
    assert [one.action for one in service.history(app.service, OWNER, case)][2:] == ["undo", "accept_rest"]


def test_removing_a_row_selects_the_one_that_takes_its_place(app, enter):
    order(app, doubtful=(3, 4, 20))
    page = enter(app, "/queue")
    in_grid(page, "lines.3.what")
    page.keyboard.type("xx")
    saved(page, "removed the row that had “Galvanised shackle, size”")
    expect(page.locator("#grid tbody tr")).to_have_count(38)
    expect(page.locator("#grid tr.lit")).to_contain_text("size 106")


def test_a_failed_sum_is_answered_with_one_tap_on_a_phone(app, enter):
    case = order(app, total=Decimal("900.00"))
    page = enter(app, "/queue", viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    at(page, "check:adds_up")
    expect(page.locator(".figures dd")).to_have_text(["830.00", "900.00", "70.00"])
    page.get_by_role("gridcell", name="2.25", exact=True).tap()
    in_grid(page, "lines.1.amount")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.keyboard.type("c3.25")
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#effects li")).to_have_text(
        ["The lines add up: Fails. They come to 831.00."]
    )  # and no working step
    expect(page.locator(".figures dd").last).to_have_text("69.00")
    page.get_by_role("button", name="The document says so").tap()
    at(page, "")
    saved(page, "the document says so")
    report = app.client().get(f"/cases/{case}").text
    assert "Looked at by" in report and "Nothing is flagged for review" in report


def test_a_new_rows_computed_cell_is_not_among_those_to_fill(app):
    case = app.store(form=FORM, files={"order.txt": b"Shackle 192.50\nTotal 192.50\n"}, lines=[])
    assert decide(app.client(), case, "lines", "add", typed="Shackle", column="what")["to_fill"] == ["lines.0.amount"]
