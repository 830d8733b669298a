"""Opening and drawing a file with the native libraries. Only a child process calls these."""

from PIL import Image

from citebox.ocr import images

MODULES = (__name__, "citebox.ocr.pdf.files")
"""What a child that is started early may as well load."""


def unlock_pdf(data: bytes, name: str, password: str | None) -> tuple[bytes | None, int]:
    from citebox.ocr.pdf.files import unlock

    return unlock(name, data, password)


def draw(data: bytes, is_pdf: bool, number: int, long_side: int) -> Image.Image | None:
    """None for a page that is damaged."""
    if is_pdf:
        from citebox.ocr.pdf.files import PdfiumError, show_page

        try:
            return show_page(data, number, long_side)
        except PdfiumError:
            return None
    try:
        page = images.load_page(data, number, long_side=long_side)
    except images.DECODING_ERRORS:
        return None
    page.info = {}  # a file's tags would travel with it, and not all can
    return page
