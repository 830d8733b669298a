"""Lay decisions on a case, and keep track of what each path of the outcome points at."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from citebox import rules
from citebox.model.base import Frozen
from citebox.model.case import Case, CaseDocument, Cell, Items, Review, Rival, Said, Stamp, Table
from citebox.model.decision import ITEM, Decision, Pages, Record, RowMark, StoredDocument
from citebox.model.form import Field
from citebox.model.queue import ItemKind
from citebox.review.audit_sample import Sample, sample
from citebox.review.cells import Scene, decide_cell
from citebox.review.comparison import rows_of, shape_of
from citebox.review.homes import at_home
from citebox.review.links import by_ordinal, follow_links, numbers_of, renumbered, targets, with_targets
from citebox.review.rows import Line, decide_rows
from citebox.review.scope import rescoped
from citebox.rules.links import Link, links_of, parents_first
from citebox.rules.paths import with_cells

HAND_IN = "case:hand-in"
ROW_BITS, _FIELD_BITS = 16, 40
"""A spot's position is its field, its row and its column, in one number."""

_Result = TypeVar("_Result", bound=Cell | Items | Table)


class Answered(Frozen):
    who: str
    cell: Cell
    lacks_row: bool = False
    """The cell is of a table's row that only the other reviewer has."""


class Compared(Frozen):
    """Both reviewers' answers to one question, and the engine's."""

    answers: tuple[Answered, Answered]
    engine: Cell
    engine_lacks_row: bool = False


class Base(NamedTuple):
    """What decisions are laid on: the engine's result, a blank, or two reviewers' answers put together."""

    case: Case
    compared: Mapping[tuple[str, int, str], Compared] = {}
    """By field, row and column."""
    reopens: bool = True
    """Whether a document that came after a decision can reopen it."""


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
    targets: tuple[Rival, ...] = ()
    """For a link, the rows that it can name."""

    @property
    def origin(self) -> str:
        """Its path before any row was added or removed. Empty for what the run did not give."""
        if self.row is None:
            return self.field or ""
        if self.row.index is None:
            return ""
        return f"{self.field}.{self.row.index}.{self.column}" if self.column else f"{self.field}.{self.row.index}"


class Sheet(NamedTuple):
    case: Case
    documents: tuple[StoredDocument, ...]
    spots: dict[str, Spot]
    sample: Sample

    def result(self, spot: Spot) -> Cell | Items | Table | None:
        """The cell, or else the list or table, that a spot is of."""
        return spot.cell or (self.case.fields[spot.field] if spot.field else None)


def page_path(document: str, number: int) -> str:
    return f"page:{document}:{number}"


def undone(decisions: Sequence[Decision]) -> set[int]:
    return {decision.undoes for decision in decisions if decision.undoes is not None}


def lay(record: Record, base: Base, decisions: Sequence[Decision], pages: Pages) -> Sheet:
    """The one function that turns a run and decisions into a case, for the stored case and for each reviewer's own."""
    scene = Scene(record, pages, undone(decisions), base.reopens)
    by_field = with_targets(scene, base.case, _by_field(scene, record.form.decidable, decisions))
    fields, every = {}, dict[str, list[Line]]()
    for name, spec in parents_first(record.form):
        own = by_ordinal(spec, by_field.get(name, []), every)
        fields[name], every[name] = _lay_field(scene, base, name, spec, own)
    lines = {name: [line for line in own if not line.removal] for name, own in every.items()}
    looked = {one.path: one for one in decisions if one.action == "looked" and scene.stands(one)}
    listed = [_looked_at(document, looked) for document in base.case.documents]
    decided = {"fields": fields, "documents": tuple(listed), "lapsed": (*base.case.lapsed, *scene.lapsed)}
    case, lines = rescoped(record.form, base.case, base.case.model_copy(update=decided), lines)
    case, lines = follow_links(scene, base.case, case, by_field, every, lines)
    case = rules.derive(record.form, case)
    if accepted := {one.path: one for one in decisions if one.shape == "computed" and scene.stands(one)}:
        case = rules.derive(record.form, _accepted(case, accepted))
    spots = dict(_page_spots(case))
    for order, (name, found) in enumerate(case.fields.items(), 1):
        spots |= _field_spots(base, name, found, lines.get(name), order << _FIELD_BITS)
    for link in links_of(record.form):
        spots |= _link_spots(spots, link, record.form.fields[link.parent], lines[link.parent])
    former = [scene.known[id] for id in dict.fromkeys(_cited(case)) if id not in scene.current]
    replaced = [CaseDocument(id=one.id, name=one.name, pages=one.pages, replaced=True) for one in former]
    case = case.model_copy(update={"documents": (*case.documents, *replaced)})
    return Sheet(case, (*record.documents, *former), spots, sample(record.form, record.result))


