"""Tables whose rows leave cells empty, or fill them with something else than the column's type."""

import pytest

from tests.builders import form_of, read_alike
from tests.extractor.local.extraction import ask, cells_of, scan_of

TESTS = {
    "columns": {
        "test": {"labels": ["Test"]},
        "result": {"type": "number", "labels": ["Result"]},
        "flag": {"options": {"high": ["H"], "low": ["L"]}, "labels": ["Flag"]},
    }
}
HEAD = "Test                Result   Flag   Units     Range\n"
SODIUM = "Sodium              139             mmol/L    135-145\n"
POTASSIUM = "Potassium           5.6      H      mmol/L    3.5-5.1\n"


def table_of(text, table=TESTS):
    return cells_of(form_of(tests=table), text)["tests"]


def test_a_row_needs_no_flag():
    assert ask(HEAD + SODIUM + POTASSIUM, tests=TESTS)["tests"] == [
        ("Sodium", "139", None),
        ("Potassium", "5.6", "high"),
    ]


def test_rows_without_a_flag_carry_on_over_a_page():
    table = {"columns": TESTS["columns"] | {"units": {"labels": ["Units"]}}}
    scan = scan_of("Test\tResult\tFlag\tUnits\nPotassium\t5.6\tH\tmmol/L", "Sodium\t139\t\tmmol/L")
    assert [row[0] for row in ask(scan, tests=table)["tests"]] == ["Potassium", "Sodium"]


@pytest.mark.parametrize("printed", ["Pending", "QNS    "])
def test_a_cell_of_another_type_keeps_its_row_and_is_not_called_absent(printed):
    table = table_of(HEAD + SODIUM + f"eGFR                {printed}         mL/min    >59\n" + POTASSIUM)
    cell = table.rows[1]["result"]
    assert [row["test"].value for row in table.rows] == ["Sodium", "eGFR", "Potassium"]
    assert (cell.status, cell.proposed, cell.needs_review) == ("unsupported", printed.strip(), True)


@pytest.mark.parametrize("tax", ["SR ", "20%"])
def test_a_tax_code_or_rate_is_no_amount_and_is_not_called_absent(tax):
    lines = {"columns": {"item": {}, **{key: {"type": "money"} for key in ("price", "tax", "amount")}}}
    table = table_of(f"Item    Price    Tax    Amount\nRope    15.00    {tax}    30.00\n", lines)
    assert (table.rows[0]["tax"].value, table.rows[0]["tax"].proposed) == (None, tax.strip())
    assert table.rows[0]["tax"].needs_review


def test_a_bound_among_numbers_goes_to_review():
    table = table_of(HEAD + SODIUM + "eGFR                >60             mL/min    >59\n")
    assert [row["result"].needs_review for row in table.rows] == [False, True]


def test_a_full_row_that_begins_with_total_is_no_sum():
    table = table_of(HEAD + SODIUM + "Total protein       7.1             g/dL      6.0-8.3\n" + POTASSIUM)
    assert [row["test"].value for row in table.rows] == ["Sodium", "Total protein", "Potassium"]


@pytest.mark.parametrize("line", ["Total protein   7.1      g/dL", "Ketones         trace    mg/dL"])
def test_a_table_says_when_it_leaves_out_a_line_that_looks_like_its_rows(line):
    text = f"Test            Result   Units\nSodium          139      mmol/L\n{line}\nCalcium         9.1      mg/dL\n"
    table = table_of(text)
    assert table.needs_review
    assert line[:7] in table.reasons[0].text


def test_a_lone_name_goes_to_review_where_its_cell_may_wrap():
    form = form_of(physician={"type": "name", "labels": ["Physician"]})
    wrapped = cells_of(form, scan_of("Physician: Dr. Salma\t\tStatus: Final\nWhitlock"), reread=read_alike)["physician"]
    alone = cells_of(form, scan_of("Physician: Dr. Whitlock\t\tStatus: Final\nWard: 4"), reread=read_alike)["physician"]
    assert (wrapped.needs_review, alone.needs_review) == (True, False)


@pytest.mark.parametrize("total", ["Total           150", "Total hours     139"])
def test_a_true_total_raises_no_doubt(total):
    assert not table_of(f"Test            Result\nSodium          139\n{total}\n").needs_review


def test_a_line_with_a_debit_and_no_credit_is_a_row():
    ledger = {"columns": {"item": {}, "debit": {"type": "money"}, "credit": {"type": "money"}}}
    rows = ask("Item      Debit    Credit\nRefund             12.00\nRope      30.00\n", lines=ledger)["lines"]
    assert rows == [("Refund", None, "12.00"), ("Rope", "30.00", None)]


CHARGES = {"columns": {"item": {"labels": ["Item"]}, "amount": {"type": "money", "labels": ["Total"]}}}


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_line_of_captions_with_their_values_heads_no_table(gap):
    letterhead = "Item: Mooring\tTotal nights: six\nBerth: North\tPermit: 4471902\n".replace(": ", f":{gap}")
    scan = scan_of(letterhead, "Item\tTotal\nRope\t30.00\nFender\t12.50")
    assert ask(scan, charges=CHARGES)["charges"] == [("Rope", "30.00"), ("Fender", "12.50")]


def test_headings_may_end_in_colons():
    text = "No    Item:     Total:\n1     Rope      30.00\n2     Fender    12.50\n"
    assert ask(text, charges=CHARGES)["charges"] == [("Rope", "30.00"), ("Fender", "12.50")]


@pytest.mark.parametrize(("misfits", "needs_review"), [(1, False), (2, True)])
def test_a_row_that_fits_its_headings_is_not_sure_where_most_do_not(misfits, needs_review):
    others = [
        "Courier             Van 2 of 3      north     depot\n",
        "Fridge              Shelf 4 or 5    back      room\n",
    ]
    row = table_of(HEAD + SODIUM + "".join(others[:misfits])).rows[0]
    assert [(row[name].value, row[name].needs_review) for name in ("test", "result")] == [
        ("Sodium", needs_review),
        ("139", needs_review),
    ]
