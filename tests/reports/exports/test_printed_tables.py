"""A document's tables as a spreadsheet, without a form."""

import csv
import sys
from pathlib import Path

import openpyxl
import pytest

import citebox
from citebox.cli.main import main
from citebox.reports.exports.printed_tables import joined_tables
from tests.builders import document_of
from tests.extractor.local.test_printed_tables import GROUPED, MERGED, grid

NOTE = "Stock\n\nCode\tItem\tCount\n00417\t=1+1\t\n00418\tTwine\t3\n\nAnd so on.\n\n"
NOTE += "| Bay | Keeper |\n|---|---|\n| A | Lev |\n"


def test_groups_join_their_headings_and_a_merged_cell_is_in_each_of_its_rows():
    grouped, merged = joined_tables(document_of(GROUPED, MERGED.model_copy(update={"number": 2})))
    assert grouped.headings == ["Boat", "Summer Days", "Summer Fee", "Winter Days", "Winter Fee"]
    assert [row[0] for _, row in merged.rows] == ["North Harbour Wall"] * 3 + ["Mole"]


def test_a_table_that_runs_over_pages_is_one():
    head = ["Boat", "Fee"]
    pages = grid(head, ["Tern", "1"]), grid(head, ["Auk", "2"], number=2), grid(["Skua", "3"], headers=0, number=3)
    (table,) = joined_tables(document_of(*pages))
    assert table.rows == [(1, ["Tern", "1"]), (2, ["Auk", "2"]), (3, ["Skua", "3"])]


def test_a_workbook_has_a_sheet_for_each_table_and_text_stays_text():
    Path("note.txt").write_text(NOTE)
    assert citebox.save_tables("note.txt", "out.xlsx", store=False) == 2
    first, second = openpyxl.load_workbook("out.xlsx")
    assert list(first.values) == [("Code", "Item", "Count"), ("00417", "=1+1", None), ("00418", "Twine", "3")]
    assert first["B2"].data_type == "s"
    assert list(second.values) == [("Bay", "Keeper"), ("A", "Lev")]


def run(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["citebox", "tables", "--no-store", *arguments])
    with pytest.raises(SystemExit) as stopped:
        main()
    return stopped.value.code or 0


def test_the_command_writes_all_tables_to_one_csv_file_without_formulas(monkeypatch):
    Path("note.txt").write_text(NOTE)
    assert run(monkeypatch, "note.txt", "--to", "out.csv") == 0
    rows = list(csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[:2] == [["document", "page", "Code", "Item", "Count"], ["note.txt", "1", "00417", "'=1+1", ""]]
    assert rows[3:] == [[], ["document", "page", "Bay", "Keeper"], ["note.txt", "1", "A", "Lev"]]


@pytest.mark.parametrize(
    ("text", "to", "status"), [("No table here.", "out.csv", 1), (NOTE, "out.pdf", 2), (NOTE, "mine.csv", 2)]
)
def test_nothing_is_written_without_a_table_in_an_unknown_format_or_over_a_users_file(monkeypatch, text, to, status):
    Path("note.txt").write_text(text)
    Path("mine.csv").write_text("mine")
    assert run(monkeypatch, "note.txt", "--to", to) == status
    assert (list(Path().glob("out.*")), Path("mine.csv").read_text()) == ([], "mine")
