"""What decisions make of a list or a table, whose rows may have moved, gone or appeared since."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from citebox.model.case import Cell, Items, Reason, Removed, Review, Rival, Said, Status, Table
from citebox.model.decision import ITEM, Decision, RowMark
from citebox.model.form import Field
from citebox.review.cells import UNSEEN, Scene, decide_cell, flagged
from citebox.review.comparison import Row, columns_of, fits, offered, rows_of, same
from citebox.review.reopened import is_unsearched, runners_up, statements, told
from citebox.review.row_matches import Traits, match, traits
from citebox.rules.fields import NOT_ASKED
from citebox.rules.links import printed
from citebox.rules.scope import places_of

GAPS = ("unread_pages", "unanswered", "needs_model")
"""Reasons that say that something was not searched."""
NOT_GIVEN = Cell(status="not_found")
_TO_FILL = Cell(
    status="unread",
    needs_review=True,
    reasons=(Reason(code="awaits_answer", text="The row was added by a person, and this cell is still to be filled."),),
)
_DROPPED = Reason(code="rerun_differs", text="The latest run no longer gives this. A decision keeps it in the list.")
_NEW = Reason(code="rerun_differs", text="The latest run added this after the list was confirmed as complete.")


class Line(NamedTuple):
    """An item or a row as it stands."""

    mark: RowMark
    ordinal: int
    """Unlike its index, this does not change when another is added or removed."""
    cells: dict[str, Cell]
    removal: Removed | None = None


@dataclass
class _Track:
    """One row through all the decisions that name it."""

    mark: RowMark
    marked_by: Decision | None = None
    decisions: list[Decision] = field(default_factory=list)
    index: int | None = None


def decide_rows(
    scene: Scene,
    spec: Field,
    base: Items | Table,
    engine: Callable[[int, str], Cell | None],
    decisions: Sequence[Decision],
) -> tuple[Items | Table, list[Line]]:
    """The list or table with its lines, the removed ones last. `engine` gives the run's own cells for `base`."""
    rows = rows_of(base)
    complete = next((one for one in reversed(decisions) if one.action == "complete" and scene.stands(one)), None)
    confirmed = {mark.key for mark in complete.rows} if complete else set()
    lines: list[Line] = []
    gone: list[Line] = []
    for ordinal, track in enumerate(_tracks(scene, spec, rows, decisions)):
        standing = [decision for decision in track.decisions if scene.stands(decision)]
        was_added = any(decision.action == "add" for decision in track.decisions)
        if track.index is None and not standing and (was_added or track.mark.key not in confirmed):
            continue
        given = _restored(scene, spec, track) if track.index is None else rows[track.index]
        cells = _decide_row(scene, spec, track, given, engine)
        if (returned := _returned(scene, spec, track, cells, engine)) is not None:
            cells, standing = returned, [decision for decision in standing if decision.action != "remove"]
        kept = given if track.index is not None or track.mark.cells else {}
        bare = {column: cell.model_copy(update={"alternatives": ()}) for column, cell in kept.items()}
        mark = RowMark(key=track.mark.key, index=track.index, cells=bare)
        if removal := _removal(standing, printed(spec, cells)):
            values = {column: found[0] for column, cell in (*given.items(), *cells.items()) if (found := offered(cell))}
            again = track.index is not None and removal.run != scene.record.run
            gone.append(
                Line(mark, ordinal, cells, Removed(who=removal.who, when=removal.when, values=values, rerun=again))
            )
        elif spec.columns or cells[ITEM] is not _TO_FILL:
            if complete and complete.run != scene.record.run and track.mark.key not in confirmed:
                cells = {
                    name: one if one.review or not offered(one) else flagged(one, _NEW) for name, one in cells.items()
                }
            lines.append(Line(mark, ordinal, cells))
    lines = lines if spec.type == "summary" else _in_order(scene, spec, lines)
    # Rules take the reason back for as long as the list does not apply.
    review, gaps = base.review, (NOT_ASKED,) if base.status == "not_applicable" else base.reasons
    if complete and scene.is_partial(complete):
        review, gaps = None, (UNSEEN,)
    elif complete and (doubt := _incomplete(scene, spec, base, lines, complete)):
        review, gaps = None, (doubt, *gaps)
    elif complete:
        review = Review(who=complete.who, when=complete.when, verdict="confirmed", before=Said(status=base.status))
        gaps = ()
    removed = [*base.removed, *(line.removal for line in gone if line.removal)]
    return gathered(spec, [line.cells for line in lines], gaps, review, removed), lines + gone


