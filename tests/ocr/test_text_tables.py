"""The tables of a text file."""

import pytest

from citebox.ocr.text_tables import text_tables


def grids(text, name="note.txt"):
    return [[(cell.row, cell.column, cell.text) for cell in table.cells] for table in text_tables(name, text)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Stock\n\nItem\tBay\tCount\nPine tar\t\t4\n"),
        ("a.csv", 'Item,Bay,Count\r\n"Pine tar",,4\r\n'),
        ("a.csv", "Item;Bay;Count\nPine tar;;4"),
        ("a.md", "| Item | Bay | Count |\n|---|---|--:|\n| Pine tar | | 4 |\n\nThat is all."),
        ("a.txt", "Stock\nItem        Bay    Count\n------------------------\nPine tar               4\n"),
    ],
)
def test_an_empty_cell_keeps_its_column(name, text):
    cells = [(0, 0, "Item"), (0, 1, "Bay"), (0, 2, "Count"), (1, 0, "Pine tar"), (1, 1, ""), (1, 2, "4")]
    assert grids(text, name) == [cells]
    assert [cell.header for cell in text_tables(name, text)[0].cells] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    "text",
    ["It rained.  We stayed in, and read.\nThen it cleared.  We left.", "Owner:    Lev Sorin\nBerth:    14\n", "a | b"],
)
def test_prose_and_captions_with_their_values_are_no_table(text):
    assert grids(text) == []
