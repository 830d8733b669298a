"""What the case list shows besides its cases' names: counts, uploads, main values, and why each case was found."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from psycopg.types.json import Json

from citebox.db.connection import Database
from citebox.db.lists import AudienceFilter
from citebox.db.queries import Row, Transaction
from citebox.db.search.passages import find_passages
from citebox.db.search.query import filter_argument, search_words
from citebox.model.case_filter import CaseFilter
from citebox.model.case_list import FieldSummary, ListedUpload, Passage, main_column, main_fields
from citebox.model.cell import Cell
from citebox.model.form import Form

_MOST_UPLOADS = 200
_MOST_VALUES = 2


class CaseDetails(NamedTuple):
    """One case's main values, and where a search's words are in it."""

    values: Sequence[FieldSummary]
    """None of them while a dual review is being answered."""
    matched_value: FieldSummary | None
    passages: Sequence[Passage]


def list_stamp(db: Database) -> str:
    """A hash that changes whenever a case or a job does. It counts changes, and tells nothing of what they were."""
    with db.snapshot() as transaction:
        return str(transaction.row("stamp_case_list")["stamp"])


def count_by_form(db: Database, only: CaseFilter) -> dict[str, int]:
    """How many cases of each form pass the filter. Those without a form are under the empty name."""
    with db.snapshot() as transaction:
        return {
            row["form"]: row["count"] for row in transaction.rows("count_filtered_cases", filter=filter_argument(only))
        }


def count_unread(db: Database, only: CaseFilter) -> int:
    """How many cases of the filter's form and upload have unread pages, which no search covers."""
    return sum(count_by_form(db, only.with_unread_pages).values())


def count_unindexed(db: Database) -> int:
    """How many cases a search finds only by their names so far."""
    with db.snapshot() as transaction:
        return int(transaction.row("count_unindexed_cases")["count"])


def has_waiting(db: Database, wanted: AudienceFilter, only: CaseFilter) -> bool:
    """Whether any case that passes the filter has a queue entry for a wanted audience."""
    with db.snapshot() as transaction:
        return any(
            transaction.rows("find_filtered_entry", filter=filter_argument(only), **row)
            for row in transaction.rows("list_audiences")
            if wanted(tuple(row["audience"]))
        )


def list_uploads(db: Database, chosen: str = "") -> list[ListedUpload]:
    """The latest uploads that made a case, together with the `chosen` one if it has any."""
    with db.snapshot() as transaction:
        return [ListedUpload(**row) for row in transaction.rows("list_uploads", chosen=chosen, limit=_MOST_UPLOADS)]


def load_details(
    db: Database, case_ids: Sequence[int], search: str, fields: Sequence[str] | None = None, most_passages: int = 1
) -> dict[int, CaseDetails]:
    """The details of some cases, by id. Their values are those of `fields`, or else of each form's main fields."""
    words, ids = [word for word in search_words(search) if word.query], list(case_ids)
    values, matched, passages = defaultdict(list), {}, {}
    with db.snapshot() as transaction:
        form_of = _form_loader(transaction)
        wanted = [
            row | {"name": name, "column_name": main_column(form.fields[name])}
            for row in transaction.rows("list_case_forms", case_ids=ids)
            for form in [form_of(row["form_id"])]
            for name in (main_fields(form) if fields is None else fields)
            if name in form.fields
        ]
        for row in transaction.rows("load_field_summaries", wanted=Json(wanted), most=_MOST_VALUES):
            values[row["case_id"]].append(_summary(row, form_of(row["form_id"])))
        if words:
            queries = Json([word.query for word in words])
            for row in transaction.rows("find_matching_values", case_ids=ids, queries=queries):
                matched[row["case_id"]] = _summary(row, form_of(row["form_id"]))
            passages = find_passages(transaction, ids, words, most_passages)
    return {id: CaseDetails(values[id], matched.get(id), passages.get(id, ())) for id in ids}


def _form_loader(transaction: Transaction) -> Callable[[str], Form]:
    return cache(lambda id: Form.model_validate(transaction.row("load_form_definition", id=id)["definition"]))


def _summary(row: Row, form: Form) -> FieldSummary:
    name, field = row["name"], form.fields[row["name"]]
    state = Cell(**{key: row[key] for key in ("status", "needs_review", "reasons", "review")})
    shown = field.columns.get(row["column_name"], field)
    values = tuple(row["values"])
    return FieldSummary(name, shown, field.heading(name), form.locale, state, values, row["total"], row["is_presumed"])
