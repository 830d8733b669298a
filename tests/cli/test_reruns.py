"""Running a batch again."""

import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

import citebox as api
from citebox import ocr
from citebox.db.deletion import delete_case
from citebox.db.records import find_case_id
from citebox.model.document import Page
from citebox.run import pipeline, plan
from citebox.run.learned_models import load_models
from tests.cli.conftest import BILL, FORM
from tests.cli.test_extract import ANSWER, use
from tests.db.dossiers import count
from tests.endpoint import Response, serve

pytestmark = pytest.mark.usefixtures("without_readers")

EXTRACT = ("extract", "--form", "bill.yaml", "--json")


def bills(number):
    for at in range(number):
        Path(f"bill{at}.txt").write_text(BILL.replace("432", str(500 + at)))
    return [f"bill{at}.txt" for at in range(number)]


def stored(db):
    return count(db, "cases"), count(db, "runs")


def test_a_second_run_opens_only_what_is_new_and_prints_every_case_in_order(citebox, db, monkeypatch):
    files = bills(5)
    first = citebox(*EXTRACT, "--each", *files[::2])
    opened, open_file = [], ocr.open_file
    monkeypatch.setattr(ocr, "open_file", lambda name, *rest: opened.append(name) or open_file(name, *rest))
    second = citebox(*EXTRACT, "--each", *files)
    assert [case["fields"]["total"]["value"] for case in second.lines] == [f"{500 + at}.00" for at in range(5)]
    assert (second.status, second.lines[::2], opened, stored(db)) == (0, first.lines, files[1::2], (5, 5))
    assert "Done already: 3." in second.err


def test_copies_are_one_case_and_namesakes_two_and_each_gets_its_line(citebox, db):
    Path("other").mkdir()
    Path("other/bill.txt").write_text(BILL.replace("432", "18"))
    shutil.copy("bill.txt", "renamed.txt")
    for _ in range(2):
        one, copy, namesake = citebox(*EXTRACT, "--each", "bill.txt", "renamed.txt", "other/bill.txt").lines
        assert one["case"] == copy["case"] != namesake["case"]
        assert [case["documents"][0]["name"] for case in (one, copy)] == ["bill.txt", "renamed.txt"]
        assert stored(db) == (2, 2)


def test_only_reports_that_are_missing_or_out_of_date_are_written(citebox, monkeypatch):
    drawn = []
    monkeypatch.setattr("citebox.reports.pdf.render_pdf", lambda dossier, _: drawn.append(dossier.case.case) or b"%PDF")
    files = bills(3)
    names = [case["case"] for case in citebox(*EXTRACT, "--each", *files, "--out", "out").lines]
    Path("out", names[0], "report.pdf").unlink()
    citebox(*EXTRACT, files[2], "--fresh")
    drawn.clear()
    citebox(*EXTRACT, "--each", *files, "--out", "out")
    assert drawn == [names[0], names[2]]


@pytest.mark.parametrize("change", ["form", "reader", "answers", "learned", "model", "fresh"])
def test_a_change_makes_a_new_run_of_the_same_case(citebox, db, monkeypatch, change):
    flags = []
    with serve(ANSWER) as server:
        if change == "model":
            use(monkeypatch, server)
        elif change == "answers":
            Path("answers.json").write_text('{"total": null}')
            flags = ["--answers", "answers.json"]
        citebox(*EXTRACT, "bill.txt", *flags)
        citebox(*EXTRACT, "bill.txt", *flags)
        assert stored(db) == (1, 1)

        def learned(*given):
            force = load_models(*given)
            return force._replace(calibration=force.calibration.model_copy(update={"learned": "new"}))

        {
            "form": lambda: Path("bill.yaml").write_text(FORM.replace("Amount due", "Subtotal")),
            "reader": lambda: monkeypatch.setenv("CITEBOX_FIGURE_PAGES", "3"),
            "answers": lambda: Path("answers.json").write_text('{"customer": null}'),
            "learned": lambda: monkeypatch.setattr("citebox.cli.extract.load_models", learned),
            "model": lambda: monkeypatch.setenv("CITEBOX_MODEL", "another"),
            "fresh": lambda: flags.append("--fresh"),
        }[change]()
        citebox(*EXTRACT, "bill.txt", *flags)
    assert stored(db) == (1, 2)


def test_changed_code_makes_a_new_run_unless_it_only_shows_results(citebox, db, monkeypatch):
    monkeypatch.setattr(plan, "_PACKAGE", Path("package"))
    monkeypatch.setattr(plan, "_code", plan._code.__wrapped__)
    runs = []
    for changed in ("values/money.py", "web/app.py", "values/money.py", "templates/prompts/extract.j2", "a/b.pyc"):
        Path("package", changed).parent.mkdir(parents=True, exist_ok=True)
        Path("package", changed).write_text(str(runs))
        citebox(*EXTRACT, "bill.txt")
        runs.append(stored(db)[1])
    assert runs == [1, 1, 2, 3, 3]


