"""The form in which a page travels from a worker process to the reader."""

from itertools import chain, repeat
from typing import NamedTuple

from citebox.model.document import Page, Word
from citebox.model.geometry import Box, Turn


class PackedPage(NamedTuple):
    """A page with its words in columns, which travel several times as fast as named tuples."""

    page: Page
    texts: tuple[str, ...] = ()
    starts: tuple[int, ...] = ()
    edges: tuple[float, ...] = ()
    confidences: tuple[float, ...] = ()
    turns: tuple[Turn, ...] = ()


def pack(page: Page) -> PackedPage:
    """Puts a page's words in columns. Workers read only pages that have an image, so every word has a box."""
    if not page.words:
        return PackedPage(page)
    texts, starts, boxes, confidences, turns = zip(*page.words, strict=True)
    bare = page.model_copy(update={"words": ()})
    return PackedPage(bare, texts, starts, tuple(chain.from_iterable(boxes)), confidences, turns)


def unpack(packed: PackedPage) -> Page:
    """The page that `pack` was given."""
    page, texts, starts, edges, confidences, turns = packed
    boxes = map(tuple.__new__, repeat(Box), zip(*[iter(edges)] * 4, strict=True))
    words = map(tuple.__new__, repeat(Word), zip(texts, starts, boxes, confidences, turns, strict=True))
    return page.model_copy(update={"words": tuple(words)})


def failed_page(number: int, reason: str, retry: bool = True) -> Page:
    """A page with no words, marked unread for `reason`. `retry` says whether another attempt may do better."""
    return Page(number=number, source="ocr", unread=reason, retry=retry)
