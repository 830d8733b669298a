"""Working out the scope again after decisions: a part is let in or left out, and its values stay or are withdrawn."""

from collections.abc import Callable, Sequence

from citebox.model.case import Case, CaseDocument
from citebox.model.cell import Cell, Evidence, Items, Reason, Rival, Table
from citebox.model.decision import ITEM
from citebox.model.form import Field, Form
from citebox.model.part import Part, Point
from citebox.model.witnesses import absence, doubts_in, missing
from citebox.review.cells import flagged
from citebox.review.comparison import Row, rows_of
from citebox.review.rows import GAPS, RowState, build_collection
from citebox.rules.paths import Result
from citebox.rules.scope import grounds_of, is_decided, part_at, places_of, scope_fields, scope_of

Key = tuple[str, Point]
RowStates = dict[str, list[RowState]]


def rescoped(form: Form, base: Case, case: Case, states: RowStates) -> tuple[Case, RowStates]:
    """The case and its rows without what was read from parts that decisions have put out of scope.

    `case` is `base` with the decisions applied, and `states` are the rows of its lists.
    """
    names = scope_fields(form) if any(document.parts for document in case.documents) else []
    if not any(is_decided(case.fields[name]) for name in names):
        return case, states
    documents = _with_new_scopes(form, base, case, states)
    out = {(one.id, part.start) for one in documents for part in one.parts if part.scope == "out"}
    unasked = [
        Reason(code="not_asked", text=f"“{part.title}” in {one.name} is now in scope. Have the case read again.")
        for one in documents
        for part in one.parts
        if part.scope != "out" and not part.asked
    ]
    fields, kept = dict(case.fields), dict(states)

    def in_scope(place: Evidence) -> bool:
        return _key(documents, place) not in out

    for name in fields.keys() - set(names):
        result, spec = fields[name], form.fields[name]
        if isinstance(result, Cell):
            fields[name] = _flag_unasked(_withdrawn(result, in_scope), unasked)
        elif result.status != "not_applicable":
            kept[name] = [state for state in states[name] if _row_in_scope(spec, state.cells, in_scope)]
            rows = [
                {column: _withdrawn(cell, in_scope) for column, cell in state.cells.items()} for state in kept[name]
            ]
            review = None if unasked else result.review
            fields[name] = build_collection(spec, rows, (*unasked, *result.reasons), review, result.removed)
    return case.model_copy(update={"fields": fields, "documents": documents}), kept


def _with_new_scopes(form: Form, base: Case, case: Case, states: RowStates) -> tuple[CaseDocument, ...]:
    """The documents, with each part's scope worked out again where a decision touches one of its own values."""
    own: dict[Key, dict[str, Result]] = {}
    touched: set[Key] = set()
    listed = [(one.id, part.start) for one in base.documents for part in one.parts if part.asked]
    names = scope_fields(form)
    for name in names:
        before = rows_of(base.fields[name])
        # A decision may cite a cover sheet, so an item belongs to the part that the run gave it for.
        in_order = form.fields[name].per_part and len(before) == len(listed)
        part_keys = list[Key | None](listed) if in_order else [_part_of(base.documents, row) for row in before]
        rows: dict[Key | None, list[Row]] = {}
        for state in states[name]:
            part_key = (
                _part_of(case.documents, state.cells) if state.mark.index is None else part_keys[state.mark.index]
            )
            rows.setdefault(part_key, []).append(state.cells)
            touched |= {part_key} if part_key and any(cell.review for cell in state.cells.values()) else set()
        left = {state.mark.index for state in states[name]}
        touched |= {part_key for index, part_key in enumerate(part_keys) if part_key and index not in left}
        whole = case.fields[name]
        assert isinstance(whole, Items | Table)
        touched |= set(listed) if whole.review else set()
        for part_key in {*listed, *filter(None, rows)}:
            if not form.fields[name].per_part:
                reasons = tuple(reason for reason in whole.reasons if reason.code != "scope_unknown")
                own.setdefault(part_key, {})[name] = build_collection(
                    form.fields[name], rows.get(part_key, []), reasons, whole.review, ()
                )
            elif part_key in rows:
                own.setdefault(part_key, {})[name] = max(
                    (row[ITEM] for row in rows[part_key]), key=lambda one: bool(one.review)
                )

    def judged(id: str, part: Part) -> Part:
        if (id, part.start) not in touched:
            return part
        values = own.get((id, part.start), {})
        is_removed = part.asked and len(values) < len(names)
        scope = "out" if is_removed else scope_of(form, case.inputs, values)
        grounds = grounds_of(values) if scope == "out" and not is_removed else ()
        return part.model_copy(update={"scope": scope, "grounds": grounds, "decided": True})

    return tuple(
        one.model_copy(update={"parts": tuple(judged(one.id, part) for part in one.parts)}) for one in case.documents
    )


