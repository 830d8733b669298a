"""Deciding on a case."""

from typing import Annotated, Literal

from fastapi import APIRouter, Header, HTTPException, Response
from pydantic import BaseModel, ConfigDict, field_validator

from citebox.errors import StaleError, UsageError
from citebox.model.base import Value
from citebox.model.case import Case
from citebox.model.decision import OwnAction, RequestKey
from citebox.model.user import User
from citebox.review import service
from citebox.web.api.replies import ETAG, Reply, etag, reply
from citebox.web.idempotency import Key, request_key
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site

router = APIRouter()

_GIVING = {"value", "place", "overrule"}
_TAKES = {"choose": {"value"}, "correct": _GIVING, "add": _GIVING | {"column"}}
_OF_THE_CASE = ("hand_in", "undo")


class Decision(BaseModel):
    """A decision to make on a case."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    action: OwnAction
    path: str | None = None
    """A cell, row, list or table, `check:NAME`, or an unread `page:DOCUMENT:NUMBER`. `hand_in` and `undo` take none."""
    value: Value | None = None
    """For `choose`, `correct` and `add`. A decimal is a string, so that no digit is lost."""
    place: service.Selection | Literal["anywhere"] | None = None
    """Where the value stands, for `correct` and `add`. Without a `value`, it is read from there. Without a `place`, a
    value stays at the cell's own; `anywhere` lets it move to where the documents state it."""
    overrule: bool = False
    """Store `value` as read by a person, though the page's text does not state it."""
    column: str | None = None
    """For `add` to a table: the column that the value is for."""

    @field_validator("value", mode="before")
    @classmethod
    def _exact(cls, value: object) -> object:
        if not isinstance(value, Value | None):
            raise ValueError('give a whole number, true or false, or anything else as a string, such as "12.50"')
        return value


class Decided(Reply):
    """The case after a decision."""

    path: str | None
    """Where what was decided stands now: after `add` the new item or row, and after `remove` its list."""
    case: Case


@router.post("/cases/{case_id}/decisions", response_model=Decided, responses={200: {"headers": ETAG}})
def decide(
    site: CurrentSite,
    user: CurrentUser,
    case_id: CaseId,
    decision: Decision,
    if_match: Annotated[str, Header(description="The ETag of the case as you saw it, or `*` for however it is now.")],
    idempotency_key: Key = None,
) -> Response:
    """Appends one decision, and gives the case as it then stands. A value is verified against the documents."""
    _check_keys(decision)
    request = request_key(idempotency_key, decision)
    try:
        outcome = _carry_out(site, user, case_id, decision, if_match, request)
    except (HTTPException, UsageError):
        # A retry no longer fits the case that its first try changed, and that try may have ended only just now.
        if request is None or (earlier := service.outcome_of(site.service, user, case_id, request)) is None:
            raise
        outcome = earlier
    if outcome.clash:
        raise StaleError(
            f"{outcome.clash.who} decided this at the same moment. That stands, and your decision is kept beside it. "
            "Get the case, and decide again to settle it."
        )
    path = outcome.item.path if outcome.item and outcome.item.path != service.HAND_IN else None
    return reply(Decided(path=path, case=outcome.after.case), headers=etag(outcome.after))


def _carry_out(
    site: Site, user: User, case_id: int, decision: Decision, if_match: str, request: RequestKey | None
) -> service.DecisionOutcome:
    version = service.overview(site.service, user, case_id).version
    # A proxy that compresses makes the tag a weak one, and a shell easily drops its quotation marks.
    if if_match.strip().removeprefix("W/").strip('"') not in (version, "*"):
        raise HTTPException(412, "The case has changed since that ETag. Nothing was stored: get it, and decide again.")
    if decision.action == "undo":
        return service.undo(site.service, user, case_id, request)
    return service.decide(site.service, user, case_id, _decision_input(site, user, case_id, decision, version), request)


def _check_keys(decision: Decision) -> None:
    """Refuses keys that the action does not take.

    An `accept` that comes with a value would otherwise confirm another value than the one that was meant.
    """
    takes = _TAKES.get(decision.action, set()) | (set() if decision.action in _OF_THE_CASE else {"path"})
    if strays := decision.model_dump(exclude_defaults=True).keys() - takes - {"action"}:
        raise UsageError(f'"{decision.action}" takes no "{min(strays)}". Leave it out, or choose another action.')
    if "path" in takes and decision.path is None:
        raise UsageError(f'"{decision.action}" needs a "path". Give one such as total, payers.0 or lines.0.amount.')


def _decision_input(site: Site, user: User, case_id: int, decision: Decision, version: str) -> service.DecisionInput:
    path = service.HAND_IN if decision.path is None else decision.path
    if decision.action == "choose":
        offered = [one.value for one in service.item(site.service, user, case_id, path, version).candidates]
        if decision.value not in offered:
            others = ", ".join(f'"{value}"' for value in offered) or "none"
            raise UsageError(f'That value is not offered for "{path}". Choose one that is ({others}), or correct it.')
        return service.DecisionInput(path=path, action="choose", version=version, choice=offered.index(decision.value))
    submitted = service.DecisionInput(
        path=path,
        action=decision.action,
        version=version,
        selection=None if decision.place == "anywhere" else decision.place,
        typed=decision.value,
        overrule=decision.overrule,
        column=decision.column,
    )
    if decision.place == "anywhere" and (found := service.preview(site.service, user, case_id, submitted).elsewhere):
        chosen = service.Selection(document=found[0].document, page=found[0].page, span=found[0].span)
        return submitted.model_copy(update={"selection": chosen})
    return submitted
