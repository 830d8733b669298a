import pytest

from citebox import values
from tests.values.cases import cited, disagreements, read, readings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("RM7.40", "7.40"), ("RM 7.40", "7.40"), ("TOTAL:7.40", "7.40"), ("TOTAL7.40", "7.40"), ("7.40 SR", "7.40"),
        ("7.40SR", "7.40"), ("7.40 T", "7.40"), ("TOTAL.....7.40", "7.40"), ("TOTAL-----7.40", "7.40"),
        ("Total - 7.40", "7.40"), ("$.40", "0.40"), ("CHANGE .40", "0.40"), ("Rs.740/-", "740.00"),
        ("€ 7,-", "7.00"), ("$***740.00", "740.00"), ("US$740", "740.00"), ("740USD", "740.00"), ("$7. 40", "7.40"),
        ("$7, 400.10", "7400.10"), ("(-)7.40", "-7.40"), ("on 12/25 740.00", "740.00"), ("$7 400.00", "7400.00"),
        ("7 400,10 €", "7400.10"), ("₹7,40,000", "740000.00"), ("$3.459", "3.459"), ("40¢", "0.40"),
        ("$7 and 40/100", "7.40"), ("$2.5M", "2500000.00"), ("£3m", "3000000.00"), ("$12k", "12000.00"),
        ("$1.2 billion", "1200000000.00"), ("7.40-", "-7.40"), ("-$7.40", "-7.40"), ("$-7.40", "-7.40"),
        ("RM-7.40", "-7.40"), ("-RM7.40", "-7.40"), ("RM -7.40", "-7.40"), ("-.40", "-0.40"), ("-0.00", "0.00"),
        ("Due (7.40)", "-7.40"), ("Due ($7.40)", "-7.40"), ("Due $(740)", "-740.00"), ("Due (7,400)", "-7400.00"),
        ("Due (7.40 EUR)", "-7.40"), ("Balance (7.40) carried forward", "-7.40"), ("Net loss ($7.40).", "-7.40"),
        ("the balance was ($7.40) in June", "-7.40"), ("n (74)", "74.00"), ("Txx Dollars ($10.00)", "10.00"),
        ("Oxx ($1.00) Dollar", "1.00"),
    ],
)  # fmt: skip
def test_amounts_are_read_as_tills_and_accounts_print_them(text, expected):
    assert readings("money", text, "en-US") == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thirteen Hundred Dollars", "1300.00"),
        ("Sixty-one Thousand Four Hundred and 00/100 Dollars", "61400.00"),
        ("Twenty and no/100 Dollars", "20.00"),
        ("TEN AND NO/100THS-------DOLLARS", "10.00"),
        ("Forty & 75/100", "40.75"),
        ("Forty Dollars and 75/100", "40.75"),
        ("Forty dollars and no cents", "40.00"),
        ("six dollars and twenty cents", "6.20"),
        ("6 dollars and 20 cents", "6.20"),
        ("twenty cents", "0.20"),
        ("Two Hun-\ndred\nDollars", "200.00"),
        ("the sum of Five", "5.00"),
        ("cuarenta mil dólares con veinte centavos", "40000.20"),
        ("cuarenta euros con veinte.", "40.20"),
        ("MIL DOSCIENTOS PESOS 20/100 M.N.", "1200.20"),
        ("dos millones de dólares", "2000000.00"),
        ("un dólar", "1.00"),
    ],
)
def test_amounts_are_read_in_words(text, expected):
    assert read("money", text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "GST 6%", "6.00%", "80 acres", "7.25 acres", "06/07/2031", "June 7, 2031", "one of the parties", "14/27",
        "the 3rd", "Page 74", "no. 00417",
    ],
)  # fmt: skip
def test_a_rate_measure_date_or_code_is_no_amount(text):
    assert read("money", text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7.40CR", ["-7.40", "7.40"]),
        ("Discount\t- 7.40", ["-7.40", "7.40"]),
        ("Net loss (740)", ["740.00", "-740.00"]),
        ("the fee (7.40) is due", ["7.40", "-7.40"]),
        ("the buyer shall pay to the seller the price ($740.00)", ["740.00", "-740.00"]),
        ("TOTAL-7.40", ["7.40", "-7.40"]),
        ("the deposit ($740.00) is due", ["740.00", "-740.00"]),
    ],
)
def test_a_sign_that_print_leaves_open_gives_both_readings(text, expected):
    assert readings("money", text, "en-US") == expected


