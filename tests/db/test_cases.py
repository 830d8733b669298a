from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

import psycopg
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from citebox.db import find_reading, load_case
from citebox.db.page_structure import STRUCTURE_KEYS
from citebox.errors import UnavailableError, UsageError
from citebox.model.case import CaseDocument, Check
from citebox.model.cell import Cell, Evidence, Items, Reason, Rival, Table
from citebox.model.document import Document, Page
from citebox.model.run import Run, Usage
from tests.builders import document_of, form_of
from tests.db.dossiers import RUN, SLIP, cite, count, dossier_of, found, query, save_case

NOTE = document_of("The total was 44.00 in the end.")
DOUBT = Reason(code="sources_differ", text="The documents give different values.")
CONFLICT = Cell(
    status="conflict",
    needs_review=True,
    reasons=[DOUBT],
    rivals=[
        Rival(value="40.00", confidence=0.9, evidence=[cite("Total\t40.00"), cite("40.00")]),
        Rival(value="44.00", confidence=0.7, evidence=[cite("total was 44.00", NOTE)]),
    ],
    alternatives=[Rival(value="12.50", confidence=0.1, evidence=[cite("12.50")])],
)


def assert_round_trip(db, dossier):
    save_case(db, dossier)
    loaded = load_case(db, dossier.case.case)
    assert loaded == dossier
    assert repr(loaded.case.fields) == repr(dossier.case.fields)  # == overlooks order, and takes 0 for False
    return loaded


def test_every_kind_of_field_comes_back_as_it_was_saved(db):
    fields = {
        "zero": found(0),
        "no": found(False),
        "digits": found("0"),
        "huge": found(10**30),
        "empty": found(""),
        "absent": Cell(status="not_found", value=False),
        "offered": Cell(status="unsupported", proposed=0, proposed_quote="Nil", needs_review=True, reasons=[DOUBT]),
        "conflict": CONFLICT,
        "payers": Items(status="found", items=[found(str(number)) for number in range(12)]),
        "nobody": Items(status="unread", needs_review=True, reasons=[DOUBT], items=[]),
        "lines": Table(
            status="found", rows=[{"what": found("Rope"), "amount": CONFLICT}, {}, {"amount": found(1)}, {}]
        ),
        "no_lines": Table(status="not_found", rows=[]),
    }
    usage = Usage(model="m", prompt_version="3", requests=2, reused=1, prompt_tokens=900, completion_tokens=0)
    started = RUN.started.astimezone(timezone(timedelta(hours=5, minutes=30)))
    run = Run(engine="llm", started=started, seconds=0.1, usage=usage, failures=["Refused."], notes=["No schema."])
    checks = [Check(name="sum", result="failed", text="The lines do not add up.", cells=["lines.0.amount"])]
    dossier = dossier_of(documents=[SLIP, NOTE], fields=fields, run=run, checks=checks)

    assert assert_round_trip(db, dossier).case.model_dump_json() == dossier.case.model_dump_json()


IN_RESULT = ("calibration", "audit_share", "summaries", "examples", "second_opinion", "look")
"""These keys of a run are read from its `result`."""


@pytest.mark.parametrize(
    ("model", "table", "stored_elsewhere"),
    [
        (Page, "pages", set(STRUCTURE_KEYS)),
        (CaseDocument, "run_documents", {"id"}),
        (Run, "runs", {"usage", "first_name", *IN_RESULT}),  # the case has its former names
        (Usage, "runs", {"pictures"}),  # read from the result too
        (Items, "fields", {"items"}),
        (Table, "fields", {"rows", "paths", "lineages"}),
        (Cell, "cells", {"evidence", "rivals", "alternatives", "signals"}),  # the signals end at the calibration
        (Rival, "rivals", {"evidence"}),
        (Evidence, "evidence_sources", {"document"}),
    ],
)
def test_every_key_of_the_model_has_a_column(db, model, table, stored_elsewhere):
    columns = query(db, "SELECT column_name FROM information_schema.columns WHERE table_name = %s", table)
    assert set(model.model_fields) - {name for (name,) in columns} == stored_elsewhere


def test_a_form_keeps_the_order_of_its_fields_columns_and_options(db):
    form = form_of(zebra={"options": ["yy", "b", "aaa"]}, a={"columns": {"zz": {}, "b": {"range": ["0", None]}}})
    assert assert_round_trip(db, dossier_of(form=form)).form.model_dump_json() == form.model_dump_json()


def test_a_form_is_stored_once_and_without_keys_that_it_does_not_use(db):
    save_case(db, dossier_of("one"))
    save_case(db, dossier_of("two"))
    [(definition,)] = query(db, "SELECT definition FROM forms")
    assert definition == {"form": "test", "locale": "en-US", "fields": {"total": {"type": "money"}}}


AWKWARD = st.text(st.sampled_from("a0\0\ud800\udcff\udfff\ufdd0\\'\"%{},\n😀é") | st.characters(), max_size=12)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=AWKWARD)
def test_any_string_survives_wherever_a_user_or_a_model_can_put_one(db, text):
    text += "\0\udcff\ufdd00041'); DROP TABLE citebox.cases; --"
    page = NOTE.page(1).model_copy(update={"text": NOTE.page(1).text + text, "unread": text})
    document = Document(file=NOTE.file.model_copy(update={"name": text}), reader="test", pages=[page])
    fields = {
        "said": found(text, page.text, document),
        "offered": Cell(
            status="unsupported", proposed=text, proposed_quote=text, reasons=[{**dict(DOUBT), "text": text}]
        ),
    }
    form, run = form_of(said={"ask": text, "options": [text]}), RUN.model_copy(update={"failures": (text,)})
    assert_round_trip(db, dossier_of(text, [document], fields, form, run))


