"""E-mails and workbooks, from the command line to the stored case and its reports."""

import csv
from pathlib import Path

import pytest

from tests.ocr.office_files import mail, workbook
from tests.ocr.pdfs import edited, lines, pdf_of

pytestmark = pytest.mark.usefixtures("without_readers")

BILL = pdf_of(lines("Customer: Odile Marchetti", "Amount due: $432.00"))
EXTRACT = "extract", "--form", "bill.yaml", "--json"


def cited(case, field):
    [evidence, *_] = case["fields"][field]["evidence"]
    return {document["id"]: document["name"] for document in case["documents"]}[evidence["document"]], evidence


def test_a_value_in_an_attachment_cites_it_with_its_box_and_a_rerun_is_the_same_case(citebox):
    Path("post").mkdir()
    Path("post/note.eml").write_bytes(bytes(mail(attached=[("bill.pdf", BILL)])))

    first, again = (citebox(*EXTRACT, "post").lines[0] for _ in range(2))

    name, evidence = cited(first, "total")
    assert (first["fields"]["total"]["value"], name) == ("432.00", "note.eml/bill.pdf")
    assert evidence["boxes"] and "cell" not in evidence
    assert again == first


def test_an_attachment_that_cannot_be_read_leaves_its_fields_unread(citebox):
    Path("note.eml").write_bytes(bytes(mail(attached=[("bill.zip", b"PK\x05\x06" + bytes(18))])))

    done = citebox(*EXTRACT, "note.eml")

    assert done.lines[0]["fields"]["total"]["status"] == "unread"
    assert "note.eml/bill.zip is an empty ZIP archive" in " ".join(done.err.split())


def test_the_queue_opens_a_locked_attachment_with_the_password(citebox):
    locked = edited(BILL, lambda writer: writer.encrypt("pear", algorithm="RC4-128"))
    Path("note.eml").write_bytes(bytes(mail(attached=[("bill.pdf", locked)])))

    citebox("extract", "note.eml", "--form", "bill.yaml", "--password", "pear", "--case", "Post", "--queue")
    citebox("worker", "--until-done")
    [case] = citebox(*EXTRACT, "note.eml", "--case", "Post").lines

    assert [document["name"] for document in case["documents"]] == ["note.eml", "note.eml/bill.pdf"]
    assert case["fields"]["total"]["value"] == "432.00"


def test_a_message_joins_a_case_though_one_of_its_attachments_does_not_open(citebox):
    Path("note.eml").write_bytes(bytes(mail(attached=[("broken.pdf", BILL[:200])])))
    citebox(*EXTRACT, "bill.txt", "--case", "Post")

    [case] = citebox("add", "Post", "note.eml", "--json").lines

    assert [document["unread"] for document in case["documents"]] == [[], [], [1]]


def test_a_value_in_a_workbook_cites_its_cell_in_the_case_the_report_and_the_export(citebox):
    def fill(book, sheet):
        sheet.write_row("B2", ["Customer", "Odile Marchetti"])
        sheet.write("B4", "Amount due")
        sheet.write("D4", 432, book.add_format({"num_format": "$0.00"}))

    Path("bill.xlsx").write_bytes(workbook(fill))

    [case] = citebox(*EXTRACT, "bill.xlsx", "--case", "Book", "--out", "out").lines
    citebox("export", "--form", "bill.yaml", "--to", "bills.csv")

    assert (case["fields"]["total"]["value"], cited(case, "total")[1]["cell"]) == ("432.00", "Rents!D4")
    assert "Rents!D4" in Path("out/Book/report.html").read_text()
    [citations] = Path().glob("*citations.csv")
    assert [row["cell"] for row in csv.DictReader(citations.read_text("utf-8-sig").splitlines())] == [
        "Rents!C2",
        "Rents!D4",
    ]
