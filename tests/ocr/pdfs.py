"""Makes small PDFs, and reads them in this process."""

import io

import pypdf
from PIL import Image, ImageChops
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas

from citebox.config import Settings
from citebox.model.geometry import Box
from citebox.ocr import open_file, page_image
from citebox.ocr.worker import page_reader, recognise

PROSE = (
    "The orchard lease runs for seven years from the first day of March, and the tenant keeps the hedges, the gates "
    "and the old cider press in good repair. Rent falls due each quarter at the estate office in Marlow Fen. "
    "Neither party may assign the lease without the written consent of the other, which shall not be withheld "
    "without reason. Any dispute about the boundary goes first to a surveyor chosen by both."
)


def pdf_of(*pages, size=(500, 400), **options):
    """Each of `pages` draws on a canvas whose font is 12 point Helvetica."""
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=size, **options)
    for draw in pages:
        canvas.setFont("Helvetica", 12)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def lines(*texts, x=60, y=340, leading=18):
    def draw(canvas):
        for number, text in enumerate(texts):
            canvas.drawString(x, y - leading * number, text)

    return draw


def edited(data, edit):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    edit(writer)
    result = io.BytesIO()
    writer.write(result)
    return result.getvalue()


def reframed(data, rotate=0, **boxes):
    def edit(writer):
        for name, box in boxes.items():
            setattr(writer.pages[0], name, RectangleObject(box))
        writer.pages[0].rotate(rotate)

    return edited(data, edit)


def shown(data, long_side=1000, number=1):
    return page_image(open_file("shown", data), number, long_side)


def ink_added(data, without):
    """The box of the pixels by which one file's first page differs from another's."""
    image = shown(data).convert("L")
    edges = ImageChops.difference(image, shown(without).convert("L")).point(lambda level: 255 * (level > 90)).getbbox()
    return Box(*(edge / side for edge, side in zip(edges, image.size * 2, strict=True)))


def overlap(one, other):
    shared = one.clipped(other).area
    return shared / (one.area + other.area - shared)


def no_ocr(image: Image.Image):
    raise AssertionError("This page should not need OCR.")


def real_ocr(image):
    return recognise(Settings(), 1, image)


def read_page(data, ocr=no_ocr, number=1):
    return page_reader(open_file("test", data), Settings())(number, ocr)


def box_of(page, text):
    (word,) = (word for word in page.words if word.text == text)
    return word.box
