"""A table as it is found, before the page's text is written, and its place in that text afterwards."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from citebox.model.document import Word
from citebox.model.geometry import Box, Span
from citebox.model.page_structure import PageTable, TableCell
from citebox.ocr.layout.pieces import Frame
from citebox.ocr.tables.phrases import Phrase, gather_lines


class Cell(NamedTuple):
    """The phrases within some rows and columns. `bottom` and `right` are the first row and column past it."""

    top: int
    left: int
    bottom: int
    right: int
    phrases: list[Phrase]

    def places(self) -> Iterable[tuple[int, int]]:
        """The row and column of each place that it covers."""
        return product(range(self.top, self.bottom), range(self.left, self.right))


class Table(NamedTuple):
    """Cells between the column edges `xs` and the row edges `ys`. Empty cells may be left out."""

    xs: list[float]
    ys: list[float]
    cells: list[Cell]
    header_rows: int

    def holds(self, phrase: Phrase) -> bool:
        """Whether the middle of a phrase lies within the table."""
        return self.ys[0] < phrase.y < self.ys[-1] and self.xs[0] < phrase.middle < self.xs[-1]


def completed(table: Table, strays: Iterable[Phrase]) -> Table:
    """The table with a cell at every place, in order, and with each of `strays` that lies in it given to its cell."""
    at = {place: cell for cell in table.cells for place in cell.places()}
    cells = list(table.cells)
    for row, column in product(range(len(table.ys) - 1), range(len(table.xs) - 1)):
        if (row, column) not in at:
            at[row, column] = Cell(row, column, row + 1, column + 1, [])
            cells.append(at[row, column])
    for stray in filter(table.holds, strays):
        at[bisect_right(table.ys, stray.y) - 1, bisect_right(table.xs, stray.x0, 1) - 1].phrases.append(stray)
    return table._replace(cells=sorted(cells, key=lambda cell: cell[:2]))


def page_table(table: Table, frame: Frame, words: dict[Box | None, Word], text: str) -> PageTable:
    """The table with boxes on the page as shown, and spans in its `text`. `words` are the page's, by their boxes."""
    xs, ys = table.xs, table.ys
    back = 1 / frame.rotation

    def shown(x0: float, y0: float, x1: float, y1: float) -> Box:
        if frame.degrees:
            corners = [complex(x, y) * back for x in (x0, x1) for y in (y0, y1)]
            across, down = [corner.real for corner in corners], [corner.imag for corner in corners]
            x0, y0, x1, y1 = min(across), min(down), max(across), max(down)
        x0, x1 = x0 / frame.aspect, x1 / frame.aspect
        return Box(round(max(x0, 0), 5), round(max(y0, 0), 5), round(min(x1, 1), 5), round(min(y1, 1), 5))

    cells = []
    for top, left, bottom, right, phrases in table.cells:
        own: list[Word] = []
        for line in [line.phrases for line in gather_lines(phrases)] if len(phrases) > 1 else [phrases]:
            found = [words[word.box] for phrase in line for word in phrase.words if word.box in words]
            own += sorted(found, key=lambda word: word.start)
        box, header = shown(xs[left], ys[top], xs[right], ys[bottom]), top < table.header_rows
        content = " ".join([word.text for word in own])
        cells.append(TableCell(top, left, content, _spans(own, text), box, bottom - top, right - left, header))
    return PageTable(tuple(cells), shown(xs[0], ys[0], xs[-1], ys[-1]))


def wrapped_rows(table: Table, frame: Frame) -> Iterator[list[Box]]:
    """The cells of each row that takes several lines, as wide as their columns' print, each by two corners."""
    back = 1 / frame.rotation
    rows: defaultdict[int, list[Cell]] = defaultdict(list)
    columns: defaultdict[tuple[int, int], list[Phrase]] = defaultdict(list)
    for cell in table.cells:
        if cell.phrases and cell.bottom - cell.top == 1:
            rows[cell.top].append(cell)
            columns[cell.left, cell.right] += cell.phrases
    rows_to_join = [
        cells
        for cells in rows.values()
        if (long := [cell for cell in cells if len(cell.phrases) > 1])
        and not any(phrase.text.endswith(":") for cell in long for phrase in cell.phrases)
    ]
    reach = {at: (min(p.x0 for p in own), max(p.x1 for p in own)) for at, own in columns.items() if rows_to_join}

    def box(cell: Cell) -> Box:
        x0, x1 = reach[cell.left, cell.right]
        x0, x1 = max(x0, table.xs[cell.left]), min(x1, table.xs[cell.right])
        first, last = complex(x0, table.ys[cell.top]) * back, complex(x1, table.ys[cell.bottom]) * back
        return Box(first.real / frame.aspect, first.imag, last.real / frame.aspect, last.imag)

    return (list(map(box, cells)) for cells in rows_to_join)


def _spans(words: Sequence[Word], text: str) -> tuple[Span, ...]:
    """A span for each run of `words` that follow one another in the text."""
    spans: list[Span] = []
    for word in words:
        if spans and 0 < word.start - spans[-1].end <= 2 and text[spans[-1].end : word.start].isspace():
            spans[-1] = Span(spans[-1].start, word.end)
        else:
            spans.append(Span(word.start, word.end))
    return tuple(spans)
