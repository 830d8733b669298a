"""Routes for new cases: choosing a form, sending files, and following their reading."""

import re
from collections.abc import AsyncIterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import FormData, UploadFile

from citebox import jobs
from citebox.errors import FormError, UsageError
from citebox.forms import built_in_forms, load_form, parse_form
from citebox.forms.inputs import example, parse_inputs
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.model.user import User
from citebox.review import service
from citebox.run import changes
from citebox.run.engines import choose_engine
from citebox.system.paths import Held, held, sent_case, without_litter
from citebox.text.encoding import decode_text
from citebox.web import responses
from citebox.web.links import case_url
from citebox.web.site import Here, Site, Who

router = APIRouter()

_MOST_FILES = 2000
_FORM_SUFFIXES = (".yaml", ".yml", ".json")
_FLAGS = {
    "with --password": "as the PDF password",
    "--examples": "“Examples”",
    "--second-opinion": "the second opinion",
    "give --replace": "tick the box",
}


async def _sent(request: Request) -> AsyncIterator[FormData]:
    async with request.form(max_files=_MOST_FILES) as sent:
        yield sent


Sent = Annotated[FormData, Depends(_sent)]


@router.post("/forms/inputs")
def form_inputs(site: Here, sent: Sent) -> Response:
    return responses.data(asked_inputs(_form(site, sent)))


def asked_inputs(form: Form) -> list[dict[str, str | bool]]:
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
def upload(site: Here, user: Who, sent: Sent) -> Response:
    examples = sent_text(sent, "examples").strip() or "0"
    count = int(examples) if re.fullmatch("[0-9]{1,9}", examples) else -1  # refused with any other that is out of range
    again = sent_text(sent, "again") == "true"
    keep_form = again and sent_text(sent, "change_form") != "true"
    try:
        opinion = sent_text(sent, "second_opinion") == "true"
        batch = submit_upload(site, user, sent, count, opinion, replace=again, keep_form=keep_form)
    except UsageError as error:
        error.args = (in_page_words(str(error)),)
        raise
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
    """The batch's id. Everything that can be wrong with the request is found before it is taken.

    `rerun` allows a name that is taken, and `replace` also lets that case lose what it has. With `keep_form`, that
    case's own form and inputs are used, whatever was sent.
    """
    files, name = without_litter(sent_files(sent)), sent_text(sent, "name").strip() or None
    own = changes.load_record(site.desk.database, name) if name and keep_form else None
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
        service.check_upload(site.desk, user, name, form)
    choice = choose_engine(site.settings, form, None, None, False, examples, second_opinion)
    password, rerun = sent_text(sent, "password") or None, rerun or replace
    return jobs.submit(
        site.desk.database, site.settings, cases, form, inputs, choice, password=password, user=user, rerun=rerun
    )


@router.get("/named")
def named_case(site: Here, name: str) -> Response:
    """Where the stored case of this name is, and what its form is called."""
    case_id = service.case_id(site.desk, name.strip())
    return responses.data(
        {"url": case_url(case_id), "form": changes.load_record(site.desk.database, name.strip()).form.heading}
    )


@router.get("/uploads/{upload_id}")
def upload_page(request: Request, site: Here, user: Who, upload_id: str) -> Response:
    return responses.page(request, "progress", upload=jobs.poll(site.desk.database, upload_id, user))


@router.get("/uploads/{upload_id}/progress")
def progress(site: Here, user: Who, upload_id: str) -> Response:
    batch = jobs.poll(site.desk.database, upload_id, user)
    if batch.done:
        jobs.mark_seen(site.desk.database, batch.id, user)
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
            "problems": [in_page_words(problem) for problem in batch.problems],
            "duplicates": duplicates,
            "cases": cases,
            "next": cases[0]["url"] if lands else None,
        }
    )


def in_page_words(text: str) -> str:
    for flag, words in _FLAGS.items():
        text = text.replace(flag, words)
    return text


def sent_inputs(form: Form, sent: FormData) -> dict[str, Value]:
    given = {key.removeprefix("input."): sent_text(sent, key) for key in sent if key.startswith("input.")}
    try:
        return parse_inputs(form, given)
    except UsageError as error:
        raise UsageError(re.sub(r"--input [^\s=]+=", "", str(error))) from None


def sent_text(sent: FormData, key: str) -> str:
    value = sent.get(key, "")
    return value if isinstance(value, str) else ""


def sent_files(sent: FormData) -> list[Held]:
    return [held(_name(file), file.file.read()) for file in _files(sent, "files")]


def _files(sent: FormData, key: str) -> list[UploadFile]:
    return [file for file in sent.getlist(key) if isinstance(file, UploadFile) and file.filename]


def _name(file: UploadFile) -> str:
    """Only ever shown."""
    return (file.filename or "").replace("%22", '"')[-255:]  # how browsers send a quotation mark


def _form(site: Site, sent: FormData) -> Form:
    """A name from a request is never taken for a path."""
    chosen = sent_text(sent, "form")
    if chosen == "own" or (not chosen and _files(sent, "form_file")):
        return _own_form(_files(sent, "form_file"))
    if (name := chosen.removeprefix("built-in:")) in built_in_forms():
        return load_form(name)
    if chosen.startswith("saved:"):
        return service.typed_form(service.saved_form(site.desk, chosen.removeprefix("saved:")).text)
    for form in service.stored_forms(site.desk):
        if form.form == chosen.removeprefix("used:"):
            return form
    raise FormError("There is no such form. Choose one from the list, or send a form file.")


def _own_form(files: Sequence[UploadFile]) -> Form:
    """Its template is looked for among what was sent, and nowhere else."""
    sent = {PurePosixPath(_name(file)).name: file.file.read() for file in files}
    forms = [name for name in sent if name.lower().endswith(_FORM_SUFFIXES) or len(sent) == 1]
    if len(forms) != 1:
        raise FormError("Choose one form file, in YAML or JSON, and with it any templates that it names.")
    if not (Path(forms[0]).stem.strip(".") and forms[0].isprintable()):
        raise FormError("The form file's name cannot be used. Give it a plain, short name.")
    return parse_form(decode_text(sent.pop(forms[0])), Path(forms[0]), sent)
