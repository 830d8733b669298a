"""Each PDF is drawn by another library than the one that wrote it, and the marks are looked for on the ink."""

import io
import zipfile
from contextlib import closing

import numpy as np
import pypdf
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, RectangleObject
from reportlab.pdfgen.canvas import Canvas

from citebox import ocr
from citebox.config import Settings
from citebox.errors import FileError
from citebox.model.document import Document, Page
from citebox.reports.exports import highlights
from tests.builders import document_of
from tests.reports.exports.reading import exported
from tests.reports.ink import assert_outline_is_round_the_green_ink
from tests.review.office import said, stating

FIELDS = {"total": {"type": "money"}}
TOTAL = stating(said("1925.50", "Total 1925.50"))


def bill(rotate=0, crop=None, owner=None):
    """The amount alone is green."""
    canvas = Canvas(data := io.BytesIO(), pagesize=(400, 300), invariant=True)
    canvas.setFont("Helvetica", 16)
    canvas.drawString(70, 240, "Quillon Bay Chandlery")
    canvas.drawString(70, 200, "Total")
    canvas.setFillColorRGB(0, 0.6, 0)
    canvas.drawString(112, 200, "1925.50")
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=data)
    writer.pages[0].rotate(rotate)
    if crop:
        writer.pages[0].cropbox = RectangleObject(crop)
    if owner:
        writer.encrypt("", owner, algorithm="AES-256")
    writer.write(changed := io.BytesIO())
    return changed.getvalue()


@pytest.fixture(scope="module")
def read():
    with ocr.Reader(Settings(_env_file=None)) as reader:
        yield lambda data, name="bill.pdf": next(iter(reader.read([ocr.open_file(name, data)])))


def drawn(path, number=1):
    with closing(pdfium.PdfDocument(path)) as pdf:
        return pdf[number - 1].render(3).to_pil().copy()


def annotations(path, number=1):
    return [one.get_object() for one in pypdf.PdfReader(path).pages[number - 1].get("/Annots", [])]


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("crop", [None, (50, 120, 330, 280), (450, 290, 40, -20)], ids=["whole", "cropped", "odd"])
def test_a_highlight_lies_on_its_words_however_the_page_is_turned_and_cropped(office, read, rotate, crop):
    office.run(documents=[read(bill(rotate, crop))], fields=FIELDS, total=TOTAL)
    exported(office, "out.pdf")
    assert_outline_is_round_the_green_ink(drawn("out.pdf").rotate(rotate, expand=True))
    [mark] = annotations("out.pdf")
    with closing(pdfium.PdfDocument("out.pdf")) as copy, closing(pdfium.PdfDocument(bill(rotate, crop))) as source:
        assert copy[0].get_size() == source[0].get_size()
        corners = np.reshape(mark["/QuadPoints"], (-1, 2)).astype(float)
        under = copy[0].get_textpage().get_text_bounded(*corners.min(0), *corners.max(0))
    assert sorted(under.split()) == ["1925.50", "Total"]


def test_a_highlight_is_a_real_annotation_whose_note_says_how_far_to_rely_on_it(office, read):
    fields = FIELDS | {"seller": {"title": "Vendeur é", "review": "always"}, "twice": {"compute": "total * 2"}}
    slip = office.run(
        documents=[read(bill(owner="restricted"))], fields=fields, total=TOTAL, seller=stating(said("Quillon Bay"))
    )
    slip.do("accept", "total")
    exported(office, "out.pdf")
    total, seller = annotations("out.pdf")
    assert total["/Subtype"] == "/Highlight"
    assert total["/AP"]["/N"].get_data()
    assert total["/Contents"].startswith("Total: 1,925.50\nConfirmed by ana")
    assert seller["/Contents"].startswith("Vendeur é: Quillon Bay\nNeeds review.")
    assert total["/C"] != seller["/C"]
    assert "1925.50" in pypdf.PdfReader("out.pdf").pages[0].extract_text()


def test_an_image_becomes_a_page_as_a_viewer_shows_it(office, read):
    """The words' boxes are those of the PDF that it is a picture of, so no OCR is needed."""
    exif, data = Image.Exif(), io.BytesIO()
    exif[274] = 6
    drawn(bill()).convert("RGB").rotate(90, expand=True).save(data, "JPEG", exif=exif, quality=95)
    photo = Document(file=ocr.open_file("bill.jpg", data.getvalue()), reader="test", pages=read(bill()).pages)
    office.run(documents=[photo], fields=FIELDS, total=TOTAL)
    exported(office, "out.pdf")
    assert_outline_is_round_the_green_ink(drawn("out.pdf"))


