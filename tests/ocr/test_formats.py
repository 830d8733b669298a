"""A format that is only an entry in the table is opened, read, refused and named like the others."""

import re

import pytest

from citebox.config import Settings
from citebox.errors import FileError
from citebox.ocr import Reader, open_file, page_image
from citebox.ocr.formats import FORMATS, plural_names
from citebox.ocr.formats.base import TextFormat
from citebox.ocr.plain import plain_page

MEMO = b"MEMO " + b"Rent: 900".hex().encode()


def read_memo(data):
    return plain_page(bytes.fromhex(data.removeprefix(b"MEMO ").decode()).decode())


@pytest.fixture
def memos():
    def matches(data, name):
        return data.startswith(b"MEMO ")

    memo = TextFormat(singular="a memo", plural="memos", suffixes=(".memo",), matches=matches, read=read_memo)
    FORMATS.update(memo=memo, text=FORMATS.pop("text"))
    yield
    del FORMATS["memo"]


def test_plain_text_is_tried_last():
    assert list(FORMATS)[-1] == "text"


def test_a_new_format_is_read_as_a_page_without_an_image(memos):
    with Reader(Settings()) as reader:
        [document] = reader.read([open_file("rent.memo", MEMO)])

    assert (document.file.kind, document.page(1).text) == ("memo", "Rent: 900")
    with pytest.raises(FileError, match="no image"):
        page_image(document.file, 1, 100)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MEMO[:-1], "damaged or cut-off MEMO file"),
        (b"MEMO " + b"41" * 4000, "CITEBOX_FILE_PAGES"),
        (b"Access denied", "only some plain text, not a MEMO file"),
        (bytes(range(32)) * 20, "Give a PDF, .*, a memo or a text file"),
    ],
    ids=["damaged", "too long", "failed download", "unknown"],
)
def test_a_new_format_gets_the_limits_and_refusals(memos, data, cause):
    with pytest.raises(FileError, match=cause):
        open_file("rent.memo", data, None, Settings(file_pages=1))


def test_a_new_format_is_among_the_names_for_the_upload_page(memos):
    assert re.fullmatch("PDFs, scans, photos, .*, memos and text", plural_names())
