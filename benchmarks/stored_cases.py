"""A database of invented cases, for timing the case list and the queue.

A hundred are saved as `extract` saves them. Saving 10,000 so would take minutes, so the rest are copies of their rows.
Each copy has its own name, and its own search terms for every number and every rare word.
"""

import hashlib
import random
import re
import string
from datetime import UTC, date, datetime, timedelta

import psycopg

from citebox import db, review
from citebox.model.case import Case, CaseDocument, Dossier
from citebox.model.cell import Cell, Evidence, Reason
from citebox.model.document import Document, File, Page, Word
from citebox.model.form import Form
from citebox.model.geometry import Span
from citebox.model.run import Run

SAVED = 100
FIELDS = {"seller": {"type": "name"}, "date": {"type": "date"}, "total": {"type": "money"}, "tip": {"type": "money"}}
FORMS = [Form.model_validate({"form": kind, "review": kind, "fields": FIELDS}) for kind in ("single", "dual_blind")]
DOUBT = Reason(code="low_confidence", text="The engine is not sure.")

_CHANCE = random.Random(1)
_COMMON = ["".join(_CHANCE.choices(string.ascii_lowercase[:-1], k=_CHANCE.randint(3, 9))) for _ in range(3000)]
_SHIFTED = ("id", "case_id", "run_id")
_OWN = {
    ("cases", "name"): "name || '-' || copy",
    ("cases", "search"): "'copy'",
    ("cases", "grams"): "'{c,o,p,y,co,op,py,cop,opy}'",
    ("case_uploads", "upload"): "upload || '-' || copy",
    ("search_terms", "terms"): """array_to_tsvector(ARRAY(
        SELECT CASE WHEN term < 'a' OR term >= 'z' THEN 'z' || copy || term ELSE term END
        FROM unnest(tsvector_to_array(terms)) AS term))""",
}
_COPIED = (
    "cases",
    "runs",
    "run_documents",
    "fields",
    "cells",
    "evidence_sources",
    "queue",
    "search_terms",
    "case_uploads",
)


def rare_word(number: int) -> str:
    """Returns a word that only this case's text has."""
    return "z" + "".join(random.Random(number).choices(string.ascii_lowercase, k=7))


def dossier(number: int) -> Dossier:
    """Returns a case of one page of 250 words. Three in four have a doubtful total, and every fifth is blind."""
    day, chance = date(2031, 1, 1) + timedelta(number), random.Random(number)
    printed = {"seller": "Harbour Chandlery", "date": day.isoformat(), "total": f"{1000 + number}.50"}
    body = chance.choices(_COMMON, [1 / rank for rank in range(1, len(_COMMON) + 1)], k=245)
    text = " ".join((*printed.values(), *body, rare_word(number)))
    id = hashlib.sha256(text.encode()).hexdigest()
    words = tuple(Word(word[0], word.start()) for word in re.finditer(r"\S+", text))
    file = File(id=id, name=f"scan-{number}.txt", kind="text", data=text.encode(), page_count=1)
    document = Document(file=file, reader="none", pages=(Page(number=1, source="text", text=text, words=words),))
    fields = {}
    for name, value in printed.items():
        sure, doubts = chance.random(), (DOUBT,) if name == "total" and number % 4 else ()
        span = Span(text.index(value), text.index(value) + len(value))
        place = Evidence(document=id, page=1, quote=value, span=span, match="exact", support="stated", confidence=sure)
        fields[name] = Cell(
            value=value, status="found", confidence=sure, needs_review=bool(doubts), reasons=doubts, evidence=(place,)
        )
    form = FORMS[number % 5 == 0]
    case = Case(
        case=f"slip-{number:05}",
        form=form.form,
        documents=(CaseDocument(id=id, name=file.name, pages=1),),
        fields=fields | {"tip": Cell(status="not_found")},
        run=Run(engine="local", started=datetime.now(UTC), seconds=0),
    )
    return Dossier(case, form, (document,))


def fill(database: db.Database, url: str, size: int) -> None:
    """Stores `size` cases, in uploads of a hundred. The first upload is called `first`."""
    for number in range(SAVED):
        db.save_case(database, dossier(number), review.settle)
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("INSERT INTO citebox.case_uploads SELECT 'first', id, true, now() FROM citebox.cases")
        connection.execute("SET session_replication_role = replica")  # no keys are checked
        for table in _COPIED:
            columns = [column.name for column in connection.execute(f"TABLE citebox.{table} LIMIT 0").description or ()]
            values = (
                f"{column} + copy * {SAVED}" if column in _SHIFTED else _OWN.get((table, column), f'"{column}"')
                for column in columns
            )
            connection.execute(
                f"INSERT INTO citebox.{table} OVERRIDING SYSTEM VALUE SELECT {', '.join(values)} "
                f"FROM generate_series(1, {size // SAVED - 1}) AS copy, citebox.{table} ORDER BY copy"
            )
        connection.execute("VACUUM ANALYZE")
