"""Whole cases: the list, what one user may see of one, deletion, and agreement."""

from collections import Counter
from functools import partial

from citebox.db import deletion, lists, records
from citebox.errors import NotFoundError, RefusedError
from citebox.model.base import Frozen
from citebox.model.case import Case, Dossier
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.decision import StoredDocument
from citebox.model.form import Form
from citebox.model.queue import Agreement, ListedCase, Need, Seat, Stage
from citebox.model.user import User
from citebox.review.agreement import agreement_by_field
from citebox.review.permissions import UserView, view_for
from citebox.review.queue import AUDIT, is_for, waiting
from citebox.review.service.state import ReviewService

PAGE_SIZE = 50


class Overview(Frozen):
    """A case as one person may see it, without its pages."""

    case_id: int
    case: Case
    form: Form
    documents: tuple[StoredDocument, ...]
    version: str
    """Give it back in an `DecisionInput` whose path comes from `case`."""
    stage: Stage
    seats: tuple[Seat, ...]
    needs: dict[Need, int]
    """What waits for this person."""
    refusal: str | None
    """Why this person cannot decide here."""


def list_cases(
    service: ReviewService,
    user: User,
    only: CaseFilter = ALL_CASES,
    after: int | None = None,
    limit: int = PAGE_SIZE,
) -> list[ListedCase]:
    """A page of the case list, the latest first. For the next page, give the last line's `cursor` as `after`."""
    return lists.list_cases(service.database, partial(is_for, user), only, after, limit, AUDIT)


def case_id(service: ReviewService, name: str) -> int:
    """The id of the case with this name. Raises `NotFoundError` if there is none."""
    found = records.find_case_id(service.database, name)
    if found is None:
        raise NotFoundError(f'There is no case "{name}". Look for it in the list of cases.')
    return found


def overview(service: ReviewService, user: User, case_id: int) -> Overview:
    """A case as this user may see it, with what waits for them."""
    with records.open_case(service.database, case_id) as case:
        return overview_of(view_for(case.record, user, case.pages), case_id)


def overview_of(view: UserView, case_id: int) -> Overview:
    """The overview of a case that has been worked out already."""
    needs = Counter[Need]("sample" if rank == AUDIT else node.kind for _, node, rank in waiting(view.overlay))
    if view.stage == "answering" and not needs:
        needs["hand_in"] = 1
    return Overview(
        case_id=case_id,
        case=view.overlay.case,
        form=view.form,
        documents=view.overlay.documents,
        version=view.version,
        stage=view.stage,
        seats=view.seats,
        needs={} if view.refusal else dict(needs),
        refusal=view.refusal,
    )


def dossier(service: ReviewService, user: User, case_id: int) -> Dossier:
    """The dossier from which this user's reports are rendered. It loads every page; JSON needs only the `overview`."""
    with records.open_case(service.database, case_id) as case:
        return dossier_of(case, view_for(case.record, user, case.pages))


def dossier_of(case: records.OpenCase, view: UserView) -> Dossier:
    """A view of an open case, with every page of its documents loaded."""
    return Dossier(view.overlay.case, view.form, tuple(map(case.document, view.overlay.documents)))


def check_upload(service: ReviewService, user: User, name: str, form: Form) -> None:
    """Refuses a rerun of a case under dual review, unless it is an admin's and keeps the kind of review.

    A rerun with another form could lift the blindness.
    """
    found = records.find_case_id(service.database, name)
    if found is None:
        return
    with records.open_case(service.database, found) as case:
        view = view_for(case.record, user, case.pages)
    if view.stage != "single" and (form.review != view.form.review or user.role != "admin"):
        raise RefusedError(
            f'"{name}" is under dual review, so only an admin can run it again, and only with the same kind of review. '
            "Give the new case another name."
        )


def delete_case(service: ReviewService, user: User, case_id: int) -> None:
    """Deletes a case, which only an admin may do, and empties the caches that may hold its pages."""
    if user.role != "admin":
        raise RefusedError("Only an admin can delete a case. Ask one to do it.")
    deletion.delete_case(service.database, case_id)
    service.files.clear()
    service.images.clear()


def stored_forms(service: ReviewService) -> list[Form]:
    """The forms of the stored cases, by name, each as it was last used."""
    return lists.list_forms(service.database)


def agreement(service: ReviewService, form: str) -> list[Agreement]:
    """Each field's agreement, over the form's cases that both reviewers have handed in."""
    return agreement_by_field(lists.count_pairs(service.database, form))
