"""A case's original files, and who may add and remove them."""

from citebox.db import records
from citebox.db.documents import load_original
from citebox.errors import NotFoundError, RefusedError
from citebox.model.decision import Record
from citebox.model.document import File
from citebox.model.user import User
from citebox.review.service.cases import overview
from citebox.review.service.state import ReviewService


def original(service: ReviewService, case_id: int, document: str) -> File:
    """A document's file as it was given, except that a locked PDF is unlocked. It may be one of an earlier run."""
    stored = records.find_document(service.database, case_id, document)
    if stored.kind == "unknown":
        raise NotFoundError(f"{stored.name} could not be opened, so it was not kept. Add it to the case again.")
    return load_original(service.database, stored)


def record_to_change(service: ReviewService, user: User, case_id: int) -> Record:
    """The case's current run, if this person may add and remove its documents."""
    if overview(service, user, case_id).stage != "single" and user.role != "admin":
        raise RefusedError("This case is under dual review, so only an admin can change its documents. Ask one.")
    with records.open_case(service.database, case_id) as case:
        return case.record
