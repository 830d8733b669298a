"""Merging two reviewers' answers into one case: confirmed where they agree, and a conflict where they do not."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from citebox.model.base import Value
from citebox.model.case import Case
from citebox.model.cell import Cell, Items, Reason, Removed, Review, Rival, Said, Stamp, Status, Table
from citebox.model.decision import ITEM, Pages, Record
from citebox.model.form import Field
from citebox.model.queue import Pair
from citebox.review.cells import UNSEEN, differing, flagged
from citebox.review.checks import failures
from citebox.review.comparison import Row, columns_of, disagrees, key, offered, rows_of, same
from citebox.review.links import renumbered, unasked
from citebox.review.nodes import Baseline, ComparedAnswers, ReviewerAnswer
from citebox.review.reopened import Unseen, contradictions, reopened
from citebox.review.row_matches import match, traits
from citebox.review.rows import NOT_GIVEN, build_collection
from citebox.rules.links import parents_first
from citebox.rules.scope import places_of

_NOT_ANSWERED = Reason(code="rerun_differs", text="This is from a document that was added after a reviewer handed in.")


@dataclass
class _Merge:
    """The inputs of one merge, and the comparisons that it collects."""

    record: Record
    names: tuple[str, str]
    stamp: Stamp
    rerun: bool
    """Whether the run is newer than the handing in."""
    unseen: Unseen
    """The documents that came after either reviewer handed in."""
    pages: Pages
    compared: dict[tuple[str, int, str], ComparedAnswers] = field(default_factory=dict)
    pairs: list[Pair] = field(default_factory=list)
    numbers: dict[str, list[dict[Value | None, int]]] = field(default_factory=dict)
    """By table, the number that each row of the engine's and of either reviewer's has once they are merged."""


def merge(
    record: Record, names: tuple[str, str], cases: Sequence[Case], closed_at: int, pages: Pages
) -> tuple[Baseline, list[Pair]]:
    """The case that the adjudicator starts from, and the pairs of answers from which agreement is counted.

    A field that the form gained or changed after the handing in keeps the engine's answer.
    """
    closing = next(decision for decision in record.decisions if decision.id == closed_at)
    handed_in = {one.who: one for one in record.decisions if one.action == "hand_in"}
    unseen = record.added_since(handed_in[names[0]]) | record.added_since(handed_in[names[1]])
    context = _Merge(
        record, names, Stamp(who=", ".join(names), when=closing.when), closing.run != record.run, unseen, pages
    )
    fields = dict(record.result.fields)
    for name, spec in parents_first(record.form):
        engine, first, second = (
            _relinked(context, spec, case.fields[name], side) for side, case in enumerate((record.result, *cases))
        )
        fields[name] = engine
        if not _both_answered(first, second):
            continue
        if isinstance(engine, Cell):
            fields[name] = _row(context, name, spec, 0, rows_of(first)[0], rows_of(second)[0], {ITEM: engine})[ITEM]
        else:
            merged = _rows(context, name, spec, rows_of(first), rows_of(second), engine)
            is_open = UNSEEN in (*first.reasons, *second.reasons)
            fields[name] = (
                build_collection(spec, rows_of(merged), (UNSEEN,), None, merged.removed) if is_open else merged
            )
    documents = tuple(
        own.model_copy(update={"looked_at": dict.fromkeys(sorted(one.looked_at.keys() & two.looked_at), context.stamp)})
        for own, one, two in zip(record.result.documents, cases[0].documents, cases[1].documents, strict=False)
    )
    lapsed = tuple(one for case in cases for one in case.lapsed)
    case = record.result.model_copy(update={"fields": fields, "documents": documents, "lapsed": lapsed})
    looked_at = [{digest for check, digest, _ in failures(record.form, one) if check.review} for one in cases]
    accepted = dict.fromkeys(looked_at[0] & looked_at[1], context.stamp)
    return Baseline(case, context.compared, accepted=accepted), context.pairs


def _relinked(context: _Merge, spec: Field, found: Cell | Items | Table, side: int) -> Cell | Items | Table:
    """A table with its links numbered as the merged rows are, since each reviewer has rows of their own."""
    for name, column in spec.columns.items():
        if isinstance(found, Table) and (numbers := context.numbers.get(column.row_of or "")):
            rows = tuple(row | {name: renumbered(row[name], numbers[side])} for row in found.rows)
            found = found.model_copy(update={"rows": rows})
    return found


def _both_answered(one: Cell | Items | Table, other: Cell | Items | Table) -> bool:
    """Whether both reviewers answered. "Does not apply", which follows from other answers, counts for one of them."""
    answered = [bool(it.review) or UNSEEN in it.reasons for it in (one, other)]
    return any(answered) and all(
        did or it.status == "not_applicable" for did, it in zip(answered, (one, other), strict=True)
    )


def _rows(
    context: _Merge, name: str, spec: Field, firsts: Sequence[Row], seconds: Sequence[Row], engine: Items | Table
) -> Items | Table:
    """Two reviewers' lists or tables merged row by row. A row of the engine's that neither kept is removed."""
    # After a rerun an overlay also has rows that its reviewer never saw. They are the engine's, and no answer.
    answered = ([row for row in rows if any(one.review for one in row.values())] for rows in (firsts, seconds))
    paired, given = list(_paired(spec, *answered)), rows_of(engine)
    theirs = match(
        spec,
        {at: traits(spec, *pair) for at, pair in enumerate(paired)},
        {index: traits(spec, row) for index, row in enumerate(given)},
        anywhere=True,
    )
    context.numbers[name] = [
        {index + 1: at + 1 for at, index in theirs.items()},
        _numbers(firsts, [pair[0] for pair in paired]),
        _numbers(seconds, [pair[1] for pair in paired]),
    ]
    rows = [
        _row(context, name, spec, at, *pair, given[theirs[at]] if at in theirs else {})
        for at, pair in enumerate(paired)
    ]
    context.pairs.append(Pair(name, all(_key(spec, one) == _key(spec, other) for one, other in paired)))
    removed = []
    for index in sorted(set(range(len(given))) - set(theirs.values())):
        row = given[index]
        if any(place.document in context.unseen for cell in row.values() for place in places_of(cell)):
            rows.append(
                {column: flagged(cell, _NOT_ANSWERED) if offered(cell) else cell for column, cell in row.items()}
            )
            context.numbers[name][0][index + 1] = len(rows)
        else:
            values = {column: offered(cell)[0] for column, cell in row.items() if offered(cell)}
            removed.append(Removed(**dict(context.stamp), values=values, rerun=context.rerun))
    review = Review(**dict(context.stamp), verdict="confirmed", before=Said(status=engine.status))
    return build_collection(spec, rows, (), review, removed)


def _numbers(own: Sequence[Row], merged: Sequence[Row]) -> dict[Value | None, int]:
    """For each of a reviewer's rows, its number once merged. It goes by identity, as two rows may be equal."""
    numbers = {id(row): number for number, row in enumerate(merged, 1)}
    return {number: numbers[id(row)] for number, row in enumerate(own, 1) if id(row) in numbers}


