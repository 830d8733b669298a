"""The versions of each form that stored cases have. One name may stand for several."""

from datetime import datetime
from typing import NamedTuple

from citebox.db.connection import Database
from citebox.model.form import Form


class UsedForm(NamedTuple):
    """One version of a form, with how often and when it was last used."""

    form: Form
    cases: int
    """How many cases have it in their current run."""
    latest: datetime


def list_versions(db: Database) -> dict[str, list[UsedForm]]:
    """The versions by their form's name, the last used first."""
    versions: dict[str, list[UsedForm]] = {}
    with db.snapshot() as transaction:
        for row in transaction.rows("count_cases_by_version"):
            form = Form.model_validate(row["definition"])
            versions.setdefault(form.form, []).append(UsedForm(form, row["cases"], row["latest"]))
    return versions
