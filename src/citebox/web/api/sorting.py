"""Choosing the form of a case that went through sorting."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict
from starlette.datastructures import FormData

from citebox.db.sortings import offered_forms
from citebox.web.api.jobs import Job, accepted, listed_name
from citebox.web.site import CaseId, CurrentSite, CurrentUser
from citebox.web.sorting import NO_FORM, OFFERED, submit_choice

router = APIRouter()


class FormChoice(BaseModel):
    """The form that a case is to have."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    form: str | None
    """The name of a form in the case's `sorting`, or of any that a job takes. Null says that none fits."""
    inputs: dict[str, str] = {}
    """For a form that was not among those."""


@router.put("/cases/{case_id}/form", response_model=Job, status_code=202)
def choose_form(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: FormChoice) -> Response:
    """Queues a run of a sorted or unsorted case with this form. The choice teaches the sorter."""
    offered = [one.form.form for one in offered_forms(site.service.database, case_id)]
    name = (
        NO_FORM if sent.form is None else OFFERED + sent.form if sent.form in offered else listed_name(site, sent.form)
    )
    as_from_the_page = FormData([("form", name), *((f"input.{key}", value) for key, value in sent.inputs.items())])
    return accepted(site, user, submit_choice(site, user, case_id, as_from_the_page))
