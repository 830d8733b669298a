"""Make the demo's deed: a fictional warranty deed, typeset, signed, stamped and put through an imitation scanner.

    python scripts/make_demo_deed.py [OUT.pdf]

The people, the county and the records are invented. The result holds two pictures and no text.
"""

import io
import math
import random
import sys
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageFilter
from reportlab import rl_config
from reportlab.lib.enums import TA_CENTER, TA_JUSTIFY
from reportlab.lib.pagesizes import LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

SEED = 1187
DPI = 170
OUT = Path(__file__).parent.parent / "src/citebox/demo/deed.pdf"
WIDTH, HEIGHT = LETTER
MARGIN = 78
PEN, STAMP = (0.10, 0.16, 0.48), (0.36, 0.20, 0.50)

BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=12, leading=16.5, alignment=TA_JUSTIFY)
OPENING = ParagraphStyle("opening", BODY, firstLineIndent=30)
INSET = ParagraphStyle("inset", BODY, leftIndent=36, rightIndent=36, fontSize=11.5, leading=15)
SMALL = ParagraphStyle("small", fontName="Times-Roman", fontSize=10, leading=12.5)
TITLE = ParagraphStyle("title", fontName="Times-Bold", fontSize=18, leading=26, alignment=TA_CENTER)

CONVEYANCE = (
    (TITLE, "WARRANTY DEED"),
    (
        OPENING,
        "<b>THIS DEED</b> is made this 14th day of March, 2019, between <b>Harold T. Wexcombe</b> and "
        "<b>Miriam L. Wexcombe</b>, husband and wife, of 48 Quarry Lane, Ellery Falls, Ohio (the “Grantors”), and "
        "<b>Daniela R. Okonkwo</b>, an unmarried woman, of 912 Foundry Street, Ellery Falls, Ohio (the “Grantee”).",
    ),
    (
        OPENING,
        "<b>WITNESSETH</b>, that the Grantors, for and in consideration of the sum of Two Hundred Eighty-Seven "
        "Thousand Five Hundred Dollars ($287,500.00), the receipt of which is hereby acknowledged, do grant, "
        "bargain, sell and convey to the Grantee, her heirs and assigns forever, the following real property "
        "situated in the County of Tamarack, State of Ohio:",
    ),
    (
        INSET,
        "Lot 17 in Block 4 of Heron Ridge Addition, as shown on the plat recorded in Plat Book 22, Page 61. "
        "Beginning at an iron pin on the north line of Quarry Lane; thence North 12 degrees East 180.00 feet to a "
        "stone; thence South 78 degrees East 104.50 feet to an iron pin; thence South 12 degrees West 180.00 feet "
        "to the north line of the lane; thence along that line 104.50 feet to the place of beginning, containing "
        "0.43 acres, more or less. Parcel No. 31-0417-022.",
    ),
    (
        OPENING,
        "Being the same premises conveyed to the Grantors by Everett Stroudley, a widower, by deed dated "
        "June 3, 1998, and recorded in Deed Book 642, Page 118, of the records of that county.",
    ),
    (
        OPENING,
        "<b>TO HAVE AND TO HOLD</b> the premises, with all their rights and appurtenances, to the Grantee, her "
        "heirs and assigns forever. The Grantors covenant that they are lawfully seised of the premises in fee "
        "simple; that they have good right to convey them; and that they will warrant and defend the title against "
        "the lawful claims of all persons.",
    ),
)
TESTIMONIUM = (
    (
        OPENING,
        "This conveyance is subject to zoning ordinances, to a utility easement ten feet wide along the north line "
        "of the lot, and to taxes and assessments that are not yet due and payable.",
    ),
    (OPENING, "<b>IN WITNESS WHEREOF</b>, the Grantors have set their hands on the day and year first written above."),
)
ACKNOWLEDGMENT = (
    (BODY, "<b>STATE OF OHIO<br/>COUNTY OF TAMARACK</b>, ss:"),
    (
        OPENING,
        "On March 14, 2019, before me, a notary public in and for the county and state named above, personally "
        "appeared Harold T. Wexcombe and Miriam L. Wexcombe, known to me to be the persons who signed the foregoing "
        "instrument, and acknowledged it to be their free act and deed.",
    ),
)


def set_text(canvas: Canvas, paragraphs: tuple[tuple[ParagraphStyle, str], ...], top: float) -> float:
    """Set paragraphs downwards from `top`, and say where they end."""
    for style, text in paragraphs:
        paragraph = Paragraph(text, style)
        top -= paragraph.wrap(WIDTH - 2 * MARGIN, HEIGHT)[1]
        paragraph.drawOn(canvas, MARGIN, top)
        top -= 11
    return top


def sign(canvas: Canvas, x: float, y: float, lines: tuple[str, ...], chance: random.Random) -> None:
    """A ruled line with a printed name under it and a scrawl on it: a slanted chain of loops for each word."""
    canvas.setLineWidth(0.6)
    canvas.line(x, y, x + 215, y)
    canvas.setFont("Times-Roman", 11.5)
    for index, line in enumerate(lines, 1):
        canvas.drawString(x, y - 14 * index, line)
    canvas.saveState()
    canvas.translate(x + 14, y + 6)
    canvas.rotate(chance.uniform(1, 4))
    canvas.setStrokeColorRGB(*PEN)
    canvas.setLineWidth(0.95)
    canvas.setLineJoin(1)
    across = 0.0
    for word in lines[0].split(",")[0].split():
        points = []
        for letter in word.strip("."):
            tall = letter.isupper() or letter in "bdfhklt"
            rise = chance.uniform(17, 26) if tall else chance.uniform(3, 8)
            swing = chance.uniform(5, 9) if letter.isupper() else chance.uniform(0, 3)
            step = chance.uniform(11, 15) if letter.isupper() else chance.uniform(5, 9)
            for turn in np.linspace(0, 1, 24):
                up = rise * (1 - math.cos(turn * math.tau)) / 2
                points.append((across + step * turn + swing * math.sin(turn * math.tau) + 0.45 * up, up))
            across += step
        points += [(across + tail, 0.02 * tail**2) for tail in range(12)]
        path = canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        canvas.drawPath(path)
        across += 15
    canvas.restoreState()


