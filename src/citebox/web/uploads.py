"""Routes for new cases: choosing a form, sending files, and following their reading."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData, UploadFile

from citebox import jobs
from citebox.errors import FormError, UsageError
from citebox.forms import built_in_forms, load_form, parse_form
from citebox.forms.inputs import example
from citebox.model.form import Form
from citebox.model.user import User
from citebox.review import service
from citebox.run import changes
from citebox.run.engines import choose_engine
from citebox.system.paths import sent_case, without_litter
from citebox.text.encoding import decode_text
from citebox.web import responses
from citebox.web.messages import PAGE_TERMS, reworded, reworded_errors
from citebox.web.multipart import (
    Multipart,
    sent_files,
    sent_inputs,
    sent_text,
    upload_name,
    uploaded_files,
)
from citebox.web.site import CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter()

_FORM_SUFFIXES = (".yaml", ".yml", ".json")


@router.post("/forms/inputs")
def form_inputs(site: CurrentSite, sent: Multipart) -> Response:
    """The inputs that the chosen or uploaded form takes."""
    return responses.data(asked_inputs(_form(site, sent)))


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
    with reworded_errors(PAGE_TERMS):
        opinion = sent_text(sent, "second_opinion") == "true"
        batch = submit_upload(site, user, sent, count, opinion, replace=again, keep_form=keep_form)
    return responses.data({"next": f"/uploads/{batch}"})


def submit_upload(
    site: Site,
    user: User,
    sent: FormData,
    examples: int = 0,
    second_opinion: bool = False,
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
    form = own.form if own else _form(site, sent)
    if not files:
        raise UsageError("No file was sent. Choose at least one.")
    each = sent_text(sent, "each") == "true" and len(files) > 1
    if each and name:
        raise UsageError("A name is for one case, but each file is to be a case of its own. Leave the name out.")
    inputs = own.result.inputs if own else sent_inputs(form, sent)
    groups = [[one] for one in files] if each else [files]
    cases = [sent_case(group, name)._replace(replace=replace and bool(name)) for group in groups]
    if name:
        service.check_upload(site.service, user, name, form)
    choice = choose_engine(site.settings, form, None, None, False, examples, second_opinion)
    password, rerun = sent_text(sent, "password") or None, rerun or replace
    return jobs.submit(
        site.service.database, site.settings, cases, form, inputs, choice, password=password, user=user, rerun=rerun
    )


@router.get("/named")
def named_case(site: CurrentSite, name: str) -> Response:
    """Where the stored case of this name is, and what its form is called."""
    case_id = service.case_id(site.service, name.strip())
    return responses.data(
        {"url": case_url(case_id), "form": changes.load_record(site.service.database, name.strip()).form.heading}
    )


@router.get("/uploads/{upload_id}")
def upload_page(request: Request, site: CurrentSite, user: CurrentUser, upload_id: str) -> Response:
    """The page that follows a batch."""
    return responses.page(request, "progress", upload=jobs.poll(site.service.database, upload_id, user))


@router.get("/uploads/{upload_id}/progress")
def progress(site: CurrentSite, user: CurrentUser, upload_id: str) -> Response:
    """A batch's progress, problems and cases."""
    batch = jobs.poll(site.service.database, upload_id, user)
    if batch.done:
        jobs.mark_seen(site.service.database, batch.id, user)
    made = {job.case_id: job.case for job in batch.jobs if job.case_id}
    cases = [{"name": name, "url": case_url(id)} for id, name in made.items()]
    duplicates = [
        f"{job.label} is a duplicate of what made the case “{job.case}”."
        for job in batch.jobs
        if job.effect == "duplicate"
    ]
    lands = batch.done and len(cases) == 1 and not batch.problems and not duplicates
    return responses.data(
        {
            "doing": batch.doing,
            "share": batch.share,
            "done": batch.done,
            "problems": [reworded(problem, PAGE_TERMS) for problem in batch.problems],
            "duplicates": duplicates,
            "cases": cases,
            "next": cases[0]["url"] if lands else None,
        }
    )


def _form(site: Site, sent: FormData) -> Form:
    """The form that the request chose or sent. A name from a request is never taken for a path."""
    chosen = sent_text(sent, "form")
    if chosen == "own" or (not chosen and uploaded_files(sent, "form_file")):
        return _own_form(uploaded_files(sent, "form_file"))
    if (name := chosen.removeprefix("built-in:")) in built_in_forms():
        return load_form(name)
    if chosen.startswith("saved:"):
        return service.typed_form(service.saved_form(site.service, chosen.removeprefix("saved:")).text)
    for form in service.stored_forms(site.service):
        if form.form == chosen.removeprefix("used:"):
            return form
    raise FormError("There is no such form. Choose one from the list, or send a form file.")


def _own_form(files: Sequence[UploadFile]) -> Form:
    """The form in the uploaded files. Its template is looked for among them, and nowhere else."""
    sent = {PurePosixPath(upload_name(file)).name: file.file.read() for file in files}
    forms = [name for name in sent if name.lower().endswith(_FORM_SUFFIXES) or len(sent) == 1]
    if len(forms) != 1:
        raise FormError("Choose one form file, in YAML or JSON, and with it any templates that it names.")
    if not (Path(forms[0]).stem.strip(".") and forms[0].isprintable()):
        raise FormError("The form file's name cannot be used. Give it a plain, short name.")
    return parse_form(decode_text(sent.pop(forms[0])), Path(forms[0]), sent)
