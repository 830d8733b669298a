"""PDF files. `ocr/pdf/` reads their pages."""

from citebox.config import Settings
from citebox.ocr import images, untrusted
from citebox.ocr.formats import mail
from citebox.ocr.formats.base import Attachment, Container, PagedFormat, PageReader
from citebox.system.processes import CallLimits, call_in_child


def _matches(data: bytes, name: str) -> bool:
    """Whether it is a PDF, even with other bytes before its header. One that has lost that must not pass for text."""
    if data.startswith(b"%PDF-"):
        return True
    # An e-mail may hold a PDF unencoded.
    if images.is_image(data) or data.startswith(b"PK") or mail.FORMAT.matches(data, name):
        return False
    return (b"%PDF-" in data[:1024] or b"%%EOF" in data[-32:]) and b"endobj" in data


def _open(data: bytes, name: str, password: str | None, settings: Settings) -> tuple[bytes, int]:
    unlocked, page_count = call_in_child(CallLimits.for_page(settings), untrusted.unlock_pdf, data, name, password)
    return unlocked or data, page_count


def _page_reader(data: bytes, settings: Settings) -> PageReader:
    from citebox.ocr.pdf.page import PdfReader

    return PdfReader(data, settings.figure_pages).read


def _attachments(data: bytes, password: str | None, most_bytes: int) -> list[Attachment]:
    from citebox.ocr.pdf.portfolio import portfolio_files

    return portfolio_files(data, password, most_bytes)


FORMAT = PagedFormat(
    singular="a PDF",
    plural="PDFs",
    suffixes=(".pdf",),
    matches=_matches,
    open=_open,
    page_reader=_page_reader,
    draw=untrusted.draw_pdf,
    draw_parts=untrusted.draw_pdf_parts,
    # A portfolio lists its files in the open, or in an object stream.
    container=Container(lambda data: b"/EmbeddedFiles" in data or b"/ObjStm" in data, _attachments),
)
