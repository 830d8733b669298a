"""Routes for a document's pages: the picture, and the words to point at."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from citebox.reports.pictures import turn_of
from citebox.review import service
from citebox.review.service.pages import legible_long_side
from citebox.web import responses
from citebox.web.site import CaseId, CurrentSite

router = APIRouter(prefix="/cases/{case_id}/documents/{document}/pages/{number}")
Number = Annotated[int, Path(ge=1, le=1_000_000)]
Turn = Annotated[int, Query(ge=0, le=3)]


@router.get("")
def words(site: CurrentSite, case_id: CaseId, document: str, number: Number) -> Response:
    """A page's shape and its words' boxes, or its text if it has no image."""
    page = service.page(site.service, case_id, document, number)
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
def image(site: CurrentSite, case_id: CaseId, document: str, number: Number, turn: Turn = 0) -> Response:
    """A page as a JPEG, turned anticlockwise by `turn` quarters."""
    aspect = service.page(site.service, case_id, document, number).aspect or 1
    jpeg = service.page_image(site.service, case_id, document, number, legible_long_side(aspect), turn)
    # The browser alone may keep it, and only for as long as the same session asks.
    return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600", "Vary": "Cookie"})
