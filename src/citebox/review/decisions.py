"""Building the decision that a person asks for, or refusing it with the reason."""

from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from citebox.errors import NotFoundError, RefusedError, StaleError, UsageError
from citebox.model.base import Value
from citebox.model.cell import Cell, Evidence, Table
from citebox.model.decision import ITEM, Action, CoveredCell, Decision, RowMark, singles
from citebox.model.nesting import PARENT, VALUE
from citebox.review.actions import COMPUTED, actions, candidates
from citebox.review.checks import failures_at
from citebox.review.comparison import columns_of, same, shape_of
from citebox.review.nodes import Node, Overlay, contents
from citebox.review.overlay import undone
from citebox.review.paths import find, moved
from citebox.review.permissions import UserView
from citebox.review.queue import waiting
from citebox.review.rest import Rest, blanks_of, is_blank, rest_of, state_of

_ON_MANY = ("accept_rest", "absent_column")
_INSTEAD = {
    "accept": "There is no verified value to accept. Choose or point at one, or say that it is not in the document.",
    "accept_rest": "Nothing here can be accepted at one go. Decide on each cell that waits.",
    "absent_column": "That is for a table's cell which waits, and has neither a value nor a place to look at.",
    "choose": "There are no values here to choose from. Point at one, or type it.",
    "remove": "Only an item of a list or a row of a table can be removed. Say that it is not in the document instead.",
    "add": "Only a list or a table can be added to. Correct the cell instead.",
}


class CitedValue(NamedTuple):
    """A value that a person entered, with evidence that the verifier or that person vouches for."""

    value: Value
    evidence: tuple[Evidence, ...]
    column: str = ITEM


def make(
    view: UserView,
    version: str | None,
    path: str,
    action: Action,
    choice: int | None,
    entered: CitedValue | None,
    now: datetime,
) -> Decision:
    """A new decision on what `path` pointed at when `version` was shown. Raises if it is not allowed.

    If someone else decided the same thing meanwhile, this one is blocked `behind` theirs.
    """
    if view.refusal:
        raise RefusedError(view.refusal)
    shown, since = view.as_shown(version)
    node = find(shown, path)
    found = shown.result(node)
    if action not in actions(view, shown, node) and not (action == "absent_column" and is_blank(shown, node)):
        if node.check:
            raise UsageError("A check can only be accepted, and only while it fails and nobody has looked at it.")
        if found and found.inputs is not None:
            raise UsageError(COMPUTED)
        if found and found.status == "not_applicable":
            raise UsageError("This does not apply to the case. Correct the answer that it depends on first.")
        raise UsageError(_INSTEAD.get(action, f'"{action}" cannot be done with {path}. Reload the case.'))
    if action == "absent" and node.row and node.column in (ITEM, VALUE):
        action = "remove"
    decision = Decision(
        run=view.run,
        who=view.user.name,
        when=now,
        action=action,
        answer=view.stage == "answering",
        path=path,
        field=node.field,
        shape=shape_of(view.form.fields[node.field]) if node.field else None,
        rows=(node.row,) if node.row else (),
        column=None if action == "remove" else node.column,
        before=node.cell.said if node.cell else None,
        failures=() if action in _ON_MANY else failures_at(view.form, shown.case, path),
        links_explicit=True,
    ).model_copy(update=_content(view, shown, node, action, choice, entered))
    if node.check:
        _check_same_failure(view, decision)
        return decision.model_copy(update={"shape": "computed"})
    if action in _ON_MANY:
        rest = rest_of(shown, str(node.field)) if action == "accept_rest" else Rest(blanks_of(shown, node), False)
        return _with_documents(shown, _with_cells(view, shown, decision, rest))
    if found and found.inputs is not None:
        about = {"shape": "computed", "seen": contents(found), "rows": (), "column": None, "evidence": ()}
        return decision.model_copy(update=about)
    decision = decision.model_copy(update={"target": _target(view, shown, node, decision)})
    cancelled = undone(view.decisions)
    standing = (single for one in since if one.id not in cancelled and one.behind is None for single in singles(one))
    met = [other for other in standing if overlap(decision, other)]
    if any(other.action == "remove" and other.who == decision.who for other in met):
        raise StaleError("You have already removed this. Undo that to decide on it again.")
    behind = next((other.id for other in reversed(met) if _clash(decision, other)), None)
    if behind is None:
        _check_still_asked(view, shown, path)
        _check_new(view, decision)
    agrees = behind is not None and _agree(view, decision, met[-1])
    return _with_documents(shown, decision.model_copy(update={"behind": behind, "agrees": agrees}))


def _with_documents(shown: Overlay, decision: Decision) -> Decision:
    """The decision with the documents that its evidence and its rows cite."""
    parts: list[Decision | CoveredCell] = [decision, *decision.cells]
    marks = filter(None, (*decision.rows, *(part.target for part in parts)))
    cited = {place.document for part in parts for place in part.evidence or ()}
    cited |= {place.document for mark in marks for cell in mark.cells.values() for place in cell.evidence}
    documents = tuple({one.id: one for one in reversed(shown.documents) if one.id in cited}.values())
    return decision.model_copy(update={"documents": documents})


def _check_same_failure(view: UserView, decision: Decision) -> None:
    if decision.failures != failures_at(view.form, view.overlay.case, decision.path):
        raise StaleError("A value behind this check has changed since it was shown. Look at it again.")


