from citebox.model.claim import Claim
from citebox.model.geometry import Span
from tests.builders import document_of
from tests.verify.cases import cell_for, codes

LINES = {"columns": {"item": {}, "count": {"type": "int"}, "each": {"type": "money"}, "amount": {"type": "money"}}}
BILL = "Bill 2\nHinges\t2\t4.50\t9.00\nOak shelf 2 m\t1\t9.00\t9.00\nBrackets\t2\t3.00\t6.00\nTotal 24.00"


def row(*cells, columns=LINES["columns"], **hints):
    """A cell is its own quote, or (value, quote), or None to leave the column out."""
    pairs = (
        (column, cell if isinstance(cell, tuple) else (cell, cell))
        for column, cell in zip(columns, cells, strict=False)
        if cell
    )
    return {column: Claim(value=value, quote=quote, **hints) for column, (value, quote) in pairs}


def values(table):
    return [[cell.value for cell in cells.values()] for cells in table.rows]


def lines(table, text):
    return [[text.count("\n", 0, cell.evidence[0].span.start) for cell in cells.values()] for cells in table.rows]


def test_short_quotes_are_found_beside_their_row_and_rows_come_in_document_order():
    rows = [
        row("Brackets", "2", "3.00", "6.00"),
        row("Hinges", "2", "4.50", "9.00"),
        row("Oak shelf 2 m", "1", "9.00", "9.00"),
    ]
    table = cell_for(LINES, BILL, rows=rows)
    assert lines(table, BILL) == [[1] * 4, [2] * 4, [3] * 4]
    assert (table.status, table.needs_review) == ("found", False)


def test_equal_cells_of_one_row_take_a_place_each():
    line = "Oak shelf 2 m\t1\t9.00\t9.00"
    for cells in (
        row("Oak shelf 2 m", "1", "9.00", "9.00"),
        row(*((value, line) for value in ("Oak shelf 2 m", "1", "9.00", "9.00"))),
    ):
        (found,) = cell_for(LINES, BILL, rows=[cells]).rows
        assert found["each"].evidence[0].value_span.end < found["amount"].evidence[0].value_span.start


def test_a_cell_that_only_another_row_states_goes_to_review():
    for others in ([], [row("Brackets", "2", "3.00", "6.00")]):
        table = cell_for(LINES, BILL, rows=[row("Hinges", "2", "4.50", "6.00"), *others])
        assert codes(table.rows[0]["amount"]) == ["ambiguous_place"]
        assert sum(cell.needs_review for cells in table.rows for cell in cells.values()) == 1


def test_a_figure_inside_the_description_is_not_the_count():
    (found,) = cell_for(LINES, BILL, rows=[row("Oak shelf 2 m", "2", "9.00", "9.00")]).rows
    assert found["count"].needs_review


def test_a_row_may_wrap_onto_the_next_line():
    text = "Hinges\n2 x 4.50\t9.00\nBrackets\n2 x 4.50\t9.00"
    table = cell_for(LINES, text, rows=[row("Hinges", "2", "4.50", "9.00"), row("Brackets", "2", "4.50", "9.00")])
    assert (lines(table, text), table.needs_review) == ([[0, 1, 1, 1], [2, 3, 3, 3]], False)


def test_two_equal_line_items_are_two_rows_and_one_told_twice_is_one():
    text, hinges = "Hinges\t2\t4.50\t9.00\nHinges\t2\t4.50\t9.00", row("Hinges", "2", "4.50", "9.00")
    twice = cell_for(LINES, text, rows=[hinges, hinges])
    assert (lines(twice, text), twice.needs_review) == ([[0] * 4, [1] * 4], False)
    assert len(cell_for(LINES, BILL, rows=[hinges, hinges]).rows) == 1
    assert codes(cell_for(LINES, text, rows=[hinges]).rows[0]["item"]) == ["ambiguous_place"]


def test_rows_with_one_description_are_told_apart_by_their_other_cells():
    text = "Hinges\t2\t4.50\t9.00\nHinges\t3\t4.50\t13.50"
    table = cell_for(LINES, text, rows=[row("Hinges", "3", "4.50", "13.50"), row("Hinges", "2", "4.50", "9.00")])
    assert (lines(table, text), table.needs_review) == ([[0] * 4, [1] * 4], False)


