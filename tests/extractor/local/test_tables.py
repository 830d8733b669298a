import pytest

from tests.builders import document_of, form_of
from tests.extractor.local.extraction import ask, cells_of, scan_of

LINES = {
    "columns": {
        "description": {"labels": ["Item"]},
        "quantity": {"type": "number"},
        "amount": {"type": "money"},
    }
}
ROWS = [("Manila rope, 20 m", "2", "1030.00"), ("Pine tar", "1", "14.50")]


@pytest.mark.parametrize(
    "document",
    [
        scan_of("Item\tQty\tAmount\nManila rope, 20 m\t2\t1,030.00\nPine tar\t1\t14.50\nTotal\t\t1,044.50"),
        document_of("Item\tQty\tAmount\nManila rope, 20 m\t2\t1,030.00\nPine tar\t1\t14.50\n", name="a.tsv"),
        document_of('Item,Qty,Amount\r\n"Manila rope, 20 m",2,"1,030.00"\r\nPine tar,1,14.50\r\n', name="a.csv"),
        document_of(
            "| Item | Qty | Amount |\n|---|--:|--:|\n| Manila rope, 20 m | 2 | $1,030.00 |\n| Pine tar | 1 | $14.50 |\n"
            "| **Total** | | $1,044.50 |\n\nPay within 30 days."
        ),
        document_of(
            "Item                 Qty      Amount\n------------------------------------\n"
            "Manila rope, 20 m      2    1,030.00\nPine tar               1       14.50\n"
            "                   Total    1,044.50\n"
        ),
    ],
    ids=["scan", "tsv", "csv", "markdown", "spaces"],
)
def test_rows_are_read_under_their_headings(document):
    assert ask(document, lines=LINES) == {"lines": ROWS}


def test_an_empty_cell_does_not_shift_its_neighbours():
    text = "Code\tItem\tQuantity\tDiscount\tAmount\nA1\tCarriage\t\t5.00\t20.00\n\tTwine\t3\t\t6.00"
    assert ask(text, lines=LINES) == {"lines": [("Carriage", None, "20.00"), ("Twine", "3", "6.00")]}


def test_a_description_keeps_the_line_that_it_wraps_onto():
    scan = scan_of("Qty\tAmount\tItem\n2\t30.00\tManila rope with\n\t\tspliced ends\n1\t14.50\tPine tar")
    assert [row[0] for row in ask(scan, lines=LINES)["lines"]] == ["Manila rope with spliced ends", "Pine tar"]


@pytest.mark.parametrize("second_header", ["Item\tQty\tAmount\n", ""])
def test_a_table_carries_on_over_pages(second_header):
    first = "Item\tQty\tAmount\nManila rope, 20 m\t2\t1,030.00\nCarried forward\t\t1,030.00\n\nPage 1 of 2"
    second = f"Quill Marine\n\n{second_header}Pine tar\t1\t14.50\nTotal\t\t1,044.50\nPaid by card\t1\t1,044.50"
    assert ask(scan_of(first, second), lines=LINES) == {"lines": ROWS}


def test_items_may_follow_a_subtotal_and_may_be_called_total():
    text = (
        "Item\tQty\tAmount\nRope\t2\t30.00\nSubtotal\t\t30.00\nTotal Shine "
        "wax\t1\t9.00\nSubtotal\t\t9.00\nFreight\t\t4.00"
    )
    assert [row[0] for row in ask(scan_of(text), lines=LINES)["lines"]] == ["Rope", "Total Shine wax"]


def test_a_table_of_words_and_dates_is_read():
    columns = {"officer": {"type": "name"}, "role": {"options": ["chair", "clerk"]}, "since": {"type": "date"}}
    text = "Officer\tRole\tSince\nWren Okafor\tChair\t04/02/2029\nLev Sorin\tClerk\t11/20/2030"
    assert ask(text, board={"columns": columns}) == {
        "board": [("Wren Okafor", "chair", "2029-04-02"), ("Lev Sorin", "clerk", "2030-11-20")]
    }


def test_a_row_with_an_unreadable_figure_goes_to_review():
    scan = scan_of("Item\tQty\tAmount\nRope\t2\t3#.0O\nTar\t1\t14.50")
    table = cells_of(form_of(lines=LINES), scan)["lines"]
    assert table.needs_review
    assert [row["description"].value for row in table.rows] == ["Rope", "Tar"]


def test_without_a_header_no_rows_are_invented():
    table = cells_of(form_of(lines=LINES), "We sold 2 ropes for 30.00 and the amount was paid.")["lines"]
    assert (table.rows, table.status, table.reasons[0].code) == ((), "unread", "needs_model")


@pytest.mark.parametrize(
    "text",
    [
        '"Skipper","Fee","Berth"\n"Wren Okafor","14.50","7"\n',
        "Skipper,Fee,Berth\rWren Okafor,14.50,7\r",
        'Skipper,Fee,Berth\n"Wren\nOkafor",14.50,7\n',
    ],
    ids=["every cell quoted", "carriage returns", "a line break in a cell"],
)
def test_a_csv_files_values_are_read_under_their_headings(text):
    fields = {"skipper": {"type": "name", "labels": ["Skipper"]}, "fee": {"type": "money", "labels": ["Fee"]}}
    assert ask(document_of(text, name="crew.csv"), **fields) == {"skipper": "Wren Okafor", "fee": "14.50"}


def between_two_rows(*lines, total="Total\t\t59.50"):
    text = "\n".join(["Item\tQty\tAmount", "Rope\t2\t12.50", *lines, "Tar\t1\t7.00", total])
    return cells_of(form_of(lines=LINES), text)["lines"]


@pytest.mark.parametrize(
    "line",
    [
        "Freight forwarding\t1\t40.00",
        "Landing page 2 design\t1\t40.00",
        "Continued care plan\t\t40.00",
        "Total station hire\t\t40.00",
    ],
)
def test_an_item_that_is_named_like_a_page_turn_or_a_sum_is_a_row(line):
    assert [row["description"].value for row in between_two_rows(line).rows] == ["Rope", line.split("\t")[0], "Tar"]


@pytest.mark.parametrize("line", ["Continued on page 2\t\t12.50", "Forward\t\t12.50", "Harbour Ltd\t\tPage 2"])
def test_a_page_turn_is_no_row(line):
    assert [row["description"].value for row in between_two_rows(line).rows] == ["Rope", "Tar"]


def test_a_line_whose_amount_cannot_be_read_leaves_the_table_open():
    table = between_two_rows("Wax\tl\t4O.OO")
    assert (len(table.rows), table.needs_review) == (2, True)
    assert "Wax l 4O.OO" in table.reasons[0].text


@pytest.mark.parametrize(("total", "count"), [("Total\t\t19.50", 2), ("Total\t\t59.50", 1), ("", 1)])
def test_a_row_after_a_long_note_is_given_if_the_sum_bears_it_out_and_asked_about_if_not(total, count):
    table = between_two_rows("", *(f"Note {letter}" for letter in "abcdefgh"), total=total)
    assert (len(table.rows), bool(table.reasons)) == (count, count == 1)


def test_an_identifier_in_a_column_keeps_its_series():
    table = {"columns": {"number": {"type": "id"}, "amount": {"type": "money"}}}
    assert ask("Number\tAmount\nFT 2031/77\t12.50", bills=table) == {"bills": [("FT 2031/77", "12.50")]}
