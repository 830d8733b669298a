"""A part's own value, such as a note's date, stays that part's when a person cites it in another."""

from collections.abc import Sequence

from citebox.model.case import CaseDocument, Cell, Items
from citebox.model.decision import ITEM
from citebox.review.rows import Line
from citebox.rules.scope import part_at, places_of


def at_home(documents: Sequence[CaseDocument], base: Items, decided: Items, lines: Sequence[Line]) -> Items:
    """A `per_part` list in which each item that left its part also cites, as context, where the run had it."""

    def homed(line: Line) -> Cell:
        cell = line.cells[ITEM]
        given = [] if line.mark.index is None else places_of(base.items[line.mark.index])
        home = next((place for place in given if place.support == "context"), next(iter(given), None))
        if not (home and cell.evidence) or home in cell.evidence:
            return cell
        if part_at(documents, home) == part_at(documents, cell.evidence[0]):
            return cell
        context = home.model_copy(update={"support": "context", "value_span": None, "value_boxes": ()})
        return cell.model_copy(update={"evidence": (*cell.evidence, context)})

    return decided.model_copy(update={"items": tuple(map(homed, lines))})
