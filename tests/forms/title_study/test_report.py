"""The report's template on cases of every shape."""

import pytest

from citebox.model.case import Dossier
from citebox.reports.html import render_html
from tests.forms.title_study.studying import form_named, studied
from tests.reports.pdfs import read_pdf
from tests.run.cases import documents_of

pytestmark = pytest.mark.usefixtures("patterns_alone")

EVERY_KIND = """\
Entry 1. Title registered in the name of Felix Oduya.
Entry 2. Felix Oduya died on 8 May 1996, leaving as heirs Noor Oduya (2/3) and Ben Oduya (1/3).
Entry 3. On 9 May 1997 Noor Oduya gave a mortgage for $5#,O?0.
Entry 4. On 1 June 1998 the mortgage of entry 3 is assigned to Tern Bank.
Entry 5. On 2 June 1999 Ben Oduya donates half of his interest to Ada Lind.
Entry 6. Partial release of entry 3, leaving a balance of $2,000.
Entry 7. On 3 June 2001 the mortgage of entry 9 is released.
Entry 8. On 4 June 2002 Ada Lind made over her plot.
"""


@pytest.mark.parametrize(
    ("form", "text", "said"),
    [
        ("title_study", EVERY_KIND, ["an inheritance passed", "matches no lien", "was not understood"]),
        (
            "title_study_es",
            EVERY_KIND,
            ["pasó por herencia", "no corresponde a ninguna carga", "no se entendió", ">donación<"],
        ),
        ("title_study", "Wood glue 6.95", ["do not show who owns", "No instrument was found"]),
        ("title_study", "On 5 May 1995 Ivan Petrov sold to Greta Sims.", ["No open lien appears", "No check failed"]),
    ],
)
def test_the_report_tells_every_kind_of_instrument_and_of_outcome(form, text, said):
    dossier = Dossier(studied(text, form=form), form_named(form), tuple(documents_of(text)))
    page = render_html(dossier, page_image=None)
    assert [words for words in said if words not in page] == []


def test_the_pdf_of_one_deed_has_its_findings_on_the_first_of_few_pages():
    text = "On 5 May 1995 Ivan Petrov sold to Greta Sims for $9,000."
    dossier = Dossier(studied(text), form_named("title_study"), tuple(documents_of(text)))
    pages = read_pdf(dossier, None).pages
    first = " ".join(pages[0].extract_text().split())
    assert len(pages) <= 2
    assert all(words in first for words in ("Owners Greta Sims", "No open lien", "Chain of title", "May 5, 1995"))
