"""One item of the queue with all that its screen shows, and the history of decisions."""

from datetime import datetime
from functools import partial

from pydantic import SkipValidation

from citebox.db import records
from citebox.model.base import Frozen, Value
from citebox.model.case import CaseDocument, Check
from citebox.model.cell import Cell, Evidence, Reason, Rival, Said
from citebox.model.decision import Action, Decision
from citebox.model.form import Field
from citebox.model.nesting import VALUE, numbered
from citebox.model.queue import ItemKind, Stage
from citebox.model.user import User
from citebox.review import actions, paths
from citebox.review.nodes import ComparedAnswers, Node
from citebox.review.overlay import undone
from citebox.review.permissions import UserView, view_for
from citebox.review.queue import asks, is_audit, is_grid, rank_of, waiting
from citebox.review.service.grids import GridItems, grid_items
from citebox.review.service.state import ReviewService


class HistoryEntry(Frozen):
    """A decision as the history shows it."""

    who: str
    when: datetime
    action: Action
    path: str
    value: Value | None
    before: Said | None
    evidence: tuple[Evidence, ...]
    undone: bool = False
    waiting: bool = False
    """Another person decided first and otherwise, so this one is kept but does not count."""
    cells: int = 0
    """How many cells it decided at one go."""
    completes: bool = False


class ReviewItem(Frozen):
    """A cell, a row, a whole list or table, a check, an unread page or the handing in, waiting or not."""

    case_id: int
    case: str
    path: str
    position: int
    """Identifies it within the case, whereas a path changes as rows come and go."""
    version: str
    """Give it back in the `DecisionInput`, however long the item has been waiting in the browser."""
    kind: ItemKind
    stage: Stage
    open: bool
    """Whether it still waits."""
    audit: bool
    """Whether it waits only because it was drawn at random."""
    actions: tuple[Action, ...]
    """What this person can do with it."""
    refusal: str | None
    """Why there are no actions."""
    heading: str
    field_name: str | None
    list_path: str | None
    """The path of its list or table, to which an item or a row is added."""
    field: Field | None
    """For a table's cell, its column."""
    locale: str | None
    cell: Cell | None
    reasons: tuple[Reason, ...]
    """The first is the one to show."""
    candidates: tuple[Rival, ...]
    """What `choose` picks from, by index."""
    neighbours: dict[str, Cell]
    """By path, the cells of its row, or of its whole list or table."""
    compared: ComparedAnswers | None
    """Each reviewer's answer and the engine's, once both have handed in."""
    page: tuple[str, int] | None
    """The document and the page to open first."""
    documents: tuple[CaseDocument, ...]
    history: tuple[HistoryEntry, ...]
    column: str | None = None
    check: Check | None = None
    grid: SkipValidation["GridItems[ReviewItem] | None"] = None
    """For a table, a longer list or a check, its cells as items, without their neighbours and history."""


def item(service: ReviewService, user: User, case_id: int, path: str, version: str | None = None) -> ReviewItem:
    """The item at `path`.

    With the `version` of a report that has been open a while, `path` means what it meant there.
    """
    with records.open_case(service.database, case_id) as case:
        view = view_for(case.record, user, case.pages)
        return item_of(view, case_id, paths.moved(view.as_shown(version)[0], view.overlay, path))


def history(service: ReviewService, user: User, case_id: int) -> list[HistoryEntry]:
    """The decisions that this person may see, oldest first."""
    with records.open_case(service.database, case_id) as case:
        view = view_for(case.record, user, case.pages)
    cancelled = undone(view.history)
    return [history_entry(decision, cancelled) for decision in view.history]


