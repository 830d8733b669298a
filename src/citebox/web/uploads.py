"""Routes for new cases: choosing a form, sending files, and following their reading."""

import re

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from citebox import jobs
from citebox.errors import UsageError
from citebox.forms.headings import full_heading
from citebox.forms.inputs import example
from citebox.jobs.failures import list_failed
from citebox.messages import worded
from citebox.model.form import Form
from citebox.model.sorting import OfferedForm
from citebox.model.user import User
from citebox.review import service
from citebox.run import changes
from citebox.run.engines import choose_engine
from citebox.system.case_names import uploaded_case, uploaded_cases
from citebox.system.paths import check_name, without_litter
from citebox.web import responses
from citebox.web.chosen_forms import sent_forms, sent_offer
from citebox.web.multipart import (
    Multipart,
    sent_files,
    sent_text,
)
from citebox.web.site import CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter()


@router.post("/forms/inputs")
def form_inputs(site: CurrentSite, sent: Multipart) -> Response:
    """The inputs that the chosen or uploaded forms take."""
    asked = {one["name"]: one for form in sent_forms(site, sent) for one in asked_inputs(form)}
    return responses.data([*asked.values()])


def asked_inputs(form: Form) -> list[dict[str, str | bool]]:
    """A form's inputs as the browser shows them."""
    return [
        {
            "name": name,
            "heading": given.heading(name),
            "hint": given.default or " or ".join(given.options) or example(given).removeprefix("TEXT"),
            "optional": given.optional or given.default is not None,
        }
        for name, given in form.inputs.items()
    ]


@router.post("/uploads")
def upload(site: CurrentSite, user: CurrentUser, sent: Multipart) -> Response:
    """Queues the upload form's files, and answers with the page that shows their progress."""
    examples = sent_text(sent, "examples").strip() or "0"
    count = int(examples) if re.fullmatch("[0-9]{1,9}", examples) else -1  # refused with any other that is out of range
    again = sent_text(sent, "again") == "true"
    keep_form = again and sent_text(sent, "change_form") != "true"
    opinion, look = (sent_text(sent, box) == "true" for box in ("second_opinion", "look"))
    batch = submit_upload(site, user, sent, count, opinion, look, replace=again, keep_form=keep_form)
    return responses.data({"next": f"/uploads/{batch}"})


def submit_upload(
    site: Site,
    user: User,
    sent: FormData,
    examples: int = 0,
    second_opinion: bool = False,
    look: bool | None = None,
    *,
    rerun: bool = False,
    replace: bool = False,
    keep_form: bool = False,
) -> str:
    """Queues an upload, and returns the batch's id. Whatever can be wrong with the request is found before that.

    `rerun` allows a name that is taken, and `replace` also lets that case lose what it has. With `keep_form`, that
    case's own form and inputs are used, whatever was sent.
    """
    files, name = without_litter(sent_files(sent)), sent_text(sent, "name").strip() or None
    own = changes.load_record(site.service.database, name) if name and keep_form else None
    forms = [own.form] if own else sent_forms(site, sent)
    if not files:
        raise UsageError("No file was sent. Choose at least one.")
    each = sent_text(sent, "each") == "true" and (len(files) > 1 or not name)
    if each and name:
        raise UsageError("A name is for one case, but each file is to be a case of its own. Leave the name out.")
    (form, inputs), *others = [OfferedForm(own.form, own.result.inputs)] if own else sent_offer(forms, sent)
    cases = uploaded_cases(files) if each else [uploaded_case(files)]
    if name:
        check_name(name)
        cases = [case._replace(name=name, replace=replace) for case in cases]
        service.check_upload(site.service, user, name, form)
    choice = choose_engine(site.settings, form, None, None, False, examples, second_opinion, look)
    password, rerun = sent_text(sent, "password") or None, rerun or replace
    return jobs.submit(
        site.service.database,
        site.settings,
        cases,
        form,
        inputs,
        choice,
        password=password,
        user=user,
        rerun=rerun,
        others=others,
    )


@router.get("/named")
def named_case(site: CurrentSite, name: str) -> Response:
    """Where the stored case of this name is, and what its form is called."""
    case_id = service.case_id(site.service, name.strip())
    return responses.data(
        {"url": case_url(case_id), "form": full_heading(changes.load_record(site.service.database, name.strip()).form)}
    )


@router.get("/uploads/{upload_id}")
def upload_page(request: Request, site: CurrentSite, user: CurrentUser, upload_id: str) -> Response:
    """The page that follows a batch."""
    return responses.page(request, "progress", upload=jobs.poll(site.service.database, upload_id, user))


@router.get("/uploads/{upload_id}/progress")
def progress(site: CurrentSite, user: CurrentUser, upload_id: str) -> Response:
    """A batch's progress, problems and cases. Its `notes` are the problems that its list of failures does not show."""
    batch = jobs.poll(site.service.database, upload_id, user)
    if batch.done:
        jobs.mark_seen(site.service.database, batch.id, user)
    made = {job.case_id: job for job in batch.jobs if job.case_id}
    cases = [{"name": str(job.case), "url": case_url(id), "form": _place(batch, job)} for id, job in made.items()]
    duplicates = [
        f"{job.label} is a duplicate of what made the case “{job.case}”, so no second case was made."
        for job in batch.jobs
        if job.effect == "duplicate"
    ]
    duplicates += [
        f"“{job.case}” has the very same files and form as “{job.twin}”. Exports count both."
        for job in batch.jobs
        if job.twin
    ]
    listed = {problem for failed in list_failed(site.service.database, batch.id) for problem in failed.problems}
    dismissed = {problem for job in batch.jobs if job.dismissed and job.effect is None for problem in job.problems}
    notes = ["Dismissed: " * (one in dismissed) + worded(one, "app") for one in batch.problems if one not in listed]
    unsorted = {job.case_id for job in batch.jobs if job.unsorted}
    lands = batch.done and len(cases) == 1 and not batch.problems and not duplicates
    return responses.data(
        {
            "doing": batch.doing,
            "share": batch.share,
            "done": batch.done,
            "problems": [worded(problem, "app") for problem in batch.problems],
            "notes": notes,
            "duplicates": duplicates,
            "cases": cases,
            "unsorted": len(unsorted),
            "next": cases[0]["url"] + "/sort" * len(unsorted) if lands else None,
        }
    )


def _place(batch: jobs.Batch, job: jobs.Job) -> str:
    """The form into which a job's case was sorted. Nothing, if its batch has only that form."""
    return "" if job.form == batch.form else job.form or "unsorted"
