import cmath
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.lib.enums import TA_JUSTIFY, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, Table

from citebox.model.geometry import Box, Span
from citebox.ocr.fragment import BoxedWord, Fragment, PagePoint
from citebox.ocr.layout import lay_out
from tests.ocr.pdfs import PROSE, pdf_of, read_page, reframed

SECOND = (
    "Fruit that falls before the harvest belongs to the tenant, and timber that falls in a storm belongs to the "
    "owner of the land. The bees may stay for as long as their keeper is content, and nobody shall move the hives "
    "between April and the end of September without telling her first, in writing or at the gate."
)
SIZE, LETTER = 0.02, 0.01


def typed(text, x, y, degrees=0.0, slope=0.0):
    """A fragment as OCR gives it, on a square page that is turned about its middle."""

    def place(along, down=0.0):
        turned = complex(along - 0.5, y + down + slope * (along - 0.5) - 0.5) * cmath.rect(1, math.radians(degrees))
        return PagePoint(turned.real + 0.5, turned.imag + 0.5)

    marks, at = [], 0
    for word in text.split():
        at = text.index(word, at)
        ends = (x + at * LETTER, x + (at + len(word)) * LETTER)
        xs, ys = zip(*(place(along, down) for along in ends for down in (-SIZE / 2, SIZE / 2)), strict=True)
        marks.append(BoxedWord(word, Box(min(xs), min(ys), max(xs), max(ys))))
        at += len(word)
    return Fragment(tuple(marks), place(x), place(x + len(text) * LETTER), SIZE, round(degrees / 90) % 4)


def text_of(*fragments, angle=0.0):
    return lay_out(fragments, 1.0, angle)[0]


def paragraph(canvas, text, x, top, width, alignment=TA_LEFT, size=9):
    flowing = Paragraph(text, ParagraphStyle("body", fontSize=size, leading=1.25 * size, alignment=alignment))
    flowing.drawOn(canvas, x, top - flowing.wrap(width, 999)[1])


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("degrees", [0, 4, -7, 90, 183, 270])
def test_a_label_stays_beside_its_value_on_a_turned_page(degrees):
    rows = [("Pear cider", "4.20"), ("Oat cakes", "1.15"), ("TOTAL", "5.35")]
    fragments = [
        typed(text, x, 0.3 + 0.025 * number, degrees)
        for number, row in enumerate(rows)
        for text, x in zip(row, (0.2, 0.75), strict=True)
    ]

    assert text_of(*reversed(fragments), angle=degrees) == "Pear cider\t4.20\nOat cakes\t1.15\nTOTAL\t5.35"


def test_rows_are_followed_where_the_paper_curls():
    labels = ["Pear cider, the large flagon", "Oat cakes with black pepper", "Total for the goods above"]
    fragments = [
        typed(text, x, 0.7 + 0.025 * number, slope=0.04)
        for number, label in enumerate(labels)
        for text, x in ((label, 0.1), (f"{number}.00", 0.8))
    ]

    assert text_of(*fragments).splitlines() == [f"{label}\t{number}.00" for number, label in enumerate(labels)]


def test_what_is_typed_above_a_blank_joins_the_printed_line():
    text = text_of(
        typed("Know all who read this that the orchard is", 0.1, 0.30),
        typed("let to", 0.1, 0.34),
        typed("Ines Varga", 0.17, 0.326),
        typed("of the parish", 0.28, 0.34),
    )

    assert text.splitlines()[-1] == "let to Ines Varga of the parish"


def test_the_blanks_of_a_printed_sentence_are_not_cells():
    text = text_of(typed("Made the      9th      day of      March", 0.1, 0.3), typed("Rent due        940", 0.1, 0.4))

    assert text.split("\n\n") == ["Made the 9th day of March", "Rent due\t940"]


def test_amounts_on_a_line_of_their_own_do_not_join_the_next_item():
    text = text_of(
        *(typed("Pear cider", 0.1, 0.300), typed("2 x 2.10", 0.23, 0.314)),
        *(typed("Oat cakes", 0.1, 0.327), typed("1 x 1.15", 0.23, 0.341)),
    )

    assert text == "Pear cider\n2 x 2.10\nOat cakes\n1 x 1.15"


def test_columns_are_parted_where_ocr_read_across_them():
    left = [
        "the tenant keeps the hedges",
        "and the gates in good order",
        "until the lease comes to an",
        "end, and then she gives the",
    ]
    right = [
        "keys back to the owner, who",
        "may let the land once again",
        "to anyone that he thinks is",
        "fit to care for the orchard",
    ]
    fragments = [typed("   ".join(pair), 0.1, 0.3 + 0.025 * n) for n, pair in enumerate(zip(left, right, strict=True))]

    assert text_of(*fragments) == "\n".join(left + right)


def test_a_wide_space_between_lines_ends_a_block_but_double_spacing_does_not():
    fragments = [typed(word, 0.1, y) for word, y in zip("abcde", (0.1, 0.14, 0.18, 0.26, 0.30), strict=True)]

    assert text_of(*fragments) == "a\nb\nc\n\nd\ne"


def test_hebrew_is_read_from_the_right_and_its_numbers_from_the_left():
    assert text_of(typed("שקל 12 500 הכל סך", 0.1, 0.1)) == "סך הכל 12 500 שקל"


