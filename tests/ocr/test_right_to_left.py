"""Hebrew, Arabic and Persian are read in the order in which they were written, whatever program printed them."""

import pytest
import weasyprint

from citebox.extractor.local import LocalEngine
from citebox.model.geometry import Span
from citebox.text.direction import reading_order
from citebox.text.folding import fold, key_of, lowered
from tests.builders import document_of, form_of, make_cells
from tests.ocr.pdfs import read_page

LINES = [
    "السلام عليكم، الاسم: علاء الأحمد",
    "رقم العقد: MF-2031/77",
    "الإيجار: 1,250.75 ريال (شامل الضريبة 15%)",
    "المؤجر: Marlow Fen Ltd، في لندن",
    "التاريخ: ٢٠٣١/٠٣/٠٤ باسم مُحَمَّد",
    "شماره: ۴۸۲۰ نام: علی کریمی",
    'מספר חוזה: 4820 סה"כ: 940.50 ₪ ב-2031',
    "Tenant: ليلى بلال (plot 12)",
]


def printed(markup):
    return weasyprint.HTML(string=f'<body dir=rtl style="font: 14px/1.4 DejaVu Sans">{markup}').write_pdf()


def paragraphs():
    return "".join(f"<p dir={'ltr' if line[0].isascii() else 'rtl'}>{line}</p>" for line in LINES)


def test_lines_read_as_they_were_written():
    assert read_page(printed(paragraphs())).text.splitlines() == LINES


def test_a_browsers_print_reads_alike(visit):
    tab = visit(f"<meta charset=utf-8><body style='font: 14px DejaVu Sans'>{paragraphs()}")

    assert read_page(tab.pdf()).text.splitlines() == LINES


def test_columns_and_cells_are_read_from_the_right():
    first, second = (
        "هذا هو العمود الأول من العقد وفيه شروط الإيجار كلها " * 8,
        "وهذا هو الثاني وفيه أسماء الشهود على البيع " * 8,
    )
    page = read_page(
        printed(
            f"<div style='columns: 2; gap: 3em; text-align: justify'><div style='break-after: column'>{first}</div>"
            f"<div>{second}</div></div><br>"
            "<table style='width: 100%'><tr><td>البند<td>العدد<td>السعر<tr><td>Oak<td>3<td>40.00"
        )
    )

    assert page.text.split()[:-6] == (first + second).split()
    assert page.text.endswith("البند\tالعدد\tالسعر\nOak\t3\t40.00")


def test_each_word_keeps_its_own_box():
    first, second, number = read_page(printed("رقم العقد: 4820")).words

    assert number.box.x1 < second.box.x0 < second.box.x1 < first.box.x0


def test_a_part_of_a_word_is_boxed_from_the_right():
    page = read_page(printed("הסכום ב-2031"))

    [year] = page.boxes(Span(page.text.index("2031"), len(page.text)))

    assert year.x0 == page.words[1].box.x0 and year.x1 < page.words[1].box.x1


def test_groups_of_digits_that_may_stand_in_either_order_are_unsure():
    words = read_page(printed("الهاتف: 555 0142 والمبلغ 40")).words

    assert [word.text for word in words if word.confidence < 1] == ["555", "0142"]


@pytest.mark.parametrize(
    ("shown", "read"), [("-40 בא", "אב -40"), ("40- בא", "אב -40"), ("77A-B בא", "אב 77A-B"), ("10:30 בא", "אב 10:30")]
)
def test_a_number_keeps_its_sign_and_its_parts(shown, read):
    assert "".join(shown[at] for at in reading_order(shown, from_right=True)) == read


@pytest.mark.parametrize(
    ("one", "other"), [("علی کریمی", "علي كريمي"), ("الإجمالي", "الاجمالى"), ("المبـــلغ", "المَبْلَغ"), ("ﻻ", "لا")]
)
def test_the_forms_of_a_letter_match(one, other):
    assert key_of(one) == key_of(other)
    assert fold(one).text == fold(other).text
    assert len(lowered(one)) == len(one)


def test_a_caption_looks_leftwards_and_matches_in_either_form_of_its_letters():
    rows = [
        ("شماره پیگیری", "4820", "مبلغ کل", "940.50"),
        ("نام مشتری:", "لیلا سلامی", "Ref", "MF-77"),
    ]
    cells = "".join("<tr>" + "".join(f"<td>{text}" for text in row) for row in rows)
    document = document_of(read_page(printed(f"<table style='width: 100%'>{cells}</table>")))
    form = form_of(
        number={"type": "id", "labels": ["شماره پيگيري"]},
        total={"type": "money", "labels": ["مبلغ كل"]},
        tenant={"type": "name", "labels": ["نام مشتري"]},
        reference={"type": "id", "labels": ["Ref"]},
    )

    cells = make_cells(form, [document], LocalEngine().extract(form, [document]))

    assert [cell.value for cell in cells.values()] == ["4820", "940.50", "لیلا سلامی", "MF-77"]


def test_a_table_with_its_labels_on_the_right_keeps_its_first_row_out_of_its_headings():
    rows = [
        ("البيان", "الكمية", "الإجمالي"),
        ("ألواح خشب", "4", "320.50"),
        ("طلاء", "2", "90.00"),
        ("نقل", "1", "45.00"),
    ]
    cells = "".join("<tr>" + "".join(f"<td>{text}" for text in row) for row in rows)
    style = (
        "td {padding: 4px 10px} tr + tr td {border-bottom: 1px solid} table {border-collapse: collapse; width: 100%}"
    )

    [table] = read_page(printed(f"<style>{style}</style><table>{cells}</table>")).tables

    assert [(cell.text, cell.header) for cell in table.cells] == [
        (text, row is rows[0]) for row in rows for text in row[::-1]
    ]
    assert table.cells[0].box.x1 <= table.cells[1].box.x0


def test_a_cell_that_wraps_reads_line_by_line_from_the_right():
    wrapped = "ألواح من خشب البلوط للأرضيات مع الطلاء والنقل إلى الموقع"
    style = "td {padding: 4px 10px; border: 1px solid} table {border-collapse: collapse; width: 300px}"
    rows = f"<tr><td>البيان<td>المبلغ<tr><td>{wrapped}<td>320.50<tr><td>طلاء<td>90.00"

    page = read_page(printed(f"<style>{style}</style><table>{rows}</table>"))

    assert f"{wrapped}\t320.50" in page.text
    assert wrapped in [cell.text for cell in page.tables[0].cells]
