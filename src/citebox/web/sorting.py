"""Routes by which a person chooses the form of a case that went through sorting."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from citebox import jobs
from citebox.db import sortings
from citebox.errors import RefusedError, UsageError
from citebox.extractor.sorting import opening
from citebox.model.case import Case
from citebox.model.sorting import UNSORTED, OfferedForm, SortingQuote
from citebox.model.user import User
from citebox.review import service
from citebox.review.service.documents import record_to_change
from citebox.run import changes
from citebox.system.paths import DocumentChange
from citebox.web import responses
from citebox.web.chosen_forms import listed_forms, sent_forms, sent_offer
from citebox.web.multipart import Multipart, sent_text
from citebox.web.places import Places
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter()

NO_FORM = "none"
OFFERED = "offered:"
"""Begins the name of a form that was offered when the case was sorted. The app may not know it otherwise."""
_MOST_DOCUMENTS = 5


@router.get("/sort")
def first_unsorted(site: CurrentSite) -> Response:
    """Leads to a case that waits for its form, or to the list if none does."""
    waiting = sortings.count_unsorted(site.service.database).next
    return RedirectResponse(f"{case_url(waiting)}/sort" if waiting else "/", 303)


@router.get("/cases/{case_id}/sort")
def sorting_page(request: Request, site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The case's first pages, beside the forms to choose from and the words that speak for each."""
    case = service.overview(site.service, user, case_id).case
    _check_sorted(case)
    fits = case.sorting.forms if case.sorting else ()
    return responses.page(
        request,
        "sorting",
        case=case,
        url=case_url(case_id),
        fits=fits,
        forms=listed_forms(site),
        pages=_pages(site, case_id, case, [quote for fit in fits for quote in fit.evidence]),
        unsorted=sortings.count_unsorted(site.service.database, case_id),
    )


@router.post("/cases/{case_id}/sort")
def choose(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: Multipart) -> Response:
    """Queues the case with the chosen form, and leads on to the next that waits or else to its progress."""
    batch = submit_choice(site, user, case_id, sent)
    waiting = sortings.count_unsorted(site.service.database, case_id).next
    return responses.data({"next": f"{case_url(waiting)}/sort" if waiting else f"/uploads/{batch}"})


def submit_choice(site: Site, user: User, case_id: int, sent: FormData) -> str:
    """Queues a run of the case with the form that `sent` names, and returns the batch's id."""
    if service.overview(site.service, user, case_id).stage != "single":
        raise RefusedError("This case is under dual review, so it keeps its form. Upload its files as a new case.")
    record = record_to_change(site.service, user, case_id)
    _check_sorted(record.result)
    form, inputs = _chosen(site, case_id, sent)
    change, choice = DocumentChange(record.result.case), changes.same_engine(site.settings, record)
    examples = sortings.offered_examples(site.service.database, case_id, form.form) if choice.name == "llm" else 0
    choice = choice._replace(examples=examples, max_error=None)  # the run's own were another form's
    return jobs.submit(site.service.database, site.settings, [change], form, inputs, choice, user=user, assigns=True)


def _check_sorted(case: Case) -> None:
    if case.form and not case.sorting:
        raise UsageError("This case was not sorted. To change its form, upload its files again under its name.")


def _chosen(site: Site, case_id: int, sent: FormData) -> OfferedForm:
    name = sent_text(sent, "form")
    if name == NO_FORM:
        return OfferedForm(UNSORTED, {})
    offered = {OFFERED + one.form.form: one for one in sortings.offered_forms(site.service.database, case_id)}
    return offered.get(name) or sent_offer(sent_forms(site, sent), sent)[0]


def _pages(site: Site, case_id: int, case: Case, quotes: Sequence[SortingQuote]) -> list[dict[str, object]]:
    """The pages that the sorter read, each with the quotes that are on it."""
    places, pages = Places(site.service, case_id, case.documents), []
    for document in [one for one in case.documents if not one.replaced][:_MOST_DOCUMENTS]:
        for number in range(1, min(document.pages, opening.PAGES) + 1):
            place, page = places.whole(document.id, number), service.page(site.service, case_id, document.id, number)
            marked = [one for one in quotes if one.document == document.id and one.page == number and one.is_on(page)]
            pages.append(
                {key: getattr(place, key) for key in ("url", "aspect", "turn", "where")}
                | {"text": None if page.aspect else page.unread or page.text[: opening.LENGTH]}
                | {"quotes": [one.model_dump(include={"span", "boxes"}) for one in marked]}
            )
    return pages
