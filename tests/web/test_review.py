"""One person, in Chromium."""

import io
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect

from tests.web.app import FORM, INVENTED, LINES, RIVALS, always, docket
from tests.web.screen import at, drag, previewed, saved, spot

MARKUP = '<img src=x onerror="throw 1">'
DROPPED = """([name, bytes]) => {
  const dropped = new DataTransfer();
  dropped.items.add(new File([new Uint8Array(bytes)], name));
  return dropped;
}"""


def test_an_upload_lands_on_its_report_and_can_be_searched_and_deleted(app, enter):
    page = enter(app)
    expect(page).to_have_url(f"{app.url}/")
    dropped = page.evaluate_handle(DROPPED, [f"{MARKUP}.pdf", list(docket())])
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    page.select_option('[name="form"]', label="Receipt")
    page.get_by_role("button", name="Read 1 file").click()
    expect(page.locator('[data-path="company"] .value')).to_have_text("Quillon Bay Chandlery")
    expect(page.locator("#coverage")).to_contain_text("<img src=x")
    page.click('[data-path="company"] a.value')
    expect(page.locator("#viewer rect.stated")).to_be_visible()

    app.store("another")
    page.get_by_role("link", name="Cases").click()
    page.get_by_role("searchbox").fill("onerror")
    expect(page.locator("#cases tbody tr")).to_have_count(1)
    page.click("#cases th a")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Keep it").click()
    page.get_by_role("button", name="Delete").click()
    page.click("#confirm .danger")
    expect(page.locator("#cases th a")).to_have_text(["another"])


def test_a_queue_is_cleared_by_keyboard_alone_however_fast_the_keys_come(app, enter):
    case = app.store(
        form=always(FORM, "seller", "crates"), total=RIVALS, carriage=INVENTED, insured={"value": True, "quote": "gone"}
    )
    page = enter(app)
    page.keyboard.press("r")
    at(page, "total")
    expect(page.locator(".rivals .choice .said")).to_have_text(["1192.50", "2190.00"])
    expect(page.locator(".rivals svg.crop")).to_have_count(2)
    page.keyboard.press("?")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.type("2nc12.5\naa")
    at(page, "")
    expect(page.locator("#item h1")).to_have_text("Nothing left to review")
    cells = dict(app.case(case).cells())
    assert {path: (cell.value, cell.review.verdict) for path, cell in cells.items() if cell.review} == {
        "total": ("190.00", "corrected"),
        "insured": (None, "corrected"),
        "carriage": ("12.50", "corrected"),
        "seller": ("Quillon Bay Chandlery", "confirmed"),
        "crates": (0, "confirmed"),
    }


def test_a_refused_value_stops_the_keys_that_were_meant_for_later_items(app, enter):
    case = app.store(form=always(FORM, "seller"), carriage=INVENTED)
    page = enter(app, "/queue")
    at(page, "carriage")
    held = []
    page.route("**/preview", lambda route: held.append(route))
    with page.expect_request("**/preview"):
        page.keyboard.type("c99.99\na")
    page.unroute("**/preview")
    expect(page.locator("#verdict .refused")).to_contain_text("not found")
    expect(page.locator("#saved")).to_contain_text("not used")
    expect(page.locator("#typed")).to_have_value("99.99")
    assert not any(cell.review for _, cell in app.case(case).cells())


@pytest.mark.parametrize("turn", [0, 90])
def test_a_box_drawn_on_another_page_gives_the_value_and_shows_in_the_pdf(app, enter, turn):
    case = app.store(files={"docket.pdf": docket(turn)})
    page = enter(app, f"/cases/{case}")
    page.get_by_role("link", name="Open carriage").click()
    at(page, "carriage")
    page.keyboard.type("]" if turn else "/revisedcarriage\n")
    expect(page.get_by_role("spinbutton", name="Page")).to_have_value("2")
    drag(page, (230, 0.55), (151, 1.45))
    previewed(page, "14.25")
    page.keyboard.press("Enter")
    saved(page, "14.25")
    expect(page.locator(".answer")).to_contain_text("Corrected by owner")
    expect(page.locator(".history")).to_contain_text("it was “12.50”")
    (evidence,) = app.case(case).cell("carriage").evidence
    assert (evidence.page, evidence.quote) == (2, "14.25")

    page.keyboard.press("r")
    page.get_by_text("Download").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF report").click()
    pdf = pypdf.PdfReader(io.BytesIO(Path(download.value.path()).read_bytes()))
    text = " ".join(" ".join(sheet.extract_text() for sheet in pdf.pages).split())
    assert "14.25" in text
    assert "Corrected by owner" in text


