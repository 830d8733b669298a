"""Digital pages: the words are those that a person sees, and the boxes lie on their ink."""

import pytest
from PIL import Image
from pypdf.annotations import Rectangle
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, TextStringObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from citebox.model.geometry import Span
from citebox.ocr.scan import Scan
from tests.ocr.pdfs import box_of, edited, ink_added, lines, overlap, pdf_of, read_page, reframed

FRAMES = {
    "plain": {},
    "cropped": {"cropbox": (30, 90, 420, 380)},
    "shifted": {"mediabox": (-70, -110, 500, 400)},
    "crop beyond the media": {"cropbox": (30, 90, 900, 900)},
}


def nothing_seen(image):
    return Scan(())


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("frame", FRAMES)
def test_a_box_lies_on_the_ink_however_the_page_is_framed(frame, rotate):
    def make(value):
        return reframed(pdf_of(lines("Orchard lease", f"Plot {value}")), rotate, **FRAMES[frame])

    page = read_page(make("QX-4471"))

    assert page.text == "Orchard lease\nPlot QX-4471"
    assert overlap(box_of(page, "QX-4471"), ink_added(make("QX-4471"), make(""))) > 0.8
    assert (page.source, page.angle, page.words[0].turn) == ("text", rotate, rotate // 90)


def test_a_user_unit_changes_neither_boxes_nor_shape():
    data = pdf_of(lines("Plot QX-4471"))
    scaled = edited(data, lambda writer: writer.pages[0].update({NameObject("/UserUnit"): NumberObject(10)}))

    assert read_page(scaled) == read_page(data)
    assert read_page(scaled).aspect == 1.25


@pytest.mark.parametrize("rotate", [0, 90])
def test_a_filled_field_is_read_on_a_page_that_inherits_its_size(rotate):
    def make(value):
        def draw(canvas):
            canvas.drawString(60, 300, "Tenant: " + "_" * 24)
            canvas.acroForm.textfield(
                name="tenant", value=value, x=106, y=298, width=150, height=16, fontSize=12, borderWidth=0
            )

        def inherit(writer):
            writer.root_object["/Pages"][NameObject("/MediaBox")] = writer.pages[0].pop("/MediaBox")
            writer.pages[0].rotate(rotate)

        return edited(pdf_of(draw), inherit)

    page = read_page(make("Quillfeather"))

    assert page.text == "Tenant: Quillfeather"
    assert page.aspect == (0.8 if rotate else 1.25)
    assert overlap(box_of(page, "Quillfeather"), ink_added(make("Quillfeather"), make(""))) > 0.7


@pytest.mark.parametrize(("flag", "text"), [("print", "Ostrander"), ("hidden", ""), ("noview", "")])
def test_a_field_is_read_only_if_it_is_shown(flag, text):
    def draw(canvas):
        canvas.acroForm.textfield(name="tenant", value="Ostrander", x=60, y=300, annotationFlags=flag, fillColor=None)

    assert read_page(pdf_of(draw), nothing_seen).text == text


def white(canvas):
    canvas.setFillGray(1)
    canvas.drawString(60, 200, "secret")


def transparent(canvas):
    canvas.setFillAlpha(0)
    canvas.drawString(60, 200, "secret")


def invisible(canvas):
    canvas.drawString(60, 200, "secret", mode=3)


def off_the_page(canvas):
    canvas.drawString(600, 200, "secret")


def microscopic(canvas):
    canvas.setFont("Helvetica", 0.2)
    canvas.drawString(60, 200, "secret")


def under_a_bar(canvas):
    canvas.drawString(60, 200, "secret")
    canvas.rect(58, 198, 50, 12, fill=1, stroke=0)


def on_a_bar(canvas):
    canvas.rect(58, 196, 50, 15, fill=1, stroke=0)
    canvas.drawString(60, 200, "secret")


def under_a_thick_line(canvas):
    canvas.drawString(60, 200, "secret")
    canvas.setLineWidth(14)
    canvas.line(58, 204, 110, 204)


def under_a_picture(canvas):
    canvas.drawString(60, 200, "secret")
    canvas.drawImage(ImageReader(Image.new("RGB", (20, 20), "teal")), 50, 190, 70, 30)


def clipped_away(canvas):
    path = canvas.beginPath()
    path.rect(300, 100, 50, 50)
    canvas.clipPath(path, stroke=0)
    canvas.drawString(60, 200, "secret")


def outside_its_form(canvas):
    canvas.beginForm("inset", 0, 0, 40, 40)
    canvas.drawString(60, 200, "secret")
    canvas.endForm()
    canvas.doForm("inset")


def white_over_print(canvas):
    canvas.setFillGray(1)
    canvas.drawString(60, 340, "secret")


@pytest.mark.parametrize(
    "hide",
    [
        *(white, transparent, invisible, off_the_page, microscopic, under_a_bar, on_a_bar),
        *(under_a_thick_line, under_a_picture, clipped_away, outside_its_form, white_over_print),
    ],
)
def test_text_that_a_person_cannot_see_is_not_read(hide):
    def draw(canvas):
        lines("Orchard lease")(canvas)
        hide(canvas)

    assert read_page(pdf_of(draw)).text == "Orchard lease"


def test_text_in_a_layer_that_is_switched_off_is_not_read():
    def draw(canvas):
        lines("Orchard lease")(canvas)
        canvas.addLiteral("/OC /Draft BDC")
        canvas.drawString(60, 200, "secret")
        canvas.addLiteral("EMC")

    def switch_off(writer):
        def entries(**values):
            return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

        layer = writer._add_object(entries(Type=NameObject("/OCG"), Name=TextStringObject("Draft")))
        layers = entries(OCGs=ArrayObject([layer]), D=entries(OFF=ArrayObject([layer])))
        writer.root_object[NameObject("/OCProperties")] = layers
        writer.pages[0]["/Resources"][NameObject("/Properties")] = entries(Draft=layer)

    assert read_page(edited(pdf_of(draw), switch_off)).text == "Orchard lease"


def test_a_black_annotation_hides_only_the_words_under_it():
    bar = Rectangle((86, 335, 126, 352), interior_color="000000")
    data = edited(pdf_of(lines("Rent 940.00 a year")), lambda writer: writer.add_annotation(0, bar))

    assert read_page(data).text.split() == ["Rent", "a", "year"]


def test_a_white_digit_does_not_lengthen_a_number():
    def draw(canvas):
        text = canvas.beginText(60, 300)
        text.textOut("Rent 940")
        text.setFillGray(1)
        text.textOut("00")
        canvas.drawText(text)

    assert read_page(pdf_of(draw)).text == "Rent 940"


@pytest.mark.parametrize("correction", ["Rent 215.50", "Rent 940.00"])
def test_of_text_that_is_painted_out_and_written_over_the_upper_is_read(correction):
    def draw(canvas):
        canvas.drawString(60, 300, "Rent 940.00")
        canvas.setFillGray(1)
        canvas.rect(55, 295, 100, 20, fill=1, stroke=0)
        canvas.setFillGray(0)
        canvas.drawString(60, 300, correction)

    assert read_page(pdf_of(draw)).text == correction


def test_text_that_is_light_on_dark_highlighted_underlined_or_in_outline_is_read():
    def draw(canvas):
        canvas.drawString(60, 340, "Marked, 1.5 in yellow")
        canvas.drawString(60, 320, "Ruled: under")
        canvas.rect(58, 318, 80, 1, fill=1, stroke=0)
        canvas.rect(55, 295, 200, 18, fill=1, stroke=0)
        canvas.setFillGray(1)
        canvas.drawString(60, 300, "White - on black; it's $1,204.75")
        canvas.setFillGray(0.8)
        canvas.drawString(60, 280, "Pale grey")
        canvas.drawString(60, 260, "Hollow", mode=1)
        canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
        canvas.rect(55, 335, 200, 18, fill=1, stroke=0)

    assert read_page(pdf_of(draw)).text.splitlines() == [
        "Marked, 1.5 in yellow",
        "Ruled: under",
        "White - on black; it's $1,204.75",
        "Pale grey",
        "Hollow",
    ]


@pytest.mark.parametrize("shift", [0, 0.3, 1.2])
@pytest.mark.parametrize("by_letter", [False, True])
def test_text_drawn_twice_is_read_once(shift, by_letter):
    def draw(canvas):
        for offset in (0, shift):
            for row, text in enumerate(["Still 1100 bills", "all told"]):
                for start in range(len(text)) if by_letter else [0]:
                    x = 60 + offset + canvas.stringWidth(text[:start])
                    canvas.drawString(x, 340 - 18 * row, text[start] if by_letter else text)

    assert read_page(pdf_of(draw)).text == "Still 1100 bills\nall told"


def test_a_hyphenated_line_end_keeps_its_hyphen_and_a_box_on_each_line():
    page = read_page(pdf_of(lines("goes to a sur-", "veyor of both")))

    assert page.text == "goes to a sur-\nveyor of both"
    first, second = page.boxes(Span(page.text.index("sur"), page.text.index(" of")))
    assert first.y1 < second.y0


def test_cells_reached_by_letter_spacing_are_separate_words():
    page = read_page(pdf_of(lambda canvas: canvas.drawString(60, 300, "472", charSpace=40)))

    assert page.text == "4\t7\t2"


def test_an_accent_drawn_apart_joins_its_letter():
    def draw(canvas):
        canvas.drawString(60, 300, "caf´")
        canvas.drawString(60 + canvas.stringWidth("caf") - 1, 300, "e O´Dowd")

    assert read_page(pdf_of(draw)).text == "café O´Dowd"


def test_a_script_that_ocr_does_not_know_is_taken_from_the_layer():
    registerFont(UnicodeCIDFont("HeiseiMin-W3"))

    def draw(canvas):
        canvas.setFont("HeiseiMin-W3", 12)
        canvas.drawString(60, 300, "果樹園の賃貸借契約")

    assert read_page(pdf_of(draw)).text == "果樹園の賃貸借契約"


def test_a_note_up_the_margin_and_a_watermark_come_after_the_text():
    def draw(canvas):
        for angle, x, y, text in ((90, 30, 280, "Filed in June"), (40, 70, 290, "DRAFT COPY")):
            canvas.saveState()
            canvas.translate(x, y)
            canvas.rotate(angle)
            canvas.drawString(0, 0, text)
            canvas.restoreState()
        lines("The tenant keeps the hedges", "and the gates in good repair.")(canvas)

    page = read_page(pdf_of(draw))

    assert page.text == "The tenant keeps the hedges\nand the gates in good repair.\n\nFiled in June\n\nDRAFT COPY"
    assert [word.turn for word in page.words if word.text == "June"] == [3]


def test_a_page_of_thousands_of_words_keeps_them_all():
    rows = [" ".join(str(100 * row + column) for column in range(30)) for row in range(80)]

    def draw(canvas):
        canvas.setFont("Helvetica", 4)
        lines(*rows, y=390, leading=4.8)(canvas)

    assert read_page(pdf_of(draw)).text.splitlines() == rows


def test_a_blank_page_is_read_and_empty():
    page = read_page(pdf_of(lambda canvas: None))

    assert (page.text, page.unread) == ("", None)


def test_a_blank_scan_in_a_restricted_file_is_not_taken_for_damage():
    paper = pdf_of(lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (50, 40), 250)), 0, 0, 500, 400))
    restricted = edited(paper, lambda writer: writer.encrypt("", "owner", algorithm="AES-128"))

    assert read_page(restricted, nothing_seen).unread is None


