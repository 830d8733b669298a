"""How a report of many pages is kept small enough to mail."""

import base64
import io
import re

import pytest
from PIL import Image

from citebox import ocr
from citebox.model.geometry import Box
from citebox.reports import appendix, embedded_pages, pdf, pictures
from citebox.reports.html import render_html
from citebox.reports.pdf import render_pdf
from citebox.reports.size_budget import SizeBudget
from citebox.reports.strips import drawer_for
from tests.ocr.pdfs import lines, pdf_of, reframed, shown
from tests.reports import cases
from tests.reports.ink import assert_outline_is_round_the_green_ink


def pictures_in(html):
    found = re.findall(r"\.([\w-]+) \{ background-image: url\(data:image/webp;base64,([^)]+)", html)
    return {name: Image.open(io.BytesIO(base64.b64decode(data))) for name, data in found}


def test_of_many_pages_only_the_cited_lines_are_kept_at_full_size(monkeypatch):
    whole = render_html(cases.deposit_case(), cases.page_image)
    assert [picture.size for picture in pictures_in(whole).values()] == [cases.SIZE] * 2
    monkeypatch.setattr(embedded_pages, "MANY_PAGES", 1)
    monkeypatch.setattr(embedded_pages, "ALL_STRIPS", 1)
    held = pictures_in(render_html(cases.deposit_case(), cases.page_image))
    assert list(held) == ["page-1", "page-1-strip-1", "page-2", "page-2-strip-1"]
    assert held["page-1"].width < cases.SIZE[0] / 4
    assert held["page-1-strip-1"].width == cases.SIZE[0] > 8 * held["page-1-strip-1"].height


def test_pictures_that_would_not_fit_get_fewer_bytes(monkeypatch):
    dossier = cases.table_case(rows=12, columns=3)
    roomy = [len(render(dossier, cases.page_image)) for render in (render_html, render_pdf)]
    for module in (embedded_pages, appendix):
        monkeypatch.setattr(module, "MAILABLE", 0)
    tight = [len(render(dossier, cases.page_image)) for render in (render_html, render_pdf)]
    assert tight[0] < roomy[0] and tight[1] < roomy[1]


def test_a_budget_lowers_the_quality_only_as_far_as_it_must():
    budget = SizeBudget(700, area=10, qualities=(100, 60, 20))
    sizes = [len(budget.spend(1, bytes)) for _ in range(10)]
    assert sum(sizes) <= 700 and min(sizes) == 60


def test_small_print_gets_more_pixels_however_many_pages_there_are(monkeypatch):
    monkeypatch.setattr(pictures, "ALL_PAGES", 1)
    asked = []
    dossier = cases.deposit_case()
    for legible in (16, 24):  # the print is 20 pixels high at the coarsest
        monkeypatch.setattr(pictures, "LEGIBLE", legible)
        render_html(dossier, lambda file, number, side: asked.append(side) or cases.page_image(file, number, side))
    assert asked[0] < asked[-1] == 24 * cases.SIZE[1] / 20


def test_both_reports_of_many_pages_share_one_drawing_of_the_cited_lines(monkeypatch):
    for module in (embedded_pages, appendix, pdf):
        monkeypatch.setattr(module, "MANY_PAGES", 1)
    monkeypatch.setattr(embedded_pages, "ALL_STRIPS", 1)
    monkeypatch.setattr(pdf, "laid_out", lambda _, pictures, template: pictures)
    dossier, drawn = cases.deposit_case(turn=1), []
    drawer = drawer_for(lambda file, number, side: drawn.append(number) or cases.page_image(file, number, side))
    render_html(dossier, drawer)
    crop = Image.open(io.BytesIO(render_pdf(dossier, drawer)["page-1"].jpeg))
    assert drawn == [2, 1]
    assert_outline_is_round_the_green_ink(crop)


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_the_parts_of_a_page_are_those_of_its_whole_image(kind):
    data = reframed(pdf_of(lines("Rent falls due each quarter")), rotate=90)
    file = ocr.open_file("lease", data if kind == "pdf" else pictures.encoded(shown(data), kind))
    whole, parts = ocr.page_image(file, 1, 800), ocr.page_parts(file, 1, 800, [Box(0.8, 0, 0.9, 1)])
    [(left, top, piece)] = parts.pieces
    assert parts.size == whole.size and parts.overview.height < 300
    assert piece.convert("L").getextrema()[0] < 50
    assert piece.tobytes() == whole.crop((left, top, left + piece.width, top + piece.height)).tobytes()
