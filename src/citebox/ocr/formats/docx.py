"""Word's DOCX files, with or without macros."""

from citebox.model.document import Page
from citebox.ocr.formats.base import TextFormat, zip_members


def _matches(data: bytes, name: str) -> bool:
    return any(member.startswith("word/") for member in zip_members(data) or ())


def _read(data: bytes) -> Page:
    from citebox.ocr.word_file import docx_page

    return docx_page(data)


FORMAT = TextFormat(singular="a DOCX", plural="DOCX", suffixes=(".docx", ".docm"), matches=_matches, read=_read)
