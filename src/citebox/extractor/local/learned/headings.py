"""Learns the headings of a table's columns, from what stands above the labelled rows."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence

from citebox.extractor.local.cues import Wanted, wanted
from citebox.extractor.local.learned.pool import identity
from citebox.extractor.local.learned.text import digest
from citebox.extractor.local.lexicon import plain
from citebox.extractor.local.reading import Reading
from citebox.extractor.local.sheet import Segment, Sheet, overlap
from citebox.extractor.local.sums import lines_of
from citebox.model.base import Value
from citebox.model.form import Field

Row = Mapping[str, Value | None]
Headings = Mapping[int, str]
"""The column that each heading stands for, by the heading's hash."""
Votes = Counter[tuple[int, str]]
"""For a heading's hash and a column, how many labelled cells stood under it."""
_Cells = dict[str, list[Segment]]

_REACH, _LONGEST, _PART = 3, 40, 5
"""The most lines from a header to its first row, the most letters of a heading, the fewest of a cell's first line."""


def count_headings(table: Field, rows: Sequence[Row], readings: Sequence[Reading]) -> Votes:
    columns = [wanted(name, column) for name, column in table.columns.items()]
    votes: Votes = Counter()
    for reading in readings if rows else ():
        for sheet in reading.sheets:
            lines, stated = lines_of(sheet), {want.name: _stated(reading, sheet, want) for want in columns}
            found = {at: cells for at, line in enumerate(lines) if (cells := _cells(line, table, rows, stated))}
            header: list[Segment] = []
            for at, cells in found.items():
                above = (up for up in range(at - 1, max(at - _REACH, 0) - 1, -1) if up not in found)
                header = header or next((lines[up] for up in above if _is_header(sheet, lines[up], cells)), [])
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
            if len(text) <= 2 * _LONGEST and (name := headings.get(digest(plain(text)))) in printed:
                printed[name][text] = None
    columns = {
        name: column.model_copy(update={"labels": (*printed[name], *column.labels)})
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _stated(reading: Reading, sheet: Sheet, want: Wanted) -> dict[Segment, set[Hashable]]:
    """The identities of the values that each segment could give for a column."""
    if want.worded:
        return {segment: {plain(sheet[segment.span])} for segment in sheet.segments}
    stated: dict[Segment, set[Hashable]] = {}
    for one in reading.options(sheet, want) if want.field.options else reading.typed(sheet, want.field.type):
        own = stated.setdefault(sheet.segment_at(one.span.start), set())
        own.update(identity(want.field, value) for value in (one.value, *one.others))
    return stated


def _cells(
    line: list[Segment], table: Field, rows: Sequence[Row], stated: Mapping[str, dict[Segment, set[Hashable]]]
) -> _Cells:
    """Where the line gives the cells of the labelled row that it matches best, if that is more than chance."""
    given = {name: [(one, own[one]) for one in line if one in own] for name, own in stated.items()}

    def matched(row: Row) -> _Cells:
        labels = {
            name: identity(of, value) for name, of in table.columns.items() if (value := row.get(name)) is not None
        }
        cells = {name: [one for one, its in given[name] if _gives(its, label)] for name, label in labels.items()}
        is_row = len({one for own in cells.values() for one in own}) >= min(len(labels), 2)
        return {name: own for name, own in cells.items() if own and is_row}

    return max(map(matched, rows), key=len)


def _gives(stated: set[Hashable], label: Hashable) -> bool:
    wraps = (isinstance(one, str) and len(one) >= _PART and str(label).startswith(one) for one in stated)
    return label in stated or (isinstance(label, str) and not label[:1].isdigit() and any(wraps))


def _is_header(sheet: Sheet, line: list[Segment], cells: _Cells) -> bool:
    return sum(_is_heading(plain(sheet[segment.span])) for segment in line) >= len(cells)


def _is_heading(letters: str) -> bool:
    return len(letters) <= _LONGEST and 2 * sum(map(str.isalpha, letters)) > len(letters)


def _votes(sheet: Sheet, header: list[Segment], cells: _Cells) -> Iterator[tuple[int, str]]:
    """A value that the row prints twice does not say which is its column."""
    for column, own in cells.items() if header else ():
        letters = plain(sheet[max(header, key=lambda heading: overlap(heading.box, own[0].box)).span])
        if len(own) == 1 and _is_heading(letters):
            yield digest(letters), column
