"""What a report on paper says once, or in one line."""

from dataclasses import replace

import pytest

from citebox.forms import load_form
from citebox.model.cell import Cell, Reason
from citebox.model.witnesses import MEANING
from citebox.reports.custom_body import CustomBody
from citebox.reports.expressions import is_opaque, spelled_out
from citebox.reports.report import report_of
from tests.builders import document_of
from tests.reports import cases
from tests.reports.test_html import section, words

NOTE = document_of("Rent 900. Deposit 450. Fee 30. Tax 12.")


def on_paper(**cells):
    return replace(report_of(cases.dossier_of([NOTE], {name: ({}, one) for name, one in cells.items()})), on_paper=True)


def doubted(value, text):
    reasons = (Reason(code="low_confidence", text=text),)
    return cases.found(value, cases.evidence(NOTE, value, value), needs_review=True, reasons=reasons)


def test_fields_without_a_value_share_a_line_only_with_those_that_lack_it_for_the_same_reason():
    absent = Cell(status="not_found")
    unread = Cell(status="unread", needs_review=True, reasons=(Reason(code="unread_pages", text="Page 2 is torn."),))
    report = on_paper(pets=absent, parking=unread, garden=absent, cellar=unread)
    findings = section(report.render("base.html.j2", custom=CustomBody(), unread_pages={}), "findings")
    assert findings == "Findings Not found Pets; Garden. Unknown, not read Parking; Cellar. Page 2 is torn."


def test_a_reason_that_recurs_is_printed_once_and_each_value_keeps_its_letter_and_its_own_reasons():
    stock = MEANING.reason.text
    report = on_paper(
        rent=doubted("900", stock),
        deposit=doubted("450", f"{stock} It seems to be cut short."),
        fee=doubted("30", stock),
        tax=doubted("12", "It is smudged."),
    )
    assert words(report.render("overview.html.j2", unread_pages={})) == (
        f"4 points need review a {stock} Rent 900 [1] a Deposit 450 [2] It seems to be cut short. a "
        "Fee 30 [3] a Tax 12 [4] It is smudged."
    )


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("note_date > index_date", "“Date of the note” > “Index date”"),
        ('study1_tier == "note_date"', '“Tier” = "note_date"'),
        ("max(phq9_by_date.score) >= 1e3", "max(“PHQ-9 scores that count, Score”) ≥ 1e3"),
    ],
)
def test_an_expression_is_written_with_headings(expression, shown):
    assert spelled_out(expression, load_form("depression_chart")) == shown


def test_a_rule_that_only_names_a_python_function_is_not_shown():
    form = load_form("invoice")
    assert is_opaque(form.fields["lines_total"].compute, form) and not is_opaque("sum(lines.amount)", form)


@pytest.mark.parametrize(("cell", "points"), [(doubted("900", "No reply."), 2), (Cell(status="not_found"), 0)])
def test_a_failed_request_is_always_told_but_is_a_point_for_review_only_while_a_value_waits(cell, points):
    run = cases.RUN.model_copy(update={"failures": ("The model did not answer.",)})
    report = report_of(cases.dossier_of([NOTE], {"rent": ({}, cell)}, run=run))
    assert report.review_count == points
    assert words(report.render("overview.html.j2", unread_pages={})).count("The model did not answer.") == 1
