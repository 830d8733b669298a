"""Which ink on a scan or a digital page becomes a mark."""

import math
import textwrap

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject
from reportlab.lib.utils import ImageReader

from citebox.model.geometry import Box
from citebox.ocr.fragment import BoxedWord, Fragment, PagePoint
from citebox.ocr.scan import Scan
from citebox.ocr.unread_ink import find_unread_ink
from tests.builders import document_of
from tests.ocr import pdfs
from tests.ocr.scans.pages import font, turned
from tests.run.cases import extracted

SIZE = (1000, 700)
FORM = {
    "fields": {
        "owner": {"type": "bool", "looks_like": "signature", "labels": ["Owner"]},
        "hirer": {"type": "bool", "looks_like": "signature", "labels": ["Hirer"]},
        "day": {"type": "date", "labels": ["Date"], "absent": "none"},
    }
}


def loops(x, y, width, height):
    """The points of a looping line, as a pen leaves it."""
    steps = np.linspace(0, 1, 160).tolist()
    return [
        (
            x + width * (0.05 + 0.9 * t + 0.06 * math.sin(44 * t)),
            y + height * (0.5 + math.cos(44 * t) * (0.5 - 0.25 * t)),
        )
        for t in steps
    ]


def sheet(draw, *made):
    """A picture of three printed lines and what `draw` adds, with those lines and `made` as OCR gives them."""
    image = Image.new("L", SIZE, 255)
    pen, fragments = ImageDraw.Draw(image), list(made)
    for number, text in enumerate(("Terms", "Owner:", "Hirer:")):
        pen.text((150, 150 + 120 * number), text, 0, font(24))
        fragments.append(read_as(text, pen.textbbox((150, 150 + 120 * number), text, font(24)), 0.99))
    draw(pen)
    return image, fragments


def read_as(text, pixels, confidence):
    box = Box(*(edge / side for edge, side in zip(pixels, SIZE * 2, strict=True)))
    ends = PagePoint(box.x0, box.y0), PagePoint(box.x1, box.y0)
    return Fragment((BoxedWord(text, box, confidence),), *ends, 24 / SIZE[1])


def shapes(draw, *made):
    image, fragments = sheet(draw, *made)
    return sorted({mark.shape for mark in find_unread_ink(np.asarray(image), fragments)})


def signature(pen):
    pen.line((260, 296, 600, 296), 0, 2)
    pen.line(loops(280, 250, 220, 50), 40, 2)


@pytest.mark.parametrize(
    ("draw", "expected"),
    [
        (signature, ["writing"]),
        (lambda pen: pen.ellipse((260, 266, 320, 300), 30), ["blot"]),
        (lambda pen: pen.ellipse((130, 250, 260, 320), None, 0, 2), ["stroke"]),
        (lambda pen: pen.line((260, 296, 600, 299), 0, 2), []),
        (lambda pen: [pen.rectangle((140, y, 800, y + 120), None, 0, 2) for y in (110, 230, 350)], []),
        (lambda pen: [pen.ellipse((x, 500, x + 5, 505), 0) for x in range(200, 800, 37)], []),
        (lambda pen: [pen.ellipse((30, y, 70, y + 40), fill, 0, 2) for y, fill in ((200, 0), (480, None))], []),
        (lambda pen: [pen.rectangle(edge, 0) for edge in ((0, 0, 25, 700), (0, 680, 1000, 700))], []),
        (lambda pen: pen.rectangle((300, 270, 324, 294), None, 0, 2), []),
    ],
    ids=["signature", "smudge", "ring", "rule", "table", "specks", "punch holes", "scanner edges", "tick box"],
)
def test_handwriting_and_smudges_are_marks_and_the_furniture_of_a_scan_is_not(draw, expected):
    assert shapes(draw) == expected


