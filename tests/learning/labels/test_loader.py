import json
import random
from datetime import date, datetime
from pathlib import Path

import pytest

from citebox.errors import UsageError
from tests.builders import form_of
from tests.learning.labels.files import FIELDS, read, read_workbook, said

MEANT = {
    "a.txt": {
        "seller": ("Peña, Rope & Tar",),
        "day": ("2031-03-04",),
        "total": ("1250.00",),
        "payers": ("Ines Okoro", "Tom Vale"),
        "lines": ({"what": "Rope", "amount": "12.50"}, {"what": "Tar", "amount": None}),
    },
    "b.txt": {"day": ("2031-03-25",), "total": ("7.50",), "payers": (), "lines": ()},
    "c.txt": {"day": ()},
}
JSONL = """\
{"file": "scans/a.txt", "by": "x", "fields": {"seller": "Peña, Rope & Tar", "day": "2031-03-04", "total": 1250, \
"payers": ["Ines Okoro", "Tom Vale"], "lines": [{"what": "Rope", "amount": 12.5}, {"what": "Tar", "amount": null}]}}
{"file": "scans/b.txt", "fields": {"day": "2031-03-25", "total": "7.50", "payers": [], "lines": null}}
{"file": "scans/c.txt", "fields": {"day": null}}
"""
CSV = """\
file,seller,day,total,payers,lines.what,lines.amount
scans/a.txt,"Peña, Rope & Tar",2031-03-04,1250.00,Ines Okoro | Tom Vale,Rope,12.50
,,,,,Tar,-
scans/b.txt,,2031-03-25,7.50,-,-,-
scans/c.txt,,-,,,,
"""
EUROPEAN = """\
Checked sales; spring;;;;;
;;;;;;
 File ;SELLER;Date of sale;Total ;Payers 1;Payers 2;Lines: what;Lines: amount
scans\\a.txt;Peña, Rope & Tar;04/03/2031;1.250;Ines Okoro;Tom Vale;Rope;12,5

scans\\a.txt;;;;;;Tar;n/a
C:\\Users\\ines\\Scans\\B.TXT;;25/03/2031;7,50 €;[];;null;
.\\scans\\c.txt;;none
"""
SAVED = {
    "jsonl": JSONL.encode(),
    "jsonl-utf16-crlf": JSONL.replace("\n", "\r\n\r\n").encode("utf-16"),
    "json-array": json.dumps([json.loads(line) for line in JSONL.splitlines()], indent=2).encode(),
    "csv": CSV.encode(),
    "csv-bom-crlf": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "csv-cp1252": CSV.encode("cp1252"),
    "csv-cr-mac-roman": CSV.replace("\n", "\r").encode("mac_roman"),
    "tabs-utf16": EUROPEAN.replace(";", "\t").encode("utf-16"),
    "european": EUROPEAN.encode(),
    "american": CSV.replace("2031-03-04", "3/4/31").replace("2031-03-25", "3/25/31").replace("1250.00", '"$1,250"'),
    "spelled": CSV.replace("2031-03-04", "4 March 2031").replace("2031-03-25", "2031-03-25T00:00:00"),
    "serial": CSV.replace("2031-03-04", "47911").replace("2031-03-25", "20310325"),
    "items-on-lines": CSV.replace("Ines Okoro | Tom Vale", '"Ines Okoro\nTom Vale"'),
    "items-as-json": CSV.replace("Ines Okoro | Tom Vale", '"[""Ines Okoro"", ""Tom Vale""]"'),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_means_the_same_however_it_was_saved(saved):
    found = read(SAVED[saved])
    assert (said(found), found.problems) == (MEANT, ())


def test_a_workbook_has_its_own_dates_and_numbers_and_a_sheet_for_a_table():
    found = read_workbook(
        Notes=[["Filled in from the paper copies"]],
        Sales=[
            ["Spring"],
            [],
            [None, "File", "Seller", "Day", "Total", "Payers"],
            [None, "scans/a.txt", "Peña, Rope & Tar", date(2031, 3, 4), 1250, "Ines Okoro; Tom Vale"],
            [None, "scans/b.txt", None, datetime.fromisoformat("2031-03-25 09:00"), 7.500000000000001, "-"],
            [None, "scans/c.txt", None, "-"],
        ],
        Lines=[["file", "what", "amount"], ["scans/a.txt", "Rope", 12.5], [None, "Tar", "-"], ["scans/b.txt", "-"]],
    )
    assert (said(found), found.problems) == (MEANT, ())


def test_a_cell_is_read_as_its_format_shows_it():
    rows = [["file", "number", "day", "weight", "insured"], ["scans/a.txt", 417, date(2031, 3, 1), 0.125, False]]
    found = read_workbook({"B2": "000000", "C2": "mmm-yy", "D2": "0.0%"}, Sales=rows)
    expected = {"number": ("000417",), "day": ("2031-03",), "weight": ("12.5",), "insured": (False,)}
    assert said(found) == {"a.txt": expected}


def test_zero_and_no_are_values_and_an_option_may_be_spelled_freely():
    found = read("file,count,insured,paid,seller\nscans/a.txt,0,FALSE,By card,None\nscans/b.txt,3.0,1,in notes,\n")
    assert said(found) == {
        "a.txt": {"count": (0,), "insured": (False,), "paid": ("by_card",), "seller": ("None",)},
        "b.txt": {"count": (3,), "insured": (True,), "paid": ("cash",)},
    }


@pytest.mark.parametrize(
    ("column", "cells", "cause"),
    [
        ("day", ["04/03/2031"], "whether the day or the month comes first"),
        ("day", ["04/03/2031", "25/03/2031", "03/25/2031"], "whether the day or the month comes first"),
        ("weight", ["1.250"], 'whether "." marks thousands or decimals'),
        ("total", ["1,250", "2,50", "2.50"], 'whether "," marks thousands or decimals'),
        ("day", ["30/02/2031"], "Write a date"),
        ("number", ["4,71E+11"], "a spreadsheet put in place of the value"),
        ("seller", ["#N/A"], "a spreadsheet put in place of the value"),
        ("paid", ["cheque"], "Write one of cash, by_card."),
    ],
)
def test_a_value_that_is_open_or_wrong_is_named_and_left_out(column, cells, cause):
    rows = (f"scans/{name}.txt;{cell};1" for name, cell in zip("abc", cells, strict=False))
    found = read("\n".join([f"file;{column};count", *rows]))
    [problem] = found.problems
    assert problem.startswith(f'labels.csv, line 2: "{column}" holds "{cells[0]}"')
    assert cause in problem
    assert said(found)["a.txt"] == {"count": (1,)}


def test_the_forms_locale_settles_a_date_only_where_the_file_does_not():
    form = form_of("en-US", **FIELDS)
    alone = read("file,day\nscans/a.txt,04/03/2031", form=form)
    assert said(alone)["a.txt"] == {"day": ("2031-04-03",)}
    assert "read with the month first, as in en-US" in alone.problems[0]
    both = read("file,day\nscans/a.txt,04/03/2031\nscans/b.txt,25/03/2031", form=form)
    assert (said(both)["a.txt"], both.problems) == ({"day": ("2031-03-04",)}, ())


def test_a_few_bad_lines_are_named_and_the_rest_is_kept():
    bad = """\
{"file": "scans/gone.txt", "fields": {"total": "1.00"}}
{"file": "scans/Peña.txt", "fields": {"totl": "1.00", "payers": ["Ines", {}], "count": 2}}
{"file": "scans/c.txt", "fields": {"day": "2031-01-01"}}
{"file": "scans/a.txt", "fields": {"count":
"""
    found = read(JSONL + bad, "labels.jsonl")
    assert said(found) == {"a.txt": MEANT["a.txt"], "b.txt": MEANT["b.txt"], "Peña.txt": {"count": (2,)}}
    assert [problem.split(". ")[0].removeprefix("labels.jsonl, ") for problem in found.problems] == [
        'line 4: the file "scans/gone.txt" is missing',
        'line 5: "totl" is not a field of the form; did you mean "total"?',
        'line 5: "payers" takes plain values',
        'line 6: "day" differs from an earlier line for the same file',
        "line 7: this is not valid JSON (Expecting value)",
    ]


def test_a_row_that_an_unquoted_comma_has_shifted_is_left_out_whole():
    found = read("file,total,count\nscans/a.txt,7,50,2\nscans/b.txt,7.50,2\n")
    assert list(said(found)) == ["b.txt"]
    assert "line 2: it has more cells than the header" in found.problems[0]


def test_a_folder_is_a_case_and_boxes_are_kept():
    [label] = read('{"file": "scans", "fields": {"count": 1}, "boxes": {"count": [[0, 0.5, 1, 0.75]]}}').labels
    assert (label.file, label.line, label.boxes) == (Path("scans").absolute(), 1, {"count": ((0, 0.5, 1, 0.75),)})


def test_an_accent_in_a_path_may_be_stored_either_way():
    assert list(said(read("file,count\nscans/Pen\u0303a.txt,1"))) == ["Peña.txt"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("", "holds no labels", id="empty"),
        pytest.param("name,total\na,1", "no row is a header", id="no-file-column"),
        pytest.param('file,seller\nscans/a.txt,"Rope\nscans/b.txt,Tar', "line 2 is never closed", id="open-quote"),
        pytest.param(JSONL.replace("scans/", "other/"), '"other/a.txt" is missing', id="moved"),
        pytest.param('{"file": "scans/a.txt", "fields": {"age": 3}}', "cannot be used with the form", id="other-form"),
        pytest.param(JSONL + "a line\n{\n" * 9, "Most of", id="mostly-broken"),
        pytest.param(b"PK\x03\x04 cut off", "damaged", id="cut-workbook"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1", "old or a locked workbook", id="xls"),
        pytest.param(None, "No such file", id="missing"),
    ],
)
def test_a_file_that_is_wrong_as_a_whole_is_refused(content, cause):
    with pytest.raises(UsageError, match=cause):
        read(content)


def test_a_workbook_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setenv("CITEBOX_UNPACKED_MEGABYTES", "1")
    with pytest.raises(UsageError, match="CITEBOX_UNPACKED_MEGABYTES"):
        read_workbook(Sales=[["file", "seller"], *(["scans/a.txt", f"{row} " * 10_000] for row in range(60))])


def test_no_damage_to_a_file_gives_a_traceback():
    read_workbook(Sales=[["file", "total"], ["scans/a.txt", 1]])
    samples = [JSONL.encode(), CSV.encode(), EUROPEAN.encode(), Path("labels.xlsx").read_bytes()]
    pieces = [
        *'"[]{},;:\n\\/.-0',
        "null",
        "true",
        "1e999999999999999999999",
        "\\ud800",
        "\\u0000",
        "9" * 5000,
        "[" * 2000,
    ]
    lot, outcomes = random.Random(7), set()
    for _ in range(800):
        data = bytearray(lot.choice(samples))
        for _ in range(lot.randint(1, 4)):
            at = lot.randrange(len(data))
            data[at : at + lot.choice((0, 1, 9))] = lot.choice((lot.choice(pieces).encode(), lot.randbytes(1)))
        try:
            "".join(read(bytes(data)).problems).encode()
            outcomes.add("read")
        except UsageError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
