"""Draws a document's pages for the review screen and the reports."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PIL import Image

from citebox.config import load_settings
from citebox.errors import FileError
from citebox.model.document import File
from citebox.model.geometry import Box
from citebox.ocr.formats import paged_format
from citebox.ocr.formats.base import PagedFormat
from citebox.ocr.image_parts import PageParts, drawn_and_cut
from citebox.ocr.timeouts import TimeoutLog
from citebox.system.processes import CallLimits, LateError, StoppedError, call_in_child

_Drawn = TypeVar("_Drawn")
_timeouts = TimeoutLog()


def page_image(file: File, number: int, long_side: int) -> Image.Image:
    """The page as a viewer shows it, in RGB or L and at most `long_side` pixels long. Any thread may call this."""
    return _in_child(_format_of(file, number).draw, file, number, long_side)


def page_parts(file: File, number: int, long_side: int, boxes: Sequence[Box]) -> PageParts:
    """The parts within `boxes` of what `page_image` gives, and a small picture of the whole."""
    paged = _format_of(file, number)
    return _in_child(paged.draw_parts or partial(drawn_and_cut, draw=paged.draw), file, number, long_side, boxes)


def _format_of(file: File, number: int) -> PagedFormat:
    paged = paged_format(file.kind)
    if paged is None or not 1 <= number <= file.page_count:
        raise FileError(f"{file.name} has no image of page {number}.")
    return paged


def _in_child(draw: Callable[..., _Drawn | None], file: File, number: int, *arguments: object) -> _Drawn:
    allowed = CallLimits.for_page(load_settings())
    try:
        if refusal := _timeouts.refusal(file.id, number):
            raise StoppedError(refusal)
        image = call_in_child(allowed, draw, file.data, number, *arguments, key=file.id)
    except StoppedError as error:
        if isinstance(error, LateError):
            _timeouts.record(file.id, number, error, allowed.seconds)
        raise FileError(
            f"Page {number} of {file.name} cannot be shown: drawing it " + str(error) + ". Print the file to a new PDF."
        ) from None
    if image is None:
        raise FileError(f"Page {number} of {file.name} is damaged and cannot be shown. Get a new copy of the file.")
    return image
