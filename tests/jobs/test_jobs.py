import io
import os
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import psycopg
import pypdf
import pytest
from procrastinate.schema import SchemaManager

import citebox as api
from citebox import jobs
from citebox.config import Settings
from citebox.db import connect, load_case
from citebox.db.current_run import Fence
from citebox.db.deletion import delete_case
from citebox.db.learning import StoredTrainingCase, save_learning
from citebox.db.records import find_case_id
from citebox.errors import NotFoundError, StaleError, UnavailableError
from citebox.jobs import attempts, execution, failures
from citebox.jobs.tickets import install
from citebox.model.document import File
from citebox.model.user import OWNER, User
from citebox.run import pipeline
from citebox.run.documents import read_documents
from citebox.run.engines import choose_engine
from citebox.run.workspace import Watcher, open_workspace
from citebox.system.paths import DocumentChange, from_bytes, sent_case
from tests.db.dossiers import count, query
from tests.endpoint import answering, error, said, serve
from tests.jobs.office import FORM, SLIP, Hand, jobs_of, slip, submit, total, until
from tests.web.app import docket

_run = execution.run


def work(settings):
    with jobs.working(settings, until_done=True) as worker:
        worker.wait()


def everything(db):
    tables = query(db, "SELECT tablename FROM pg_tables WHERE schemaname = 'citebox'")
    return repr([query(db, f"SELECT * FROM citebox.{table}") for (table,) in tables])


def test_a_worker_that_comes_back_late_saves_nothing_and_leaves_the_job_to_its_successor(db, hand, monkeypatch):
    batch = submit(db, slip(1, "Lot 4"))
    late = hand.take()
    with monkeypatch.context() as patch:  # it loses the job at the last moment before it saves
        patch.setattr(execution._Progress, "saving", lambda *_: attempts.count_death(db, late, "went silent"))
        outcome = execution.run(hand.settings, Fence(late.job, late.id))
    successor = hand.take()
    attempts.finish(db, late, outcome)
    assert (count(db, "cases"), jobs_of(db, batch)[0].state) == (0, "running")
    hand.finish(successor)
    assert (count(db, "runs"), jobs_of(db, batch)[0].case) == (1, "Lot 4")


@pytest.mark.parametrize("done_before", [False, True])
def test_an_older_job_does_not_replace_what_a_newer_one_asked_for(db, hand, done_before):
    if done_before:
        submit(db, slip(2, "Lot 4"))
        hand.drain()
    submit(db, slip(1, "Lot 4"))
    submit(db, slip(2, "Lot 4"))
    older, newer = hand.take(), hand.take()
    hand.finish(newer)
    hand.finish(older)
    assert (total(db, "Lot 4"), count(db, "runs")) == ("2.00", 1)


def test_an_older_job_does_not_slip_in_before_a_newer_one_that_found_its_case_done_has_ended(db, hand):
    submit(db, slip(2, "Lot 4"))
    hand.drain()
    submit(db, slip(1, "Lot 4"))
    submit(db, slip(2, "Lot 4"))
    older, newer = hand.take(), hand.take()
    outcome = execution.run(hand.settings, Fence(newer.job, newer.id))
    hand.finish(older)
    attempts.finish(db, newer, outcome)
    assert (total(db, "Lot 4"), count(db, "runs")) == ("2.00", 1)


def test_a_waiting_job_does_not_replace_what_a_later_command_found_done(db, hand, database_url, monkeypatch):
    monkeypatch.setenv("CITEBOX_DATABASE_URL", database_url)
    Path("slip.yaml").write_text(SLIP)
    Path("slip.txt").write_text("Total 2.00")
    api.extract("slip.txt", "slip.yaml", case="Lot 4")
    submit(db, slip(1, "Lot 4"))
    api.extract("slip.txt", "slip.yaml", case="Lot 4")
    hand.drain()
    assert (total(db, "Lot 4"), count(db, "runs")) == ("2.00", 1)


def change(db, settings, **asked):
    choice = choose_engine(settings, FORM, None, None, False)
    return jobs.submit(db, settings, [DocumentChange("Lot 4", **asked)], FORM, {}, choice)


