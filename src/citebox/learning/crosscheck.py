"""Cross-checks a language model's values against the local engine's. They err differently, so make a witness."""

from collections.abc import Mapping

from citebox import values
from citebox.learning import labels
from citebox.model.case import Case
from citebox.model.cell import Cell, Items, Reason, Rival, Table, cells_in
from citebox.model.form import Field, Form
from citebox.model.geometry import Span
from citebox.model.witnesses import MEANING, PRINT_DOUBTS
from citebox.rules.paths import Fields, Result, with_cells
from citebox.verify.cells import overall_status
from citebox.verify.reasons import in_quotes

_MOSTLY = 0.7


def can_crosscheck(form: Form) -> bool:
    """Whether the form has any field that `crosschecked` compares."""
    return any(_is_compared(field) for field in form.asked.fields.values())


def crosschecked(form: Form, case: Case, second: Fields) -> Case:
    """Returns the case with each value compared with the local engine's, in `second`.

    Agreement is the witness `two_readers`. A different value of which the local engine is sure needs review. Both also
    become signals.
    """
    compared: dict[str, Result] = {}
    for name, field in form.asked.fields.items():
        first, other = case.fields[name], second[name]
        if not _is_compared(field):
            continue
        if isinstance(first, Table) and isinstance(other, Table):
            compared[name] = _compared_rows(field, first, other)
        else:
            compared[name] = _compared(name, field, first, other, form.locale)
    return case.model_copy(update={"fields": case.fields | compared})


def _is_compared(field: Field) -> bool:
    """Whether a field is cross-checked. Rules, and no engine alone, settle the others."""
    return not (field.per_part or field.prefer or field.type == "summary" or field.looks_like == "signature")


def _compared(name: str, field: Field, first: Result, second: Result, locale: str | None) -> Result:
    others = [(cell.stated, cell) for _, cell in cells_in(name, second) if cell.stated is not None]
    is_judged = bool(field.options) or field.type == "bool"

    def judged(_: str, cell: Cell) -> Cell:
        if cell.stated is None and cell.status != "not_found":
            return cell
        if cell.stated is not None and others:
            same = next((other for _, other in others if _agree(field, cell, other)), None)
            signal = "second_agrees" if same else "second_differs"
            cell = cell.model_copy(update={"signals": cell.signals | {signal: 1.0}})
            if same:
                return _seconded(cell, same)
        is_unrelated = bool(cell.stated) and any(_may_be_unrelated(field, other) for _, other in others)
        has_rival = not field.many and any(not _overlap(cell, other) for _, other in others)
        is_declined = is_judged and _has_declined(second, cell)
        if cell.stated and (has_rival or is_declined or _is_settled(second)) and not is_unrelated:
            cell = _unseconded(cell)
        if not others or field.many or is_judged:
            return cell
        value, other = others[0]
        if not _is_sure_of_meaning(other) or _overlap(cell, other):
            return cell
        rival = Rival(value=value, confidence=other.confidence, evidence=other.evidence)
        cell = cell.model_copy(update={"alternatives": (rival, *cell.alternatives)})
        if is_unrelated:
            return cell
        shown = in_quotes(values.show(field.type, value, locale))
        text = f"A second, separate reader finds {shown} for this, on page {other.evidence[0].page}."
        reasons = (Reason(code="readers_differ", text=text), *cell.reasons)
        return cell.model_copy(update={"needs_review": True, "reasons": reasons})

    result = with_cells(name, first, judged)
    if isinstance(result, Items):
        return result.model_copy(update={"needs_review": overall_status(result.items, result.reasons)[1]})
    return result


def _compared_rows(table: Field, first: Table, second: Table) -> Table:
    """The table with the cells seconded that the local engine has at the same place, and in the same row.

    Two rows are the same if they agree in two cells, or in all that the model filled, or in the first cell and differ
    in none. Within one passage, the two may have found a value in different words.
    """
    naming = next(iter(table.columns))

    def agreeing(row: Mapping[str, Cell], other: Mapping[str, Cell]) -> dict[str, Cell]:
        filled = [name for name in table.columns if name in row and row[name].stated is not None]
        shared = [name for name in filled if name in other and other[name].stated is not None]
        alike = [name for name in shared if _agree_in_row(table.columns[name], row[name], other[name])]
        same = [name for name in alike if _overlap(row[name], other[name])]
        if table.has_passage and naming in same:
            same = [name for name in alike if name in same or table.columns[name].options]
        is_paired = len(same) >= min(2, len(filled)) or (naming in same and alike == shared)
        return {name: other[name] for name in same if is_paired}

    rows = []
    for row in first.rows:
        same = max((agreeing(row, other) for other in second.rows), key=len, default={})
        rows.append(row | {name: _seconded(row[name], other) for name, other in same.items()})
    _, review = overall_status([cell for row in rows for cell in row.values()], first.reasons)
    return first.model_copy(update={"rows": tuple(rows), "needs_review": review})


