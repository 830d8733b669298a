"""What passes between the reader and its workers."""

from itertools import repeat
from typing import NamedTuple

from citebox.config import Settings
from citebox.errors import UnavailableError
from citebox.model.document import File, Page, Word
from citebox.model.geometry import Box, Turn


class Task(NamedTuple):
    number: int
    threads: int
    settings: Settings
    file: File | None
    """None for the file of the worker's last task, so that its bytes travel once."""


class PackedPage(NamedTuple):
    """A page with its words as plain tuples, which pickle several times as fast as named ones."""

    page: Page
    words: list[tuple[str, int, tuple[float, ...], float, Turn]]


Reply = PackedPage | UnavailableError


def pack(page: Page) -> PackedPage:
    words = [(text, start, tuple(box or ()), confidence, turn) for text, start, box, confidence, turn in page.words]
    return PackedPage(page.model_copy(update={"words": ()}), words)


def unpack(packed: PackedPage) -> Page:
    if not packed.words:
        return packed.page
    texts, starts, edges, confidences, turns = zip(*packed.words, strict=True)
    boxes = map(tuple.__new__, repeat(Box), edges)
    words = map(tuple.__new__, repeat(Word), zip(texts, starts, boxes, confidences, turns, strict=True))
    return packed.page.model_copy(update={"words": tuple(words)})


def failed_page(number: int, reason: str, retry: bool = True) -> Page:
    return Page(number=number, source="ocr", unread=reason, retry=retry)
