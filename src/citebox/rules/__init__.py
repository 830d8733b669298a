"""Computed fields and checks: engines list facts, and rules draw the conclusions."""

from collections.abc import Mapping

from citebox.model.base import Value
from citebox.model.case import Case, Check
from citebox.model.cell import Reason
from citebox.model.form import Form
from citebox.rules.checks import check
from citebox.rules.dependencies import asked_behind, graph_of, needs_of
from citebox.rules.facts import remarks_of
from citebox.rules.fields import SettledFields, evaluate_condition
from citebox.rules.flags import Flag, flagged, is_unwritten, unflagged
from citebox.rules.inherited_doubts import borrowing_flags
from citebox.rules.nesting import with_nesting
from citebox.rules.paths import Fields, Result
from citebox.rules.scope import scope_flags, with_citing_fields
from citebox.rules.sums import with_sum_witnesses

__all__ = ["checks_to_show", "derive", "fields_behind", "holds", "settled", "waits_for"]


def derive(form: Form, case: Case) -> Case:
    """The case with its fields computed, its checks made and its cells flagged for review.

    It takes an engine's cells, or an earlier result with decisions made on it.

    All that an earlier call added is worked out again, so a check that now passes releases its cells. So does
    one that has a `review`, as long as it finds the same.
    """
    documents, nested = with_citing_fields(case.documents, case.fields), with_nesting(form, case.fields)
    case = case.model_copy(update={"documents": documents, "fields": nested, "shape": form.shape})
    state = SettledFields(form, case.inputs, unflagged(case.fields), case.documents)
    reviews = {(one.name, one.details): one.review for one in case.checks if one.review}
    checked = [
        (made.model_copy(update={"review": reviews.get((made.name, made.details))}) if reviews else made, findings)
        for made, findings in (check(assertion, state) for assertion in form.checks)
    ]
    flags: list[Flag] = [
        (
            finding.paths,
            Reason(code="check_failed" if finding.result == "failed" else "needs_person", text=finding.text),
        )
        for made, findings in checked
        for finding in findings
        if (finding.result == "failed" and made.needs_review) or finding.needs_person
    ]
    doubts = (remark for remark in remarks_of(state.names.values()) if remark.code == "needs_person")
    flags += [(doubt.paths, Reason(code="needs_person", text=doubt.text)) for doubt in doubts]
    flags += [
        (state.may_not_apply, Reason(code="needs_person", text="It may not apply, as its condition is not known."))
    ]
    flags += scope_flags(form, case.documents, state.fields)
    summed = {path for _, findings in checked for finding in findings if finding.is_sum for path in finding.paths}
    witnessed = with_sum_witnesses(state.fields, summed)
    fields = flagged(form, witnessed, flags, case.fields)
    # A doubt passes from one summary to the next that needs it.
    while borrowed := [flag for flag in borrowing_flags(form, case, fields) if flag not in flags]:
        flags += borrowed
        fields = flagged(form, witnessed, flags, case.fields)
    return case.model_copy(update={"fields": fields, "checks": tuple(result for result, _ in checked)})


def checks_to_show(form: Form, case: Case) -> list[Check]:
    """The case's checks, without those that cannot be made because no model was there to write what they test."""
    unwritten = {name for name in form.written if is_unwritten(case.fields[name])}
    behind = {
        one.name: asked_behind(form, needs_of(one.condition, form, one.table)) for one in form.checks if unwritten
    }
    return [one for one in case.checks if one.result != "unknown" or unwritten.isdisjoint(behind.get(one.name, ()))]


def settled(form: Form, inputs: Mapping[str, Value], fields: Fields) -> dict[str, Result]:
    """Every field's value as far as `fields` decide it, for asking a later question.

    A field that they leave out is unread.
    """
    return SettledFields(form, inputs, unflagged(fields)).fields


def holds(condition: str, form: Form, inputs: Mapping[str, Value], fields: Fields) -> bool | None:
    """Whether a `scope` or a `when` is true of these fields; None if unknown.

    A field that they leave out is unknown.
    """
    state = SettledFields(form, inputs, unflagged(fields))
    value = evaluate_condition(condition, state.visible(), state.evaluator()).value
    return value if isinstance(value, bool) else None


def fields_behind(expression: str, form: Form) -> set[str]:
    """The asked fields on which an expression rests, also by way of computed ones."""
    return asked_behind(form, needs_of(expression, form))


def waits_for(name: str, form: Form) -> set[str]:
    """The asked fields that must be answered before this one is asked, for its `needs` and its `when`."""
    field = form.fields[name]
    needed = {step for step in graph_of(form) if step[0] in field.needs}
    return asked_behind(form, needed | (needs_of(field.when, form) if field.when else set())) - {name}