def test_a_page_whose_content_is_lost_is_unread_and_not_blank():
    data = edited(pdf_of(lines("First"), lines("Second")), lambda writer: writer.pages[1].compress_content_streams())
    start = data.rindex(b"stream\nx") + len(b"stream\n")
    damaged = data[:start] + b"\xff" * 20 + data[start + 20 :]

    assert read_page(damaged).text == "First"
    assert read_page(damaged, number=2).unread == "This page is damaged."


@pytest.mark.parametrize(
    ("base", "raised", "read"),
    [("$500", "12", "$500¹²"), ("7.40.", "3", "7.40.³"), ("4", "th", "4th"), ("m", "2", "m2")],
)
def test_raised_digits_do_not_lengthen_a_figure(base, raised, read):
    def draw(canvas):
        canvas.drawString(60, 340, base)
        canvas.setFont("Helvetica", 7)
        canvas.drawString(60 + canvas.stringWidth(base, "Helvetica", 12), 344.5, raised)

    assert read_page(pdf_of(draw)).text == read


def test_one_space_of_a_typewriter_parts_no_cells_but_a_wider_gap_does():
    typed = ("THIS DEED, made this 4th day of May, 1961, by Harold J. Quill", "and Ida M. Quill, his wife, Grantors")

    def draw(canvas):
        canvas.setFont("Courier", 11)
        lines(*typed, "Lot: Ida M. Quill    Date: 4 May 2031", x=20)(canvas)

    assert read_page(pdf_of(draw)).text.splitlines() == [*typed, "Lot: Ida M. Quill\tDate: 4 May 2031"]