def _incomplete(
    scene: Scene, spec: Field, base: Items | Table, lines: Sequence[Line], complete: Decision
) -> Reason | None:
    """Why a list that was called complete may not be, with the documents that came after that."""
    unseen, confirmed = scene.unseen(complete), {mark.key for mark in complete.rows}
    new = (cell for line in lines if line.mark.key not in confirmed for cell in line.cells.values())
    if names := sorted(
        {unseen[one.document].name for cell in new for one in places_of(cell) if one.document in unseen}
    ):
        but = f"it has gained more from {', '.join(names)}, added since"
    elif news := _left_out(scene, spec, base, lines, complete):
        but = told(spec, news, unseen, scene.record.form.locale)
    elif is_unsearched(base, unseen):
        but = "a document was added since, and the engine cannot tell what it says here"
    else:
        return None
    return Reason(code="rerun_differs", text=f"{complete.who} confirmed that the list is complete, but {but}.")


def _left_out(scene: Scene, spec: Field, base: Items | Table, lines: Sequence[Line], complete: Decision) -> list[Rival]:
    """A list's runners-up that it does not hold, in the documents that came after it was called complete."""
    items = base.items if isinstance(base, Items) else ()
    name, unseen = str(complete.field), scene.unseen(complete)
    offers = (one for item in items for one in runners_up(name, spec, item, unseen, scene.pages))
    return [one for one in offers if not any(same(spec, one.value, line.cells[ITEM].stated) for line in lines)]


def _returned(
    scene: Scene, spec: Field, track: _Track, cells: dict[str, Cell], engine: Callable[[int, str], Cell | None]
) -> dict[str, Cell] | None:
    """A removed row's cells if it is back: a later document gives it, or it has been decided on since one did."""
    standing = [decision for decision in track.decisions if scene.stands(decision)]
    removal = next((decision for decision in reversed(standing) if decision.action == "remove"), None)
    if removal is None:
        return None
    decided = {one.column for one in standing if one.id > removal.id and one.run != removal.run} - {None}
    unseen, then = scene.unseen(removal), removal.rows[0].cells
    cited = {place.document for cell in then.values() for place in places_of(cell)}
    is_replaced = bool(cited) and cited.isdisjoint(scene.current)
    names = set()
    for column, question in columns_of(spec).items():
        own = (None if track.index is None or question.row_of else engine(track.index, column)) or NOT_GIVEN
        # A replacement that says the same as the document that it replaces is no news.
        seen = offered(then.get(column, NOT_GIVEN)) if is_replaced else []
        news = (one for one in statements(own, unseen) if not any(same(question, one.value, it) for it in seen))
        names |= {unseen[one.evidence[0].document].name for one in news}
    if not names:
        return cells if decided else None
    text = f"{removal.who} removed this, but it is given in {', '.join(sorted(names))}, added since."
    reason = Reason(code="rerun_differs", text=text)
    return {name: one if name in decided or not offered(one) else flagged(one, reason) for name, one in cells.items()}


def _removal(standing: Sequence[Decision], cells: Row) -> Decision | None:
    """The decision that removed a row, or that said of its last value that it is not in the document.

    An empty row would make each sum over its table unknown, and so hide a check that fails.
    """
    if removal := next((decision for decision in reversed(standing) if decision.action == "remove"), None):
        return removal
    is_empty = all(cell.status in ("not_found", "not_applicable") and not cell.needs_review for cell in cells.values())
    return standing[-1] if standing and is_empty else None


def gathered(
    spec: Field, rows: Sequence[Row], gaps: tuple[Reason, ...], review: Review | None, removed: Iterable[Removed]
) -> Items | Table:
    """A list or a table of these rows. `gaps` say why it may be incomplete."""
    cells = [cell for row in rows for cell in row.values()]
    statuses = {cell.status for cell in cells}
    order: tuple[Status, ...] = ("found", "conflict", "unsupported", "unread")
    summary = {
        "status": next((status for status in order if status in statuses), "unread" if gaps else "not_found"),
        "needs_review": bool(gaps) or any(cell.needs_review for cell in cells),
        "reasons": gaps,
        "review": review,
        "removed": tuple(removed),
    }
    if spec.columns:
        return Table.model_validate(summary | {"rows": [dict(row) for row in rows]})
    return Items.model_validate(summary | {"items": cells})


