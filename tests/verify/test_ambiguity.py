import pytest

from tests.verify.cases import cell_for, codes, outcome

MONEY = {"type": "money"}


def lines(cell, text):
    return [text.count("\n", 0, evidence.span.start) + 1 for evidence in cell.evidence]


@pytest.mark.parametrize(
    ("field", "text", "quote", "expected"),
    [
        (MONEY | {"labels": ["refund"]}, "Charge 75.00\nRefund 75.00", "75.00", [2]),
        (MONEY | {"labels": ["refund"]}, "Charge 75.00 Refund 75.00\nCash 75.00", "75.00", [1]),
        (MONEY | {"labels": ["refund"]}, "Charge\n75.00\nRefund\n75.00", "75.00", [4]),
        (MONEY | {"labels": ["refund"]}, "A 75.00 charge was made.\nA 75.00 refund followed.", "75.00", [2]),
        (MONEY | {"labels": ["importe devuelto"]}, "Cargo 75.00\nIMPORTE DEVUELTO: 75.00", "75.00", [2]),
        (MONEY | {"labels": ["total"]}, "Subtotal 75.00\nTotal 75.00\nCash 75.00", "75.00", [2]),
        (MONEY | {"labels": ["total"], "avoid": ["sub total"]}, "Sub total 75.00\nTotal 75.00", "75.00", [2]),
        (MONEY | {"labels": ["total", "due"]}, "Total 75.00\nCash 75.00\nDue 75.00", "75.00", [1, 3]),
        (MONEY | {"labels_after": ["refunded"]}, "75.00 charged\n75.00 refunded", "75.00", [2]),
        (MONEY | {"title": "Refund"}, "Charge 75.00\nRefund 75.00", "75.00", [2]),
        (MONEY | {"ask": "What was refunded?"}, "Charge 75.00\nRefund 75.00", "75.00", [2]),
        (MONEY, "Sub Total 75.00\nTotal 75.00", "Total 75.00", [2]),
        (MONEY, "Fee 175.00\nFee 75.005\nTax 75.00", "75.00", [3]),
        (MONEY, "Change -75.00\nFee 75.00", "75.00", [2]),
        (MONEY, "Amount due 75.00\nTear here\nAmount due 75.00", "Amount due 75.00", [1, 3]),
        (MONEY, "Amount due 75.00\nTear here\nAMOUNT DUE: 75.00", "Amount due 75.00", [1, 3]),
        (
            MONEY,
            "Now the tenant pays a deposit of 75.00.\nAs said, the tenant pays a deposit of 75.00.",
            "the tenant pays a deposit of 75.00",
            [1, 2],
        ),
    ],
)
def test_labels_and_context_settle_a_quote_that_stands_twice(field, text, quote, expected):
    cell = cell_for(field, text, ("75.00", quote))
    assert (outcome(cell), lines(cell, text)) == ("stated", expected)


@pytest.mark.parametrize(
    ("field", "text", "quote", "value"),
    [
        (MONEY, "Charge 75.00\nRefund 75.00", "75.00", "75.00"),
        (MONEY, "75.00 USD charged\nRefund 75.00 USD", "75.00 USD", "75.00"),
        (MONEY, "75.00\n75.00", "75.00", "75.00"),
        (MONEY, "Charge\nUSD 75.00\nRefund\nUSD 75.00", "USD 75.00", "75.00"),
        (MONEY, "Charge paid 75.00\nRefund paid 75.00", "paid 75.00", "75.00"),
        (MONEY | {"labels": ["tip"]}, "Charge 75.00\nRefund 75.00", "75.00", "75.00"),
        ("int", "Drug (n = 31), placebo (n = 31)", "n = 31", "31"),
        ("date", "Issued 2 May 2020\nPaid 2 May 2020", "2 May 2020", "2020-05-02"),
        ("name", "Seller: Ivo Marsh\nWitness: Ivo Marsh", "Ivo Marsh", "Ivo Marsh"),
    ],
)
def test_places_that_nothing_tells_apart_go_to_review_with_each_one_shown(field, text, quote, value):
    cell = cell_for(field, text, (value, quote))
    assert (cell.status, codes(cell), len(cell.evidence)) == ("found", ["ambiguous_place"], 2)


def test_a_quote_that_is_negated_in_one_of_its_places_goes_to_review():
    cell = cell_for({"options": ["yes", "no"]}, "May: has insomnia.\nJune: denies insomnia.", ("yes", "insomnia"))
    assert codes(cell) == ["ambiguous_place", "negated"]
