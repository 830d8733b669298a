import re
from importlib.resources import files

import pytest

from citebox.model.case import Dossier
from citebox.reports.html import render_html
from tests.builders import document_of
from tests.forms.depression_chart.charts import load, note, reviewed
from tests.reports.pdfs import read_pdf
from tests.run.cases import documents_of

pytestmark = pytest.mark.usefixtures("phrases_alone")


def dossier_of(*notes):
    documents = documents_of(*notes)
    return Dossier(reviewed(*documents), load("depression_chart"), tuple(documents))


def sample():
    paths = sorted((files("citebox") / "demo" / "depression_chart").iterdir(), key=str)
    return dossier_of(*(document_of(path.read_text("utf-8"), name=path.name) for path in paths))


def test_the_report_draws_each_score_as_a_link_to_its_evidence():
    html = render_html(sample(), None)
    points = re.findall(r'<a href="#([\w-]+)" aria-label="(\d+) on [^"]+">\s*<circle', html)
    assert [score for _, score in points] == ["6", "18", "13", "4"]
    assert all(f'id="{anchor}"' in html for anchor, _ in points)


def test_the_pdf_is_short_and_its_first_page_has_the_decision_and_the_doubts():
    pages = [" ".join(page.extract_text().split()) for page in read_pdf(sample(), None).pages]
    text = " ".join(pages)
    assert len(pages) <= 5
    assert re.search("For research only.*Decision Depression.*Notes disagree", pages[0])
    assert "Whether phone-message.txt is in scope depends on this." in pages[0]
    assert re.search(r"yes[][\d ]+Also stated: no", text)
    assert re.search(r"“Date of the note” > “Index date”.*Out of scope Date of the note: November 18, 2030", text)
    assert "The values in full" not in text and "The values in full" in render_html(sample(), None)


def test_a_score_with_no_day_is_listed_and_one_with_a_month_is_drawn():
    html = render_html(dossier_of("PHQ-9: 12", note("PHQ-9 was 16 in February 2031.")), None)
    assert (html.count("<circle"), html.count("Undated")) == (1, 1)
