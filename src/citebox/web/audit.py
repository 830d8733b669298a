"""The page of the random audit. Cases under dual review are never drawn, so any role may see it."""

from fastapi import APIRouter, Request, Response

from citebox import db
from citebox.forms.headings import distinct_headings
from citebox.review import service
from citebox.web import responses
from citebox.web.site import CurrentSite, CurrentUser

router = APIRouter()


@router.get("/audit")
def audit(request: Request, site: CurrentSite, user: CurrentUser) -> Response:
    """The page with each form's audit counts."""
    return responses.page(
        request,
        "audit",
        audits=db.count_audits(site.service.database),
        headings=distinct_headings(service.stored_forms(site.service)),
        share=site.settings.audit_share,
    )
