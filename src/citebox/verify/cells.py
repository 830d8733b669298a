"""The result of a field, made from an engine's answer: a cell, a list or a table."""

from collections.abc import Iterable, Sequence

from citebox.model.case import Cell, Items, Reason, Status, Table
from citebox.model.claim import Answer
from citebox.model.form import Field
from citebox.verify.merge import agrees, group_by_value, merge, rival_of, unsupported_cell, with_reasons
from citebox.verify.quotes.locator import Locator
from citebox.verify.row_keys import merge_by_key
from citebox.verify.rows import verify_rows
from citebox.verify.table_cells import passed_over
from citebox.verify.verifier import Verdict, verify

UNANSWERED = Answer(gaps=(Reason(code="unanswered", text="No answer was given for this field."),))


def make_field(
    name: str,
    field: Field,
    answer: Answer,
    unread: Sequence[Reason],
    locator: Locator,
    locale: str | None,
    *,
    is_linked: bool = False,
) -> Cell | Items | Table:
    """Verifies every claim, whichever engine made it, and merges them. `unread` tells of the pages that were not read.

    The rows of a table that `is_linked` belong to another table's rows, which account for the printed cells.
    """
    gaps = tuple(dict.fromkeys((*answer.gaps, *unread)))
    if field.columns:
        return _table(field, answer, gaps, locator, locale, is_linked)
    return (_items if field.many else _cell)(name, field, answer, gaps, locator, locale)


def _cell(
    name: str, field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None
) -> Cell:
    verdicts = [verify(claim, name, field, locator, locale) for claim in answer.claims]
    # A failed request may have held a rival, and a rerun mends it. An unread page is told once for the whole case.
    review = bool(answer.gaps)
    cell = with_reasons(merge(verdicts, field, locator, locale), gaps, review=review) if verdicts else _empty(gaps)
    runners_up = (verify(claim, name, field, locator, locale) for claim in answer.alternatives)
    return _with_alternatives(cell, runners_up, verdicts, field)


def _items(
    name: str, field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None
) -> Items:
    verdicts = [verify(claim, name, field, locator, locale) for claim in answer.claims]
    groups = group_by_value(verdicts, field)
    for verdict in verdicts:
        if not verdict.is_verified:
            if group := next((group for group in groups if agrees(verdict, group[0], field)), None):
                group.append(verdict)
            else:
                groups.append([verdict])
    groups.sort(key=_first_place)
    items = [
        merge(group, field, locator, locale) if group[0].is_verified else unsupported_cell(group) for group in groups
    ]
    if items:  # the runners-up go where a reviewer is likeliest to want one
        weakest = min(range(len(items)), key=lambda at: items[at].confidence)
        runners_up = (verify(claim, name, field, locator, locale) for claim in answer.alternatives)
        items[weakest] = _with_alternatives(items[weakest], runners_up, verdicts, field)
    status, review = overall_status(items, gaps)
    return Items(status=status, needs_review=review, reasons=gaps, items=tuple(items))


def _table(
    field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None, is_linked: bool
) -> Table:
    rows = []
    verified = merge_by_key(verify_rows(answer.rows, _excluding(field), locator, locale), field)
    printed = {} if is_linked else passed_over(verified, field)
    for at, verdicts in enumerate(verified):
        cited = (one.assessment for column in verdicts.values() for verdict in column for one in verdict.citations)
        pages = (page for assessment in cited for page, _ in assessment.place.flow.on_pages(assessment.place.span))
        missing = _empty(gaps if any(page.unread for page in pages) else answer.gaps)
        unread = {column: _empty((printed[at, column],)) for column in field.columns if (at, column) in printed}
        rows.append(
            {
                column: merge(verdicts[column], spec, locator, locale)
                if column in verdicts
                else unread.get(column, missing)
                for column, spec in field.columns.items()
            }
        )
    status, review = overall_status([cell for row in rows for cell in row.values()], gaps)
    return Table(status=status, needs_review=review, reasons=gaps, rows=tuple(rows))


def _excluding(table: Field) -> Field:
    """The table with its own `exclude` added to that of each column."""
    columns = {
        name: column.model_copy(update={"exclude": (*table.exclude, *column.exclude)})
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _empty(gaps: tuple[Reason, ...]) -> Cell:
    """A cell without a value: `unread` if something kept the engine from looking, and otherwise `not_found`."""
    return Cell(status="unread", needs_review=True, reasons=gaps) if gaps else Cell(status="not_found")


def _with_alternatives(cell: Cell, runners_up: Iterable[Verdict], claimed: Sequence[Verdict], field: Field) -> Cell:
    """The cell with the engine's runners-up that are verified and differ from what was claimed."""
    verified = [verdict for verdict in claimed if verdict.is_verified]
    fresh = (one for one in runners_up if one.is_verified and not any(agrees(one, other, field) for other in verified))
    alternatives = sorted(map(rival_of, group_by_value(fresh, field)), key=lambda alternative: -alternative.confidence)
    return cell.model_copy(update={"alternatives": tuple(alternatives)})


def _first_place(group: Sequence[Verdict]) -> tuple[int, int]:
    return min((one.assessment.position for verdict in group for one in verdict.citations), default=(1 << 30, 0))


def overall_status(cells: Sequence[Cell], gaps: tuple[Reason, ...]) -> tuple[Status, bool]:
    """The status of a list or a table, and whether it needs review. With a gap it may be incomplete."""
    statuses = {cell.status for cell in cells}
    order: tuple[Status, ...] = ("found", "conflict", "unsupported")
    status = next((status for status in order if status in statuses), _empty(gaps).status)
    return status, bool(gaps) or any(cell.needs_review for cell in cells)
