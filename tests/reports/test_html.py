"""What the HTML report says."""

import re
from html import unescape
from typing import get_args

import pytest

from citebox.model.cell import Cell, Items, Reason, ReasonCode, Rival
from citebox.reports.html import render_html
from citebox.reports.overview import ranges
from citebox.reports.translations import catalogue
from tests.builders import document_of
from tests.reports import cases


@pytest.fixture(scope="module")
def html():
    return render_html(cases.every_state(), cases.page_image)


def words(html):
    html = re.sub(r"<(style|script)>.*?</\1>", "", html, flags=re.S)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def section(html, name):
    return words(re.search(rf'<section[^>]* id="{name}">.*?</section>', html, re.S)[0])


def masthead(html):
    return words(re.search(r'<header class="masthead">.*?</header>', html, re.S)[0])


def cell(html, path):
    return re.search(rf'<div[^>]* data-path="{re.escape(path)}".*?</div>', html, re.S)[0]


def test_it_opens_with_what_needs_review_and_what_was_not_read_then_the_findings(html):
    assert re.findall(r'<section[^>]* id="(\w+)"', html)[:4] == ["review", "findings", "checks", "coverage"]
    review = section(html, "review")
    assert review.startswith("12 points need review")
    for expected in (
        "Not read in full pages 3–4",
        "The page is too faint to read.",
        "Could not be opened annex.pdf is damaged.",
        "The server did not answer for page 2.",
        "The deposit is over two months' rent.",
        "Tenants",
    ):
        assert expected in review
    assert "1 file could not be opened 2 pages not read in full" in masthead(html)
    assert "2 of 4 pages read in full" in section(html, "coverage")
    assert "row 2, Monthly: 1,475.00 [16] The print is faint." in section(html, "findings")


def test_a_page_that_was_read_is_not_blamed_for_a_file_that_could_not_be_opened():
    dossier, closed = cases.deposit_case(), cases.every_state().case.documents[-1]
    case = dossier.case.model_copy(update={"documents": (*dossier.case.documents, closed)})
    html = render_html(dossier._replace(case=case), cases.no_image)
    assert masthead(html).endswith("1 file could not be opened 2 other pages read")
    assert "not read in full" not in words(html).lower()


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("signed", "February 3, 2030 [1] made on 3 February 2030 lease.pdf, page 1 · Quote found"),
        ("landlord", "Quote found · Near match"),
        ("use", "retail shop [5] sell bread and cakes lease.pdf, page 1 · Judged from the quote"),
        ("deposit", "4,250.00 [6] Needs review"),
        ("deposit", "Other candidates: 75.00 [7]"),
        ("term", "Sources differ 36 [8] The term is 36 months lease.pdf, page 1 · Quote found 48 [9]"),
        ("notices", "14 Orchard Row [11] [12]"),
        ("pets", "Not found Every page was read"),
        ("parking", "Unknown, not read"),
        ("fairness", "Unknown, not answered"),
        ("sublet", "Does not apply"),
        ("rent.1.monthly", "Needs review"),
    ],
)
def test_each_state_has_its_own_words(html, path, expected):
    assert expected in words(cell(html, path))


def test_what_was_not_read_is_never_called_not_found(html):
    findings = section(html, "findings")
    assert "Witnesses Not found" in findings
    assert "Works Unknown, not read" in findings
    assert "not found" not in words(cell(html, "parking") + cell(html, "fairness")).lower()


def test_an_unsupported_proposal_is_shown_only_as_rejected(html):
    assert html.count("Percival Thorne") == 1
    assert "Offered and rejected: <del><bdi>Percival Thorne" in cell(html, "guarantor")
    assert "Quote found" not in cell(html, "guarantor")


def test_a_quote_over_a_page_break_says_which_part_lacks_the_value(html):
    assert "is to be Quote found; this is its part on this page" in section(html, "evidence")


def test_it_names_the_model_and_claims_no_more_than_it_knows(html):
    about = section(html, "about")
    for expected in ("small-model, prompt 3", "12,345 in, 678 out", "The server refused the schema.", "uncalibrated"):
        assert expected in about
    assert re.findall(r"\w+ (?:confirmed|verified)", words(html)) == ["not confirmed"]


def test_every_link_leads_within_the_file(html):
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<a [^>]*href="([^"]*)"', html)) <= {f"#{name}" for name in ids}
    assert not re.search(r"https?:|unsafe-", html)
    assert "default-src 'none'" in unescape(html)


