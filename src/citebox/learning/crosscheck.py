"""Cross-checks a language model's values against the local engine's."""

from citebox import values
from citebox.learning import labels
from citebox.model.case import Case, Cell, Items, Reason, Rival, Table, cells_in
from citebox.model.form import Field, Form
from citebox.rules.paths import Fields, with_cells
from citebox.verify.reasons import in_quotes


def can_crosscheck(form: Form) -> bool:
    """Whether the form has any field that `crosschecked` compares."""
    return any(_is_compared(field) for field in form.asked.fields.values())


def crosschecked(form: Form, case: Case, second: Fields) -> Case:
    """Returns the case with each value compared with the local engine's, in `second`.

    Agreement and disagreement become signals. A different value of which the local engine is sure also needs review.
    """
    compared = {
        name: _compared(name, field, case.fields[name], second[name], form.locale)
        for name, field in form.asked.fields.items()
        if _is_compared(field)
    }
    return case.model_copy(update={"fields": case.fields | compared})


def _is_compared(field: Field) -> bool:
    """Whether a field is cross-checked. Rows would have to be paired first, and an option takes a model's judgement."""
    return not (field.columns or field.options or field.per_part or field.prefer or field.type == "bool")


def _compared(
    name: str, field: Field, first: Cell | Items | Table, second: Cell | Items | Table, locale: str | None
) -> Cell | Items | Table:
    others = [(cell.stated, cell) for _, cell in cells_in(name, second) if cell.stated is not None]

    def judged(_: str, cell: Cell) -> Cell:
        if not others or (cell.stated is None and cell.status != "not_found"):
            return cell
        if cell.stated is not None:
            own = cell.stated
            agrees = any(labels.matches(field, own, value) for value, _ in others)
            signal = "second_agrees" if agrees else "second_differs"
            cell = cell.model_copy(update={"signals": cell.signals | {signal: 1.0}})
            if agrees:
                return cell
        value, other = others[0]
        if field.many or other.needs_review or _overlap(cell, other):
            return cell
        shown = in_quotes(values.show(field.type, value, locale))
        text = f"The local reader finds {shown} for this, on page {other.evidence[0].page}."
        reasons = (Reason(code="readers_differ", text=text), *cell.reasons)
        rival = Rival(value=value, confidence=other.confidence, evidence=other.evidence)
        return cell.model_copy(
            update={"needs_review": True, "reasons": reasons, "alternatives": (rival, *cell.alternatives)}
        )

    return with_cells(name, first, judged)


def _overlap(one: Cell, other: Cell) -> bool:
    """Whether two cells cite some of the same words. Engines that take more or fewer of them found the same thing."""
    return any(
        (here.document, here.page) == (there.document, there.page) and here.value_span.overlaps(there.value_span)
        for here in one.evidence
        for there in other.evidence
        if here.value_span and there.value_span
    )
