"""Carries a page's tables and marks over to a copy of it that is cut short or partly blanked."""

from collections.abc import Callable

from citebox.model.document import Page
from citebox.model.geometry import Span
from citebox.model.page_structure import PageTable, TableCell


def with_structure(shown: Page, source: Page, kept: Span) -> Page:
    """`shown`, whose text stands for the span `kept` of `source`, with what is left of that page's tables and marks."""

    def moved(span: Span) -> Span | None:
        start, end = max(span.start, kept.start) - kept.start, min(span.end, kept.end) - kept.start
        text = shown.text[start:end] if start < end else ""
        return Span(end - len(text.lstrip()), start + len(text.rstrip())) if text.strip() else None

    tables = (_table(table, shown.text, moved) for table in source.tables)
    marks = ((mark, mark.span and moved(mark.span)) for mark in source.marks)
    return shown.model_copy(
        update={
            "tables": tuple(table for table in tables if table.cells),
            "marks": tuple(mark._replace(span=span) for mark, span in marks if span or not mark.span),
        }
    )


def _table(table: PageTable, text: str, moved: Callable[[Span], Span | None]) -> PageTable:
    """The table's rows that still have print."""
    cells: list[TableCell] = []
    for cell in table.cells:
        spans = tuple(filter(None, map(moved, cell.spans)))
        cells.append(
            cell._replace(spans=spans, text=" ".join(w for start, end in spans for w in text[start:end].split()))
        )
    rows = {cell.row for cell in cells if cell.spans}
    return table._replace(cells=tuple(cell for cell in cells if cell.row in rows))
