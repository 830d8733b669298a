"""Making a decision, previewing one, and undoing one."""

from datetime import UTC, datetime

from citebox.db import records
from citebox.errors import NotFoundError, UsageError
from citebox.model.base import Frozen, Value
from citebox.model.decision import Action, Decision, RequestKey
from citebox.model.user import User
from citebox.review import actions, decisions, paths, settle
from citebox.review.overlay import undone
from citebox.review.permissions import UserView, view_for
from citebox.review.service.cases import Overview, overview_of
from citebox.review.service.corrections import Preview, ValueTarget, preview_value
from citebox.review.service.items import HistoryEntry, ReviewItem, history_entry, item_of
from citebox.review.service.links import preview_link
from citebox.review.service.selections import Selection
from citebox.review.service.sentences import preview_sentence
from citebox.review.service.state import ReviewService
from citebox.review.undo import make_undo
from citebox.verify.summaries.grounds import grounds_for


class DecisionInput(Frozen):
    """The decision that a person asks for. An item's `actions` say which are possible."""

    path: str
    action: Action = "correct"
    version: str | None = None
    """Of the item or overview that was shown. Without it, a decision made meanwhile is overridden unnoticed."""
    choice: int | None = None
    """For `choose`: an index into the item's `candidates`."""
    selection: Selection | None = None
    typed: Value | None = None
    """For `correct` and `add`, give this, `selection` or both. A table's row may also be added empty."""
    overrule: bool = False
    """Store `typed` though it is not verified, as read by this person at `selection` or at the cell's own place."""
    column: str | None = None
    """For `add` to a table: the column that the value is for."""


class DecisionOutcome(Frozen):
    """The result of a decision or an undo."""

    decision: HistoryEntry
    """What was stored; after an undo, what was taken back. After a retry it may have been `undone` meanwhile."""
    case_id: int
    item: ReviewItem | None
    """As it stands now. After an `add` it is the new cell or row, and after a `remove` the list."""
    before: Overview
    """The case just before. After a retry it is the same as `after`."""
    after: Overview
    clash: HistoryEntry | None = None
    """Another person's decision, which came first. It stands and this one is kept; decide again to replace it."""


def preview(service: ReviewService, user: User, case_id: int, submitted: DecisionInput) -> Preview:
    """What a `correct` or an `add` would store. Nothing is saved."""
    with records.open_case(service.database, case_id) as case:
        return _preview(case, view_for(case.record, user, case.pages), submitted)


def decide(
    service: ReviewService, user: User, case_id: int, submitted: DecisionInput, request: RequestKey | None = None
) -> DecisionOutcome:
    """Appends one decision, unless `request` has made one already. The stored case and the queue follow at once."""
    with records.open_case(service.database, case_id, to_decide=True) as case:
        if earlier := _made_by(case, user, request):
            return _outcome(case, user, earlier)
        view, entered = view_for(case.record, user, case.pages), None
        has_value = submitted.selection is not None or submitted.typed is not None
        if submitted.action in ("correct", "add") and has_value and not view.refusal:
            found = _preview(case, view, submitted)
            if found.problem or found.value is None:
                raise UsageError(found.problem)
            node = paths.find(view.as_shown(submitted.version)[0], submitted.path)
            entered = decisions.CitedValue(
                found.value, found.evidence, actions.column_for(view, node, submitted.column)
            )
        made = decisions.make(
            view, submitted.version, submitted.path, submitted.action, submitted.choice, entered, datetime.now(UTC)
        )
        return _outcome(case, user, case.append(made.model_copy(update={"request": request}), settle), view)


def undo(
    service: ReviewService, user: User, case_id: int, request: RequestKey | None = None, key: str | None = None
) -> DecisionOutcome:
    """Takes back the decision that this person sent with `key`, or else their latest in the case that is not undone."""
    with records.open_case(service.database, case_id, to_decide=True) as case:
        if earlier := _made_by(case, user, request):
            return _outcome(case, user, earlier)
        target = None if key is None else _with_key(case, user, key)
        if key is not None and target is None:
            raise NotFoundError("The case does not hold that decision, so there is nothing to undo. Reload it.")
        if target and target.id in undone(case.record.decisions):
            return _outcome(case, user, target)
        view = view_for(case.record, user, case.pages)
        made = make_undo(view, datetime.now(UTC), target)
        return _outcome(case, user, case.append(made.model_copy(update={"request": request}), settle), view)


def last_decided_case(service: ReviewService, user: User) -> int:
    """The id of the case of this person's latest decision that is not undone."""
    if (case_id := records.last_decided_case(service.database, user.name)) is None:
        raise UsageError("You have no decision to undo.")
    return case_id


def outcome_of(service: ReviewService, user: User, case_id: int, request: RequestKey) -> DecisionOutcome | None:
    """The outcome of a request that has been carried out, or None if it has not."""
    with records.open_case(service.database, case_id) as case:
        earlier = _made_by(case, user, request)
        return _outcome(case, user, earlier) if earlier else None


def _preview(case: records.OpenCase, view: UserView, submitted: DecisionInput) -> Preview:
    shown, _ = view.as_shown(submitted.version)
    node = paths.find(shown, submitted.path)
    field = actions.field_for(view, node, submitted.column)
    row = paths.neighbours(shown, node) if node.column else ()
    near = [place for _, cell in row for place in cell.evidence[:1]]
    name = node.column or submitted.column or str(node.field)
    target = ValueTarget(case, case.record.documents, name, field, view.form.locale, node.cell, near)
    if field.row_of:
        return preview_link(target, actions.rows_to_name(shown, view.form, field), submitted.selection, submitted.typed)
    if field.type == "summary":
        grounds = grounds_for(name, view.form, shown.case.inputs, shown.case.fields)
        return preview_sentence(target, grounds, submitted.selection, submitted.typed, submitted.overrule)
    return preview_value(target, submitted.selection, submitted.typed, submitted.overrule)


def _with_key(case: records.OpenCase, user: User, key: str) -> Decision | None:
    """The decision that this user sent with an idempotency key, if any."""
    own = (one for one in case.record.decisions if one.who == user.name)
    return next((one for one in own if one.request and one.request.key == key), None)


def _made_by(case: records.OpenCase, user: User, request: RequestKey | None) -> Decision | None:
    """The decision that an earlier try of this request stored. Raises if its key was used for another request."""
    earlier = _with_key(case, user, request.key) if request else None
    if earlier and earlier.request != request:
        raise UsageError("That key was used for another request. Nothing was stored: send this with a new key.")
    return earlier


def _outcome(case: records.OpenCase, user: User, decision: Decision, before: UserView | None = None) -> DecisionOutcome:
    """What has become of a decision, as the database has it now."""
    view, cancelled = view_for(case.record, user, case.pages), undone(case.record.decisions)
    decision = next((one for one in case.record.decisions if one.id == decision.undoes), decision)
    entry, path = history_entry(decision, cancelled), paths.path_of(view.overlay, decision)
    first = next((history_entry(one, cancelled) for one in view.decisions if one.id == decision.behind), None)
    item = None if path is None else item_of(view, case.id, path)
    return DecisionOutcome(
        decision=entry,
        case_id=case.id,
        item=item,
        before=overview_of(before or view, case.id),
        after=overview_of(view, case.id),
        clash=first if entry.waiting and not entry.undone else None,
    )