def _by_field(scene: Scene, asked: Mapping[str, Field], decisions: Sequence[Decision]) -> dict[str, list[Decision]]:
    """The decisions for each field that the form still has, in the same shape."""
    by_field: dict[str, list[Decision]] = defaultdict(list)
    lapsed = {}
    for decision in decisions:
        if decision.field is not None and decision.action != "undo" and decision.shape != "computed":
            spec = asked.get(decision.field)
            if spec and shape_of(spec) == decision.shape:
                by_field[decision.field].append(decision)
            elif scene.stands(decision) and decision.column is not None:
                lapsed[decision.field, decision.row, decision.column] = decision
    for decision in lapsed.values():
        scene.lapse(decision)
    return by_field


def _lay_field(
    scene: Scene, base: Base, name: str, spec: Field, decisions: Sequence[Decision]
) -> tuple[Cell | Items | Table, list[Line]]:
    found = base.case.fields[name]
    rows = rows_of(found)

    def engine(index: int, column: str) -> Cell | None:
        compared = base.compared.get((name, index, column))
        return compared.engine if compared else rows[index].get(column)

    if isinstance(found, Cell):
        return decide_cell(scene, spec, found, engine(0, ITEM) or found, decisions), []
    if decisions:
        decided, lines = decide_rows(scene, spec, found, engine, decisions)
        if spec.per_part and isinstance(found, Items) and isinstance(decided, Items):
            decided = at_home(base.case.documents, found, decided, [line for line in lines if not line.removal])
        return decided, lines
    marks = (RowMark(key=f"{scene.record.run}.{at}", index=at, cells=dict(row)) for at, row in enumerate(rows))
    return found, [Line(mark, at, mark.cells) for at, mark in enumerate(marks)]


def saying(result: Cell | Items | Table) -> tuple[Said, ...]:
    return tuple(cell.said for row in rows_of(result) for cell in row.values())


def _accepted(case: Case, decisions: Mapping[str, Decision]) -> Case:
    """Marks each computed cell or list that a person accepted, as long as it says what they saw."""

    def marked(path: str, result: _Result) -> _Result:
        decision = decisions.get(path)
        if decision is None or result.inputs is None or saying(result) != decision.seen:
            return result
        before = decision.before or Said(status=result.status)
        review = Review(who=decision.who, when=decision.when, verdict="confirmed", before=before)
        return result.model_copy(update={"review": review})  # type: ignore[return-value]

    fields = {name: marked(name, with_cells(name, result, marked)) for name, result in case.fields.items()}
    return case.model_copy(update={"fields": fields})


def _field_spots(
    base: Base, name: str, found: Cell | Items | Table, lines: Sequence[Line] | None, start: int
) -> dict[str, Spot]:
    """`lines` is None for a computed field."""
    given = rows_of(base.case.fields[name]) if lines is not None else []
    if isinstance(found, Cell):
        before = given[0][ITEM] if given else None
        return {name: Spot("cell", start, name, None, ITEM, found, before, base.compared.get((name, 0, ITEM)))}
    spots = {}
    for index, row in enumerate(rows_of(found)):
        mark, ordinal = lines[index][:2] if lines else (None, index)
        first = start + (ordinal << ROW_BITS)
        if mark and isinstance(found, Table):
            spots[f"{name}.{index}"] = Spot("row", first, name, mark)
        for at, (column, cell) in enumerate(row.items(), 1):
            spot = Spot("cell", first + at, name, mark, column, cell)
            if mark and mark.index is not None:
                compared = base.compared.get((name, mark.index, column))
                spot = spot._replace(base=given[mark.index].get(column), compared=compared)
            spots[f"{name}.{index}.{column}" if column else f"{name}.{index}"] = spot
    return spots | {name: Spot("list", start + (1 << _FIELD_BITS) - 1, name)}


def _link_spots(spots: Mapping[str, Spot], link: Link, parent: Field, lines: Sequence[Line]) -> dict[str, Spot]:
    """A link column's spots with the rows that they can name, and with every answer numbered as those are shown."""
    numbers, rows = numbers_of(lines), targets(parent, [line.cells for line in lines])

    def shown(spot: Spot) -> Spot:
        compared = spot.compared
        if compared:
            answers = tuple(one.model_copy(update={"cell": renumbered(one.cell, numbers)}) for one in compared.answers)
            compared = compared.model_copy(update={"answers": answers, "engine": renumbered(compared.engine, numbers)})
        return spot._replace(base=spot.base and renumbered(spot.base, numbers), compared=compared, targets=rows)

    return {path: shown(spot) for path, spot in spots.items() if (spot.field, spot.column) == (link.table, link.column)}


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
