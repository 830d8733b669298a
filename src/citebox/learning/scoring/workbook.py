"""Writes a score as a coloured workbook."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import BinaryIO

from citebox.learning.scoring import tables
from citebox.learning.scoring.evaluation import Evaluation
from citebox.learning.scoring.figures import ScoredCase, name_of, named_fields
from citebox.learning.scoring.outcomes import SEVERITIES, VERDICTS, missing_value_text, severity_of
from citebox.model.form import Field
from citebox.model.label import LabelOutcome
from citebox.model.score import Estimate
from citebox.reports.workbooks import SheetValue, Styled, Workbook, open_workbook, typed

_VALUES = ("Case", "Field", "LabelOutcome", "Result", "Reference", "Review", "Confidence", "Document", "Page", "Quote")


def write_workbook(scored: Evaluation, target: BinaryIO) -> None:
    """Writes the score's tables, a sheet by case, a sheet by value, and the notes."""
    fields = dict(named_fields(scored.form))
    with open_workbook(target) as book:
        first, *others = tables.grids(scored.score)
        _add_grid(book, first)
        names = list(scored.score.fields)
        headers = ["Case", *(header for name in names for header in (name, f"{name}: reference"))]
        sheet = book.sheet("Cases", headers, [26, *(_width(fields[name], name) for name in names for _ in range(2))])
        for case in scored.cases:
            sheet.add([case.result.case, *_case_row(case, names, fields)])
        sheet = book.sheet("Values", _VALUES, (26, 18, 22, 44, 44, 11, 15, 22, 9, 60))
        for case in scored.cases:
            for outcome in case.outcomes:
                sheet.add(_value_row(case, outcome, fields[name_of(outcome)]))
        for grid in others:
            _add_grid(book, grid)
        sheet = book.sheet("Notes", ["Note"], [160])
        legend = [Styled(severity.meaning, severity.colour) for severity in SEVERITIES]
        for note in (*legend, *map(Styled, (tables.SCORED, *scored.score.warnings))):
            sheet.add([note])


def _width(field: Field, name: str) -> int:
    return max(44 if field.type in ("text", "name") or field.many else 0, len(name) + 15)


def _add_grid(book: Workbook, grid: tables.ScoreTable) -> None:
    """Adds a table as a sheet. Each end of an interval has a column, so that all are numbers."""
    ranged = [any(isinstance(row[at], Estimate) for row in grid.rows) for at in range(len(grid.headers))]
    headers = [
        name
        for header, wide in zip(grid.headers, ranged, strict=True)
        for name in (header, "from", "to")[: 1 + 2 * wide]
    ]
    sheet = book.sheet(grid.title, headers, [26, *(len(header) + 8 for header in headers[1:])])
    for row in grid.rows:
        sheet.add(cell for entry, wide in zip(row, ranged, strict=True) for cell in _spread(entry)[: 1 + 2 * wide])


def _spread(entry: tables.TableEntry) -> Sequence[SheetValue | Styled]:
    """Returns an entry's three cells: its value, and the ends of its interval if it has one."""
    if isinstance(entry, Estimate):
        ends = (Styled(end, "#f3f4f6", "0.0%") for end in (entry.low, entry.high))
        return [Styled(entry.value, None, "0.0%"), *ends]
    return [Styled(entry, None, "0.00") if isinstance(entry, float) else entry, None, None]


def _case_row(case: ScoredCase, names: Sequence[str], fields: dict[str, Field]) -> Iterator[SheetValue | Styled]:
    """Yields each field's result and reference.

    A list, or a table's column, is one cell in its worst value's colour.
    """
    grouped = defaultdict(list)
    for outcome in case.outcomes:
        grouped[name_of(outcome)].append(outcome)
    for name in names:
        outcomes, field = grouped[name], fields[name]
        if not outcomes:
            yield from (None, None)
            continue
        given = [_result(field, one) for one in outcomes if one.cell] or [_result(field, outcomes[0])]
        expected = [typed(field.shown_type, one.expected) for one in outcomes if one.expected is not None]
        yield Styled(_joined(given), min((severity_of(case, one) for one in outcomes), key=SEVERITIES.index).colour)
        yield _joined(expected or ["(none)"])


def _joined(entries: Sequence[SheetValue]) -> SheetValue:
    return entries[0] if len(entries) == 1 else " | ".join(map(str, entries))


def _result(field: Field, outcome: LabelOutcome) -> SheetValue:
    stated = outcome.cell.stated if outcome.cell else None
    return missing_value_text(outcome) if stated is None else typed(field.shown_type, stated)


def _value_row(case: ScoredCase, outcome: LabelOutcome, field: Field) -> Iterator[SheetValue | Styled]:
    cell, colour = outcome.cell, severity_of(case, outcome).colour
    yield from (case.result.case, outcome.path or name_of(outcome))
    yield from (Styled(VERDICTS[outcome.verdict], colour), Styled(_result(field, outcome), colour))
    yield typed(field.shown_type, outcome.expected)
    yield "yes" if case.is_flagged(outcome) else "no"
    yield Styled(cell.confidence, None, "0.00") if cell and cell.status == "found" else None
    if cell and cell.evidence:
        place = cell.evidence[0]
        yield next(one.name for one in case.result.documents if one.id == place.document)
        yield from (place.page, " ".join(place.quote.split()))
