"""The cells that are reviewed together as a grid: those of a table or a longer list, or those behind a check."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from citebox.review.nodes import Node, Overlay
from citebox.review.queue import asks_alone, is_grid
from citebox.review.rest import is_blank, rest_of
from citebox.rules.paths import by_path, sources_of

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class GridItems(Generic[_Item]):
    """The cells of a grid, and what waits among them."""

    cells: tuple[_Item, ...]
    doubted: frozenset[str]
    """The paths of those that wait for their own sake."""
    rest: frozenset[str] = frozenset()
    """The paths of those that `accept_rest` confirms."""
    blanks: frozenset[str] = frozenset()
    """The paths of those that `absent_column` is for."""
    asks_complete: bool = False
    completes: bool = False


def grid_items(overlay: Overlay, node: Node, item_at: Callable[[str, Node], _Item]) -> GridItems[_Item] | None:
    """The grid of a node, or None if it is not reviewed as one."""
    if node.check:
        behind = {*sources_of(by_path(overlay.case.fields), node.check.cells)}
    elif is_grid(overlay, node):
        behind = {path for path, one in overlay.nodes.items() if one.field == node.field}
    else:
        return None
    own = {path: one for path, one in overlay.nodes.items() if path in behind and one.cell}
    cells = tuple(item_at(path, one) for path, one in own.items())
    doubted = frozenset(path for path, one in own.items() if one.cell and asks_alone(one.cell))
    if node.field is None:
        return GridItems(cells, doubted)
    rest, asks = rest_of(overlay, node.field), asks_alone(overlay.case.fields[node.field])
    blanks = frozenset(path for path, one in own.items() if is_blank(overlay, one))
    return GridItems(cells, doubted, frozenset(rest.cells), blanks, asks, rest.completes)