def test_a_count_before_a_price_may_also_be_its_thousands():
    (price,) = values.places("money", "150.00", "Lamp 2 150.00", "en-US")
    assert price.others == ("2150.00",)
    assert cited("money", "150.00", "Lampe 2 150,00", "fr-FR") == []


def test_the_hyphen_of_a_range_is_no_sign():
    assert read("money", "$5.00-$9.00 or 5.00-9.00") == ["5.00", "9.00", "5.00", "9.00"]


@pytest.mark.parametrize(
    "text",
    [
        "Forty Dollars ($40.00)", "Forty ($40.00) Dollars", "Forty and 00/100 ($40.00) Dollars",
        "$40.00 (Forty Dollars)", "FORTY AND NO/100------($40.00)------DOLLARS", "Forty Dollars,\n(US$ 40.00)",
        "cuarenta dólares ($40.00)", "Forty Dollars in cash ($40.00)",
        "Forty Dollars, lawful money of the United States ($40.00)", "CUARENTA PESOS M.N. ($40.00)",
        "$40.00 (say forty dollars only)", "Forty Dollars, $40.00", "$40.00 Forty Dollars",
        "Total 40.00\nAmount in words: Forty Dollars",
    ],
)  # fmt: skip
def test_restated_amounts_are_positive_and_are_compared(text):
    assert read("money", text) == ["40.00", "40.00"]
    assert disagreements("money", text) == []
    assert sorted(disagreements("money", text.replace("40", "48"))) == [("40.00", "48.00"), ("48.00", "40.00")]


@pytest.mark.parametrize(
    "text", ["Forty Dollars (€37.00)", "Forty Dollars and the fee ($7.00)", "Forty Dollars each ($80.00)"]
)
def test_another_currency_or_another_sum_is_no_restatement(text):
    assert disagreements("money", text) == []


def test_an_amount_given_again_in_full_is_not_negative():
    assert read("money", "$2.5 million ($2,500,000)") == ["2500000.00", "2500000.00"]


def test_the_low_end_of_a_range_may_share_the_scale_of_the_high_end():
    low, _ = values.find("money", "$2 to $3.5 million", "en-US")
    assert (low.value, low.others) == ("2000000.00", ("2.00",))


def test_words_settle_a_figure_that_is_open():
    assert [mention.others for mention in values.find("money", "cuatro mil euros (4.000 €)", None)] == [(), ()]


def test_the_currency_is_named_but_not_cited():
    (mention,) = values.find("money", "Total RM7.40", None)
    assert (mention.span, mention.currency) == ((8, 12), "RM")


@pytest.mark.parametrize(("text", "misread"), [("3.2S", True), ("$12⁹⁹", True), ("3.20S", False), ("$500¹", False)])
def test_cents_that_may_be_cut_off_are_marked_for_a_person(text, misread):
    assert [one.misread for one in values.find("money", f"Fee {text} due", "en-US")] == [misread]


@pytest.mark.parametrize("space", [" ", "  ", "\u00a0", "\u202f", " \u00a0 "])
@pytest.mark.parametrize("text", ["Total: - $5.00", "Total: – 5.00", "Total: $ - 5.00", "Total = - USD5.00"])
def test_a_minus_apart_from_its_amount_after_a_colon_leaves_the_sign_in_doubt(text, space):
    assert readings("money", text.replace(" ", space), "en-US") == ["-5.00", "5.00"]


@pytest.mark.parametrize("space", [" ", "  ", "\u00a0"])
def test_a_dash_between_a_caption_and_its_amount_is_no_minus(space):
    assert readings("money", "Total - $5.00".replace(" ", space), "en-US") == ["5.00"]
    assert read("money", "Fee: $5.00 - $9.00".replace(" ", space)) == ["5.00", "9.00"]
