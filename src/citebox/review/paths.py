"""Resolving paths. They hold indexes and rows move, so an old path or decision has to be found again."""

from collections.abc import Iterator, Sequence

from citebox.errors import NotFoundError
from citebox.model.cell import Cell
from citebox.model.decision import ITEM, Decision, singles
from citebox.model.nesting import PARENT
from citebox.review.nodes import HAND_IN, ROW_BITS, Node, Overlay


def find(overlay: Overlay, path: str) -> Node:
    """The node at `path`. Raises `NotFoundError` if there is none."""
    if path == HAND_IN:
        return Node("hand_in", 0)
    if path not in overlay.nodes:
        raise NotFoundError(f'The case has nothing at "{path}". Reload it, as a row may have been removed.')
    return overlay.nodes[path]


def moved(then: Overlay, now: Overlay, path: str) -> str:
    """The path in `now` of what `path` pointed at in `then`."""
    node = find(then, path)
    if node.row is None and node.holder is None:
        return path
    for other_path, other in now.nodes.items():
        if (other.field, _key(other), other.column) == (node.field, _key(node), node.column):
            return other_path
    raise NotFoundError("This has been removed since you opened the case. Reload it.")


def path_of(overlay: Overlay, decision: Decision) -> str | None:
    """The current path of what a decision is about. For a row that is gone it is the list's."""
    if decision.field is None or decision.shape == "computed" or decision.action == "accept_rest":
        return decision.path if decision.path in overlay.nodes or decision.path == HAND_IN else None
    for path, node in () if decision.cells else overlay.nodes.items():
        if (node.field, _key(node)) == (decision.field, decision.row) and decision.column in (None, node.column):
            return path
    return decision.field if decision.field in overlay.nodes else None


def decisions_on(decisions: Sequence[Decision], node: Node, path: str) -> Iterator[Decision]:
    """The decisions about a node, with the undos of them."""
    ids = set()
    for one in (single for whole in decisions for single in (singles(whole) if node.cell else [whole])):
        if node.field is None or one.shape == "computed":
            about = one.path == path
        elif node.kind == "list":
            about = one.field == node.field and (bool(one.cells) or one.action in ("add", "remove", "complete"))
        else:
            in_cell = node.column is None or one.column in (None, node.column)
            about = (one.field, one.row) == (node.field, _key(node)) and in_cell
        if one.undoes in ids or (about and one.action != "undo"):
            ids.add(one.id)
            yield one


def neighbours(overlay: Overlay, node: Node) -> Iterator[tuple[str, Cell]]:
    """The cells that are shown with a node, by path: those of its row, or of its whole list or table."""
    whole, row = node.kind == "list" or node.column == ITEM, node.position >> ROW_BITS
    for path, other in overlay.nodes.items():
        if not (other.cell and other.field == node.field != path) or (
            node.holder and other.list_path != node.list_path
        ):
            continue
        if other.column != PARENT if whole else other.position >> ROW_BITS == row:
            yield path, other.cell


def _key(node: Node) -> str | None:
    """The key of a node's row, or for one row's nested list a key made of that row's."""
    return node.row.key if node.row else f"within {node.holder.key}" if node.holder else None
