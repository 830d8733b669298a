"""Page images for people."""

from PIL import Image

from citebox.errors import FileError
from citebox.model.document import File
from citebox.ocr import images


def page_image(file: File, number: int, long_side: int) -> Image.Image:
    """The page as a viewer shows it, in RGB or L and at most `long_side` pixels long. Any thread may call this."""
    if file.kind not in ("pdf", "image") or not 1 <= number <= file.page_count:
        raise FileError(f"{file.name} has no image of page {number}.")
    damaged = FileError(f"Page {number} of {file.name} is damaged and cannot be shown. Get a new copy of the file.")
    if file.kind == "image":
        try:
            return images.load_page(file.data, number, long_side=long_side)
        except images.DECODING_ERRORS:
            raise damaged from None

    from citebox.ocr.pdf.opening import PdfiumError, show_page

    try:
        return show_page(file.data, number, long_side)
    except PdfiumError:
        raise damaged from None
