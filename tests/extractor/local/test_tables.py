import pytest

from tests.builders import document_of, form_of
from tests.extractor.local.asking import ask, cells_of, scan_of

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
