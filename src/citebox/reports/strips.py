"""Draws only the cited lines of a page, and once for both reports, since drawing is most of a long report's time."""

import io
import logging
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from citebox import ocr
from citebox.errors import CiteboxError
from citebox.model.document import Document, File
from citebox.model.geometry import Box
from citebox.ocr.image_parts import PageParts, cut_from
from citebox.reports.pictures import UNDRAWN, PageImage, PageView, encoded, turned

log = logging.getLogger(__name__)

Rows = tuple[float, float]
"""A top and a bottom, in pixels of a turned page."""
DrawParts = Callable[[File, int, int, Sequence[Box]], PageParts]
_MOST_KEPT = 200_000_000
"""Bytes."""


class StripsDrawn(NamedTuple):
    """A turned page that is blank outside its strips, and a small picture of all of it."""

    picture: Image.Image
    overview: Image.Image


class _Kept(NamedTuple):
    rows: list[Rows]
    size: tuple[int, int]
    overview: bytes
    pieces: list[tuple[int, int, bytes]]


class PageDrawer:
    """A `PageImage` that also draws strips, and keeps those for the next report of the same case."""

    def __init__(self, page_image: PageImage, draw_parts: DrawParts) -> None:
        self._page_image, self._draw_parts = page_image, draw_parts
        self._kept: dict[tuple[PageView, tuple[int, int]], _Kept] = {}
        self._room = _MOST_KEPT

    def __call__(self, file: File, number: int, long_side: int) -> Image.Image:
        return self._page_image(file, number, long_side)

    def strips(self, document: Document, view: PageView, size: tuple[int, int], rows: list[Rows]) -> StripsDrawn | None:
        """Draws these rows of the turned page, in about `size` pixels. Returns None if the page cannot be drawn."""
        kept = self._kept.pop((view, size), None)
        if kept and merged([*kept.rows, *rows]) == kept.rows:
            pieces = [(left, top, _opened(jpeg)) for left, top, jpeg in kept.pieces]
            parts = PageParts(kept.size, _opened(kept.overview), pieces)
        else:
            boxes = [_unturned(Box(0, top / size[1], 1, bottom / size[1]), view.turn) for top, bottom in rows]
            try:
                parts = self._draw_parts(document.file, view.page, max(size), boxes)
            except CiteboxError:
                log.warning(UNDRAWN, view.page, document.id[:12])
                return None
            if self._room > 0:
                jpegs = [(left, top, encoded(piece, "jpeg", quality=90)) for left, top, piece in parts.pieces]
                self._kept[view, size] = _Kept(merged(rows), parts.size, encoded(parts.overview, "jpeg"), jpegs)
                self._room -= sum(len(jpeg) for _, _, jpeg in jpegs)
        picture = Image.new("RGB", parts.size, "white")
        for left, top, piece in parts.pieces:
            picture.paste(piece, (left, top))
        return StripsDrawn(turned(picture, view.turn), turned(parts.overview, view.turn))


def drawer_for(page_image: PageImage) -> PageDrawer:
    """Returns `page_image` as a drawer. Any but citebox's own has its strips cut from whole pages."""
    if isinstance(page_image, PageDrawer):
        return page_image
    if page_image is ocr.page_image:
        return PageDrawer(page_image, ocr.page_parts)
    return PageDrawer(page_image, lambda file, number, side, boxes: cut_from(page_image(file, number, side), boxes))


def merged(stretches: Iterable[Rows]) -> list[Rows]:
    """Returns the stretches in order, with those that meet made one."""
    found: list[Rows] = []
    for start, end in sorted(stretches):
        if found and start <= found[-1][1]:
            found[-1] = (found[-1][0], max(found[-1][1], end))
        else:
            found.append((start, end))
    return found


def _opened(jpeg: bytes) -> Image.Image:
    return Image.open(io.BytesIO(jpeg))


def _unturned(box: Box, turn: int) -> Box:
    for _ in range(turn):
        box = Box(1 - box.y1, box.x0, 1 - box.y0, box.x1)
    return box
