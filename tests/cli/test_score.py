import json
import shlex
from pathlib import Path

import openpyxl
import pytest

from citebox.model.user import OWNER
from citebox.review import service
from tests.cli.conftest import BILL, FORM
from tests.review.office import decide

pytestmark = pytest.mark.usefixtures("without_readers")

SCORE = ("score", "--form", "bill.yaml", "--reference", "right.csv")
MOOD = """\
form: mood
fields:
  calm: &item {type: int, options: [0, 1, 2, 3]}
  rested: *item
  age: {type: int, range: [0, 120]}
  total: {type: int, compute: calm + rested}
  level: {compute: 'band(total, 0, "low", 4, "high")'}
"""


def extract(citebox, *files, form="bill.yaml", **values):
    """With `values`, those are the answers."""
    Path("answers.json").write_text(json.dumps({key: {"value": v, "quote": q} for key, (v, q) in values.items()}))
    outcome = citebox(
        "extract", *files, "--each", "--form", form, "--json", *["--answers", "answers.json"] * bool(values)
    )
    assert outcome.lines, outcome.err
    return outcome.lines


def scored(citebox, reference, form="bill.yaml"):
    Path("right.csv").write_text(reference)
    outcome = citebox("score", "--form", form, "--reference", "right.csv", "--json")
    assert outcome.status == 0, outcome.err
    [score] = outcome.lines
    assert all(warning in outcome.err for warning in score["warnings"])
    return score


def bills(*amounts):
    for name, amount in zip("abcd", amounts, strict=False):
        Path(f"{name}.txt").write_text(BILL.replace("Amount due: $432.00", f"Amount due: ${amount}" if amount else ""))


def test_each_field_has_its_figures_and_each_miss_is_listed(citebox):
    bills("10.00", "20.00", "30.00", None)
    Path("d.txt").write_text("Customer: Odile Marchetti")
    extract(citebox, "a.txt", "b.txt", "c.txt", "d.txt")
    score = scored(citebox, "file,total,customer\na.txt,10,odile marchetti\nb.txt,21\nc.txt,-\nd.txt,40\n")
    total = score["fields"]["total"]
    assert [total[key] for key in ("labelled", "found", "right")] == [3, 3, 1]
    assert total["precision"] == pytest.approx({"value": 1 / 3, "low": 0.0084, "high": 0.9057}, abs=1e-4)
    assert (total["accepted"]["value"], total["escaped"]["value"]) == (1, pytest.approx(2 / 3))
    assert (score["cases"], score["overall"]["f1"]["value"]) == (4, 0.5)
    assert [(one["verdict"], one["value"], one["expected"]) for one in score["misses"]] == [
        ("wrong", "20.00", "21.00"),
        ("extra", "30.00", None),
        ("missed", None, "40.00"),
    ]
    assert not Path("citebox-out").exists()
    assert "error budget of 5%" in scored(citebox, "file,total\na.txt,11\nb.txt,21\n")["warnings"][-1]


def test_cases_are_matched_by_content_and_then_by_name(citebox):
    bills("10.00", "20.00", "30.00", "40.00")
    Path("pair").mkdir()
    for name in "cd":
        Path(f"{name}.txt").rename(f"pair/{name}.txt")
    extract(citebox, "a.txt", "b.txt", "pair")
    Path("a.txt").rename("renamed.txt")
    Path("a.txt").write_text("Another bill under the old name")
    Path("b.txt").unlink()
    reference = "file,total,customer\nrenamed.txt,10\na.txt,99\nb.txt,20\npair,,Odile Marchetti\ngone.txt,1\n"
    score = scored(citebox, reference)
    assert (score["cases"], score["misses"], score["unmatched"]) == (3, [], ["a.txt", "gone.txt"])
    to_extract, lost, by_name = score["warnings"]
    assert ("gone.txt (line 6)" in lost, "b.txt (line 4)" in by_name) == (True, True)
    assert citebox(*shlex.split(to_extract.partition("citebox ")[2]), "--json").status == 0
    assert scored(citebox, reference)["unmatched"] == ["gone.txt"]


def test_with_nothing_to_score_it_says_what_to_extract(citebox):
    Path("right.csv").write_text("file,total\nbill.txt,432")
    outcome = citebox(*SCORE)
    assert (outcome.status, outcome.out) == (2, "")
    assert "citebox extract --each --form bill.yaml bill.txt" in outcome.err


def test_a_blind_case_shows_nothing_of_the_engines_answers(citebox):
    Path("bill.yaml").write_text(FORM + "review: dual_blind\n")
    citebox("extract", "bill.txt", "--form", "bill.yaml", "--json")
    Path("right.csv").write_text("file,total\nbill.txt,1")
    outcome = citebox(*SCORE)
    assert (outcome.status, "review is blind" in outcome.err, "432" in outcome.out + outcome.err) == (2, True, False)


