"""Exports, and what other programs read in them."""

import csv
import json
from pathlib import Path

import openpyxl

from citebox.config import Settings
from citebox.review.service.exports import export


def exported(office, to, form="test", only=None):
    return export(office.service, Settings(), form, Path(to), only)


def csv_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def json_lines(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def sheet_rows(path, sheet="cases"):
    """Each row's cells by their headers."""
    headers, *rows = openpyxl.load_workbook(path)[sheet].iter_rows()
    return [{header.value: cell for header, cell in zip(headers, row, strict=True)} for row in rows]
