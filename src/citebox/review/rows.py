"""Applying decisions to a list or a table, whose rows may have moved, gone or appeared since."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from citebox.model.cell import Cell, Items, Reason, Removed, Review, Rival, Said, Status, Table
from citebox.model.decision import ITEM, Decision, RowMark
from citebox.model.form import Field
from citebox.model.witnesses import empty_status
from citebox.review.cells import UNSEEN, Replay, decide_cell, flagged
from citebox.review.comparison import Row, columns_of, fits, offered, rows_of, same
from citebox.review.reopened import describe_new_values, is_unsearched, runners_up, stated_in
from citebox.review.row_matches import Traits, match, traits
from citebox.rules.fields import NOT_ASKED
from citebox.rules.row_places import printed
from citebox.rules.scope import places_of

GAPS = ("unread_pages", "unread_ink", "unanswered", "needs_model")
"""Reasons that say that something was not searched."""
NOT_GIVEN = Cell(status="not_found")
_TO_FILL = Cell(
    status="unread",
    needs_review=True,
    reasons=(Reason(code="awaits_answer", text="The row was added by a person, and this cell is still to be filled."),),
)
_DROPPED = Reason(
    code="rerun_differs", text="The latest reading no longer gives this. A decision keeps it in the list."
)
NEW_ROW = Reason(code="rerun_differs", text="The latest reading added this after the list was confirmed as complete.")


class RowState(NamedTuple):
    """An item or a row after its decisions, with its identity and its removal, if any."""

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
    replay: Replay,
    spec: Field,
    base: Items | Table,
    engine: Callable[[int, str], Cell | None],
    decisions: Sequence[Decision],
) -> tuple[Items | Table, list[RowState]]:
    """The list or table with its decisions applied, and each row's state, the removed ones last.

    `engine` gives the run's own cells for `base`.
    """
    rows = rows_of(base)
    complete = next((one for one in reversed(decisions) if one.action == "complete" and replay.is_in_force(one)), None)
    confirmed = {mark.key for mark in complete.rows} if complete else set()
    states: list[RowState] = []
    gone: list[RowState] = []
    for ordinal, track in enumerate(_tracks(replay, spec, rows, decisions)):
        in_force = [decision for decision in track.decisions if replay.is_in_force(decision)]
        was_added = any(decision.action == "add" for decision in track.decisions)
        if track.index is None and not in_force and (was_added or track.mark.key not in confirmed):
            continue
        given = _restored(replay, spec, track) if track.index is None else rows[track.index]
        cells = _decide_row(replay, spec, track, given, engine)
        if (returned := _returned(replay, spec, track, cells, engine)) is not None:
            cells, in_force = returned, [decision for decision in in_force if decision.action != "remove"]
        kept = given if track.index is not None or track.mark.cells else {}
        bare = {column: cell.model_copy(update={"alternatives": ()}) for column, cell in kept.items()}
        mark = RowMark(key=track.mark.key, index=track.index, cells=bare)
        if removal := _removal(spec, in_force, printed(spec, cells)):
            values = {column: found[0] for column, cell in (*given.items(), *cells.items()) if (found := offered(cell))}
            again = track.index is not None and removal.run != replay.record.run
            gone.append(
                RowState(mark, ordinal, cells, Removed(who=removal.who, when=removal.when, values=values, rerun=again))
            )
        elif spec.columns or cells[ITEM] is not _TO_FILL:
            if complete and complete.run != replay.record.run and track.mark.key not in confirmed:
                cells = {
                    name: one if one.review or not offered(one) else flagged(one, NEW_ROW)
                    for name, one in cells.items()
                }
            states.append(RowState(mark, ordinal, cells))
    states = states if spec.type == "summary" else _in_order(replay, spec, states)
    # Rules take the reason back for as long as the list does not apply.
    review, gaps = base.review, (NOT_ASKED,) if base.status == "not_applicable" else base.reasons
    if complete and replay.is_partial(complete):
        review, gaps = None, (UNSEEN,)
    elif complete and (doubt := _incomplete(replay, spec, base, states, complete)):
        review, gaps = None, (doubt, *gaps)
    elif complete:
        review = Review(who=complete.who, when=complete.when, verdict="confirmed", before=Said(status=base.status))
        gaps = ()
    removed = [*base.removed, *(state.removal for state in gone if state.removal)]
    return build_collection(spec, [state.cells for state in states], gaps, review, removed), states + gone


def _incomplete(
    replay: Replay, spec: Field, base: Items | Table, states: Sequence[RowState], complete: Decision
) -> Reason | None:
    """Why a list that was called complete may not be, with the documents that came after that."""
    unseen, confirmed = replay.unseen(complete), {mark.key for mark in complete.rows}
    new = (cell for state in states if state.mark.key not in confirmed for cell in state.cells.values())
    if names := sorted(
        {unseen[one.document].name for cell in new for one in places_of(cell) if one.document in unseen}
    ):
        but = f"it has gained more from {', '.join(names)}, added since"
    elif new_values := _left_out(replay, spec, base, states, complete):
        but = describe_new_values(spec, new_values, unseen, replay.record.form.locale)
    elif is_unsearched(base, unseen):
        but = "a document was added since, and what it says of this is not known"
    else:
        return None
    return Reason(code="rerun_differs", text=f"{complete.who} confirmed that the list is complete, but {but}.")


def _left_out(
    replay: Replay, spec: Field, base: Items | Table, states: Sequence[RowState], complete: Decision
) -> list[Rival]:
    """A list's runners-up that it does not hold, in the documents that came after it was called complete."""
    items = base.items if isinstance(base, Items) else ()
    name, unseen = str(complete.field), replay.unseen(complete)
    offers = (one for item in items for one in runners_up(name, spec, item, unseen, replay.pages))
    return [one for one in offers if not any(same(spec, one.value, state.cells[ITEM].stated) for state in states)]


