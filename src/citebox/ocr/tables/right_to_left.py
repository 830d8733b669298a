"""Finds the tables of a page in Hebrew or Arabic by searching its mirror image, where labels stand on the left."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from citebox.model.document import Word
from citebox.model.geometry import Box, Turn
from citebox.model.page_structure import PageTable
from citebox.ocr.fragment import Fragment, PagePoint
from citebox.ocr.tables import finder
from citebox.text.direction import is_right_to_left


class MirroredTables(NamedTuple):
    """The tables of a page's mirror image, given as they lie on the page itself."""

    found: finder.PageTables

    @property
    def problem(self) -> str | None:
        """Why the page may have tables that are not among these."""
        return self.found.problem

    @property
    def rows(self) -> list[list[Box]]:
        """The cells of the rows that take several lines."""
        return [list(map(_mirrored_ends, reversed(row))) for row in self.found.rows]

    def placed(self, text: str, words: Sequence[Word]) -> tuple[PageTable, ...]:
        """The tables with their cells' places in the page's text. Columns count from the left, as on any page."""
        turned = [word._replace(box=word.box and _mirrored(word.box)) for word in words]
        return tuple(map(_mirrored_table, self.found.placed(text, turned)))


def find_tables(
    fragments: Sequence[Fragment], aspect: float, angle: float, lines: Sequence[Box]
) -> finder.PageTables | MirroredTables:
    """A page's tables, in whichever direction it is read. The arguments are those of `finder.find_tables`."""
    if not is_right_to_left(" ".join([word[0] for fragment in fragments for word in fragment.words])):
        return finder.find_tables(fragments, aspect, angle, lines)
    rules = list(map(_mirrored_ends, lines))
    return MirroredTables(finder.find_tables(list(map(_mirrored_fragment, fragments)), aspect, -angle, rules))


def _mirrored(box: Box) -> Box:
    return Box(1 - box.x1, box.y0, 1 - box.x0, box.y1).rounded()


def _mirrored_ends(ends: Box) -> Box:
    """A pair of points, which on a skewed page are not the corners of an upright box."""
    return Box(1 - ends.x1, ends.y1, 1 - ends.x0, ends.y0)


def _mirrored_fragment(fragment: Fragment) -> Fragment:
    return fragment._replace(
        words=tuple(word._replace(box=_mirrored(word.box)) for word in reversed(fragment.words)),
        start=PagePoint(1 - fragment.end.x, fragment.end.y),
        end=PagePoint(1 - fragment.start.x, fragment.start.y),
        turn=cast(Turn, -fragment.turn % 4),
    )


def _mirrored_table(table: PageTable) -> PageTable:
    width = max((cell.column + cell.column_span for cell in table.cells), default=0)
    cells = (
        cell._replace(column=width - cell.column - cell.column_span, box=cell.box and _mirrored(cell.box))
        for cell in table.cells
    )
    return table._replace(
        cells=tuple(sorted(cells, key=lambda cell: (cell.row, cell.column))), box=table.box and _mirrored(table.box)
    )
