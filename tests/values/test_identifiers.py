import pytest

from tests.values.cases import cited, read


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("00417", "Account 00417.", "00417"),
        ("00417", "No.00417", "00417"),
        ("#00417", "Order #00417, due", "00417"),
        ("00417", "Nº00417", "00417"),
        ("00417", "Ref:00417", "00417"),
        ("inv-2031/7", "INV‑2031/7", "INV‑2031/7"),
        ("AB-CD-7", "AB-CD-7", "AB-CD-7"),
        ("4471-1", "4471 - 1", "4471 - 1"),
        ("XK-4471", "XK-\n4471", "XK-\n4471"),
        ("NL20TARN0417", "IBAN NL20 TARN 0417", "NL20 TARN 0417"),
        ("(614) 555-0142", "call (614) 555-0142", "614) 555-0142"),
        ("A417", "编号A417已", "A417"),
        ("京A417", "车牌京A417", "京A417"),
        ("É417", "no É417", "É417"),
    ],
)
def test_an_identifier_is_stated_whatever_its_case_and_spaces(value, text, expected):
    assert cited("id", value, text) == [expected]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("417", "00417"), ("00417", "417"), ("4471", "4471-1"), ("4471", "XK-4471"), ("4471", "XK4471"),
        ("4471", "4471/B"), ("4471", "XK-\n4471"), ("417", "2,417"), ("417", "417.50"), ("44-71", "447-1"),
        ("4471", "44\t71"), ("O417", "0417"), ("2207", "4471 2207 9013 5560"), ("E417", "É417"), ("4471", "44.71"),
    ],
)  # fmt: skip
def test_an_identifier_is_never_a_part_of_a_longer_one_or_a_character_off(value, text):
    assert cited("id", value, text) == []


def test_every_token_with_a_digit_is_a_candidate():
    assert read("id", "Order No.00417 for XK-4471/B, rush.") == ["00417", "XK-4471/B"]


def test_a_first_letter_that_folds_to_two_is_found():
    assert cited("id", "ß0", "Lot ß0") == ["ß0"]
