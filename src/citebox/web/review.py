"""Routes of the review screen. Answering in a dual review and adjudicating use the same ones."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from citebox.errors import StaleError, UsageError
from citebox.model.base import Frozen
from citebox.model.queue import Cursor
from citebox.model.user import User
from citebox.review import service
from citebox.review.service import DecisionInput, DecisionOutcome, Overview
from citebox.web import cell_text, decision_text, responses
from citebox.web.cards import Card, card
from citebox.web.cell_text import editable
from citebox.web.effects import effects
from citebox.web.idempotency import Key, request_key
from citebox.web.places import Places
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.urls import case_url

router = APIRouter()

_TRIES = 5

Version = Annotated[str, Query(max_length=64)]


class Undo(Frozen):
    """The body of a request to undo."""

    key: str | None = None
    """The Idempotency-Key of the decision to take back. Without it, this person's latest in the case is."""


@router.get("/cases/{case_id}/item")
def item(site: CurrentSite, user: CurrentUser, case_id: CaseId, path: str, version: Version = "") -> Response:
    """The card of one item."""
    return responses.data(card_at(site, user, case_id, path, version or None, {}))


@router.get("/cases/{case_id}/outline")
def outline(site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """A line for each of the case's fields."""
    return responses.data(cell_text.outline(service.overview(site.service, user, case_id)))


@router.get("/cases/{case_id}/find")
def find(
    site: CurrentSite, user: CurrentUser, case_id: CaseId, words: Annotated[str, Query(max_length=200)]
) -> Response:
    """The places in the case's documents that have these words."""
    places = Places(site.service, case_id, service.overview(site.service, user, case_id).case.documents)
    return responses.data([places.of(found) for found in service.find(site.service, case_id, words)])


@router.post("/cases/{case_id}/preview")
def preview(site: CurrentSite, user: CurrentUser, case_id: CaseId, submitted: DecisionInput) -> Response:
    """What a correction would store, or why it would be refused."""
    found = service.preview(site.service, user, case_id, submitted)
    places = Places(site.service, case_id, service.overview(site.service, user, case_id).case.documents)
    return responses.data(
        {
            "text": None if found.value is None else found.shown,
            "editable": editable(found.value),
            "refusal": found.problem,
            "can_overrule": found.can_overrule,
            "choices": [editable(value) for value in found.choices],
            "notes": found.notes,
            "place": places.together(found.evidence),
            "elsewhere": places.together(found.elsewhere),
        }
    )


@router.post("/cases/{case_id}/decisions")
def decide(
    site: CurrentSite, user: CurrentUser, case_id: CaseId, submitted: DecisionInput, idempotency_key: Key = None
) -> Response:
    """Stores a decision, and answers with what it changed."""
    if submitted.version is None:
        raise UsageError("A decision must name the version that was shown. Reload the item.")
    request = request_key(idempotency_key, submitted)
    return _outcome(service.decide(site.service, user, case_id, submitted, request))


@router.post("/cases/{case_id}/undo")
def undo(site: CurrentSite, user: CurrentUser, case_id: CaseId, target: Undo, idempotency_key: Key = None) -> Response:
    """Undoes a decision, and answers with what that changed."""
    request = request_key(idempotency_key, target)
    return _outcome(service.undo(site.service, user, case_id, request, target.key))


@router.get("/queue/last-decided")
def last_decided(site: CurrentSite, user: CurrentUser) -> Response:
    """The case of the user's latest decision. It is asked before an undo, so that a retry goes to the same case."""
    return responses.data({"url": case_url(service.last_decided_case(site.service, user))})


def card_at(
    site: Site,
    user: User,
    case_id: int,
    path: str,
    version: str | None,
    overviews: dict[int, Overview],
    cursor: Cursor | None = None,
) -> Card:
    """An item's card, from an item and an overview of one version. `overviews` caches those."""
    for _ in range(_TRIES):  # a decision may land between the two readings
        found = service.item(site.service, user, case_id, path, version)
        if case_id not in overviews or overviews[case_id].version != found.version:
            overviews[case_id] = service.overview(site.service, user, case_id)
        if overviews[case_id].version == found.version:
            return card(site.service, found, overviews[case_id], cursor)
    raise StaleError("Others are changing this case all the time. Try again in a moment.")


def _outcome(outcome: DecisionOutcome) -> Response:
    before, after, now, clash = outcome.before, outcome.after, outcome.item, outcome.clash
    field, locale = (now.field, now.locale) if now else (None, None)
    subject = f"{now.heading}: you" if now and (now.field or now.check) else "You"
    empty = now.neighbours.items() if now and outcome.decision.action == "add" else ()
    to_fill = [path for path, cell in empty if after.form.split(path)[1] and cell.needs_review and not cell.inputs]
    return responses.data(
        {
            "case": after.case.case,
            "url": case_url(outcome.case_id),
            "said": f"{subject} {decision_text.describe(outcome.decision, field, locale)}.",
            "undone": outcome.decision.undone,
            "clash": clash
            and f"{clash.who} has just decided this, and {decision_text.describe(clash, field, locale)}. "
            "That stands, and your decision is kept beside it. Open the item to settle it.",
            "path": now and now.path,
            "version": now and now.version,
            "to_fill": sorted(to_fill, key=lambda path: after.form.field_at(path).row_of is None),
            "effects": effects(before, after) if before.stage == after.stage else [],
            "outline": cell_text.outline(after),
        }
    )
