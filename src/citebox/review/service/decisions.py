"""Making a decision, trying one out first, and taking one back."""

from datetime import UTC, datetime

from citebox.db import records
from citebox.errors import NotFoundError, UsageError
from citebox.model.base import Frozen, Value
from citebox.model.decision import ITEM, Action, Decision, RequestKey
from citebox.model.user import User
from citebox.review import decisions, paths, settle
from citebox.review.overlay import undone
from citebox.review.permissions import View, see
from citebox.review.service.corrections import Preview, Question, read
from citebox.review.service.items import Event, Item, event, item_of
from citebox.review.service.links import read_link
from citebox.review.service.pages import Desk
from citebox.review.service.selections import Selection
from citebox.review.service.sentences import read_sentence
from citebox.verify.summaries.grounds import grounds_for


class Order(Frozen):
    """What a person asks for. An item's `actions` say which are possible."""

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


class Outcome(Frozen):
    decision: Event
    """What was stored; after an undo, what was taken back. After a retry it may have been `undone` meanwhile."""
    case_id: int
    item: Item | None
    """As it stands now. After an `add` it is the new cell or row, and after a `remove` the list."""
    clash: Event | None = None
    """Another person's decision, which came first. It stands and this one is kept; decide again to replace it."""


def preview(desk: Desk, user: User, case_id: int, order: Order) -> Preview:
    """What a `correct` or an `add` would store. Nothing is saved."""
    with records.open_case(desk.database, case_id) as case:
        return _read(case, see(case.record, user, case.pages), order)


def decide(desk: Desk, user: User, case_id: int, order: Order, request: RequestKey | None = None) -> Outcome:
    """Appends one decision, unless `request` has made one already. The stored case and the queue follow at once."""
    with records.open_case(desk.database, case_id, to_decide=True) as case:
        if earlier := _made_by(case, user, request):
            return _outcome(case, user, earlier)
        view, given = see(case.record, user, case.pages), None
        has_value = order.selection is not None or order.typed is not None
        if order.action in ("correct", "add") and has_value and not view.refusal:
            found = _read(case, view, order)
            if found.problem or found.value is None:
                raise UsageError(found.problem)
            given = decisions.Given(found.value, found.evidence, order.column or ITEM)
        made = decisions.make(view, order.version, order.path, order.action, order.choice, given, datetime.now(UTC))
        return _outcome(case, user, case.append(made.model_copy(update={"request": request}), settle))


def undo(desk: Desk, user: User, case_id: int, request: RequestKey | None = None, key: str | None = None) -> Outcome:
    """Takes back the decision that this person sent with `key`, or else their latest in the case that stands."""
    with records.open_case(desk.database, case_id, to_decide=True) as case:
        if earlier := _made_by(case, user, request):
            return _outcome(case, user, earlier)
        target = None if key is None else _with_key(case, user, key)
        if key is not None and target is None:
            raise NotFoundError("The case does not hold that decision, so there is nothing to undo. Reload it.")
        if target and target.id in undone(case.record.decisions):
            return _outcome(case, user, target)
        made = decisions.make_undo(see(case.record, user, case.pages), datetime.now(UTC), target)
        return _outcome(case, user, case.append(made.model_copy(update={"request": request}), settle))


def last_decided_case(desk: Desk, user: User) -> int:
    """The case of this person's latest decision that stands."""
    if (case_id := records.last_decided_case(desk.database, user.name)) is None:
        raise UsageError("You have no decision to undo.")
    return case_id


def outcome_of(desk: Desk, user: User, case_id: int, request: RequestKey) -> Outcome | None:
    """The outcome of a request that has been carried out, or None if it has not."""
    with records.open_case(desk.database, case_id) as case:
        earlier = _made_by(case, user, request)
        return _outcome(case, user, earlier) if earlier else None


def _read(case: records.OpenCase, view: View, order: Order) -> Preview:
    shown, _ = view.as_shown(order.version)
    spot = paths.find(shown, order.path)
    field = decisions.question(view, spot, order.column)
    row = paths.neighbours(shown, spot) if spot.column else ()
    near = [place for _, cell in row for place in cell.evidence[:1]]
    name = spot.column or order.column or str(spot.field)
    question = Question(case, case.record.documents, name, field, view.form.locale, spot.cell, near)
    if field.row_of:
        return read_link(question, decisions.rows_to_name(shown, view.form, field), order.selection, order.typed)
    if field.type == "summary":
        grounds = grounds_for(name, view.form, shown.case.inputs, shown.case.fields)
        return read_sentence(question, grounds, order.selection, order.typed, order.overrule)
    return read(question, order.selection, order.typed, order.overrule)


def _with_key(case: records.OpenCase, user: User, key: str) -> Decision | None:
    own = (one for one in case.record.decisions if one.who == user.name)
    return next((one for one in own if one.request and one.request.key == key), None)


def _made_by(case: records.OpenCase, user: User, request: RequestKey | None) -> Decision | None:
    earlier = _with_key(case, user, request.key) if request else None
    if earlier and earlier.request != request:
        raise UsageError("That key was used for another request. Nothing was stored: send this with a new key.")
    return earlier


def _outcome(case: records.OpenCase, user: User, decision: Decision) -> Outcome:
    """What has become of a decision, as the database has it now."""
    view, cancelled = see(case.record, user, case.pages), undone(case.record.decisions)
    decision = next((one for one in case.record.decisions if one.id == decision.undoes), decision)
    told, path = event(decision, cancelled), paths.path_of(view.sheet, decision)
    first = next((event(one, cancelled) for one in view.decisions if one.id == decision.behind), None)
    item = None if path is None else item_of(view, case.id, path)
    return Outcome(decision=told, case_id=case.id, item=item, clash=first if told.waiting and not told.undone else None)
