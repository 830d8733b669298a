from datetime import datetime
from pathlib import Path

import pytest

from citebox.db import snapshot
from citebox.errors import NotFoundError, UnavailableError, UsageError
from citebox.learning import labels
from citebox.learning.labels.loader import read_labels
from citebox.model.form import Form
from citebox.verify.cells import UNANSWERED
from tests.builders import document_of
from tests.db.dossiers import dossier_of, save_case
from tests.reports.exports.reading import csv_rows, exported, json_lines, sheet_rows
from tests.review.office import ANA, BO, FIELDS, JUDGE, lines, said, stating
from tests.review.test_dual import answer, dual

TOTAL = stating(said("25.00", "Total 25.00"))
MONEY = {"type": "money"}
STANDINGS = {
    "sure": (MONEY, TOTAL, "25.00", "found", "unreviewed"),
    "doubted": (MONEY | {"review": "always"}, TOTAL, "25.00", "found", "needs_review"),
    "accepted": (MONEY, TOTAL, "25.00", "found", "confirmed"),
    "changed": (MONEY, TOTAL, "22.75", "found", "corrected"),
    "missing": (MONEY, stating(), "", "not_found", "unreviewed"),
    "nil": (MONEY | {"absent": "0.00"}, stating(), "0.00", "not_found", "unreviewed"),
    "unknown": (MONEY | {"absent": "0.00"}, UNANSWERED, "", "unread", "needs_review"),
    "beside": (MONEY | {"when": "sure > 100"}, TOTAL, "", "not_applicable", "unreviewed"),
    "torn": (MONEY, stating(*TOTAL.claims, said("22.75", "Subtotal 22.75")), "", "conflict", "needs_review"),
    "invented": (MONEY, stating(said("99.00", "Total 99.00")), "", "unsupported", "needs_review"),
}


@pytest.fixture
def every_standing(office):
    fields, answers = ({name: row[at] for name, row in STANDINGS.items()} for at in (0, 1))
    slip = office.run(fields=fields, **answers)
    slip.do("accept", "accepted")
    slip.do("correct", "changed", BO, typed="22.75")
    return slip


def test_every_standing_of_a_value_can_be_told_apart_in_every_format(office, every_standing):
    for to in ("out.csv", "out.xlsx", "out.jsonl"):
        exported(office, to)
    [text], [cells], [line] = csv_rows("out.csv"), sheet_rows("out.xlsx"), json_lines("out.jsonl")
    for name, (_, _, value, status, review) in STANDINGS.items():
        assert (text[name], text[f"{name}.status"], text[f"{name}.review"]) == (value, status, review)
        assert [cells[name + key].value for key in ("", ".status", ".review")] == [
            float(value) if value else None,
            status,
            review,
        ]
        assert (line["fields"].get(name) or "", line["status"][name], line["review"][name]) == (value, status, review)
    assert line["doubtful"] == every_standing.case.doubtful and "torn" in line["doubtful"]
    assert line["fields"].keys() == STANDINGS.keys() - {"unknown", "torn", "invented"}
    assert len({cells[name].fill.fgColor.rgb for name in ("missing", "unknown", "torn", "accepted")}) == 4


def test_the_long_form_has_each_place_with_its_reviewer_and_keeps_rivals_apart(office, every_standing):
    exported(office, "out.csv")
    exported(office, "out.jsonl")
    rows, lines = csv_rows("out.citations.csv"), json_lines("out.citations.jsonl")
    assert list(rows[0]) == list(lines[0])
    changed = next(row for row in lines if row["path"] == "changed")
    place = every_standing.case.cell("changed").evidence[0]
    assert (changed["value"], changed["reviewer"], changed["confidence"]) == ("22.75", "bo", 1)
    assert (changed["document"], changed["page"], changed["quote"]) == ("slip.png", 1, place.quote)
    assert changed["box"] == list(place.boxes[0])
    torn = [(row["role"], row["value"], row["quote"]) for row in rows if row["path"] == "torn"]
    assert sorted(torn) == [("rival", "22.75", "Subtotal 22.75"), ("rival", "25.00", "Total 25.00")]


def test_a_table_has_a_sheet_and_a_list_is_confirmed_only_when_all_of_it_is(office):
    slip = office.run(payers=stating(said("Ines Okoro"), said("Tom Vale")), lines=lines("Rope 12.50", "Tar 7.00"))
    slip.do("complete", "payers")
    slip.do("accept", "payers.0")
    assert exported(office, "out.csv").files == [Path(f"out{part}.csv") for part in ("", ".citations", ".lines")]
    [case] = csv_rows("out.csv")
    assert (case["payers"], case["payers.review"]) == ("Ines Okoro\nTom Vale", "unreviewed")
    assert "lines" not in case
    slip.do("accept", "payers.1")
    exported(office, "out.xlsx")
    assert sheet_rows("out.xlsx")[0]["payers.review"].value == "confirmed"
    rows = [[row[key].value for key in ("case", "row", "what", "amount")] for row in sheet_rows("out.xlsx", "lines")]
    assert rows == [["slip", 0, "Rope", 12.5], ["slip", 1, "Tar", 7]]


