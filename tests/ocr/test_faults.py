"""A PDF that crashes or hangs the native library fails alone."""

from pathlib import Path

import pytest
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject, NumberObject

from citebox.config import Settings
from citebox.errors import FileError
from citebox.ocr import Reader, open_file, page_image
from citebox.system import processes
from tests.ocr.pdfs import edited, lines, pdf_of


def lease(title="Lease", pages=3):
    data = pdf_of(*(lines(f"Leaf {number}") for number in range(1, pages + 1)))
    return edited(data, lambda writer: writer.add_metadata({"/Title": title}))


def endless():
    """Small and well formed, but each of twelve nested drawings draws the next ten times."""

    def edit(writer):
        inner = {}
        for _ in range(12):
            drawing = DecodedStreamObject()
            drawing.set_data(b"/Inner Do " * 10 if inner else b"0 0 9 9 re f")
            drawing[NameObject("/Subtype")] = NameObject("/Form")
            drawing[NameObject("/BBox")] = ArrayObject(map(NumberObject, (0, 0, 9, 9)))
            drawing[NameObject("/Resources")] = DictionaryObject(inner)
            inner = {NameObject("/XObject"): DictionaryObject({NameObject("/Inner"): writer._add_object(drawing)})}
        contents = DecodedStreamObject()
        contents.set_data(b"/Inner Do")
        writer.pages[0].replace_contents(contents)
        writer.pages[0][NameObject("/Resources")] = DictionaryObject(inner)

    return edited(lease(pages=2), edit)


@pytest.fixture
def faulty(monkeypatch):
    processes._shared.end()
    monkeypatch.syspath_prepend(Path(__file__).with_name("faulty"))
    yield
    processes._shared.end()


def read(*datas, **settings):
    with Reader(Settings(cores=1, **settings)) as reader:
        documents = reader.read(open_file("lease.pdf", data) for data in datas)
        return [[page.unread or page.text for page in document.pages] for document in documents]


@pytest.mark.parametrize(("fault", "cause"), [("crash", "crashed"), ("hang", "CITEBOX_PAGE_SECONDS")])
def test_a_fault_on_opening_refuses_that_file_by_name(faulty, fault, cause):
    with pytest.raises(FileError, match=rf"^bad\.pdf cannot be read: opening it .*{cause}"):
        open_file("bad.pdf", lease(f"{fault} on opening"), None, Settings(page_seconds=0.2 if fault == "hang" else 60))
    assert open_file("good.pdf", lease()).page_count == 3


def test_a_crash_on_a_page_costs_that_page_and_its_image(faulty):
    data = lease("crash on page 2")

    [(first, second, third)] = read(data)

    assert (first, third) == ("Leaf 1", "Leaf 3")
    assert second.startswith("Reading this page crashed")
    with pytest.raises(FileError, match=r"Page 2 of lease\.pdf cannot be shown: drawing it crashed"):
        page_image(open_file("lease.pdf", data), 2, 100)
    assert page_image(open_file("lease.pdf", data), 3, 100).size == (100, 80)


def test_a_file_whose_pages_all_hang_is_given_up_after_two(faulty, monkeypatch):
    file = open_file("lease.pdf", lease("hang on every page", pages=40))
    monkeypatch.setenv("CITEBOX_PAGE_SECONDS", "0.1")
    monkeypatch.setattr("citebox.ocr.timeouts._MEMORY", 10_000)

    with Reader(Settings(cores=1)) as reader:
        (document,) = reader.read([file])

    assert all(page.retry and "CITEBOX_PAGE_SECONDS" in page.unread for page in document.pages)
    assert ["not tried" in page.unread for page in document.pages] == [False] * 2 + [True] * 38
    for number, cause in ((1, "it took longer"), (1, "it took longer"), (2, "it took longer"), (3, "not tried")):
        with pytest.raises(FileError, match=cause):
            page_image(file, number, 100)


def test_a_page_that_pdfium_itself_cannot_finish_fails_alone():
    [(first, second), other] = read(endless(), lease(), process_megabytes=300)

    assert "CITEBOX_PROCESS_MEGABYTES is 300" in first
    assert (second, other) == ("Leaf 2", ["Leaf 1", "Leaf 2", "Leaf 3"])
