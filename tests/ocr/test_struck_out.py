"""Struck-out words and watermarks in a PDF's text layer."""

import pytest

import citebox
from tests.ocr.pdfs import lines, pdf_of, read_page


def page_with(line, *texts):
    def draw(canvas):
        for x, y, text in texts:
            canvas.drawString(x, y, text)
        canvas.line(*line)

    return read_page(pdf_of(draw))


@pytest.mark.parametrize(
    ("line", "text", "doubted"),
    [
        ((107, 304, 134, 304), "Deposit: $950", []),
        ((107, 298, 134, 298), "Deposit: $900 $950", []),
        ((20, 304, 480, 304), "Deposit: $900 $950", []),
        ((107, 304, 121, 304), "Deposit: $900 $950", ["$900"]),
    ],
    ids=["struck", "underlined", "on a rule", "half struck"],
)
def test_only_a_line_through_whole_words_strikes_them_out(line, text, doubted):
    page = page_with(line, (60, 300, "Deposit: $900 $950"))

    assert page.text.split() == text.split()
    assert [word.text for word in page.words if word.confidence < 1] == doubted


def test_one_digit_and_a_slanted_line_are_strikes_too():
    def draw(canvas):
        canvas.drawString(60, 300, "Berths: 3 5")
        canvas.rect(101, 303.5, 6.7, 0.6, fill=1, stroke=0)
        canvas.drawString(60, 270, "Rent: $900.00 $950.00")
        canvas.line(92, 271, 136, 276)

    assert read_page(pdf_of(draw)).text.split() == ["Berths:", "5", "Rent:", "$950.00"]


def test_struck_words_are_kept_in_a_mark():
    [mark] = page_with((107, 304, 134, 304), (60, 300, "Deposit: $900 $950")).marks

    assert (mark.kind, mark.text) == ("struck_out", "$900")
    assert mark.box.x0 == pytest.approx(107 / 500, abs=0.01)


def test_a_replacement_above_the_struck_value_takes_its_place():
    page = page_with((107, 304, 134, 304), (60, 300, "Deposit: $900 a year"), (107, 312, "$950"))

    assert page.text == "Deposit: $950 a year"


@pytest.mark.parametrize(
    ("text", "value", "review"), [("Deposit: $900", None, True), ("Deposit: $900 $950", "950.00", False)]
)
def test_a_struck_value_goes_to_review_unless_it_is_replaced(tmp_path, text, value, review):
    def draw(canvas):
        canvas.drawString(60, 300, text)
        canvas.line(107, 304, 134, 304)

    (tmp_path / "lease.pdf").write_bytes(pdf_of(draw))
    (tmp_path / "form.yaml").write_text("form: lease\nfields:\n  deposit: {type: money, labels: [Deposit]}\n")

    cell = citebox.extract(tmp_path / "lease.pdf", tmp_path / "form.yaml", store=False).fields["deposit"]

    assert (cell.value, cell.needs_review) == (value, review)


def test_a_row_that_is_struck_from_side_to_side_is_no_row():
    rows = [("Item", "Qty", "Amount"), ("Rope", "2", "14.00"), ("Oars", "1", "55.00"), ("Tar", "3", "9.00")]
    cells = [
        (x, 340 - 20 * at, text) for at, row in enumerate(rows) for x, text in zip((60, 220, 320), row, strict=True)
    ]

    assert page_with((50, 304, 400, 304), *cells).text.split() == [
        "Item",
        "Qty",
        "Amount",
        "Rope",
        "2",
        "14.00",
        "Tar",
        "3",
        "9.00",
    ]


def test_a_level_watermark_comes_after_the_lines_that_it_crosses():
    text = ("The tenant keeps the hedges", "and the gates of the lower field", "in good repair at all times.")

    def draw(canvas):
        lines(*text)(canvas)
        canvas.setFont("Helvetica-Bold", 44)
        canvas.setFillGray(0.5, alpha=0.4)
        canvas.drawString(90, 310, "VOID")

    page = read_page(pdf_of(draw))

    assert page.text == "\n".join(text) + "\n\nVOID"
    assert [(mark.kind, mark.text) for mark in page.marks] == [("overprint", "VOID")]