def test_a_person_overrules_the_verifier_only_by_saying_so(app, enter):
    case = app.store()
    page = enter(app, f"/cases/{case}/review?open=total")
    at(page, "total")
    page.keyboard.type("c792.50\n")
    expect(page.get_by_role("button", name="Overrule")).to_be_visible()
    assert app.case(case).cell("total").review is None
    at(page, "total")
    page.keyboard.press("Shift+Enter")
    saved(page, "as read from the page")
    cell = app.case(case).cell("total")
    assert (cell.value, cell.evidence[0].support) == ("792.50", "read")
    at(page, "total")
    page.keyboard.type("fk\n")
    at(page, "carriage")


def test_undo_brings_the_item_back_and_skipped_items_wait_at_the_end(app, enter):
    case = app.store(form=always(FORM, "seller"), total=RIVALS)
    page = enter(app, f"/cases/{case}/review")
    at(page, "total")
    page.keyboard.type("1u")
    expect(page.locator(".history .undone")).to_contain_text("chose “192.50”")
    assert app.case(case).cell("total").status == "conflict"
    page.keyboard.type("ss")
    expect(page.locator("#item h1")).to_have_text("2 items skipped")
    page.keyboard.type("gjk")
    at(page, "total")
    page.keyboard.type("2a")
    expect(page.locator("#item h1")).to_have_text("Nothing left to review")
    assert app.case(case).cell("total").value == "190.00"


def test_a_failed_save_says_so_and_nothing_is_lost_in_a_restart(start, enter):
    app = start()
    app.account("ines")
    case = app.store(form=always(FORM, "seller", "crates"), total=RIVALS)
    page = enter(app, "/queue", "ines")
    at(page, "total")
    with page.expect_response("**/queue/items*"):
        page.keyboard.press("2")
    saved(page)
    failed = page.locator("#item").get_attribute("data-path")
    app.stop()
    page.keyboard.press("a")
    expect(page.locator("#failures")).to_contain_text("Perhaps not saved")
    expect(page.locator("#saved")).to_have_text("Perhaps not saved.")

    app = start(port=app.site.address.port)
    assert app.case(case).cell(failed).review is None
    page.get_by_role("button", name="Try again").click()
    saved(page)
    page.goto(f"/cases/{case}")
    expect(page.locator('[data-path="total"] .answer')).to_contain_text("190.00")
    assert [cell.review.who for _, cell in app.case(case).cells() if cell.review] == ["ines", "ines"]


def test_by_touch_a_missing_value_is_filled_and_a_list_is_added_to_and_taken_from(app, enter):
    case = app.store(carriage=None)
    page = enter(app, f"/cases/{case}", viewport={"width": 820, "height": 1100}, has_touch=True)
    page.get_by_role("link", name="Fill in carriage").tap()
    at(page, "carriage")
    page.touchscreen.tap(*spot(page, 120, 5))
    previewed(page, "12.50")
    page.get_by_role("button", name="Save").tap()
    saved(page, "12.50")

    page.locator('.line[data-with="buyers"]').tap()
    at(page, "buyers")
    page.get_by_role("button", name="Add item").tap()
    touch = page.context.new_cdp_session(page)
    for kind, x in (("touchStart", 240), ("touchMove", 260), ("touchMove", 280), ("touchEnd", None)):
        page.wait_for_timeout(150)  # after a flick, Chromium takes the next tap for one that stops it
        points = [dict(zip("xy", spot(page, x, 1), strict=True))] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    previewed(page, "Tobias Renn")
    page.get_by_role("button", name="Save").tap()
    saved(page, "Tobias Renn")
    at(page, "buyers")
    page.locator('.line[data-with="buyers.0"]').tap()
    at(page, "buyers.0")
    page.get_by_role("button", name="Remove item").tap()
    saved(page, "removed")
    assert [cell.value for cell in app.case(case).fields["buyers"].items] == ["Tobias Renn"]


