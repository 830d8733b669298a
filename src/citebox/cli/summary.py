"""The closing table of a case's values, and what the run cost or failed at."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from rich import box
from rich.table import Table as Grid
from rich.text import Text

from citebox import rules, values
from citebox.cli import terminal
from citebox.model.case import Case, Check, Dossier
from citebox.model.cell import Cell, Items, Table
from citebox.model.document import Document
from citebox.model.form import Field
from citebox.model.nesting import numbered
from citebox.model.run import Usage
from citebox.run.documents import unread_messages

_NO_VALUE = {
    "not_found": "not found",
    "not_applicable": "does not apply",
    "unsupported": "no evidence",
    "conflict": "sources differ",
    "unread": "could not read",
}
_ALL_CLEAR = "Nothing is marked for review."
_SHORT = {"check_failed": "A check failed.", "input_needs_review": "See its inputs."}
"""A failed check's own sentence stands once, under the table."""
_MAX_LINES = 12

_Line = list[tuple[Field, Cell]]


def show_values(dossier: Dossier, reported: bool = True) -> None:
    """Prints a case's values and checks. `reported` says that a report has the rows that are left out."""
    case, form = dossier.case, dossier.form
    title = terminal.plain(f"\n{form.heading}: {case.case}\n", "bold")
    terminal.results.print(title, *_sorting(case), sep="\n")
    if case.form is None:
        return
    grid = Grid("Field", "Value", "Where", "Review", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in grid.columns:
        column.overflow = "fold"  # an ellipsis would show a value other than the one found
    for name, field in form.fields.items():
        lines = [] if field.working else _lines(field, case.fields[name])
        for index, line in enumerate(lines[:_MAX_LINES]):
            grid.add_row(
                terminal.plain("" if index else field.heading(name)),
                Text(" · ").join(_value(cell, of, form.locale) for of, cell in line),
                _where(line[0][1], case),
                terminal.plain(_why(cell for _, cell in line), "yellow"),
            )
        if len(lines) > _MAX_LINES:
            grid.add_row("", Text(f"and {len(lines) - _MAX_LINES} more{' in the report' * reported}", "dim"))
    doubtful = sum(field.needs_review for field in case.fields.values())
    verdict = f"{doubtful} of {len(case.fields)} fields to review."
    verdict = (
        verdict if doubtful else "A failed check needs review." if case.needs_review and case.checks else _ALL_CLEAR
    )
    terminal.results.print(grid, *_checks(rules.checks_to_show(form, case)), Text(f"\n{verdict}"), sep="\n")


def _sorting(case: Case) -> Iterator[Text]:
    """Why the case has its form or has none, with the words that speak for each form."""
    if case.sorting is None:
        return
    advice = " It waits for a person to choose its form." * case.is_unsorted
    yield terminal.plain(case.sorting.reason + advice, "yellow" if advice else "dim")
    for fit in case.sorting.shown(case.form):
        quotes = ", ".join(f'"{" ".join(one.quote.split())}" (p. {one.page})' for one in fit.evidence)
        yield terminal.plain(f"For {fit.title}: {quotes}", "dim")
    if case.form:
        yield Text()


def _checks(checks: Sequence[Check]) -> Iterator[Text]:
    if checks:
        yield Text()
    for result, verdict, style in (("failed", "Check failed", "bold red"), ("unknown", "Not checked", "yellow")):
        for check in checks:
            if check.result == result:
                looked = f" Looked at by {check.review.who}." if check.review else ""
                yield Text.assemble((verdict, style), terminal.plain(f" ({check.name}): {check.text}{looked}"))
    if passed := [check.name for check in checks if check.result == "passed"]:
        yield terminal.plain(f"Checks passed: {', '.join(passed)}.", "dim")


def _why(cells: Iterable[Cell]) -> str:
    """Why these cells need review: each one's first reason. The report gives the rest."""
    firsts = (cell.reasons[0] for cell in cells if cell.needs_review and cell.reasons)
    return " ".join(dict.fromkeys(_SHORT.get(reason.code, reason.text) for reason in firsts))


def _lines(field: Field, result: Cell | Items | Table) -> list[_Line]:
    """A line for a cell, an item or a row, after one for what is said of a list as a whole."""
    if isinstance(result, Cell):
        return [[(field, result)]]
    if isinstance(result, Items):
        lines = [[(field, cell)] for cell in result.items]
    else:
        rows = ((_number(result, index), _row(field, row)) for index, row in enumerate(result.rows))
        lines = [number * bool(field.within or field.lists) + line for number, line in rows if line]
    if not lines or (result.needs_review and any(reason.code not in _SHORT for reason in result.reasons)):
        whole = Cell(
            status="found" if lines else result.status,
            needs_review=result.needs_review,
            reasons=result.reasons,
            inputs=None if lines else result.inputs,
        )
        lines.insert(0, [(field, whole)])
    return lines


def _number(table: Table, index: int) -> _Line:
    """A row's number, such as `row 2.1`, which shows whose a nested row is. It stands where the row is cited."""
    cited = (cell for cell in table.rows[index].values() if cell.status == "found")
    place = next(cited, Cell(status="found")).model_copy(update={"needs_review": False})
    return [(Field(), place.model_copy(update={"value": f"row {numbered(table.row_path('', index))}"}))]


def _row(table: Field, row: dict[str, Cell]) -> _Line:
    shown = ((table.columns[name], cell) for name, cell in row.items() if not table.columns[name].working)
    return [(column, cell) for column, cell in shown if cell.value is not None or cell.needs_review]


def _value(cell: Cell, field: Field, locale: str | None) -> Text:
    if cell.value is not None:
        return terminal.plain(values.written(field, cell.value, locale), "bold")
    if not cell.needs_review and any(reason.code == "needs_model" for reason in cell.reasons):
        return Text("left to a model", "italic dim")
    if cell.inputs is not None and cell.status != "not_applicable":
        is_empty = (field.many or field.columns) and all(reason.code != "not_computed" for reason in cell.reasons)
        return Text("unknown" if cell.status == "unread" else "none" if is_empty else "not determined", "italic dim")
    rivals = ": " + " or ".join(values.written(field, rival.value, locale) for rival in cell.rivals)
    return terminal.plain(_NO_VALUE.get(cell.status, "") + (rivals if cell.rivals else ""), "italic dim")


def _where(cell: Cell, case: Case) -> Text:
    if cell.inputs is not None:
        return Text("computed")
    if cell.status != "found" or not cell.evidence:
        return Text("" if cell.value is None else _NO_VALUE["not_found"], "italic dim")
    best = cell.evidence[0]
    name = next(document.name for document in case.documents if document.id == best.document)
    return terminal.plain(f"{name}, p. {best.page}" if len(case.documents) > 1 else f"p. {best.page}")


def show_run(dossier: Dossier, told: Collection[str] = ()) -> None:
    """Prints what a run could not read, failed at, noted and cost, without the notes that were `told` already."""
    run = dossier.case.run
    for document in dossier.documents:
        show_unread(document)
    for failure in run.failures:
        terminal.complain(failure)
    for note in run.notes:
        if note not in told:
            terminal.tell(note, "yellow")
    if run.usage:
        show_usage(run.usage, run.seconds)
    if run.look:
        from citebox.reports.pictures_sent import pictures_sent  # the reports are slow to import
        from citebox.reports.translations import translation_for

        terminal.tell(f"Pictures sent: {' '.join(pictures_sent(dossier.case, translation_for('en')))}")


def show_usage(usage: Usage, seconds: float) -> None:
    """Prints the model's requests and tokens."""
    terminal.tell(
        f"Model {usage.model}, prompt version {usage.prompt_version}. Requests: {usage.requests} sent, "
        f"{usage.reused} reused. Tokens: {usage.prompt_tokens:,} in, {usage.completion_tokens:,} out. "
        f"Time: {seconds:.1f} s."
    )


def show_unread(document: Document) -> None:
    """Prints which of a document's pages and figures were not read, and why."""
    if left := sum(page.figures_left for page in document.pages):
        terminal.tell(
            f"{document.name} is long, so figures and small pictures on {left} of its pages were not read. "
            f"Set CITEBOX_FIGURE_PAGES={len(document.pages)} to read them.",
            "yellow",
        )
    for message in unread_messages(document):
        terminal.complain(message)
