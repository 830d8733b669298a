"""Finds the tables of a text file: rows parted by its delimiter, by tabs or bars, or lined up with spaces."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from citebox.model.geometry import Span
from citebox.model.page_structure import PageTable, TableCell
from citebox.text.delimiters import delimiter_of
from citebox.text.typed_cells import TypedLine, typed_lines

_HINT = re.compile(r"[\t|]|\S  +\S")
_RULE = re.compile(r"[-=_─━═]{3}")
_FIGURE = re.compile(r"\W{0,3}\d[\d\W]*")
_SPARSEST = 12
"""The most cells that are listed for each one with print."""
_Row = list[tuple[range, Span]]
"""The cells with print, each with its columns."""


def text_tables(name: str, text: str) -> tuple[PageTable, ...]:
    """The tables in the text of the file called `name`."""
    delimiter = delimiter_of(name, text)
    if not delimiter and not _HINT.search(text):
        return ()
    tables = []
    for lines in _runs(text, delimiter):
        rows = [_delimited(text, line) for line in lines] if lines[0].delimiter else _aligned(text, lines)
        if sum(len(row) > 1 for row in rows) > 1 or (delimiter and len(rows) > 1):
            tables.append(_table(text, rows))
    return tuple(tables)


def _runs(text: str, delimiter: str | None) -> Iterator[list[TypedLine]]:
    """The runs of lines that are parted in one way. An empty line ends one; a drawn rule or a lone heading does not."""

    def printed(line: TypedLine) -> str:
        return text[line.start : line.cells[-1].end] if line.cells else ""

    lines = [line for line in typed_lines(text, delimiter) if not _is_rule(printed(line))]
    for at in range(1, len(lines) - 1):
        before, line, after = lines[at - 1 : at + 2]
        if line.delimiter is None and len(line.cells) == 1 and before.delimiter == after.delimiter:
            lines[at] = line._replace(delimiter=before.delimiter)
    for _, group in groupby(lines, key=lambda line: delimiter or (line.delimiter if printed(line).strip() else "")):
        run = [line for line in group if _delimited(text, line)]
        several = [at for at, line in enumerate(run) if line.delimiter or len(line.cells) > 1]
        if len(several) > 1:
            yield run[several[0] : several[-1] + 1]


def _is_rule(line: str) -> bool:
    return not line.strip("-=_+:|─━═┼ \t\r\n") and bool(_RULE.search(line))


def _delimited(text: str, line: TypedLine) -> _Row:
    row = []
    for column, (start, end) in enumerate(line.cells):
        if kept := text[start:end].strip():
            first = text.index(kept, start)
            row.append((range(column, column + 1), Span(first, first + len(kept))))
    return row


def _aligned(text: str, lines: Sequence[TypedLine]) -> list[_Row]:
    """The rows of lines whose cells stand under one another. There are none for captions with values, or for prose."""
    places = [[Span(start - line.start, end - line.start) for start, end in line.cells] for line in lines]
    count, several = max(map(len, places)), sum(len(own) > 1 for own in places)
    fullest = zip(*(own for own in places if len(own) == count), strict=True)
    columns = [Span(min(one.start for one in own), max(one.end for one in own)) for own in fullest]
    captions = sum(any(text[end - 1] == ":" for _, end in line.cells[:-1]) for line in lines)
    if any(left.end > right.start for left, right in pairwise(columns)) or 2 * captions > several:
        return []
    if 2 * several < len(lines) or sum(2 * len(own) > count for own in places) < 2:
        return []
    rows = []
    for line, own in zip(lines, places, strict=True):
        row: _Row = []
        for place, span in zip(own, line.cells, strict=True):
            shared = [min(place.end, column.end) - max(place.start, column.start) for column in columns]
            under = [at for at, width in enumerate(shared) if width > 0] or [shared.index(max(shared))]
            if row and under[0] < row[-1][0].stop:
                earlier, first = row.pop()
                row.append((range(earlier.start, max(under[-1] + 1, earlier.stop)), Span(first.start, span.end)))
            else:
                row.append((range(under[0], under[-1] + 1), span))
        rows.append(row)
    return rows


def _table(text: str, rows: Sequence[_Row]) -> PageTable:
    """The table of these rows. The first is its header, unless it has a figure.

    Empty cells are listed as far as the first row reaches, unless they would far outnumber those with print.
    """
    is_headed = len(rows[0]) > 1 and not any(_FIGURE.fullmatch(text, *span) for _, span in rows[0])
    width, cells = min(rows[0][-1][0].stop, _SPARSEST * sum(map(len, rows)) // len(rows)), []
    for number, row in enumerate(rows):
        header, filled = is_headed and not number, {column for columns, _ in row for column in columns}
        own = [TableCell(number, column, "", header=header) for column in range(width) if column not in filled]
        for columns, span in row:
            words = " ".join(text[span.start : span.end].split())
            is_quoted = text[span.start - 1 : span.start] == '"'
            words = words.replace('""', '"') if is_quoted else words
            own.append(TableCell(number, columns.start, words, (span,), None, 1, len(columns), header))
        cells += sorted(own, key=lambda cell: cell.column)
    return PageTable(tuple(cells))
