from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from citebox.extractor.llm.chunks import all_text, divide
from tests.builders import document_of

LINE = "The keeper trimmed the lamp and wrote up the weather book.\n"
PIECES = st.sampled_from(["tide ", "4,172.50\t", "\n", "\n\n", "\r\n", "Ebb. ", "潮汐表", "X" * 90, "    ", LINE])
TEXTS = st.lists(st.tuples(PIECES, st.integers(1, 60)), max_size=6).map(lambda runs: "".join(p * n for p, n in runs))


def pages_of(chunk):
    return [(passage.page.number, passage.whole) for passage in chunk.passages]


@given(st.lists(st.lists(TEXTS, min_size=1, max_size=4), min_size=1, max_size=3), st.integers(300, 1500))
def test_every_character_is_in_a_chunk_and_every_chunk_fits(texts, room):
    whole = all_text([document_of(*pages) for pages in texts])
    chunks = divide(whole, room)
    # A cut inside a run of letters or spaces can add a token.
    assert all(0 < chunk.tokens <= room + 2 for chunk in chunks)
    for document, page, span in whole.passages:
        parts = [part.span for chunk in chunks for part in chunk.passages if part[:2] == (document, page)]
        assert (parts[0].start, parts[-1].end) == span
        assert all(later.start <= earlier.end for earlier, later in pairwise(parts))


def test_pages_stay_whole_and_a_chunk_opens_with_the_last_lines_of_the_one_before():
    first, second = divide(all_text([document_of(*[LINE * 20] * 4)]), 800)
    assert pages_of(first) == [(1, True), (2, True)]
    assert pages_of(second) == [(2, False), (3, True), (4, True)]
    assert second.passages[0].text in [LINE * count for count in range(2, 8)]
    assert second.describe() == "pages 2–4 of note.txt"


def test_an_oversize_page_is_cut_where_blocks_end_with_overlap():
    chunks = divide(all_text([document_of((LINE * 3 + "\n") * 40)]), 500)
    passages = [passage for chunk in chunks for passage in chunk.passages]
    assert all(passage.text.startswith("The keeper") and passage.text.endswith(".\n\n") for passage in passages)
    assert all(earlier.span.end - later.span.start >= len(LINE) for earlier, later in pairwise(passages))
    assert chunks[0].describe().startswith("lines 1–")


def test_short_documents_share_a_chunk_and_none_is_divided_needlessly():
    notes = [document_of(f"Note {n}\n" + LINE * 8, LINE * 8, name=f"{n}.txt") for n in range(4)]
    chunks = divide(all_text(notes), 750)
    assert [list(chunk.documents) for chunk in chunks] == [[notes[0].id, notes[1].id], [notes[2].id, notes[3].id]]
    assert all(passage.whole for chunk in chunks for passage in chunk.passages)
