"""Finds columns of prose.

White space alone cannot tell two columns from a table or from labels and their values. So a page is read across, row
by row, except where that would break into running sentences.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.model.geometry import Box
from citebox.ocr.layout.pieces import Piece
from citebox.ocr.layout.prose import Passage, find_passages


class _Gutter(NamedTuple):
    x: float
    top: float
    bottom: float


def split_zones(pieces: list[Piece], rules: Sequence[Box]) -> Iterator[list[Piece]]:
    """The parts of the page in reading order, each to be read row by row. Pieces come and go from top to bottom."""
    yield from _split(pieces, find_passages(pieces), rules)


def _split(pieces: list[Piece], passages: list[Passage], rules: Sequence[Box]) -> Iterator[list[Piece]]:
    gutter = max(_gutters(pieces, passages, rules), key=lambda found: found.bottom - found.top, default=None)
    if gutter is None:
        yield pieces
        return

    def zone_of(piece: Piece) -> int:
        return 0 if piece.y < gutter.top else 3 if piece.y > gutter.bottom else 1 if piece.x0 < gutter.x else 2

    zones: tuple[list[Piece], ...] = ([], [], [], [])
    for piece in pieces:
        zones[zone_of(piece)].append(piece)
    for number, zone in enumerate(zones):
        if zone:
            within = [passage for passage in passages if zone_of(passage.lines[len(passage.lines) // 2]) == number]
            yield from _split(zone, within, rules)


def _gutters(pieces: list[Piece], passages: list[Passage], rules: Sequence[Box]) -> Iterator[_Gutter]:
    left_edge, right_edge = min(piece.x0 for piece in pieces), max(piece.x1 for piece in pieces)
    found: list[_Gutter] = []
    for passage in passages:
        margin = 0.3 * passage.size
        for x in (passage.x0 - margin, passage.x1 + margin):
            if not left_edge < x < right_edge:
                continue
            if any(abs(x - known.x) < 4 * margin and known.top < passage.middle < known.bottom for known in found):
                continue
            if gutter := _gutter_at(x, passage, pieces, passages, rules):
                found.append(gutter)
                yield gutter


def _gutter_at(
    x: float, passage: Passage, pieces: list[Piece], passages: list[Passage], rules: Sequence[Box]
) -> _Gutter | None:
    """The clear strip at `x` beside `passage`, if what lies across it is not to be read along with it."""
    reach = 2 * passage.size
    crossings = [piece.y for piece in pieces if piece.x0 < x < piece.x1]
    crossings += [rule.y0 for rule in rules if rule.x0 < x - reach and x + reach < rule.x1]
    top = max((y for y in crossings if y <= passage.middle), default=-9.0) + passage.size / 3
    bottom = min((y for y in crossings if y > passage.middle), default=9.0) - passage.size / 3
    if sum(top < line.y < bottom for line in passage.lines) < min(len(passage.lines), 5):
        return None
    clear = [piece for piece in pieces if top < piece.y < bottom]
    left, right = [piece for piece in clear if piece.x0 < x], [piece for piece in clear if piece.x0 >= x]
    beside = [other for other in passages if top < other.middle < bottom and not other.x0 < x < other.x1]
    if not (left and right and _interrupts(passage, right if passage.x0 < x else left, beside, x)):
        return None
    top = max(min(other.lines[0].y for other in beside), top)
    bottom = min(max(other.lines[-1].y for other in beside), bottom)
    above = [piece for piece in reversed(clear) if piece.y < top - passage.size / 2]
    below = [piece for piece in clear if piece.y > bottom + passage.size / 2]
    gutter = _Gutter(x, _reach(top, above, x) - passage.size / 2, _reach(bottom, below, x) + passage.size / 2)
    sides = {piece.x0 < x for piece in pieces if gutter.top <= piece.y <= gutter.bottom}
    return gutter if len(sides) == 2 else None


def _interrupts(passage: Passage, across: list[Piece], beside: list[Passage], x: float) -> bool:
    """Whether reading across would break into `passage` more than a label or an amount on one of its lines does."""
    heights = [piece.y for piece in across]
    on_the_left = passage.x0 < x
    broken = 0
    for line in passage.lines[:-1] if on_the_left else passage.lines[1:]:
        nearest = bisect_left(heights, line.y - 0.7 * line.size)
        broken += nearest < len(heights) and heights[nearest] < line.y + 0.7 * line.size
    top, bottom = passage.lines[0].y, passage.lines[-1].y
    facing = (other for other in beside if (other.x0 < x) != on_the_left)
    if any(other.lines[0].y < bottom and top < other.lines[-1].y for other in facing):
        return broken >= 1
    return broken >= 3 and len(passage.lines) >= 5


def _reach(y: float, further: list[Piece], x: float) -> float:
    """How far the columns go on beyond their prose: up to a gap, as before a footer, or to rows that go across."""
    for piece, following in pairwise([*further, None]):
        assert piece is not None
        if abs(piece.y - y) > 1.8 * piece.size:
            break
        if following and abs(following.y - piece.y) < piece.size / 2 and (following.x0 < x) != (piece.x0 < x):
            break
        y = piece.y
    return y
