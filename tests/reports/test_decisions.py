"""How both reports show what people decided."""

from datetime import UTC, datetime

import pytest

from citebox.model.cell import Cell, Items, Lapsed, Removed, Review, Said, Stamp, Table
from citebox.model.geometry import Box, Span
from citebox.reports.html import render_html
from tests.reports import cases
from tests.reports.pdfs import read_pdf
from tests.reports.test_html import cell, section, words

STAMP = {"who": "ana", "when": datetime(2031, 5, 7, 9, 30, tzinfo=UTC)}
WHEN = "ana, May 7, 2031, 09:30 UTC"


def review(verdict, before=None, status="found", **more):
    return Review(**STAMP, verdict=verdict, before=Said(value=before, status=status), **more)


def decided(locale="en-US"):
    scan = cases.scan_of(cases.LEASE, "", unread={2: "The page is handwritten."})

    def found(value, quote, shown, verdict):
        return cases.found(value, cases.evidence(scan, quote, shown), review=verdict)

    misread = cases.evidence(scan, "$75.00", support="read")
    region = misread.model_copy(
        update={"page": 2, "quote": "", "span": Span(0, 0), "boxes": (Box(0.2, 0.1, 0.6, 0.3),)}
    )
    rent = {"starts": {"type": "date"}, "monthly": {"type": "money"}}
    row = {
        "starts": found("2030-03-01", "1 March 2030", "1 March 2030", review("confirmed", "2030-03-01")),
        "monthly": found("1400.00", "$1,400.00", "1,400.00", review("corrected", "1475.00")),
    }
    rerun = Said(value="75.00", status="found")
    tenants = Items(
        status="found",
        items=[cases.found("Ottoline Brack", cases.evidence(scan, "Ottoline Brack", "Ottoline Brack"))],
        review=review("confirmed"),
        removed=[Removed(**STAMP, values={"": "The Tenants"}, rerun=True)],
    )
    fields = {
        "term": ({"type": "int"}, found(36, "The term is 36 months", "36", review("confirmed", 36))),
        "deposit": (
            {"type": "money"},
            found("4250.00", "is $4,250.00", "4,250.00", review("corrected", "75.00", rerun=rerun)),
        ),
        "key": ({"type": "money"}, cases.found("76.00", misread, review=review("corrected", "75.00"))),
        "pets": ({"type": "int"}, cases.found(0, region, review=review("corrected", status="unread"))),
        "guarantor": ({}, Cell(status="not_found", review=review("corrected", "No guarantor"))),
        "parties": ({"many": True}, tenants),
        "rent": ({"columns": rent}, Table(status="found", rows=[row])),
    }
    dossier = cases.dossier_of([scan], fields, locale)
    looked = dossier.case.documents[0].model_copy(update={"looked_at": {2: Stamp(**STAMP)}})
    lapsed = (Lapsed(**STAMP, field="parking", value="2 spaces"),)
    return dossier._replace(case=dossier.case.model_copy(update={"documents": (looked,), "lapsed": lapsed}))


@pytest.fixture(scope="module")
def html():
    return render_html(decided(), cases.page_image)


@pytest.mark.parametrize(
    ("path", "said", "unsaid"),
    [
        ("term", f"Confirmed by {WHEN}.", "Before"),
        (
            "deposit",
            f"Corrected by {WHEN}. Before: 75.00 The decision stands, but the latest reading gives: 75.00",
            "Confirmed",
        ),
        ("key", "Read there by a person", "Quote found"),
        ("pets", "Before: unknown", "Quote found"),
        ("guarantor", "Not in the documents Corrected", "Every page was read"),
        ("parties.0", "Quote found", "Confirmed"),
        ("rent.0.monthly", f"Corrected by {WHEN}. Before: 1,475.00", "Confirmed"),
    ],
)
def test_a_cell_says_who_decided_when_and_what_it_said_before(html, path, said, unsaid):
    assert said in words(cell(html, path)) and unsaid not in words(cell(html, path))


def test_the_report_says_how_much_of_it_a_person_decided(html):
    assert "values decided by a person: 7 of 8" in words(html)
    assert "The latest reading disagrees with a decision on: Deposit" in section(html, "review")
    assert f"Not read in full page 2 Looked at by {WHEN}" in section(html, "coverage")
    for said in ("Removed by", "confirmed as complete by", "1 value confirmed by", "parking: 2 spaces. Decided by"):
        assert f"{said} {WHEN}" in section(html, "findings")


def test_the_pdf_says_the_same_in_spanish():
    pages = read_pdf(decided("es-PR"), cases.page_image).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    for said in (
        "Confirmado por ana",
        "Corregido por ana",
        "Antes:",
        "la última lectura da",
        "Una persona leyó el valor",
    ):
        assert said in text
