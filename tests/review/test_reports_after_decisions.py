"""A decision changes in the report only what it is about, and is put down to the person who made it."""

import re

import pytest
from PIL import Image

from citebox import db, review
from citebox.model.case import Dossier
from citebox.reports.html import render_html
from citebox.review import service
from tests.forms.title_study.studying import form_named, studied
from tests.review.office import ANA, BO, CY, Slip, said, stating
from tests.run.cases import documents_of

SALE = "Entry 1. On 5 May 1995 Ivan Petrov sold to Greta Sims for the sum of Ninety Thousand {}.\n"
MORTGAGE = "Entry 2. On 9 May 1997 Greta Sims gave a mortgage to Tern Bank for the principal sum of $41,500.00.\n"


def report(slip):
    return " ".join(re.sub(r"<[^>]*>", "", render_html(slip.dossier, lambda *_: Image.new("RGB", (300, 400)))).split())


def test_a_correction_stays_its_authors_when_another_person_accepts_it(office):
    slip = office.run(total=stating(said("25.00", "Total 25.00")))
    slip.do("correct", "total", ANA, typed="26.00", overrule=True)
    slip.do("accept", "total", BO)
    text = report(slip)
    assert ("Corrected by ana" in text, "Confirmed by bo" in text, "Corrected by bo" in text) == (True, True, False)
    decided = slip.case.cell("total").review
    assert (decided.verdict, decided.who, decided.confirmed.who) == ("corrected", "ana", "bo")

    slip.do("accept", "total", ANA)
    assert slip.case.cell("total").review == decided
    slip.do("correct", "total", CY, typed="27.00", overrule=True)
    decided = slip.case.cell("total").review
    assert (decided.who, decided.confirmed) == ("cy", None)


def test_a_value_stays_taken_out_by_the_first_who_said_so(office):
    slip = office.run(total=stating(said("25.00", "Total 25.00")))
    for person in (ANA, BO):
        slip.do("absent", "total", person)
    assert slip.case.cell("total").review.who == "ana"


def title_study(office, text):
    db.save_case(office.db, Dossier(studied(text), form_named("title_study"), tuple(documents_of(text))), review.settle)
    name = studied(text).case
    return Slip(office, service.case_id(office.service, name), name)


@pytest.mark.parametrize("overrule", [True, False])
def test_correcting_one_amount_leaves_every_amount_its_currency(office, overrule):
    slip = title_study(office, SALE.format("Dollars") + MORTGAGE)
    amount = "47,500.00" if overrule else "41,500.00"
    slip.do("correct", "instruments.1.amount", typed=amount, overrule=overrule)
    text = report(slip)
    assert ("for $90,000.00" in text, f"for ${amount}" in text) == (True, True)


def test_an_amount_in_another_currency_is_not_given_the_dollar_sign_of_its_neighbours(office):
    text = report(title_study(office, SALE.format("Euros") + MORTGAGE))
    assert ("for 90,000.00" in text, "for $41,500.00" in text) == (True, True)
