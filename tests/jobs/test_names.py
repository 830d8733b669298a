"""Naming cases after their files, and renaming them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from citebox import jobs
from citebox.db import load_case
from citebox.db.current_run import SaveOptions, lock_case
from citebox.db.load import case_id_of
from citebox.db.names import free_name
from citebox.db.results import load_result
from citebox.errors import ConflictError, NotFoundError, StaleError, UsageError
from citebox.review.audit_sample import is_drawn
from citebox.run.changes import load_record
from citebox.run.engines import choose_engine
from citebox.system.case_names import uploaded_case
from citebox.system.paths import from_bytes
from tests.db.dossiers import count, query
from tests.jobs.office import FORM, jobs_of, slip, submit, total, until
from tests.jobs.test_jobs import change


def scan(amount, name="scan.txt"):
    return uploaded_case([from_bytes(name, f"Total {amount}.00\n".encode())])


def test_files_of_one_name_get_a_number_and_never_another_case_or_its_name(db, hand, settings):
    batch = submit(db, scan(1), scan(2, "SCAN.txt"), scan(3), scan(1, "again.txt"), slip(4, "scan (3)"))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(hand.finish, [hand.take() for _ in range(3)]))
    hand.drain()
    made = jobs_of(db, batch)
    assert sorted(job.case.lower() for job in made[:3]) == ["scan", "scan (2)", "scan (4)"]
    assert [total(db, job.case) for job in made] == ["1.00", "2.00", "3.00", "1.00", "4.00"]
    assert (made[3].effect, count(db, "cases")) == ("duplicate", 4)
    choice = choose_engine(settings, FORM, None, None, False)
    with pytest.raises(ConflictError, match="was uploaded with another scan"):
        jobs.submit(db, settings, [scan(9)._replace(name=made[0].case)], FORM, {}, choice)


def test_an_upload_does_not_take_the_name_under_which_a_command_is_just_saving(db):
    def name_upload():
        with db.transaction() as transaction:
            return free_name(transaction, "scan")

    waiting = (
        "SELECT FROM pg_locks JOIN pg_database ON oid = database WHERE datname = current_database() AND NOT granted"
    )
    with ThreadPoolExecutor(1) as pool, db.transaction() as transaction:
        lock_case(transaction, "scan", SaveOptions(), None)
        named = pool.submit(name_upload)
        until(lambda: named.done() or query(db, waiting))
    assert named.result() == "scan (2)"


def test_the_same_files_under_a_given_name_are_told_to_be_a_twin(db, hand):
    batch = submit(db, scan(1), scan(1)._replace(name="Lot 4"))
    hand.drain()
    assert [job.twin for job in jobs_of(db, batch)] == [None, "scan"]


def test_waiting_and_running_jobs_follow_a_renamed_case(db, hand, settings):
    submit(db, slip(1, "Lot 4"))
    hand.drain()
    batches = [change(db, settings, files=slip(amount).files) for amount in (2, 3)]
    running = hand.take()
    jobs.rename_case(db, case_id_of(db, "Lot 4"), "Lot 5")
    hand.finish(running)
    hand.drain()
    assert [(job.state, job.case) for batch in batches for job in jobs_of(db, batch)] == [("done", "Lot 5")] * 2
    assert (count(db, "cases"), len(load_case(db, "Lot 5").documents)) == (1, 3)


def test_a_batch_that_is_submitted_again_finds_its_renamed_cases(db, hand):
    cases = scan(1), slip(2), slip(3, "Lot 4")
    batch = submit(db, *cases)
    hand.drain()
    query(db, "UPDATE citebox.cases SET content = NULL WHERE name = 'Lot 4' RETURNING id")  # as 0.1.0 stored it
    for job in jobs_of(db, batch):
        jobs.rename_case(db, job.case_id, f"Paid {job.case_id}")
    with pytest.raises(NotFoundError, match='renamed to "Paid 3"'):
        case_id_of(db, "Lot 4")
    batch = submit(db, *cases, slip(9, "Lot 4"))
    hand.drain()
    assert [job.case for job in jobs_of(db, batch)] == ["Paid 1", "Paid 2", "Paid 3", "Lot 4"]


def test_renaming_draws_no_other_audit_sample_and_refuses_a_name_that_is_taken(db, hand, settings):
    submit(db, slip(1, "Lot 4"), slip(2, "Lot 5"), settings=settings.model_copy(update={"audit_share": 0.5}))
    hand.drain()
    submit(db, slip(3, "Lot 6"))

    def drawn(case):
        return [is_drawn(case, f"lines.{row}") for row in range(40)]

    before = drawn(load_record(db, "Lot 4").result)
    for name in ("LOT 4", "  Lot\n7 "):
        stored = jobs.rename_case(db, 1, name)
    record = load_record(db, stored)
    assert stored == record.result.case == load_result(db, record.run).case == "Lot 7"
    assert drawn(record.result) == before
    assert "Lot 4" not in record.result.model_dump_json()
    for name, refusal in (
        ("lot 5", StaleError),
        ("Lot 6", StaleError),
        (" \u200b", UsageError),
        ("x" * 201, UsageError),
    ):
        with pytest.raises(refusal, match="Give another name"):
            jobs.rename_case(db, 1, name)