def test_runs_are_compared_on_the_cases_that_they_share(citebox):
    bills("10.00", "20.00")
    extract(citebox, "a.txt", "b.txt")
    extract(citebox, "a.txt", total=("400.00", "Subtotal: 400.00"))
    score = scored(citebox, "file,total\na.txt,10\nb.txt,20\n")
    assert [(one["name"], one["cases"], one["overall"]["right"]) for one in score["variants"]] == [
        ("answers", 1, 0),
        ("local", 1, 1),
    ]
    assert any("the figures mix them" in warning for warning in score["warnings"])


def test_a_scale_has_its_error_beside_its_coverage_and_the_band_follows_from_the_items(citebox):
    Path("mood.yaml").write_text(MOOD)
    for name in "abc":
        Path(f"{name}.txt").write_text(f"Visit {name}\nCalm: 3\nRested: 2\n")
    for file in ("a.txt", "b.txt"):
        extract(citebox, file, form="mood.yaml", calm=(3, "Calm: 3"), rested=(2, "Rested: 2"))
    extract(citebox, "c.txt", form="mood.yaml", calm=(3, "Calm: 3"))
    [scale] = scored(citebox, "file,calm,rested\na.txt,3,1\nb.txt,0,2\nc.txt,2,0\n", "mood.yaml")["scales"]

    def pair(one):
        return one["mean_absolute_error"], one["scored"], one["labelled"]

    assert pair(scale["overall"]) == (1, 5, 6)
    assert {name: pair(one) for name, one in scale["items"].items()} == {"calm": (4 / 3, 3, 3), "rested": (0.5, 2, 3)}
    assert [pair(one) for one in scale["cases"].values()] == [(0.5, 2, 2), (1.5, 2, 2), (1, 1, 2)]
    level = scale["bands"]["level"]
    assert (level["labelled"], level["given"], level["accuracy"]["value"]) == (3, 2, 0.5)


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "jsonl"])
def test_an_export_is_a_reference_that_its_own_cases_meet(citebox, suffix):
    Path("bill.yaml").write_text(FORM + "  due: {type: date, labels: [Due on]}\n")
    extract(citebox, "bill.txt")
    assert citebox("export", "--form", "bill.yaml", "--to", f"out.{suffix}").status == 0
    [score] = citebox("score", "--form", "bill.yaml", "--reference", f"out.{suffix}", "--json").lines
    assert (list(score["fields"]), score["overall"]["right"]) == (["customer", "total", "due"], 2)
    assert (score["misses"], score["warnings"]) == ([], [])


def test_the_page_links_a_miss_to_its_citation_and_text_stays_text(citebox, visit):
    extract(citebox, "bill.txt")
    hostile = "=1+1<img src=x onerror=alert(1)>"
    Path("right.csv").write_text(f"file,total,customer\nbill.txt,432,{hostile}\n")
    outcome = citebox(*SCORE)
    assert (outcome.status, "50.0%" in outcome.out) == (0, True)

    folder = Path("citebox-out/score-bill").absolute()
    sheet = openpyxl.load_workbook(folder / "score.xlsx")["Cases"]
    _, customer, reference, total, _ = sheet[2]
    assert (reference.value, reference.data_type, total.value) == (hostile, "s", 432)
    assert customer.fill.fgColor.rgb != total.fill.fgColor.rgb

    page = visit((folder / "score.html").read_text())
    assert (page.locator("svg").count(), page.locator("img").count()) == (2, 0)
    page.locator(".misses").get_by_role("link", name="Page 1").click()
    assert page.locator(":target blockquote .value").inner_text() == "Odile Marchetti"
    assert hostile in page.locator(":target").inner_text()


def test_cases_that_were_learned_from_are_named(citebox):
    bills("10.00", "20.00", "30.00", "40.00")
    Path("taught.csv").write_text("file,total\na.txt,10\nb.txt,20\nc.txt,30\ngone.txt,1\n")
    taught = citebox("learn", "--form", "bill.yaml", "--from", "taught.csv")
    assert (taught.status, "line 5" in taught.err) == (0, True)
    first, _ = extract(citebox, "a.txt", "d.txt")
    score = scored(citebox, "file,total\na.txt,10\nd.txt,40\n")
    assert score["learned_from"] == [first["case"]]
    assert score["warnings"][0].startswith("1 of the 2 cases were learned from")


def test_a_correction_counts_in_the_audit_and_not_in_the_score(citebox, monkeypatch, db):
    monkeypatch.setenv("CITEBOX_AUDIT_SHARE", "100%")
    bills("10.00", "20.00")
    at = service.ReviewService(db)
    for case in extract(citebox, "a.txt", "b.txt"):
        decide(at, OWNER, service.case_id(at, case["case"]), service.DecisionInput(path="total", typed="400.00"))
    score = scored(citebox, "file,total\na.txt,400\nb.txt,400\n")
    [audit] = score["audits"]
    assert (score["overall"]["right"], audit["errors"]["count"], audit["errors"]["total"]) == (0, 2, 2)
    assert "breaks the error budget" in score["warnings"][-1]
