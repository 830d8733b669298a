"""The list, the queue, pages, and deleting."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from citebox import db, ocr
from citebox.db.queries import Transaction
from citebox.errors import FileError, NotFoundError, RefusedError
from citebox.model.case_filter import CaseFilter
from citebox.model.cell import Reason
from citebox.model.document import Document, Page
from citebox.review import service
from tests.builders import document_of
from tests.db.dossiers import count
from tests.review.office import ADMIN, ANA, SLIP, lines, queue_of, said, stating

TORN = document_of("Cover", Page(number=2, source="ocr", unread="It is torn."), name="Escritura Nº 7 Peña.pdf")


def doubted(confidence):
    return stating(said("25.00", confidence=confidence, methods=("caption",) if confidence == 1 else ()))


def names(office, after=None, **conditions):
    return [one.case for one in service.list_cases(office.service, ANA, CaseFilter(**conditions), after)]


def test_the_queue_has_the_riskiest_first_and_what_needs_a_model_last(office):
    office.run("model", paid=stating(gaps=[Reason(code="needs_model", text="It takes judgement.")]))
    office.run("list", payers=stating(said("Tom Vale"), gaps=[Reason(code="unanswered", text="A request failed.")]))
    office.run("fair", total=doubted(0.7))
    office.run("poor", total=doubted(0.3))
    office.run("sure", total=doubted(1))
    office.run("made-up", total=stating(said("99.00")))
    office.run("conflict", total=stating(said("25.00"), said("7.00")))
    assert [case for case, _ in office.queue()] == ["conflict", "made-up", "poor", "fair", "list", "model"]


def test_removing_an_item_does_not_make_the_queue_skip_the_next(office):
    slip = office.run(payers=stating(*(said(name, methods=()) for name in ("Ines Okoro", "Tom Vale"))))
    first = queue_of(office.service, ANA, slip.id)[0]
    slip.do("remove", first.path)
    (second,) = queue_of(office.service, ANA, slip.id)
    assert (second.cursor > first.cursor, slip.item(second.path).cell.value) == (True, "Tom Vale")


def test_an_unread_page_is_an_item_and_looking_at_it_does_not_make_values_absent(office):
    slip = office.run(documents=[TORN], fields={"total": {"type": "money"}})
    page, _ = slip.queue()
    assert (slip.item(page).page, slip.item(page).reasons[0].text) == ((TORN.id, 2), "It is torn.")
    slip.do("looked", page)
    office.run(documents=[TORN], fields={"total": {"type": "money"}})
    assert (slip.queue(), slip.case.documents[0].looked_at[2].who) == (["total"], "ana")
    assert slip.case.cell("total").status == "unread"


def test_the_list_is_paged_searched_and_says_what_each_case_needs(office):
    office.run("mill-lane 100%", total=doubted(0.5))
    office.run("quay", documents=[TORN], fields={"total": {}, "payers": {"many": True}})
    office.run("done")
    first, second = service.list_cases(office.service, ANA, limit=2)
    assert (first.needs, second.needs) == ({}, {"page": 1, "cell": 1, "list": 1})
    assert names(office, after=second.cursor) == ["mill-lane 100%"]
    assert names(office, state="open") == ["quay", "mill-lane 100%"]
    for search, found in {
        "PENA escri": ["quay"],
        "%": ["mill-lane 100%"],
        "q": ["quay"],
        "l_ne": [],
        "\0'": [],
    }.items():
        assert names(office, search=search) == found
    assert [form.form for form in service.stored_forms(office.service)] == ["test"]


def test_an_item_a_decision_and_a_page_load_no_whole_document(office, monkeypatch):
    long = document_of(*(f"Page {number}" for number in range(1, 40)), "Total 25.00")
    slip, asked, rows = office.run(documents=[long]), [], Transaction.rows
    monkeypatch.setattr(
        Transaction, "rows", lambda self, query, **more: asked.append(query) or rows(self, query, **more)
    )
    slip.item("total")
    slip.do("correct", "total", typed="25")
    assert service.page(office.service, slip.id, long.id, 7) == long.page(7)
    assert asked.count("load_page") == 3  # to offer the typed value a place, to take it, and to show page 7
    assert not {"load_pages", "load_file", "load_run_documents"} & set(asked)


def test_a_page_image_is_served_only_through_a_case_that_has_it(office):
    png = io.BytesIO()
    Image.new("RGB", (600, 900), "white").save(png, "PNG")
    photo = Document(file=ocr.open_file("photo.png", png.getvalue()), reader="test", pages=SLIP.pages)
    slip, other = office.run("photo", [photo]), office.run()
    assert Image.open(io.BytesIO(service.page_image(office.service, slip.id, photo.id, 1, 300))).size == (200, 300)
    with pytest.raises(FileError):
        service.page_image(office.service, slip.id, photo.id, 2)
    service.delete_case(office.service, ADMIN, slip.id)
    for case in (slip, other):
        with pytest.raises(NotFoundError):
            service.page_image(office.service, case.id, photo.id, 1, 300)


def test_deleting_a_case_takes_all_that_no_other_case_uses(office):
    own, earlier, replies = document_of("Only here"), document_of("Replaced since"), db.ReplyCache(office.db)
    office.run("one", [earlier])
    one, other = office.run("one", [SLIP, own], lines=lines("Tar 7.00")), office.run("other")
    one.do("accept", "lines.0.what")
    for key, documents in {"shared": [SLIP.id], "mixed": [SLIP.id, own.id], "earlier": [earlier.id]}.items():
        replies.put(key, "{}", documents)
    with pytest.raises(RefusedError):
        service.delete_case(office.service, ANA, one.id)
    service.delete_case(office.service, ADMIN, one.id)
    tables = ("documents", "readings", "pages", "replies", "runs", "decisions")
    assert [count(office.db, table) for table in tables] == [1, 1, 1, 1, 1, 0]
    assert other.dossier.documents == (SLIP,)
    with pytest.raises(NotFoundError):
        one.do("absent", "total")


def test_a_case_can_be_deleted_while_another_with_its_document_is_saved(office):
    slip = office.run("0")
    with ThreadPoolExecutor(2) as pool:
        for number in range(1, 12):
            saving = pool.submit(office.run, str(number))
            pool.submit(service.delete_case, office.service, ADMIN, slip.id).result()
            slip = saving.result()
            assert slip.dossier.documents == (SLIP,)
