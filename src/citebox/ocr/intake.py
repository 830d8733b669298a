"""Tells what kind of file was given by its content, and refuses one that cannot be read."""

import hashlib
import re
from pathlib import PurePath

from citebox.config import Settings, load_settings
from citebox.errors import FileError
from citebox.model.document import File, Kind
from citebox.ocr import images, untrusted
from citebox.system import limits
from citebox.system.processes import Allowance, StoppedError, apart
from citebox.text.encoding import decode_text, is_text

_KINDS = "Give a PDF, an image, a DOCX or a text file."
_BINARY_SUFFIXES = {".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp", ".gif", ".heic", ".docx"}
_TEXT_SUFFIXES = {".txt", ".md", ".markdown", ".csv", ".tsv"}
_WEB_PAGE = re.compile(r"\s*(<\?xml[^>]*>\s*)?(<!--.{0,500}?-->\s*)?<(!doctype\s+html|html|head|body)\b", re.I | re.S)
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"


def open_file(name: str, data: bytes, password: str | None = None, settings: Settings | None = None) -> File:
    """Raises FileError for a file that is empty, damaged, locked, past a limit or of an unknown kind."""
    settings = settings or load_settings()
    if not data:
        raise FileError(f"{name} is empty. Download or save it again.")
    limits.check_size(name, len(data), settings)
    digest, allowed = hashlib.sha256(data).hexdigest(), Allowance.for_page(settings)
    kind: Kind
    page_count = 1
    try:
        if _is_pdf(data):
            unlocked, page_count = apart(allowed, untrusted.unlock_pdf, data, name, password)
            kind, data = "pdf", unlocked or data
        elif images.is_image(data):
            kind, page_count = "image", apart(allowed, images.count_pages, data, name, settings.page_megapixels)
        elif data.startswith(b"PK\x03\x04"):
            from citebox.ocr.word_file import count_characters

            kind = "docx"
            limits.check_unpacked(name, data, settings)
            limits.check_length(name, apart(allowed, count_characters, data, name), settings.file_pages)
        elif data.startswith(_OFFICE_CONTAINER):
            raise FileError(f"{name} is an old or locked Office file. Save it as a PDF, or as a DOCX with no password.")
        else:
            kind = "text"
            _check_text(name, data, settings.file_pages)
    except StoppedError as error:
        raise FileError(f"{name} cannot be read: opening it {error}. Print it to a new PDF.") from None
    limits.check_pages(name, page_count, settings.file_pages)
    return File(id=digest, name=name, kind=kind, data=data, page_count=page_count)


def _is_pdf(data: bytes) -> bool:
    """Some have other bytes before the header. One that has lost its header must not pass for a text file."""
    if data.startswith(b"%PDF-"):
        return True
    if images.is_image(data) or data.startswith(b"PK"):
        return False
    return (b"%PDF-" in data[:1024] or b"%%EOF" in data[-32:]) and b"endobj" in data


def _check_text(name: str, data: bytes, most_pages: int) -> None:
    if not is_text(data):
        raise FileError(f"{name} is damaged, or of a kind that citebox does not read. {_KINDS}")
    limits.check_length(name, len(data) // 4, most_pages)  # no character takes more bytes, and decoding costs memory
    text = decode_text(data).strip()
    limits.check_length(name, len(text), most_pages)
    suffix = PurePath(name).suffix.lower()
    if not text:
        raise FileError(f"{name} is empty apart from white space. Download or save it again.")
    if text.startswith(("{\\rtf", "%!PS")):
        raise FileError(f"{name} is an RTF or PostScript file, which citebox does not read. Save it as a PDF.")
    if suffix not in _TEXT_SUFFIXES and _WEB_PAGE.match(text):
        raise FileError(f"{name} holds a web page, not a document. Download it again, or print the page to a PDF.")
    # A failed download leaves the server's answer, a line or some markup, under the document's name.
    if suffix in _BINARY_SUFFIXES and (text[0] in "<{" or "\n" not in text):
        raise FileError(
            f"{name} is damaged: it holds only some plain text, not a {suffix[1:].upper()} file. "
            "Download it again, or rename it to .txt if the text is what you meant."
        )
