"""From what a person asks for to the decision that is appended, or to the reason why there is none."""

from collections.abc import Hashable
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from citebox.errors import NotFoundError, RefusedError, StaleError, UsageError
from citebox.model.base import Value
from citebox.model.case import Cell, Evidence, Rival
from citebox.model.decision import ITEM, Action, Decision, RowMark
from citebox.model.form import Field, Form
from citebox.review.comparison import columns_of, key, rows_of, same, shape_of
from citebox.review.links import targets
from citebox.review.overlay import Sheet, Spot, saying, undone
from citebox.review.paths import find, moved
from citebox.review.permissions import View
from citebox.review.queue import asks, waiting

_ON_A_CELL: tuple[Action, ...] = ("accept", "choose", "correct", "absent")
_COMPUTED = "This is worked out from other cells. Correct those, and it follows."
_INSTEAD = {
    "accept": "There is no verified value to accept. Choose or point at one, or say that it is not in the document.",
    "choose": "There are no values here to choose from. Point at one, or type it.",
    "remove": "Only an item of a list or a row of a table can be removed. Say that it is not in the document instead.",
    "add": "Only a list or a table can be added to. Correct the cell instead.",
}


class Given(NamedTuple):
    """A value that the verifier or a person stands for."""

    value: Value
    evidence: tuple[Evidence, ...]
    column: str = ITEM


def question(view: View, spot: Spot, column: str | None = None) -> Field:
    """The field or the column that a value for this spot has to fit. `column` is that of a row about to be added."""
    if spot.field is None:
        raise UsageError("A page holds no value of its own. Choose the field that the value belongs to.")
    asked = view.form.decidable
    columns = columns_of(asked[spot.field]) if spot.field in asked else {}
    name = spot.column if spot.kind == "cell" else column or ITEM
    if not columns or (spot.cell and name not in columns):
        raise UsageError(_COMPUTED)
    if name not in columns:
        raise UsageError(f"A value for this table needs one of its columns: {', '.join(columns)}.")
    return columns[name]


def rows_to_name(sheet: Sheet, form: Form, link: Field) -> tuple[Rival, ...]:
    parent = str(link.row_of)
    return targets(form.fields[parent], rows_of(sheet.case.fields[parent]))


def candidates(view: View, spot: Spot) -> list[Rival]:
    """The verified values that a cell could have instead: rivals first, then the engine's own and its runners-up."""
    if spot.cell is None or spot.cell.inputs is not None:
        return []
    spec = question(view, spot)
    if spec.row_of:
        return [row for row in spot.targets if row.value != spot.cell.stated]
    found: dict[Hashable, Rival] = {}
    for cell in filter(None, (spot.cell, spot.base, spot.compared.engine if spot.compared else None)):
        own = (
            []
            if cell.stated is None
            else [Rival(value=cell.stated, confidence=cell.confidence, evidence=cell.evidence)]
        )
        for rival in (*cell.rivals, *own, *cell.alternatives):
            if rival.evidence and not same(spec, rival.value, spot.cell.stated):
                found.setdefault(key(spec, rival.value), rival)
    return list(found.values())


def actions(view: View, sheet: Sheet, spot: Spot) -> tuple[Action, ...]:
    """What can be done with a spot."""
    if (found := sheet.result(spot)) and found.inputs is not None:
        return (("accept",) if spot.cell else ("complete",)) if asks(found) else ()
    if found and found.status == "not_applicable":
        return ()
    if view.stage == "answering" and spot.field and view.form.fields[spot.field].type == "summary":
        return ()
    if spot.cell is None:
        kinds: dict[str, tuple[Action, ...]] = {"row": ("remove",), "list": ("complete", "add"), "page": ("looked",)}
        return kinds.get(spot.kind, ("hand_in",) if view.stage == "answering" else ())
    possible = {"accept": spot.cell.status == "found", "choose": bool(candidates(view, spot))}
    return (*(action for action in _ON_A_CELL if possible.get(action, True)), *(("remove",) if spot.row else ()))


def make(
    view: View, version: str | None, path: str, action: Action, choice: int | None, given: Given | None, now: datetime
) -> Decision:
    """The decision on what `path` was when `version` was shown. It waits `behind` one that was made meanwhile."""
    if view.refusal:
        raise RefusedError(view.refusal)
    shown, since = view.as_shown(version)
    spot = find(shown, path)
    found = shown.result(spot)
    if action not in actions(view, shown, spot):
        if found and found.inputs is not None:
            raise UsageError(_COMPUTED)
        if found and found.status == "not_applicable":
            raise UsageError("This does not apply to the case. Correct the answer that it depends on first.")
        raise UsageError(_INSTEAD.get(action, f'"{action}" cannot be done with {path}. Reload the case.'))
    if action == "absent" and spot.row and spot.column == ITEM:
        action = "remove"
    decision = Decision(
        run=view.run,
        who=view.user.name,
        when=now,
        action=action,
        answer=view.stage == "answering",
        path=path,
        field=spot.field,
        shape=shape_of(view.form.fields[spot.field]) if spot.field else None,
        rows=(spot.row,) if spot.row else (),
        column=None if action == "remove" else spot.column,
        before=spot.cell.said if spot.cell else None,
        links_explicit=True,
    ).model_copy(update=_content(view, shown, spot, action, choice, given))
    if found and found.inputs is not None:
        about = {"shape": "computed", "seen": saying(found), "rows": (), "column": None, "evidence": ()}
        return decision.model_copy(update=about)
    decision = decision.model_copy(update={"target": _target(view, shown, decision)})
    cancelled = undone(view.decisions)
    met = [other for other in since if other.id not in cancelled and other.behind is None and _meet(decision, other)]
    if any(other.action == "remove" and other.who == decision.who for other in met):
        raise StaleError("You have already removed this. Undo that to decide on it again.")
    behind = next((other.id for other in reversed(met) if _clash(decision, other)), None)
    if behind is None:
        _check_still_asked(view, shown, path)
        _check_new(view, decision)
    cited = {place.document for place in decision.evidence}
    marks = filter(None, (*decision.rows, decision.target))
    cited |= {place.document for mark in marks for cell in mark.cells.values() for place in cell.evidence}
    documents = tuple({one.id: one for one in reversed(shown.documents) if one.id in cited}.values())
    return decision.model_copy(update={"behind": behind, "documents": documents})


