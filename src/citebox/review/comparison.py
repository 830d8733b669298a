"""Whether two answers are the same, by their field's type."""

from collections.abc import Hashable, Mapping

from citebox import values
from citebox.model.base import Value
from citebox.model.case import Cell, Items, Table
from citebox.model.decision import ITEM, Shape
from citebox.model.form import Field

Row = Mapping[str, Cell]


def shape_of(field: Field) -> Shape:
    return "table" if field.columns else "items" if field.many else "cell"


def columns_of(field: Field) -> dict[str, Field]:
    return field.columns or {ITEM: field}


def rows_of(found: Cell | Items | Table) -> list[Row]:
    if isinstance(found, Table):
        return list(found.rows)
    return [{ITEM: cell} for cell in (found.items if isinstance(found, Items) else [found])]


def key(field: Field, value: Value | None) -> Hashable:
    """Equal for two answers exactly when they are the same. None is "not in the document"."""
    if value is None:
        return None
    return (value if field.options and field.type in ("text", "name", "id") else values.key(field.type, value),)


def same(field: Field, one: Value | None, other: Value | None) -> bool:
    return key(field, one) == key(field, other)


def offered(cell: Cell) -> list[Value]:
    """Every value that a cell puts forward, verified or not."""
    return [value for value in (cell.stated, cell.proposed, *(one.value for one in cell.rivals)) if value is not None]


def disagrees(field: Field, cell: Cell, value: Value | None) -> bool:
    """Whether a run's cell speaks against a decided value. One that was not read has nothing to say."""
    if cell.status == "unread":
        return False
    if cell.status in ("not_found", "not_applicable"):
        return value is not None
    given = [cell.value] if cell.status == "found" else offered(cell)
    return not any(same(field, one, value) for one in given)


def fits(field: Field, value: Value | None) -> bool:
    """Whether the field, as the form has it now, can hold a value that was decided earlier, just as it is."""
    if value is None:
        return True
    worded = field.type in ("text", "name", "id")
    if field.options and worded:
        return value in field.options
    parsed = values.parse(field.type, value, None)
    if parsed is None or type(parsed) is not type(value) or not same(field, parsed, value):
        return False
    if field.options and field.type != "bool":
        return any(same(field, values.parse(field.type, option, None), value) for option in field.options)
    if any(same(field, values.parse(field.type, barred, None), value) for barred in field.never):
        return False
    return not field.range or values.within(field.type, value, *field.range)
