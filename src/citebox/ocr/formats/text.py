"""Plain text, in any common encoding."""

from citebox.model.document import Page
from citebox.ocr.formats.base import ZIP_SIGNATURE, TextFormat
from citebox.ocr.plain import plain_page
from citebox.text.encoding import decode_text, is_text

OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def _matches(data: bytes, name: str) -> bool:
    return not data.startswith((ZIP_SIGNATURE, OLD_OFFICE_SIGNATURE)) and is_text(data)


def _read(data: bytes) -> Page:
    return plain_page(decode_text(data))


FORMAT = TextFormat(
    singular="a text file",
    plural="text",
    suffixes=(".txt", ".md", ".markdown", ".csv", ".tsv"),
    matches=_matches,
    read=_read,
)