def _agree(field: Field, one: Cell, other: Cell) -> bool:
    """Whether two cells have the same value. A mended one need only be at the words that the other has as printed."""
    if one.stated is None or other.stated is None:
        return False
    place, own = other.evidence[0], one.evidence[0]
    is_at_same_words = (own.document, own.page, own.value_span) == (place.document, place.page, place.value_span)
    return labels.matches(field, one.stated, other.stated) or (own.support == "mended" and is_at_same_words)


def _agree_in_row(column: Field, one: Cell, other: Cell) -> bool:
    """Whether two cells of a column agree.

    Readers seldom begin a clause alike, so a passage need only have all of the other's words, and few more.
    """
    if not (one.evidence and other.evidence):
        return one.stated == other.stated
    if column.passage and column.type == "text" and not column.options and _overlap(one, other):
        own, (start, end) = (cell.evidence[0].value_span or cell.evidence[0].span for cell in (one, other))
        is_on_one_page = len({(place.document, place.page) for place in (*one.evidence, *other.evidence)}) == 1
        if is_on_one_page and own.covers(Span(start, end - 1)) and end - start >= _MOSTLY * (own.end - own.start):
            return True
    return _agree(column, one, other)


def _is_sure_of_meaning(cell: Cell) -> bool:
    """Whether nothing but the print is in doubt."""
    return not cell.needs_review or all(reason.code in PRINT_DOUBTS for reason in cell.reasons)


def _is_settled(result: Result) -> bool:
    """Whether the local engine is sure what the field's values are, or that it has none."""
    found = [cell for _, cell in cells_in("", result) if cell.stated is not None]
    return all(map(_is_sure_of_meaning, found)) if found else not result.needs_review


def _has_declined(result: Result, cell: Cell) -> bool:
    """Whether the local engine weighed the very words that a cell cites, and took no answer from them."""
    return isinstance(result, Cell) and result.status == "not_found" and _overlap(cell, result)


def _unseconded(cell: Cell) -> Cell:
    """The cell without the encoders' witness.

    Asked about one passage, they agree with whatever fits the question: an indemnity passes for insurance. The local
    engine has had them weigh the whole document, so its word goes before theirs.
    """
    if "two_readers" not in cell.witnesses or "caption" in cell.witnesses:
        return cell
    reason = Reason(code=MEANING.reason.code, text=f"{MEANING.reason.text} A second reader does not take it for that.")
    witnesses = tuple(witness for witness in cell.witnesses if witness != "two_readers")
    return cell.model_copy(update={"witnesses": witnesses, "reasons": (*cell.reasons, reason), "needs_review": True})


def _seconded(cell: Cell, other: Cell) -> Cell:
    """The cell with the witness of the local engine's `other`, and with the place that it cites if that is another.

    A judgement that both make stands against a "not" in its quote: "may not assign without consent" is a yes.
    """
    settled: set[str] = {MEANING.reason.code}
    if cell.evidence[0].support == "judged" and (_overlap(cell, other) or not other.needs_review):
        settled |= {"negated"} - {reason.code for reason in other.reasons}
    if len(cell.evidence) == 1 and _overlap(cell, other):  # the other came to this very place by itself
        settled |= {"ambiguous_place"} - {reason.code for reason in other.reasons}
    reasons = tuple(reason for reason in cell.reasons if reason.code not in settled)
    if reasons == cell.reasons:
        return cell
    return cell.left_with(reasons).model_copy(
        update={
            "witnesses": tuple(dict.fromkeys(("two_readers", *cell.witnesses))),
            "evidence": cell.evidence if _overlap(cell, other) else (*cell.evidence, *other.evidence[:1]),
        }
    )


def _may_be_unrelated(field: Field, other: Cell) -> bool:
    """Whether the local engine's words merely follow the field's name, as a signer's "Title:" does an agreement's.

    Nothing shows that free text is of the kind asked for. Captions that the form lists are its writer's word, and hold.
    """
    is_free_text = field.type == "text" and not (field.options or field.looks_like or field.captions)
    return is_free_text and bool(field.ask) and "caption" in other.witnesses


def _overlap(one: Cell, other: Cell) -> bool:
    """Whether two cells cite some of the same words. Engines that take more or fewer of them found the same thing."""
    return any(
        (here.document, here.page) == (there.document, there.page)
        and (here.value_span or here.span).overlaps(there.value_span or there.span)
        for here in one.evidence
        for there in other.evidence
    )
