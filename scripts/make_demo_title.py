"""Make the demo's title packets, in English and in Spanish, from the papers in demo_title.yaml.

    python scripts/make_demo_title.py

The people, places and records are invented. Each packet holds pictures and no text. One amount is smudged.
"""

import io
import random
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import yaml
from paper import BODY, DEMO, HEIGHT, INSET, MARGIN, OPENING, SMALL, TITLE, WIDTH, scanned, set_text, sign, stamp
from PIL import Image, ImageFilter
from reportlab.lib.pagesizes import LETTER
from reportlab.pdfgen.canvas import Canvas

SEED, DPI, QUALITY = 2210, 150, 32
STYLES = {"title": TITLE, "text": OPENING, "plain": BODY, "inset": INSET}


def typeset(papers: list[dict], rng: random.Random) -> bytes:
    out = io.BytesIO()
    canvas = Canvas(out, LETTER, invariant=True)
    for paper in papers:
        set_text(canvas, ((SMALL, paper["caption"]),), HEIGHT - 66)
        stamp(canvas, WIDTH - 165, HEIGHT - 52, rng.uniform(-2, 2), tuple(paper["stamp"]))
        canvas.setLineWidth(0.6)
        canvas.line(MARGIN, HEIGHT - 124, WIDTH - MARGIN, HEIGHT - 124)
        paragraphs = tuple((STYLES[style], text) for part in paper["body"] for style, text in part.items())
        top = set_text(canvas, paragraphs, HEIGHT - 142)
        for at, name in enumerate(paper["signed"]):
            sign(canvas, WIDTH - MARGIN - 215 if at % 2 == 0 else MARGIN, top - 40 - 60 * (at // 2), (name,), rng)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def smudge(picture: Image.Image, box: tuple[float, float, float, float]) -> Image.Image:
    """Returns the picture with the ink in `box` blurred and dragged within a soft oval, as if it had run."""
    left, bottom, right, top = (edge * DPI / 72 for edge in box)
    rows, columns = np.mgrid[: picture.height, : picture.width]
    across = (columns - (left + right) / 2) / (0.62 * (right - left))
    down = (rows - (picture.height - (top + bottom) / 2)) / (1.1 * (top - bottom))
    wet = np.exp(-((across**2 + down**2) ** 2))[..., None]
    run = np.asarray(picture.filter(ImageFilter.GaussianBlur(2.0)), np.float32)
    run = np.minimum(run, np.roll(run, (2, 3), (0, 1))) * 0.86
    return Image.fromarray((np.asarray(picture) * (1 - wet) + run * wet).astype(np.uint8))


def make_packet(papers: list[dict]) -> bytes:
    """Returns the papers as one scanned PDF."""
    rng = random.Random(SEED)
    clean = typeset(papers, rng)

    def retouch(index: int, picture: Image.Image) -> Image.Image:
        if "smudged" not in papers[index]:
            return picture
        text = pdfium.PdfDocument(clean)[index].get_textpage()
        text.count_rects(*text.search(papers[index]["smudged"]).get_next())
        return smudge(picture, text.get_rect(0))

    return scanned(clean, tuple(rng.uniform(-0.8, 0.8) for _ in papers), SEED, DPI, QUALITY, retouch)


if __name__ == "__main__":
    for name, papers in yaml.safe_load(Path(__file__).with_name("demo_title.yaml").read_text("utf-8")).items():
        (DEMO / name).write_bytes(make_packet(papers))
