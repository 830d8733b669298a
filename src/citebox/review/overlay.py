"""Applying decisions to a whole case."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from citebox import rules
from citebox.model.case import Case, CaseDocument
from citebox.model.cell import Cell, Items, Review, Said, Stamp, Table, all_cells
from citebox.model.decision import ITEM, Decision, Pages, Record, RowMark, singles
from citebox.model.form import Field
from citebox.model.nesting import joined
from citebox.model.queue import grid_fields
from citebox.review.audit_sample import sample
from citebox.review.cells import Replay, decide_cell
from citebox.review.checks import check_path, with_accepted, with_confirmed
from citebox.review.comparison import rows_of, shape_of
from citebox.review.links import by_ordinal, follow_links, numbers_of, renumbered, targets, with_targets
from citebox.review.nodes import (
    FIELD_BITS,
    ROW_BITS,
    Baseline,
    Node,
    Overlay,
    contents,
    page_path,
)
from citebox.review.part_values import keep_in_parts
from citebox.review.rows import RowState, decide_rows
from citebox.review.scope import rescoped
from citebox.rules.links import LinkColumn, links_of, parents_first
from citebox.rules.nesting import holder_of
from citebox.rules.paths import with_cells

_Result = TypeVar("_Result", bound=Cell | Items | Table)


def undone(decisions: Sequence[Decision]) -> set[int]:
    """The ids of the decisions that were undone."""
    return {decision.undoes for decision in decisions if decision.undoes is not None}


def apply_decisions(record: Record, base: Baseline, decisions: Sequence[Decision], pages: Pages) -> Overlay:
    """The baseline with the decisions applied, and its scope, links and computed values worked out again.

    It makes both the stored case and each reviewer's own.
    """
    replay = Replay(record, pages, undone(decisions), base.reopens)
    in_force = [one for one in decisions if replay.is_in_force(one)]
    answers = [one for one in record.decisions if one.answer] if base.compared else []
    decisions = [single for one in decisions for single in singles(one)]
    by_field = with_targets(replay, base.case, _by_field(replay, record.form.decidable, decisions))
    fields, every = {}, dict[str, list[RowState]]()
    for name, spec in parents_first(record.form):
        own = by_ordinal(spec, by_field.get(name, []), every)
        fields[name], every[name] = _apply_to_field(replay, base, name, spec, own)
    states = {name: [state for state in own if not state.removal] for name, own in every.items()}
    looked = {one.path: one for one in decisions if one.action == "looked" and replay.is_in_force(one)}
    listed = [_looked_at(document, looked) for document in base.case.documents]
    decided = {"fields": fields, "documents": tuple(listed), "lapsed": (*base.case.lapsed, *replay.lapsed)}
    case, states = rescoped(record.form, base.case, base.case.model_copy(update=decided), states)
    case, states = follow_links(replay, base.case, case, by_field, every, states)
    case = rules.derive(record.form, case)
    accepted = {one.path: one for one in decisions if one.shape == "computed" and replay.is_in_force(one)}
    if accepted or base.accepted:
        on_checks = (one for one in in_force if one.field is None)
        stamps = {digest: Stamp(who=one.who, when=one.when) for one in on_checks for digest in one.failures}
        case = with_accepted(record.form, _accepted(case, accepted), {**base.accepted, **stamps})
        case = rules.derive(record.form, case)
    nodes = dict(_page_nodes(case))
    for order, (name, found) in enumerate(case.fields.items(), 1):
        nodes |= _field_nodes(base, name, found, states.get(name), order << FIELD_BITS)
    for link in links_of(record.form):
        nodes |= _link_nodes(nodes, link, record.form.fields[link.parent], states[link.parent])
    for name, spec in record.form.fields.items():
        nodes |= _held_nodes(nodes, case, name, spec.within) if spec.within else {}
    case = with_confirmed(record.form, case, nodes, in_force, answers)
    for at, check in enumerate(case.checks, (len(case.fields) + 1) << FIELD_BITS):
        nodes[check_path(check)] = Node("check", at, check=check)
    former = [replay.known[id] for id in dict.fromkeys(_cited(case)) if id not in replay.current]
    replaced = [CaseDocument(id=one.id, name=one.name, pages=one.pages, replaced=True) for one in former]
    case = case.model_copy(update={"documents": (*case.documents, *replaced)})
    return Overlay(
        case, (*record.documents, *former), nodes, sample(record.form, record.result), grid_fields(record.form, case)
    )


def _by_field(replay: Replay, asked: Mapping[str, Field], decisions: Sequence[Decision]) -> dict[str, list[Decision]]:
    """The decisions for each field that the form still has, in the same shape."""
    by_field: dict[str, list[Decision]] = defaultdict(list)
    lapsed = {}
    for decision in decisions:
        if decision.field is not None and decision.action != "undo" and decision.shape != "computed":
            spec = asked.get(decision.field)
            if spec and shape_of(spec) == decision.shape:
                by_field[decision.field].append(decision)
            elif replay.is_in_force(decision) and decision.column is not None:
                lapsed[decision.field, decision.row, decision.column] = decision
    for decision in lapsed.values():
        replay.lapse(decision)
    return by_field


def _apply_to_field(
    replay: Replay, base: Baseline, name: str, spec: Field, decisions: Sequence[Decision]
) -> tuple[Cell | Items | Table, list[RowState]]:
    found = base.case.fields[name]
    rows = rows_of(found)

    def engine(index: int, column: str) -> Cell | None:
        compared = base.compared.get((name, index, column))
        return compared.engine if compared else rows[index].get(column)

    if isinstance(found, Cell):
        return decide_cell(replay, spec, found, engine(0, ITEM) or found, decisions), []
    if decisions:
        decided, states = decide_rows(replay, spec, found, engine, decisions)
        if spec.per_part and isinstance(found, Items) and isinstance(decided, Items):
            decided = keep_in_parts(
                base.case.documents, found, decided, [state for state in states if not state.removal]
            )
        return decided, states
    marks = (RowMark(key=f"{replay.record.run}.{at}", index=at, cells=dict(row)) for at, row in enumerate(rows))
    return found, [RowState(mark, at, mark.cells) for at, mark in enumerate(marks)]


def _accepted(case: Case, decisions: Mapping[str, Decision]) -> Case:
    """Marks each computed cell or list that a person accepted, as long as it says what they saw."""

    def marked(path: str, result: _Result) -> _Result:
        decision = decisions.get(path)
        if decision is None or result.inputs is None or contents(result) != decision.seen:
            return result
        before = decision.before or Said(status=result.status)
        review = Review(
            who=decision.who, when=decision.when, verdict="confirmed", before=before, at_once=decision.at_once
        )
        return result.model_copy(update={"review": review})  # type: ignore[return-value]

    fields = {name: marked(name, with_cells(name, result, marked)) for name, result in case.fields.items()}
    return case.model_copy(update={"fields": fields})


def _field_nodes(
    base: Baseline, name: str, found: Cell | Items | Table, states: Sequence[RowState] | None, start: int
) -> dict[str, Node]:
    """A field's nodes by path, with positions from `start`. `states` is None for a computed field."""
    given = rows_of(base.case.fields[name]) if states is not None else []
    if isinstance(found, Cell):
        before = given[0][ITEM] if given else None
        return {name: Node("cell", start, name, None, ITEM, found, before, base.compared.get((name, 0, ITEM)))}
    nodes = {}
    for index, row in enumerate(rows_of(found)):
        mark, ordinal = states[index][:2] if states else (None, index)
        first = start + (ordinal << ROW_BITS)
        path = found.row_path(name, index) if isinstance(found, Table) else f"{name}.{index}"
        if mark and isinstance(found, Table):
            nodes[path] = Node("row", first, name, mark)
        for at, (column, cell) in enumerate(row.items(), 1):
            node = Node("cell", first + at, name, mark, column, cell)
            if mark and mark.index is not None:
                compared = base.compared.get((name, mark.index, column))
                node = node._replace(base=given[mark.index].get(column), compared=compared)
            nodes[joined(path, column)] = node
    return nodes | {name: Node("list", start + (1 << FIELD_BITS) - 1, name)}


