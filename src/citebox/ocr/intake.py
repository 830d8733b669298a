"""Tells what kind of file was given by its content, and refuses one that cannot be read."""

import hashlib
from collections.abc import Callable
from pathlib import PurePath

from citebox.config import Settings, load_settings
from citebox.errors import FileError
from citebox.model.document import File, Page
from citebox.ocr.formats import FORMATS, singular_names
from citebox.ocr.formats.base import ZIP_SIGNATURE, Attachment, PagedFormat
from citebox.ocr.formats.html import WEB_PAGE
from citebox.ocr.formats.refused import refusal
from citebox.system import limits
from citebox.system.processes import CallLimits, StoppedError, call_in_child
from citebox.text.encoding import decode_text


def open_file(name: str, data: bytes, password: str | None = None, settings: Settings | None = None) -> File:
    """Finds a file's format and counts its pages, without reading them.

    Raises FileError for a file that is empty, damaged, locked, past a limit or of an unknown kind.
    """
    settings = settings or load_settings()
    if not data:
        raise FileError(f"{name} is empty. Download or save it again.")
    limits.check_size(name, len(data), settings)
    if refused := refusal(data, name):
        raise FileError(f"{name} is {refused}")
    kind = next((kind for kind, one in FORMATS.items() if one.matches(data, name)), None)
    if kind is None:
        raise FileError(f"{name} is {_why_unreadable(data)}")
    digest, page_count, found = hashlib.sha256(data).hexdigest(), 1, FORMATS[kind]
    try:
        if isinstance(found, PagedFormat):
            data, page_count = found.open(data, name, password, settings)
        elif kind == "text":  # it has no parser that could hang, so it needs no child
            _check_plain_text(name, data, settings.file_pages)
        else:
            limits.check_unpacked(name, data, settings)
            length = call_in_child(CallLimits.for_page(settings), _count_characters, data, found.read)
            if length is None:
                raise FileError(f"{name} is a damaged or cut-off {kind.upper()} file. Download or save it again.")
            limits.check_length(name, length, settings.file_pages)
    except StoppedError as error:
        raise FileError(f"{name} cannot be read: opening it " + str(error) + ". Print it to a new PDF.") from None
    limits.check_pages(name, page_count, settings.file_pages)
    return File(id=digest, name=name, kind=kind, data=data, page_count=page_count)


def attachments_of(
    name: str, data: bytes, password: str | None, most_bytes: int, settings: Settings
) -> list[Attachment]:
    """The files in an e-mail or a PDF portfolio; none for other files. Raises FileError if unpacking fails."""
    container = next((one.container for one in FORMATS.values() if one.container and one.matches(data, name)), None)
    if container is None or not container.may_hold(data) or refusal(data, name):
        return []
    try:
        return call_in_child(CallLimits.for_page(settings), container.unpack, data, password, most_bytes)
    except StoppedError as error:
        raise FileError(
            f"The attachments of {name} cannot be read: unpacking " + str(error) + ". Save them as files."
        ) from None


def _why_unreadable(data: bytes) -> str:
    """What a file of no known format is, and what to do about it, in words that follow "it is"."""
    if data.startswith(ZIP_SIGNATURE):
        return "a damaged or cut-off DOCX, xlsx or ZIP file. Download or save it again."
    return f"damaged, or of a kind that citebox does not read. Give {singular_names()}."


def _count_characters(data: bytes, read: Callable[[bytes], Page]) -> int | None:
    """The length of a file's text; None if `read` fails on it. It runs in a child process."""
    try:
        return len(read(data).text)
    except MemoryError:
        raise
    except Exception:  # every parser raises errors of its own
        return None


def _check_plain_text(name: str, data: bytes, most_pages: int) -> None:
    """Raises FileError for text that is blank or too long, or is markup or a failed download."""
    limits.check_length(name, len(data) // 4, most_pages)  # no character takes more bytes, and decoding costs memory
    text = decode_text(data).strip()
    limits.check_length(name, len(text), most_pages)
    suffix = PurePath(name).suffix.lower()
    if not text:
        raise FileError(f"{name} is empty apart from white space. Download or save it again.")
    if suffix not in FORMATS["text"].suffixes and WEB_PAGE.match(text):
        raise FileError(f"{name} holds a web page, not a document. Download it again, or print the page to a PDF.")
    if suffix in FORMATS["email"].suffixes:  # as text, its attachments would be lost without a word
        raise FileError(f"{name} is a damaged e-mail: it does not begin with its headers. Save it again.")
    # A failed download leaves the server's answer, a line or some markup, under the document's name.
    is_misnamed = any(suffix in one.suffixes for kind, one in FORMATS.items() if kind != "text")
    if is_misnamed and (text[0] in "<{" or "\n" not in text):
        raise FileError(
            f"{name} is damaged: it holds only some plain text, not a {suffix[1:].upper()} file. "
            "Download it again, or rename it to .txt if the text is what you meant."
        )
