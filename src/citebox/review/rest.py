"""The rest of a table: what one decision accepts of all that waits in it, and what has to be asked cell by cell."""

from typing import NamedTuple

from citebox.model.cell import Cell
from citebox.model.decision import ITEM
from citebox.model.nesting import PARENT, VALUE
from citebox.review.nodes import Node, Overlay
from citebox.review.queue import asks_alone
from citebox.review.rows import GAPS


class Rest(NamedTuple):
    """What `accept_rest` would do to a table or list."""

    cells: dict[str, Node]
    """By path, the cells that it confirms as they stand."""
    completes: bool
    """It also says that no row is missing."""


def rest_of(overlay: Overlay, name: str) -> Rest:
    """The rest of the field `name`. An audit's sample is no part of it, as a value nobody checked would count as right.

    It says that no row is missing only where that is asked, and never of a table that could not be read in full.
    """
    own = ((path, node, node.cell) for path, node in overlay.nodes.items() if node.field == name and node.cell)
    cells = {path: node for path, node, cell in own if asks_alone(cell) and _can_stand(node, cell)}
    whole = overlay.case.fields[name]
    is_read = all(reason.code not in (*GAPS, "not_asked") for reason in whole.reasons)
    return Rest(cells, asks_alone(whole) and is_read and whole.inputs is None)


def _can_stand(node: Node, cell: Cell) -> bool:
    """Whether a grid shows all there is to a cell: one verified value, or an empty cell on a page that was read."""
    if cell.rivals or cell.review or any(reason.code == "reviewers_differ" for reason in cell.reasons):
        return False
    return cell.status == "found" or (cell.status == "not_found" and _may_be_empty(node, cell))


def is_blank(node: Node) -> bool:
    """Whether a table's cell waits with nothing to go by: no value, none offered, and no place to look at."""
    cell = node.cell
    if not (cell and node.row and cell.inputs is None and cell.status in ("unread", "not_found")):
        return False
    return asks_alone(cell) and _may_be_empty(node, cell) and not (cell.rivals or cell.review)


def blanks_of(overlay: Overlay, node: Node) -> dict[str, Node]:
    """The blank cells of a node's column by path, for a person who sees that the document has no such column."""
    column = (node.field, node.column)
    return {path: one for path, one in overlay.nodes.items() if (one.field, one.column) == column and is_blank(one)}


def _may_be_empty(node: Node, cell: Cell) -> bool:
    """To leave an item empty removes it, a link has to name a row, and an empty cell's evidence is a place to check."""
    return node.column not in (ITEM, VALUE, PARENT) and not node.targets and not cell.evidence


def state_of(overlay: Overlay, name: str) -> list[object]:
    """What a grid shows of the field `name`, to tell whether that has changed."""
    rest = rest_of(overlay, name)
    own = (node for node in overlay.nodes.values() if node.field == name)
    return [[*rest.cells], rest.completes, *((node.position, node.cell and node.cell.said) for node in own)]