def _returned(
    replay: Replay, spec: Field, track: _Track, cells: dict[str, Cell], engine: Callable[[int, str], Cell | None]
) -> dict[str, Cell] | None:
    """A removed row's cells if it is back: a later document gives it, or it has been decided on since one did."""
    in_force = [decision for decision in track.decisions if replay.is_in_force(decision)]
    removal = next((decision for decision in reversed(in_force) if decision.action == "remove"), None)
    if removal is None:
        return None
    decided = {one.column for one in in_force if one.id > removal.id and one.run != removal.run} - {None}
    unseen, then = replay.unseen(removal), removal.rows[0].cells
    cited = {place.document for cell in then.values() for place in places_of(cell)}
    is_replaced = bool(cited) and cited.isdisjoint(replay.current)
    names = set()
    for column, column_spec in columns_of(spec).items():
        own = (None if track.index is None or column_spec.row_of else engine(track.index, column)) or NOT_GIVEN
        # A replacement that says the same as the document that it replaces reopens nothing.
        seen = offered(then.get(column, NOT_GIVEN)) if is_replaced else []
        new_values = (one for one in stated_in(own, unseen) if not any(same(column_spec, one.value, it) for it in seen))
        names |= {unseen[one.evidence[0].document].name for one in new_values}
    if not names:
        return cells if decided else None
    text = f"{removal.who} removed this, but it is given in {', '.join(sorted(names))}, added since."
    reason = Reason(code="rerun_differs", text=text)
    return {name: one if name in decided or not offered(one) else flagged(one, reason) for name, one in cells.items()}


def _removal(spec: Field, in_force: Sequence[Decision], cells: Row) -> Decision | None:
    """The decision that removed a row, or that said of its last value that it is not in the document.

    An empty row would make each sum over its table unknown, and so hide a check that fails. One that holds
    lists is not empty.
    """
    if removal := next((decision for decision in reversed(in_force) if decision.action == "remove"), None):
        return removal
    is_empty = all(cell.status in ("not_found", "not_applicable") and not cell.needs_review for cell in cells.values())
    return in_force[-1] if in_force and is_empty and not spec.lists else None


def build_collection(
    spec: Field, rows: Sequence[Row], gaps: tuple[Reason, ...], review: Review | None, removed: Iterable[Removed]
) -> Items | Table:
    """A list or a table of these rows. `gaps` say why it may be incomplete."""
    cells = [cell for row in rows for cell in row.values()]
    statuses = {cell.status for cell in cells}
    order: tuple[Status, ...] = ("found", "conflict", "unsupported", "unread")
    summary = {
        "status": next((status for status in order if status in statuses), empty_status(gaps)),
        "needs_review": bool(gaps) or any(cell.needs_review for cell in cells),
        "reasons": gaps,
        "review": review,
        "removed": tuple(removed),
    }
    if spec.columns:
        return Table.model_validate(summary | {"rows": [dict(row) for row in rows]})
    return Items.model_validate(summary | {"items": cells})


