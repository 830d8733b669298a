"""Routes for cases as wholes: the report and its downloads, deleting, and agreement."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from citebox.db.form_versions import list_versions
from citebox.errors import RefusedError
from citebox.model.form import Form
from citebox.model.queue import Agreement
from citebox.model.user import User
from citebox.reports.html import render_linked_html
from citebox.review import service
from citebox.web import responses
from citebox.web.served_report import served_report
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url, page_image_url

router = APIRouter()


@router.get("/cases/{case_id}")
def case_page(request: Request, site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The report; or during a dual review, who has answered, since there is no result yet."""
    overview = service.overview(site.service, user, case_id)
    if overview.stage == "answering":
        freed = service.freed_reviewers(site.service, case_id)
        return responses.page(
            request, "seats", overview=overview, freed=freed, url=case_url(case_id), tools="web/case_tools.html.j2"
        )
    html = render_linked_html(service.dossier(site.service, user, case_id), lambda view: page_image_url(case_id, *view))
    return served_report(request, html, overview)


@router.post("/cases/{case_id}/delete")
def delete(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """Deletes the case."""
    service.delete_case(site.service, user, case_id)
    return responses.data({"next": "/"})


@router.post("/cases/{case_id}/release")
def release(site: CurrentSite, user: CurrentUser, case_id: CaseId, reviewer: str) -> Response:
    """Frees a reviewer's seat in a dual review."""
    service.release_seat(site.service, user, case_id, reviewer)
    return responses.data({"next": case_url(case_id)})


@router.post("/cases/{case_id}/return-seat")
def return_seat(site: CurrentSite, user: CurrentUser, case_id: CaseId, reviewer: str) -> Response:
    """Gives a freed seat back to its reviewer."""
    service.return_seat(site.service, user, case_id, reviewer)
    return responses.data({"next": case_url(case_id)})


@router.get("/agreement")
def agreement(request: Request, site: CurrentSite, user: CurrentUser) -> Response:
    """The page with the agreement of each form that has dual review."""
    return responses.page(request, "agreement", forms=_agreement(site, user))


def _agreement(site: Site, user: User) -> list[tuple[Form, list[tuple[str, Agreement]]]]:
    if user.role == "reviewer":
        raise RefusedError("Agreement is shown to adjudicators and admins. Ask one of them.")
    return [
        (dual[0], [(_heading(dual, one.field), one) for one in service.agreement(site.service, name)])
        for name, versions in list_versions(site.service.database).items()
        if (dual := [one.form for one in versions if one.form.review != "single"])
    ]


def _heading(versions: Sequence[Form], path: str) -> str:
    """The heading of a field or a column, in the first version of the form that has it."""
    for form in versions:
        name, column = form.split(path)
        if field := form.fields.get(name):
            return f"{field.heading(name)}: {field.columns[column].heading(column)}" if column else field.heading(name)
    return path  # its case was handed in while the page was being made