def test_a_text_is_set_as_pages_and_documents_follow_one_another(office, read):
    text = document_of("<b>Ledger</b>\r\n" + "Nothing due.\n" * 70 + "The 😀 balance\nis 48.00 today.", name="note.txt")
    closed = document_of(Page(number=1, source="text", unread="It is locked."), name="closed.pdf")
    answers = {"total": TOTAL, "balance": stating(said("48.00", "balance\nis 48.00"))}
    office.run(documents=[text, read(bill()), closed], fields=FIELDS | {"balance": {"type": "money"}}, **answers)
    exported(office, "out.pdf")
    pdf = pypdf.PdfReader("out.pdf")
    assert [(one.title, pdf.get_destination_page_number(one)) for one in pdf.outline if not isinstance(one, list)] == [
        ("note.txt", 0),
        ("bill.pdf", 2),
        ("closed.pdf", 3),
    ]
    assert "<b>Ledger</b>" in pdf.pages[0].extract_text()
    assert "It is locked." in pdf.pages[3].extract_text()
    [mark] = annotations("out.pdf", 2)
    with closing(pdfium.PdfDocument("out.pdf")) as shown:
        words, quads = shown[1].get_textpage(), np.reshape(mark["/QuadPoints"], (-1, 8)).astype(float)
        under = [words.get_text_bounded(quad[4] + 1, quad[5] + 2, quad[2] - 1, quad[3] - 2).strip() for quad in quads]
    assert under == ["balance", "is 48.00"]
    assert_outline_is_round_the_green_ink(drawn("out.pdf", 3))


def test_a_page_that_cannot_be_drawn_is_blank_and_says_so(office, read, monkeypatch):
    def fail(*_):
        raise FileError("Page 1 cannot be shown.")

    document = read(bill())
    pages = (document.pages[0].model_copy(update={"unread": "A stamp is too faint."}),)
    office.run(documents=[document.model_copy(update={"pages": pages})], fields=FIELDS, total=TOTAL)
    monkeypatch.setattr(highlights.ocr, "page_image", fail)
    exported(office, "out.pdf")
    mark, note = annotations("out.pdf")
    assert mark["/Contents"].startswith("Total: 1,925.50")
    assert "A stamp is too faint." in note["/Contents"]
    assert "Page 1 cannot be shown." in note["/Contents"]


def test_a_hidden_layer_is_left_out(office, read):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(bill()))
    layer = writer._add_object(DictionaryObject({NameObject("/Type"): NameObject("/OCG")}))
    shown = DictionaryObject({NameObject("/OFF"): ArrayObject([layer])})
    layers = {NameObject("/OCGs"): ArrayObject([layer]), NameObject("/D"): shown}
    writer.root_object[NameObject("/OCProperties")] = DictionaryObject(layers)
    page = writer.pages[0]
    page["/Resources"][NameObject("/Properties")] = DictionaryObject({NameObject("/L"): layer})
    contents = page.get_contents()
    contents.set_data(b"/OC /L BDC " + contents.get_data() + b" EMC")
    page.replace_contents(contents)
    writer.write(hidden := io.BytesIO())
    office.run(documents=[read(bill()), read(hidden.getvalue(), "hidden.pdf")], fields=FIELDS, total=TOTAL)
    exported(office, "out.pdf")
    assert [np.asarray(drawn("out.pdf", number)).min() < 255 for number in (1, 2)] == [True, False]
    assert pypdf.PdfReader("out.pdf").pages[1].extract_text() == ""


def test_a_zip_has_a_pdf_for_each_case_and_a_blind_review_has_no_marks(office, read):
    office.run("../open", [read(bill())], FIELDS, total=TOTAL)
    office.run("blind", [read(bill())], FIELDS, {"review": "dual_blind"}, total=TOTAL)
    assert exported(office, "out.zip").withheld == 1
    with zipfile.ZipFile("out.zip") as archive:
        marks = {name[:5]: len(annotations(io.BytesIO(archive.read(name)))) for name in archive.namelist()}
    assert marks == {"open-": 1, "blind": 0}
