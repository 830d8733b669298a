"""Bringing a database up to this version's tables."""

import logging
from importlib.resources.abc import Traversable

from citebox.db.queries import SQL, Transaction
from citebox.errors import UnavailableError

logger = logging.getLogger(__name__)

MIGRATIONS = SQL / "migrations"


def migrate(transaction: Transaction) -> None:
    """Applies each migration that the database lacks. One that is up to date is neither locked nor written to."""
    if not _pending(transaction):
        return
    transaction.run("lock_migrations")
    transaction.run("create_migrations")
    for number, file in _pending(transaction):
        logger.info("Applying migration %s", file.name)
        transaction.connection.execute(file.read_bytes())
        transaction.run("record_migration", number=number, name=file.name)


def _pending(transaction: Transaction) -> list[tuple[int, Traversable]]:
    known = {int(file.name.partition("_")[0]): file for file in MIGRATIONS.iterdir() if file.name.endswith(".sql")}
    applied = transaction.row("last_migration")["number"] if transaction.rows("has_migrations") else 0
    if applied > max(known):
        raise UnavailableError(
            f"The database was set up by a newer citebox (its tables are version {applied}, and this citebox knows "
            f"version {max(known)}). Upgrade citebox to use it."
        )
    return [(number, known[number]) for number in sorted(known) if number > applied]
