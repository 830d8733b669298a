"""All of a form's cases as of one moment, one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from citebox.db.connection import Database
from citebox.db.queries import Row, Transaction
from citebox.db.records import OpenCase, case_in
from citebox.db.search.query import filter_argument
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.form import Form

_AT_ONCE = 500


class FormCases(NamedTuple):
    """A form's cases in one snapshot, and the versions of the form that they use."""

    versions: list[Form]
    """Those that the cases were run with, the latest first."""
    total: int
    cases: Iterator[OpenCase]
    """By name."""


@contextmanager
def open_form(db: Database, form: str, only: str | None = None, among: CaseFilter = ALL_CASES) -> Iterator[FormCases]:
    """Opens a form's cases that pass the filter `among`, or `only` the one of that name.

    It is one snapshot, or a case that is run meanwhile could bring fields of its own.
    """
    with db.snapshot() as transaction:
        wanted: Row = {"form": form, "only": only, "filter": filter_argument(among)}
        used = transaction.rows("list_form_versions", **wanted)
        versions = [Form.model_validate(row["definition"]) for row in used]
        yield FormCases(versions, sum(row["cases"] for row in used), _cases(transaction, wanted))


def _cases(transaction: Transaction, wanted: Row) -> Iterator[OpenCase]:
    after = ""
    while rows := transaction.rows("list_cases_of_form", **wanted, after=after, limit=_AT_ONCE):
        yield from (case_in(transaction, row["id"]) for row in rows)
        after = rows[-1]["name"]
