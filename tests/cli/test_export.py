from pathlib import Path

from tests.reports.exports.reading import csv_rows


def test_a_form_is_named_by_its_file_or_by_its_stored_name(citebox):
    citebox("extract", "bill.txt", "--form", "bill.yaml", "--json")
    by_file = citebox("export", "--form", "bill.yaml", "--to", "new/bills.CSV")
    assert (by_file.status, by_file.out.split()) == (0, ["new/bills.CSV", "new/bills.citations.CSV"])
    assert "Cases exported: 1." in by_file.err
    Path("bill.yaml").unlink()
    assert citebox("export", "--form", "bill", "--to", "again.csv").status == 0
    assert csv_rows("again.csv") == csv_rows("new/bills.CSV")
    assert csv_rows("again.csv")[0]["total"] == "432.00"


def test_a_form_without_cases_is_wrong_usage(citebox):
    outcome = citebox("export", "--form", "receipt", "--to", "out.xlsx")
    assert (outcome.status, Path("out.xlsx").exists()) == (2, False)
    assert "Make one with `citebox extract`" in outcome.err
