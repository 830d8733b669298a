"""Paths hold indexes, and rows move. These find what a path or a decision means now."""

from collections.abc import Iterator, Sequence

from citebox.errors import NotFoundError
from citebox.model.case import Cell
from citebox.model.decision import ITEM, Decision
from citebox.review.overlay import HAND_IN, ROW_BITS, Sheet, Spot


def find(sheet: Sheet, path: str) -> Spot:
    if path == HAND_IN:
        return Spot("hand_in", 0)
    if path not in sheet.spots:
        raise NotFoundError(f'The case has nothing at "{path}". Reload it, as a row may have been removed.')
    return sheet.spots[path]


def moved(then: Sheet, now: Sheet, path: str) -> str:
    """Where what stood at `path` stands now."""
    spot = find(then, path)
    if spot.row is None:
        return path
    for other_path, other in now.spots.items():
        if (other.field, _key(other), other.column) == (spot.field, spot.row.key, spot.column):
            return other_path
    raise NotFoundError("This has been removed since you opened the case. Reload it.")


def path_of(sheet: Sheet, decision: Decision) -> str | None:
    """The cell, row, list or page that a decision is about. For a row that is gone it is the list."""
    if decision.field is None or decision.shape == "computed":
        return decision.path if decision.path in sheet.spots or decision.path == HAND_IN else None
    for path, spot in sheet.spots.items():
        if (spot.field, _key(spot)) == (decision.field, decision.row) and decision.column in (None, spot.column):
            return path
    return decision.field if decision.field in sheet.spots else None


def decisions_on(decisions: Sequence[Decision], spot: Spot, path: str) -> Iterator[Decision]:
    """Those about a spot, each undoing of them included."""
    ids = set()
    for one in decisions:
        if spot.field is None or one.shape == "computed":
            about = one.path == path
        elif spot.kind == "list":
            about = one.field == spot.field and one.action in ("add", "remove", "complete")
        else:
            in_cell = spot.column is None or one.column in (None, spot.column)
            about = (one.field, one.row) == (spot.field, _key(spot)) and in_cell
        if one.undoes in ids or (about and one.action != "undo"):
            ids.add(one.id)
            yield one


def neighbours(sheet: Sheet, spot: Spot) -> Iterator[tuple[str, Cell]]:
    """The cells that are shown with a spot: those of its row, or of its whole list or table."""
    whole, row = spot.kind == "list" or spot.column == ITEM, spot.position >> ROW_BITS
    for path, other in sheet.spots.items():
        if other.cell and "." in path and other.field == spot.field and (whole or other.position >> ROW_BITS == row):
            yield path, other.cell


def _key(spot: Spot) -> str | None:
    return spot.row.key if spot.row else None
