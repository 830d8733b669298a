"""A form with a summary, through the commands."""

import csv
import json
from pathlib import Path

import pytest

from tests.endpoint import answering, said, serve
from tests.verify.summaries.drafts import HOME, INVENTED, NOTE, SLEEP, is_judging, judging, marks

FORM = "form: visit\nfields:\n  dose: {type: int, labels: [Dose]}\n  story: {type: summary, judge: true}\n"
EXTRACT = ("extract", "note.txt", "--form", "visit.yaml", "--json")


@pytest.fixture(autouse=True)
def files(citebox):
    Path("visit.yaml").write_text(FORM)
    Path("note.txt").write_text(NOTE)


def test_another_judge_is_named_and_asked_anew_while_the_draft_is_reused(citebox, monkeypatch):
    with serve(judging(answering(dose=[said("50", "Dose: 50")], story=[SLEEP, INVENTED, HOME]), marks(5))) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        assert citebox(*EXTRACT).status == 0
        monkeypatch.setenv("CITEBOX_JUDGE_MODEL", "strict")
        outcome = citebox(*EXTRACT)
    assert [is_judging(request) for request in server.requests] == [False, False, True, True]
    assert "judged by strict" in outcome.err and outcome.lines[0]["run"]["summaries"]["story"]["judge"] == "strict"
    assert citebox("export", "--form", "visit.yaml", "--to", "all.csv").status == 0
    [row] = csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines(keepends=True))
    assert row["story"].splitlines() == [SLEEP["sentence"], HOME["sentence"]]


def test_the_local_engine_scoring_and_learning_pass_over_a_summary(citebox):
    outcome = citebox(*EXTRACT)
    story = outcome.lines[0]["fields"]["story"]
    assert (outcome.status, story["status"], story["needs_review"]) == (0, "unread", False)
    Path("labels.jsonl").write_text(
        json.dumps({"file": "note.txt", "fields": {"dose": 50, "story": ["She is tired."]}})
    )
    scored = citebox("score", "--form", "visit.yaml", "--reference", "labels.jsonl")
    assert scored.status == 0 and "story" not in scored.out.casefold()
    assert citebox("learn", "--form", "visit.yaml", "--from", "labels.jsonl").status == 0


def test_nothing_that_rests_on_unwritten_prose_is_marked_or_said_to_be_unchecked(citebox):
    more = """\
  verdict: {options: [good, poor], needs: [story], review: always}
  is_good: {compute: 'verdict == "good"'}
  is_high: {compute: 'is_good and dose > 10'}
checks:
  - {name: agrees, assert: 'verdict == "good"'}
"""
    Path("visit.yaml").write_text(FORM + more)
    outcome = citebox(*EXTRACT[:-1], "--no-store", "--out", "out")
    assert "Nothing is marked for review" in outcome.out and "agrees" not in outcome.out
    assert 'id="checks"' not in next(Path("out").glob("*/report.html")).read_text()
    assert json.loads(next(Path("out").glob("*/result.json")).read_text())["checks"][0]["result"] == "unknown"
