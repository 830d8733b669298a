"""Reports, highlighted documents and crops of evidence."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from citebox.review.service.crops import crop
from citebox.web.downloads import case_file
from citebox.web.site import CaseId, CurrentSite, CurrentUser

router = APIRouter(prefix="/cases/{case_id}")


def file_response(media: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI description of a response that is a file."""
    return {200: {"description": "The file.", "content": {media: {"schema": {"type": "string", "format": "binary"}}}}}


@router.get("/report.html", response_class=Response, responses=file_response("text/html"))
def get_html_report(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The report as one file that needs no server."""
    return case_file(site, user, case_id, "html")


@router.get("/report.pdf", response_class=Response, responses=file_response("application/pdf"))
def get_pdf_report(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The report with a crop of each citation."""
    return case_file(site, user, case_id, "pdf")


@router.get("/highlighted.pdf", response_class=Response, responses=file_response("application/pdf"))
def get_highlighted_pdf(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The case's own documents, with a highlight on each citation."""
    return case_file(site, user, case_id, "highlighted")


@router.get("/crop.png", response_class=Response, responses=file_response("image/png"))
def get_crop(
    site: CurrentSite,
    user: CurrentUser,
    case_id: CaseId,
    path: Annotated[str, Query(description="The cell, such as `total`, `payers.0` or `lines.0.amount`.")],
    evidence: Annotated[int, Query(ge=0, description="An index into its `evidence`.")] = 0,
    rival: Annotated[
        int | None, Query(ge=0, description="An index into its `rivals`, for that one's evidence.")
    ] = None,
) -> Response:
    """The cited part of the page, with the quote tinted and the value outlined. Plain text has none."""
    return Response(crop(site.service, user, case_id, path, evidence, rival), media_type="image/png")
