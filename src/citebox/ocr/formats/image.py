"""Scans and photos in image files, which are read by OCR alone."""

from functools import partial
from typing import TYPE_CHECKING

from citebox.config import Settings
from citebox.model.document import Page
from citebox.ocr import images, untrusted
from citebox.ocr.formats.base import PagedFormat
from citebox.ocr.ink_marks import place_unread_ink
from citebox.ocr.messages import failed_page
from citebox.ocr.tick_boxes import with_tick_marks
from citebox.system.processes import CallLimits, call_in_child

if TYPE_CHECKING:
    from citebox.ocr.pdf.region_ocr import Ocr

_MOST_PIXELS = 25_000_000


def _open(data: bytes, name: str, password: str | None, settings: Settings) -> tuple[bytes, int]:
    return data, call_in_child(CallLimits.for_page(settings), images.count_pages, data, name, settings.page_megapixels)


def _read_page(data: bytes, number: int, ocr: "Ocr") -> Page:
    from citebox.ocr.layout import Ruling, lay_out_page
    from citebox.ocr.tables import find_tables

    try:
        image = images.load_page(data, number, pixels=_MOST_PIXELS)
    except images.DECODING_ERRORS:
        return failed_page(number, "The image of this page is damaged.", retry=False)
    scan = ocr(image)
    aspect = image.width / image.height
    found = find_tables(scan.fragments, aspect, scan.angle, scan.rules)
    text, words, problem = lay_out_page(scan.fragments, aspect, scan.angle, Ruling((), found.rows), [scan.overprint])
    unread = scan.unread or problem or found.problem
    page = Page(
        number=number,
        source="ocr",
        text=text,
        words=words,
        tables=found.placed(text, words),
        marks=scan.marks,
        aspect=aspect,
        angle=scan.angle,
        unread=unread,
    )
    return place_unread_ink(with_tick_marks(page))


FORMAT = PagedFormat(
    singular="an image",
    plural="scans, photos",
    suffixes=(".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp", ".gif", ".heic"),
    matches=lambda data, name: images.is_image(data),
    open=_open,
    page_reader=lambda data, settings: partial(_read_page, data),
    draw=untrusted.draw_image,
)
