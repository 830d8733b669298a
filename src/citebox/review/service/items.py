"""The queue, one item of it with all that its screen shows, and the history of decisions."""

from datetime import datetime
from functools import partial

from citebox.db import lists, records
from citebox.model.base import Frozen, Value
from citebox.model.case import CaseDocument, Cell, Evidence, Reason, Rival, Said
from citebox.model.decision import Action, Decision
from citebox.model.form import Field
from citebox.model.queue import Cursor, ItemKind, Stage, Waiting
from citebox.model.user import User
from citebox.review import decisions, paths
from citebox.review.overlay import Compared, Spot, undone
from citebox.review.permissions import View, see
from citebox.review.queue import asks, is_for, waiting
from citebox.review.service.pages import Desk


class Event(Frozen):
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
    """It met another person's decision, which stands."""


class Item(Frozen):
    """A cell, a row, a whole list or table, an unread page or the handing in, whether or not it is in the queue."""

    case_id: int
    case: str
    path: str
    position: int
    """Tells it from the case's other items, where a path changes as rows come and go."""
    version: str
    """Give it back in the `Order`, however long the item has been waiting in the browser."""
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
    compared: Compared | None
    """Each reviewer's answer and the engine's, once both have handed in."""
    page: tuple[str, int] | None
    """The document and the page to open first."""
    documents: tuple[CaseDocument, ...]
    history: tuple[Event, ...]


def queue(
    desk: Desk,
    user: User,
    case_id: int | None = None,
    after: Cursor | None = None,
    *,
    back: bool = False,
    limit: int = 2,
) -> list[Waiting]:
    """What waits for this person after a cursor, the riskiest first; with `back`, before it. It does not wrap round."""
    wanted = partial(is_for, user, opened=case_id is not None)
    return lists.list_queue(desk.database, wanted, case_id, after, back, limit)


def item(desk: Desk, user: User, case_id: int, path: str, version: str | None = None) -> Item:
    """With the `version` of a report that has been open a while, `path` means what it meant there."""
    with records.open_case(desk.database, case_id) as case:
        view = see(case.record, user, case.pages)
        return item_of(view, case_id, paths.moved(view.as_shown(version)[0], view.sheet, path))


def history(desk: Desk, user: User, case_id: int) -> list[Event]:
    """The decisions that this person may see, oldest first."""
    with records.open_case(desk.database, case_id) as case:
        view = see(case.record, user, case.pages)
    cancelled = undone(view.history)
    return [event(decision, cancelled) for decision in view.history]


def item_of(view: View, case_id: int, path: str) -> Item:
    case, spot = view.sheet.case, paths.find(view.sheet, path)
    spec = view.form.fields[spot.field] if spot.field else None
    candidates, neighbours = decisions.candidates(view, spot), dict(paths.neighbours(view.sheet, spot))
    stated: list[Cell | Rival] = [*filter(None, [spot.cell]), *candidates, *neighbours.values()]
    cited = ((place.document, place.page) for one in stated for place in one.evidence)
    waits = any(path == other for other, _, _ in waiting(view.sheet))
    found = view.sheet.result(spot)
    cancelled = undone(view.history)
    return Item(
        case_id=case_id,
        case=case.case,
        path=path,
        position=-1 if spot.kind == "hand_in" else spot.position,
        version=view.version,
        kind=spot.kind,
        stage=view.stage,
        open=waits or (spot.kind == "hand_in" and view.stage == "answering" and not view.refusal),
        audit=waits and found is not None and not asks(found),
        actions=() if view.refusal else decisions.actions(view, view.sheet, spot),
        refusal=view.refusal,
        heading=_heading(view, spot, path),
        field_name=spot.field,
        field=spec and spec.columns.get(spot.column or "", spec),
        locale=view.form.locale,
        cell=spot.cell,
        reasons=_reasons(view, spot),
        candidates=tuple(candidates),
        neighbours=neighbours,
        compared=spot.compared,
        page=spot.page or next(cited, (case.documents[0].id, 1)),
        documents=case.documents,
        history=tuple(event(one, cancelled) for one in paths.decisions_on(view.history, spot, path)),
    )


def event(decision: Decision, cancelled: set[int]) -> Event:
    waits = decision.behind is not None and decision.behind not in cancelled
    shown = {key: getattr(decision, key) for key in ("who", "when", "action", "path", "value", "before", "evidence")}
    return Event(**shown, undone=decision.id in cancelled, waiting=waits)


def _heading(view: View, spot: Spot, path: str) -> str:
    if spot.page:
        return f"Page {spot.page[1]} of {_document(view, spot.page[0]).name}"
    if spot.field is None:
        return "Hand in your answers"
    spec = view.form.fields[spot.field]
    heading = spec.heading(spot.field)
    if spec.columns and spot.kind != "list":
        heading += f", row {int(path.split('.')[1]) + 1}"
    if spec.type == "summary" and spot.kind != "list":
        heading += f", sentence {int(path.split('.')[1]) + 1}"
    return f"{heading}: {spec.columns[spot.column].heading(spot.column)}" if spot.column else heading


def _reasons(view: View, spot: Spot) -> tuple[Reason, ...]:
    if spot.page:
        return (Reason(code="unread_pages", text=_document(view, spot.page[0]).unread_reasons[spot.page[1]]),)
    if spot.cell:
        return spot.cell.reasons
    return view.sheet.case.fields[spot.field].reasons if spot.field and spot.kind == "list" else ()


def _document(view: View, id: str) -> CaseDocument:
    return next(document for document in view.sheet.case.documents if document.id == id)
