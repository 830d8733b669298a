"""The whole path as a user takes it: the command in its own process, the private server, OCR, the report."""

import re
import subprocess
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest
import yaml

from citebox.cli.demo import samples
from citebox.forms import built_in_forms
from citebox.model.case import Case

TABLES = ("owners", "open_liens", "easements", "instruments", "history")
PROPERTY = ("property_number", "place", "description", "area", "boundaries", "tax_id")


def demo(*arguments):
    return subprocess.run([sys.executable, "-m", "citebox", "demo", *arguments], capture_output=True, text=True)


def result_of(name):
    return Case.model_validate_json(Path(f"citebox-out/{name}/result.json").read_text())


def line_of(row):
    """A row's values, with a ? on each that needs review."""
    cells = (cell for column, cell in row.items() if column != "heading")
    return " | ".join(f"{cell.value}{'?' * cell.needs_review}" for cell in cells if cell.status != "not_found")


def everything_in(case):
    fields = case.fields
    return {
        **{name: [line_of(row) for row in fields[name].rows] for name in TABLES},
        **{name: line_of({name: fields[name]}) for name in PROPERTY},
        **{name: [item.value for item in fields[name].items] for name in ("cautions", "unexplained")},
        "checks": {check.name: check.result for check in case.checks},
        "parts": [part.start.page for part in case.documents[0].parts],
    }


@pytest.mark.integration
@pytest.mark.parametrize(
    ("arguments", "name", "words"),
    [
        ((), "demo", ["Owners", "Open liens", "What is amiss", "break in the chain", "no legal opinion"]),
        (
            ("title_study_es",),
            "demo-title_study_es",
            ["Titulares", "Cargas vigentes", "Reparos", "tracto interrumpido", "una opinión legal"],
        ),
    ],
)
def test_the_title_demo_gives_all_that_its_papers_say_and_nothing_else(arguments, name, words):
    run = demo(*arguments)
    assert run.returncode == 0, run.stderr
    case = result_of(name)
    assert everything_in(case) == yaml.safe_load(Path(__file__).with_name("demo_title.yaml").read_text("utf-8"))[name]
    assert all(cell.evidence[0].boxes for _, cell in case.cells() if cell.status == "found" and cell.inputs is None)
    pdf = pdfium.PdfDocument(f"citebox-out/{name}/report.pdf")
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    assert re.search(".*".join(words), " ".join(pages[:3]))
    assert re.search(".*".join(words[:3]), pages[0])
    assert len(pages) <= (7 if arguments else 6)  # Spanish has no second reader, so most of it is listed for review


@pytest.mark.integration
@pytest.mark.usefixtures("all_cores")
def test_a_sample_of_another_form_is_an_argument_away():
    assert demo("receipt").returncode == 0
    assert result_of("demo-receipt").cell("total").value == "56.21"


def test_a_sample_that_is_not_there_names_those_that_are():
    run = demo("titel_study")
    assert run.returncode == 2
    assert "title_study_es" in run.stderr


def test_every_built_in_form_has_a_sample():
    assert samples() == built_in_forms()