def documents(db):
    return sorted(document.name for document in load_case(db, "Lot 4").case.documents)


def test_an_older_job_that_adds_a_document_is_not_made_needless_by_a_newer_one(db, hand, settings):
    submit(db, slip(1, "Lot 4"))
    hand.drain()
    for amount in (2, 3):
        change(db, settings, files=slip(amount).files)
    older, newer = hand.take(), hand.take()
    hand.finish(newer)
    hand.finish(older)
    assert documents(db) == ["slip1.txt", "slip2.txt", "slip3.txt"]


def test_two_jobs_cannot_remove_a_cases_last_two_documents(db, hand, settings):
    files = (*slip(1).files, *slip(2).files)
    submit(db, sent_case(files, "Lot 4"))
    hand.drain()
    batches = [change(db, settings, removed=(file.id,)) for file in files]
    hand.drain()
    assert ([jobs_of(db, batch)[0].state for batch in batches], documents(db)) == (["done", "failed"], ["slip2.txt"])


def test_a_job_that_a_later_addition_overtakes_says_that_its_file_is_not_in_the_case(db, hand, settings):
    submit(db, slip(1, "Lot 4"))
    hand.drain()
    batch = submit(db, slip(2, "Lot 4"))
    change(db, settings, files=slip(3).files)
    older, newer = hand.take(), hand.take()
    hand.finish(newer)
    hand.finish(older)
    assert documents(db) == ["slip1.txt", "slip3.txt"]
    assert "does not have slip2.txt" in jobs_of(db, batch)[0].problems[0]


def test_a_name_is_taken_from_the_moment_that_its_job_is_submitted(db, hand):
    def send(amount):
        try:
            return submit(db, slip(amount, "Lot 4"), rerun=False)
        except StaleError:
            return None

    with ThreadPoolExecutor(3) as pool:
        [(amount, _)] = [sent for sent in enumerate(pool.map(send, range(3))) if sent[1]]
    hand.drain()
    assert (total(db, "Lot 4"), send(9), len(jobs.status(db).batches)) == (f"{amount}.00", None, 1)


def crash_on_first_job(settings, fence):
    if fence.job == 1:
        os.kill(os.getpid(), signal.SIGKILL)
    return _run(settings, fence)


def test_a_file_that_keeps_killing_its_process_is_set_aside_and_the_others_are_done(db, settings, monkeypatch):
    monkeypatch.setattr(execution, "run", crash_on_first_job)
    batch = submit(db, slip(1), slip(2), slip(3))
    work(settings)
    assert [job.state for job in jobs_of(db, batch)] == ["failed", "done", "done"]
    assert query(db, "SELECT deaths FROM citebox.jobs WHERE state = 'done'") == [(0,), (0,)]
    [failure] = jobs.status(db).failures
    assert "slip1.txt is set aside: it stopped a worker 3 times" in failure.reasons[0]
    assert (count(db, "job_files"), count(db, "procrastinate_jobs"), count(db, "workers")) == (1, 0, 0)


def test_only_a_worker_with_the_chosen_model_is_given_the_text_and_no_key_is_stored(db, database_url):
    answer = answering(total=[said("1.00", "Total 1.00")])
    with serve(answer) as chosen, serve(answer) as other:
        asking = submit(db, slip(1), settings=chosen.settings(api_key="sk-the-submitters"))
        local = submit(db, slip(2))
        assert "sk-the-submitters" not in everything(db)
        work(other.settings(database_url=database_url))
        assert (other.requests, jobs_of(db, asking)[0].state, jobs_of(db, local)[0].state) == ([], "waiting", "done")
        assert jobs.poll(db, asking, None).doing.startswith("Waiting for a worker that has scripted at http://127")
        work(chosen.settings(database_url=database_url, api_key="sk-the-workers"))
    assert [request.headers["authorization"] for request in chosen.requests] == ["Bearer sk-the-workers"]
    assert total(db, jobs_of(db, asking)[0].case) == "1.00"


