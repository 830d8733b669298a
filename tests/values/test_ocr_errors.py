import pytest

from citebox import values
from tests.values.cases import read


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("made this llth day of January, 1961", "1961-01-11"),
        ("made this l4th day of February, in the year 1931", "1931-02-14"),
        ("the Zth _day of March, 1948", "1948-03-07"),
        ("the Znd day of March, 1948", "1948-03-02"),
        ("the 151 day of June, 1972", "1972-06-01"),
        ("the 167h. day of June, 1972", "1972-06-16"),
        ("the 9th duy of May, 1922", "1922-05-09"),
        ("the fourth day of Docombor, 1911", "1911-12-04"),
        ("this Suventuenth day of August, 1911", "1911-08-17"),
        ("the 3rd day of Apr11, 1939", "1939-04-03"),
    ],
)
def test_a_day_or_month_misread_beside_day_of_is_read_but_marked_for_a_person(text, date):
    whole = [one for one in values.find("date", text, "en-US") if len(one.value) == len("2000-01-01")]
    assert [(one.value, one.misread) for one in whole] == [(date, True)]


@pytest.mark.parametrize(
    "text", ["the 21st day of May, 1922", "the twenty-first day of May, 1922", "21ST DAY OF MAY 1922"]
)
def test_a_date_that_was_read_well_is_not_marked(text):
    assert [(one.value, one.misread) for one in values.find("date", text, "en-US")] == [("1922-05-21", False)]


@pytest.mark.parametrize(
    "text", ["the last day of May, 1922", "the 1 lth day of May, 1922", "the Ilnd day of May, 1922"]
)
def test_no_day_is_made_of_a_word_that_fits_none_or_is_only_its_end(text):
    assert read("date", text) == ["1922-05"]


def test_figures_in_a_misread_month_are_not_its_year():
    assert read("date", "the 27th day of Apr11, in the") == []
    assert read("date", "27 Apr11") == ["2011-04-27"]


def test_a_caption_in_the_margin_does_not_part_a_year_from_its_month():
    text = "the tenth day of June in the year of\nORRIN T. VASKEY ET UX\t)\tour·Lord one thousand nine hundred and six"
    assert read("date", text) == ["1906-06-10"]
