"""Keeps a row of a table together when the text in its cells wraps."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.model.geometry import Box, hull
from citebox.ocr.layout.pieces import Frame, LinePiece
from citebox.ocr.layout.rows import Row, gather_rows


class Ruling(NamedTuple):
    """The straight lines drawn on a page, and the cells of those rows of its tables that take several lines."""

    lines: Sequence[Box] = ()
    rows: Sequence[Sequence[Box]] = ()

    def level(self, frame: Frame) -> "Ruling":
        """The lines and cells as they lie once the page is turned level."""
        rows = [sorted(frame.level(cell) for cell in row) for row in self.rows]
        return Ruling([frame.level(line) for line in self.lines], rows)


class WrappedRow(NamedTuple):
    """A table row with text that wraps, as the pieces of each of its cells."""

    stand_in: LinePiece
    """A piece as wide as the row, which holds the row's place among the page's pieces.

    It has the row's first word alone: every piece needs a word, and more would make it look like prose.
    """
    cells: list[list[LinePiece]]


def lift_wrapped_rows(pieces: list[LinePiece], ruling: Ruling) -> tuple[list[LinePiece], list[WrappedRow]]:
    """Takes out the pieces of each row that, read line by line, would mix the text of its cells."""
    lifted = []
    for boxes in ruling.rows:
        band = hull(boxes)
        within = [piece for piece in pieces if band.y0 < piece.y < band.y1 and band.x0 < _middle(piece) < band.x1]
        cells = [gather_rows([piece for piece in within if box.x0 < _middle(piece) <= box.x1]) for box in boxes]
        filled = [(box, lines) for box, lines in zip(boxes, cells, strict=True) if lines]
        long = [(box, lines) for box, lines in filled if len(lines) > 1]
        if len(filled) < 2 or not long or not all(_wraps(lines, box) for box, lines in long):
            continue
        if not any(_reads_on(lines) for _, lines in long):
            continue
        taken = [[piece for line in lines for piece in line] for _, lines in filled]
        lifted.append(WrappedRow(within[0]._replace(x0=band.x0, x1=band.x1, words=taken[0][0].words[:1]), taken))
        gone = {id(piece) for cell in taken for piece in cell}
        pieces = [piece for piece in pieces if id(piece) not in gone]
    return pieces, lifted


def _middle(piece: LinePiece) -> float:
    return (piece.x0 + piece.x1) / 2


def _wraps(lines: list[Row], box: Box) -> bool:
    """Whether each line ended for want of room. Otherwise the cell holds a list."""
    for line, following in pairwise(lines):
        room = box.width - (line[-1].x1 - line[0].x0) - 2.5 * line[0].size  # less padding, and a guessed width
        if room > following[0].first_word_width or not any(map(str.isalpha, line[0].text)):
            return False
        if any(right.x0 - left.x1 > 1.5 * left.size for left, right in pairwise(line)):
            return False
    return True


def _reads_on(lines: list[Row]) -> bool:
    """Whether the second line goes on from the first. In the box of a form it is the answer to a short caption."""
    first, second = " ".join(piece.text for piece in lines[0]), lines[1][0].text
    if first.endswith(":") or lines[0][0].size < 0.9 * lines[1][0].size:
        return False
    return second[0].islower() or second[0] == "(" or first.endswith((",", "-")) or len(first.split()) >= 4
