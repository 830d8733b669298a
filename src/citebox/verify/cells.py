"""An engine's claims become a case's cells."""

from collections.abc import Iterable, Iterator, Sequence

from citebox.model.case import Cell, Items, Reason, Status, Table
from citebox.model.claim import Answer
from citebox.model.document import Document, Page
from citebox.model.form import Field
from citebox.verify.merge import agrees, by_value, merge, rival, unsupported, with_reasons
from citebox.verify.quotes.locator import Locator
from citebox.verify.row_keys import keyed
from citebox.verify.rows import verify_rows
from citebox.verify.verifier import Finding, verify

UNANSWERED = Answer(gaps=(Reason(code="unanswered", text="No answer was given for this field."),))
_PAGES_NAMED = 6


def make_field(
    name: str, field: Field, answer: Answer, unread: Sequence[Reason], locator: Locator, locale: str | None
) -> Cell | Items | Table:
    """Verify every claim, whichever engine made it, and merge them. `unread` tells of the pages that were not read."""
    make = _table if field.columns else _items if field.many else _cell
    return make(name, field, answer, tuple(dict.fromkeys((*answer.gaps, *unread))), locator, locale)


def _cell(
    name: str, field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None
) -> Cell:
    findings = [verify(claim, name, field, locator, locale) for claim in answer.claims]
    # A failed request may have held a rival, and a rerun mends it. An unread page is told once for the whole case.
    review = bool(answer.gaps)
    cell = with_reasons(merge(findings, field, locator, locale), gaps, review=review) if findings else _empty(gaps)
    runners_up = (verify(claim, name, field, locator, locale) for claim in answer.alternatives)
    return _with_alternatives(cell, runners_up, findings, field)


def _items(
    name: str, field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None
) -> Items:
    findings = [verify(claim, name, field, locator, locale) for claim in answer.claims]
    groups = by_value(findings, field)
    for finding in findings:
        if not finding.stands:
            if group := next((group for group in groups if agrees(finding, group[0], field)), None):
                group.append(finding)
            else:
                groups.append([finding])
    groups.sort(key=_first_place)
    items = [merge(group, field, locator, locale) if group[0].stands else unsupported(group) for group in groups]
    if items:  # the runners-up go where a reviewer is likeliest to want one
        weakest = min(range(len(items)), key=lambda at: items[at].confidence)
        runners_up = (verify(claim, name, field, locator, locale) for claim in answer.alternatives)
        items[weakest] = _with_alternatives(items[weakest], runners_up, findings, field)
    status, review = summary(items, gaps)
    return Items(status=status, needs_review=review, reasons=gaps, items=tuple(items))


def _table(
    name: str, field: Field, answer: Answer, gaps: tuple[Reason, ...], locator: Locator, locale: str | None
) -> Table:
    rows = []
    for findings in keyed(verify_rows(answer.rows, _excluding(field), locator, locale), field):
        cited = (one.reading for column in findings.values() for finding in column for one in finding.citations)
        pages = (page for reading in cited for page, _ in reading.place.flow.on_pages(reading.place.span))
        missing = _empty(gaps if any(page.unread for page in pages) else answer.gaps)
        rows.append(
            {
                column: merge(findings[column], spec, locator, locale) if column in findings else missing
                for column, spec in field.columns.items()
            }
        )
    status, review = summary([cell for row in rows for cell in row.values()], gaps)
    return Table(status=status, needs_review=review, reasons=gaps, rows=tuple(rows))


def _excluding(table: Field) -> Field:
    """What a table excludes, each of its columns does."""
    columns = {
        name: column.model_copy(update={"exclude": (*table.exclude, *column.exclude)})
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _empty(gaps: tuple[Reason, ...]) -> Cell:
    return Cell(status="unread", needs_review=True, reasons=gaps) if gaps else Cell(status="not_found")


def _with_alternatives(cell: Cell, runners_up: Iterable[Finding], claimed: Sequence[Finding], field: Field) -> Cell:
    standing = [finding for finding in claimed if finding.stands]
    fresh = (one for one in runners_up if one.stands and not any(agrees(one, other, field) for other in standing))
    alternatives = sorted(map(rival, by_value(fresh, field)), key=lambda alternative: -alternative.confidence)
    return cell.model_copy(update={"alternatives": tuple(alternatives)})


def _first_place(group: Sequence[Finding]) -> tuple[int, int]:
    return min((one.reading.position for finding in group for one in finding.citations), default=(1 << 30, 0))


def summary(cells: Sequence[Cell], gaps: tuple[Reason, ...]) -> tuple[Status, bool]:
    """The status of a list or a table, and whether it needs review: with a gap it may be incomplete."""
    statuses = {cell.status for cell in cells}
    order: tuple[Status, ...] = ("found", "conflict", "unsupported")
    status = next((status for status in order if status in statuses), _empty(gaps).status)
    return status, bool(gaps) or any(cell.needs_review for cell in cells)


def unread_pages(document: Document, pages: Iterable[Page]) -> Iterator[Reason]:
    pages = list(pages)
    unread = [page for page in pages if page.unread]
    if len(unread) == len(document.pages):
        yield Reason(code="unread_pages", text=f"{document.name} could not be read in full.")
    elif unread:
        yield Reason(code="unread_pages", text=f"{_listed(unread)} of {document.name} could not be read in full.")
    if left := [page for page in pages if page.figures_left]:
        advice = f"CITEBOX_FIGURE_PAGES={len(document.pages)} reads them"
        yield Reason(code="unread_pages", text=f"{_listed(left)} of {document.name}: figures were not read; {advice}.")


def _listed(pages: Sequence[Page]) -> str:
    more = f" and {len(pages) - _PAGES_NAMED} more" if len(pages) > _PAGES_NAMED else ""
    return f"Page{'s' * (len(pages) > 1)} {', '.join(str(page.number) for page in pages[:_PAGES_NAMED])}{more}"
