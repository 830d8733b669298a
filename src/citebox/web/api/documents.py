"""Adding documents to a case, removing one, and getting an original."""

from typing import Annotated

from fastapi import APIRouter, File, Path, Response, UploadFile
from pydantic import BaseModel, ConfigDict
from starlette.datastructures import FormData

from citebox.web.api.files import file_response
from citebox.web.api.jobs import Job, accepted, check_files
from citebox.web.documents import download, submit_change
from citebox.web.multipart import sent_files
from citebox.web.site import CaseId, CurrentSite, CurrentUser

router = APIRouter(prefix="/cases/{case_id}/documents")

DocumentId = Annotated[str, Path(description="An `id` among the case's `documents`.")]


class Addition(BaseModel):
    """Documents to add to a case."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    files: list[UploadFile]
    """The documents to add. One that the case has already is passed over."""
    replace: bool = False
    """Lets a file take the place of the document of its name."""
    password: str = ""
    """Opens locked PDFs. It is not kept."""


@router.post("", response_model=Job, status_code=202)
def add_documents(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: Annotated[Addition, File()]) -> Response:
    """Queues a run of the case with its own form, inputs and documents, and these. Its decisions stay."""
    check_files(site, sent.files)
    files = sent_files(FormData([("files", file) for file in sent.files]))
    batch = submit_change(site, user, case_id, files, replace=sent.replace, password=sent.password)
    return accepted(site, user, batch)


@router.delete("/{document}", response_model=Job, status_code=202)
def remove_document(site: CurrentSite, user: CurrentUser, case_id: CaseId, document: DocumentId) -> Response:
    """Queues a run of the case without this document. Its decisions stay, and those that cite it return to review."""
    return accepted(site, user, submit_change(site, user, case_id, removed=[document]))


@router.get("/{document}", response_class=Response, responses=file_response("application/octet-stream"))
def get_document(site: CurrentSite, case_id: CaseId, document: DocumentId) -> Response:
    """The file as it was given, except that a locked PDF is unlocked."""
    return download(site, case_id, document)
