"""Submitting files, and following their reading."""

from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, File, HTTPException, Response, UploadFile
from pydantic import BaseModel, ConfigDict
from starlette.datastructures import FormData

from citebox import jobs
from citebox.errors import FormError, NotFoundError, UsageError
from citebox.forms import built_in_forms
from citebox.forms.inputs import split_inputs
from citebox.messages import worded
from citebox.model.user import User
from citebox.review import service
from citebox.web import responses
from citebox.web.api.replies import Reply, reply
from citebox.web.site import CurrentSite, CurrentUser, Site
from citebox.web.uploads import submit_upload

router = APIRouter()


class Submission(BaseModel):
    """Documents to extract, and the form to extract them with."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    files: list[UploadFile]
    """The documents. Together they are one case, unless `each` is true."""
    form: list[str] = []
    """The name of a built-in form, a saved one, or one that a stored case was run with.

    With several forms, by name or as files, each case is sorted into the one that fits.
    """
    form_file: list[UploadFile] = []
    """A form's YAML or JSON, and any template that it names."""
    input: list[str] = []
    """`KEY=VALUE`, for each input that the form asks for."""
    case: str = ""
    """The case's name. Without one it is called after its file, and sending the same again doubles nothing."""
    rerun: bool = False
    """Allows a `case` that is there already. Its decisions stay."""
    replace: bool = False
    """Like `rerun`, and lets that case lose its other documents, its form and its inputs."""
    each: bool = False
    """Makes each file a case of its own."""
    password: str = ""
    """Opens locked PDFs. It is not kept."""
    examples: int = 0
    """Shows the server's model this many reviewed or labelled passages for each field, up to 20."""
    second_opinion: bool = False
    """Asks the server's model whether each quote answers its field."""
    look: bool | None = None
    """Sends the server's model pictures of scans too. Left out, it follows the server's `CITEBOX_LOOK`."""


class JobCase(Reply):
    """One case of a job."""

    label: str
    """The name that was given, or else its files'."""
    state: Literal["waiting", "running", "done", "failed"]
    """`done` when the case is stored, even if a part could not be read. `failed` when none could be made."""
    id: int | None
    case: str | None
    form: str | None
    """That of its case. Null until it is done, and for a case that was sorted into none."""
    duplicate: bool
    """Whether these files had made the case before, so that no new one was made."""
    problems: tuple[str, ...]


class Job(Reply):
    """A submission's progress."""

    id: str
    done: bool
    """Whether each of its cases is `done` or `failed`."""
    progress: str
    """A sentence for people, which also says what a job is waiting for."""
    cases: list[JobCase]
    """In the order in which they were sent."""


@router.post("/jobs", response_model=Job, status_code=202)
def submit_job(site: CurrentSite, user: CurrentUser, sent: Annotated[Submission, File()]) -> Response:
    """Queues the files, and answers at once. What is wrong with the request or the form is found before that."""
    check_files(site, sent.files, sent.form_file)
    inputs = split_inputs(sent.input)
    as_from_the_page = FormData(
        [
            *(("form", chosen) for chosen in _forms(site, sent)),
            *{"name": sent.case, "password": sent.password}.items(),
            ("each", str(sent.each).lower()),
            *((f"input.{key}", value) for key, value in inputs.items()),
            *(("files", file) for file in sent.files),
            *(("form_file", file) for file in sent.form_file),
        ]
    )
    aids = sent.examples, sent.second_opinion, sent.look
    batch = submit_upload(site, user, as_from_the_page, *aids, rerun=sent.rerun, replace=sent.replace)
    return accepted(site, user, batch)


def check_files(site: Site, documents: Sequence[UploadFile], others: Sequence[UploadFile] = ()) -> None:
    """Refuses documents over the upload limit, and any file without a name."""
    megabytes = site.settings.upload_megabytes
    if sum(file.size or 0 for file in documents) > megabytes * 1_000_000:
        raise HTTPException(413, responses.too_large(megabytes))
    if not all(file.filename for file in (*documents, *others)):
        raise UsageError("A file was sent without a name. Give each part a filename.")


def accepted(site: Site, user: User, batch: str) -> Response:
    """The 202 response for a batch that was queued."""
    return reply(_job(site, user, batch), 202, {"Location": f"{responses.API}/jobs/{batch}"})


@router.get("/jobs/{job_id}", response_model=Job)
def get_job(site: CurrentSite, user: CurrentUser, job_id: str) -> Response:
    """For the account that submitted it, and for admins. It holds no values: get each case by its `id`."""
    return reply(_job(site, user, job_id))


def _forms(site: Site, sent: Submission) -> list[str]:
    if not (chosen := [listed_name(site, name) for name in sent.form if name] + ["own"] * bool(sent.form_file)):
        raise FormError('A job needs a form. Give its name as "form", or its file as "form_file".')
    return chosen


def listed_name(site: Site, name: str) -> str:
    """A form's name as the upload page sends it. It is only looked up among names, never on the server's disk."""
    if name in built_in_forms():
        return f"built-in:{name}"
    saved = [form.name for form in service.saved_forms(site.service)]
    if name in saved:
        return f"saved:{name}"
    stored = [form.form for form in service.stored_forms(site.service)]
    if name not in stored:
        names = ", ".join(sorted({*built_in_forms(), *saved, *stored}))
        raise FormError(f'There is no form of that name. Send yours as "form_file", or name one of: {names}.')
    return f"used:{name}"


def _job(site: Site, user: User, id: str) -> Job:
    try:
        batch = jobs.poll(site.service.database, id, user)
    except NotFoundError:
        raise NotFoundError(
            "This account has no such job, or the job's cases were deleted. Look for them in the list of cases."
        ) from None
    cases = [
        JobCase(
            label=one.label,
            state=one.state,
            id=one.case_id,
            case=one.case,
            form=one.form,
            duplicate=one.effect == "duplicate",
            problems=tuple(worded(problem, "api") for problem in one.problems),
        )
        for one in batch.jobs
    ]
    return Job(id=batch.id, done=batch.done, progress=batch.doing, cases=cases)