def _key(documents: Sequence[CaseDocument], place: Evidence) -> Key | None:
    found = part_at(documents, place)
    return (found[0].id, found[1].start) if found else None


def _places(row: Row) -> list[Evidence]:
    return [place for cell in row.values() for place in places_of(cell)]


def _part_of(documents: Sequence[CaseDocument], row: Row) -> Key | None:
    return next((_key(documents, place) for place in _places(row)), None)


def _row_in_scope(spec: Field, row: Row, in_scope: Callable[[Evidence], bool]) -> bool:
    """Whether any of a row's evidence is in scope. A summary's sentence needs all of its quotes."""
    places = _places(row)
    return not places or (all if spec.type == "summary" else any)(map(in_scope, places))


def _withdrawn(cell: Cell, in_scope: Callable[[Evidence], bool]) -> Cell:
    """The cell as the sources that are left would have made it."""

    def left(rivals: Sequence[Rival]) -> tuple[Rival, ...]:
        thinned = (one.model_copy(update={"evidence": tuple(filter(in_scope, one.evidence))}) for one in rivals)
        return tuple(one for one in thinned if one.evidence)

    evidence, rivals = tuple(filter(in_scope, cell.evidence)), left(cell.rivals)
    thinned = cell.model_copy(update={"evidence": evidence, "rivals": rivals, "alternatives": left(cell.alternatives)})
    if (evidence, rivals) == (cell.evidence, cell.rivals) or cell.status not in ("found", "conflict", "unsupported"):
        return thinned
    gaps = tuple(reason for reason in cell.reasons if reason.code in GAPS)
    if evidence:
        return thinned if rivals or not cell.rivals else _unopposed(thinned)
    if len(rivals) > 1:
        differ = Reason(code="sources_differ", text="The sources in scope give different values.")
        return Cell(status="conflict", needs_review=True, reasons=(differ, *gaps), rivals=rivals)
    if not rivals:
        return absence(gaps, is_searched="searched" in cell.witnesses)
    [last] = rivals
    # A conflict does not say which of its values a doubt is about, so the one that is left keeps them all.
    doubts = (reason for reason in doubts_in(cell.reasons) if reason.code not in ("sources_differ", "preferred"))
    reasons = (*missing(last.witnesses), *doubts)
    return Cell(**dict(last), status="found", needs_review=bool(reasons), reasons=reasons)


def _unopposed(cell: Cell) -> Cell:
    reasons = tuple(reason for reason in cell.reasons if reason.code not in ("sources_differ", "preferred"))
    return cell.model_copy(update={"reasons": reasons, "needs_review": cell.needs_review and bool(reasons)})


def _flag_unasked(cell: Cell, unasked: Sequence[Reason]) -> Cell:
    """The cell flagged for each part that has come into scope without having been extracted."""
    if not unasked or cell.status == "not_applicable":
        return cell
    if cell.status == "not_found" and not cell.review:
        cell = Cell(status="unread")
    for reason in unasked:
        cell = flagged(cell, reason)
    return cell
