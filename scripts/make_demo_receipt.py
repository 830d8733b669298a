"""Make the demo's receipt: a till roll from an invented shop, as a picture.

python scripts/make_demo_receipt.py
"""

import io

import numpy as np
import pypdfium2 as pdfium
from paper import DEMO, scan
from reportlab.pdfgen.canvas import Canvas

SEED, DPI = 4471, 220
WIDTH, HEIGHT, EDGE = 226, 330, 16
HEAD = ("58 Canal Street", "Ellery Falls, OH 44999", "Tel 555-0142")
LINES = (
    ("Date 06/14/2024", "10:37"),
    (),
    ("Deck screws 100 pk", "12.49"),
    ("Wood glue 16 oz", "6.95"),
    ("Sanding block x2", "7.98"),
    ("Exterior primer", "24.99"),
    (),
    ("Subtotal", "52.41"),
    ("Sales tax 7.25%", "3.80"),
    ("TOTAL", "56.21"),
    ("Cash", "60.00"),
    ("Change", "3.79"),
)


def typeset() -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, (WIDTH, HEIGHT), invariant=True)
    canvas.setFont("Courier-Bold", 12)
    canvas.drawCentredString(WIDTH / 2, HEIGHT - 34, "HERON RIDGE HARDWARE")
    canvas.setFont("Courier-Bold", 9.5)
    for at, line in enumerate(HEAD):
        canvas.drawCentredString(WIDTH / 2, HEIGHT - 50 - 12 * at, line)
    for at, line in enumerate(LINES):
        if line:
            canvas.drawString(EDGE, HEIGHT - 104 - 14 * at, line[0])
            canvas.drawRightString(WIDTH - EDGE, HEIGHT - 104 - 14 * at, line[1])
    canvas.drawCentredString(WIDTH / 2, 34, "Thank you. Come again!")
    canvas.save()
    return out.getvalue()


if __name__ == "__main__":
    page = pdfium.PdfDocument(typeset())[0].render(DPI / 72).to_pil().convert("RGB")
    scan(page, 1.1, np.random.default_rng(SEED)).save(DEMO / "receipt/receipt.jpg", quality=50, optimize=True)
