"""Print that OCR has damaged never gives a value that is shown as sure."""

import pytest

from citebox import values
from tests.verify.cases import cell_for, outcome


def check(field, text, value, locale="en-US"):
    return outcome(cell_for(field, text, (value, text), locale=locale))


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("date", "on the 6th day of Octobcr, 1938", "1938-10-06"),
        ("date", "Filed Januarv 12, 1961", "1961-01-12"),
        ("date", "Filed 12 Sep tember 1961", "1961-09-12"),
        ("date", "this 5th day of Jnue, 2031", "2031-06-05"),
        ("date", "May 4, one thousand nine hundred and f orty-two", "1942-05-04"),
        ("date", "the twen ty second day of July, 1940", "1940-07-22"),
        ("date", "seis de abril de dos mil nucve", "2009-04-06"),
        ("money", "paid Eight hundrcd Dollars", "800"),
        ("money", "paid Twclve Dollars", "12"),
        ("money", "Four Thous and Dollars", "4000"),
        ("money", "cuarenta rnil pesos", "40000"),
        ("int", "Sixty-fivc lots", "65"),
        ("int", "Fifty-thrce Thousand Nine Hundred", "53900"),
        ("quantity", "thence north seveuty two rods", "72 rod"),
    ],
)
def test_a_word_with_one_slip_is_read_and_goes_to_review(field, text, value):
    assert check(field, text, value) == "faint_print"


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("date", "signed the l7th day of April, 1933", "1933-04-07"),
        ("date", "signed the 2 7th day of April, 1933", "1933-04-07"),
        ("date", "signed I1/09/2031", "2031-01-09"),
        ("date", "signed 04/17/20l8", "2020-04-17"),
        ("date", "signed 17 April 20I8", "2020-04-17"),
        ("date", "signed 2031-04-1O", "2031-04-01"),
        ("date", "May 4, one thousand nine hundred and f orty-two", "1900-05-04"),
        ("date", "May 4, nineteen hundred and 4orxy", "1900-05-04"),
        ("date", "the twen ty second day of July, 1940", "1940-07-02"),
        ("date", "seis de abril de dos mil nucve", "2000-04-06"),
        ("date", "the 6th day of Juny, 1938", "1938-06-06"),
        ("money", "Four Thous and Dollars", "4"),
        ("money", "Nin ety Six Dollars", "6"),
        ("money", "Due 61.3O", "61.30"),
        ("money", "Due $37O.00", "37"),
        ("money", "Due $4,OOO", "4"),
        ("money", "Due l,480.00", "480"),
        ("money", "Due $6,\n480.00", "480"),
        ("money", "Due $64, 000", "64"),
        ("money", "Due $48,25O", "48.25"),
        ("number", "ratio 1.O7", "1"),
        ("int", "eight cores", "80000000"),
        ("int", "twenty tours", "24"),
    ],
)
def test_what_damage_leaves_of_a_value_falls(field, text, value):
    assert check(field, text, value) == "falls"


@pytest.mark.parametrize(
    ("field", "text", "value", "reason"),
    [
        ("date", "May 4, nineteen hundred xxrty", "1900-05-04", "faint_print"),
        ("date", "seis de abril de dos mil treinta y cxxco", "2030-04-06", "faint_print"),
        ("money", "Three Hundred Smmty Dollars", "300", "faint_print"),
        ("date", "the Twuuty ninth day of May, 1940", "1940-05-09", "faint_print"),
        ("int", "setenta y cuuuro casos", "70", "faint_print"),
        ("date", "Filed 8 March 19 47", "2019-03-08", "ambiguous_value"),
        ("money", "Amount due 61 .30", "61", "ambiguous_value"),
        ("money", "Amount due 61. 30", "61.30", "ambiguous_value"),
    ],
)
def test_a_value_that_damage_may_have_cut_short_goes_to_review(field, text, value, reason):
    assert check(field, text, value) == reason


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("date", "May 4, nineteen hundred, between the parties", "1900-05-04"),
        ("date", "this14th day of May, 1940", "1940-05-14"),
        ("int", "dos mil nuevos casos", "2000"),
        ("int", "sixty thirsty men", "60"),
        ("money", "Eight hundrcd Dollars ($800.00)", "800"),
    ],
)
def test_sound_words_beside_a_value_raise_no_doubt(field, text, value):
    assert check(field, text, value) == "stated"


def test_a_mended_word_is_cited_as_it_is_printed():
    text = "On Febuary 3, 1950 and on March 4, 1951"
    found = [(text[slice(*one.span)], one.misread) for one in values.find("date", text, "en-US")]
    assert found == [("Febuary 3, 1950", True), ("March 4, 1951", False)]


def test_a_quote_may_spell_a_misread_month_rightly():
    cell = cell_for("date", "It was filed on Octobcr 6, 1938.", ("1938-10-06", "filed on October 6, 1938"))
    assert (outcome(cell), cell.evidence[0].quote) == ("faint_print", "filed on Octobcr 6, 1938")


@pytest.mark.parametrize(
    ("text", "value"), [("Total 1,234.5 6", "1234.50"), ("Total 1 ,234.56", "234.56"), ("Total $12 3.45", "12.00")]
)
def test_an_amount_that_a_space_has_broken_goes_to_review(text, value):
    assert check("money", text, value) == "faint_print"


@pytest.mark.parametrize("name", ["<b>Ann Lee</b>", "Ann Lee<br>", "Lee &amp; Sons"])
def test_a_name_with_markup_in_it_goes_to_review(name):
    assert check("name", f"Tenant: {name}", name) == "ambiguous_value"
