"""Making a decision, trying one out first, and taking one back."""

from datetime import UTC, datetime

from citebox.db import records
from citebox.desk.items import Event, Item, event, item_of
from citebox.desk.pages import Desk
from citebox.desk.pointing import Preview, Question, read
from citebox.desk.selecting import Selection
from citebox.desk.sentences import read_sentence
from citebox.errors import UsageError
from citebox.extractor.summaries.grounds import grounds_for
from citebox.model.base import Frozen, Value
from citebox.model.decision import ITEM, Action, Decision
from citebox.model.user import User
from citebox.review import deciding, paths, settle
from citebox.review.seeing import View, see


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
    """What was stored; after an undo, what was taken back."""
    case_id: int
    item: Item | None
    """As it stands now. After an `add` it is the new cell or row, and after a `remove` the list."""
    clash: Event | None = None
    """Another person's decision, which came first. It stands and this one is kept; decide again to replace it."""


def preview(desk: Desk, user: User, case_id: int, order: Order) -> Preview:
    """What a `correct` or an `add` would store. Nothing is saved."""
    with records.open_case(desk.database, case_id) as case:
        return _read(case, see(case.record, user, case.pages), order)


def decide(desk: Desk, user: User, case_id: int, order: Order) -> Outcome:
    """Appends one decision. The stored case, its reports and the queue follow in the same transaction."""
    with records.open_case(desk.database, case_id, to_decide=True) as case:
        view, given = see(case.record, user, case.pages), None
        has_value = order.selection is not None or order.typed is not None
        if order.action in ("correct", "add") and has_value and not view.refusal:
            found = _read(case, view, order)
            if found.problem or found.value is None:
                raise UsageError(found.problem)
            given = deciding.Given(found.value, found.evidence, order.column or ITEM)
        made = deciding.make(view, order.version, order.path, order.action, order.choice, given, datetime.now(UTC))
        decision = case.append(made, settle)
        clash = next((event(other, set()) for other in view.decisions if other.id == decision.behind), None)
        return Outcome(decision=event(decision, set()), case_id=case_id, item=_item(case, user, decision), clash=clash)


def undo(desk: Desk, user: User, case_id: int | None = None) -> Outcome:
    """Takes back this person's latest decision that stands, in one case or in any. It can be repeated."""
    case_id = records.last_decided_case(desk.database, user.name) if case_id is None else case_id
    if case_id is None:
        raise UsageError("You have no decision to undo.")
    with records.open_case(desk.database, case_id, to_decide=True) as case:
        last, undoing = deciding.make_undo(see(case.record, user, case.pages), datetime.now(UTC))
        case.append(undoing, settle)
        return Outcome(decision=event(last, {last.id}), case_id=case_id, item=_item(case, user, last))


def _read(case: records.OpenCase, view: View, order: Order) -> Preview:
    shown, _ = view.as_shown(order.version)
    spot = paths.find(shown, order.path)
    field = deciding.question(view, spot, order.column)
    row = paths.neighbours(shown, spot) if spot.column else ()
    near = [place for _, cell in row for place in cell.evidence[:1]]
    name = spot.column or order.column or str(spot.field)
    question = Question(case, case.record.documents, name, field, view.form.locale, spot.cell, near)
    if field.type == "summary":
        grounds = grounds_for(name, view.form, shown.case.inputs, shown.case.fields)
        return read_sentence(question, grounds, order.selection, order.typed, order.overrule)
    return read(question, order.selection, order.typed, order.overrule)


def _item(case: records.OpenCase, user: User, decision: Decision) -> Item | None:
    view = see(case.record, user, case.pages)
    path = paths.path_of(view.sheet, decision)
    return None if path is None else item_of(view, case.id, path)