def _content(
    view: View, shown: Sheet, spot: Spot, action: Action, choice: int | None, given: Given | None
) -> dict[str, object]:
    if action == "accept" and spot.cell:
        return {"value": spot.cell.value, "evidence": spot.cell.evidence}
    if action == "choose":
        offered = candidates(view, spot)
        if choice is None or not 0 <= choice < len(offered):
            raise UsageError(f"There is no such value to choose. Choose one of the {len(offered)} that are shown.")
        return {"value": offered[choice].value, "evidence": offered[choice].evidence}
    if action == "complete":
        marks = {one.row.key: one.row for one in shown.spots.values() if one.row and one.field == spot.field}
        return {"rows": tuple(marks.values())}
    if action == "hand_in" and (left := sum(1 for _ in waiting(view.sheet))):
        raise UsageError(f"Your answers are not complete: {left} still to give. Go through the case's queue first.")
    if action not in ("add", "correct"):
        return {}
    row: dict[str, object] = {"rows": (RowMark(key=uuid4().hex),)} if action == "add" else {}
    if given is None:
        if row and view.form.fields[str(spot.field)].columns:
            return row
        raise UsageError("No value was given. Point at it in the document, or type it.")
    first = {"column": given.column, "before": Cell(status="not_found").said} if row else {}
    return row | first | {"value": given.value, "evidence": given.evidence}


def _target(view: View, shown: Sheet, decision: Decision) -> RowMark | None:
    """The row that a decision on a link names."""
    column = view.form.fields[decision.field].columns.get(decision.column or "") if decision.field else None
    if not (column and column.row_of and isinstance(decision.value, int)):
        return None
    mark = find(shown, f"{column.row_of}.{decision.value - 1}").row
    now = (spot.row.key for spot in view.sheet.spots.values() if spot.row and spot.field == column.row_of)
    if mark is None or mark.key not in now:
        raise StaleError("That row has been removed since you opened the case. Reload it, and choose another.")
    return mark


def _meet(one: Decision, other: Decision) -> bool:
    """Whether two decisions are about the same thing."""
    if other.action in ("undo", "release") or one.action in ("add", "looked", "hand_in") or one.field != other.field:
        return False
    if "computed" in (one.shape, other.shape):
        return False
    if one.action == "complete":
        return other.action in ("add", "remove")
    if other.action == "complete":
        return False
    return one.row == other.row and (one.column == other.column or None in (one.column, other.column))


def _clash(one: Decision, other: Decision) -> bool:
    """One name may be two windows, or two people with the start-up token. A key that is pressed twice is no clash."""
    return one.who != other.who or (one.column is not None and other.column is not None and one.said != other.said)


def _check_still_asked(view: View, shown: Sheet, path: str) -> None:
    """Refuses a decision on what has left the case since it was shown: it would bring that back."""
    try:
        found = view.sheet.result(find(view.sheet, moved(shown, view.sheet, path)))
    except NotFoundError:
        raise StaleError("This is no longer in the case: it was removed, or its adding was undone.") from None
    if found and found.status == "not_applicable":
        raise StaleError("This no longer applies, as the answer that it depends on has changed.")


def _check_new(view: View, decision: Decision) -> None:
    if decision.shape != "items" or decision.action == "accept" or decision.value is None:
        return
    spec = view.form.fields[str(decision.field)]
    for spot in view.sheet.spots.values():
        is_other = spot.field == decision.field and spot.row and spot.row.key != decision.row
        if is_other and spot.cell and same(spec, spot.cell.value, decision.value):
            advice = "Nothing was added" if decision.action == "add" else "Remove this item instead"
            raise UsageError(f'The list already has "{spot.cell.value}". {advice}.')


def _last_own(view: View) -> Decision | None:
    """The decision that this person's next undo would take back."""
    cancelled = undone(view.decisions)
    own = (one for one in reversed(view.decisions) if one.who == view.user.name and one.id not in cancelled)
    return next((one for one in own if one.action not in ("undo", "release")), None)


def _named(decision: Decision) -> tuple[str | None, ...]:
    """The keys of the row that a decision is about, and of the one that it links to."""
    return decision.row, decision.target.key if decision.target else None


def make_undo(view: View, now: datetime, target: Decision | None = None) -> Decision:
    """The decision that takes back `target`, or else this person's latest that stands."""
    last = _last_own(view) if target is None else next((one for one in view.decisions if one.id == target.id), None)
    if view.refusal and not (last and last.action == "hand_in" and any(one.who == last.who for one in view.seats)):
        raise RefusedError(view.refusal)
    if last is None:
        raise UsageError("You have no decision to undo in this case.")
    cancelled = undone(view.decisions)
    later = [one for one in view.decisions if one.id > last.id and one.id not in cancelled and one.behind is None]
    built_on = [one for one in later if _meet(last, one) or (last.action == "add" and last.row in _named(one))]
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