def _key(spec: Field, row: Row) -> Hashable:
    return tuple(
        key(column_spec, row.get(column, NOT_GIVEN).stated) for column, column_spec in columns_of(spec).items()
    )


def _paired(spec: Field, firsts: Sequence[Row], seconds: Sequence[Row]) -> Iterator[tuple[Row, Row]]:
    """The two reviewers' rows in pairs: equal rows in any order, then those that are most alike.

    A row that only one has is paired with an empty one.
    """
    unpaired: dict[Hashable, list[int]] = defaultdict(list)
    for index, row in enumerate(seconds):
        unpaired[_key(spec, row)].append(index)
    pairs = {at: equal.pop(0) for at, row in enumerate(firsts) if (equal := unpaired[_key(spec, row)])}
    ones = {at: traits(spec, row) for at, row in enumerate(firsts) if at not in pairs}
    others = {index: traits(spec, seconds[index]) for left in unpaired.values() for index in left}
    pairs |= match(spec, ones, others, anywhere=True)
    yield from ((row, seconds[pairs[at]] if at in pairs else {}) for at, row in enumerate(firsts))
    yield from (({}, seconds[index]) for index in sorted(others.keys() - pairs.values()))


def _row(context: _Merge, name: str, spec: Field, index: int, first: Row, second: Row, engine: Row) -> Row:
    """One merged row. Each comparison is recorded in `context`."""
    cells = {}
    for column, column_spec in columns_of(spec).items():
        one, other, own = (row.get(column, NOT_GIVEN) for row in (first, second, engine))
        if column_spec.row_of:
            if not (one.review or other.review) and (one.stated == other.stated or not (first and second)):
                cells[column] = unasked(one if first else other)
                continue
        elif not (_both_answered(one, other) if first and second else one.review or other.review):
            cells[column] = own
            continue
        in_table = bool(spec.columns)
        answers = (
            ReviewerAnswer(who=context.names[0], cell=one, lacks_row=in_table and not first),
            ReviewerAnswer(who=context.names[1], cell=other, lacks_row=in_table and not second),
        )
        compared = ComparedAnswers(answers=answers, engine=own, engine_lacks_row=in_table and not engine)
        context.compared[name, index, column] = compared
        agreed = same(column_spec, one.stated, other.stated)
        cells[column] = (
            _agreed(context, column_spec, one, other, own) if agreed else _disputed(context, column_spec, answers)
        )
        if new_values := contradictions(
            column or name, column_spec, own, (one.stated, other.stated), context.unseen, context.pages
        ):
            who, locale = " and ".join(context.names), context.record.form.locale
            cells[column] = reopened(column_spec, cells[column], who, new_values, context.unseen, locale)
        if in_table or not spec.many:
            context.pairs.append(_pair(f"{name}.{column}" if column else name, column_spec, answers))
    return cells


