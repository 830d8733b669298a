"""Learns the headings of a table's columns, from what stands above the labelled rows."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial

from citebox.extractor.local.cues import Wanted, wanted
from citebox.extractor.local.document import Reading
from citebox.extractor.local.learned.pool import identity
from citebox.extractor.local.learned.text import digest, hashed_spelling
from citebox.extractor.local.segments import Segment, Sheet, overlap
from citebox.extractor.local.sums import lines_of
from citebox.model.base import Value
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.phrases.syntax import literal

Row = Mapping[str, Value | None]
Headings = Mapping[int, str]
"""The column that each heading stands for, by the heading's hash."""
Votes = Counter[tuple[int, str]]
"""For a heading's hash and a column, the weight of the labelled cells that stood under it."""
_Stated = dict[Segment, list[tuple[Span, Hashable]]]
"""The values that each segment could give for one column."""
_Cells = dict[str, list[Span]]

_REACH = 5
"""The most lines from a header to its first row."""
_LONGEST, _PART = 40, 5
"""The most letters of a heading, and the fewest by which a part of a cell is known."""
_UNSHARED = 5


def count_headings(table: Field, rows: Sequence[Row], readings: Sequence[Reading]) -> Votes:
    columns = [wanted(name, column) for name, column in table.columns.items()]
    labelled = [
        {name: identity(of, value) for name, of in table.columns.items() if (value := row.get(name)) is not None}
        for row in rows
    ]
    votes: Votes = Counter()
    for reading in readings if rows else ():
        for sheet in reading.sheets:
            lines, stated = lines_of(sheet), {want.name: _stated(reading, sheet, want) for want in columns}
            found = {at: cells for at, line in enumerate(lines) if (cells := _cells(line, labelled, stated))}
            first = min(found, default=0)
            header = max(reversed(lines[max(first - _REACH, 0) : first]), key=partial(_headings, sheet), default=[])
            for cells in found.values():
                votes.update(_votes(sheet, header, cells))
    return votes


def elected(votes: Votes) -> dict[int, str]:
    """Each heading goes to the column that it headed most often."""
    return {heading: column for (heading, column), _ in sorted(votes.items(), key=lambda vote: vote[::-1])}


def with_headings(table: Field, headings: Headings, readings: Sequence[Reading]) -> Field:
    """The table, with the learned headings that these documents print as its columns' surest labels."""
    printed: dict[str, dict[str, None]] = {name: {} for name in table.columns}
    for sheet in (sheet for reading in readings if headings for sheet in reading.sheets):
        for text in (sheet[segment.span] for segment in sheet.segments):
            if len(text) <= 2 * _LONGEST and (name := headings.get(digest(hashed_spelling(text)))) in printed:
                printed[name][literal(text)] = None
    columns = {
        name: column.model_copy(update={"labels": (*printed[name], *column.labels)})
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _stated(reading: Reading, sheet: Sheet, want: Wanted) -> _Stated:
    if want.worded:
        return {segment: [(segment.span, hashed_spelling(sheet[segment.span]))] for segment in sheet.segments}
    stated: _Stated = {}
    for one in reading.options(sheet, want) if want.field.options else reading.typed(sheet, want.field.type):
        own = stated.setdefault(sheet.segment_at(one.span.start), [])
        own += [(one.span, identity(want.field, value)) for value in (one.value, *one.others)]
    return stated


def _cells(line: list[Segment], rows: Sequence[Mapping[str, Hashable]], stated: Mapping[str, _Stated]) -> _Cells:
    """Where the line gives the cells of the labelled row that it matches best. One value alone may be chance."""
    given = {name: [pair for one in line for pair in own.get(one, ())] for name, own in stated.items()}

    def matched(row: Mapping[str, Hashable]) -> _Cells:
        cells = {name: [span for span, one in given[name] if _gives(one, label)] for name, label in row.items()}
        is_row = len({span for own in cells.values() for span in own}) >= min(len(row), 2)
        return {name: own for name, own in cells.items() if own and is_row}

    return max(map(matched, rows), key=len)


def _gives(stated: Hashable, label: Hashable) -> bool:
    """Words may wrap, or share their segment with the next cell."""
    if not (isinstance(stated, str) and isinstance(label, str) and any(map(str.isalpha, label))):
        return stated == label
    return stated == label or (min(len(stated), len(label)) >= _PART and (label.startswith(stated) or label in stated))


def _headings(sheet: Sheet, line: list[Segment]) -> int:
    return sum(_is_heading(hashed_spelling(sheet[segment.span])) for segment in line)


def _is_heading(letters: str) -> bool:
    return len(letters) <= _LONGEST and 2 * sum(map(str.isalpha, letters)) > len(letters)


def _votes(sheet: Sheet, header: list[Segment], cells: _Cells) -> Iterator[tuple[int, str]]:
    """Where columns share a value, as price and amount do for one of a thing, they are taken in the form's order."""
    for column, own in cells.items() if _headings(sheet, header) >= min(len(cells), 2) else ():
        sharing = [other for other, its in cells.items() if its == own]
        box = sheet.extent(own[sharing.index(column) - len(sharing)] if len(own) >= len(sharing) else own[0])
        letters = hashed_spelling(sheet[max(header, key=lambda heading: overlap(heading.box, box)).span])
        if _is_heading(letters):
            yield from [(digest(letters), column)] * (_UNSHARED if len(own) == len(sharing) == 1 else 1)
