"""Draws a document's pages for the review screen and the reports."""

from PIL import Image

from citebox.config import load_settings
from citebox.errors import FileError
from citebox.model.document import File
from citebox.ocr.formats import paged_format
from citebox.ocr.timeouts import TimeoutLog
from citebox.system.processes import CallLimits, LateError, StoppedError, call_in_child

_timeouts = TimeoutLog()


def page_image(file: File, number: int, long_side: int) -> Image.Image:
    """The page as a viewer shows it, in RGB or L and at most `long_side` pixels long. Any thread may call this."""
    paged = paged_format(file.kind)
    if paged is None or not 1 <= number <= file.page_count:
        raise FileError(f"{file.name} has no image of page {number}.")
    allowed = CallLimits.for_page(load_settings())
    try:
        if refusal := _timeouts.refusal(file.id, number):
            raise StoppedError(refusal)
        image = call_in_child(allowed, paged.draw, file.data, number, long_side, key=file.id)
    except StoppedError as error:
        if isinstance(error, LateError):
            _timeouts.record(file.id, number, error, allowed.seconds)
        raise FileError(
            f"Page {number} of {file.name} cannot be shown: drawing it " + str(error) + ". Print the file to a new PDF."
        ) from None
    if image is None:
        raise FileError(f"Page {number} of {file.name} is damaged and cannot be shown. Get a new copy of the file.")
    return image
