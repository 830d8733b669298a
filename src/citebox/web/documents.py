"""Routes for a case's documents: adding, removing, and downloading an original."""

from collections.abc import Sequence

from fastapi import APIRouter, Response

from citebox import jobs
from citebox.errors import UsageError
from citebox.model.decision import Record
from citebox.model.user import User
from citebox.review.service.documents import original, record_to_change
from citebox.run import changes
from citebox.run.originals import file_name
from citebox.system.paths import DocumentChange, LoadedFile, without_litter
from citebox.web import responses
from citebox.web.multipart import Multipart, sent_files, sent_text
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import named_attachment

router = APIRouter(prefix="/cases/{case_id}/documents")


@router.post("")
def add(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: Multipart) -> Response:
    """Queues a run of the case with the uploaded files added. The upload page says if its box allows pictures."""
    if sent_text(sent, "look") == "false" and record_to_change(site.service, user, case_id).result.run.look:
        raise UsageError(
            "That case is read with pictures, so the model would be sent pictures of these files too. "
            "Tick the box that allows that, or give the files a case of their own."
        )
    replace, password = sent_text(sent, "replace") == "true", sent_text(sent, "password")
    batch = submit_change(site, user, case_id, sent_files(sent), replace=replace, password=password)
    return responses.data({"next": f"/uploads/{batch}"})


@router.post("/{document}/remove")
def remove(site: CurrentSite, user: CurrentUser, case_id: CaseId, document: str) -> Response:
    """Queues a run of the case without this document."""
    return responses.data({"next": f"/uploads/{submit_change(site, user, case_id, removed=[document])}"})


@router.get("/{document}/original")
def download(site: CurrentSite, case_id: CaseId, document: str) -> Response:
    """The original file. It never has its own media type, since a browser would run a text file as a page."""
    file = original(site.service, case_id, document)
    return Response(file.data, media_type="application/octet-stream", headers=named_attachment(file_name(file.name)))


def submit_change(
    site: Site,
    user: User,
    case_id: int,
    files: Sequence[LoadedFile] = (),
    removed: Sequence[str] = (),
    replace: bool = False,
    password: str = "",
) -> str:
    """Queues a run of the case with `files` and without the `removed` documents, and returns the batch's id."""
    record = record_to_change(site.service, user, case_id)
    if not (files or removed):
        raise UsageError("No file was sent. Choose at least one.")
    return queue_change(site, user, record, files, removed, replace, password)


def queue_change(
    site: Site,
    user: User,
    record: Record,
    files: Sequence[LoadedFile],
    removed: Sequence[str] = (),
    replace: bool = False,
    password: str = "",
) -> str:
    """Like `submit_change`, for a case that this person may change. With no files, it retries an unfinished run."""
    change = DocumentChange(
        record.result.case, tuple(without_litter(files)), changes.document_ids(record, removed), replace
    )
    form, inputs, choice = record.form, record.result.inputs, changes.same_engine(site.settings, record)
    return jobs.submit(
        site.service.database, site.settings, [change], form, inputs, choice, password=password or None, user=user
    )
