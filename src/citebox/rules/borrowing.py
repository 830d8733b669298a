"""A summary is no surer than the values that it was written from."""

from collections.abc import Iterator
from datetime import datetime

from citebox.model.case import Case, Cell, Reason, cells_in
from citebox.model.form import Form
from citebox.model.summary import Borrowing
from citebox.rules.flagging import Flag
from citebox.rules.ordering import asked_behind, graph_of
from citebox.rules.paths import Fields, Result


def borrowing_flags(form: Form, case: Case, fields: Fields) -> Iterator[Flag]:
    """For each sentence that states a needed value which is in doubt or gone, and for what predates a correction."""
    for name, writing in case.run.summaries.items():
        paths = {cell.value: path for path, cell in cells_in(name, fields[name])}
        for one in writing.borrowed:
            if one.sentence in paths and one.field in fields and (text := _doubt(form, one, fields[one.field])):
                yield (paths[one.sentence],), Reason(code="rests_on_doubt", text=text)
    for name in sorted(form.written):
        if fields[name].status == "found" and (changed := _changed_since(form, name, fields, case.run.started)):
            text = f"A person has changed “{changed}” since this was written. Check it, or extract the case again."
            yield (name,), Reason(code="rests_on_doubt", text=text)


def _doubt(form: Form, borrowing: Borrowing, lender: Result) -> str | None:
    heading = form.fields[borrowing.field].heading(borrowing.field)
    giving = [cell for _, cell in cells_in("", lender) if cell.stated == borrowing.value]
    if not giving:
        return f"It takes a number, date or name from “{heading}”, which no longer gives that."
    if all(cell.needs_review for cell in giving):
        return f"It takes a number, date or name from “{heading}”, which needs review."
    return None


def _changed_since(form: Form, name: str, fields: Fields, started: datetime) -> str | None:
    """The heading of a needed field in which something was corrected, added or removed after the run began."""
    behind = asked_behind(form, {step for step in graph_of(form) if step[0] in form.fields[name].needs})
    for need in (need for need in form.fields if need in behind):
        result = fields[need]
        cells = (cell for _, cell in cells_in(need, result))
        times = [cell.review.when for cell in cells if cell.review and not cell.review.before.matches(cell.said)]
        times += [] if isinstance(result, Cell) else [one.when for one in result.removed]
        if any(when > started for when in times):
            return form.fields[need].heading(need)
    return None
