import json
import re
from pathlib import Path

import psycopg
import pytest

from citebox.learning import training
from citebox.run import learn as run_learn
from tests.learning.slips import FORM, slip, write_labels

pytestmark = pytest.mark.usefixtures("without_readers")

NEW = slip(900)


def stored(database_url, table):
    with psycopg.connect(database_url) as connection:
        return connection.execute(f"SELECT * FROM citebox.{table}").fetchall()


def test_before_anything_is_learned_the_result_and_the_terminal_say_uncalibrated(extract):
    result = extract()
    assert result["fields"]["owed"]["value"] == NEW.total
    assert (result["run"]["calibration"]["calibrated"], result["run"]["calibration"]["promise"]) == (False, None)
    assert "Confidence is uncalibrated" in result["said"]


@pytest.mark.usefixtures("with_readers")
def test_labels_teach_the_right_value_and_earn_a_promise(learn, extract):
    extract()
    taught = learn(range(50))
    assert taught.status == 0
    assert ["Owed", "50", "0.000", "1.000", "100%", "0", "of", "50"] in map(str.split, taught.out.splitlines())
    assert "With 90% confidence, at most 5% of the values accepted without review are wrong" in taught.out

    result = extract("--out", "out")
    owed, calibration = result["fields"]["owed"], result["run"]["calibration"]
    assert (owed["value"], owed["needs_review"], "signals" in owed) == (NEW.owed, False, False)
    assert owed["confidence"] == owed["evidence"][0]["confidence"] >= calibration["threshold"]
    assert (calibration["cases"], calibration["promise"]) == (50, {"max_error": 0.05, "level": 0.9})
    assert "at most 5%" in result["said"]
    report = " ".join(next(Path("out").glob("*/report.html")).read_text().split())
    assert "at most 5% of the values accepted" in report and "Chance of being right: 9" in report
    assert "ncalibrated" not in report


def test_the_budget_of_a_run_or_a_form_chooses_the_promise_without_learning_again(learn, extract):
    taught = learn(range(30))
    assert "not enough for a promise" in taught.out and "at most 5% wrong will probably take 15 to" in taught.out
    assert extract()["run"]["calibration"]["promise"] is None
    more = re.search(r"at most 1% wrong will probably take (\d+) to", extract("--max-error", "1%")["said"])
    assert 230 / 2 <= 30 + int(more[1]) <= 230  # it takes 230 independent values, and a slip has two
    assert extract("--max-error", "10%")["run"]["calibration"]["promise"]["max_error"] == 0.1

    strict = extract("--max-error", "0.01%")["fields"]["owed"]
    assert strict["needs_review"] and "99.99% to be accepted" in strict["reasons"][0]["text"]

    Path("slip.yaml").write_text(f"{FORM}max_error: 20%\ntitle: Freight\n")
    assert extract()["run"]["calibration"]["promise"]["max_error"] == 0.2


@pytest.mark.parametrize("budget", ["5", "0", "-1%", "nan", "some"])
def test_a_budget_that_is_no_small_share_is_refused(citebox, learn, budget):
    by_flag = citebox("extract", NEW.write(), "--form", "slip.yaml", f"--max-error={budget}")
    Path("slip.yaml").write_text(f"{FORM}max_error: {budget}\n")
    by_form = learn()
    assert by_flag.status == by_form.status == 2
    assert "Write it as 5% or as 0.05" in by_flag.err and "slip.yaml, line 6" in by_form.err


def test_a_few_labels_teach_but_calibrate_nothing(learn, extract):
    assert "Calibrating takes a fair sample of 25 values" in learn(range(6)).out
    result = extract("--max-error", "10%")
    assert result["fields"]["owed"]["value"] == NEW.owed
    assert result["run"]["calibration"]["learned"] and not result["run"]["calibration"]["calibrated"]
    assert "has no effect" in result["said"]


def test_a_later_learn_keeps_earlier_labels_though_their_files_are_gone(learn):
    learn(range(10))
    for number in range(10):
        Path(slip(number).name).unlink()
    assert "7 cases labelled now, 8 cases labelled earlier" in learn(range(8, 15)).out
    assert "Learned from 15 cases labelled earlier" in learn().out


