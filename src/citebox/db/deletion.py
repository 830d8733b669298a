"""Deleting a case, and with it whatever no other case uses."""

from collections.abc import Sequence

from citebox.db.connection import Database
from citebox.db.queries import Transaction
from citebox.db.records import no_such_case


def delete_case(db: Database, case_id: int) -> list[str]:
    """Deletes a case's runs, decisions and jobs, and each document with its readings and replies that no other case
    has.

    Returns the names of the cases for whose sake a document stays.
    """
    with db.transaction() as transaction:
        transaction.run("hold_off_saving")
        ids = [row["document_id"] for row in transaction.rows("list_case_documents", case_id=case_id)]
        if not transaction.rows("delete_case", case_id=case_id):
            raise no_such_case()
        transaction.run("delete_failed_copies", ids=ids)
        _delete_unused(transaction, ids)
        return [row["name"] for row in transaction.rows("list_cases_using", ids=ids)]


def forget_documents(db: Database, ids: Sequence[str]) -> None:
    """Deletes what a job that is gone has kept of these documents, unless a case or a training case has them."""
    if ids:
        with db.transaction() as transaction:
            transaction.run("hold_off_saving")
            delete_unclaimed(transaction, ids)


def delete_unclaimed(transaction: Transaction, ids: Sequence[str]) -> None:
    """Deletes those of the documents that no case or training case has. The caller holds off saving."""
    _delete_unused(transaction, [row["id"] for row in transaction.rows("list_untaught_documents", ids=list(ids))])


def _delete_unused(transaction: Transaction, ids: Sequence[str]) -> None:
    for query in ("delete_unused_files", "delete_unused_readings", "delete_unused_replies"):
        transaction.run(query, ids=list(ids))
