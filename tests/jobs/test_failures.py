"""Failed files beside the cases that are made, changed and deleted after them."""

import pytest

from citebox.db.deletion import delete_case
from citebox.db.load import case_id_of
from citebox.errors import ConflictError
from citebox.jobs import attempts, failures
from citebox.jobs.execution import JobOutcome
from tests.db.dossiers import count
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
