"""Building the undo that a person asks for, or refusing it with the reason."""

from collections import defaultdict
from datetime import datetime

from citebox.errors import RefusedError, StaleError, UsageError
from citebox.model.decision import Decision, singles
from citebox.review.decisions import overlap
from citebox.review.overlay import undone
from citebox.review.permissions import UserView


def _last_own(view: UserView) -> Decision | None:
    """The decision that this person's next undo would take back."""
    cancelled = undone(view.decisions)
    own = (one for one in reversed(view.decisions) if one.who == view.user.name and one.id not in cancelled)
    return next((one for one in own if one.action not in ("undo", "release")), None)


def _named(decision: Decision) -> tuple[str | None, ...]:
    """The keys of the row that a decision is about, and of the one that it links to."""
    return decision.row, decision.target.key if decision.target else None


def make_undo(view: UserView, now: datetime, target: Decision | None = None) -> Decision:
    """The decision that takes back `target`, or else this person's latest that is not undone."""
    last = _last_own(view) if target is None else next((one for one in view.decisions if one.id == target.id), None)
    if view.refusal and not (last and last.action == "hand_in" and any(one.who == last.who for one in view.seats)):
        raise RefusedError(view.refusal)
    if last is None:
        raise UsageError("You have no decision to undo in this case.")
    cancelled = undone(view.decisions)
    later = [one for one in view.decisions if one.id > last.id and one.id not in cancelled and one.behind is None]
    parts = defaultdict(list)
    for part in singles(last):
        parts[part.row].append(part)
    built_on = [
        one
        for one in (single for whole in later for single in singles(whole))
        if any(overlap(part, one) for part in (*parts[one.row], *parts[None]))
        or (last.action == "add" and last.row in _named(one))
    ]
    if built_on and last.behind is None:
        raise StaleError(f"{built_on[-1].who} has decided on this since. Open it and correct it instead.")
    return Decision(
        run=view.run,
        who=view.user.name,
        when=now,
        action="undo",
        answer=last.answer,
        undoes=last.id,
        path=last.path,
        field=last.field,
        before=None if last.column is None else last.said,
    )
