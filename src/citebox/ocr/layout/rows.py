"""Gathers pieces into rows, and a row's pieces into cells."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from citebox.model.geometry import Box
from citebox.ocr.layout.pieces import WIDE_GAP, LinePiece

Row = list[LinePiece]
"""The pieces of one printed line, from left to right."""

# In line heights.
_SAME_BASELINE, _SAME_ROW, _AFTER_A_LINE, _IN_A_BLANK = 0.12, 0.55, 0.7, 0.85
_CELL_GAP, _LONGEST_BLANK = 1.5, 14


def gather_rows(pieces: Sequence[LinePiece]) -> list[Row]:
    """The rows from top to bottom, given the pieces in that order.

    The closest pairs join first, so a value printed between two lines goes to the nearer caption.
    """
    rows: list[Row] = []
    for piece in pieces:
        if rows and piece.y - rows[-1][0].y < _SAME_BASELINE * piece.size and not _collide(rows[-1], [piece]):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    pairs = sorted(
        (distance, upper, lower)
        for upper in range(len(rows))
        for lower in range(upper + 1, min(upper + 6, len(rows)))
        if (distance := _distance(rows[upper][0], rows[lower][0])) < _IN_A_BLANK
    )
    home = list(range(len(rows)))
    for _, upper, lower in pairs:
        into, out_of = home[upper], home[lower]
        if into != out_of and _belong_together(rows[into], rows[out_of], rows[home[upper - 1]] if upper else []):
            rows[into] += rows[out_of]
            rows[out_of] = []
            home = [into if index == out_of else index for index in home]
    return sorted((sorted(row, key=lambda piece: piece.x0) for row in rows if row), key=row_y)


def row_y(row: Row) -> float:
    """How far down the page a row lies, going by its longest piece."""
    return row[0].y if len(row) == 1 else _longest(row).y


def row_size(row: Row) -> float:
    """A row's line height, going by its longest piece."""
    return row[0].size if len(row) == 1 else _longest(row).size


def _longest(row: Row) -> LinePiece:
    return max(row, key=lambda piece: piece.x1 - piece.x0)


def _distance(one: LinePiece, other: LinePiece) -> float:
    """The vertical distance between two pieces, in line heights.

    Large print reaches further, but not so far that a title takes in the small lines around it.
    """
    return abs(one.y - other.y) / min((one.size + other.size) / 2, 1.5 * min(one.size, other.size))


def _collide(one: Row, other: Row) -> bool:
    """Whether a piece of one row lies over or under a piece of the other."""
    return any(
        min(a.x1, b.x1) - max(a.x0, b.x0) > min(max(a.size, b.size), 0.6 * (a.x1 - a.x0), 0.6 * (b.x1 - b.x0))
        for a in one
        for b in other
    )


def _belong_together(one: Row, other: Row, above: Row) -> bool:
    """Whether two rows at slightly different heights are one printed line."""
    if _collide(one, other):
        return False
    distance = _distance(_longest(one), _longest(other))
    gap, nearest = min((max(a.x0 - b.x1, b.x0 - a.x1) / a.size, _distance(a, b)) for a in one for b in other)
    if min(distance, nearest) < _SAME_ROW and distance < _IN_A_BLANK:
        return True
    # What is typed into a printed form sits above its line, in a gap of it or just after it.
    upper, lower = sorted((one, other), key=row_y)
    if (
        above
        and above is not upper
        and not _collide(above, upper)
        and row_y(upper) - row_y(above) < 1.4 * (row_y(lower) - row_y(upper))
    ):
        return False  # it would fit the line above as well, so it is a line of its own
    after = min(piece.x0 for piece in lower) < min(piece.x0 for piece in upper)
    within = max(piece.x1 for piece in upper) < max(piece.x1 for piece in lower)
    return after and gap < 4 and max(nearest, distance) < (_IN_A_BLANK if within else _AFTER_A_LINE)


def part_cells(rows: Sequence[Row], index: int, uprights: Sequence[Box]) -> list[list[LinePiece]]:
    """The cells of `rows[index]`: a gap parts two if it is ruled, very wide, or stays open in the rows around."""
    row = rows[index]
    cells = [[row[0]]]
    stretched = _stretched_space(row)
    # In a printed form the blanks are wide, but the sentence goes on after them.
    is_sentence = any(len(word := piece.words[0].text) > 1 and word.isalpha() and word.islower() for piece in row[1:])
    for left, right in pairwise(row):
        size = min(left.size, right.size)
        gap = right.x0 - left.x1
        if any(rule.y0 < left.y < rule.y1 and left.x1 - size / 4 < rule.x0 < right.x0 for rule in uprights):
            parts = True
        elif is_sentence and gap < _LONGEST_BLANK * size:
            parts = gap > stretched and _heads_a_column(right, rows[max(index - 1, 0) : index + 2])
        else:
            parts = gap > stretched and (gap > _CELL_GAP * size or _stays_open(rows, index, left.x1, right.x0))
        if parts:
            cells.append([])
        cells[-1].append(right)
    return cells


def _heads_a_column(piece: LinePiece, around: Sequence[Row]) -> bool:
    """Whether a cell of a neighbouring row lines up with `piece`, by its start, its middle or its end."""
    return any(
        min(abs(other.x0 - piece.x0), abs(other.x1 - piece.x1), abs(other.x0 + other.x1 - piece.x0 - piece.x1))
        < 0.25 * piece.size
        for row in around
        for other in row[1:]
        if other is not piece
    )


def _stretched_space(row: Row) -> float:
    """How wide a space may be in this row. Justified prose stretches all of its spaces alike."""
    narrow = WIDE_GAP * min(piece.size for piece in row)
    texts = [word.text for piece in row for word in piece.words] if len(row) >= 3 else []
    if not texts or len(row) < 0.7 * len(texts) or sum(text.islower() for text in texts) < 0.6 * len(texts):
        return narrow
    gaps = [right.x0 - left.x1 for left, right in pairwise(row)]
    return 1.3 * median(gaps) if median(gaps) < 2.5 * row[0].size else narrow


def _stays_open(rows: Sequence[Row], index: int, x0: float, x1: float) -> bool:
    """Whether two neighbouring rows also have a gap between `x0` and `x1`."""

    def has_gap(at: int) -> bool:
        pairs = pairwise(rows[at]) if 0 <= at < len(rows) else ()
        return any(min(right.x0, x1) - max(left.x1, x0) > 0.5 * left.size for left, right in pairs)

    above, below = has_gap(index - 1), has_gap(index + 1)
    return (above and below) or (above and has_gap(index - 2)) or (below and has_gap(index + 2))
