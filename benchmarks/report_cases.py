"""The fictional cases of `reports.py`: an invoice of many rows, and a long document that is cited on every page."""

import hashlib
import io
import random
from datetime import UTC, datetime

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import citebox
from citebox.model.case import Case, CaseDocument, Dossier
from citebox.model.cell import Cell, Evidence, Items
from citebox.model.document import Document, File, Page, Word
from citebox.model.form import Form
from citebox.model.geometry import Box, Span
from citebox.model.run import Run

rl_config.useA85 = False  # as scanners write their pictures

WIDTH, HEIGHT = 612, 792
ROWS_A_PAGE, LINES_A_PAGE, FONT = 40, 56, ("Times-Roman", 10)
SCANNED_SHEETS = 10
"""How many different pages a scan repeats. Each copy is cited at another line, so no two crops are alike."""
GOODS = ("Brass hinge", "Oak dowel", "Copper pipe", "Linen cord", "Slate tile", "Steel bracket", "Glass pane")
PROSE = (
    "the tenant keeps orchard hedges gates and old cider press in good repair rent falls due each quarter at estate "
    "office neither party may assign lease without written consent of other which shall not be withheld any dispute "
    "about boundary goes first to a surveyor chosen by both drainage timber easement harvest notice schedule"
)


def invoice(rows: int) -> Dossier:
    """Returns what the local engine makes of a digital invoice with this many rows."""
    rng, total = random.Random(rows), 0
    canvas = Canvas(data := io.BytesIO(), pagesize=(WIDTH, HEIGHT))

    def row(y: float, description: str, *figures: str) -> None:
        canvas.drawString(60, y, description)
        for x, figure in zip((380, 465, 550), figures, strict=True):
            canvas.drawRightString(x, y, figure)

    for start in range(0, rows, ROWS_A_PAGE):
        if start:
            canvas.showPage()
        canvas.setFont("Helvetica", 9)
        if not start:
            for line, text in enumerate(("Marlow Fen Supplies Ltd", "Invoice number: MF-2041", "Date: 3 March 2031")):
                canvas.drawString(60, 750 - 14 * line, text)
        row(y := 690, "Description", "Quantity", "Unit price", "Amount")
        for number in range(start, min(start + ROWS_A_PAGE, rows)):
            quantity, cents = rng.randint(2, 40), rng.randint(100, 9000)
            total += quantity * cents
            name = f"{rng.choice(GOODS)}, pattern {number + 1}"
            row(y := y - 15, name, str(quantity), f"{cents / 100:.2f}", f"{quantity * cents / 100:,.2f}")
    row(y - 25, "", "", "Total", f"${total / 100:,.2f}")
    canvas.save()
    case = citebox.extract(data.getvalue(), "invoice", store=False)
    assert len(case.data["lines"]) == rows
    return Dossier(Case(**dict(case)), case._form, case._documents)


def cited_pages(count: int, *, scanned: bool) -> Dossier:
    """Returns a case with one value on each of `count` pages of dense print."""
    canvas = Canvas(data := io.BytesIO(), pagesize=(WIDTH, HEIGHT))
    sheets = [_set_page(canvas, number) for number in range(1, (SCANNED_SHEETS if scanned else count) + 1)]
    canvas.save()
    pdf = _scanned(data.getvalue(), count) if scanned else data.getvalue()
    source = "ocr" if scanned else "text"
    pages = [sheets[at % len(sheets)].model_copy(update={"number": at + 1, "source": source}) for at in range(count)]
    file = File(id=hashlib.sha256(pdf).hexdigest(), name="leases.pdf", kind="pdf", data=pdf, page_count=count)
    cells = tuple(_cell(file, page, page.number // SCANNED_SHEETS % LINES_A_PAGE) for page in pages)
    case = Case(
        case="leases",
        form="leases",
        documents=(CaseDocument(id=file.id, name=file.name, pages=count),),
        fields={"terms": Items(status="found", items=cells)},
        run=Run(engine="local", started=datetime.now(UTC), seconds=0),
    )
    form = Form.model_validate({"form": "leases", "fields": {"terms": {"many": True}}})
    return Dossier(case, form, (Document(file=file, reader="none", pages=tuple(pages)),))


def _set_page(canvas: Canvas, number: int) -> Page:
    """Draws a page of words in random order, and returns it as a reader would."""
    rng, text, words = random.Random(number), "", []
    canvas.setFont(*FONT)
    for line in range(LINES_A_PAGE):
        x, y, start = 60.0, 60 + 12 * line, len(text)
        while x < 510:
            word = rng.choice(PROSE.split())
            end = x + canvas.stringWidth(word, *FONT)
            words.append(Word(word, len(text), Box(x / WIDTH, y / HEIGHT, end / WIDTH, (y + 10) / HEIGHT)))
            text, x = f"{text}{word} ", end + canvas.stringWidth(" ", *FONT)
        text = text[:-1] + "\n"
        canvas.drawString(60, HEIGHT - y - 8, text[start:-1])
    canvas.showPage()
    return Page(number=number, source="text", text=text, words=tuple(words), aspect=WIDTH / HEIGHT)


def _scanned(pdf: bytes, count: int) -> bytes:
    """Returns `count` pages of grainy JPEGs at 200 dpi, on yellowed paper."""
    rng, scans = np.random.default_rng(0), []
    for page in pypdfium2.PdfDocument(pdf):
        sharp = page.render(200 / 72).to_pil().convert("RGB")
        levels = np.asarray(sharp.filter(ImageFilter.GaussianBlur(0.7))) * (0.85, 0.83, 0.76) + 25
        levels += rng.normal(0, 6, (sharp.height, sharp.width, 1))
        Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(jpeg := io.BytesIO(), "JPEG", quality=60)
        scans.append(ImageReader(jpeg))
    canvas = Canvas(data := io.BytesIO(), pagesize=(WIDTH, HEIGHT))
    for index, scan in enumerate(scans):
        canvas.beginForm(f"scan{index}")
        canvas.drawImage(scan, 0, 0, WIDTH, HEIGHT)
        canvas.endForm()
    for index in range(count):
        canvas.doForm(f"scan{index % len(scans)}")
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def _cell(file: File, page: Page, line: int) -> Cell:
    """Returns a value of two words, within a quote of eight that starts on the given line."""
    first = next(at for at, word in enumerate(page.words) if page.text.count("\n", 0, word.start) == line)
    words = page.words[first + 2 : first + 10]
    quote, value = Span(words[0].start, words[-1].end), Span(words[3].start, words[4].end)
    evidence = Evidence(
        document=file.id,
        page=page.number,
        quote=page.text[quote.start : quote.end],
        span=quote,
        value_span=value,
        boxes=page.boxes(quote),
        value_boxes=page.boxes(value),
        match="exact",
        support="stated",
        confidence=0.9,
    )
    return Cell(value=page.text[value.start : value.end], status="found", confidence=0.9, evidence=(evidence,))
