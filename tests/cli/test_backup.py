"""`citebox backup`, `restore` and `delete`."""

import json
from pathlib import Path

import pytest

from citebox import jobs
from citebox.config import Settings
from citebox.db import connect, load_case
from citebox.db.deletion import delete_case
from citebox.model.user import User
from citebox.review import service
from tests.cli.conftest import BILL
from tests.db.contents import tables_holding
from tests.endpoint import answering, said, serve

pytestmark = pytest.mark.usefixtures("without_readers")

SECRETS = ("Zephyrine", "Quillfeather", "7719.43", "7,719.43", "hushed")
SECRET = BILL.replace("Odile Marchetti", "Zephyrine Quillfeather").replace("432.00", "7,719.43")
MODEL = answering(customer=[said("Zephyrine Quillfeather", "Customer: Zephyrine Quillfeather")])
EXTRACT = ("extract", "--form=bill.yaml", "--json")


def test_a_backup_goes_from_a_shared_server_to_the_private_one(citebox, monkeypatch):
    (before,) = citebox(*EXTRACT, "bill.txt", "--case=bill").lines
    assert "1 case, 1 document" in citebox("backup", "office.backup").err
    assert citebox("restore", "office.backup").status == 2
    monkeypatch.delenv("CITEBOX_DATABASE_URL")

    with connect(Settings()) as private:
        assert citebox("restore", "bill.txt").status == 2
        assert citebox("restore", "office.backup").status == 0
        assert load_case(private, "bill").case.model_dump(mode="json") == before


def test_the_queue_works_after_a_restore_over_it(citebox, database_url, db):
    citebox(*EXTRACT, "bill.txt", "--case=early", "--queue")
    citebox("backup", "office.backup")
    citebox(*EXTRACT, "bill.txt", "--case=lost", "--queue")

    assert citebox("restore", "office.backup", "--replace").status == 0
    citebox(*EXTRACT, "bill.txt", "--case=late", "--queue")
    with jobs.working(Settings(database_url=database_url), until_done=True) as worker:
        worker.wait()

    listed = service.list_cases(service.ReviewService(db), User(name="ana", role="admin"))
    assert sorted(line.case for line in listed) == ["early", "late"]


def test_no_table_holds_a_word_of_a_deleted_case(citebox, db, monkeypatch):
    for number in range(3):
        Path(f"hushed{number}.txt").write_text(SECRET + "." * number)
    Path("labels.jsonl").write_text(json.dumps({"file": "hushed0.txt", "fields": {"total": "7719.43"}}))
    citebox(*EXTRACT, "bill.txt", "--case=other")
    citebox(*EXTRACT, "hushed0.txt", "bill.txt", "--case=hushed")
    office, ana = service.ReviewService(db), User(name="ana", role="admin")
    service.decide(
        office,
        ana,
        service.case_id(office, "hushed"),
        service.DecisionInput(path="customer", typed="Zephyrine Quillfeather"),
    )
    assert citebox("learn", "--form=bill.yaml", "--from=labels.jsonl").status == 0
    citebox(*EXTRACT, "hushed2.txt", "--case=hushed", "--replace", "--queue")
    with serve(MODEL) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        citebox(*EXTRACT, "hushed1.txt", "--case=hushed", "--replace")
    holding = {"cases", "documents", "pages", "runs", "cells", "decisions", "replies", "job_files", "lessons"}
    assert tables_holding(db, *SECRETS) >= holding

    deleted = citebox("delete", "hushed")

    assert (deleted.status, "other cases use: other." in deleted.err) == (0, True)
    assert tables_holding(db, *SECRETS) == set()
    assert load_case(db, "other").documents[0].file.data == BILL.encode()
    assert citebox("delete", "hushed").status == 2


def test_a_case_deleted_while_its_job_runs_leaves_nothing_and_does_not_come_back(citebox, db, monkeypatch):
    Path("hushed.txt").write_text(SECRET)
    citebox(*EXTRACT, "bill.txt", "--case=hushed")

    def delete_and_answer(request):
        delete_case(db, service.case_id(service.ReviewService(db), "hushed"))
        return MODEL(request)

    with serve(delete_and_answer, MODEL) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        citebox(*EXTRACT, "hushed.txt", "--case=hushed", "--replace", "--queue")
        with jobs.working(Settings(), until_done=True) as worker:
            worker.wait()

    assert server.requests
    assert tables_holding(db, *SECRETS) == set()