def test_learning_nothing_new_makes_no_stored_run_stale(learn, extract):
    learn(range(15))
    first = extract()["run"]
    learn()
    assert extract()["run"] == first


def test_an_earlier_model_is_not_credited_for_labels_that_it_was_taught(learn):
    """Nothing but each slip's own amount tells which is meant, so a model does well only on slips that it has seen."""

    def either(one):
        return {"owed": one.owed if int(one.owed[-1]) % 2 else one.total}

    def overall(out):
        return next(line.split()[2:4] for line in out.splitlines() if line.startswith("All"))

    first = overall(learn(range(20), fields=either).out)
    assert overall(learn().out) == [first[1], first[1]]


def test_a_worse_model_does_not_replace_the_earlier_but_its_calibration_gains(learn, extract, monkeypatch):
    learn(range(15))
    train = training.local.train

    def badly(form, studied, threads):
        return train(form, studied[:1])._replace(held_out=[training.local.engine_for(None, one) for one in studied])

    monkeypatch.setattr(training.local, "train", badly)
    assert "The earlier model stays: on held-out cases the new model has F1 0.500" in learn(range(15, 50)).out
    result = extract()
    assert result["fields"]["owed"]["value"] == NEW.owed
    assert result["run"]["calibration"]["cases"] == 50 and result["run"]["calibration"]["promise"]


def test_an_interrupted_learn_leaves_the_earlier_model_and_labels(learn, database_url, monkeypatch):
    learn(range(6))
    before = stored(database_url, "learnings"), stored(database_url, "lessons")
    save = run_learn.save_learning

    def interrupted(learnings):
        yield from learnings
        raise KeyboardInterrupt

    monkeypatch.setattr(run_learn, "save_learning", lambda *given: save(*given[:-1], interrupted(given[-1])))
    assert learn(range(6, 12)).status == 130
    assert (stored(database_url, "learnings"), stored(database_url, "lessons")) == before


def test_bad_labels_and_values_that_are_not_printed_are_named(citebox, learn):
    Path("empty.pdf").touch()
    odd = [
        {"file": slip(20).write(), "fields": {"owed": "7777.77"}},
        {"file": "lost.txt", "fields": {"owed": "1.00"}},
        {"file": "empty.pdf", "fields": {"owed": "1.00"}},
    ]
    labels = Path(write_labels(range(6)))
    labels.write_text("\n".join([labels.read_text(), *map(json.dumps, odd)]))
    done = citebox("learn", "--form", "slip.yaml", "--from", labels)
    assert done.status == 1
    assert "1 labelled value" in done.out and "slip-20.txt: owed “7777.77”" in done.out and "7 cases" in done.out
    assert "lost.txt" in done.err and "line 9 is left out" in done.err


def test_a_tables_value_that_is_not_printed_is_named_too(learn):
    Path("slip.yaml").write_text(FORM + "  loads: {columns: {goods: {}, fragile: {type: bool}}}\n")
    rows = [{"goods": "lamp glass", "fragile": True}, {"goods": "barrels of tar", "fragile": False}]
    out = learn(range(1), fields=lambda one: {"owed": one.owed, "loads": rows}).out
    assert "1 labelled value" in out and "slip-0.txt: loads.goods “barrels of tar”" in out


def test_labels_that_no_reader_could_match_are_not_blamed_on_their_number(learn):
    out = learn(range(50), fields=lambda one: {"owed": one.owed if int(one.owed[-1]) % 2 else one.total}).out
    assert "out of reach for now" in out and "more labelled case" not in out


def test_with_nothing_to_learn_from_it_says_what_to_give(learn):
    done = learn()
    assert done.status == 2 and "--from" in done.err


def test_a_changed_question_sets_the_model_aside_and_says_so(learn, extract):
    learn(range(15))
    Path("slip.yaml").write_text(FORM.replace("type: name", "type: date"))
    result = extract()
    assert result["fields"]["owed"]["value"] == NEW.total and result["run"]["calibration"]["learned"] is None
    assert "the form's questions or checks have changed" in result["run"]["notes"][-1]

    assert "for carrier no longer fit the form" in learn().out
    assert extract()["fields"]["owed"]["value"] == NEW.owed


