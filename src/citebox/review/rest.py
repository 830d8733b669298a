"""The rest of a table: what one decision accepts of all that waits in it, and what has to be asked cell by cell."""

from typing import NamedTuple

from citebox.model.cell import Cell
from citebox.model.decision import ITEM
from citebox.model.nesting import PARENT, VALUE
from citebox.review.nodes import Node, Overlay
from citebox.review.queue import CONTRADICTIONS, asks_alone
from citebox.review.rows import GAPS, NEW_ROW

_OBJECTIONS = (*CONTRADICTIONS, "picture_differs", "reviewers_differ", "hedged", "about_another", "may_be_amended")
"""Reasons that speak against a value although it is what the page prints, so that a glance at a grid cannot tell."""


class Rest(NamedTuple):
    """What `accept_rest` would do to a table or list."""

    cells: dict[str, Node]
    """By path, the cells that it confirms as they stand."""
    completes: bool
    """It also says that no row is missing."""


def rest_of(overlay: Overlay, name: str) -> Rest:
    """The rest of the field `name`.

    It says that no row is missing only where that is asked, and never of a table that could not be read in full.
    """
    own = ((path, node, node.cell) for path, node in overlay.nodes.items() if node.field == name and node.cell)
    cells = {path: node for path, node, cell in own if _is_plain_doubt(overlay, node, cell) and _can_stand(node, cell)}
    whole = overlay.case.fields[name]
    is_read = all(reason.code not in (*GAPS, "not_asked") for reason in whole.reasons)
    return Rest(cells, asks_alone(whole) and is_read and whole.inputs is None)


def _is_plain_doubt(overlay: Overlay, node: Node, cell: Cell) -> bool:
    """Whether a cell waits, and may be decided with others.

    An audit's sample may not, even if it has fallen into doubt since: a value that nobody checked would count as right.
    """
    is_disputed = any(reason.code in _OBJECTIONS and reason != NEW_ROW for reason in cell.reasons)
    return asks_alone(cell) and not (is_disputed or cell.rivals or cell.review or node.origin in overlay.sample)


def _can_stand(node: Node, cell: Cell) -> bool:
    """Whether a grid shows all there is to a cell: one verified value, or an empty cell on a page that was read."""
    return cell.status == "found" or (cell.status == "not_found" and _may_be_empty(node, cell))


def is_blank(overlay: Overlay, node: Node) -> bool:
    """Whether a table's cell waits with nothing to go by: no value, none offered, and no place to look at."""
    cell = node.cell
    if not (cell and node.row and cell.inputs is None and cell.status in ("unread", "not_found")):
        return False
    return _is_plain_doubt(overlay, node, cell) and _may_be_empty(node, cell)


def blanks_of(overlay: Overlay, node: Node) -> dict[str, Node]:
    """The blank cells of a node's column by path, for a person who sees that the document has no such column."""
    own = ((path, one) for path, one in overlay.nodes.items() if (one.field, one.column) == (node.field, node.column))
    return {path: one for path, one in own if is_blank(overlay, one)}


def _may_be_empty(node: Node, cell: Cell) -> bool:
    """To leave an item empty removes it, a link has to name a row, and a place or a candidate has to be checked."""
    return node.column not in (ITEM, VALUE, PARENT) and not (node.targets or cell.evidence or cell.alternatives)


def state_of(overlay: Overlay, name: str) -> list[object]:
    """What a grid shows of the field `name`, to tell whether that has changed."""
    rest = rest_of(overlay, name)
    own = (node for node in overlay.nodes.values() if node.field == name)
    return [[*rest.cells], rest.completes, *((node.position, node.cell and node.cell.said) for node in own)]
