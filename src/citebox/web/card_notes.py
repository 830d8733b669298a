"""The sentences that the review screen shows under an item: its reason, its confidence and its notes."""

from collections.abc import Iterator

from citebox.learning.messages import describe_calibration, percent
from citebox.model.calibration import Calibration
from citebox.model.cell import Cell, Table, locate
from citebox.model.form import Field
from citebox.model.nesting import Place
from citebox.model.witnesses import NOT_RULED_OUT, doubts_in
from citebox.reports.translations import translation_for
from citebox.review.service import Overview, ReviewItem
from citebox.rules.links import links_of
from citebox.web import cell_text, decision_text
from citebox.web.cell_text import editable

_MOST_REASONS = 3


def reason_of(item: ReviewItem) -> str | None:
    """Why the item is in the queue, or None if it is not."""
    if item.audit:
        stated = item.cell is not None and item.cell.status == "found"
        task = "Check it against the page" if stated else "Look whether the documents give it after all"
        return f"Random audit: this is not in doubt. {task}, so that errors which pass unseen can be counted."
    if item.check:
        return "\n".join(one.text for one in item.check.details if one.result == "failed") or None
    is_settled = item.grid is not None and not item.grid.asks_complete
    return item.reasons[0].text if item.open and item.reasons and not is_settled else None


def grid_notes(item: ReviewItem, cell: Cell) -> Iterator[str]:
    """What is said of a cell that is selected in a grid, its reason first. A check's only finding stands above it."""
    is_said = item.check is not None and sum(one.result == "failed" for one in item.check.details) == 1
    reasons = [one for one in item.reasons if cell.needs_review and not (is_said and one.code == "check_failed")]
    yield from (one.text for at, one in enumerate(reasons[:_MOST_REASONS]) if at == 0 or not doubts_in([one]))
    if cell.proposed is not None:
        yield f"Offered without evidence: “{str(editable(cell.proposed))[:400]}”."
    if cell.inputs is not None:
        yield "This value is computed. To change it, correct what it is computed from."


def confidence_text(item: ReviewItem, calibration: Calibration) -> str | None:
    """The chance that the value is right, if that was measured. An auditor is not told, lest it decide for them."""
    cell = item.cell
    if (
        not cell
        or cell.status != "found"
        or cell.review
        or cell.inputs is not None
        or item.audit
        or (item.field and item.field.row_of)
        or not calibration.covers(item.path)
    ):
        return None
    return f"Chance of being right: {percent(cell.confidence)}. {describe_calibration(calibration)}"


def item_notes(item: ReviewItem, field: Field) -> Iterator[str]:
    """Hints on the item, and what the engine or a later run says of it."""
    if field.row_of and (
        own := [one.value for path, one in item.neighbours.items() if one.value and path != item.path]
    ):
        yield f"This is the row of “{own[0]}”."
    if item.kind == "hand_in" and item.open:
        yield "Look over your answers below. Once the other reviewer has handed in too, they cannot be changed."
    if item.audit or not item.open:
        yield from (reason.text for reason in item.reasons[:1])
    if cell := item.cell:
        if item.open and not cell.evidence and NOT_RULED_OUT in item.reasons:
            yield "No place stands out as the likeliest. Press / to search the documents."
        yield from _witness_notes(item, cell)
        if cell.proposed is not None:
            quote = f", quoting “{cell.proposed_quote[:200]}”" if cell.proposed_quote else ""
            yield f"Offered without evidence: “{str(editable(cell.proposed))[:400]}”{quote}."
        if cell.review and cell.review.rerun:
            latest = decision_text.said(cell.review.rerun, field, item.locale)
            yield f"The latest run says {latest}. The decision stands."
        if cell.inputs is not None:
            yield "This value is computed. To change it, open what it is computed from."
    if item.compared and item.compared.engine.status not in ("found", "not_found"):
        yield f"citebox found no value: {str(cell_text.absence(item.compared.engine)).lower()}."


def page_note(can_show: bool) -> str:
    """What to do about an unread page."""
    if can_show:
        return "If the page gives any of the values below, open that field and point at it."
    return "This page cannot be shown. Replace or remove its file under Documents, on the case’s report."


def check_notes(item: ReviewItem) -> Iterator[str]:
    """How a failed check is answered, or what any other found."""
    if item.check and item.check.result != "failed":
        yield item.check.text
    elif item.check and item.open:
        yield "Correct what was misread. If all is as printed, say so: the report keeps the failure, with your name."


def _witness_notes(item: ReviewItem, cell: Cell) -> Iterator[str]:
    """Why the cell needs no review, or the missing witnesses beyond its first reason. An auditor is told neither."""
    if item.audit:
        return
    yield from filter(None, [translation_for("en").acceptance(cell)])
    if item.open:
        yield from (reason.text for reason in item.reasons[1:] if not doubts_in([reason]))


def judge_notes(item: ReviewItem, overview: Overview) -> Iterator[str]:
    """For a whole summary, each round's scores, and why the judge found fault with the draft that was kept."""
    writing = overview.case.run.summaries.get(item.path) if item.stage != "answering" else None
    for number, one in enumerate(writing.rounds if writing else (), 1):
        scores = ", ".join(f"{criterion} {mark.score}" for criterion, mark in one.marks.items()) or "not judged"
        yield f"Draft {number}{', kept' * one.kept}: {scores}."
        yield from (f"The judge on {name}: {mark.reason}" for name, mark in one.faults.items() if one.kept)


def removal_notes(item: ReviewItem, overview: Overview) -> Iterator[str]:
    """A warning of the linked rows that would go if this row were removed."""
    counts = []
    if item.grid and "add" in item.actions and any(link.parent == item.field_name for link in links_of(overview.form)):
        yield "Removing a row also removes the rows of other tables that belong to it."
    for name, column, parent in links_of(overview.form):
        table = overview.case.fields[name]
        if parent == item.field_name and "remove" in item.actions and isinstance(table, Table):
            index = (locate(overview.case.fields, item.path) or Place(parent)).index or 0
            if count := sum(row[column].value == index + 1 for row in table.rows):
                counts.append(f"{count} of “{overview.form.fields[name].heading(name)}”")
    if counts:
        yield f"Removing this row also removes the rows that belong to it: {', '.join(counts)}."