def test_hundreds_of_citations_embed_each_page_once():
    html = render_html(cases.table_case(rows=60, columns=5), cases.page_image)
    assert html.count('class="exhibit"') == 300
    assert html.count("data:image/") == 2
    assert len(html) < 800_000


def test_zero_and_false_are_values():
    note = document_of("Arrears: 0. Furnished: no.")
    fields = {
        "arrears": ({"type": "int"}, cases.found(0, cases.evidence(note, "Arrears: 0", "0"))),
        "furnished": ({"type": "bool"}, cases.found(False, cases.evidence(note, "Furnished: no", "no"))),
        "floors": ({"type": "int"}, Cell(status="unsupported", proposed=0)),
    }
    html = render_html(cases.dossier_of([note], fields), cases.no_image)
    assert words(cell(html, "arrears")).startswith("0 [1]")
    assert words(cell(html, "furnished")).lower().startswith("no [2]")
    assert "Offered and rejected: 0" in words(cell(html, "floors"))


def test_a_sure_value_is_shown_without_its_runners_up():
    note = document_of("Rent 900. Deposit 450.")
    other = Rival(value=450, confidence=0.1, evidence=(cases.evidence(note, "450", "450"),))
    rent = cases.found(900, cases.evidence(note, "Rent 900", "900"), alternatives=(other,))
    html = render_html(cases.dossier_of([note], {"rent": ({"type": "int"}, rent)}), cases.no_image)
    assert "450" not in section(html, "findings")
    assert section(html, "review").startswith("Nothing is flagged for review")


def test_a_reason_that_asks_for_no_review_is_a_quiet_note():
    note = document_of("Rent 900.")
    aside = (Reason(code="quote_not_found", text="Another offer was set aside."),)
    rent = cases.found(900, cases.evidence(note, "Rent 900", "900"), reasons=aside)
    rents = Items(status="found", items=(rent,), reasons=aside)
    html = render_html(cases.dossier_of([note], {"rents": ({"type": "int", "many": True}, rents)}), cases.no_image)
    assert html.count('<p class="note">Another offer was set aside.') == 2
    assert 'class="flag' not in html.partition("</header>")[2]


def test_a_failed_offer_beside_a_found_value_is_shown_as_rejected():
    note = document_of("Rent 900.")
    rent = cases.found(900, cases.evidence(note, "Rent 900", "900"), proposed=950, needs_review=True)
    html = render_html(cases.dossier_of([note], {"rent": ({"type": "int"}, rent)}), cases.no_image)
    assert re.fullmatch(r"900 \[1\] Needs review .*Offered and rejected: 950", words(cell(html, "rent")))


def test_a_page_that_cannot_be_drawn_is_cited_by_its_text_and_says_so():
    evidence = section(render_html(cases.deposit_case(), cases.no_image), "evidence")
    assert "pays to the landlord a security deposit of 4,250.00" in evidence
    assert "This page could not be drawn" in evidence


def test_characters_that_cannot_be_saved_or_that_reverse_text_are_replaced():
    dossier = cases.hostile_case("a\x00b\u202ec")
    html = render_html(dossier._replace(case=dossier.case.model_copy(update={"case": "d\udcffe"})), cases.page_image)
    assert "a\ufffdb\ufffdc · d\ufffde".encode() in html.encode()


def test_a_spanish_form_gets_a_spanish_report():
    html = render_html(cases.every_state("es-PR"), cases.page_image)
    assert '<html lang="es">' in html
    assert "3 de febrero de 2030" in words(cell(html, "signed"))
    assert "Las fuentes dan valores distintos." in words(cell(html, "term"))
    assert not [phrase for phrase in catalogue("en").values() if len(phrase) > 8 and phrase in words(html)]


def test_a_language_without_a_catalogue_gets_english():
    assert '<html lang="en">' in render_html(cases.every_state("de-DE"), cases.no_image)


def test_spanish_has_every_phrase_and_every_reason():
    english, spanish = catalogue("en"), catalogue("es")
    assert set(spanish) == set(english) | {f"reason.{code}" for code in get_args(ReasonCode)}
    for key, phrase in english.items():
        assert set(re.findall(r"{\w+}", phrase)) == set(re.findall(r"{\w+}", spanish[key])), key


def test_page_numbers_are_written_as_ranges():
    assert ranges([7, 1, 2, 3, 9, 10]) == "1–3, 7, 9–10"
