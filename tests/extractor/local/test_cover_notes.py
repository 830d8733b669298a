from citebox.extractor.local import LocalEngine
from tests.builders import document_of, form_of, make_cells

FORM = form_of(date={"type": "date", "labels": ["Invoice date"], "position": "top"})
NOTE = "From: Office\nSent: Tue, 11 Mar 2031 08:30:00 +0000\n\nThe bill is attached."


def date_in(note, attached):
    documents = [document_of(note, name="m.eml"), document_of(attached, name="m.eml/bill.txt")]
    return make_cells(FORM, documents, LocalEngine().extract(FORM, documents))["date"]


def test_the_day_on_which_a_paper_was_sent_is_no_rival_of_its_date():
    cell = date_in(NOTE, "Invoice date: 4 March 2031")

    assert (cell.value, cell.needs_review) == ("2031-03-04", False)


def test_that_day_is_never_accepted_for_a_paper_without_a_date():
    assert date_in(NOTE, "Oak shelf, waxed").needs_review


def test_a_captioned_value_in_the_message_still_counts():
    assert date_in("Invoice date: 5 March 2031", "Invoice date: 4 March 2031").status == "conflict"
