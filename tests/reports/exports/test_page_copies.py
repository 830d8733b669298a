"""What a document hides, or what lies far from any citation, is in nothing that is passed on."""

import io
import zipfile

import docx
import numpy as np
import pypdf
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pypdf.annotations import Text
from pypdf.generic import StreamObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from citebox import db, ocr
from citebox.model.document import Page, Word
from citebox.model.geometry import Box
from citebox.reports.html import render_html
from citebox.reports.pdf import render_pdf
from tests.reports.exports.reading import exported
from tests.reports.exports.test_highlights import FIELDS, TOTAL, bill
from tests.reports.exports.test_highlights import read as read

SECRETS = ["Barred", "Annotated", "Pallid", "Invisible", "Outside", "Attached", "Author", "Comment", "Bookmark"]


def redacted():
    """Each secret is hidden in the way that it names. The only green is a picture under a bar."""
    canvas = Canvas(data := io.BytesIO(), pagesize=(400, 300), pageCompression=0)
    canvas.setAuthor("Author")
    canvas.drawString(70, 260, "Total 1925.50")
    canvas.drawString(70, 230, "Paid by Barred in cash")
    canvas.rect(111, 225, 38, 16, fill=1)
    canvas.drawString(70, 200, "Annotated")
    canvas.drawString(500, 200, "Outside")
    canvas.drawImage(ImageReader(Image.new("RGB", (8, 8), "lime")), 200, 100, 20, 20)
    canvas.rect(195, 95, 30, 30, fill=1)
    canvas.setFillGray(1)
    canvas.drawString(70, 170, "Pallid")
    canvas.drawString(70, 140, "Invisible", mode=3)
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=data)
    writer.add_annotation(0, pypdf.annotations.Rectangle(rect=(60, 190, 140, 215), interior_color="000000"))
    writer.add_annotation(0, Text(rect=(300, 20, 320, 40), text="Comment", flags=2))
    writer.add_attachment("notes.txt", b"Attached")
    writer.add_outline_item(title="Bookmark", page_number=0)
    writer.write(changed := io.BytesIO())
    return changed.getvalue()


def secrets_in(data):
    """Looks in the text, and in every object whether or not a page uses it."""
    pdf = pypdf.PdfReader(io.BytesIO(data))
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    streams = [one.get_data().decode("latin-1") for one in objects if isinstance(one, StreamObject)]
    everything = " ".join([*map(str, objects), *streams, *(page.extract_text() for page in pdf.pages)])
    pictures = (np.asarray(one.image.convert("RGB"), int) for page in pdf.pages for one in page.images)
    green = any((picture[..., 1] - picture[..., 0] > 200).any() for picture in pictures)
    return [secret for secret in SECRETS if secret in everything] + ["green"] * green


def test_highlighted_documents_hold_only_what_their_pages_show(office, read):
    assert secrets_in(redacted()) == [*SECRETS, "green"]
    office.run("one", [read(redacted())], FIELDS, total=TOTAL)
    office.run("two", [read(redacted()), read(bill(), "other.pdf")], FIELDS, total=TOTAL)
    exported(office, "out.zip")
    with zipfile.ZipFile("out.zip") as archive:
        for data in map(archive.read, ("one.pdf", "two.pdf")):
            assert secrets_in(data) == []
            words = pdfium.PdfDocument(data)[0].get_textpage().get_text_range().split()
            assert " ".join(words) == "Total 1925.50 Paid by in cash"


def test_reports_and_values_hold_nothing_that_a_page_hides(office, read):
    office.run("one", [read(redacted())], FIELDS, total=TOTAL)
    dossier = db.load_case(office.service.database, "one")
    texts = [render_html(dossier, ocr.page_image), dossier.case.model_dump_json()]
    texts += [file.read_text() for to in ("out.csv", "out.jsonl") for file in exported(office, to).files]
    assert [secret for secret in SECRETS if secret in "".join(texts)] == []
    assert secrets_in(render_pdf(dossier, ocr.page_image)) == []


def test_words_of_any_script_can_be_copied_from_highlighted_documents(office, read):
    texts = ["Peña’s", "€5", "Ελλάδα", *("".join(map(chr, range(at, at + 40))) for at in (0x4E00, 0x4F00, 0x5000))]
    starts = [sum(len(text) + 1 for text in texts[:at]) for at in range(len(texts))]
    words = [Word(text, starts[at], Box(0.1, 0.1 * at, 0.9, 0.1 * at + 0.05)) for at, text in enumerate(texts)]
    page = Page(number=1, source="text", text="\n".join(texts), words=tuple(words), aspect=4 / 3)
    office.run(documents=[read(bill()).model_copy(update={"pages": (page,)})], fields=FIELDS)
    exported(office, "out.pdf")
    assert pdfium.PdfDocument("out.pdf")[0].get_textpage().get_text_range().split() == texts


@pytest.mark.parametrize("name", ["letter.txt", "letter.docx"])
def test_an_html_report_holds_only_the_text_near_its_citations(office, read, name):
    filler = ["Nothing of note happened on that day."] * 10
    lines = ["Her diagnosis is private.", *filler, "Just before.", "Total 1925.50", "Just after.", *filler, "Salary."]
    word = docx.Document()
    for line in lines:
        word.add_paragraph(line)
    word.save(packed := io.BytesIO())
    data = packed.getvalue() if name.endswith("docx") else "\n".join(lines).encode()
    office.run("one", [read(data, name)], FIELDS, total=TOTAL)
    html = render_html(db.load_case(office.service.database, "one"), ocr.page_image)
    assert [text in html for text in ("diagnosis", "Just before", "Just after", "Salary")] == [False, True, True, False]
    assert html.count("[text left out]") == 2


def test_a_bar_on_a_scan_hides_the_words_of_its_picture_and_of_its_text_layer(office, read):
    lines = ["Total 1925.50", "Paid by Barred in cash"]
    printed = Canvas(paper := io.BytesIO(), pagesize=(400, 300))
    scan = Canvas(data := io.BytesIO(), pagesize=(400, 300))
    for at, line in enumerate(lines):
        printed.drawString(70, 260 - 30 * at, line)
    printed.save()
    scan.drawImage(ImageReader(pdfium.PdfDocument(paper.getvalue())[0].render(3).to_pil()), 0, 0, 400, 300)
    for at, line in enumerate(lines):
        scan.drawString(70, 260 - 30 * at, line, mode=3)
    scan.rect(111, 225, 38, 16, fill=1)
    scan.save()
    office.run(documents=[read(data.getvalue())], fields=FIELDS, total=TOTAL)
    exported(office, "out.pdf")
    [page] = pypdf.PdfReader("out.pdf").pages
    assert "1925.50" in page.extract_text()
    assert "Barred" not in page.extract_text()
    [picture] = (one.image.convert("L").resize((400, 300)) for one in page.images)
    assert np.asarray(picture)[63:72, 115:145].max() < 10