def _with_cells(view: UserView, shown: Overlay, decision: Decision, rest: Rest) -> Decision:
    """A decision on many cells, with those cells. Raises if the table is no longer as it was shown."""
    name = str(decision.field)
    if shown is not view.overlay and state_of(shown, name) != state_of(view.overlay, name):
        raise StaleError("The table has changed since it was shown, so nothing was stored. Look at it again.")
    about = shown.nodes.values() if rest.completes else rest.cells.values()
    marks = {node.row.key: node.row for node in about if node.row and node.field == name}
    indexes, cells = {key: index for index, key in enumerate(marks)}, []
    for path, node in rest.cells.items():
        assert node.cell
        if node.row is None or node.cell.inputs is not None:
            cells.append(CoveredCell(path=path, row=None, column=None, said=node.cell.said))
            continue
        marked = node.row.cells.get(str(node.column))
        single = decision.model_copy(update={"column": node.column, "value": node.cell.stated})
        cells.append(
            CoveredCell(
                path=path,
                row=indexes[node.row.key],
                column=node.column,
                said=node.cell.said,
                evidence=None if marked and marked.evidence == node.cell.evidence else node.cell.evidence,
                target=_target(view, shown, node, single),
            )
        )
    covered = {"rows": (*marks.values(),), "cells": (*cells,), "completes": rest.completes}
    return decision.model_copy(update=covered | {"column": None, "before": None})


def _content(
    view: UserView, shown: Overlay, node: Node, action: Action, choice: int | None, entered: CitedValue | None
) -> dict[str, object]:
    """The keys of a decision that depend on its action: the value, the evidence and the rows."""
    if action == "accept" and node.cell:
        return {"value": node.cell.value, "evidence": node.cell.evidence}
    if action == "choose":
        offered = candidates(view, node)
        if choice is None or not 0 <= choice < len(offered):
            raise UsageError(f"There is no such value to choose. Choose one of the {len(offered)} that are shown.")
        return {"value": offered[choice].value, "evidence": offered[choice].evidence}
    if action == "complete":
        marks = {one.row.key: one.row for one in shown.nodes.values() if one.row and one.field == node.field}
        return {"rows": tuple(marks.values())}
    # A failed check is put to a reviewer, but it is their answers that are handed in.
    if action == "hand_in" and (left := sum(not one.check for _, one, _ in waiting(view.overlay))):
        raise UsageError(f"Your answers are not complete: {left} still to give. Go through the case's queue first.")
    if action not in ("add", "correct"):
        return {}
    row: dict[str, object] = {"rows": (RowMark(key=uuid4().hex),)} if action == "add" else {}
    if entered is None:
        if row and view.form.fields[str(node.field)].columns:
            return row
        raise UsageError("No value was given. Point at it in the document, or type it.")
    first = {"column": entered.column, "before": Cell(status="not_found").said} if row else {}
    return row | first | {"value": entered.value, "evidence": entered.evidence}


def _target(view: UserView, shown: Overlay, node: Node, decision: Decision) -> RowMark | None:
    """The row that a decision on a link names, or to whose nested list it adds."""
    if decision.action == "add" and node.holder and decision.column != PARENT:
        return node.holder
    column = view.form.fields[decision.field].columns.get(decision.column or "") if decision.field else None
    if not (column and column.row_of and isinstance(decision.value, int)):
        return None
    parent = shown.case.fields[column.row_of]
    assert isinstance(parent, Table)
    mark = find(shown, parent.row_path(column.row_of, decision.value - 1)).row
    now = (one.row.key for one in view.overlay.nodes.values() if one.row and one.field == column.row_of)
    if mark is None or mark.key not in now:
        raise StaleError("That row has been removed since you opened the case. Reload it, and choose another.")
    return mark


def overlap(one: Decision, other: Decision) -> bool:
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
    """Whether two decisions on the same thing conflict.

    One name may be two windows, or two people with the start-up token. A key that is pressed twice is no clash.
    """
    return one.who != other.who or (one.column is not None and other.column is not None and one.said != other.said)


def _agree(view: UserView, one: Decision, other: Decision) -> bool:
    """Whether two people's decisions on the same thing give the same answer, by whichever action each came to it."""
    if one.column is None or other.column is None:
        return one.action == other.action
    if one.who == other.who:  # one person who respells their own answer means to change it
        return one.said == other.said
    if one.target and other.target:
        return one.target.key == other.target.key
    spec = columns_of(view.form.fields[str(one.field)])[one.column]
    return same(spec, one.value, other.value)


def _check_still_asked(view: UserView, shown: Overlay, path: str) -> None:
    """Refuses a decision on what has left the case since it was shown: it would bring that back."""
    try:
        found = view.overlay.result(find(view.overlay, moved(shown, view.overlay, path)))
    except NotFoundError:
        raise StaleError("This is no longer in the case: it was removed, or its adding was undone.") from None
    if found and found.status == "not_applicable":
        raise StaleError("This no longer applies, as the answer that it depends on has changed.")


def _check_new(view: UserView, decision: Decision) -> None:
    """Refuses a value that the list has already."""
    if decision.shape != "items" or decision.action == "accept" or decision.value is None:
        return
    spec = view.form.fields[str(decision.field)]
    for node in view.overlay.nodes.values():
        is_other = node.field == decision.field and node.row and node.row.key != decision.row
        if is_other and node.cell and same(spec, node.cell.value, decision.value):
            advice = "Nothing was added" if decision.action == "add" else "Remove this item instead"
            raise UsageError(f'The list already has "{node.cell.value}". {advice}.')