def test_a_job_whose_model_is_not_to_be_had_waits_with_the_reason(db, database_url):
    with serve(error(401, "Wrong key.")) as server:
        batch = submit(db, slip(1), settings=server.settings())
        with jobs.working(server.settings(database_url=database_url)):
            [failure] = until(lambda: jobs.status(db).failures)
    assert (failure.state, "Wrong key" in failure.reasons[0], count(db, "job_files")) == ("waiting", True, 1)
    assert not jobs.poll(db, batch, None).done


def test_a_running_worker_leaves_the_jobs_to_others_once_a_newer_citebox_has_migrated(db, settings):
    batch = submit(db, slip(1))
    with db.transaction() as transaction:
        transaction.run("record_migration", number=9001, name="9001_next.sql")
    with pytest.raises(UnavailableError, match="newer citebox"):
        Hand(db, settings).take()
    assert (jobs_of(db, batch)[0].state, count(db, "procrastinate_jobs WHERE status = 'todo'")) == ("waiting", 1)


def test_a_job_is_delayed_only_so_often(db, hand, monkeypatch):
    monkeypatch.setattr(attempts, "DELAYS", (timedelta(0), timedelta(0)))
    batch = submit(db, slip(1))
    for state in ("waiting", "waiting", "failed"):
        attempts.delay(db, hand.take(), "Tesseract is missing.")
        assert [(job.state, job.problems) for job in jobs_of(db, batch)] == [(state, ("Tesseract is missing.",))]


def test_a_password_opens_its_pdf_at_once_and_is_not_stored(db, hand):
    writer, locked = pypdf.PdfWriter(clone_from=io.BytesIO(docket())), io.BytesIO()
    writer.encrypt("tide table", algorithm="RC4-128")
    writer.write(locked)
    file = from_bytes("locked.pdf", locked.getvalue())
    wrong, right = (submit(db, sent_case([file]), password=password) for password in ("ebb", "tide table"))
    assert "tide table" not in everything(db)
    hand.drain()
    assert jobs_of(db, wrong)[0].problems[0].startswith("The password does not open locked.pdf")
    assert total(db, jobs_of(db, right)[0].case) == "192.50"
    assert query(db, "SELECT id FROM citebox.documents") == [(file.id,)]
    assert jobs.status(db).failures == ()  # the later job has made it good


def test_deleting_a_case_takes_its_jobs_and_their_files_along(db, hand):
    batch = submit(db, slip(71), slip(71), slip(71), slip(2))
    first, second = hand.take(), hand.take()
    hand.finish(first)
    delete_case(db, jobs_of(db, batch)[0].case_id)
    hand.finish(second)
    hand.drain()
    assert [job.label for job in jobs_of(db, batch)] == ["slip2.txt"]
    assert "slip71" not in everything(db)
    assert (count(db, "cases"), count(db, "job_files"), count(db, "procrastinate_jobs")) == (1, 0, 0)


def meanwhile(monkeypatch, happen, fails=False):
    """After a job's pages are read and kept, and before its case is saved."""
    run = pipeline.derive

    def interrupted(*given):
        happen()
        if fails:
            raise UnavailableError("The model's server is down.")
        return run(*given)

    monkeypatch.setattr(pipeline, "derive", interrupted)


def test_cancelling_a_running_job_keeps_the_labels_that_were_given_for_its_file(db, hand, monkeypatch):
    file = from_bytes("docket.pdf", docket())
    taught = File(id=file.id, name=file.name, kind="pdf", data=file.data, page_count=1)
    save_learning(db, "slip", [StoredTrainingCase("key", "{}", (taught,))], [])
    batch = submit(db, sent_case([file]))
    meanwhile(monkeypatch, lambda: jobs.cancel(db, batch))
    hand.drain()
    assert (count(db, "cases"), count(db, "lessons"), count(db, "documents")) == (0, 1, 1)


