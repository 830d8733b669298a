"""Opening and drawing a file with the native libraries. Only a child process calls these."""

from collections.abc import Sequence

from PIL import Image

from citebox.model.geometry import Box
from citebox.ocr import images
from citebox.ocr.image_parts import PageParts

MODULES = (__name__, "citebox.ocr.pdf.files")
"""What a child that is started early may as well load."""


def unlock_pdf(data: bytes, name: str, password: str | None) -> tuple[bytes | None, int]:
    """A copy of a PDF that opens without a password, or None if it needs none; and its number of pages."""
    from citebox.ocr.pdf.files import unlock

    return unlock(name, data, password)


def draw_pdf(data: bytes, number: int, long_side: int) -> Image.Image | None:
    """A PDF's page, `long_side` pixels long; None if it is damaged."""
    from citebox.ocr.pdf.files import PdfiumError, show_page

    try:
        return show_page(data, number, long_side)
    except PdfiumError:
        return None


def draw_pdf_parts(data: bytes, number: int, long_side: int, boxes: Sequence[Box]) -> PageParts | None:
    """Parts of a PDF's page that is `long_side` pixels long; None if it is damaged."""
    from citebox.ocr.pdf.files import PdfiumError, show_parts

    try:
        return show_parts(data, number, long_side, boxes)
    except PdfiumError:
        return None


def draw_image(data: bytes, number: int, long_side: int) -> Image.Image | None:
    """An image file's page, at most `long_side` pixels long; None if it is damaged."""
    try:
        page = images.load_page(data, number, long_side=long_side)
    except images.DECODING_ERRORS:
        return None
    page.info = {}  # a file's tags would travel with it, and not all can
    return page
