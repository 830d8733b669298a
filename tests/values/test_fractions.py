import pytest

from tests.values.cases import disagreements, read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("an undivided one-fourth interest", "1/4"), ("one half", "1/2"), ("one-\nhalf", "1/2"),
        ("one-\neighth", "1/8"), ("five-\nsixths", "5/6"), ("a half share", "1/2"), ("a third of it", "1/3"),
        ("three quarters", "3/4"), ("three thirty-seconds", "3/32"), ("seven sixty-fourths", "7/64"),
        ("two and one-half", "5/2"), ("one and a half", "3/2"), ("¾", "3/4"), ("2½", "5/2"), ("2 1/2", "5/2"),
        ("2-1/2", "5/2"), ("1⁄8", "1/8"), ("1/8th", "1/8"), ("2/8", "1/4"), ("lot 7 3/7", "3/7"), ("25%", "1/4"),
        ("12.5 per cent", "1/8"), ("33 1/3%", "1/3"), ("100%", "1"), ("0.25", "1/4"), ("twenty-five percent", "1/4"),
        ("la mitad", "1/2"), ("un tercio", "1/3"), ("tres cuartas partes", "3/4"), ("una sexta parte", "1/6"),
        ("la cuarta parte", "1/4"), ("cinco doceavos", "5/12"), ("veinte por ciento", "1/5"),
    ],
)  # fmt: skip
def test_a_share_is_read_in_figures_words_and_percentages(text, expected):
    assert read("fraction", text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "1/2/2031", "06/2031", "1/0", "a third party", "one third-party claim", "the third day",
        "Ten and 50/100 Dollars", "on behalf of", "the second half", "un cuarto piso", "A1/2", "half-brother",
        "$0.50",
    ],
)  # fmt: skip
def test_dates_cents_and_ordinals_are_no_shares(text):
    assert read("fraction", text) == []


def test_a_share_that_is_restated_wrongly_is_reported():
    assert disagreements("fraction", "one-fourth (1/3)") == [("1/4", "1/3"), ("1/3", "1/4")]
    assert disagreements("fraction", "an undivided one-half interest (40%)") == [("1/2", "2/5"), ("2/5", "1/2")]
    assert disagreements("fraction", "forty (50%) percent") == [("2/5", "1/2"), ("1/2", "2/5")]
    assert disagreements("fraction", "one-fourth (25%) and one-third (33.33%)") == []
