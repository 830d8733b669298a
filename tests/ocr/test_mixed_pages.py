"""Pages that need OCR, in whole or in part."""

from functools import cache
from pathlib import Path

import pytest
import reportlab
from fontTools.pens.reportLabPen import ReportLabPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter
from pypdf.generic import NameObject, StreamObject
from reportlab.graphics import renderPDF, shapes
from reportlab.lib.utils import ImageReader, simpleSplit

from citebox.config import Settings
from citebox.model.claim import Answer, Extraction
from citebox.ocr.scan import Scan
from tests.builders import document_of, form_of, make_cells
from tests.ocr.pdfs import PROSE, box_of, edited, ink_added, lines, overlap, pdf_of, read_page, real_ocr, shown

pytestmark = pytest.mark.integration

SCANNED = ("The tenant keeps the hedges", "Rent is 940 pounds")
BODY = simpleSplit(PROSE + " " + PROSE, "Helvetica", 9, 400)


@cache
def scan_of(*texts):
    return shown(pdf_of(lines(*texts)), 1400)


def scanned(canvas):
    canvas.drawImage(ImageReader(scan_of(*SCANNED)), 0, 0, 500, 400)


def body(canvas):
    canvas.setFont("Helvetica", 9)
    lines(*BODY, y=370, leading=11)(canvas)


def with_font_map(data, mapping):
    """The PDF with its fonts claiming that each character is `mapping(character)`."""
    pairs = "".join(f"<{code:02x}> <{mapping(chr(code)).encode('utf-16-be').hex()}>\n" for code in range(32, 127))

    def edit(writer):
        table = StreamObject()
        table.set_data(f"begincmap\n95 beginbfchar\n{pairs}endbfchar\nendcmap".encode())
        for font in writer.pages[0]["/Resources"]["/Font"].values():
            font.get_object()[NameObject("/ToUnicode")] = writer._add_object(table)

    return edited(data, edit)


def test_a_scan_with_a_stamped_header_is_read_both_ways():
    def draw(canvas):
        scanned(canvas)
        canvas.drawString(60, 380, "Received 4 June")

    page = read_page(pdf_of(draw), real_ocr)

    assert page.source == "mixed"
    assert page.text.split() == " ".join(["Received 4 June", *SCANNED]).split()


@pytest.mark.parametrize("beneath", [False, True])
def test_a_layer_that_came_with_a_scan_is_not_trusted(beneath):
    def draw(canvas):
        canvas.drawString(60, 322, "Rent is 111 pounds", mode=0 if beneath else 3)
        scanned(canvas)

    page = read_page(pdf_of(draw), real_ocr)

    assert (page.source, page.text) == ("ocr", "\n".join(SCANNED))


def test_print_that_is_both_scanned_and_typeset_is_read_once():
    def draw(canvas):
        scanned(canvas)
        lines(SCANNED[0])(canvas)

    assert read_page(pdf_of(draw), real_ocr).text == "\n".join(SCANNED)


@pytest.mark.parametrize(
    "mapping",
    [
        lambda character: character if character == " " else chr(ord(character) + 3),
        lambda character: chr(0xE000 + ord(character)),
        lambda character: character if character == " " else chr(0x4E00 + 37 * ord(character)),
    ],
    ids=["shifted", "private use", "ideographs"],
)
def test_a_font_that_misnames_its_characters_is_read_by_ocr(mapping):
    page = read_page(with_font_map(pdf_of(lines(*SCANNED)), mapping), real_ocr)

    assert (page.source, page.text) == ("ocr", "\n".join(SCANNED))


def test_a_single_word_that_comes_out_as_signs_is_read_by_ocr():
    data = with_font_map(pdf_of(lines("Orchard")), lambda character: chr(33 + max("Orchad".find(character), 0)))

    assert read_page(data, real_ocr).text == "Orchard"


def test_a_character_without_a_name_is_taken_from_ocr_and_the_rest_from_the_layer():
    data = with_font_map(pdf_of(lines(*SCANNED)), lambda character: "\x1f" if character == "k" else character)

    page = read_page(data, real_ocr)

    assert page.text == "\n".join(SCANNED)
    assert page.words[1].confidence == 1


def test_codes_that_only_look_garbled_stay_as_the_layer_has_them():
    page = read_page(pdf_of(lines("KXQW MZPV HJKB", "WXYZ BCDF GHJK")), real_ocr)

    assert (page.source, page.text) == ("text", "KXQW MZPV HJKB\nWXYZ BCDF GHJK")