def test_words_are_selected_in_a_text_whatever_characters_come_before(app, enter):
    text = f"😀 {MARKUP} 𝒳\r\n" + "\r\n".join(LINES)
    case = app.store(files={"note.txt": text.encode()})
    page = enter(app, f"/cases/{case}/review?open=carriage")
    expect(page.locator("#item .passage mark.stated")).to_have_text("12.50")
    expect(page.locator("#stage .stated")).to_have_text("12.50")
    expect(page.locator("#stage")).to_contain_text(MARKUP)
    page.goto(f"/cases/{case}/review?open=total")
    page.locator("#stage .stated").dblclick()
    previewed(page, "192.50")
    page.keyboard.press("Enter")
    saved(page)
    (evidence,) = app.case(case).cell("total").evidence
    assert text[slice(*evidence.span)] == "192.50"


RULED = """\
form: ruled
locale: en-US
fields:
  charges:
    columns:
      what: {}
      amount: {type: money}
  total: {type: money}
  charged: {compute: sum(charges.amount), type: money}
checks:
  - {name: adds_up, assert: charged == total, say: The charges do not add up.}
"""


def test_a_computed_cell_opens_its_inputs_and_a_new_row_shows_what_it_changed(app, enter):
    row = {"what": {"value": "Subtotal", "quote": "Subtotal"}, "amount": {"value": "180", "quote": "Subtotal 180.00"}}
    case = app.store(form=RULED, charges=[row])
    page = enter(app, f"/cases/{case}/review?open=charged")
    at(page, "charged")
    expect(page.get_by_role("button", name="Correct")).to_have_count(0)
    page.click('#item .line[data-with="charges.0.amount"]')
    at(page, "charges.0.amount")
    page.keyboard.type("iCarriage\n")
    at(page, "charges.1.amount")
    page.mouse.click(*spot(page, 120, 5))
    previewed(page, "12.50")
    page.keyboard.press("Enter")
    expect(page.locator("#effects")).to_contain_text("→ 192.50")
    expect(page.locator("#effects")).to_contain_text("→ Passes")


def test_a_list_is_not_called_complete_before_it_shows_what_was_just_removed(app, enter):
    form = "form: list\nreview: dual\nfields:\n  buyers: {type: name, many: true}\n"
    case = app.store(form=form, buyers=[{"value": name, "quote": name} for name in ("Ione Fairweather", "Tobias Renn")])
    page = enter(app, f"/cases/{case}/review")
    at(page, "buyers.0")
    page.keyboard.type("xaa")
    at(page, "case:hand-in")
    expect(page.locator("#failures")).to_be_empty()
    buyers = app.case(case).fields["buyers"]
    assert ([cell.value for cell in buyers.items], buyers.needs_review) == (["Tobias Renn"], False)


def test_the_other_reading_of_an_open_date_takes_one_key(app, enter):
    form = "form: dated\nfields:\n  day: {type: date}\n"
    case = app.store(form=form, files={"a.txt": b"Sent 03/04/2031"}, day={"value": "2031-04-03", "quote": "03/04/2031"})
    page = enter(app, "/queue")
    at(page, "day")
    page.keyboard.press("1")
    saved(page)
    assert app.case(case).cell("day").value == "2031-03-04"


def test_a_value_in_a_forms_own_sentence_can_be_opened(app, enter):
    Path("own.html.j2").write_text('<p style="color: teal">We owe {{ fields.total }} in all.</p>')
    case = app.store(form=FORM + "report: own.html.j2\n")
    page = enter(app, f"/cases/{case}")
    page.get_by_text("We owe").get_by_role("link", name="Open total").click()
    at(page, "total")


def test_an_unread_page_is_the_first_item(app, enter):
    case = app.store(
        files={"docket.pdf": docket(), "torn.png": b"\x89PNG\r\n\x1a\n\0\0"},
        insured={"value": False, "quote": "Insured: no"},
    )
    page = enter(app, "/queue")
    expect(page.locator("#item h1")).to_have_text("Page 1 of torn.png")
    page.keyboard.press("a")
    saved(page, "looked at")
    assert app.case(case).documents[1].looked_at[1].who == "owner"
