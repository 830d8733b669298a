"""Saving the whole database to a file, and restoring it."""

import select
from collections.abc import Iterable
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZipFile

import psycopg

from citebox.db.archive import (
    FORMAT,
    MANIFEST,
    Manifest,
    SavedTable,
    checked_archive,
    damaged,
    new_archive,
    rows_of,
    too_new,
)
from citebox.db.connection import Database
from citebox.db.migrations import applied_migrations, known_migrations, migrate
from citebox.db.queries import Row, Transaction
from citebox.errors import UsageError

_CHUNK = 1 << 17


def save_backup(db: Database, path: Path) -> Manifest:
    """Writes the whole database to a file as of one moment, while others go on working."""
    with new_archive(path) as archive, db.transaction() as guard:
        # Emptying or altering a table shows through a snapshot. So the lock comes first, in another transaction.
        guard.run("allow_long_work")
        guard.run("hold_off_migrating")
        with db.snapshot() as transaction:
            transaction.run("allow_long_work")
            manifest = Manifest(
                format=FORMAT,
                citebox=version("citebox"),
                made=datetime.now(UTC),
                migrations=applied_migrations(transaction),
                tables={name: _save(transaction, table, archive) for name, table in _tables(transaction).items()},
                sequences={row["name"]: row["next"] for row in transaction.rows("list_sequences")},
            )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def _tables(transaction: Transaction) -> dict[str, Row]:
    return {table["name"]: table for table in transaction.rows("list_tables") if table["saved"]}


def _save(transaction: Transaction, table: Row, archive: ZipFile) -> SavedTable:
    cursor = transaction.connection.cursor()
    with rows_of(archive, table["name"], write=True) as member, cursor.copy(table["copy_out"].encode()) as copy:
        for data in copy:
            member.write(data)
    return SavedTable(columns=table["columns"], rows=cursor.rowcount)


def restore_backup(db: Database, path: Path, replace: bool = False) -> tuple[Manifest, list[str]]:
    """Restores a backup, all or nothing.

    Returns its manifest, and its tables that are not citebox's and were left out.

    The rows go into the tables as they were when the backup was made, and the later migrations then run on them.
    """
    with checked_archive(path) as (archive, manifest), db.transaction() as transaction:
        if manifest.migrations - known_migrations().keys():
            raise too_new(path, manifest.citebox)
        for query in ("allow_long_work", "lock_migrations", "hold_off_saving"):
            transaction.run(query)
        present = _tables(transaction)
        _execute(transaction, present.values(), "lock")
        used = [name for name, table in present.items() if _execute(transaction, [table], "peek")]
        if used and not replace:
            raise UsageError(
                f"There is data in {db.label} ({', '.join(used)}), so nothing was restored. To put the backup in its "
                "place, add --replace. To keep both, choose a new CITEBOX_HOME or CITEBOX_DATABASE_URL."
            )
        if applied_migrations(transaction) != manifest.migrations:
            _execute(transaction, transaction.rows("drop_everything"))
            migrate(transaction, only=manifest.migrations)
        tables = _tables(transaction)
        try:
            _fill(transaction, tables, archive, manifest)
        except (psycopg.DataError, psycopg.IntegrityError, _MisfitError):
            raise damaged(path) from None
        migrate(transaction)
        _execute(transaction, transaction.rows("analyse_tables"))
    return manifest, sorted(manifest.tables.keys() - tables.keys())


class _MisfitError(Exception):
    """A backup's table does not match the database's or the manifest."""


def _fill(transaction: Transaction, tables: dict[str, Row], archive: ZipFile, manifest: Manifest) -> None:
    """Loads the backup's rows and sequences.

    The file's names are only compared with the catalogue's. No statement is made from them.
    """
    _execute(transaction, transaction.rows("empty_tables"))
    guards = transaction.rows("list_guards")
    _execute(transaction, guards, "lift")
    for name, table in tables.items():
        if (saved := manifest.tables.get(name)) is None or saved.columns != table["columns"]:
            raise _MisfitError
        with rows_of(archive, name) as member:
            if _load(transaction, table, member) != saved.rows:
                raise _MisfitError
    _execute(transaction, guards, "put_back")
    for name, value in manifest.sequences.items():
        _execute(transaction, transaction.rows("restart_sequence", name=name, next=value))
        transaction.run("mark_sequence", name=name, next=value)


def _load(transaction: Transaction, table: Row, member: IO[bytes]) -> int:
    cursor, link = transaction.connection.cursor(), transaction.connection.pgconn
    with cursor.copy(table["copy_in"].encode()) as copy:
        while data := member.read(_CHUNK):
            copy.write(data)
            while link.flush():  # or libpq would hold in memory all that a slow server has not yet taken
                select.select([], [link.socket], [], 1)
    return cursor.rowcount


def _execute(transaction: Transaction, rows: Iterable[Row], column: str = "statement") -> int:
    """Runs the statements that a query has written. Returns how many rows the last one gave."""
    count = 0
    for row in rows:
        count = transaction.connection.execute(row[column].encode()).rowcount
    return count
