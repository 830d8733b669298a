"""The program that a worker process runs: it reads one page for each task, until its input ends."""

import gc
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PIL import Image

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.model.document import File, Page
from citebox.ocr import images
from citebox.ocr.layout import lay_out
from citebox.ocr.messages import Reply, Task, failed_page, pack
from citebox.ocr.pdf.reading import PdfReader
from citebox.ocr.pdf.scanning import Ocr

if TYPE_CHECKING:
    from citebox.ocr.engine import OcrEngine
    from citebox.ocr.scan import Scan

_MOST_PIXELS = 25_000_000

PageReader = Callable[[int, Ocr], Page]


def page_reader(file: File, settings: Settings) -> PageReader:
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
    text, words = lay_out(scan.fragments, aspect, scan.angle)
    return Page(
        number=number, source="ocr", text=text, words=words, aspect=aspect, angle=scan.angle, unread=scan.unread
    )


@lru_cache(maxsize=1)
def _engine(settings: Settings, threads: int) -> "OcrEngine":
    from citebox.ocr.engine import load_engine

    return load_engine(settings, threads)


def recognise(settings: Settings, threads: int, image: Image.Image) -> "Scan":
    """Loads the engine at the first page that needs it, which in a digital PDF may be none."""
    from citebox.ocr.scan import read_scan

    return read_scan(image, _engine(settings, threads))


def answer(task: Task, read: PageReader) -> Reply:
    try:
        return pack(read(task.number, partial(recognise, task.settings, task.threads)))
    except UnavailableError as error:
        return error
    except Exception as error:  # whatever went wrong with this page, the others go on
        traceback.print_tb(error.__traceback__)  # without the message, which may quote the document
        return pack(failed_page(task.number, f"The reader failed on this page ({type(error).__name__})."))


def main() -> None:
    # Native libraries print to standard output, so replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    gc.freeze()
    gc.set_threshold(50_000)  # a page makes thousands of tuples and no cycles
    with suppress(EOFError, BrokenPipeError):
        while True:
            task: Task = pickle.load(sys.stdin.buffer)
            if task.file is not None:
                read = page_reader(task.file, task.settings)
            pickle.dump(answer(task, read), replies, pickle.HIGHEST_PROTOCOL)
            replies.flush()


if __name__ == "__main__":
    main()
