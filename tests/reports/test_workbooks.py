import re
import zipfile
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from citebox.reports import workbooks
from citebox.reports.workbooks import LONGEST_TEXT, csv_text, from_csv_text, open_workbook, typed


def written(tmp_path, *entries):
    with open_workbook(tmp_path / "book.xlsx") as book:
        book.sheet("one", ["header"]).add(entries)
    return openpyxl.load_workbook(tmp_path / "book.xlsx").active[2]


def test_text_becomes_no_formula_link_number_or_markup(tmp_path):
    texts = ["=1+1", "{=A1}", "+1", "@A1", "https://example.test", "mailto:a@example.test", "007", "<r><t>é</t></r>"]
    assert [(cell.value, cell.data_type) for cell in written(tmp_path, *texts)] == [(text, "s") for text in texts]
    assert not re.search(b"<f>|<hyperlink", zipfile.ZipFile(tmp_path / "book.xlsx").read("xl/worksheets/sheet1.xml"))


@pytest.mark.parametrize(
    ("type", "value", "stored", "shown_as"),
    [
        ("money", "-12.50", -12.5, "0.00"),
        ("int", 0, 0, "0"),
        ("bool", False, False, "General"),
        ("date", "2031-03-04", datetime.fromisoformat("2031-03-04"), "yyyy-mm-dd"),
        ("date", "2031-03", "2031-03", "@"),
        ("date", "1887-06-01", "1887-06-01", "@"),
        ("id", "00417", "00417", "@"),
        ("fraction", "1/2", "1/2", "@"),
        ("money", "12345678901234567.89", "12345678901234567.89", "@"),
        ("money", "waived", "waived", "@"),
    ],
)
def test_a_value_is_typed_unless_excel_would_change_it(tmp_path, type, value, stored, shown_as):
    [cell] = written(tmp_path, typed(type, value))
    assert (cell.value, cell.number_format) == (stored, shown_as)


def test_controls_are_replaced_and_a_text_that_is_too_long_is_cut_visibly(tmp_path):
    controls, long = written(tmp_path, "a\0b\x1b\ud800\r\nc", "😀" * LONGEST_TEXT)
    assert controls.value == "a\ufffdb\ufffd\ufffd\nc"
    assert long.value.endswith("😀 […]")
    assert len(long.value.encode("utf-16-le")) <= 2 * LONGEST_TEXT


def test_sheets_get_names_that_excel_takes_and_a_full_one_goes_on_in_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_ROWS", 3)
    with open_workbook(tmp_path / "book.xlsx") as book:
        for name in ("History", "a/b", "x" * 40, "X" * 41):
            book.sheet(name, ["header"])
        sheet = book.sheet("rows", ["day"])
        for day in (1, 2, 3):
            sheet.add([date(2031, 1, day)])
    read = openpyxl.load_workbook(tmp_path / "book.xlsx")
    assert read.sheetnames == ["History 2", "a_b", "x" * 31, "X" * 29 + " 2", "rows", "rows 2"]
    assert [row[0] for row in read["rows 2"].values] == ["day", datetime.fromisoformat("2031-01-03")]


def test_a_workbook_whose_writing_fails_is_not_written(tmp_path):
    with pytest.raises(KeyError), open_workbook(tmp_path / "book.xlsx") as book:
        book.sheet("one", ["header"]).add([Decimal(1)])
        raise KeyError
    assert not (tmp_path / "book.xlsx").exists()


@pytest.mark.parametrize(
    ("text", "guarded"),
    [
        ("=1+1", "'=1+1"),
        ("  @SUM(A1)", "'  @SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("＝1", "'＝1"),
        ("\t=1", "\t'=1"),
        ("a;=1;b\r+c", "a;'=1;b\n'+c"),
        ("-12.50\n-3", "-12.50\n-3"),
        ("'t Hooft - a=b", "'t Hooft - a=b"),
    ],
)
def test_a_csv_text_cannot_begin_a_formula_whatever_parts_the_cells(text, guarded):
    assert csv_text(text) == guarded


@given(st.text("=-'\" ;\t\n1a", max_size=8))
def test_the_guard_on_a_csv_text_can_be_taken_off(text):
    assert from_csv_text(csv_text(text)) == text
