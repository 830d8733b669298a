"""A form as a first-time writer gives it, with no labels on its table."""

import pytest

from tests.rules.cases import form_of
from tests.run.cases import extracted

LEASE = """
locale: en-US
fields:
  rent:
    ask: Each period of the rent schedule.
    columns: {starts: {type: date}, monthly: {type: money}}
    key: [starts]
"""


def rent(text):
    table = extracted(form_of(LEASE), text).fields["rent"]
    return [(row["starts"].value, row["monthly"].value, row["monthly"].needs_review) for row in table.rows]


@pytest.mark.parametrize("heads", ["From\tTo", "Beginning\tEnding", "Start date\tEnd date"])
def test_a_column_named_for_a_start_is_found_under(heads):
    rows = "01/01/2031\t12/31/2031\t$2,000.00\n01/01/2032\t12/31/2032\t$2,100.00\n"
    assert rent(f"{heads}\tMonthly rent\n{rows}") == [
        ("2031-01-01", "2000.00", False),
        ("2032-01-01", "2100.00", False),
    ]


def test_rows_told_in_sentences_are_read_for_review():
    text = (
        "A deposit of $3,000.00 was paid on December 2, 2030. From January 1, 2031, the rent is $1,500.00; "
        "from January 1, 2032, it is $1,575.00 a month."
    )
    assert rent(text) == [("2031-01-01", "1500.00", True), ("2032-01-01", "1575.00", True)]


def test_sentences_about_something_else_give_no_rows():
    assert rent("She paid $30.00 on May 2, 2031. He paid $45.00 on May 9, 2031.") == []


def test_a_start_is_taken_from_a_column_of_periods():
    rows = "04/01/2031 - 03/31/2032\t$3,000.00\t$36,000.00\n04/01/2032 - 03/31/2033\t$3,150.00\t$37,800.00\n"
    assert rent(f"Period\tMonthly rent\tAnnual rent\n{rows}") == [
        ("2031-04-01", "3000.00", False),
        ("2032-04-01", "3150.00", False),
    ]


def test_the_items_of_a_list_are_rows():
    text = "Rent:\n- Starting June 1, 2031: $2,000.00 per month\n- Starting June 1, 2032: $2,100.00 per month\n"
    assert rent(text) == [("2031-06-01", "2000.00", True), ("2032-06-01", "2100.00", True)]
