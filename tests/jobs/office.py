"""Submitting slips to the queue, and watching the workers."""

import time
from pathlib import Path

from citebox import db as database
from citebox import jobs
from citebox.config import Settings
from citebox.db.current_run import Fence
from citebox.forms import parse_form
from citebox.jobs import attempts, execution
from citebox.jobs.tickets import install, open_tickets
from citebox.run.engines import choose_engine
from citebox.system.paths import from_bytes, sent_case

SLIP = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total]}\n"
FORM = parse_form(SLIP, Path("slip.yaml"))


def slip(total, name=None):
    return sent_case([from_bytes(f"slip{total}.txt", f"Gull and Tern\nTotal {total}.00\n".encode())], name)


def submit(db, *cases, settings=None, **options):
    settings = settings or Settings()
    cases = [case._replace(replace=True) for case in cases]
    return jobs.submit(db, settings, cases, FORM, {}, choose_engine(settings, FORM, None, None, False), **options)


def jobs_of(db, batch):
    return jobs.poll(db, batch, None).jobs


def total(db, name):
    return database.load_case(db, name).case.cell("total").value


def until(condition, seconds=180):
    """Generous, since the machine may be busy. A test that passes does not wait it out."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.1)
    return result


class Hand:
    """A worker's steps, taken one at a time in this process."""

    def __init__(self, db, settings):
        self.db, self.settings = db, settings

    def take(self):
        install(self.db)
        with open_tickets(self.db) as tickets:
            worker = tickets.register()
        return attempts.take(self.db, ["local"], worker)

    def finish(self, ticket):
        attempts.finish(self.db, ticket, execution.run(self.settings, Fence(ticket.job, ticket.id)))

    def drain(self):
        while ticket := self.take():
            self.finish(ticket)
