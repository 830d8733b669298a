import pytest

from tests.values.cases import cited, disagreements, read, readings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("change −0.7 points", ["-0.7"]),
        ("change –0.7 points", ["-0.7"]),
        ("change − 0.7 points", ["-0.7"]),
        ("fell by minus 3", ["-3"]),
        ("aged 21–70", ["21", "70"]),
        ("aged 21-70", ["21", "70"]),
        ("aged 21 - 70", ["21", "70"]),
        ("500-1000 and 5%-10%", ["500", "1000", "5", "10"]),
        ("from 5 mg-10 mg", ["5", "10"]),
        ("CI −1.9–−0.2", ["-1.9", "-0.2"]),
        ("CI (-1.9, -0.2)", ["-1.9", "-0.2"]),
        ("CI (0.5,1.2)", ["0.5", "1.2"]),
        ("CI 0.52-0.91", ["0.52", "0.91"]),
        ("4.1 +/-0.3", ["4.1", "0.3"]),
        ("the result—7 in all", ["7"]),
        ("p=0·04", ["0.04"]),
        ("p<.001", ["0.001"]),
        ("(n=64)", ["64"]),
        ("score 14/27", ["14", "27"]),
        ("38%", ["38"]),
        ("in 64² patients³", ["64"]),
        ("64* and 12†", ["64", "12"]),
        ("2.5e-3", ["0.0025"]),
        ("2.5 × 10⁻³", ["0.0025"]),
        ("3 x 10^4", ["30000"]),
        ("2 316 women", ["2316"]),
        ("2\u202f316\u202f004", ["2316004"]),
        ("2\t316", ["2", "316"]),
        ("2\n316", ["2", "316"]),
        ("by week 12 150 had left", ["12", "150"]),
        ("placebo 45 120 33", ["45", "120", "33"]),
        ("12,34,567.5", ["1234567.5"]),
        ("1’234’567.5", ["1234567.5"]),
        ("1.234,5", ["1234.5"]),
        ("٣٬٤٥٦٫٧", ["3456.7"]),
        ("१२३ and ４５", ["123", "45"]),
        ("共有64人", ["64"]),
        ("2.4 million", ["2400000"]),
        ("2,4 mil millones", ["2400000000"]),
        ("3万", ["30000"]),
        ("40mg in a 12-week course", ["40", "12"]),
        ("the 3rd floor", ["3"]),
        ("2 1/2 and 3¼", ["2.5", "3.25"]),
        ("-5-", ["5"]),
        ("visit 2 7/10", ["2", "7", "10"]),
        ("2 7/10 acres", ["2.7"]),
        ("No.7", ["7"]),
        ("the loss (12.5)", ["12.5"]),
        ("Deaths: none", ["0"]),
    ],
)
def test_figures_are_read_as_journals_and_other_scripts_print_them(text, expected):
    assert read("number", text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "SARS-2", "GAD-7", "GAD–7", "COVID-\n19", "HbA1c", "B12", "3D", "flat 4B", "728104M", "EX-10.18", "no one",
        "flat 14C", "5-HT", "INV/2031", "INV-12-34", "scan_12", "06/07/2031", "2031-06-07", "at 10:45",
        "at 10:45:12", "3 pm", "555-0142", "555-4417", "(614) 555-0142", "+44 20 7946 0321", "Tel: 2946 0321",
        "614 555 0142", "v1.20", "10.2.3.4", "4471-1", "43215-1104", "the 1990s", "7 June 31", "1,23,4",
    ],
)  # fmt: skip
def test_no_part_of_a_code_date_time_or_telephone_number_is_a_number(text):
    assert read("number", text) == []


def test_the_year_of_a_written_date_is_a_number_but_its_day_is_not():
    assert read("int", "published June 7, 2031.") == [2031]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sixty-four adults", [64]),
        ("sixty-\nfour", [64]),
        ("two thou-\nsand", [2000]),
        ("ﬁfty ﬁve", [55]),
        ("Fourteen Hundred", [1400]),
        ("twenty-five hundred and six", [2506]),
        ("a hundred and one", [101]),
        ("One Thousand, Two Hundred", [1200]),
        ("six hundred and ten thousand", [610000]),
        ("between two hundred and three hundred", [200, 300]),
        ("between one thousand and two thousand", [1000, 2000]),
        ("between five thousand and one million", [5000, 1000000]),
        ("five and six", [5, 6]),
        ("twenty\tfive", [20, 5]),
        ("two dozen", [24]),
        ("half a million", [500000]),
        ("two and a half million", [2500000]),
        ("a million and a half", [1500000]),
        ("one point two million", [1200000]),
        ("minus twelve", [-12]),
        ("the twenty-first", [21]),
        ("two-thirds of them", []),
        ("two third parties", [2, 3]),
        ("Sixty-fine", []),
        ("Fafty-three", []),
        ("a forty-hour week, set forth three times", [40, 3]),
        ("often someone attends", []),
        ("taken once daily", []),
        ("fueron once los casos", [11]),
        ("treinta y dos", [32]),
        ("diez y seis", [16]),
        ("doscientas cuarenta mil", [240000]),
        ("mil millones", [10**9]),
        ("dos mil quinientos millones", [2_500_000_000]),
        ("un millón y medio", [1500000]),
        ("medio millón", [500000]),
        ("un billón", [10**12]),
        ("al menos cinco", [5]),
        ("vigésimo tercero", [23]),
    ],
)
def test_numbers_are_read_in_english_and_spanish_words(text, expected):
    assert read("int", text) == expected


def test_words_give_decimals():
    assert read("number", "zero point zero five, two and one-half, tres coma catorce") == ["0.05", "2.5", "3.14"]


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("4.321", "en-US", ["4.321"]),
        ("4.321", "de-DE", ["4321"]),
        ("4,321", "en-US", ["4321"]),
        ("4,321", "es-ES", ["4.321"]),
        ("4.321", None, ["4.321", "4321"]),
        ("4,321", None, ["4321", "4.321"]),
        ("4.321", "fr-FR", ["4321", "4.321"]),
        ("0,321", None, ["0.321"]),
        ("4321,000", None, ["4321.000"]),
        ("4.321,5", "en-US", ["4321.5"]),
        ("4,321.5", "de-DE", ["4321.5"]),
        ("2.5M", "en-US", ["2500000", "2.5"]),
    ],
)
def test_the_locale_settles_only_what_print_leaves_open(text, locale, expected):
    assert readings("number", text, locale) == expected


def test_a_count_is_never_a_part_of_a_decimal():
    assert read("int", "7.5 and 8.0") == [8]
    assert readings("int", "4,321") == [4321]
    assert readings("int", "4.321") == [4321, "4.321"]


def test_a_sign_is_cited_with_its_number():
    assert cited("number", "-0.7", "change −0.70 points") == ["−0.70"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sixty (90) days", [(60, 90), (90, 60)]),
        ("60 (ninety) days", [(60, 90), (90, 60)]),
        ("sixty days (90)", [(60, 90), (90, 60)]),
        ("ten percent (12%)", [(10, 12), (12, 10)]),
        ("sixty (60) days", []),
        ("Twelve (15%) withdrew", []),
        ("one year (12 months)", []),
        ("two (50 mg) tablets", []),
        ("two groups (43 each)", []),
        ("three studies (12)", []),
    ],
)
def test_words_and_figures_that_restate_each_other_are_compared(text, expected):
    assert disagreements("int", text) == expected
