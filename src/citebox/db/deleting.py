"""Deleting a case, and with it whatever no other case uses."""

from citebox.db.connection import Database
from citebox.db.records import no_such_case


def delete_case(db: Database, case_id: int) -> None:
    """Its runs and decisions go, and each document's bytes, readings and kept replies unless another case has it."""
    with db.transaction() as transaction:
        transaction.run("hold_off_saving")
        ids = [row["document_id"] for row in transaction.rows("list_case_documents", case_id=case_id)]
        if not transaction.rows("delete_case", case_id=case_id):
            raise no_such_case()
        for query in ("delete_unused_files", "delete_unused_readings", "delete_unused_replies"):
            transaction.run(query, ids=ids)
