"""Web pages in HTML files."""

import re
from pathlib import PurePath

from citebox.model.document import Page
from citebox.ocr.formats import docx, image, mail, pdf, text, xlsx
from citebox.ocr.formats.base import TextFormat
from citebox.text.encoding import decode_text

WEB_PAGE = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?(<!--.{0,500}?-->\s*){0,5}<(!doctype\s+html|html|head|body|meta|table)\b", re.I | re.S
)
_SUFFIXES = (".html", ".htm", ".xhtml")
_OF_OTHERS = {suffix for other in (docx, image, mail, pdf, text, xlsx) for suffix in other.FORMAT.suffixes}
"""Under such a name, markup is a failed download, or is meant as text."""


def _matches(data: bytes, name: str) -> bool:
    suffix = PurePath(name).suffix.lower()
    if suffix in _OF_OTHERS or not text.FORMAT.matches(data[:8192], name):
        return False
    start = decode_text(data[:8192])
    return "<" in start if suffix in _SUFFIXES else bool(WEB_PAGE.match(start))


def _read(data: bytes) -> Page:
    from citebox.ocr.web_page import html_page

    return html_page(decode_text(data))


FORMAT = TextFormat(singular="a web page", plural="HTML", suffixes=_SUFFIXES, matches=_matches, read=_read)
