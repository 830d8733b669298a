"""Flags a model's answers that rest on doubtful values. An answer is no surer than what the model was given."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from citebox.model.case import Case
from citebox.model.cell import Cell, Reason, cells_in
from citebox.model.form import Form
from citebox.model.summary import Borrowing
from citebox.rules.dependencies import asked_behind, graph_of
from citebox.rules.flags import Flag
from citebox.rules.paths import Fields, Result

_NOT_KNOWN = ("unread", "unsupported", "conflict")


def borrowing_flags(form: Form, case: Case, fields: Fields) -> Iterator[Flag]:
    """A flag for each answer that rests on another field which is no longer sure.

    That is a sentence that states a needed value which is in doubt or gone, or a field that was answered from a value
    which a second opinion doubts or a person has changed since.
    """
    for name, writing in case.run.summaries.items():
        paths = {cell.value: path for path, cell in cells_in(name, fields[name])}
        for one in writing.borrowed:
            if one.sentence in paths and one.field in fields and (text := _doubt(form, one, fields[one.field])):
                yield (paths[one.sentence],), Reason(code="rests_on_doubt", text=text)
    if not any(field.needs for field in form.fields.values()):
        return
    problems = {
        name: text for name in form.fields if (text := _problem_with(form, name, fields[name], case.run.started))
    }
    for name, field in form.asked.fields.items():
        # The local engine makes no use of what a field needs.
        was_given = field.needs and (case.run.engine == "llm" or name in form.written)
        if (
            was_given
            and fields[name].status in ("found", "not_found")
            and (text := _premise(form, name, fields, problems))
        ):
            yield (name,), Reason(code="rests_on_doubt", text=text)


def _doubt(form: Form, borrowing: Borrowing, lender: Result) -> str | None:
    """Why a sentence cannot be sure of a value that it took from `lender`; None if it can."""
    heading = form.fields[borrowing.field].heading(borrowing.field)
    giving = [cell for _, cell in cells_in("", lender) if cell.stated == borrowing.value]
    if not giving:
        return f"It takes a value from “{heading}”, which no longer gives that."
    if all(cell.needs_review for cell in giving):
        return f"It takes a value from “{heading}”, which needs review."
    return None


def _premise(form: Form, name: str, fields: Fields, problems: Mapping[str, str]) -> str | None:
    """Why a field cannot be sure of the values that it was given. `problems` reaches it by way of other fields too."""
    needs = form.fields[name].needs
    behind = asked_behind(form, {step for step in graph_of(form) if step[0] in needs}) - {name} if problems else ()
    if text := next((text for need, text in problems.items() if need in behind), None):
        return text
    for need in needs if name in form.written else ():
        if need in fields and fields[need].needs_review and fields[need].status in _NOT_KNOWN:
            return f"It was written without “{form.fields[need].heading(need)}”, which is not known yet."
    return None


def _problem_with(form: Form, name: str, result: Result, started: datetime) -> str | None:
    """Why a field is no longer a safe basis for others; None if it is."""
    heading = form.fields[name].heading(name)
    if _changed_since(result, started):
        return f"A person has changed “{heading}” since this was written. Check it, or have the case read again."
    reasons = (reason for _, cell in cells_in(name, result) if cell.needs_review for reason in cell.reasons)
    if any(reason.code == "meaning_doubted" for reason in reasons):
        return f"It builds on “{heading}”, which a second opinion doubts."
    return None


def _changed_since(result: Result, started: datetime) -> bool:
    """Whether something in it was corrected, added or removed after the run began."""
    cells = (cell for _, cell in cells_in("", result))
    times = [cell.review.when for cell in cells if cell.review and not cell.review.before.matches(cell.said)]
    times += [] if isinstance(result, Cell) else [one.when for one in result.removed]
    return any(when > started for when in times)