def item_of(view: UserView, case_id: int, path: str) -> ReviewItem:
    """The item at `path` of a view."""
    case, node = view.overlay.case, paths.find(view.overlay, path)
    spec = view.form.fields[node.field] if node.field else None
    candidates, neighbours = actions.candidates(view, node), dict(paths.neighbours(view.overlay, node))
    stated: list[Cell | Rival] = [*filter(None, [node.cell]), *candidates, *neighbours.values()]
    cited = ((place.document, place.page) for one in stated for place in one.evidence)
    cancelled = undone(view.history)
    whole = ReviewItem(
        case_id=case_id,
        case=case.case,
        path=path,
        position=-1 if node.kind == "hand_in" else node.position,
        version=view.version,
        kind=node.kind,
        stage=view.stage,
        open=_is_open(view, node),
        audit=is_audit(view.overlay, node),
        actions=() if view.refusal else actions.actions(view, view.overlay, node, candidates),
        refusal=view.refusal,
        heading=_heading(view, node, path),
        field_name=node.field,
        list_path=node.list_path or node.field,
        field=spec and spec.columns.get(node.column or "", spec),
        locale=view.form.locale,
        cell=node.cell,
        reasons=_reasons(view, node),
        candidates=tuple(candidates),
        neighbours=neighbours,
        compared=node.compared,
        page=node.page or next(cited, (case.documents[0].id, 1)),
        documents=case.documents,
        history=tuple(history_entry(one, cancelled) for one in paths.decisions_on(view.history, node, path)),
        column=node.column,
        check=node.check,
    )
    bare = whole.model_copy(update={"kind": "cell", "audit": False, "neighbours": {}, "history": ()})
    return whole.model_copy(update={"grid": grid_items(view.overlay, node, partial(_in_grid, view, bare))})


def _is_open(view: UserView, node: Node) -> bool:
    if node.kind == "hand_in":
        return view.stage == "answering" and not view.refusal
    if is_grid(view.overlay, node):
        return any(other is node for _, other, _ in waiting(view.overlay))
    return rank_of(view.overlay, node) is not None or bool(node.cell and asks(node.cell))


def _in_grid(view: UserView, bare: ReviewItem, path: str, node: Node) -> ReviewItem:
    """A cell of a grid as an item. Nothing here looks at the rest of the case, as there may be thousands."""
    cell, spec = node.cell, view.form.fields[str(node.field)]
    assert cell
    has_others = cell.needs_review and (cell.rivals or cell.alternatives or node.compared) and not node.targets
    candidates = tuple(actions.candidates(view, node)) if has_others else ()
    own = {
        "path": path,
        "position": node.position,
        "open": asks(cell),
        "actions": () if view.refusal else actions.actions(view, view.overlay, node, candidates),
        "heading": _heading(view, node, path),
        "field_name": node.field,
        "list_path": node.list_path or node.field,
        "field": spec.columns.get(node.column or "", spec),
        "column": node.column,
        "cell": cell,
        "reasons": cell.reasons,
        "candidates": candidates,
        "compared": node.compared,
    }
    return bare.model_copy(update=own)


def history_entry(decision: Decision, cancelled: set[int]) -> HistoryEntry:
    """A decision as the history shows it. `cancelled` are the ids of the undone ones."""
    waits = decision.behind is not None and decision.behind not in cancelled and not decision.agrees
    shown = {key: getattr(decision, key) for key in ("who", "when", "action", "path", "value", "before", "evidence")}
    rest = {"cells": len(decision.cells), "completes": decision.completes}
    return HistoryEntry(**shown, **rest, undone=decision.id in cancelled, waiting=waits)


def _heading(view: UserView, node: Node, path: str) -> str:
    if node.page:
        return f"Page {node.page[1]} of {_document(view, node.page[0]).name}"
    if node.check:
        return node.check.title or node.check.name
    if node.field is None:
        return "Hand in your answers"
    spec = view.form.fields[node.field]
    heading = spec.heading(node.field)
    if (number := numbered(path)) and (spec.columns or spec.type == "summary"):
        heading += f" of row {number}" if node.kind == "list" else f", {'row' if spec.columns else 'sentence'} {number}"
    return (
        f"{heading}: {spec.columns[node.column].heading(node.column)}"
        if node.column and node.column != VALUE
        else heading
    )


def _reasons(view: UserView, node: Node) -> tuple[Reason, ...]:
    if node.page:
        return (Reason(code="unread_pages", text=_document(view, node.page[0]).unread_reasons[node.page[1]]),)
    if node.cell:
        return node.cell.reasons
    return view.overlay.case.fields[node.field].reasons if node.field and node.kind == "list" else ()


def _document(view: UserView, id: str) -> CaseDocument:
    return next(document for document in view.overlay.case.documents if document.id == id)
