"""Failed files beside the cases that are made, changed and deleted after them."""

import pytest

from citebox import jobs
from citebox.db.current_run import Fence
from citebox.db.deletion import delete_case
from citebox.db.load import case_id_of
from citebox.errors import ConflictError
from citebox.jobs import attempts, execution, failures
from citebox.jobs.execution import JobOutcome
from tests.db.dossiers import count, query
from tests.jobs.office import slip, submit
from tests.jobs.test_jobs import change
from tests.jobs.test_names import scan


def fail(hand):
    attempts.finish(hand.db, hand.take(), JobOutcome(None, ("It broke off.",)))


def test_a_retry_that_a_later_run_would_make_void_is_refused_and_keeps_its_files(db, hand, settings):
    submit(db, slip(1, "Lot 4"))
    hand.drain()
    submit(db, slip(2, "Lot 4"))
    fail(hand)
    change(db, settings, files=slip(3).files)
    hand.drain()
    [failed] = failures.list_failed(db)
    with pytest.raises(ConflictError, match='"Lot 4" has been read again since'):
        failures.requeue(db, failed, failures.kept_files(db, settings, failed, None))
    assert (failures.list_failed(db), count(db, "job_files")) == ([failed], 1)


def test_deleting_a_case_deletes_the_failed_uploads_of_its_documents_alone(db, hand):
    submit(db, scan(1), scan(2))
    fail(hand)
    fail(hand)
    submit(db, scan(1)._replace(name="Lot 4"))
    hand.drain()
    delete_case(db, case_id_of(db, "Lot 4"))
    assert [count(db, f"job_files WHERE data = 'Total {amount}.00\n'") for amount in (1, 2)] == [0, 1]


def test_a_later_file_of_the_same_name_or_content_is_pointed_out_and_never_taken_for_the_failed_one(db, hand):
    submit(db, scan(7, "old.txt"))
    hand.drain()
    submit(db, scan(1), scan(2, "b.txt"), scan(3, "old.txt"))
    for _ in range(3):
        fail(hand)
    submit(db, scan(4), scan(2, "c.txt")._replace(name="Lot 4"))
    hand.drain()
    assert [failed.later_case for failed in failures.list_failed(db)] == ["scan", "Lot 4", None]


def test_a_partly_read_case_stays_listed_until_a_later_job_has_stored_it_anew(db, hand, settings):
    def read_in_part():
        ticket = hand.take()
        outcome = execution.run(settings, Fence(ticket.job, ticket.id))
        query(db, "UPDATE citebox.runs SET recipe = NULL RETURNING id")
        attempts.finish(db, ticket, outcome._replace(problems=("A request failed.",), unfinished=True))

    def listed():
        return [(one.kind, *one.problems) for one in failures.list_failed(db) if one.kind != "failed"]

    submit(db, slip(1, "Lot 4"))
    read_in_part()
    [partly] = failures.list_failed(db)
    change(db, settings, files=slip(2).files)
    assert listed() == [("unfinished", "A request failed.")]
    fail(hand)
    change(db, settings)
    failures.hand_over(db, partly)
    assert listed() == []
    fail(hand)
    assert listed() == [("unfinished", "A request failed.")]

    change(db, settings, files=slip(3).files)
    read_in_part()
    assert listed() == [("unfinished", "A request failed.")]
    assert failures.list_failed(db, job=partly.job) == []
    change(db, settings)
    hand.drain()
    assert listed() == []


def test_an_upload_counts_what_was_dismissed_apart_from_what_is_still_not_read(db, hand):
    batch = submit(db, scan(1), scan(2), scan(3))
    fail(hand)
    fail(hand)
    hand.drain()
    failures.dismiss(db, failures.list_failed(db)[0])
    assert jobs.poll(db, batch, None).doing == "1 case was made. Not read: 1. Dismissed without being read: 1."
