"""Learns the headings of a table's columns, from what stands above the labelled rows."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile

from citebox.extractor.local.cues import FieldQuery, query_for
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.learned.pool import identity
from citebox.extractor.local.learned.text import digest, hashed_spelling
from citebox.extractor.local.segments import PageLayout, Segment, overlap
from citebox.extractor.local.sums import lines_of
from citebox.extractor.local.tables.headers import Heading, headings_of
from citebox.extractor.local.tables.printed import PrintedTable, text_of
from citebox.model.base import Value
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.phrases.syntax import literal

Row = Mapping[str, Value | None]
Headings = Mapping[int, str]
"""The column that each heading stands for, by the heading's hash."""
Votes = Counter[tuple[int, str]]
"""For a heading's hash and a column, the weight of the labelled cells that stood under it."""
_Printed = dict[Segment, list[tuple[Span, Hashable]]]
"""The values that each segment could give for one column."""
_Cells = dict[str, list[Span]]

_REACH = 5
"""The most lines from a header to its first row."""
_LONGEST, _PART = 40, 5
"""The most letters of a heading, and the fewest by which a part of a cell is known."""
_UNSHARED = 5


def count_headings(table: Field, rows: Sequence[Row], documents: Sequence[PreparedDocument]) -> Votes:
    """The votes of one case: under which printed headings the cells of its labelled rows stand."""
    columns = [query_for(name, column) for name, column in table.columns.items()]
    labelled = [
        {name: identity(of, value) for name, of in table.columns.items() if (value := row.get(name)) is not None}
        for row in rows
    ]
    votes: Votes = Counter()
    for document in documents if rows else ():
        for layout in document.layouts:
            lines, printed = (
                lines_of(layout),
                {query.name: _printed_values(document, layout, query) for query in columns},
            )
            found = {at: cells for at, line in enumerate(lines) if (cells := _cells(line, labelled, printed))}
            first = min(found, default=0)
            header = max(reversed(lines[max(first - _REACH, 0) : first]), key=partial(_headings, layout), default=[])
            headings = _table_headings(layout) if found else []
            for cells in found.values():
                votes.update(_votes(layout, header, headings, cells))
    return votes


def winning_columns(votes: Votes) -> dict[int, str]:
    """For each heading, the column that it headed most often."""
    return {heading: column for (heading, column), _ in sorted(votes.items(), key=lambda vote: vote[::-1])}


def with_headings(table: Field, headings: Headings, documents: Sequence[PreparedDocument]) -> Field:
    """The table, with the learned headings that these documents print as its columns' surest captions."""
    printed: dict[str, dict[str, None]] = {name: {} for name in table.columns}
    for layout in (layout for document in documents if headings for layout in document.layouts):
        whole = (text_of(layout, heading.spans) for heading in _table_headings(layout))
        for text in (*whole, *(layout[segment.span] for segment in layout.segments)):
            if len(text) <= 2 * _LONGEST and (name := headings.get(digest(hashed_spelling(text)))) in printed:
                printed[name][literal(text)] = None
    columns = {
        name: column.model_copy(update={"captions": (*printed[name], *column.captions)})
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _table_headings(layout: PageLayout) -> list[Heading]:
    """The whole heading of each column of the page's tables."""
    tables = (PrintedTable(layout, table) for table in layout.page.tables if any(cell.header for cell in table.cells))
    return [one for table in tables for one in headings_of(list(takewhile(lambda row: row.is_header, table.rows())))]


def _printed_values(document: PreparedDocument, layout: PageLayout, query: FieldQuery) -> _Printed:
    if query.is_free_text:
        return {segment: [(segment.span, hashed_spelling(layout[segment.span]))] for segment in layout.segments}
    printed: _Printed = {}
    for one in document.options(layout, query) if query.field.options else document.typed(layout, query.field.type):
        own = printed.setdefault(layout.segment_at(one.span.start), [])
        own += [(one.span, identity(query.field, value)) for value in (one.value, *one.others)]
    return printed


def _cells(line: list[Segment], rows: Sequence[Mapping[str, Hashable]], printed: Mapping[str, _Printed]) -> _Cells:
    """Where the line gives the cells of the labelled row that it matches best. One value alone may be chance."""
    given = {name: [pair for one in line for pair in own.get(one, ())] for name, own in printed.items()}

    def matched(row: Mapping[str, Hashable]) -> _Cells:
        cells = {name: [span for span, one in given[name] if _gives(one, label)] for name, label in row.items()}
        is_row = len({span for own in cells.values() for span in own}) >= min(len(row), 2)
        return {name: own for name, own in cells.items() if own and is_row}

    return max(map(matched, rows), key=len)


def _gives(printed: Hashable, label: Hashable) -> bool:
    """Whether what is printed is the labelled value. Words may wrap, or share their segment with the next cell."""
    if not (isinstance(printed, str) and isinstance(label, str) and any(map(str.isalpha, label))):
        return printed == label
    return printed == label or (
        min(len(printed), len(label)) >= _PART and (label.startswith(printed) or label in printed)
    )


def _headings(layout: PageLayout, line: list[Segment]) -> int:
    return sum(_is_heading(hashed_spelling(layout[segment.span])) for segment in line)


def _is_heading(letters: str) -> bool:
    return len(letters) <= _LONGEST and 2 * sum(map(str.isalpha, letters)) > len(letters)


def _votes(
    layout: PageLayout, header: list[Segment], headings: list[Heading], cells: _Cells
) -> Iterator[tuple[int, str]]:
    """A vote for the heading over each of a row's cells.

    That is the line `header`'s, with the rest of it if it is stacked or grouped among a table's `headings`.
    Where columns share a value, as price and amount do for one of a thing, they are taken in the form's order.
    """
    for column, own in cells.items() if _headings(layout, header) >= min(len(cells), 2) else ():
        sharing = [other for other, its in cells.items() if its == own]
        box = layout.extent(own[sharing.index(column) - len(sharing)] if len(own) >= len(sharing) else own[0])
        part = max(header, key=lambda heading: overlap(heading.box, box)).span
        wholes = (one for one in headings if overlap(one.cell.box, box) > 0 and any(map(part.overlaps, one.spans)))
        letters = hashed_spelling(text_of(layout, next((one.spans for one in wholes), (part,))))
        if _is_heading(letters):
            yield from [(digest(letters), column)] * (_UNSHARED if len(own) == len(sharing) == 1 else 1)
