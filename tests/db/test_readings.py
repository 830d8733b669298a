import gc
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from citebox.db import find_reading, load_case, readings, save_reading
from citebox.db.words import pack_words, unpack_words
from citebox.model.document import Page, Word
from citebox.model.geometry import Box, Span
from citebox.model.page_structure import PageMark, PageTable, TableCell
from tests.builders import document_of, page_of
from tests.db.dossiers import SLIP, count, dossier_of, query, save_case

NUMBERS = st.floats(allow_nan=False) | st.integers(0, 100_000).map(lambda number: number / 100_000)
BOXES = st.none() | st.builds(Box, NUMBERS, NUMBERS, NUMBERS, NUMBERS)


@given(st.lists(st.tuples(st.text(min_size=1), BOXES, NUMBERS, st.integers(0, 3)), max_size=8))
def test_words_come_back_to_the_last_bit(drawn):
    text, words = "", []
    for word, *rest in drawn:
        words.append(Word(word, len(text), *rest))
        text += word + " "
    assert repr(unpack_words(pack_words(words), text)) == repr(tuple(words))


def test_words_that_this_version_stored_stay_readable():
    stored = bytes.fromhex(
        "0178016360606060016266206604d32012041ed843e80ff6b36682c04e287dd2de180c2e43f937a1ea20aab19100bc27127c"
    )
    assert unpack_words(stored, "Oak 9") == (Word("Oak", 0, Box(0.1, 0.2, 0.3, 0.4), 0.5, 3), Word("9", 4))


def test_a_reading_is_kept_without_the_files_bytes_and_found_under_any_name(db):
    skewed = page_of("Gull & Tern\tÑandú 😀", 2, boxed=True, confidence=0.87).model_copy(update={"angle": 91.25})
    document = document_of("Plain text", skewed, "", Page(number=4, source="mixed", unread="Handwriting."))
    save_reading(db, document)
    renamed = document.file.model_copy(update={"name": "other.txt"})
    assert find_reading(db, renamed, "test").pages == document.pages
    assert find_reading(db, renamed, "test").name == "other.txt"
    assert count(db, "documents") == 0
    assert gc.isenabled()


def test_another_reader_or_other_bytes_find_nothing(db):
    save_reading(db, SLIP)
    assert find_reading(db, SLIP.file, "newer") is None
    assert find_reading(db, document_of("Other").file, "test") is None


def test_a_case_uses_the_kept_reading_and_its_own_reading_is_kept(db):
    note = document_of("Note")
    save_reading(db, SLIP)
    save_case(db, dossier_of(documents=[SLIP, note]))
    assert count(db, "readings") == 2
    assert find_reading(db, note.file, "test").pages == note.pages


def test_a_kept_reading_is_packed_once_unless_it_is_deleted_before_its_case_is_saved(db, monkeypatch):
    packed = []
    monkeypatch.setattr(readings, "pack_words", lambda words: packed.append(words) or pack_words(words))
    gone = save_reading(db, SLIP)
    query(db, "DELETE FROM readings RETURNING id")
    save_case(db, dossier_of(documents=[gone]))
    assert load_case(db, "slip").documents == (SLIP,)

    packed.clear()
    note = save_reading(db, document_of("Note"))
    save_case(db, dossier_of("second", documents=[find_reading(db, SLIP.file, "test"), note]))
    assert packed == [note.page(1).words]


def test_a_reading_to_be_retried_is_stored_with_its_case_but_never_reused(db):
    crashed = Page(number=2, source="ocr", unread="The reader crashed.", retry=True)
    partial = SLIP.model_copy(update={"pages": (SLIP.page(1), crashed)})
    save_reading(db, partial)
    assert count(db, "readings") == 0
    save_case(db, dossier_of(documents=[partial]))
    assert find_reading(db, SLIP.file, "test") is None

    save_reading(db, SLIP)
    assert find_reading(db, SLIP.file, "test").pages == SLIP.pages
    assert load_case(db, "slip").documents == (partial,)


def test_one_reading_can_be_saved_twice_at_once(db):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: save_reading(db, SLIP), range(6)))
    assert (count(db, "readings"), count(db, "pages")) == (1, 2)


def test_a_pages_tables_and_marks_come_back(db):
    box = Box(0.1, 0.2, 0.3, 0.4)
    table = PageTable((TableCell(0, 0, "Fee", (Span(2, 5),), box, column_span=2, header=True),), box)
    page = page_of("☒ Fee").model_copy(
        update={"tables": (table,), "marks": (PageMark("tick_box", box, Span(0, 1), ticked=True),)}
    )
    document = document_of("☒ Fee").model_copy(update={"pages": (page,)})

    save_reading(db, document)

    assert repr(dict(find_reading(db, document.file, document.reader).pages[0])) == repr(dict(page))
