"""Routes of the queue: the review screen, handing cases out to it, and counting what is left."""

from contextlib import suppress
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from citebox.db.case_list import list_uploads
from citebox.db.holds import LIFETIME
from citebox.errors import NotFoundError
from citebox.forms.headings import distinct_headings
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.review import service
from citebox.review.service import Overview, shared_queue
from citebox.review.service.shared_queue import ScreenState
from citebox.web import credentials, responses
from citebox.web.case_filter import CurrentFilter
from citebox.web.case_list import STATES
from citebox.web.review import card_at
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter()


@router.get("/queue")
def queue_page(request: Request, site: CurrentSite, only: CurrentFilter) -> Response:
    """The review screen for the queue across the cases that pass the filter."""
    return _screen(request, site, None, only)


@router.get("/cases/{case_id}/review")
def review_page(
    request: Request, site: CurrentSite, user: CurrentUser, case_id: CaseId, open: str = "", version: str = ""
) -> Response:
    """The review screen for one case, opened at the path `open` if one is given."""
    name = service.overview(site.service, user, case_id).case.case
    scope = {"id": case_id, "case": name, "url": case_url(case_id), "open": open, "version": version}
    return _screen(request, site, scope, ALL_CASES)


@router.post("/queue/items")
def queue_items(
    request: Request, site: CurrentSite, user: CurrentUser, only: CurrentFilter, state: ScreenState, now: bool = False
) -> Response:
    """The cards of a screen's next few items, whose cases it then holds. With `now`, it shows the first at once."""
    given = shared_queue.hand_out(site.service, user, state, only, _session(request, site), moves_on=now)
    cards, overviews = [], dict[int, Overview]()
    for waiting in given.items:
        with suppress(NotFoundError):  # someone has just removed it, or its case
            cards.append(card_at(site, user, waiting.case_id, waiting.path, None, overviews, waiting.cursor))
    return responses.data({"items": cards, "cases": given.cases, "holders": given.holders})


@router.post("/queue/hold")
def hold(
    request: Request,
    site: CurrentSite,
    user: CurrentUser,
    only: CurrentFilter,
    state: ScreenState,
    take_over: bool = False,
) -> Response:
    """Renews a screen's holds. With `take_over`, it gets the case that it shows whoever holds that."""
    session = _session(request, site)
    given = shared_queue.hand_out(site.service, user, state, only, session, limit=0, takes_over=take_over)
    return responses.data({"cases": given.cases, "holders": given.holders})


@router.post("/queue/count")
def count(site: CurrentSite, user: CurrentUser, only: CurrentFilter, state: ScreenState) -> Response:
    """What is left for a screen. It is asked for separately, so that no item waits while a long queue is counted."""
    return responses.data(shared_queue.count_left(site.service, user, state, only))


@router.post("/queue/leave")
def leave(site: CurrentSite, user: CurrentUser, state: ScreenState) -> Response:
    """Gives back the cases of a page that is closing."""
    shared_queue.leave(site.service, user, state)
    return responses.data({})


def _screen(request: Request, site: Site, scope: object, only: CaseFilter) -> Response:
    return responses.page(
        request,
        "review",
        scope=scope,
        only=only,
        query=urlencode(only.parameters),
        kept_to=_conditions(site, only),
        hold_seconds=round(LIFETIME.total_seconds()),
    )


def _conditions(site: Site, only: CaseFilter) -> list[tuple[str, str]]:
    """The filter in words that follow "the cases", each with the name that it quotes, if any."""
    conditions = []
    if only.upload:
        sent = next((one for one in list_uploads(site.service.database, only.upload) if one.id == only.upload), None)
        conditions.append(("uploaded with", sent.first) if sent else ("of one upload", ""))
    if only.form:
        headings = distinct_headings(service.stored_forms(site.service))
        conditions.append(("of the form", headings.get(only.form, only.form)))
    if only.state:
        conditions.append(("listed as", STATES[only.state]))
    if only.search:
        conditions.append(("found by searching for", only.search))
    return conditions


def _session(request: Request, site: Site) -> str | None:
    """The token of the visitor's session. Whoever came in by the start-up link has none."""
    return None if request.state.visitor.by_token else credentials.secret_of(request, site)