def stamp(canvas: Canvas, x: float, y: float, tilt: float, lines: tuple[str, ...]) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    canvas.rotate(tilt)
    canvas.setStrokeColorRGB(*STAMP)
    canvas.setFillColorRGB(*STAMP)
    height = 13 * len(lines) + 14
    for inset, weight in ((0, 1.6), (3, 0.5)):
        canvas.setLineWidth(weight)
        canvas.roundRect(inset - 92, inset - height, 184 - 2 * inset, height - 2 * inset, 4)
    for index, line in enumerate(lines):
        canvas.setFont("Helvetica-Bold", 9 if index else 11)
        canvas.drawCentredString(0, -18 - 13 * index, line)
    canvas.restoreState()


def end_page(canvas: Canvas, number: int) -> None:
    canvas.setFont("Times-Roman", 9.5)
    canvas.drawCentredString(WIDTH / 2, 40, f"Page {number} of 2")
    canvas.showPage()


def typeset(chance: random.Random) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, LETTER, invariant=True)
    prepared = "Prepared by and return to:<br/>Lindqvist &amp; Amory, Attorneys<br/>7 Court Square, Ellery Falls"
    set_text(canvas, ((SMALL, prepared),), HEIGHT - 62)
    recorded = ("FILED FOR RECORD", "MAR 19 2019  10:42 AM", "BOOK 1187 PAGE 305", "TAMARACK COUNTY RECORDER")
    stamp(canvas, WIDTH - 160, HEIGHT - 48, 2.5, recorded)
    canvas.setLineWidth(0.6)
    canvas.line(MARGIN, HEIGHT - 134, WIDTH - MARGIN, HEIGHT - 134)
    set_text(canvas, CONVEYANCE, HEIGHT - 152)
    end_page(canvas, 1)

    column = WIDTH - MARGIN - 215
    top = set_text(canvas, TESTIMONIUM, HEIGHT - 80)
    sign(canvas, column, top - 42, ("Harold T. Wexcombe",), chance)
    sign(canvas, column, top - 106, ("Miriam L. Wexcombe",), chance)
    top = set_text(canvas, ACKNOWLEDGMENT, top - 160)
    sign(canvas, column, top - 50, ("Celeste Varga, Notary Public",), chance)
    stamp(
        canvas,
        MARGIN + 96,
        top - 22,
        -3,
        ("NOTARIAL SEAL", "CELESTE VARGA", "My commission expires", "August 31, 2022"),
    )
    end_page(canvas, 2)
    canvas.save()
    return out.getvalue()


def scan(page: Image.Image, tilt: float, noise: np.random.Generator) -> Image.Image:
    """Uneven ink, off-white paper with a fold and dust, a tilt, soft focus and grain."""

    def clouds(size: int) -> np.ndarray:
        coarse = noise.random((page.height // size + 2, page.width // size + 2), np.float32)
        return np.asarray(Image.fromarray(coarse).resize(page.size, Image.Resampling.BICUBIC))[..., None]

    ink = (1 - np.asarray(page, np.float32) / 255) * (0.80 + 0.10 * clouds(90) + 0.10 * clouds(3))
    paper = np.array([250, 247, 239], np.float32) - 7 * clouds(320)
    rows = np.arange(page.height, dtype=np.float32)[:, None, None]
    for fold in (page.height / 3, 2 * page.height / 3):
        paper -= 11 * np.exp(-np.abs(rows - fold) / 2.5)
    pixels = paper * (1 - ink)
    for x, y, size in noise.integers((0, 0, 1), (page.width, page.height, 4), (70, 3)):
        pixels[y : y + size, x : x + size] *= 0.6
    sheet = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    sheet = sheet.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=(176, 175, 172)).filter(
        ImageFilter.GaussianBlur(0.5)
    )
    grain = noise.normal(0, 3.2, (page.height, page.width, 1))
    return Image.fromarray((np.asarray(sheet) + grain).clip(0, 255).astype(np.uint8))


def make_deed() -> bytes:
    noise = np.random.default_rng(SEED)
    out = io.BytesIO()
    canvas = Canvas(out, LETTER, invariant=True)
    for page, tilt in zip(pdfium.PdfDocument(typeset(random.Random(SEED))), (0.7, -0.5), strict=True):
        jpeg = io.BytesIO()
        scan(page.render(DPI / 72).to_pil().convert("RGB"), tilt, noise).save(jpeg, "JPEG", quality=45, optimize=True)
        canvas.drawImage(ImageReader(jpeg), 0, 0, WIDTH, HEIGHT)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


if __name__ == "__main__":
    rl_config.useA85 = False  # ASCII85 would add a quarter to the size
    (Path(sys.argv[1]) if len(sys.argv) > 1 else OUT).write_bytes(make_deed())
