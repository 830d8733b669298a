"""E-mails, as mail programs save them in .eml files."""

import re

from citebox.model.document import Page
from citebox.ocr.formats.base import Attachment, Container, TextFormat

_HEADER_BLOCK = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:From [^\n]*+\n)?((?:[!-9;-~]++:[^\n]*+\n(?:[ \t]++\S[^\n]*+\n)*)+)"
)
_HEADER_NAME = re.compile(rb"^([!-9;-~]+):", re.M)
_LONGEST_HEADERS = 100_000
_OF_PROGRAMS = {b"mime-version", b"message-id", b"received", b"content-type"}
_OF_PEOPLE = {b"from", b"to", b"subject"}


def header_names(data: bytes) -> set[bytes]:
    """The names, in lower case, of the mail headers with which a file begins."""
    block = _HEADER_BLOCK.match(data[:_LONGEST_HEADERS].replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    return set(_HEADER_NAME.findall(block[1].lower())) if block else set()


def _matches(data: bytes, name: str) -> bool:
    """Whether it is a saved message. A memo may begin with From and To too, so it needs more than those."""
    names = header_names(data)
    return bool(names & _OF_PEOPLE) and (bool(names & _OF_PROGRAMS) or name.lower().endswith(".eml"))


def _read(data: bytes) -> Page:
    from citebox.ocr.mail import mail_page

    return mail_page(data)


def _attachments(data: bytes, password: str | None, most_bytes: int) -> list[Attachment]:
    from citebox.ocr.mail import mail_attachments

    return mail_attachments(data)


FORMAT = TextFormat(
    singular="an e-mail",
    plural="e-mails",
    suffixes=(".eml",),
    matches=_matches,
    read=_read,
    container=Container(lambda data: True, _attachments),
)
