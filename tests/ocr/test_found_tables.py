"""Tables are found on a page without a form, whatever parts their cells."""

import io

import pytest
from PIL import Image
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, Table

from citebox.ocr.tables import finder
from tests.ocr.pdfs import PROSE, lines, pdf_of, read_page, real_ocr, reframed, shown

STOCK = [
    ["Variety", "Crates", "Unit price", "Amount"],
    ["Russet apples", "14", "6.50", "91.00"],
    ["Perry pears", "3", "12.00", "36.00"],
    ["Damsons", "120", "9.25", "1,110.00"],
    ["Quinces", "8", "", "45.00"],
]
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
OPEN = [("LINEABOVE", (0, 0), (-1, 1), 0.5, "black"), ("LINEBELOW", (0, -1), (-1, -1), 0.5, "black")]
STYLES = {
    "grid": GRID,
    "no frame": [("INNERGRID", (0, 0), (-1, -1), 0.5, "black")],
    "three rules": OPEN,
    "row rules": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "grey")],
    "column rules": [*OPEN, ("LINEBEFORE", (0, 0), (-1, -1), 0.5, "black"), ("BOX", (0, 0), (-1, -1), 1, "black")],
    "one column rule": [*OPEN, ("LINEAFTER", (0, 0), (0, -1), 0.5, "black")],
    "ruled header": [("GRID", (0, 0), (-1, 0), 0.5, "black")],
    "stripes": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", None])],
    "white rules": [("BACKGROUND", (0, 0), (-1, -1), "lightblue"), ("GRID", (0, 0), (-1, -1), 1, "white")],
    "bare": [],
}
RIGHT = [("ALIGN", (1, 0), (-1, -1), "RIGHT")]


def table(rows, style=(), widths=None, x=40, top=340):
    def draw(canvas):
        flowable = Table(rows, widths, style=list(style))
        flowable.drawOn(canvas, x, top - flowable.wrapOn(canvas, 500, 400)[1])

    return draw


def wrapped(text, **style):
    return Paragraph(text, ParagraphStyle("cell", **style))


def paragraph(text, x, width, top=350):
    return table([[wrapped(text, alignment=4)]], widths=[width], x=x, top=top)


def pdf_with(*parts):
    return pdf_of(lambda canvas: [draw(canvas) for draw in parts])


def page_with(*parts):
    return read_page(pdf_with(*parts))


def rows_of(found):
    return [[cell.text for cell in found.cells if cell.row == row] for row in range(found.cells[-1].row + 1)]


def tables_of(page):
    return [rows_of(found) for found in page.tables]


def spans_of(found):
    return {
        cell.text: (cell.row_span, cell.column_span) for cell in found.cells if cell.row_span * cell.column_span > 1
    }


@pytest.mark.parametrize("align", ["LEFT", "CENTER", "RIGHT"])
@pytest.mark.parametrize("style", STYLES)
def test_a_table_is_found_between_its_title_and_its_note(style, align):
    page = page_with(
        lines("Fruit delivered to the press house in the first week of October", x=40, y=360),
        table(STOCK, [*STYLES[style], ("ALIGN", (1, 0), (-1, -1), align)], [130, 70, 80, 80]),
        lines("All of the prices above include carriage to the gate of the estate.", x=40, y=230),
    )
    assert tables_of(page) == [STOCK]
    assert [cell.text for cell in page.tables[0].cells if cell.header] == STOCK[0]


@pytest.mark.parametrize("rotate", [0, 90, 180])
def test_a_cell_gives_its_place_in_the_text_and_on_the_page(rotate):
    page = read_page(reframed(pdf_with(table(STOCK, GRID)), rotate))
    assert tables_of(page) == [STOCK]
    for cell in page.tables[0].cells:
        assert " ".join(page.text[start:end] for start, end in cell.spans) == cell.text
        assert all(word.box.clipped(cell.box) == word.box for span in cell.spans for word in page.words_in(span))


