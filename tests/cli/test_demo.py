"""The whole path as a user takes it: the command in its own process, the private server, OCR, the report."""

import re
import subprocess
import sys
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from citebox.cli.demonstrating import samples
from citebox.forms import built_in_forms
from citebox.model.case import Case
from tests.forms.title_study.studying import concluded


def demo(*arguments):
    return subprocess.run([sys.executable, "-m", "citebox", "demo", *arguments], capture_output=True, text=True)


def result_of(name):
    return Case.model_validate_json(Path(f"citebox-out/{name}/result.json").read_text())


@pytest.mark.parametrize(
    ("arguments", "name", "owners", "holder", "stranger", "words"),
    [
        (
            (),
            "demo",
            ["Joanna Breck", "Samuel Adeyemi"],
            "Quarry Workers Credit Union",
            "Victor Lasalle",
            ["Owners", "Open liens", "What is amiss", "break in the chain", "no legal opinion"],
        ),
        (
            ("title_study_es",),
            "demo-title_study_es",
            ["Juana Bracero Toro", "Samuel Adorno Gil"],
            "Cooperativa de Ahorro y Crédito La Serena",
            "Víctor Lassalle Mena",
            ["Titulares", "Cargas vigentes", "Reparos", "tracto interrumpido", "una opinión legal"],
        ),
    ],
)
def test_the_title_demo_finds_the_release_the_open_lien_the_smudge_and_the_break(
    arguments, name, owners, holder, stranger, words
):
    run = demo(*arguments)
    assert run.returncode == 0, run.stderr
    case = result_of(name)
    found = concluded(case)
    assert (found["owners"], found["failed"]) == (dict.fromkeys(owners, "1/2"), ["chain"])
    assert [row["standing"].value for row in case.fields["history"].rows][1] == "released"
    [lien] = case.fields["open_liens"].rows
    assert (lien["holder"].value, lien["amount"].needs_review) == (holder, True)
    [chain] = [check for check in case.checks if check.name == "chain"]
    assert [case.cell(path).value for path in chain.cells] == [stranger]
    assert all(cell.evidence[0].boxes for _, cell in case.cells() if cell.status == "found" and cell.inputs is None)
    pages = pdfium.PdfDocument(f"citebox-out/{name}/report.pdf")
    printed = " ".join(" ".join(pages[at].get_textpage().get_text_range() for at in range(3)).split())
    assert re.search(".*".join(words), printed)


def test_a_sample_of_another_form_is_an_argument_away():
    assert demo("receipt").returncode == 0
    assert result_of("demo-receipt").cell("total").value == "56.21"


def test_a_sample_that_is_not_there_names_those_that_are():
    run = demo("titel_study")
    assert run.returncode == 2
    assert "title_study_es" in run.stderr


def test_every_built_in_form_has_a_sample():
    assert samples() == built_in_forms()