def _tracks(scene: Scene, spec: Field, rows: Sequence[Row], decisions: Sequence[Decision]) -> list[_Track]:
    """A track for each of the run's rows, in order, and then for each that only decisions know."""
    tracks: dict[str, _Track] = {}
    pinned: set[str] = set()
    for decision in decisions:
        for mark in decision.rows:
            track = tracks.setdefault(mark.key, _Track(mark))
            track.mark, track.marked_by = mark, decision
            if decision.row:
                track.decisions.append(decision)
            if decision.run == scene.record.run:
                track.index = mark.index
                pinned.add(mark.key)
    if loose := [track for key, track in tracks.items() if key not in pinned]:
        taken = {track.index for track in tracks.values()}
        free = {index: traits(spec, row) for index, row in enumerate(rows) if index not in taken}
        for at, index in match(spec, {at: _traits(scene, spec, one) for at, one in enumerate(loose)}, free).items():
            loose[at].index = index
    placed = {track.index: track for track in tracks.values()}
    own = [placed.get(at) or _Track(RowMark(key=f"{scene.record.run}.{at}"), index=at) for at in range(len(rows))]
    return own + [track for track in tracks.values() if track.index is None]


def _traits(scene: Scene, spec: Field, track: _Track) -> Traits:
    decided = (
        {one.column: Cell(value=one.value, status=one.said.status, evidence=one.evidence)}
        for one in track.decisions
        if one.column is not None and scene.stands(one)
    )
    return traits(spec, track.mark.cells, *decided)


def _restored(scene: Scene, spec: Field, track: _Track) -> Row:
    """A row that this run does not give: as an earlier run had it, or empty if a person added it."""
    row = {}
    for column, question in columns_of(spec).items():
        cell, row[column] = track.mark.cells.get(column), _TO_FILL
        if cell and track.marked_by and cell.status in ("found", "not_found") and fits(question, cell.value):
            evidence = scene.cite(track.marked_by, cell.evidence, question, cell.value)
            if cell.status == "not_found":
                row[column] = NOT_GIVEN
            elif evidence and all(place.support != "read" for place in evidence):
                kept = Cell(value=cell.value, status="found", confidence=cell.confidence, evidence=evidence)
                row[column] = flagged(kept, _DROPPED)
    return row


def _decide_row(
    scene: Scene, spec: Field, track: _Track, given: Row, engine: Callable[[int, str], Cell | None]
) -> dict[str, Cell]:
    by_column: dict[str | None, list[Decision]] = defaultdict(list)
    for decision in track.decisions:
        by_column[decision.column].append(decision)
    cells = {}
    for column, question in columns_of(spec).items():
        own = None if track.index is None else engine(track.index, column)
        decisions = sorted(by_column.pop(column, []) + by_column[None], key=lambda decision: decision.id)
        cells[column] = decide_cell(scene, question, given.get(column, NOT_GIVEN), own or NOT_GIVEN, decisions)
    for gone, decisions in by_column.items():
        if gone is not None and (standing := [decision for decision in decisions if scene.stands(decision)]):
            scene.lapse(standing[-1])
    return cells


def _in_order(scene: Scene, spec: Field, lines: Sequence[Line]) -> list[Line]:
    """The run's rows keep their order, and each other one goes before the first that is printed after it."""
    documents = {id: order for order, id in enumerate(document.id for document in scene.record.documents)}

    def place(line: Line) -> tuple[int, int, int] | None:
        firsts = (cell.evidence[0] for cell in printed(spec, line.cells).values() if cell.evidence)
        return min(
            ((documents.get(one.document, len(documents)), one.page, one.span.start) for one in firsts), default=None
        )

    ordered = [line for line in lines if line.mark.index is not None]
    for line in (line for line in lines if line.mark.index is None):
        own = place(line)
        later = (at for at, other in enumerate(ordered) if own and (theirs := place(other)) and theirs > own)
        ordered.insert(next(later, len(ordered)), line)
    return ordered
