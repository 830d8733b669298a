"""What people have made of the cells that the audit drew."""

from collections.abc import Iterator

from citebox.model.audit import Sampled
from citebox.model.case import Cell, Items, Table
from citebox.model.form import Form
from citebox.review.comparison import columns_of, rows_of, same
from citebox.review.overlay import Sheet, Spot, saying


def awaits_audit(sheet: Sheet, spot: Spot) -> bool:
    """Whether it was drawn, and still says on nobody's word what the engine said."""
    drawn, found = sheet.sample.get(spot.origin), sheet.result(spot)
    if drawn is None or found is None or found.review is not None:
        return False
    return found.status == drawn.status and saying(found) == saying(drawn)


def sampled(form: Form, sheet: Sheet) -> Iterator[Sampled]:
    """A cell that has ceased to apply, through a decision on another, is left out."""
    spots = {spot.origin: spot for spot in sheet.spots.values()} if sheet.sample else {}
    for path, drawn in sheet.sample.items():
        wrong = _is_wrong(form, sheet, spots.get(path), drawn)
        if wrong is not None or awaits_audit(sheet, spots[path]):
            yield Sampled("accepted" if drawn.status == "found" else "not_found", wrong)


def _is_wrong(form: Form, sheet: Sheet, spot: Spot | None, drawn: Cell | Items | Table) -> bool | None:
    if spot is None or spot.field is None:  # its row was removed
        return drawn.status == "found"
    if spot.cell and isinstance(drawn, Cell):
        field = columns_of(form.fields[spot.field])[spot.column or ""]
        return not same(field, drawn.stated, spot.cell.stated) if spot.cell.review else None
    found = sheet.case.fields[spot.field]
    return True if rows_of(found) else False if found.review else None
