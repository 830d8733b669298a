"""An uploaded e-mail on the review screen."""

import pytest
from playwright.sync_api import expect

from tests.ocr.office_files import mail, workbook
from tests.ocr.pdfs import lines, pdf_of
from tests.web.app import upload

pytestmark = pytest.mark.usefixtures("without_readers")

FORM = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total]}\n"


def test_the_screen_names_the_attachment_and_the_cell_of_each_rival_value(app, enter):
    book = workbook(lambda _, sheet: sheet.write_row("B4", ["Total", 52.5]))
    message = mail(attached=[("bill.pdf", pdf_of(lines("Total: 31.40"))), ("rents.xlsx", book)])

    page = enter(app, upload(app.client(), {"post.eml": bytes(message)}, FORM)["next"] + "/review")

    expect(page.get_by_text("post.eml/rents.xlsx · Rents!C4").first).to_be_visible()
    expect(page.get_by_text("post.eml/bill.pdf", exact=True).locator("visible=true").first).to_be_visible()