def test_a_fault_that_one_case_brings_out_does_not_end_its_batch(citebox, db, monkeypatch):
    files, run = bills(3), pipeline.derive

    def faulty(setup, case, documents):
        if documents[0].name == files[1]:
            raise KeyError("Odile Marchetti")
        return run(setup, case, documents)

    monkeypatch.setattr(pipeline, "derive", faulty)
    done = citebox(*EXTRACT, "--each", *files)
    assert [case["fields"]["total"]["value"] for case in done.lines] == ["500.00", "502.00"]
    assert (done.status, stored(db)) == (1, (2, 2))
    assert "bill1.txt: citebox met a fault of its own (KeyError)" in done.err
    assert "Marchetti" not in done.err
    with pytest.raises(KeyError):
        citebox(*EXTRACT, files[1])


def test_a_report_that_cannot_be_made_does_not_end_its_batch(citebox, db, monkeypatch):
    monkeypatch.setattr("citebox.reports.html.render_html", lambda *_: {}["Odile Marchetti"])
    done = citebox(*EXTRACT, "--each", *bills(2), "--out=out")
    assert (done.status, len(done.lines), stored(db)) == (1, 2, (2, 2))
    assert ("a fault of its own (KeyError)" in done.err, "Marchetti" in done.err) == (True, False)


def test_a_case_that_is_deleted_during_its_batch_stays_deleted_and_the_rest_are_done(citebox, db, monkeypatch):
    files, load = bills(3), api.db.load_case
    [first] = citebox(*EXTRACT, files[0]).lines

    def deleting(database, name):
        if name == first["case"]:
            delete_case(db, find_case_id(db, name))
        return load(database, name)

    monkeypatch.setattr(api.db, "load_case", deleting)
    done = citebox(*EXTRACT, "--each", *files)
    assert (done.status, len(done.lines), stored(db)) == (1, 2, (2, 2))
    assert "bill0.txt: its case was deleted" in done.err


@pytest.mark.parametrize("padding", [0, 1_000_000])
def test_two_broken_or_oversized_files_of_one_name_are_two_unread_documents(citebox, monkeypatch, padding):
    monkeypatch.setenv("CITEBOX_FILE_MEGABYTES", "1")
    for folder in ("front", "back"):
        Path(folder).mkdir()
        Path(folder, "scan.jpg").write_text(f"<html>{folder}</html>" + " " * padding)
    done = citebox(*EXTRACT, "bill.txt", "front/scan.jpg", "back/scan.jpg")
    assert [document["unread"] for document in done.lines[0]["documents"]] == [[], [1], [1]]
    assert "a copy" not in done.err


def test_a_name_keeps_its_case_when_its_documents_change(citebox, db):
    named = "--case", "Lot 4", "--replace"
    totals = [citebox(*EXTRACT, file, *named).lines[0]["fields"]["total"]["value"] for file in bills(2)]
    assert (totals, stored(db)) == (["500.00", "501.00"], (1, 2))


def test_a_case_whose_request_failed_is_tried_again(citebox, db, monkeypatch):
    with serve(Response(status=400, body={"error": {"message": "No."}})) as server:
        use(monkeypatch, server)
        assert citebox(*EXTRACT, "bill.txt").status == 1
        server.script(ANSWER)
        assert [citebox(*EXTRACT, "bill.txt").status for _ in range(2)] == [0, 0]
    assert (len(server.requests), stored(db)) == (1, (1, 2))


def test_a_case_whose_reader_crashed_is_tried_again(citebox, db, monkeypatch):
    with monkeypatch.context() as patch:
        crashed = Page(number=1, source="text", unread="The reader crashed.", retry=True)
        patch.setattr("citebox.ocr.formats.text.plain_page", lambda _: crashed)
        assert citebox(*EXTRACT, "bill.txt").status == 1
    assert (citebox(*EXTRACT, "bill.txt").status, stored(db)) == (0, (1, 2))


def test_a_file_that_will_never_open_is_named_each_time_but_makes_no_new_run(citebox, db):
    Path("empty.pdf").touch()
    for _ in range(2):
        done = citebox(*EXTRACT, "bill.txt", "empty.pdf")
        assert (done.status, "empty.pdf is empty" in done.err, stored(db)) == (1, True, (1, 1))


def test_two_commands_at_once_make_one_case_and_one_run(citebox, db, monkeypatch):
    shutil.copy("bill.txt", "renamed.txt")
    both, run = Barrier(2), pipeline.derive
    monkeypatch.setattr(pipeline, "derive", lambda *given: (run(*given), both.wait(60))[0])
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda file: api.extract(file, "bill.yaml"), ["bill.txt", "renamed.txt"])
    assert (one.case, stored(db)) == (other.case, (1, 1))


def test_ctrl_c_stops_a_batch_and_the_same_command_finishes_it(citebox, db):
    command = [*EXTRACT, "--each", *bills(20)]
    with db.transaction() as blocking:  # the batch cannot get past its last case
        Path("last.txt").write_text(BILL)
        [last] = citebox(*EXTRACT, "last.txt").lines
        blocking.run("lock_case", name=last["case"], identity=None)
        given = [sys.executable, "-m", "citebox", *command, "last.txt", "--fresh"]
        with subprocess.Popen(given, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            _, said = process.communicate()
    assert (process.returncode, "goes on from there" in said, "Traceback" in said) == (130, True, False)
    assert (len(citebox(*command).lines), stored(db)) == (20, (21, 21))
