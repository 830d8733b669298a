"""One page of a case at a time. Documents hold nobody's answer, so anyone who is signed in sees them."""

import io
import math
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from citebox import ocr
from citebox.db import Database, records
from citebox.db.documents import load_original
from citebox.model.decision import StoredDocument
from citebox.model.document import File, Page

LONG_SIDE = 2000
_LONG_SIDES = (200, 4000)
_MEGABYTE = 1 << 20

_Kept = TypeVar("_Kept")


class _Recent(Generic[_Kept]):
    """What was last used, up to a number of bytes. The latest is kept whatever its size."""

    def __init__(self, room: int, size: Callable[[_Kept], int]) -> None:
        self._room, self._size = room, size
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], _Kept]) -> _Kept:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        made = make()
        with self._lock:
            self._kept[key] = made
            while len(self._kept) > 1 and sum(map(self._size, self._kept.values())) > self._room:
                self._kept.popitem(last=False)
        return made

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


class Desk:
    """A database, and the files and page images that were last shown from it. One serves a whole server."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.files: _Recent[File] = _Recent(256 * _MEGABYTE, lambda file: len(file.data))
        self.images: _Recent[bytes] = _Recent(64 * _MEGABYTE, len)


def page(desk: Desk, case_id: int, document: str, number: int) -> Page:
    """A page's text and words."""
    return records.load_page(desk.database, records.find_document(desk.database, case_id, document), number)


def legible_long_side(aspect: float) -> int:
    """The long side in pixels that gives a page of this shape the area of a letter page at 200 dpi.

    By area, since a fixed long side would leave a till roll too narrow to read.
    """
    return round(math.sqrt(3_700_000 * max(aspect, 1 / aspect)))


def page_image(desk: Desk, case_id: int, document: str, number: int, long_side: int = LONG_SIDE) -> bytes:
    """The page as a viewer shows it, as a JPEG. Raises `FileError` for a page that has no image."""
    stored = records.find_document(desk.database, case_id, document)
    long_side = min(max(long_side, _LONG_SIDES[0]), _LONG_SIDES[1])

    def draw() -> bytes:
        jpeg = io.BytesIO()
        ocr.page_image(_file(desk, stored), number, long_side).save(jpeg, "JPEG", quality=88)
        return jpeg.getvalue()

    return desk.images.get((stored.id, stored.kind, number, long_side), draw)


def _file(desk: Desk, document: StoredDocument) -> File:
    return desk.files.get((document.id, document.kind, document.name), lambda: load_original(desk.database, document))
