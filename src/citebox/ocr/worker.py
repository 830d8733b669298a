"""What a worker process does: it reads one page for each call."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PIL import Image

from citebox.config import Settings
from citebox.model.document import File, Page
from citebox.ocr import images
from citebox.ocr.layout import lay_out_page
from citebox.ocr.messages import PackedPage, failed_page, pack
from citebox.ocr.pdf.page import PdfReader
from citebox.ocr.pdf.region_ocr import Ocr

if TYPE_CHECKING:
    from citebox.ocr.engine import OcrEngine
    from citebox.ocr.scan import Scan

_MOST_PIXELS = 25_000_000

PageReader = Callable[[int, Ocr], Page]


def read_page(file: File, number: int, threads: int, settings: Settings) -> PackedPage:
    """Reads one page, and packs it for the parent. The file stays open for its next page."""
    return pack(_last_reader(file, settings)(number, partial(recognise, settings, threads)))


@lru_cache(maxsize=1)
def _last_reader(file: File, settings: Settings) -> PageReader:
    return page_reader(file, settings)


def page_reader(file: File, settings: Settings) -> PageReader:
    """Opens a file, and gives the function that reads a page of it by number."""
    if file.kind == "pdf":
        return PdfReader(file.data, settings.figure_pages).read
    return partial(_read_image, file.data)


def _read_image(data: bytes, number: int, ocr: Ocr) -> Page:
    try:
        image = images.load_page(data, number, pixels=_MOST_PIXELS)
    except images.DECODING_ERRORS:
        return failed_page(number, "The image of this page is damaged.", retry=False)
    scan = ocr(image)
    aspect = image.width / image.height
    text, words, problem = lay_out_page(scan.fragments, aspect, scan.angle)
    unread = scan.unread or problem
    return Page(number=number, source="ocr", text=text, words=words, aspect=aspect, angle=scan.angle, unread=unread)


@lru_cache(maxsize=1)
def _engine(settings: Settings, threads: int) -> "OcrEngine":
    from citebox.ocr.engine import load_engine

    return load_engine(settings, threads)


def recognise(settings: Settings, threads: int, image: Image.Image) -> "Scan":
    """Runs OCR on an image. The engine loads at the first page that needs it, which in a digital PDF may be none."""
    from citebox.ocr.scan import read_scan

    return read_scan(image, _engine(settings, threads))