def test_overlapping_chunks_merge_by_place():
    line, cells = "Hinges\t2\t4.50\t9.00", ("Hinges", "2", "4.50", "9.00")
    document = document_of(line, f"{line}\n{line}", line)
    first, second = (tuple((document.id, page) for page in pages) for pages in ((1, 2), (2, 3)))
    table = cell_for(LINES, (document,), rows=[row(*cells, seen=first)] * 3 + [row(*cells, seen=second)] * 3)
    assert [[one.page for one in found["amount"].evidence] for found in table.rows] == [[1], [2], [2], [3]]
    assert not table.needs_review


def test_a_row_cut_by_a_chunks_edge_is_completed_by_the_next_chunk():
    document = document_of(BILL)
    seen = ((document.id, 1),)
    cut = row("Hinges", "2", seen=seen, parts=((document.id, 1, Span(0, 15)),))
    table = cell_for(LINES, (document,), rows=[cut, row("Hinges", "2", "4.50", "9.00", seen=seen)])
    assert values(table) == [["Hinges", 2, "4.50", "9.00"]]


def test_chunks_that_read_one_row_differently_make_a_conflict_in_that_cell():
    document = document_of(BILL)
    rows = [row("Hinges", "2", None, "9.00"), row("Hinges", "2", None, "4.50", seen=((document.id, 1),))]
    (found,) = cell_for(LINES, (document,), rows=rows).rows
    assert [cell.status for cell in found.values()] == ["found", "found", "not_found", "conflict"]


def test_rows_in_one_sentence_each_take_their_own_figure():
    text = "We gave 31 adults the drug, and later gave 31 adults placebo."
    arms = {"arm": {}, "size": {"type": "int"}}
    rows = [row((arm, text), ("31", text), columns=arms) for arm in ("drug", "placebo")]
    table = cell_for({"columns": arms}, text, rows=rows)
    assert (values(table), table.needs_review) == ([["drug", 31], ["placebo", 31]], False)
    assert [found["size"].evidence[0].value_span.start for found in table.rows] == [8, 43]


def test_rows_may_share_a_heading():
    text = "Delivered 2 May 2020\nHinges 9.00\nBrackets 6.00"
    columns = {"day": {"type": "date"}, "item": {}, "amount": {"type": "money"}}
    rows = [
        row(("2020-05-02", "Delivered 2 May 2020"), *cells, columns=columns)
        for cells in (("Hinges", "9.00"), ("Brackets", "6.00"))
    ]
    table = cell_for({"columns": columns}, text, rows=rows)
    assert (lines(table, text), table.needs_review) == ([[0, 1, 1], [0, 2, 2]], False)


def test_an_invented_row_is_kept_for_review():
    table = cell_for(LINES, BILL, rows=[row("Nails", "7", "0.10", "0.70"), row("Hinges", "2")])
    assert [[cell.status for cell in cells.values()] for cells in table.rows] == [
        ["found", "found", "not_found", "not_found"],
        ["unsupported"] * 4,
    ]
    assert table.needs_review


def test_the_figures_of_an_invented_row_do_not_stand_on_other_rows():
    (found,) = cell_for(LINES, BILL, rows=[row("Nails", "1", "3.00", "24.00")]).rows
    assert sum(not cell.needs_review for cell in found.values()) <= 1


def test_a_long_table_keeps_every_cell_in_its_row():
    items = [
        (f"Part {letter}{other}", str(n % 3 + 1), "2.00", f"{(n % 3 + 1) * 2}.00")
        for n, (letter, other) in enumerate((a, b) for a in "ABCDEFGHIJ" for b in "klmnopqrst")
    ]
    text = "\n".join("\t".join(item) for item in items)
    table = cell_for(LINES, text, rows=[row(*item) for item in items])
    assert (lines(table, text), table.needs_review) == ([[n] * 4 for n in range(100)], False)


def test_a_misquoted_cell_at_the_end_of_the_document_is_unsupported():
    (found,) = cell_for(LINES, "Hinges and screws\t19.00", rows=[row("Hinges and screws", None, None, "19.005")]).rows
    assert found["amount"].status == "unsupported"


def test_a_description_on_every_line_leaves_it_to_the_figures_to_place_a_row():
    items = [("Card payment", "1", None, f"{n}.25") for n in range(10, 230)]
    text = "\n".join(f"{item}\t{count}\t{amount}" for item, count, _, amount in items)
    table = cell_for(LINES, text, rows=[row(*item) for item in items[-12:]])
    found = [text.count("\n", 0, cells["item"].evidence[0].span.start) for cells in table.rows]
    assert (found, table.needs_review) == (list(range(208, 220)), False)
