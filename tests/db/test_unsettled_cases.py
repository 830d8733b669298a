"""What 0.1.0 worked out from a case's decisions is worked out again after the upgrade."""

import psycopg

from citebox import db, review
from citebox.config import Settings
from citebox.db.backup import restore_backup
from citebox.db.case_rows import write_settled
from citebox.db.records import open_case
from citebox.review.service import ReviewService
from citebox.run.workspace import open_database
from tests.db.test_title_studies_of_0_1_0 import BACKUP
from tests.review.office import ANA, BO, Office, stating
from tests.review.test_new_documents import BOTH, NEW, OLD


def forget_the_migration(url):
    with psycopg.connect(url) as connection:
        connection.execute("ALTER TABLE citebox.cases DROP COLUMN unsettled")
        connection.execute("DELETE FROM citebox.migrations WHERE name LIKE '%unsettled_cases.sql'")


def test_an_upgrade_reopens_a_decision_that_a_later_document_contradicts(database_url):
    settings = Settings(database_url=database_url, _env_file=None)
    with db.connect(settings) as database:
        office = Office(ReviewService(database))
        office.run(total=stating(OLD)).do("accept", "total")
        slip = office.run(documents=BOTH, total=stating(OLD, NEW))
        with open_case(database, slip.id, to_decide=True) as case:
            had = {"had": {document.id for document in BOTH}}
            heedless = case.record._replace(decisions=[one.model_copy(update=had) for one in case.record.decisions])
            write_settled(case.transaction, slip.id, heedless.run, review.settle(heedless, case.pages))
        assert (slip.case.cell("total").review.verdict, slip.queue()) == ("confirmed", [])
    forget_the_migration(database_url)

    with open_database(settings) as database:
        assert db.load_case(database, "slip").case.cell("total").status == "conflict"
        assert Office(ReviewService(database)).queue() == [("slip", "total")]


def test_an_upgrade_gives_a_correction_that_another_person_accepted_back_to_its_author(database_url):
    settings = Settings(database_url=database_url, _env_file=None)
    with db.connect(settings) as database:
        slip = Office(ReviewService(database)).run(total=stating(OLD))
        slip.do("correct", "total", ANA, typed="26.00", overrule=True)
        slip.do("accept", "total", BO)
        with psycopg.connect(database_url) as connection:
            connection.execute("""UPDATE citebox.cells SET review = review - 'confirmed' || '{"who": "bo"}'""")
        assert (slip.case.cell("total").review.who, slip.queue()) == ("bo", [])
    forget_the_migration(database_url)

    with open_database(settings) as database:
        decided = db.load_case(database, "slip").case.cell("total").review
        assert (decided.who, decided.confirmed.who) == ("ana", "bo")


def test_a_party_that_a_decision_had_moved_reaches_the_queue_of_a_study_that_was_closed(database_url):
    settings = Settings(database_url=database_url, _env_file=None)
    with db.connect(settings) as database:
        restore_backup(database, BACKUP)
    with psycopg.connect(database_url) as connection:
        connection.execute("UPDATE citebox.cases SET open = false")
        connection.execute("DELETE FROM citebox.queue")
    forget_the_migration(database_url)

    with open_database(settings) as database:
        assert ("removed", "grantees") in Office(ReviewService(database)).queue()
        assert db.load_case(database, "removed").case.cell("grantees.1.instrument").needs_review
