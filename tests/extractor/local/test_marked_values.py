"""Values beside footnote marks, credit signs, line ends, margins and other columns."""

import pytest

from tests.builders import document_of, form_of
from tests.extractor.local.extraction import ask, cells_of
from tests.ocr.pdfs import pdf_of, read_page

NAME = {"type": "name", "labels": ["Insured"]}


def page_of(*texts):
    return read_page(pdf_of(lambda canvas: [canvas.drawString(*text) for text in texts]))


@pytest.mark.parametrize("printed", ["$63.10 cr", "$63.10cr", "63.10 CR", "63.10 (Cr)", "63.10\tCR", "$63.10 credit"])
def test_a_credit_is_negative_and_goes_to_review(printed):
    [cell] = cells_of(form_of(due={"type": "money", "labels": ["Balance"]}), f"Balance: {printed}\n").values()

    assert (cell.value, cell.needs_review) == ("-63.10", True)


def test_a_credit_card_is_no_credit():
    assert ask("Paid: $63.10 credit card", paid={"type": "money", "labels": ["Paid"]}) == {"paid": "63.10"}


@pytest.mark.parametrize(
    ("type", "printed", "value"),
    [
        ("id", "KV-\n20417-03", "KV-20417-03"),
        ("id", "KV-20417-\n03", "KV-20417-03"),
        ("name", "Ines Okoro-\nVale", "Ines Okoro-Vale"),
        ("name", "Ines West-\nmoreland", "Ines Westmoreland"),
    ],
)
def test_only_a_values_own_hyphen_stays_at_a_lines_end(type, printed, value):
    text = f"The claim was filed last week under {printed} and the file is still open."

    assert ask(text, found={"type": type, "labels": ["under"]}) == {"found": value}


@pytest.mark.parametrize("size", [7, 10.3])
def test_a_footnote_mark_is_no_part_of_a_name_or_a_figure(size):
    def draw(canvas):
        for y, text in ((340, "Insured: Ines Vale"), (320, "Premium: $920")):
            canvas.setFont("Helvetica", 12)
            canvas.drawString(60, y, text)
            canvas.setFont("Helvetica", size)
            canvas.drawString(60 + canvas.stringWidth(text, "Helvetica", 12), y + 4, "2")

    values = ask(document_of(read_page(pdf_of(draw))), insured=NAME, premium={"type": "money", "labels": ["Premium"]})

    assert values == {"insured": "Ines Vale", "premium": "920.00"}


def test_a_value_that_wraps_beside_another_column_is_whole():
    page = page_of(
        (40, 340, "Insured: Harrowgate Marine and"),
        (300, 340, "Policy: PX-4471"),
        (40, 326, "General Supply Company"),
        (300, 326, "Agent: Tom Pike"),
    )

    values = ask(document_of(page), insured=NAME, agent={"type": "name", "labels": ["Agent"]})

    assert values == {"insured": "Harrowgate Marine and General Supply Company", "agent": "Tom Pike"}


def test_a_name_over_a_firms_ending_goes_to_review():
    assert cells_of(form_of(insured=NAME), "Insured: Harrowgate Marine\nSupply Company")["insured"].needs_review


def test_captions_in_the_margin_come_before_the_sentence_beside_them():
    page = page_of(
        (30, 340, "INES VALE"),
        (130, 340, "This deed is made on the tenth day of June in the year of"),
        (30, 326, "TO TOM PIKE"),
        (130, 326, "two thousand and thirty-one between the parties named."),
    )

    assert page.text.splitlines()[:2] == ["INES VALE", "TO TOM PIKE"]
    assert "in the year of\ntwo thousand" in page.text


def test_rows_with_long_cells_stay_rows():
    page = page_of(
        (30, 340, "Rope"),
        (130, 340, "Forty metres of tarred hemp for the lower mooring"),
        (30, 326, "Oars"),
        (130, 326, "Two pairs in ash with leather collars and copper tips"),
    )

    assert [line.split("\t")[0] for line in page.text.splitlines()] == ["Rope", "Oars"]