def _tracks(replay: Replay, spec: Field, rows: Sequence[Row], decisions: Sequence[Decision]) -> list[_Track]:
    """A track for each of the run's rows, in order, and then for each that only decisions know."""
    tracks: dict[str, _Track] = {}
    pinned: set[str] = set()
    for decision in decisions:
        for mark in decision.rows:
            track = tracks.setdefault(mark.key, _Track(mark))
            track.mark, track.marked_by = mark, decision
            if decision.row:
                track.decisions.append(decision)
            if decision.run == replay.record.run:
                track.index = mark.index
                pinned.add(mark.key)
    if loose := [track for key, track in tracks.items() if key not in pinned]:
        taken = {track.index for track in tracks.values()}
        free = {index: traits(spec, row) for index, row in enumerate(rows) if index not in taken}
        for at, index in match(spec, {at: _traits(replay, spec, one) for at, one in enumerate(loose)}, free).items():
            loose[at].index = index
    placed = {track.index: track for track in tracks.values()}
    own = [placed.get(at) or _Track(RowMark(key=f"{replay.record.run}.{at}"), index=at) for at in range(len(rows))]
    return own + [track for track in tracks.values() if track.index is None]


def _traits(replay: Replay, spec: Field, track: _Track) -> Traits:
    decided = (
        {one.column: Cell(value=one.value, status=one.said.status, evidence=one.evidence)}
        for one in track.decisions
        if one.column is not None and replay.is_in_force(one)
    )
    return traits(spec, track.mark.cells, *decided)


def _restored(replay: Replay, spec: Field, track: _Track) -> Row:
    """A row that this run does not give: as an earlier run had it, or empty if a person added it."""
    row = {}
    for column, column_spec in columns_of(spec).items():
        cell, row[column] = track.mark.cells.get(column), _TO_FILL
        if cell and track.marked_by and cell.status in ("found", "not_found") and fits(column_spec, cell.value):
            evidence = replay.cite(track.marked_by, cell.evidence, column_spec, cell.value)
            if cell.status == "not_found":
                row[column] = NOT_GIVEN
            elif evidence and all(place.support != "read" for place in evidence):
                kept = Cell(value=cell.value, status="found", confidence=cell.confidence, evidence=evidence)
                row[column] = flagged(kept, _DROPPED)
    return row


def _decide_row(
    replay: Replay, spec: Field, track: _Track, given: Row, engine: Callable[[int, str], Cell | None]
) -> dict[str, Cell]:
    by_column: dict[str | None, list[Decision]] = defaultdict(list)
    for decision in track.decisions:
        by_column[decision.column].append(decision)
    cells = {}
    for column, column_spec in columns_of(spec).items():
        own = None if track.index is None else engine(track.index, column)
        decisions = sorted(by_column.pop(column, []) + by_column[None], key=lambda decision: decision.id)
        cells[column] = decide_cell(replay, column_spec, given.get(column, NOT_GIVEN), own or NOT_GIVEN, decisions)
    for gone, decisions in by_column.items():
        if gone is not None and (in_force := [decision for decision in decisions if replay.is_in_force(decision)]):
            replay.lapse(in_force[-1])
    return cells


def _in_order(replay: Replay, spec: Field, states: Sequence[RowState]) -> list[RowState]:
    """The rows in display order.

    The run's keep theirs, and each other goes before the first that is printed after it.
    """
    documents = {id: order for order, id in enumerate(document.id for document in replay.record.documents)}

    def place(state: RowState) -> tuple[int, int, int] | None:
        firsts = (cell.evidence[0] for cell in printed(spec, state.cells).values() if cell.evidence)
        return min(
            ((documents.get(one.document, len(documents)), one.page, one.span.start) for one in firsts), default=None
        )

    ordered = [state for state in states if state.mark.index is not None]
    for state in (state for state in states if state.mark.index is None):
        own = place(state)
        later = (at for at, other in enumerate(ordered) if own and (theirs := place(other)) and theirs > own)
        ordered.insert(next(later, len(ordered)), state)
    return ordered
