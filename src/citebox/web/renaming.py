"""The route that renames a case."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict

from citebox import jobs
from citebox.errors import RefusedError
from citebox.review import service
from citebox.web import responses
from citebox.web.site import CaseId, CurrentSite, CurrentUser

router = APIRouter()


class CaseName(BaseModel):
    """A case's name."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    name: str
    """One line of up to 200 characters, which no other case has, whatever its capitals."""


@router.post("/cases/{case_id}/name")
def rename(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: CaseName) -> Response:
    """Renames the case. Its reviewers may not during a dual review, since a name could pass on an answer."""
    if service.overview(site.service, user, case_id).stage != "single" and user.role != "admin":
        raise RefusedError("This case is under dual review, so only an admin can rename it. Ask one.")
    return responses.data({"name": jobs.rename_case(site.service.database, case_id, sent.name)})
