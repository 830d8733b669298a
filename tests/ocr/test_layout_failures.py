"""Layout keeps every word, on any page and even when it fails."""

import random

import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, Table

from citebox.model.geometry import Box
from citebox.ocr.layout import Ruling, lay_out, order
from tests.builders import document_of, form_of
from tests.extractor.local.extraction import cells_of
from tests.ocr.pdfs import lines, pdf_of, read_page
from tests.ocr.test_layout import typed

WORDS = ["the", "gate", "stays", "shut", "until", "Pears", "Total:", "4.20", "(net)", "año,", "A", "•", "1.", "של"]


def test_a_ruled_row_that_wraps_is_read_beside_a_note_in_the_margin():
    def draw(canvas):
        cell = Paragraph("Pears picked before the first frost and stored in the loft", ParagraphStyle("cell"))
        table = Table([["Goods", "Price"], [cell, "4.20"]], [130, 60], style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])
        table.wrapOn(canvas, 0, 0)
        table.drawOn(canvas, 150, 250)
        canvas.drawString(40, 279, "Lot 7")

    page = read_page(pdf_of(draw))
    assert page.unread is None
    assert "Lot 7\tPears picked before the first frost and stored in the loft\t4.20" in page.text


def random_page(rng):
    """Fragments, most of them on the lines and margins of a page with some ruled rows."""
    margins, fragments, rows = [0.05, 0.35, 0.65, 0.95], [], []
    for line in range(rng.randrange(1, 25)):
        for x in rng.sample(margins[:3], rng.randrange(1, 4)):
            text = " ".join(rng.choices(WORDS, k=rng.choice([1, 2, 5, 5, 5])))
            stray = rng.random() < 0.1
            place = (rng.random(), rng.random()) if stray else (x + 0.01, 0.1 + 0.025 * line)
            fragment = typed(text, *place, degrees=rng.choice([0, 3, 90, 180]) * stray, slope=0.02 * stray)
            fragments.append(fragment._replace(size=rng.choice([0.002, 0.02, 0.08])) if stray else fragment)
        if line % 2 and rng.random() < 0.5:
            top, first = 0.0625 + 0.025 * line, rng.randrange(2)
            rows.append([Box(margins[at], top, margins[at + 1], top + 0.05) for at in range(first, 3)])
    edges = [edge for row in rows for box in row for edge in (box._replace(x1=box.x0), box._replace(y1=box.y0))]
    return fragments, Ruling(edges, rows)


def test_every_letter_of_random_fragments_is_laid_out_once():
    for seed in range(300):
        fragments, ruling = random_page(random.Random(seed))
        text, words = lay_out(fragments, 1.0, 0.0, ruling)
        given = "".join(mark.text for fragment in fragments for mark in fragment.words)
        assert sorted("".join(text.split())) == sorted(given), seed
        assert all(text[word.start : word.end] == word.text for word in words), seed


@pytest.fixture
def failing_layout(monkeypatch):
    monkeypatch.setattr(order, "split_zones", lambda pieces, rules: [][0])


@pytest.mark.usefixtures("failing_layout")
def test_a_page_whose_layout_fails_keeps_its_words_and_says_so():
    def draw(canvas):
        canvas.drawString(300, 322, "4.20")
        lines("Note: paid in full", "Total")(canvas)

    page = read_page(pdf_of(draw))
    assert page.text == "Note: paid in full\nTotal\t4.20"
    assert all(word.box for word in page.words)
    assert "reading order" in page.unread
    assert "IndexError" in page.unread

    cells = cells_of(form_of(note={}, tenant={"type": "name", "labels": ["Tenant"]}), document_of(page))
    assert (cells["note"].value, cells["note"].needs_review) == ("paid in full", True)
    assert cells["tenant"].status == "unread"
