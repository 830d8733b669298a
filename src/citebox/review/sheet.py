"""Lay decisions on a case, and keep track of what each path of the outcome points at."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from citebox.model.base import Frozen
from citebox.model.case import Case, CaseDocument, Cell, Items, Stamp, Table
from citebox.model.decision import ITEM, Decision, Pages, Record, RowMark, StoredDocument
from citebox.model.form import Field
from citebox.model.queue import ItemKind
from citebox.review.cells import Scene, decide_cell
from citebox.review.comparing import rows_of, shape_of
from citebox.review.rows import Line, decide_rows

HAND_IN = "case:hand-in"


class Answered(Frozen):
    who: str
    cell: Cell


class Compared(Frozen):
    """Both reviewers' answers to one question, and the engine's."""

    answers: tuple[Answered, Answered]
    engine: Cell


class Base(NamedTuple):
    """What decisions are laid on: the engine's result, a blank, or two reviewers' answers put together."""

    case: Case
    compared: Mapping[tuple[str, int, str], Compared] = {}
    """By field, row and column."""


class Spot(NamedTuple):
    """What a path points at."""

    kind: ItemKind
    position: int
    field: str | None = None
    row: RowMark | None = None
    column: str | None = None
    cell: Cell | None = None
    base: Cell | None = None
    """The cell before any decision."""
    compared: Compared | None = None
    page: tuple[str, int] | None = None


class Sheet(NamedTuple):
    case: Case
    documents: tuple[StoredDocument, ...]
    spots: dict[str, Spot]


def page_path(document: str, number: int) -> str:
    return f"page:{document}:{number}"


def undone(decisions: Sequence[Decision]) -> set[int]:
    return {decision.undoes for decision in decisions if decision.undoes is not None}


def lay(record: Record, base: Base, decisions: Sequence[Decision], pages: Pages) -> Sheet:
    """The one function that turns a run and decisions into a case, for the stored case and for each reviewer's own."""
    scene = Scene(record, pages, undone(decisions))
    by_field = _by_field(scene, decisions)
    fields = dict(base.case.fields)
    spots = dict(_page_spots(base.case))
    for order, (name, found) in enumerate(base.case.fields.items(), 1):
        spec = record.form.fields.get(name, Field())
        fields[name], own = _lay_field(scene, base, name, spec, found, by_field.get(name, []))
        spots |= {path: spot._replace(position=(order << 40) + spot.position) for path, spot in own}
    looked = {one.path: one for one in decisions if one.action == "looked" and scene.stands(one)}
    listed = [_looked_at(document, looked) for document in base.case.documents]
    case = base.case.model_copy(update={"fields": fields, "lapsed": (*base.case.lapsed, *scene.lapsed)})
    former = [scene.known[id] for id in dict.fromkeys(_cited(case)) if id not in scene.current]
    listed += [CaseDocument(id=one.id, name=one.name, pages=one.pages, replaced=True) for one in former]
    return Sheet(case.model_copy(update={"documents": tuple(listed)}), (*record.documents, *former), spots)


def _by_field(scene: Scene, decisions: Sequence[Decision]) -> dict[str, list[Decision]]:
    """The decisions for each field that the form still has, in the same shape."""
    by_field: dict[str, list[Decision]] = defaultdict(list)
    lapsed = {}
    for decision in decisions:
        if decision.field is not None and decision.action != "undo":
            spec = scene.record.form.fields.get(decision.field)
            if spec and shape_of(spec) == decision.shape:
                by_field[decision.field].append(decision)
            elif scene.stands(decision) and decision.column is not None:
                lapsed[decision.field, decision.row, decision.column] = decision
    for decision in lapsed.values():
        scene.lapse(decision)
    return by_field


def _lay_field(
    scene: Scene, base: Base, name: str, spec: Field, found: Cell | Items | Table, decisions: Sequence[Decision]
) -> tuple[Cell | Items | Table, list[tuple[str, Spot]]]:
    rows = rows_of(found)

    def engine(index: int, column: str) -> Cell | None:
        compared = base.compared.get((name, index, column))
        return compared.engine if compared else rows[index].get(column)

    if isinstance(found, Cell):
        cell = decide_cell(scene, spec, found, engine(0, ITEM) or found, decisions)
        return cell, [(name, Spot("cell", 0, name, None, ITEM, cell, found, base.compared.get((name, 0, ITEM))))]
    if decisions:
        decided, lines = decide_rows(scene, spec, found, engine, decisions)
    else:
        marks = [RowMark(key=f"{scene.record.run}.{at}", index=at, cells=dict(row)) for at, row in enumerate(rows)]
        decided, lines = found, [Line(mark, at, mark.cells) for at, mark in enumerate(marks)]
    spots = []
    for index, (mark, ordinal, cells) in enumerate(lines):
        if isinstance(found, Table):
            spots.append((f"{name}.{index}", Spot("row", ordinal << 16, name, mark)))
        for at, (column, cell) in enumerate(cells.items(), 1):
            given = None if mark.index is None else rows[mark.index].get(column)
            compared = None if mark.index is None else base.compared.get((name, mark.index, column))
            spot = Spot("cell", (ordinal << 16) + at, name, mark, column, cell, given, compared)
            spots.append((f"{name}.{index}.{column}" if column else f"{name}.{index}", spot))
    return decided, [*spots, (name, Spot("list", (1 << 40) - 1, name))]


def _page_spots(case: Case) -> Iterator[tuple[str, Spot]]:
    unread = ((document.id, number) for document in case.documents for number in document.unread)
    for position, page in enumerate(unread):
        yield page_path(*page), Spot("page", position, page=page)


def _looked_at(document: CaseDocument, looked: Mapping[str, Decision]) -> CaseDocument:
    decisions = {number: looked.get(page_path(document.id, number)) for number in document.unread}
    stamps = {number: Stamp(who=one.who, when=one.when) for number, one in decisions.items() if one}
    return document.model_copy(update={"looked_at": document.looked_at | stamps})


def _cited(case: Case) -> Iterator[str]:
    for _, cell in case.cells():
        yield from (place.document for place in cell.evidence)
        yield from (place.document for rival in cell.rivals for place in rival.evidence)
