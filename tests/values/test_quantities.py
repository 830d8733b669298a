import pytest

from tests.values.cases import cited, disagreements, read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20mg", "20 mg"), ("20 MG", "20 mg"), ("twenty milligrams", "20 mg"), ("a 20-mg dose", "20 mg"),
        ("20\nmg", "20 mg"), ("20 µg", "20 mcg"), ("20 mg/kg/day", "20 mg/kg/day"), ("20 mg per kg", "20 mg/kg"),
        ("20 mg·kg⁻¹", "20 mg/kg"), ("20 mM", "20 mmol/L"), ("20 mm Hg", "20 mmHg"), ("−4 °C", "-4 °C"),
        ("20%", "20 %"), ("410.5 m2", "410.5 m²"), ("410.5 m.c.", "410.5 m²"),
        ("410.5 metros cuadrados", "410.5 m²"), ("1,800 sq. ft.", "1800 ft²"), ("1,800 square\nfeet", "1800 ft²"),
        ("3.25 cuerdas", "3.25 cuerdas"), ("one acre", "1 acre"), ("2 1/2 acres", "2.5 acres"),
        ("3/4 acre", "0.75 acres"), ("half an acre", "0.5 acres"), ("Eighty and 25/100 acres", "80.25 acres"),
    ],
)  # fmt: skip
def test_a_unit_is_read_in_any_spelling(text, expected):
    assert read("quantity", text) == [expected]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("20 mg", "20 mcg"), ("20 mg", "20 mg/kg"), ("20 mg/kg", "20 mg"), ("20 mg", "20 mg/5 mL"),
        ("5 mL", "20 mg/5 mL"), ("20 mg", "120 mg"), ("20 mg", "0.20 mg"), ("20 g", "20 mg"), ("20 m", "20 m²"),
        ("20 m", "20 miles"), ("20 ft", "20 square feet"), ("20 m", "20 metros cuadrados"), ("20 mm", "20 mm Hg"),
        ("20 mm", "20 mM"), ("1 g", "1000 mg"), ("20 in", "20 in all"), ("20 mg", "20 tablets of 5 mg"),
        ("4 acres", "3/4 acres"), ("3 acres", "1/3 acres"), ("20 °C", "20 °F"), ("2 tablets", "2 capsules"),
    ],
)  # fmt: skip
def test_number_and_unit_must_both_agree(value, text):
    assert cited("quantity", value, text) == []


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("10 mg", "10–20 mg", ["10–20 mg"]),
        ("20 mg/day", "20 mg daily", ["20 mg daily"]),
        ("20 mg", "20 mg daily", ["20 mg"]),
        ("20 mg", "20 mg per day", ["20 mg"]),
        ("2 tablets", "take two Tablets", ["two Tablets"]),
        ("1 boxes", "1 box", ["1 box"]),
        ("3 parking spaces", "three parking spaces free", ["three parking spaces"]),
        ("60 days", "sixty (60) days", ["sixty (60) days", "60) days"]),
    ],
)
def test_a_unit_may_be_shared_implied_or_unlisted(value, text, expected):
    assert cited("quantity", value, text) == expected


def test_a_quantity_that_is_restated_wrongly_is_reported():
    assert disagreements("quantity", "sixty (90) days") == [("60 days", "90 days"), ("90 days", "60 days")]
