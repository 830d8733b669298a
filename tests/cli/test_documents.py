"""Adding and removing a stored case's documents, and what a run may not take from a case."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pypdf
import pytest

import citebox as library
from citebox import db as database
from citebox.run import pipeline
from tests.cli.conftest import BILL, FORM
from tests.cli.test_extract import ANSWER, use
from tests.db.dossiers import count, query
from tests.endpoint import serve
from tests.web.app import docket

EXTRACT = ("extract", "--form", "bill.yaml", "--json")
JONES = (*EXTRACT, "--case", "Jones")


@pytest.fixture(autouse=True)
def papers(citebox):
    Path("head.txt").write_text("Harrow Lane Joinery\n\nCustomer: Odile Marchetti\n")
    Path("rider.txt").write_text("Rider\n\nAmount due: $650.00\n")
    Path("note.txt").write_text("Delivered to the side door.\n")


def stored(db, name="Jones"):
    return database.load_case(db, name).case


def names(db, name="Jones"):
    return [document.name for document in stored(db, name).documents]


def test_a_document_is_added_and_removed_with_the_stored_form_inputs_and_files(citebox, db):
    Path("bill.yaml").write_text(FORM + "inputs:\n  as_of: {type: date}\n")
    citebox(*JONES, "head.txt", "--input", "as_of=2031-05-02")
    for gone in ("head.txt", "bill.yaml"):
        Path(gone).unlink()
    [case] = citebox("add", "Jones", "rider.txt", "--json").lines
    assert [case["fields"][name]["value"] for name in ("customer", "total")] == ["Odile Marchetti", "650.00"]
    assert (case["inputs"], names(db)) == ({"as_of": "2031-05-02"}, ["head.txt", "rider.txt"])
    [case] = citebox("remove", "Jones", "head.txt", "--json").lines
    assert (case["fields"]["customer"]["value"], names(db)) == (None, ["rider.txt"])


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        (("remove", "Jones", "bill.txt"), 2, "no document left"),
        (("remove", "Jones", "rider.txt"), 2, 'no document "rider.txt". It has bill.txt'),
        (("add", "Jonas", "rider.txt"), 2, 'Did you mean "Jones"'),
        (("add", "Jones", "rider.txt", "empty.pdf"), 1, "Nothing was added"),
        (("add", "Jones", "copy.txt"), 0, "copy.txt is in the case already, as bill.txt"),
        (("add", "Jones", "new/bill.txt"), 2, "another file called bill.txt"),
        (("add", "Jones", "spoilt/bill.txt", "--replace"), 1, "bill.txt is empty"),
    ],
)
def test_a_change_that_makes_no_sense_leaves_the_case_as_it_is(citebox, db, command, status, said):
    citebox(*JONES, "bill.txt")
    shutil.copy("bill.txt", "copy.txt")
    for name, text in {"empty.pdf": "", "new/bill.txt": "Amount due: $9.00", "spoilt/bill.txt": ""}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    done = citebox(*command, "--json")
    assert (done.status, said in done.err, count(db, "runs")) == (status, True, 1), done.err


def test_a_new_version_takes_the_place_of_its_document_when_that_is_asked_for(citebox, db):
    citebox(*JONES, "bill.txt", "note.txt")
    Path("bill.txt").write_text(BILL.replace("432", "18"))
    assert citebox("add", "Jones", "bill.txt", "--replace", "--json").status == 0
    assert (names(db), stored(db).cell("total").value) == (["bill.txt", "note.txt"], "18.00")
    Path("bill.txt").write_text(BILL)
    older = citebox(*JONES, "bill.txt")
    assert (older.status, "has a later version" in older.err, stored(db).cell("total").value) == (2, True, "18.00")


@pytest.mark.parametrize("second", ["add", "extract"])
def test_neither_of_two_changes_at_once_is_lost(citebox, db, monkeypatch, second):
    citebox(*JONES, "head.txt")
    both, run, calls = Barrier(2), pipeline.derive, []

    def together(*given):
        calls.append(given)
        if len(calls) <= 2:
            both.wait(60)
        return run(*given)

    monkeypatch.setattr(pipeline, "derive", together)
    with ThreadPoolExecutor(2) as pool:
        one = pool.submit(library.add_documents, "Jones", "rider.txt")
        if second == "add":
            other = pool.submit(library.add_documents, "Jones", "note.txt")
        else:
            monkeypatch.setattr("citebox.run.workspace.Watcher.warn", lambda *_: None)
            other = pool.submit(library.extract, "head.txt", "bill.yaml", case="Jones", fresh=True)
    assert one.result().case == other.result().case
    assert set(names(db)) == {"head.txt", "rider.txt", *["note.txt"] * (second == "add")}


def test_an_addition_uses_the_engine_that_the_case_had(citebox, db, monkeypatch):
    citebox(*JONES, "bill.txt")
    with serve(ANSWER) as server, monkeypatch.context() as patch:
        use(patch, server)
        citebox("add", "Jones", "note.txt", "--json")
        assert (stored(db).run.engine, server.requests) == ("local", [])
        citebox(*EXTRACT, "bill.txt", "--case", "Asked")
    refused = citebox("add", "Asked", "note.txt", "--json")
    assert (refused.status, "was read with a model" in refused.err, names(db, "Asked")) == (2, True, ["bill.txt"])


def test_the_originals_are_saved_privately_and_overwrite_nothing(citebox):
    citebox(*JONES, "bill.txt", "note.txt")
    assert [line.split()[-1] for line in citebox("documents", "Jones").out.splitlines()] == ["bill.txt", "note.txt"]
    Path("kept").mkdir()
    Path("kept/bill.txt").write_text("Someone's own.")
    bill, note = map(Path, citebox("documents", "Jones", "--to", "kept").out.splitlines())
    assert (bill.read_text(), note.name, note.stat().st_mode & 0o777) == (BILL, "note.txt", 0o600)
    assert Path("kept/bill.txt").read_text() == "Someone's own."
    assert library.save_documents("Jones", "kept") == [bill, note]


def test_two_documents_of_one_name_are_told_apart_by_their_ids(citebox, db):
    Path("back").mkdir()
    shutil.copy("note.txt", "back/bill.txt")
    [case] = citebox(*JONES, "bill.txt", "back/bill.txt").lines
    with pytest.raises(library.CiteboxError, match="Give one's id"):
        library.remove_documents("Jones", "bill.txt")
    left = library.remove_documents("Jones", case["documents"][1]["id"][:10]).documents
    assert [document.id for document in left] == [case["documents"][0]["id"]]


@pytest.mark.parametrize("naming", [(), ("--case", "Jones")])
def test_a_cases_first_file_given_again_keeps_the_document_that_was_added(citebox, db, naming):
    [case] = citebox(*EXTRACT, "head.txt", *naming).lines
    citebox(*EXTRACT, "head.txt", "rider.txt", "--case", case["case"])
    Path("rider.txt").unlink()
    again = citebox(*EXTRACT, "head.txt", *naming)
    assert names(db, case["case"]) == ["head.txt", "rider.txt"]
    assert (again.lines[0]["fields"]["total"]["value"], "also has rider.txt" in again.err) == ("650.00", True)


def test_all_the_files_of_a_case_that_has_grown_are_that_case(citebox, db):
    [case] = citebox(*EXTRACT, "head.txt").lines
    citebox("add", case["case"], "rider.txt", "--json")
    assert citebox(*EXTRACT, "rider.txt", "head.txt").lines[0]["case"] == case["case"]
    assert count(db, "cases") == 1


def test_a_batch_run_again_neither_undoes_a_removal_nor_stops_at_it(citebox, db):
    [case] = citebox(*EXTRACT, "note.txt").lines
    citebox("add", case["case"], "rider.txt", "--json")
    citebox("remove", case["case"], "note.txt", "--json")
    done = citebox(*EXTRACT, "--each", "note.txt", "bill.txt")
    assert (done.status, len(done.lines), "no longer has note.txt" in done.err) == (1, 1, True)
    assert names(db, case["case"]) == ["rider.txt"]


@pytest.mark.parametrize("queue", [(), ("--queue",)])
@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("bill.txt", "--form", "receipt"), "has the form bill, not receipt"),
        (("rider.txt", "--form", "bill.yaml", "--input", "days=7"), "would lose bill.txt"),
        (("bill.txt", "--form", "bill.yaml"), "would lose its input days=7"),
    ],
)
def test_a_case_loses_its_form_a_document_or_an_input_only_with_replace(citebox, db, arguments, said, queue):
    Path("bill.yaml").write_text(FORM + "inputs:\n  days: {type: int, default: '30'}\n")
    citebox(*JONES, "bill.txt", "--input", "days=7")
    command = ("extract", "--case", "Jones", "--json", *arguments, *queue)
    refused = citebox(*command)
    assert (refused.status, said in refused.err, count(db, "runs"), count(db, "jobs")) == (2, True, 1, 0)
    assert citebox(*command, "--replace").status == 0
    assert count(db, "runs") + count(db, "jobs") == 2


def test_python_changes_a_cases_form_only_with_replace(citebox):
    library.extract("bill.txt", "bill.yaml", case="Jones")
    with pytest.raises(library.CiteboxError, match="has the form bill"):
        library.extract("bill.txt", "receipt", case="Jones")
    assert library.extract("bill.txt", "receipt", case="Jones", replace=True).form == "receipt"


def test_a_file_that_no_longer_opens_does_not_take_the_place_of_its_document(citebox, db):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(docket()))
    writer.encrypt("tide table", algorithm="RC4-128")
    writer.write("locked.pdf")
    citebox(*JONES, "bill.txt", "locked.pdf", "--password", "tide table")
    assert citebox(*JONES, "bill.txt", "locked.pdf", "--fresh").status == 0
    Path("bill.txt").write_text("")
    assert citebox(*JONES, "bill.txt", "locked.pdf").status == 1
    assert (stored(db).complete, [document.pages for document in stored(db).documents]) == (True, [1, 2])


def test_an_edited_file_is_said_to_make_a_second_case(citebox, db):
    first = citebox(*EXTRACT, "bill.txt")
    Path("bill.txt").write_text(BILL.replace("432", "18"))
    assert f'"{first.lines[0]["case"]}" was made from a file' in citebox(*EXTRACT, "bill.txt").err
    assert "same name" not in first.err + citebox("extract", "bill.txt", "--form", "receipt", "--json").err


def test_a_case_that_grew_in_an_earlier_release_keeps_its_documents(citebox, db):
    [case] = citebox(*EXTRACT, "head.txt").lines
    citebox(*EXTRACT, "head.txt", "rider.txt", "--case", case["case"])
    query(db, "UPDATE citebox.cases SET content = NULL RETURNING id")
    citebox(*EXTRACT, "head.txt")
    assert names(db, case["case"]) == ["head.txt", "rider.txt"]
