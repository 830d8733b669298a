"""Bringing a database up to this version's tables."""

import logging
from collections.abc import Collection
from importlib.resources.abc import Traversable

from citebox.db.queries import SQL, Transaction
from citebox.errors import UnavailableError
from citebox.messages import operator_step

logger = logging.getLogger(__name__)

MIGRATIONS = SQL / "migrations"


def migrate(transaction: Transaction, only: Collection[int] | None = None) -> None:
    """Applies each migration that the database lacks. One that is up to date is neither locked nor written to."""
    if not _pending(transaction):
        return
    transaction.run("lock_migrations")
    transaction.run("create_migrations")
    for number, file in _pending(transaction):
        if only is None or number in only:
            logger.info("Applying migration %s", file.name)
            transaction.connection.execute(file.read_bytes())
            transaction.run("record_migration", number=number, name=file.name)


def check_not_newer(transaction: Transaction) -> None:
    """Raises if a later release has migrated the database, as may happen while a worker runs."""
    _pending(transaction)


def known_migrations() -> dict[int, Traversable]:
    """This release's migration files, by number."""
    return {int(file.name.partition("_")[0]): file for file in MIGRATIONS.iterdir() if file.name.endswith(".sql")}


def applied_migrations(transaction: Transaction) -> set[int]:
    """The numbers of the migrations that the database has had."""
    return (
        {row["number"] for row in transaction.rows("list_migrations")} if transaction.rows("has_migrations") else set()
    )


def _pending(transaction: Transaction) -> list[tuple[int, Traversable]]:
    known, applied = known_migrations(), applied_migrations(transaction)
    if unknown := applied - known.keys():
        raise UnavailableError(
            f"The database was set up by a newer citebox (its tables are version {max(unknown)}, and this citebox "
            f"knows version {max(known)}). " + operator_step("Upgrade citebox to use it.")
        )
    return [(number, known[number]) for number in sorted(known.keys() - applied)]
