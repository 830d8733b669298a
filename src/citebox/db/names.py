"""Gives cases their names, one at a time, so that no two get the same."""

from citebox.db.queries import Transaction
from citebox.model.case import Case


def reserve_name(transaction: Transaction, name: str) -> bool:
    """Locks the name until the transaction ends, and tells whether it is free."""
    transaction.run("lock_name", name=name)
    return not transaction.rows("find_taken_name", name=name)


def free_name(transaction: Transaction, title: str) -> str:
    """Reserves the title as a name or, if that is taken, the title with the lowest free number: `scan (2)`."""
    while True:
        name: str = transaction.row("find_free_name", name=title)["name"]
        if reserve_name(transaction, name):
            return name


def named(case: Case, name: str, first_name: str | None) -> Case:
    """A run's result under the `name` that its case has now, with the `first_name` that it had."""
    run = case.run.model_copy(update={"first_name": first_name})
    return case.model_copy(update={"case": name, "run": run})
