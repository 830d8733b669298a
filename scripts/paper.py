"""Draws what the demo's papers have in common: type, signatures, stamps, and the marks of a scanner."""

import io
import math
import random
from collections.abc import Callable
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

Retouch = Callable[[int, Image.Image], Image.Image]
DEMO = Path(__file__).parent.parent / "src/citebox/demo"
WIDTH, HEIGHT = LETTER
MARGIN = 78
PEN, STAMP = (0.10, 0.16, 0.48), (0.36, 0.20, 0.50)

BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=12, leading=16.5, alignment=TA_JUSTIFY)
OPENING = ParagraphStyle("opening", BODY, firstLineIndent=30)
INSET = ParagraphStyle("inset", BODY, leftIndent=36, rightIndent=36, fontSize=11.5, leading=15)
SMALL = ParagraphStyle("small", fontName="Times-Roman", fontSize=10, leading=12.5)
TITLE = ParagraphStyle("title", fontName="Times-Bold", fontSize=18, leading=26, alignment=TA_CENTER)


def set_text(canvas: Canvas, paragraphs: tuple[tuple[ParagraphStyle, str], ...], top: float) -> float:
    """Sets paragraphs downwards from `top`, and returns the height at which they end."""
    for style, text in paragraphs:
        paragraph = Paragraph(text, style)
        top -= paragraph.wrap(WIDTH - 2 * MARGIN, HEIGHT)[1]
        paragraph.drawOn(canvas, MARGIN, top)
        top -= 11
    return top


def sign(canvas: Canvas, x: float, y: float, lines: tuple[str, ...], rng: random.Random) -> None:
    """Draws a ruled line with a printed name under it and a scrawl on it: a slanted chain of loops for each word."""
    canvas.setLineWidth(0.6)
    canvas.line(x, y, x + 215, y)
    canvas.setFont("Times-Roman", 11.5)
    for index, line in enumerate(lines, 1):
        canvas.drawString(x, y - 14 * index, line)
    canvas.saveState()
    canvas.translate(x + 14, y + 6)
    canvas.rotate(rng.uniform(1, 4))
    canvas.setStrokeColorRGB(*PEN)
    canvas.setLineWidth(0.95)
    canvas.setLineJoin(1)
    across = 0.0
    for word in lines[0].split(",")[0].split():
        points = []
        for letter in word.strip("."):
            tall = letter.isupper() or letter in "bdfhklt"
            rise = rng.uniform(17, 26) if tall else rng.uniform(3, 8)
            swing = rng.uniform(5, 9) if letter.isupper() else rng.uniform(0, 3)
            step = rng.uniform(11, 15) if letter.isupper() else rng.uniform(5, 9)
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
    """Draws a rubber stamp that hangs from (`x`, `y`), tilted by `tilt` degrees."""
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


def scan(page: Image.Image, tilt: float, noise: np.random.Generator) -> Image.Image:
    """Returns the page as if scanned: uneven ink, off-white paper with a fold and dust, tilt, blur and grain."""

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


def scanned(
    typeset: bytes, tilts: tuple[float, ...], seed: int, dpi: int, quality: int, retouch: Retouch | None = None
) -> bytes:
    """Returns a PDF with a scan of each page and no text. `retouch` may first spoil a page, given its index."""
    rl_config.useA85 = False  # ASCII85 would add a quarter to the size
    noise = np.random.default_rng(seed)
    out = io.BytesIO()
    canvas = Canvas(out, invariant=True)
    for index, (page, tilt) in enumerate(zip(pdfium.PdfDocument(typeset), tilts, strict=True)):
        picture, jpeg = page.render(dpi / 72).to_pil().convert("RGB"), io.BytesIO()
        scan(retouch(index, picture) if retouch else picture, tilt, noise).save(
            jpeg, "JPEG", quality=quality, optimize=True
        )
        canvas.setPageSize(page.get_size())
        canvas.drawImage(ImageReader(jpeg), 0, 0, *page.get_size())
        canvas.showPage()
    canvas.save()
    return out.getvalue()
