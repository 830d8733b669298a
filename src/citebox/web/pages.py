"""Routes for a document's pages: the picture, and the words to point at."""

import math
from typing import Annotated

from fastapi import APIRouter, Path, Response

from citebox.reports.pictures import turn_of
from citebox.review import service
from citebox.web import responses
from citebox.web.site import CaseId, Here

router = APIRouter(prefix="/cases/{case_id}/documents/{document}/pages/{number}")
Number = Annotated[int, Path(ge=1, le=1_000_000)]

_PIXELS = 3_700_000
"""A letter page at 200 dpi. By area, since a fixed long side would leave a till roll too narrow to read."""


@router.get("")
def words(site: Here, case_id: CaseId, document: str, number: Number) -> Response:
    page = service.page(site.desk, case_id, document, number)
    boxed = [{"span": (word.start, word.end), "box": word.box.rounded()} for word in page.words if word.box]
    return responses.data(
        {
            "aspect": page.aspect,
            "turn": turn_of(page),
            "unread": page.unread,
            "words": boxed,
            "text": None if page.aspect else page.text,
        }
    )


@router.get("/image")
def image(site: Here, case_id: CaseId, document: str, number: Number) -> Response:
    aspect = service.page(site.desk, case_id, document, number).aspect or 1
    jpeg = service.page_image(site.desk, case_id, document, number, round(math.sqrt(_PIXELS * max(aspect, 1 / aspect))))
    # The browser alone may keep it, and only for as long as the same session asks.
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600", "Vary": "Cookie"})
