"""The forms that were saved in the review app."""

from citebox.db.connection import Database
from citebox.model.form import Form
from citebox.model.saved_form import SavedForm


def list_all(db: Database) -> list[SavedForm]:
    """The saved forms, by name."""
    with db.snapshot() as transaction:
        return [SavedForm(**row) for row in transaction.rows("list_saved_forms")]


def find(db: Database, name: str) -> SavedForm | None:
    """The saved form of this name, if any."""
    with db.snapshot() as transaction:
        return next((SavedForm(**row) for row in transaction.rows("find_saved_form", name=name)), None)


def keep(db: Database, form: Form, text: str, who: str, replaces: int | None) -> SavedForm | None:
    """Saves a form. Returns None if the name is taken by another revision than `replaces`."""
    with db.transaction() as transaction:
        rows = transaction.rows(
            "keep_saved_form", name=form.form, title=form.heading, text=text, who=who, replaces=replaces
        )
    return SavedForm(**rows[0]) if rows else None


def remove(db: Database, name: str, revision: int) -> bool:
    """Deletes a saved form if it is still at `revision`, and returns whether it was."""
    with db.transaction() as transaction:
        return bool(transaction.rows("remove_saved_form", name=name, revision=revision))