def _held_nodes(nodes: Mapping[str, Node], case: Case, name: str, within: str) -> dict[str, Node]:
    """A nested list's nodes with their holders, and a node for each holder's own list, to which rows are added."""
    table, holders, held = case.fields[name], case.fields[within], {}
    assert isinstance(table, Table) and isinstance(holders, Table)
    starts = [holders.row_path(within, index) for index in range(len(holders.rows))]
    lists = [(nodes[start].row, f"{start}{name.removeprefix(within)}") for start in starts]
    for index, (holder, path) in enumerate(lists):
        held[path] = Node("list", nodes[name].position - 1 - index, name, holder=holder, list_path=path)
    for path, row in zip(table.paths, table.rows, strict=True):
        if (at := holder_of(row)) is not None:
            paths = (path, *(joined(path, column) for column in row))
            held |= {one: nodes[one]._replace(holder=lists[at][0], list_path=lists[at][1]) for one in paths}
    return held


def _link_nodes(
    nodes: Mapping[str, Node], link: LinkColumn, parent: Field, states: Sequence[RowState]
) -> dict[str, Node]:
    """A link column's nodes with the rows that they can name, and with every answer numbered as those are shown."""
    numbers, rows = numbers_of(states), targets(parent, [state.cells for state in states])

    def shown(node: Node) -> Node:
        compared = node.compared
        if compared:
            answers = tuple(one.model_copy(update={"cell": renumbered(one.cell, numbers)}) for one in compared.answers)
            compared = compared.model_copy(update={"answers": answers, "engine": renumbered(compared.engine, numbers)})
        return node._replace(base=node.base and renumbered(node.base, numbers), compared=compared, targets=rows)

    return {path: shown(node) for path, node in nodes.items() if (node.field, node.column) == (link.table, link.column)}


def _page_nodes(case: Case) -> Iterator[tuple[str, Node]]:
    unread = ((document.id, number) for document in case.documents for number in document.unread)
    for position, page in enumerate(unread):
        yield page_path(*page), Node("page", position, page=page)


def _looked_at(document: CaseDocument, looked: Mapping[str, Decision]) -> CaseDocument:
    decisions = {number: looked.get(page_path(document.id, number)) for number in document.unread}
    stamps = {number: Stamp(who=one.who, when=one.when) for number, one in decisions.items() if one}
    return document.model_copy(update={"looked_at": document.looked_at | stamps})


def _cited(case: Case) -> Iterator[str]:
    for cell in all_cells(case.fields).values():
        yield from (place.document for place in cell.evidence)
        yield from (place.document for rival in cell.rivals for place in rival.evidence)
