"""Reviewing a value that is handwritten."""

from playwright.sync_api import expect

from tests.ocr.pdfs import pdf_of
from tests.ocr.test_unread_ink import drawn
from tests.web.screen import at, saved

FORM = "form: hire\nlocale: en-US\nfields:\n  day: {type: date, labels: [Date]}\n"


def test_the_reviewer_is_shown_the_ink_and_only_types_what_it_says(app, enter):
    case = app.store(form=FORM, files={"hire.pdf": pdf_of(drawn)}, day=None)
    (ink,) = app.case(case).fields["day"].evidence[0].value_boxes
    page = enter(app, f"/cases/{case}/review")
    at(page, "day")
    expect(page.locator("#typed")).to_be_focused()
    expect(page.get_by_role("button", name="Not in the document")).to_be_visible()
    page.keyboard.type("4 March 2031")
    page.keyboard.press("Enter")
    saved(page)
    cell = app.case(case).fields["day"]
    assert (cell.value, cell.evidence[0].support, cell.evidence[0].boxes) == ("2031-03-04", "read", (ink,))
