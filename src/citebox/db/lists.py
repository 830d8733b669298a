"""The case list, which is read from an index, a page at a time, however many cases there are."""

from collections import Counter
from collections.abc import Callable

from citebox.db.connection import Database
from citebox.db.queries import Row
from citebox.db.search.query import GRAM, filter_argument, grams_of
from citebox.model.case import Case
from citebox.model.case_filter import CaseFilter
from citebox.model.form import Form
from citebox.model.queue import Audience, ListedCase, Need, Pair
from citebox.text.folding import unaccented

AudienceFilter = Callable[[Audience], bool]

_LAST = (1 << 63) - 1


def search_keys(case: Case) -> Row:
    """The text and the n-grams by which the case list finds a case: its name and its documents' names."""
    search = "\n".join(map(unaccented, (case.case, *(document.name for document in case.documents))))
    grams = {gram for word in search.split() for size in range(1, GRAM + 1) for gram in grams_of(word, size)}
    return {"search": search, "grams": sorted(grams)}


def list_cases(
    db: Database, wanted: AudienceFilter, only: CaseFilter, after: int | None, limit: int, audit_rank: int
) -> list[ListedCase]:
    """A page of the cases that pass the filter, the latest run first. What has `audit_rank` is a sample."""
    with db.snapshot() as transaction:
        rows = transaction.rows(
            "list_cases", filter=filter_argument(only), after=after or _LAST, limit=limit, audit_rank=audit_rank
        )
    return [ListedCase(needs=_needs(row.pop("waiting") or [], wanted), **row) for row in rows]


def count_pairs(db: Database, form: str) -> dict[Pair, int]:
    """How often each pair of answers was given in a form's dual reviews."""
    with db.snapshot() as transaction:
        rows = transaction.rows("count_pairs", form=form)
    return {Pair(row["field"], row["agreed"], row["first"], row["second"]): row["count"] for row in rows}


def list_forms(db: Database) -> list[Form]:
    """Each form that a stored case was run with, as it was last used."""
    with db.snapshot() as transaction:
        return [Form.model_validate(row["definition"]) for row in transaction.rows("list_forms")]


def _needs(counts: list[Row], wanted: AudienceFilter) -> dict[Need, int]:
    needs: Counter[Need] = Counter()
    for row in counts:
        if wanted(tuple(row["audience"])):
            needs[row["kind"]] += row["count"]
    return dict(needs)
