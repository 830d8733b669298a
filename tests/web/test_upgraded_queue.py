"""What an earlier release worked out from the decisions is worked out again when the app starts."""

import psycopg

from citebox.db import load_case
from citebox.db.backup import restore_backup
from citebox.review import service
from tests.db.test_kept_backups import KEPT, answers


def test_the_first_start_after_an_upgrade_renews_agreement_and_keeps_every_answer(db, database_url, start):
    restore_backup(db, KEPT / "0.1.0.backup")
    before = load_case(db, "dual").case
    counted = service.agreement(service.ReviewService(db), before.form)
    with psycopg.connect(database_url) as connection:
        connection.execute("UPDATE citebox.pairs SET agreed = NOT agreed")

    app = start()

    assert service.agreement(app.service, before.form) == counted != []
    assert answers(load_case(db, "dual").case) == answers(before)
    with psycopg.connect(database_url) as connection:
        assert connection.execute("SELECT FROM citebox.cases WHERE unsettled").fetchall() == []
