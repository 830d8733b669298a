"""Renaming a case."""

from fastapi import APIRouter, Response

from citebox.web.renaming import CaseName, rename
from citebox.web.site import CaseId, CurrentSite, CurrentUser

router = APIRouter()


@router.put("/cases/{case_id}/name", response_model=CaseName)
def rename_case(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: CaseName) -> Response:
    """Gives the case another name, and answers with it as stored. Its id, decisions and jobs stay."""
    return rename(site, user, case_id, sent)