@pytest.mark.parametrize("end", ["cancelled", "cancelled as it ran", "deleted", "dismissed", "forgotten"])
def test_the_text_that_a_job_without_a_run_has_kept_goes_with_the_job(db, hand, monkeypatch, end):
    submit(db, slip(1, "Lot 4"))
    hand.drain()
    batch = submit(db, sent_case([from_bytes("docket.pdf", docket())], "Lot 4"))
    ticket = hand.take()
    if end == "cancelled as it ran":
        monkeypatch.setattr(execution._Progress, "opened", lambda *_, files: jobs.cancel(db, batch))
        monkeypatch.setattr(execution._Progress, "_report", lambda *_, **__: None)
    meanwhile(monkeypatch, lambda: None, fails=True)
    with pytest.raises(UnavailableError):
        hand.finish(ticket)
    assert count(db, "readings") == (1 if end == "cancelled as it ran" else 2)

    monkeypatch.setattr(attempts, "DELAYS", attempts.DELAYS if end == "cancelled" else ())
    attempts.delay(db, ticket, "The model's server is down.")
    if end == "cancelled":
        jobs.cancel(db, batch)
    elif end == "deleted":
        delete_case(db, find_case_id(db, "Lot 4"))
    elif end == "dismissed":
        failures.dismiss(db, *failures.list_failed(db))
    elif end == "forgotten":
        query(db, "UPDATE citebox.jobs SET request = NULL RETURNING id")  # as a job of 0.1.0 ended
        query(db, "UPDATE citebox.jobs SET ended = now() - interval '31 days' RETURNING id")
        attempts.tidy(db)
    assert count(db, "readings") == count(db, "cases") == (end != "deleted")


def test_cancelling_jobs_that_never_began_costs_no_reading(db, database_url):
    case = sent_case([from_bytes("docket.pdf", docket())])
    with open_workspace(Settings(database_url=database_url), True, Watcher()) as workspace:
        list(read_documents(workspace, case.files, None))
    assert (jobs.cancel(db, submit(db, case)), count(db, "readings")) == (1, 1)


def test_a_small_batch_goes_ahead_of_a_large_one(db, hand):
    submit(db, *map(slip, range(11)))
    upload = submit(db, slip(99))
    hand.finish(hand.take())
    assert jobs.poll(db, upload, None).done


def test_jobs_are_queued_again_when_a_restore_has_left_out_the_tickets(db, hand):
    first = submit(db, slip(1), slip(2))
    hand.take()
    with db.transaction() as transaction:
        transaction.connection.execute("TRUNCATE citebox.procrastinate_jobs RESTART IDENTITY CASCADE")
    second = submit(db, slip(3))  # its ticket has a number that another job remembers
    attempts.tidy(db)
    hand.drain()
    assert [total(db, job.case) for job in jobs_of(db, first) + jobs_of(db, second)] == ["1.00", "2.00", "3.00"]


def test_a_batch_is_shown_only_to_its_submitter_and_to_admins(db):
    ines, otto = User(name="ines", role="reviewer"), User(name="otto", role="adjudicator")
    batch = submit(db, slip(1), user=ines)
    assert jobs.poll(db, batch, ines) == jobs.poll(db, batch, OWNER) == jobs.unseen(db, ines)[0]
    assert jobs.unseen(db, otto) == []
    with pytest.raises(NotFoundError):
        jobs.poll(db, batch, otto)


def test_procrastinate_is_installed_once_and_follows_its_upgrades(db, monkeypatch):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(install, [db] * 3))
    folder = Path(shutil.copytree(SchemaManager.get_migrations_path(), "migrations"))
    (folder / "99.00.00_01_pre_remark.sql").write_text("ALTER TABLE procrastinate_jobs ADD remark text DEFAULT '1%'")
    with monkeypatch.context() as patch:
        patch.setattr(SchemaManager, "get_migrations_path", lambda: str(folder))
        submit(db, slip(1))
        submit(db, slip(2))
    assert query(db, "SELECT remark FROM citebox.procrastinate_jobs") == [("1%",), ("1%",)]
    with pytest.raises(UnavailableError, match="newer version of procrastinate"):
        install(db)


def test_a_user_who_owns_only_the_schema_can_use_the_queue(postgres, bare_database_url):
    postgres.execute("CREATE ROLE porter LOGIN")
    with psycopg.connect(bare_database_url) as connection:
        connection.execute("CREATE SCHEMA citebox AUTHORIZATION porter")
    with connect(Settings(database_url=bare_database_url.replace("citebox@", "porter@"))) as db:
        assert jobs_of(db, submit(db, slip(1)))[0].state == "waiting"
