"""Whatever a database holds, found in the catalogue so that no table is missed."""

import hashlib
import re

from citebox.db.migrations import known_migrations
from tests.db.dossiers import query


def contents(db):
    """Each table's rows as text, in which `bytea` is hex."""
    tables = query(db, "SELECT tablename FROM pg_tables WHERE schemaname = 'citebox' AND tablename <> 'migrations'")
    return {
        table: sorted(text for (text,) in query(db, f"SELECT to_jsonb(entry)::text FROM citebox.{table} AS entry"))
        for (table,) in tables
    }


def tables_holding(db, *words):
    """In any case of letters, as text or as bytes."""
    sought = [form for word in words for form in (word.lower(), word.encode().hex())]
    return {table for table, rows in contents(db).items() if any(one in row.lower() for row in rows for one in sought)}


def definitions(db):
    """Keys, checks and triggers."""
    constraints = "SELECT conname, replace(pg_get_constraintdef(oid), 'citebox.', '') FROM pg_constraint"
    return sorted(query(db, constraints) + query(db, "SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal"))


def migration_digests():
    """By number. Comments and spacing play no part."""
    words = {number: re.sub("--.*", "", file.read_text("utf-8")).split() for number, file in known_migrations().items()}
    return {str(number): hashlib.sha256(" ".join(words[number]).encode()).hexdigest() for number in sorted(words)}
