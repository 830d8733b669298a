from datetime import datetime, time, timedelta

import pytest

from citebox.model.geometry import Span
from citebox.ocr import open_file
from citebox.ocr.number_formats import shown_value
from citebox.ocr.workbook import workbook_page
from tests.ocr.office_files import workbook
from tests.ocr.test_word_structure import STRICT, grid, repacked


def ledger(book, sheet):
    sheet.merge_range("B1:E1", "Marlow Fen estate")
    sheet.write_row("B2", ["Account", "MF-204"])
    sheet.merge_range("B3:B4", "Plot")
    sheet.merge_range("C3:D3", "Rent")
    sheet.merge_range("E3:E4", "Tenant")
    sheet.write_row("C4", ["Due", "Paid"])
    sheet.write_row("B5", ["North", 940, None, "Ines Varga"])
    sheet.write_row("B7", ["South", 120, 60, "Tom Reed"])
    sheet.write_row("B9", ["Bank", "Sort code"])
    sheet.write_row("B10", ["Fen Mutual", "20-11-04"])


def test_a_sheet_gives_its_tables_with_their_headings_and_the_lines_above_them():
    page = workbook_page(workbook(ledger))

    assert page.text == (
        "Marlow Fen estate\nAccount\tMF-204\nPlot\tRent\t\tTenant\n\tDue\tPaid\n"
        "North\t940\t\tInes Varga\nSouth\t120\t60\tTom Reed\n\nBank\tSort code\nFen Mutual\t20-11-04"
    )
    cells = grid(page.model_copy(update={"tables": page.tables[:1]}))
    assert [cells[text] for text in ("Plot", "Rent", "Paid", "60")] == [
        (0, 0, 2, 1, True),
        (0, 1, 1, 2, True),
        (1, 2, 1, 1, True),
        (3, 2, 1, 1, False),
    ]
    assert len(page.tables) == 2


def test_each_piece_of_text_knows_its_cells():
    def fill(book, sheet):
        ledger(book, sheet)
        book.add_worksheet("Ines's plots").write_row("C7", ["Deposit", 300])

    page = workbook_page(workbook(fill))

    def reference(text):
        return page.cell_reference(Span(page.text.index(text), page.text.index(text) + len(text)))

    assert list(map(reference, ["204", "South\t120", "300", "Rents"])) == [
        "Rents!C2",
        "Rents!B7:C7",
        "'Ines''s plots'!D7",
        None,
    ]


def test_what_a_spreadsheet_program_does_not_show_is_not_read():
    def fill(book, sheet):
        for row, texts in enumerate([["Plot", "Cost", "Old", "Rent"], ["West", 1, 2, 3], ["North", 4, 5, 940]]):
            sheet.write_row(row, 0, texts)
        sheet.set_row(1, options={"hidden": True})
        sheet.set_column("B:C", options={"hidden": True})
        for row, style in enumerate([{"font_color": "white"}, {"num_format": ";;;"}, {"font_strikeout": True}], 5):
            sheet.write(row, 0, 77, book.add_format(style))
        sheet.write("A10", "Paid", book.add_format({"font_color": "white", "bg_color": "navy"}))
        draft = book.add_worksheet("Draft")
        draft.write("A1", "Rent 5")
        draft.hide()

    page = workbook_page(workbook(fill))

    assert (page.text, page.unread) == ("Plot\tRent\nNorth\t940\n\nPaid", None)


@pytest.mark.parametrize(("saved", "text", "is_unread"), [(18, "Total\t18", False), (0, "Total\t\ufffd", True)])
def test_a_formula_gives_its_saved_result_and_is_unread_without_one(saved, text, is_unread):
    def fill(book, sheet):
        sheet.write("A1", "Total")
        sheet.write_formula("B1", "=9*2", None, saved)

    page = workbook_page(workbook(fill))

    assert (page.text, bool(page.unread)) == (text, is_unread)


def test_a_text_box_makes_the_workbook_unread():
    def fill(book, sheet):
        sheet.write("A1", "Lease")
        sheet.insert_textbox("B2", "Rent 940")

    assert "text boxes" in workbook_page(workbook(fill)).unread


def test_a_strict_workbook_reads_as_the_ordinary_one():
    file = open_file("rents", repacked(workbook(ledger), *STRICT))

    assert (file.kind, workbook_page(file.data)) == ("xlsx", workbook_page(workbook(ledger)))


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (123456789012, "General", "123456789012"),
        (1210.805, "#,##0.00", "1210.81"),
        (1.25, "0.000", "1.2500"),
        (-40, '"$"#,##0.00_);\\("$"#,##0.00\\)', "($40.00)"),
        (-40, "0.00;[Red]0.00", "-40.00"),
        (-40, "[$£-809]0.00", "-£40.00"),
        (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
        (0, '_(* #,##0.00_);_(* \\(#,##0.00\\);_(* "-"??_);_(@_)', "-"),
        (0.075, "0.0%", "7.5%"),
        (412, '"MF-"00000', "MF-00412"),
        (5550142, "000\\-0000", "555-0142"),
        (2_600_000, '0.0,,"M"', "2.6M"),
        (1.125, "# ?/?", "1 1/8"),
        (True, "General", "TRUE"),
        (datetime.fromisoformat("2031-03-04 08:30"), "mm-dd-yy", "2031-03-04"),
        (datetime.fromisoformat("2031-03-04 08:30"), "d/m/yy h:mm", "2031-03-04 08:30"),
        (datetime.fromisoformat("2031-03-04"), "mmm-yy", "March 2031"),
        (time(8, 30), "h:mm", "08:30"),
        (timedelta(hours=37.5), "[h]:mm", "37:30"),
    ],
)
def test_a_value_is_written_as_its_format_shows_it(value, number_format, shown):
    assert shown_value(value, number_format) == shown