@pytest.mark.parametrize("style", ["grid", "three rules", "row rules", "bare"])
@pytest.mark.parametrize("place", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_wrapped_description_is_one_cell_and_its_row_one_line(style, place):
    rows = [
        ["Description", "Qty", "Amount"],
        ["Oak trellis panel for the walled garden with brass screws and two coats of oil", "4", "260.00"],
        ["Clay pots", "200", "30.00"],
        ["Galvanised watering can with a long spout", "12", "372.00"],
    ]
    cells = [[wrapped(row[0]), *row[1:]] for row in rows]
    page = page_with(table(cells, [*STYLES[style], *RIGHT, ("VALIGN", (0, 0), (-1, -1), place)], [150, 60, 80]))
    assert tables_of(page) == [rows]
    assert page.text.splitlines() == ["\t".join(row) for row in rows]


@pytest.mark.parametrize("style", [GRID, [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")]])
def test_a_label_spans_the_rows_between_its_rules(style):
    rows = [["Field", "Crop", "Acres"], ["Long Mead", "Barley", "12"], ["", "Oats", "7"], ["", "Flax", "3"]]
    rows += [["Top Piece", "Beans", "9"], ["", "Rye", "14"]]
    spans = [("SPAN", (0, 1), (0, 3)), ("SPAN", (0, 4), (0, 5)), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    (found,) = page_with(table(rows, [*style, *spans], [100, 100, 60])).tables
    assert spans_of(found) == {"Long Mead": (3, 1), "Top Piece": (2, 1)}
    assert [cell.text for cell in found.cells if cell.column == 1] == [row[1] for row in rows]


@pytest.mark.parametrize(
    "style", [GRID, [], [("LINEBELOW", (0, 1), (-1, 1), 0.5, "black"), ("LINEABOVE", (0, 0), (-1, 0), 0.5, "black")]]
)
def test_grouped_and_stacked_headings_span_their_columns(style):
    rows = [["Orchard", "Picked", "", "Sold", ""], ["", "Early\ncrop", "Late\ncrop", "2030", "2031"]]
    rows += [["North", "41", "17", "380", "12"], ["South", "8", "120", "75", "31"], ["Weir", "66", "5", "19", "240"]]
    spans = [("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0)), ("SPAN", (3, 0), (4, 0))]
    (found,) = page_with(table(rows, [*style, *spans, ("ALIGN", (1, 0), (-1, -1), "CENTER")], [90] + [55] * 4)).tables
    assert spans_of(found) == {"Orchard": (2, 1), "Picked": (1, 2), "Sold": (1, 2)}
    headings = [cell.text for cell in found.cells if cell.header]
    assert headings == ["Orchard", "Picked", "Sold", "Early crop", "Late crop", "2030", "2031"]


def test_the_name_of_a_section_is_a_row_of_its_own():
    rows = [STOCK[0], ["Top fruit", "", "", ""], *STOCK[1:3], ["Stone fruit", "", "", ""], *STOCK[3:]]
    assert tables_of(page_with(table(rows, OPEN + RIGHT, [130, 70, 80, 80]))) == [rows]


@pytest.mark.parametrize("style", ["grid", "row rules", "bare"])
def test_rows_that_go_on_from_another_page_have_no_header(style):
    (found,) = page_with(table(STOCK[1:], STYLES[style] + RIGHT, [130, 70, 80, 80])).tables
    assert rows_of(found) == STOCK[1:]
    assert not any(cell.header for cell in found.cells)


@pytest.mark.parametrize("style", ["grid", "three rules", "row rules"])
def test_a_table_of_words_alone_is_found_by_its_rules(style):
    rows = [
        ["Task", "What the tenant does"],
        ["Hedges", "Lays each one in winter, and burns the brash before the first of the birds begin to nest"],
        ["Gates", "Oils the hinges"],
        ["Ditches", "Clears them after the leaves have fallen, and again after any flood"],
    ]
    cells = [[wrapped(text) for text in row] for row in rows]
    assert tables_of(page_with(table(cells, [*STYLES[style], ("VALIGN", (0, 0), (-1, -1), "TOP")], [80, 200]))) == [
        rows
    ]


def test_a_typewritten_table_leaves_out_its_leaders():
    def draw(canvas):
        canvas.setFont("Courier", 10)
        typed = ["Parish name        Farms  Acres", "-" * 31, "Marlow Fen ......     14  1,200"]
        lines(*typed, "Upper Weir ......      9    860", "Saltby ..........    112 14,050", leading=12)(canvas)

    rows = [["Marlow Fen", "14", "1,200"], ["Upper Weir", "9", "860"], ["Saltby", "112", "14,050"]]
    assert tables_of(page_with(draw)) == [[["Parish name", "Farms", "Acres"], *rows]]


def test_the_lines_under_an_item_do_not_break_its_columns():
    def draw(canvas):
        canvas.setFont("Helvetica", 9)
        items = [("1", "Morning bulletin", "2", "$200.00"), ("2", "Farming hour", "1", "$350.00")]
        for number, item in enumerate([("Line", "Programme", "Spots", "Amount"), *items]):
            y = 320 - 36 * number + 22 * bool(number)
            for x, text in zip((40, 80, 330, 400), item, strict=True):
                canvas.drawString(x, y, text)
            if number:
                lines("Week of the fifth, weekdays only", x=55, y=y - 11)(canvas)
                canvas.drawString(220, y - 11, "$100.00")
            canvas.line(38, y - (26 if number else 4), 440, y - (26 if number else 4))

    (rows,) = tables_of(page_with(draw))
    assert [(row[0], row[-1]) for row in rows if row[-1]] == [("Line", "Amount"), ("1", "$200.00"), ("2", "$350.00")]


@pytest.mark.parametrize("style", ["grid", "three rules", "bare"])
def test_a_column_of_prose_beside_a_table_stays_out_of_it(style):
    page = page_with(paragraph(PROSE, 10, 190), table(STOCK, STYLES[style] + RIGHT, x=215, top=335))
    assert tables_of(page) == [STOCK]


@pytest.mark.parametrize("place", [{"x": 260}, {"top": 220}])
def test_two_tables_side_by_side_or_one_over_the_other_stay_two(place):
    first, second = (
        [row[:2] for row in STOCK],
        [["Buyer", "Paid"], ["Inn", "4.00"], ["Mill", "17.50"], ["Hall", "9.10"]],
    )
    page = page_with(table(first, OPEN + RIGHT, [110, 70]), table(second, OPEN + RIGHT, [110, 70], **place))
    assert tables_of(page) == [first, second]


def chart(canvas):
    canvas.rect(80, 120, 300, 200)
    for step in range(5):
        canvas.drawRightString(74, 116 + 50 * step, str(25 * step))
        canvas.drawString(386, 116 + 50 * step, f"{step * 0.2:.1f}")
        canvas.line(80, 120 + 50 * step, 380, 120 + 50 * step)
        canvas.drawString(95 + 60 * step, 104, str(2027 + step))
        canvas.rect(95 + 60 * step, 120, 25, 30 + 33 * step, fill=1)


def boxed_form(canvas):
    for number, (caption, answer) in enumerate(
        [("Tenant", "Ida Voss"), ("Plot", "14"), ("Rent", "90.00"), ("Term", "7")]
    ):
        x, y = 60 + 150 * (number % 2), 300 - 36 * (number // 2)
        canvas.rect(x, y, 150, 36)
        canvas.setFontSize(7)
        canvas.drawString(x + 4, y + 26, caption)
        canvas.setFontSize(12)
        canvas.drawString(x + 4, y + 8, answer)


NO_TABLES = {
    "two columns": [paragraph(PROSE, 20, 220), paragraph(PROSE, 250, 220)],
    "narrow columns": [paragraph(PROSE, x, 130) for x in (20, 170, 320)],
    "list": [table([[f"{number}.", text] for number, text in enumerate(PROSE.split(" the ")[:6], 1)])],
    "captions": [table([["Invoice:", "2041"], ["Date:", "03/04/2031"], ["Account:", "77"], ["Terms:", "30"]], (), 90)],
    "letterhead": [
        table(
            [["Marlow Fen Estate", "Tel. 01632 960 114"], ["4 Press Lane", "Fax 01632 960 115"], ["Saltby", "Office"]],
            [("LINEBELOW", (0, -1), (-1, -1), 1, "black")],
            200,
        )
    ],
    "chart": [chart],
    "form": [boxed_form],
}


@pytest.mark.parametrize("kind", NO_TABLES)
def test_other_print_in_columns_is_no_table(kind):
    page = page_with(*NO_TABLES[kind])
    assert page.words
    assert (page.tables, page.unread) == ((), None)


def test_a_page_whose_search_for_tables_fails_keeps_its_words_and_says_so(monkeypatch):
    monkeypatch.setattr(finder, "find_grids", lambda rules, size: [][0])
    page = page_with(table(STOCK, GRID))
    assert "Perry pears\t3\t12.00\t36.00" in page.text
    assert "Finding the tables on this page failed (IndexError)" in page.unread


@pytest.mark.integration
@pytest.mark.parametrize(("degrees", "kind"), [(3, "PNG"), (90, "PDF")])
def test_the_rules_of_a_skewed_or_turned_scan_are_found_in_its_picture(degrees, kind):
    rows = [["Field", "Crop", "Acres"], ["Long Mead", "Barley", "12.5"], ["", "Oats", "17.0"], ["Weir", "Flax", "33.8"]]
    data = pdf_of(table(rows, [*GRID, ("SPAN", (0, 1), (0, 2))], 80, x=20, top=95), size=(280, 115))
    picture = shown(data, 800).rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    picture.save(file := io.BytesIO(), kind, resolution=200)
    (found,) = read_page(file.getvalue(), real_ocr).tables
    assert rows_of(found) == [[text for text in row if text] for row in rows]
    assert spans_of(found) == {"Long Mead": (2, 1)}
