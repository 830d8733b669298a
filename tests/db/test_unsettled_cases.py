"""A case that grew under 0.1.0 is stored as confirmed, and has to be worked out again."""

import psycopg

from citebox import db, review
from citebox.config import Settings
from citebox.db.case_rows import write_settled
from citebox.db.records import open_case
from citebox.review.service import Desk
from citebox.run.workspace import open_database
from tests.review.office import Office, stating
from tests.review.test_new_documents import BOTH, NEW, OLD


def test_an_upgrade_reopens_a_decision_that_a_later_document_contradicts(database_url):
    settings = Settings(database_url=database_url, _env_file=None)
    with db.connect(settings) as database:
        office = Office(Desk(database))
        office.run(total=stating(OLD)).do("accept", "total")
        slip = office.run(documents=BOTH, total=stating(OLD, NEW))
        with open_case(database, slip.id, to_decide=True) as case:
            had = {"had": {document.id for document in BOTH}}
            heedless = case.record._replace(decisions=[one.model_copy(update=had) for one in case.record.decisions])
            write_settled(case.transaction, slip.id, heedless.run, review.settle(heedless, case.pages))
        assert (slip.case.cell("total").review.verdict, slip.queue()) == ("confirmed", [])
    with psycopg.connect(database_url) as connection:
        connection.execute("ALTER TABLE citebox.cases DROP COLUMN unsettled")
        connection.execute("DELETE FROM citebox.migrations WHERE name LIKE '%unsettled_cases.sql'")

    with open_database(settings) as database:
        assert db.load_case(database, "slip").case.cell("total").status == "conflict"
        assert Office(Desk(database)).queue() == [("slip", "total")]