def test_garbled_text_that_ocr_cannot_read_leaves_the_page_unread():
    data = with_font_map(pdf_of(lines(*SCANNED)), lambda character: chr(0xE000 + ord(character)))

    page = read_page(data, lambda image: Scan(()))

    assert page.text == ""
    assert "font" in page.unread


def test_text_drawn_as_outlines_is_read():
    font = TTFont(Path(reportlab.__file__).parent / "fonts/Vera.ttf")
    glyphs, names = font.getGlyphSet(), font.getBestCmap()

    def draw(canvas):
        body(canvas)
        canvas.translate(60, 150)
        canvas.scale(0.007, 0.007)
        for character in "Balance 318.40":
            glyph, pen = glyphs[names[ord(character)]], ReportLabPen(glyphs, shapes.Path(strokeColor=None))
            glyph.draw(pen)
            renderPDF.draw(shapes.Drawing(1, 1, pen.path), canvas, 0, 0)
            canvas.translate(glyph.width, 0)

    page = read_page(pdf_of(draw), real_ocr)

    assert page.source == "mixed"
    assert page.text.split() == [*" ".join(BODY).split(), "Balance", "318.40"]


def pasted(*texts):
    def draw(canvas):
        body(canvas)
        canvas.drawImage(ImageReader(scan_of(*texts).crop((140, 120, 700, 240))), 100, 100, 350, 75)

    return draw


def test_print_in_a_picture_on_a_digital_page_is_read_and_boxed_on_the_page():
    page = read_page(pdf_of(pasted(*SCANNED)), real_ocr)

    assert page.source == "mixed"
    assert page.text.split() == " ".join([*BODY, *SCANNED]).split()
    without = pdf_of(pasted(SCANNED[0], "Rent is 940"))
    assert overlap(box_of(page, "pounds"), ink_added(pdf_of(pasted(*SCANNED)), without)) > 0.5


def test_a_photograph_is_not_sent_to_ocr():
    photo = Image.radial_gradient("L").convert("RGB")
    ImageDraw.Draw(photo).ellipse((40, 60, 180, 200), fill="olive")

    def draw(canvas):
        body(canvas)
        canvas.drawImage(ImageReader(photo.filter(ImageFilter.BLUR)), 100, 30, 250, 180)

    assert read_page(pdf_of(draw)).source == "text"


def test_a_long_document_passes_over_logos_and_figures_and_says_so(monkeypatch):
    def logo(canvas):
        body(canvas)
        canvas.drawImage(ImageReader(scan_of(*SCANNED).crop((140, 120, 460, 240))), 60, 100, 100, 40)

    def figure(canvas):
        pasted(*SCANNED)(canvas)
        canvas.drawString(100, 80, "Figure 2. Rents since the war")

    data = pdf_of(logo, figure, pasted(*SCANNED), *[lines("More")] * Settings().figure_pages)

    pages = [read_page(data, number=1), read_page(data, number=2), read_page(data, real_ocr, number=3)]
    assert [(page.source, page.figures_left) for page in pages] == [("text", True), ("text", True), ("mixed", False)]
    cells = make_cells(form_of(rent={}), [document_of(*pages)], Extraction(answers={"rent": Answer()}))
    assert cells["rent"].status == "unread" and "CITEBOX_FIGURE_PAGES" in cells["rent"].reasons[0].text

    monkeypatch.setenv("CITEBOX_FIGURE_PAGES", "50")
    page = read_page(data, real_ocr, number=2)
    assert (page.source, page.figures_left) == ("mixed", False)


def test_what_ocr_cannot_read_on_a_stamped_scan_leaves_the_page_unread():
    def draw(canvas):
        scanned(canvas)
        canvas.drawString(60, 380, "Received 4 June")

    page = read_page(pdf_of(draw), lambda image: Scan((), unread="It is handwritten."))

    assert (page.text, page.unread) == ("Received 4 June", "It is handwritten.")


@pytest.mark.parametrize("size", [(50, 40), (500, 400), (14_000, 11_200)])
def test_a_scan_is_given_to_ocr_at_a_workable_size_whatever_size_its_page_claims(size):
    sizes = []
    data = pdf_of(lambda canvas: canvas.drawImage(ImageReader(scan_of(*SCANNED)), 0, 0, *size), size=size)

    read_page(data, lambda image: sizes.append(image.size) or Scan(()))

    assert 1400 <= sizes[0][0] <= 3500


def test_a_page_of_pen_strokes_goes_to_ocr_and_is_not_taken_for_blank():
    def draw(canvas):
        for x in range(60, 400, 14):
            canvas.bezier(x, 300, x + 20, 330, x - 6, 330, x + 14, 300)

    assert read_page(pdf_of(draw), lambda image: Scan((), unread="It is handwritten.")).unread == "It is handwritten."