def _pair(path: str, spec: Field, answers: tuple[ReviewerAnswer, ReviewerAnswer]) -> Pair:
    """Two answers as the agreement statistics count them.

    A row that only one reviewer has is a disagreement in each column, and for kappa "no row" is one more option.
    """
    one, other = answers
    agreed = one.lacks_row == other.lacks_row and same(spec, one.cell.stated, other.cell.stated)
    options = ["no row" if answer.lacks_row else repr(answer.cell.stated) for answer in answers]
    return Pair(path, agreed, *options) if spec.options or spec.type == "bool" else Pair(path, agreed)


def _agreed(context: _Merge, spec: Field, one: Cell, other: Cell, engine: Cell) -> Cell:
    """The confirmed cell for two equal answers, with the evidence of both."""
    differs = context.rerun and disagrees(spec, engine, one.stated)
    before = one.review.before if context.rerun and one.review else engine.said
    rerun = engine.said if differs else None
    at_once = {answer.review.at_once for answer in (one, other) if answer.review} == {True}
    review = Review(**dict(context.stamp), verdict="confirmed", before=before, rerun=rerun, at_once=at_once)
    places = {(place.document, place.page, place.value_span or place.boxes): place for place in one.evidence}
    for place in other.evidence:
        places.setdefault((place.document, place.page, place.value_span or place.boxes), place)
    status: Status = "not_found" if one.stated is None else "found"
    cell = Cell(value=one.stated, status=status, confidence=1.0, evidence=tuple(places.values()), review=review)
    doubts = [reason for answer in (one, other) if answer.needs_review for reason in answer.reasons]
    return flagged(cell, doubts[0]) if doubts else cell


def _disputed(context: _Merge, spec: Field, answers: Sequence[ReviewerAnswer]) -> Cell:
    """The conflict for two different answers, with each as a rival."""
    rivals = tuple(
        Rival(value=one.cell.stated, confidence=1.0, evidence=one.cell.evidence)
        for one in answers
        if one.cell.stated is not None
    )
    said = ((one.who, one.cell.stated) for one in answers if not one.lacks_row)
    reason = differing(spec, said, context.record.form.locale)
    if lacking := next((one.who for one in answers if one.lacks_row), None):
        reason = reason.model_copy(update={"text": f"{reason.text.removesuffix('.')}, but {lacking} has no such row."})
    return Cell(status="conflict", needs_review=True, reasons=(reason,), rivals=rivals)
