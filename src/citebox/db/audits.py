"""The random audit over all stored cases."""

from citebox.db.connection import Database
from citebox.model.audit import Audit
from citebox.model.share import Share


def count_audits(db: Database, form: str | None = None) -> list[Audit]:
    """The audit's counts for each way in which the form, or each form, was run.

    Decisions on cells that were not drawn never count.
    """
    with db.snapshot() as transaction:
        rows = transaction.rows("count_audits", form=form)
    return [
        Audit(
            errors=Share(count=row.pop("errors"), total=row.pop("accepted")),
            misses=Share(count=row.pop("misses"), total=row.pop("not_found")),
            **row,
        )
        for row in rows
    ]