def test_evidence_can_be_queried_by_hand(db):
    save_case(db, dossier_of(fields={"who": found("Harbour", "Harbour Chandlery\nRope")}))
    [row] = query(db, "SELECT path, document_id, page, bbox, confidence, span, quote, boxes FROM evidence_sources")
    boxes = [[0, 0, 0.17, 0.01333], [0, 0.01667, 0.04, 0.03]]
    assert row == ("who", SLIP.id, 1, [0, 0, 0.17, 0.03], 0.93, [0, 22], "Harbour Chandlery\nRope", boxes)


def test_the_citations_view_shows_the_current_run_with_rivals_and_alternatives(db):
    save_case(db, dossier_of())
    save_case(db, dossier_of(documents=[SLIP, NOTE], fields={"total": CONFLICT}))
    assert query(db, "SELECT case_name, role, value, document, bbox IS NULL FROM citations ORDER BY position") == [
        ("slip", "rival", "40.00", "slip.png", False),
        ("slip", "rival", "40.00", "slip.png", False),
        ("slip", "rival", "44.00", "note.txt", True),
        ("slip", "alternative", "12.50", "slip.png", False),
    ]


@pytest.mark.parametrize("others", [{}, {"alternatives": CONFLICT.alternatives}])
def test_a_found_cell_without_evidence_of_its_own_is_refused_and_nothing_is_saved(db, others):
    with pytest.raises(UnavailableError, match="the cell total is found but has no evidence"):
        save_case(db, dossier_of(fields={"total": Cell(value="1", status="found", **others)}))
    assert [count(db, table) for table in ("cases", "runs", "documents", "readings", "forms", "cells")] == [0] * 6


def test_evidence_cannot_be_deleted_from_under_a_found_cell_but_a_whole_case_can(db, database_url):
    save_case(db, dossier_of(documents=[SLIP, NOTE], fields={"total": found("40.00"), "other": CONFLICT}))
    with pytest.raises(psycopg.errors.CheckViolation), psycopg.connect(database_url) as connection:
        connection.execute("DELETE FROM evidence_sources")
    query(db, "DELETE FROM cases RETURNING id")
    assert count(db, "evidence_sources") == count(db, "runs") == 0


def test_saving_a_name_again_adds_a_run_that_may_have_other_documents(db):
    save_case(db, dossier_of())
    assert_round_trip(db, dossier_of(documents=[NOTE], fields={"total": found("44.00", "44.00", NOTE)}))
    assert (count(db, "cases"), count(db, "runs"), count(db, "evidence_sources")) == (1, 2, 2)


def test_a_failed_rerun_leaves_the_earlier_run_current(db):
    save_case(db, dossier_of())
    with pytest.raises(UnavailableError):
        save_case(db, dossier_of(fields={"total": Cell(value="1", status="found")}))
    assert load_case(db, "slip") == dossier_of()


def test_the_same_bytes_under_several_names_are_stored_once(db):
    copy = SLIP.model_copy(update={"file": SLIP.file.model_copy(update={"name": "copy.png"})})
    assert_round_trip(db, dossier_of("both", [SLIP, copy]))
    assert_round_trip(db, dossier_of("copy", [copy]))
    assert (count(db, "documents"), count(db, "readings")) == (1, 1)


def test_each_run_keeps_the_very_reading_that_it_cites(db):
    first, second = (document_of("Total 7.00", boxed=boxed) for boxed in (True, False))
    dossiers = [dossier_of(str(n), [doc], {"total": found("7", "7.00", doc)}) for n, doc in enumerate([first, second])]
    for dossier in dossiers:
        save_case(db, dossier)
    assert [load_case(db, name) for name in "01"] == dossiers


def test_a_file_that_was_locked_in_one_case_and_unlocked_in_another_stays_so_in_each(db):
    page = Page(number=1, source="text", unread="It is locked.")
    file = SLIP.file.model_copy(update={"kind": "unknown", "data": b"", "page_count": 1})
    locked = dossier_of("locked", [Document(file=file, reader="test", pages=[page])], {"total": Cell(status="unread")})
    assert_round_trip(db, locked)
    assert find_reading(db, SLIP.file, "test") is None
    assert_round_trip(db, dossier_of())
    assert load_case(db, "locked") == locked


@pytest.mark.parametrize("names", [["same"] * 4, ["a", "b", "c", "d"]])
def test_cases_that_share_documents_can_be_saved_at_once(db, names):
    documents = [SLIP, *(document_of(f"Note {number}") for number in range(20))]
    dossiers = [dossier_of(name, documents[:: -1 if n % 2 else 1]) for n, name in enumerate(names)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda dossier: save_case(db, dossier), dossiers))
    assert (count(db, "cases"), count(db, "runs"), count(db, "readings")) == (len(set(names)), 4, 21)
    assert all(load_case(db, name) in dossiers for name in names)


def test_an_unknown_name_brings_near_ones_or_else_the_latest(db):
    with pytest.raises(UsageError, match="No case is stored"):
        load_case(db, "slip")
    for name in ("harbour-3f2a", "lease", "Quayside"):
        save_case(db, dossier_of(name))
    with pytest.raises(UsageError, match=r'Did you mean "harbour-3f2a"\?'):
        load_case(db, "HARB")
    with pytest.raises(UsageError, match=r'Did you mean "lease"\?'):
        load_case(db, "laese")
    with pytest.raises(UsageError, match='latest: "Quayside", "lease", "harbour-3f2a"'):
        load_case(db, "%")