def test_handwriting_that_ocr_made_doubtful_words_of_is_unread_and_worn_print_is_not():
    assert shapes(signature, read_as("lleeu", (280, 250, 500, 300), 0.6)) == ["writing"]
    worn = read_as("Ines Va1e", (300, 274, 420, 294), 0.6)
    assert shapes(lambda pen: pen.text((300, 270), "Ines Vale", 0, font(24)), worn) == []


def terms(canvas):
    pdfs.lines("Owner: " + "_" * 24, "", "Hirer: " + "_" * 24, y=304)(canvas)
    pdfs.lines(*textwrap.wrap(pdfs.PROSE, 70)[:4], y=90)(canvas)
    canvas.drawString(60, 152, "Date: " + "_" * 24)


def drawn(canvas):
    terms(canvas)
    for points in (loops(110, 300, 110, 24), loops(110, 150, 70, 14)):
        path = canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        canvas.drawPath(path)


def pasted(canvas):
    terms(canvas)
    picture = Image.new("L", (440, 100), 255)
    ImageDraw.Draw(picture).line(loops(0, 2, 440, 96), 0, 4)
    canvas.drawImage(ImageReader(picture), 110, 300, 110, 24)
    canvas.drawImage(ImageReader(picture), 110, 150, 70, 14)


def annotate(writer):
    def numbers(values):
        return ArrayObject(map(FloatObject, values))

    for x, y, width, height in ((110, 300, 110, 24), (110, 150, 70, 14)):
        keys = {
            "/Subtype": NameObject("/Ink"),
            "/Rect": numbers((x, y, x + width, y + height)),
            "/C": numbers((0, 0, 0.6)),
            "/InkList": ArrayObject([numbers(np.ravel(loops(x, y, width, height)).tolist())]),
        }
        writer.add_annotation(0, DictionaryObject({NameObject(key): value for key, value in keys.items()}))


def assert_signed_and_dated_by_hand(page):
    fields = extracted(FORM, document_of(page)).fields
    assert [(fields[name].value, fields[name].needs_review) for name in ("owner", "hirer")] == [
        (True, False),
        (False, False),
    ]
    assert (fields["day"].status, fields["day"].reasons[0].code) == ("unread", "unread_ink")
    return fields["owner"].evidence[0].value_boxes[0]


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize("way", ["drawn", "pasted", "annotated"])
def test_handwriting_in_a_digital_pdf_is_found_and_outlined(way, rotate):
    plain = pdfs.pdf_of(terms)
    data = pdfs.edited(plain, annotate) if way == "annotated" else pdfs.pdf_of(drawn if way == "drawn" else pasted)
    outline = assert_signed_and_dated_by_hand(pdfs.read_page(pdfs.reframed(data, rotate), lambda image: Scan(())))
    x0, y0, x1, y1 = 110 / 500, 76 / 400, 220 / 500, 100 / 400
    assert pdfs.overlap(outline, Box(1 - y1, x0, 1 - y0, x1) if rotate else Box(x0, y0, x1, y1)) > 0.7


def test_frames_and_emblems_in_a_digital_pdf_are_no_marks():
    def furnished(canvas):
        terms(canvas)
        canvas.roundRect(50, 290, 250, 30, 6)
        canvas.circle(330, 300, 14, fill=1)
        canvas.circle(330, 240, 5)
        canvas.grid([60, 160, 260], [350, 365, 380])

    assert [mark for mark in pdfs.read_page(pdfs.pdf_of(furnished)).marks if mark.kind == "unread_ink"] == []


@pytest.mark.integration
@pytest.mark.parametrize("skew", [0, 93])
def test_a_scanned_form_is_signed_in_one_place_and_dated_by_hand(skew, tmp_path):
    turned(pdfs.shown(pdfs.pdf_of(drawn)).convert("L"), skew).save(tmp_path / "scan.png")
    assert_signed_and_dated_by_hand(pdfs.read_page((tmp_path / "scan.png").read_bytes(), pdfs.real_ocr))
