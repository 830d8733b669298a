"""Routes for the case list, and for the pages on which its search found words."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from citebox import db, jobs
from citebox.db import case_list, holds
from citebox.db.sortings import count_unsorted
from citebox.forms.headings import distinct_headings
from citebox.model.case_filter import CaseFilter, CaseState
from citebox.model.case_list import main_fields
from citebox.model.example import MOST_EXAMPLES
from citebox.model.form import Form
from citebox.model.user import User
from citebox.ocr.formats import plural_names
from citebox.review import service
from citebox.review.queue import is_for
from citebox.web import responses
from citebox.web.cards import DocumentLink
from citebox.web.case_filter import CurrentFilter
from citebox.web.case_rows import case_row
from citebox.web.chosen_forms import listed_forms
from citebox.web.places import Places
from citebox.web.site import LARGEST_ID, CaseId, CurrentSite, CurrentUser
from citebox.web.urls import case_url, document_url

router = APIRouter()

PAGE_SIZE = 50
MOST_PASSAGES = 30
STATES: dict[CaseState, str] = {
    "open": "Unfinished",
    "done": "Finished",
    "failed_check": "A check failed",
    "unread": "Has unread pages",
    "dual": "Under dual review",
    "no_form": "Has no form",
}

After = Annotated[int | None, Query(ge=1, le=LARGEST_ID)]


@router.get("/")
def home(request: Request, site: CurrentSite, user: CurrentUser, only: CurrentFilter, after: After = None) -> Response:
    """The home page: the upload form and the list."""
    model, latest = site.settings.model, service.list_cases(site.service, user, CaseFilter(form=only.form), limit=1)
    return responses.page(
        request,
        "cases",
        listing=render_list(site.service, user, only, after),
        alarms=[text for audit in db.count_audits(site.service.database) for text in audit.warnings],
        forms=listed_forms(site),
        latest_form=latest[0].form if latest else None,
        formats=plural_names(),
        megabytes=site.settings.upload_megabytes,
        most_examples=MOST_EXAMPLES if model else None,
        look=site.settings.look,
        notice=f"The text is sent to the model {model}."
        if model
        else "The text stays on the machine that runs citebox.",
    )


@router.get("/list")
def list_alone(
    site: CurrentSite, user: CurrentUser, only: CurrentFilter, after: After = None, since: str = ""
) -> Response:
    """The list's HTML for an open home page, or null if nothing has changed `since` the list that had that stamp."""
    return responses.data(render_list(site.service, user, only, after, since))


def render_list(
    reviews: service.ReviewService, user: User, only: CaseFilter, after: int | None = None, since: str = ""
) -> str | None:
    """A page of the list with its filters as HTML, or None if `since` is still the list's stamp."""
    stamp = case_list.list_stamp(reviews.database)  # first, or a change made meanwhile would be missed
    if stamp == since:
        return None
    return responses.render("web/case_list.html.j2", listing=_listing(reviews, user, only, after), stamp=stamp)


def _listing(reviews: service.ReviewService, user: User, only: CaseFilter, after: int | None) -> dict[str, object]:
    """What `case_list.html.j2` shows."""
    database, forms = reviews.database, service.stored_forms(reviews)
    found = service.list_cases(reviews, user, only, after, PAGE_SIZE + 1)
    listed, counts = found[:PAGE_SIZE], case_list.count_by_form(database, only)
    may_wait_elsewhere = only.state != "done" and sum(counts.values()) > len(found)
    columns = _columns(forms, only, counts)
    details = case_list.load_details(database, [one.case_id for one in listed], only.search, [*columns] or None)
    return {
        "only": only,
        "after": after,
        "more": len(found) > PAGE_SIZE,
        "rows": [case_row(one, details[one.case_id], columns) for one in listed],
        "columns": [*columns.values()],
        "counts": counts,
        "holders": holds.holders_by_case(database),
        "headings": distinct_headings(forms),
        "states": STATES,
        "uploads": case_list.list_uploads(database, only.upload),
        "under_way": jobs.unseen(database, user),
        "unindexed": case_list.count_unindexed(database) if only.search else 0,
        "unread": only.with_unread_pages,
        "unsearched": case_list.count_unread(database, only) if only.search else 0,
        "unsorted": count_unsorted(database),
        "waits": any(one.needs for one in found)
        or (may_wait_elsewhere and case_list.has_waiting(database, partial(is_for, user), only)),
    }


def _columns(forms: Sequence[Form], only: CaseFilter, counts: dict[str, int]) -> dict[str, str]:
    """The headings of the main fields, by name, if one form is chosen, or all cases or the upload's have the same."""
    chosen = [form for form in forms if only.form in ("", form.form)]
    if only.upload and len(counts) == 1:
        chosen = [form for form in chosen if form.form in counts]
    if len(chosen) != 1 or "" in counts:
        return {}
    return {name: chosen[0].fields[name].heading(name) for name in main_fields(chosen[0])}


@router.get("/cases/{case_id}/passages")
def passages_page(
    request: Request, site: CurrentSite, user: CurrentUser, case_id: CaseId, only: CurrentFilter
) -> Response:
    """The passages of one case that have a search's words, beside their pages. Documents hold nobody's answer."""
    case = service.overview(site.service, user, case_id).case
    passages = case_list.load_details(site.service.database, [case_id], only.search, (), MOST_PASSAGES)[
        case_id
    ].passages
    places, marked = Places(site.service, case_id, case.documents), []
    for passage in passages:
        whole = places.whole(passage.document, passage.page)
        page = service.page(site.service, case_id, passage.document, passage.page)
        marked.append([asdict(replace(whole, span=mark, boxes=page.boxes(mark))) for mark in passage.marks])
    documents = [
        asdict(DocumentLink(one.id, one.name, one.pages, document_url(case_id, one.id)))
        for one in case.documents
        if not one.replaced
    ]
    return responses.page(
        request,
        "passages",
        case=case,
        url=case_url(case_id),
        only=only,
        passages=passages,
        is_partial=len(passages) == MOST_PASSAGES,
        unread=sum(len(one.unread) for one in case.documents if not one.replaced),
        places=marked,
        documents=documents,
    )
