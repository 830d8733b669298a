"""One page of a case at a time. Documents hold nobody's answer, so anyone who is signed in sees them."""

import io
import math

from citebox import ocr
from citebox.db import records
from citebox.db.documents import load_original
from citebox.model.decision import StoredDocument
from citebox.model.document import File, Page
from citebox.review.service.state import ReviewService

LONG_SIDE = 2000
_LONG_SIDES = (200, 4000)


def page(service: ReviewService, case_id: int, document: str, number: int) -> Page:
    """A page's text and words."""
    return records.load_page(service.database, records.find_document(service.database, case_id, document), number)


def legible_long_side(aspect: float) -> int:
    """The long side in pixels that gives a page of this shape the area of a letter page at 200 dpi.

    By area, since a fixed long side would leave a till roll too narrow to read.
    """
    return round(math.sqrt(3_700_000 * max(aspect, 1 / aspect)))


def page_image(
    service: ReviewService, case_id: int, document: str, number: int, long_side: int = LONG_SIDE, turn: int = 0
) -> bytes:
    """The page as a viewer shows it, or `turn` quarters anticlockwise, as a JPEG.

    Raises `FileError` for a page that has no image.
    """
    stored = records.find_document(service.database, case_id, document)
    long_side = min(max(long_side, _LONG_SIDES[0]), _LONG_SIDES[1])

    def draw() -> bytes:
        jpeg = io.BytesIO()
        ocr.page_image(_file(service, stored), number, long_side).rotate(90 * turn, expand=True).save(
            jpeg, "JPEG", quality=88
        )
        return jpeg.getvalue()

    return service.images.get((stored.id, stored.kind, number, long_side, turn), draw)


def _file(service: ReviewService, document: StoredDocument) -> File:
    return service.files.get(
        (document.id, document.kind, document.name), lambda: load_original(service.database, document)
    )
