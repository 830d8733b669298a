"""The closing table of a case's values, and what the run cost or failed at."""

from collections.abc import Iterator
from itertools import groupby

from rich import box
from rich.table import Table as Grid
from rich.text import Text

from citebox import values
from citebox.cli import screen
from citebox.model.case import Case, Cell, Dossier, Items, Table
from citebox.model.document import Document
from citebox.model.form import Field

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
_MAX_LINES = 24


def show_values(dossier: Dossier) -> None:
    case, form = dossier.case, dossier.form
    grid = Grid("Field", "Value", "Where", "Review", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in grid.columns:
        column.overflow = "fold"  # an ellipsis would show a value other than the one found
    for name, field in form.fields.items():
        lines = [] if field.working else list(_lines(field.heading(name), field, case.fields[name]))
        for heading, of, cell in lines[:_MAX_LINES]:
            why = _why(cell) if cell.needs_review else ""
            grid.add_row(
                screen.plain(heading), _value(cell, of, form.locale), _where(cell, case), screen.plain(why, "yellow")
            )
        if len(lines) > _MAX_LINES:
            grid.add_row("", Text(f"and {len(lines) - _MAX_LINES} more in the report", "dim"))
    doubtful = sum(field.needs_review for field in case.fields.values())
    verdict = f"{doubtful} of {len(case.fields)} fields to review." if doubtful else "No field is marked for review."
    verdict = verdict if doubtful or any(check.result == "failed" for check in case.checks) else _ALL_CLEAR
    title = screen.plain(f"\n{form.heading}: {case.case}\n", "bold")
    screen.results.print(title, grid, *_checks(case), Text(f"\n{verdict}"), sep="\n")


def _checks(case: Case) -> Iterator[Text]:
    if case.checks:
        yield Text()
    for result, said, style in (("failed", "Check failed", "bold red"), ("unknown", "Not checked", "yellow")):
        for check in case.checks:
            if check.result == result:
                yield Text.assemble((said, style), screen.plain(f" ({check.name}): {check.text}"))
    if passed := [check.name for check in case.checks if check.result == "passed"]:
        yield screen.plain(f"Checks passed: {', '.join(passed)}.", "dim")


def _why(cell: Cell) -> str:
    return " ".join(dict.fromkeys(_SHORT.get(reason.code, reason.text) for reason in cell.reasons))


def _lines(heading: str, field: Field, result: Cell | Items | Table) -> Iterator[tuple[str, Field, Cell]]:
    if isinstance(result, Cell):
        yield heading, field, result
        return
    if isinstance(result, Items):
        lines = [("" if index else heading, field, cell) for index, cell in enumerate(result.items)]
    else:
        lines = [
            (f"{heading} {number}: {field.columns[name].heading(name)}", field.columns[name], cell)
            for number, row in enumerate(result.rows, 1)
            for name, cell in row.items()
            if cell.status != "not_found" and not field.columns[name].working
        ]
    yield from lines
    if not lines or any(
        reason.code != "input_needs_review" for reason in result.reasons
    ):  # what is said of the list as a whole
        whole = Cell(
            status=result.status, needs_review=result.needs_review, reasons=result.reasons, inputs=result.inputs
        )
        yield "" if lines else heading, field, whole


def _value(cell: Cell, field: Field, locale: str | None) -> Text:
    if cell.value is not None:
        return screen.plain(values.show(field.shown_type, cell.value, locale), "bold")
    if cell.inputs is not None and cell.status != "not_applicable":
        is_empty = (field.many or field.columns) and all(reason.code != "not_computed" for reason in cell.reasons)
        return Text("unknown" if cell.status == "unread" else "none" if is_empty else "not determined", "italic dim")
    rivals = ": " + " or ".join(values.show(field.type, rival.value, locale) for rival in cell.rivals)
    return screen.plain(_NO_VALUE.get(cell.status, "") + (rivals if cell.rivals else ""), "italic dim")


def _where(cell: Cell, case: Case) -> Text:
    if cell.inputs is not None:
        return Text("computed")
    if cell.status != "found" or not cell.evidence:
        return Text("" if cell.value is None else _NO_VALUE["not_found"], "italic dim")
    best = cell.evidence[0]
    name = next(document.name for document in case.documents if document.id == best.document)
    return screen.plain(f"{name}, p. {best.page}" if len(case.documents) > 1 else f"p. {best.page}")


def show_run(dossier: Dossier) -> None:
    run = dossier.case.run
    for document in dossier.documents:
        show_unread(document)
    for failure in run.failures:
        screen.complain(failure)
    for note in run.notes:
        screen.tell(note, "yellow")
    if usage := run.usage:
        screen.tell(
            f"Model {usage.model}, prompt version {usage.prompt_version}. Requests: {usage.requests} sent, "
            f"{usage.reused} reused. Tokens: {usage.prompt_tokens:,} in, {usage.completion_tokens:,} out. "
            f"Time: {run.seconds:.1f} s."
        )


def show_unread(document: Document) -> None:
    if left := sum(page.figures_left for page in document.pages):
        screen.tell(
            f"{document.name} is long, so figures and small pictures on {left} of its pages were not read. "
            f"Set CITEBOX_FIGURE_PAGES={len(document.pages)} to read them.",
            "yellow",
        )
    for reason, pages in groupby(document.pages, key=lambda page: page.unread):
        if reason:
            first, *rest = (page.number for page in pages)
            which = f"pages {first}–{rest[-1]}" if rest else f"page {first}"
            screen.complain(reason if document.file.kind == "unknown" else f"{document.name}, {which}: {reason}")
