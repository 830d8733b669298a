"""Keeping the search index in step with each case's values and documents."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from psycopg.types.json import Json

from citebox.db.queries import Transaction
from citebox.db.search import terms
from citebox.model.cell import all_cells
from citebox.model.decision import Record
from citebox.model.geometry import Span
from citebox.model.nesting import is_hidden
from citebox.model.queue import Settled

SECTION = 4000
"""How many characters share a row. The terms of so few always fit in a `tsvector`, which holds a megabyte."""


def index_values(transaction: Transaction, case_id: int, settled: Settled) -> None:
    """Stores the terms of the values that have changed. While a dual review is being answered, a case has none."""
    cells = {} if settled.stage == "answering" else all_cells(settled.case.fields)
    wanted = {
        path: sections
        for path, cell in cells.items()
        if cell.stated is not None and not is_hidden(path) and (sections := _sections(terms.value_terms(cell.stated)))
    }
    stored: dict[str, dict[int, set[str]]] = defaultdict(dict)
    for row in transaction.rows("load_value_terms", case_id=case_id):
        stored[row["path"]][row["start"]] = set(row["terms"])
    changed = [path for path in {*stored, *wanted} if stored.get(path) != wanted.get(path)]
    rows = [
        {"path": path, "start": start, "terms": [*found]}
        for path in changed
        for start, found in wanted.get(path, {}).items()
    ]
    transaction.run("set_value_terms", case_id=case_id, paths=changed, rows=Json(rows))


def index_text(transaction: Transaction, case_id: int, record: Record) -> None:
    """Stores the terms of the pages of a case's current documents, in place of any that it had."""
    transaction.run("drop_text_terms", case_id=case_id)
    for reading in {document.reading for document in record.documents}:
        texts = (row["text"] for row in transaction.rows("load_page_texts", reading_id=reading))
        rows = (
            {"page": page, "start": start, "terms": [*found]}
            for page, text in enumerate(texts, 1)
            for start, found in _sections(
                chain(terms.word_terms(text), terms.date_terms(text, record.form.locale))
            ).items()
        )
        transaction.run_for_each("add_text_terms", rows, case_id=case_id, reading_id=reading)


def _sections(found: Iterable[tuple[Span, tuple[str, ...]]]) -> dict[int, set[str]]:
    """The terms of each section of a text, by the offset at which the section starts."""
    sections: dict[int, set[str]] = defaultdict(set)
    for span, some in found:
        if some:
            sections[span.start - span.start % SECTION].update(some)
    return dict(sections)