def test_a_documents_text_stays_text_and_its_numbers_stay_numbers(office):
    text = 'Payee =HYPERLINK("x") Zoë\nRefund -12.50\nNo. 00417\nOn 4 March 2031'
    fields = {"payee": {}, "refund": MONEY, "case": {"type": "id"}, "day": {"type": "date"}}
    office.run(
        "+name",
        [document_of(text, name="=a\0.txt")],
        fields,
        payee=stating(said('=HYPERLINK("x") Zoë')),
        refund=stating(said("-12.50")),
        case=stating(said("00417")),
        day=stating(said("2031-03-04", "4 March 2031")),
    )
    exported(office, "out.csv")
    exported(office, "out.xlsx")
    keys = ("case", "file", "payee", "refund", "case.value", "day")
    plain = ["'+name", "'=a\ufffd.txt", '\'=HYPERLINK("x") Zoë', "-12.50", "00417", "2031-03-04"]
    assert [csv_rows("out.csv")[0][key] for key in keys] == plain
    assert csv_rows("out.citations.csv")[0]["quote"].startswith("'=")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    cells = [sheet_rows("out.xlsx")[0][key] for key in keys]
    assert "".join(cell.data_type for cell in cells) == "sssnsd"
    assert [cell.value for cell in cells[3:]] == [-12.5, "00417", datetime.fromisoformat("2031-03-04")]


def test_cases_of_different_versions_of_a_form_share_one_sheet(office, monkeypatch):
    monkeypatch.setattr(snapshot, "_AT_ONCE", 2)
    office.run("b", fields={"total": MONEY, "lines": {}}, total=TOTAL, lines=stating(said("Rope")))
    office.run("c", fields={"lines": {"columns": {"what": {}, "amount": MONEY}}}, lines=lines("Tar 7.00"))
    office.run("a", fields={"total": {}, "lines": {"columns": {"what": {}}}}, total=TOTAL)
    other = dossier_of("other")
    save_case(office.db, other._replace(case=other.case.model_copy(update={"form": "other"})))
    exported(office, "out.xlsx", Form(form="test", fields={"tip": MONEY}))
    rows = sheet_rows("out.xlsx")
    assert list(rows[0])[:5] == ["case", "file", "tip", "total", "lines"]
    assert [[row[key].value for key in ("case", "total", "total.status", "lines", "tip.status")] for row in rows] == [
        ["a", "25.00", "found", None, "not_asked"],
        ["b", 25, "found", "Rope", "not_asked"],
        ["c", None, "not_asked", None, "not_asked"],
    ]
    assert [row["amount"].value for row in sheet_rows("out.xlsx", "lines")] == [7]


@pytest.mark.parametrize("review", ["dual", "dual_blind"])
def test_an_export_holds_no_answer_of_a_dual_review_until_both_have_handed_in(office, review):
    def files():
        return {file: file.read_text("utf-8-sig") for to in ("o.csv", "o.jsonl") for file in exported(office, to).files}

    slip = dual(office, review=review, engine={"total": stating(said("22.75"))})
    before = files()
    answer(slip, ANA)
    assert files() == before
    assert ("22.75" in "".join(before.values())) == (review == "dual")
    assert csv_rows("o.csv")[0]["total.status"] == ("found" if review == "dual" else "withheld")
    answer(slip, BO, total="7")
    files()
    assert [csv_rows("o.csv")[0][key] for key in ("total.status", "paid", "paid.review")] == [
        "conflict",
        "cash",
        "confirmed",
    ]
    slip.do("choose", "total", JUDGE, choice=0)
    files()
    assert csv_rows("o.csv")[0]["total"] == "25.00"


@pytest.mark.parametrize("to", ["out.csv", "out.xlsx", "out.jsonl"])
def test_an_export_reads_back_as_a_reference_in_which_the_unknown_is_unlabelled(office, to):
    fields = FIELDS | {"tip": MONEY | {"absent": "0.00"}}
    answers = {"payers": stating(said("Ines Okoro"), said("Tom Vale")), "lines": lines("Rope 12.50")}
    slip = office.run(fields=fields, total=TOTAL, returns=UNANSWERED, **answers)
    Path("slip.png").touch()
    exported(office, to)
    read = read_labels(Path(to), slip.dossier.form)
    assert not read.problems
    [label] = read.labels
    absent = dict.fromkeys(("insured", "paid"), ())
    assert label.values == {"total": ("25.00",), "payers": ("Ines Okoro", "Tom Vale"), "tip": ("0.00",)} | absent
    [outcome] = labels.compare("tip", slip.dossier.form.fields["tip"], label, slip.case.fields["tip"])
    assert outcome.verdict == "absent"
    assert label.rows == ({} if to == "out.csv" else {"lines": ({"what": "Rope", "amount": "12.50"},)})


@pytest.mark.parametrize("to", ["out.csv", "out.xlsx", "out.jsonl"])
@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "Full"), UnavailableError)],
    ids=["interrupted", "full"],
)
def test_an_export_that_fails_leaves_the_earlier_one_and_nothing_else(office, monkeypatch, to, fault, raised):
    def fail(*_):
        raise fault

    office.run("a")
    exported(office, to)
    before = {file: file.read_bytes() for file in Path().iterdir()}
    office.run("b")
    monkeypatch.setattr("citebox.reports.exports.files.rows_of", fail)
    monkeypatch.setattr("citebox.reports.exports.files.case_line", fail)
    with pytest.raises(raised):
        exported(office, to)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_what_cannot_be_exported_is_named_and_nothing_is_written(office):
    office.run("a")
    office.run("b")
    Path("folder.csv").mkdir()
    for arguments, error, text in [
        (("out.xls",), UsageError, "End it in .csv"),
        (("out.pdf",), UsageError, "Choose one, or export"),
        (("folder.csv",), UsageError, "is not a file"),
        (("out.csv", "tests"), NotFoundError, 'did you mean "test"'),
        (("out.csv", "test", "c"), NotFoundError, 'has no case "c"'),
    ]:
        with pytest.raises(error, match=text):
            exported(office, *arguments)
    assert list(Path().iterdir()) == [Path("folder.csv")]
