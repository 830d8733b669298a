import pytest

from tests.values.cases import cited


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("Odile Varga", "to ODILE\nVARGA, of", "ODILE\nVARGA"),
        ("Odile Varga", "to OdileVarga", "OdileVarga"),
        ("Odile Varga", "Odile Var-\nga's land", "Odile Var-\nga"),
        ("Odile Varga", "Odile Varga¹", "Odile Varga"),
        ("Tarn Mills, Inc.", "by Tarn Mills Inc. and", "Tarn Mills Inc."),
        ("Tarn and Fell LLC", "Tarn & Fell, L.L.C.", "Tarn & Fell, L.L.C"),
        ("D'Arcy", "Mr D’ARCY", "D’ARCY"),
        ("Begoña Sáez", "Begon\u0303a Sa\u0301ez", "Begon\u0303a Sa\u0301ez"),
        ("Grifﬁn", "Grif\u200bfin", "Grif\u200bfin"),
        ("Ελένη", "ΕΛΕΝΗ", "ΕΛΕΝΗ"),
        ("Aydın İnce", "AYDIN İNCE", "AYDIN İNCE"),
        ("Straße", "STRASSE", "STRASSE"),
        ("Norvale", "N O R V A L E", "N O R V A L E"),
        ("Norvale", "a Norvale-based firm", "Norvale"),
        ("青川物流", "卖方是青川物流有限公司", "青川物流"),
        ("सीता", "नाम सीता है", "सीता"),
    ],
)
def test_a_name_is_stated_whatever_its_case_spacing_and_punctuation(value, text, expected):
    assert cited("name", value, text) == [expected]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("Odile Varga", "Odile Vargas"), ("Odile Varga", "Odile Barga"), ("Odile Varga", "Odile M. Varga"),
        ("Odile Varga", "Varga Odile"), ("Odile Varga", "Odile Varga-Lenz"), ("Lenz", "Odile Varga-Lenz"),
        ("Arcy", "D'Arcy"), ("Ros", "Ros-\nalind"), ("Alind", "Ros-\nalind"), ("Pena", "Peña"),
        ("Jose", "Jose\u0301"), ("Anna", "Ann, a widow"), ("Anna", "Ann a widow"), ("Tarn 2 LLC", "Tarn 22 LLC"),
        ("सीत", "सीता"), ("Odile", "Оdile"),
    ],
)  # fmt: skip
def test_a_name_is_never_a_letter_off_or_a_part_of_a_word(value, text):
    assert cited("name", value, text) == []


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("smoker", "a non-smoker"), ("gluten", "gluten-free"), ("15 mg", "1.5 mg"), ("5 mg", "1.5 mg"),
        ("1.5 mg", "1-5 mg"), ("lot 1", "lot 1.5"), ("lot 1", "lot 12"), ("lot 1", "lot 1A"), ("12 3", "1 23"),
        ("<5", ">5"), ("A+", "A-"), ("C", "C++"), ("lot 5", "lot 5-A"), ("lot 5", "lot 5/6"),
        ("6 weeks", "4-6 weeks"), ("-5", "5"), ("5", "at -5"), ("can", "can't"), ("?", "why?"),
        ("not able", "notable"), ("therapist", "the rapist"),
    ],
)  # fmt: skip
def test_text_keeps_its_digits_symbols_and_prefixes(value, text):
    assert cited("text", value, text) == []


def test_an_address_is_stated_across_lines_with_other_punctuation():
    assert cited("text", "No. 4, Mill Row 2/3, 40210 Norvale.", "NO 4 MILL ROW 2/3,\n40210 NORVALE") != []


def test_every_place_is_given():
    assert cited("text", "retail", "Retail use; retailer; for retail.") == ["Retail", "retail"]