@pytest.mark.parametrize("alignment", [TA_LEFT, TA_JUSTIFY])
@pytest.mark.parametrize("width", [130, 215])
def test_prose_follows_its_columns_between_a_header_and_a_footer(alignment, width):
    def draw(canvas):
        paragraph(canvas, SECOND, 42 + width, 330, width, alignment)
        paragraph(canvas, PROSE, 30, 330, width, alignment)
        paragraph(canvas, "A title that runs right across both columns", 30, 360, 440, size=14)
        for y, texts in ((380, ("Estate papers", "Leaf 3")), (20, ("Printed at Marlow", "Spring"))):
            canvas.drawString(30, y, texts[0])
            canvas.drawString(400, y, texts[1])

    assert flat(read_page(pdf_of(draw)).text) == (
        f"Estate papers Leaf 3 A title that runs right across both columns {PROSE} {SECOND} Printed at Marlow Spring"
    )


def test_the_end_of_a_sentence_that_is_level_with_a_heading_stays_in_its_column():
    def draw(canvas):
        paragraph(canvas, "Terms", 30, 360, 200)
        paragraph(canvas, PROSE, 30, 338, 200)
        paragraph(canvas, "It may be renewed once.", 250, 360, 200)
        paragraph(canvas, SECOND, 250, 348.75, 200)

    assert flat(read_page(pdf_of(draw)).text) == f"Terms {PROSE} It may be renewed once. {SECOND}"


def test_three_columns_are_read_in_turn():
    texts = [PROSE, SECOND, PROSE.replace("lease", "grant")]

    def draw(canvas):
        for number, text in enumerate(texts):
            paragraph(canvas, text, 20 + 155 * number, 370, 143, TA_JUSTIFY)

    assert flat(read_page(pdf_of(draw)).text) == " ".join(texts)


def test_line_numbers_in_the_margin_do_not_break_into_sentences():
    def draw(canvas):
        paragraph(canvas, PROSE, 70, 350, 200)
        canvas.setFont("Helvetica", 9)
        for number in range(9):
            canvas.drawString(40, 341 - 11.25 * number, str(number + 1))

    assert PROSE in flat(read_page(pdf_of(draw)).text)


def table_of(rows, widths, ruled):
    def draw(canvas):
        style = ParagraphStyle("cell", fontSize=9, leading=11)
        cells = [[Paragraph(text, style) for text in row] for row in rows]
        table = Table(
            cells,
            widths,
            style=[("VALIGN", (0, 0), (-1, -1), "TOP"), *[("GRID", (0, 0), (-1, -1), 0.5, "black")] * ruled],
        )
        table.drawOn(canvas, 30, 380 - table.wrap(440, 380)[1])

    return pdf_of(draw)


def test_the_rows_of_an_unruled_table_stay_rows_however_wordy():
    rows = [
        ["Trees that were planted before the war", "14", "Sound but in need of hard pruning"],
        ["Trees that were grafted by the tenant", "120", "Bearing well in most of the years"],
        ["Trees that stand along the north wall", "36", "Shaded for the greater part of a day"],
        ["Trees that were lost in the great storm", "9", "To be replaced at the owner's cost"],
        ["Trees that are kept for the bees alone", "4", "Never to be sprayed or to be felled"],
    ]

    assert read_page(table_of(rows, [190, 50, 190], ruled=False)).text.splitlines() == list(map("\t".join, rows))


@pytest.mark.parametrize("rotate", [0, 90, 180])
def test_a_ruled_row_is_one_line_though_its_cells_wrap(rotate):
    rows = [
        ["Work", "Terms", "Cost"],
        ["Pruning of the old trees along the north wall", "Half on order and half when the work is done", "310.00"],
        ["Mowing", "Monthly", "45.00"],
    ]

    page = read_page(reframed(table_of(rows, [120, 120, 60], ruled=True), rotate))

    assert page.text.splitlines() == list(map("\t".join, rows))
    start = page.text.index("Pruning")
    assert len(page.boxes(Span(start, start + len(rows[1][0])))) == 2


def test_a_rule_parts_cells_that_stand_as_close_as_words():
    def draw(canvas):
        canvas.drawRightString(98, 300, "12")
        canvas.drawString(102, 300, "480.00")
        canvas.line(100, 295, 100, 315)

    assert read_page(pdf_of(draw)).text == "12\t480.00"


def test_a_dropped_capital_begins_its_word():
    def draw(canvas):
        canvas.drawString(86, 340, "ruit that falls before")
        canvas.drawString(86, 326, "the harvest is hers")
        canvas.setFont("Helvetica", 36)
        canvas.drawString(62, 325, "F")

    assert read_page(pdf_of(draw)).text == "Fruit that falls before\nthe harvest is hers"


WORDS = st.lists(st.sampled_from(["lease", "The", "12.", "4.20", "•", "A", "orchard,", "סך"]), min_size=1, max_size=7)


@given(
    st.lists(st.tuples(WORDS, st.integers(0, 60), st.integers(10, 100), st.sampled_from([0, 0, 0, 2, 90])), max_size=40)
)
def test_every_word_is_written_once_and_stands_at_its_offset(runs):
    fragments = [typed(" ".join(words), x / 100, y / 200, degrees) for words, x, y, degrees in runs]

    text, words = lay_out(fragments, 1.0)

    assert sorted(word.text for word in words) == sorted(word for run in runs for word in run[0])
    assert [text[word.start : word.end] for word in words] == text.split()
