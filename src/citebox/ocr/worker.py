"""What a worker process does: it reads one page for each call."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PIL import Image

from citebox.config import Settings
from citebox.model.document import File
from citebox.ocr.formats import paged_format
from citebox.ocr.formats.base import PageReader
from citebox.ocr.messages import PackedPage, pack

if TYPE_CHECKING:
    from citebox.ocr.engine import OcrEngine
    from citebox.ocr.scan import Scan


def read_page(file: File, number: int, threads: int, settings: Settings) -> PackedPage:
    """Reads one page, and packs it for the parent. The file stays open for its next page."""
    return pack(_last_reader(file, settings)(number, partial(recognise, settings, threads)))


@lru_cache(maxsize=1)
def _last_reader(file: File, settings: Settings) -> PageReader:
    return page_reader(file, settings)


def page_reader(file: File, settings: Settings) -> PageReader:
    """Opens a file, and gives the function that reads a page of it by number."""
    paged = paged_format(file.kind)
    assert paged, "only a file with page images is sent to a worker"
    return paged.page_reader(file.data, settings)


@lru_cache(maxsize=1)
def _engine(settings: Settings, threads: int) -> "OcrEngine":
    from citebox.ocr.engine import load_engine

    return load_engine(settings, threads)


def recognise(settings: Settings, threads: int, image: Image.Image) -> "Scan":
    """Runs OCR on an image. The engine loads at the first page that needs it, which in a digital PDF may be none."""
    from citebox.ocr.scan import read_scan

    return read_scan(image, _engine(settings, threads))
