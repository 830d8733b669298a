"""What decisions do to the scope: a part is let in or left out, and what it gave stands or is withdrawn."""

from collections.abc import Callable, Sequence

from citebox.model.case import THRESHOLD, Case, CaseDocument, Cell, Evidence, Items, Reason, Rival, Table
from citebox.model.decision import ITEM
from citebox.model.form import Field, Form
from citebox.model.part import Part, Point
from citebox.review.cells import flagged
from citebox.review.comparison import Row, rows_of
from citebox.review.rows import GAPS, Line, gathered
from citebox.rules.paths import Result
from citebox.rules.scope import grounds_of, is_decided, part_at, places_of, scope_fields, scope_of

Key = tuple[str, Point]
Lines = dict[str, list[Line]]
_DOUBTED = Reason(code="low_confidence", text="The value that is left, with another source out of scope, is not sure.")


def rescoped(form: Form, base: Case, case: Case, lines: Lines) -> tuple[Case, Lines]:
    """`case` is `base` with the decisions on it, and `lines` are the rows of its lists."""
    names = scope_fields(form) if any(document.parts for document in case.documents) else []
    if not any(is_decided(case.fields[name]) for name in names):
        return case, lines
    documents = _judged(form, base, case, lines)
    out = {(one.id, part.start) for one in documents for part in one.parts if part.scope == "out"}
    unasked = [
        Reason(
            code="not_asked", text=f"“{part.title}” in {one.name} is now in scope. Extract the case again to read it."
        )
        for one in documents
        for part in one.parts
        if part.scope != "out" and not part.asked
    ]
    fields, kept = dict(case.fields), dict(lines)

    def stands(place: Evidence) -> bool:
        return _key(documents, place) not in out

    for name in fields.keys() - set(names):
        result, spec = fields[name], form.fields[name]
        if isinstance(result, Cell):
            fields[name] = _awaiting(_withdrawn(result, stands), unasked)
        elif result.status != "not_applicable":
            kept[name] = [line for line in lines[name] if _row_stands(spec, line.cells, stands)]
            rows = [{column: _withdrawn(cell, stands) for column, cell in line.cells.items()} for line in kept[name]]
            review = None if unasked else result.review
            fields[name] = gathered(spec, rows, (*unasked, *result.reasons), review, result.removed)
    return case.model_copy(update={"fields": fields, "documents": documents}), kept


def _judged(form: Form, base: Case, case: Case, lines: Lines) -> tuple[CaseDocument, ...]:
    """Each part's scope anew, where a decision touches one of its own values."""
    own: dict[Key, dict[str, Result]] = {}
    touched: set[Key] = set()
    listed = [(one.id, part.start) for one in base.documents for part in one.parts if part.asked]
    names = scope_fields(form)
    for name in names:
        before = rows_of(base.fields[name])
        # A decision may cite a cover sheet, so an item belongs to the part that the run gave it for.
        in_order = form.fields[name].per_part and len(before) == len(listed)
        homes = list[Key | None](listed) if in_order else [_home(base.documents, row) for row in before]
        rows: dict[Key | None, list[Row]] = {}
        for line in lines[name]:
            home = _home(case.documents, line.cells) if line.mark.index is None else homes[line.mark.index]
            rows.setdefault(home, []).append(line.cells)
            touched |= {home} if home and any(cell.review for cell in line.cells.values()) else set()
        left = {line.mark.index for line in lines[name]}
        touched |= {home for index, home in enumerate(homes) if home and index not in left}
        whole = case.fields[name]
        assert isinstance(whole, Items | Table)
        touched |= set(listed) if whole.review else set()
        for home in {*listed, *filter(None, rows)}:
            if not form.fields[name].per_part:
                reasons = tuple(reason for reason in whole.reasons if reason.code != "scope_unknown")
                own.setdefault(home, {})[name] = gathered(
                    form.fields[name], rows.get(home, []), reasons, whole.review, ()
                )
            elif home in rows:
                own.setdefault(home, {})[name] = max(
                    (row[ITEM] for row in rows[home]), key=lambda one: bool(one.review)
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


def _home(documents: Sequence[CaseDocument], row: Row) -> Key | None:
    return next((_key(documents, place) for place in _places(row)), None)


def _row_stands(spec: Field, row: Row, stands: Callable[[Evidence], bool]) -> bool:
    """A sentence needs each of its quotes."""
    places = _places(row)
    return not places or (all if spec.type == "summary" else any)(map(stands, places))


def _withdrawn(cell: Cell, stands: Callable[[Evidence], bool]) -> Cell:
    """The cell as the sources that are left would have made it."""

    def left(rivals: Sequence[Rival]) -> tuple[Rival, ...]:
        thinned = (one.model_copy(update={"evidence": tuple(filter(stands, one.evidence))}) for one in rivals)
        return tuple(one for one in thinned if one.evidence)

    evidence, rivals = tuple(filter(stands, cell.evidence)), left(cell.rivals)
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
        return Cell(status="unread", needs_review=True, reasons=gaps) if gaps else Cell(status="not_found")
    [last] = rivals
    reasons = (*((_DOUBTED,) if last.confidence < THRESHOLD else ()), *gaps)
    return Cell(**dict(last), status="found", needs_review=bool(reasons), reasons=reasons)


def _unopposed(cell: Cell) -> Cell:
    reasons = tuple(reason for reason in cell.reasons if reason.code not in ("sources_differ", "preferred"))
    return cell.model_copy(update={"reasons": reasons, "needs_review": cell.needs_review and bool(reasons)})


def _awaiting(cell: Cell, unasked: Sequence[Reason]) -> Cell:
    if not unasked or cell.status == "not_applicable":
        return cell
    if cell.status == "not_found" and not cell.review:
        cell = Cell(status="unread")
    for reason in unasked:
        cell = flagged(cell, reason)
    return cell
