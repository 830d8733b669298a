"""What people have typed in the form editor and not saved. Each text is for the person who typed it alone."""

import secrets
from datetime import timedelta

from psycopg.types.json import Jsonb

from citebox.db.connection import Database
from citebox.model.saved_form import EditorSlot, UnsavedText

LIFETIME = timedelta(days=30)


def open_slot(db: Database, who: str, place: str) -> EditorSlot:
    """A person's slot for the editor at `place`, with whatever they left in it."""
    with db.transaction() as transaction:
        transaction.run("forget_unsaved_forms", lifetime=LIFETIME)
        return EditorSlot(**transaction.row("open_unsaved_form", who=who, place=place, key=secrets.token_urlsafe(32)))


def list_all(db: Database, who: str) -> list[EditorSlot]:
    """A person's slots that hold a text, the latest first."""
    with db.snapshot() as transaction:
        return [EditorSlot(**row) for row in transaction.rows("list_unsaved_forms", who=who)]


def keep(db: Database, key: str, unsaved: UnsavedText | None) -> bool:
    """Puts a text in the slot that has this key, or empties it. Returns whether there is such a slot."""
    with db.transaction() as transaction:
        return bool(transaction.rows("keep_unsaved_form", key=key, unsaved=unsaved and Jsonb(unsaved.model_dump())))
