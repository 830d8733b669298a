"""A form with every shape of field, and labels files for it."""

from pathlib import Path

import openpyxl

from citebox.learning.labels.loader import read_labels
from tests.builders import form_of

FIELDS = {
    "seller": {"type": "name"},
    "number": {"type": "id"},
    "day": {"type": "date", "title": "Date of sale"},
    "total": {"type": "money"},
    "weight": {"type": "number"},
    "count": {"type": "int"},
    "insured": {"type": "bool"},
    "paid": {"options": {"cash": ["in notes"], "by_card": []}},
    "payers": {"type": "name", "many": True},
    "lines": {"columns": {"what": {}, "amount": {"type": "money"}}},
}
FORM = form_of(None, **FIELDS)


def read(content, name="labels.csv", form=FORM, **options):
    """The working folder gets scans/a.txt, scans/b.txt and the like."""
    Path("scans").mkdir(exist_ok=True)
    for file in ("a.txt", "b.txt", "c.txt", "Peña.txt"):
        Path("scans", file).touch()
    if content is not None:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_labels(Path(name), form, **options)


def read_workbook(formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cell, number_format in (formats or {}).items():
        book.worksheets[0][cell].number_format = number_format
    book.save("labels.xlsx")
    return read(None, "labels.xlsx")


def said(found):
    return {label.file.name: label.values | label.rows for label in found.labels}
