"""Opens, unlocks and shows PDFs. A file can crash pdfium, and so can threads, so this is for child processes."""

import io
import math
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from citebox.errors import FileError
from citebox.model.geometry import Box
from citebox.ocr.image_parts import OVERVIEW, PageParts
from citebox.ocr.passwords import locked_error
from citebox.ocr.pdf.viewport import Viewport

if TYPE_CHECKING:
    from citebox.ocr.pdf.layers import Layers

PdfiumError: type[Exception] = pdfium.PdfiumError


def unlock(name: str, data: bytes, password: str | None) -> tuple[bytes | None, int]:
    """A copy that opens without a password, or None if the PDF needs none; and its number of pages.

    Raises FileError for one that is damaged or stays locked.
    """
    damaged = FileError(f"{name} is a damaged or cut-off PDF. Download or save it again.")
    if _is_cut_off(data):
        raise damaged
    for attempt in dict.fromkeys((None, password or None)):
        try:
            pdf = pdfium.PdfDocument(data, password=attempt)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise FileError(f"{name} is locked with a certificate or DRM. Save an unlocked copy.") from None
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise damaged from None
            continue
        with closing(pdf):
            if attempt is None:
                return None, len(pdf)
            unlocked = io.BytesIO()
            pdf.save(unlocked, flags=raw.FPDF_REMOVE_SECURITY)
            return unlocked.getvalue(), len(pdf)
    raise locked_error(name, password)


def _is_cut_off(data: bytes) -> bool:
    """Whether the file stops before its last trailer. In some such files pdfium shows the missing pages as blank."""
    return max(data.rfind(b"startxref"), data.rfind(b"trailer")) < data.rfind(b"endobj")


class OpenPdf(pdfium.PdfDocument):  # type: ignore[misc]
    """An open PDF that can tell which of its layers are off."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._file_data = data

    @cached_property
    def layers(self) -> "Layers":
        from citebox.ocr.pdf.layers import Layers  # slow to load, and few PDFs need it

        return Layers(self._file_data)


def open_pdf(data: bytes) -> OpenPdf:
    """Opens a PDF, with its form fields ready to be drawn."""
    pdf = OpenPdf(data)
    if pdf.get_formtype() != raw.FORMTYPE_NONE:
        pdf.init_forms()
    return pdf


def open_page(pdf: OpenPdf, number: int) -> pdfium.PdfPage:
    """The page with its filled fields and annotations made part of its content, so that they are read and drawn."""
    page = pdf[number - 1]
    if not _keep_shown_annotations(page, lambda index: pdf.layers.hide(number, index)):
        return page
    # Drawing makes pdfium give an appearance to annotations that lack one; flattening drops those without.
    Viewport.of(page).render(1 / max(page.get_size()), annotations=True)
    # Flattening takes a page that inherits its size for US Letter.
    shown = page.get_bbox()
    page.set_mediabox(*shown)
    page.set_cropbox(*shown)
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    return pdf[number - 1]


def _keep_shown_annotations(page: pdfium.PdfPage, is_switched_off: Callable[[int], bool]) -> bool:
    """Removes the annotations that a viewer does not show, and tells whether any that can carry ink remain."""
    remain = False
    for index in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind, flags = raw.FPDFAnnot_GetSubtype(annotation), raw.FPDFAnnot_GetFlags(annotation)
        in_layer = raw.FPDFAnnot_HasKey(annotation, b"OC")
        raw.FPDFPage_CloseAnnot(annotation)
        if flags & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW) or (in_layer and is_switched_off(index)):
            raw.FPDFPage_RemoveAnnot(page, index)
        elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
            remain = True
    return remain


def show_page(data: bytes, number: int, long_side: int) -> Image.Image:
    """Draws a page with its annotations, `long_side` pixels long."""
    with closing(open_pdf(data)) as pdf, closing(open_page(pdf, number)) as page:
        return Viewport.of(page).render(long_side / max(page.get_size()))


_last_opened = lru_cache(maxsize=1)(open_pdf)
"""Parts are asked of page after page, and to open the file and load its fonts takes as long as to draw them."""


def show_parts(data: bytes, number: int, long_side: int, boxes: Sequence[Box]) -> PageParts:
    """Draws only these parts of a page that is `long_side` pixels long."""
    with closing(open_page(_last_opened(data), number)) as page:
        view, scale = Viewport.of(page), long_side / max(page.get_size())
        pieces = [(*view.window(scale, box)[:2], view.render(scale, box)) for box in boxes]
        overview = view.render(2 * math.sqrt(OVERVIEW / (view.width * view.height)), rough=True).reduce(2)
        return PageParts(view.pixels(scale), overview, pieces)
