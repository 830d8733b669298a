"""What can be done with a node of a case: its actions, its candidate values, and the field that a value must fit."""

from collections.abc import Hashable, Sequence

from citebox.errors import UsageError
from citebox.model.cell import Rival
from citebox.model.decision import ITEM, Action
from citebox.model.form import Field, Form
from citebox.model.nesting import PARENT, VALUE
from citebox.review.comparison import as_rival, columns_of, key, rows_of, same
from citebox.review.links import targets
from citebox.review.nodes import Node, Overlay
from citebox.review.permissions import UserView
from citebox.review.queue import asks, is_grid
from citebox.review.rest import rest_of

_ON_A_CELL: tuple[Action, ...] = ("accept", "choose", "correct", "absent")
COMPUTED = "This is worked out from other cells. Correct those, and it follows."


def field_for(view: UserView, node: Node, column: str | None = None) -> Field:
    """The field or column that a value for this node has to fit. `column` is that of a row about to be added."""
    if node.field is None:
        raise UsageError("This holds no value of its own. Choose the field that the value belongs to.")
    whole = view.form.fields[node.field]
    columns = {name: one for name, one in columns_of(whole).items() if whole.compute is None and one.compute is None}
    name = node.column if node.kind == "cell" else column_for(view, node, column)
    if not columns or (node.cell and name not in columns):
        raise UsageError(COMPUTED)
    if name not in columns:
        raise UsageError(f"A value for this table needs one of its columns: {', '.join(columns)}.")
    return columns[name]


def column_for(view: UserView, node: Node, named: str | None) -> str:
    """The column for a value that is added at a list's node. A list of plain values needs none to be `named`."""
    return named or (VALUE if node.field and VALUE in view.form.fields[node.field].columns else ITEM)


def rows_to_name(overlay: Overlay, form: Form, link: Field) -> tuple[Rival, ...]:
    """The rows that a link column can name, each as its number with evidence."""
    parent = str(link.row_of)
    return targets(form.fields[parent], rows_of(overlay.case.fields[parent]))


def candidates(view: UserView, node: Node) -> list[Rival]:
    """The verified values that a cell could have instead: rivals first, then the engine's own and its runners-up."""
    if node.cell is None or node.cell.inputs is not None:
        return []
    spec = field_for(view, node)
    if spec.row_of:
        return [row for row in node.targets if row.value != node.cell.stated]
    found: dict[Hashable, Rival] = {}
    for cell in filter(None, (node.cell, node.base, node.compared.engine if node.compared else None)):
        for rival in (*cell.rivals, *as_rival(cell), *cell.alternatives):
            if rival.evidence and not same(spec, rival.value, node.cell.stated):
                found.setdefault(key(spec, rival.value), rival)
    return list(found.values())


def actions(view: UserView, overlay: Overlay, node: Node, offered: Sequence[Rival] | None = None) -> tuple[Action, ...]:
    """The actions that are possible on a node. `offered` are its candidates, for a caller that has them."""
    if node.check:
        return ("accept",) if node.check.needs_review else ()
    has_rest = is_grid(overlay, node) and rest_of(overlay, str(node.field)).cells
    return (*_own_actions(view, overlay, node, offered), *(("accept_rest",) if has_rest else ()))


def _own_actions(view: UserView, overlay: Overlay, node: Node, offered: Sequence[Rival] | None) -> tuple[Action, ...]:
    if (found := overlay.result(node)) and found.inputs is not None:
        return (("accept",) if node.cell else ("complete",)) if asks(found) else ()
    if found and found.status == "not_applicable":
        return ()
    if view.stage == "answering" and node.field and view.form.fields[node.field].type == "summary":
        return ()
    if node.kind == "list" and node.holder:
        return ("add",)
    if node.cell is None:
        kinds: dict[str, tuple[Action, ...]] = {"row": ("remove",), "list": ("complete", "add"), "page": ("looked",)}
        return kinds.get(node.kind, ("hand_in",) if view.stage == "answering" else ())
    possible = {
        "accept": node.cell.status == "found",
        "choose": bool(candidates(view, node) if offered is None else offered),
        "absent": node.column != PARENT,
    }
    return (*(action for action in _ON_A_CELL if possible.get(action, True)), *(("remove",) if node.row else ()))