def test_another_way_of_reading_keeps_the_model_but_not_its_calibration(learn, extract, monkeypatch):
    learn(range(15))
    monkeypatch.setenv("CITEBOX_FIGURE_PAGES", "3")
    result = extract()
    assert result["fields"]["owed"]["value"] == NEW.owed and not result["run"]["calibration"]["calibrated"]
    assert "The calibration is not used" in result["said"]


def test_what_another_version_stored_is_set_aside_and_not_misread(learn, extract, database_url):
    learn(range(6))
    with psycopg.connect(database_url) as connection:
        connection.execute("""UPDATE citebox.learnings SET data = data::jsonb || '{"version": 2}'""")
    assert "another version of citebox" in extract()["said"]


def test_a_run_without_the_database_says_that_it_uses_nothing_learned(learn, extract):
    learn(range(6))
    result = extract("--no-store")
    assert result["fields"]["owed"]["value"] == NEW.total
    assert "Nothing that citebox has learned is used" in result["run"]["notes"][-1]


@pytest.mark.parametrize(
    ("form", "code"),
    [
        (FORM.replace("type: money", "type: money, review: always"), "always_reviewed"),
        (f"{FORM}checks: [{{name: small, assert: owed < 1, say: Too much.}}]\n", "check_failed"),
    ],
    ids=["always", "check"],
)
def test_a_hard_doubt_goes_to_review_however_sure_the_value(learn, extract, form, code):
    Path("slip.yaml").write_text(form)
    assert ["Owed", "20", "0.000", "1.000", "0%", "–"] in map(str.split, learn(range(20)).out.splitlines())
    owed = extract()["fields"]["owed"]
    assert owed["value"] == NEW.owed and owed["needs_review"]
    assert code in [reason["code"] for reason in owed["reasons"]]


def test_a_field_that_is_seldom_labelled_stays_outside_the_promise_in_a_spanish_report_too(learn, extract):
    Path("slip.yaml").write_text(FORM.replace("en-US", "es-MX"))
    learn(range(5))
    assert "outside any promise: carrier" in learn(range(5, 50), fields=lambda one: {"owed": one.owed}).out
    assert extract("--out", "out")["run"]["calibration"]["fields"] == ["owed"]
    report = " ".join(next(Path("out").glob("*/report.html")).read_text().split())
    assert "como máximo el 5% de los valores" in report and "sin garantía alguna: Carrier." in report
    assert "Probabilidad de acierto" in report and "(sin calibrar)" in report


def test_what_is_learned_holds_no_text_and_a_label_goes_with_its_case(citebox, learn, extract, database_url):
    learn(range(6))
    kept = str(stored(database_url, "learnings")).lower()
    assert not any(word.lower() in kept for word in ("quay", slip(0).carrier.split()[0], f'"{slip(0).owed}"'))
    assert citebox("delete", extract(number=0)["case"]).status == 0
    assert len(stored(database_url, "lessons")) == len(stored(database_url, "documents")) == 5


def test_forgetting_removes_labels_model_and_the_documents_of_no_case(learn, extract, database_url):
    learn(range(6))
    extract(number=0)
    assert "the labels of 6 cases" in learn((), "--forget").out
    assert [len(stored(database_url, table)) for table in ("learnings", "lessons", "documents")] == [0, 0, 1]
    assert extract(number=0)["fields"]["owed"]["value"] == slip(0).total


def test_a_copy_of_a_document_counts_once_though_its_file_differs(citebox, learn, extract):
    lines = Path(write_labels(range(20))).read_text().splitlines()
    for number, line in enumerate(lines[:]):
        Path(f"copy-{number}.txt").write_bytes(slip(number).text.replace("\n", "\r\n").encode())
        lines.append(json.dumps(json.loads(line) | {"file": f"copy-{number}.txt"}))
    Path("labels.jsonl").write_text("\n".join(lines))
    taught = citebox("learn", "--form", "slip.yaml", "--from", "labels.jsonl")
    assert "the same text: 20 cases" in " ".join((taught.out + taught.err).split())
    assert extract()["run"]["calibration"]["cases"] == 20
