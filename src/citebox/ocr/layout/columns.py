"""Finds columns of prose.

White space alone cannot tell two columns from a table or from captions and their values. So a page is read across, row
by row, except where that would break into running sentences.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from citebox.model.geometry import Box
from citebox.ocr.layout.pieces import LinePiece
from citebox.ocr.layout.prose import ProsePassage, find_passages


class _Gutter(NamedTuple):
    """The clear vertical strip between two columns."""

    x: float
    top: float
    bottom: float


def split_zones(pieces: list[LinePiece], rules: Sequence[Box]) -> Iterator[list[LinePiece]]:
    """The parts of the page in reading order, each to be read row by row. Pieces come and go from top to bottom."""
    yield from _split(pieces, find_passages(pieces), rules)


def _split(pieces: list[LinePiece], passages: list[ProsePassage], rules: Sequence[Box]) -> Iterator[list[LinePiece]]:
    """Splits at the tallest gutter into what lies above, left, right and below, and then each of those in turn."""
    gutter = max(_gutters(pieces, passages, rules), key=lambda found: found.bottom - found.top, default=None)
    if gutter is None:
        yield pieces
        return

    def zone_of(piece: LinePiece) -> int:
        return 0 if piece.y < gutter.top else 3 if piece.y > gutter.bottom else 1 if piece.x0 < gutter.x else 2

    zones: tuple[list[LinePiece], ...] = ([], [], [], [])
    for piece in pieces:
        zones[zone_of(piece)].append(piece)
    for number, zone in enumerate(zones):
        if zone:
            within = [passage for passage in passages if zone_of(passage.lines[len(passage.lines) // 2]) == number]
            yield from _split(zone, within, rules)


def _gutters(pieces: list[LinePiece], passages: list[ProsePassage], rules: Sequence[Box]) -> Iterator[_Gutter]:
    found: list[_Gutter] = []
    for passage in passages:
        for x in _sides(passage, pieces):
            if any(
                abs(x - known.x) < passage.size / 2 and known.top < passage.middle < known.bottom for known in found
            ):
                continue
            if gutter := _gutter_at(x, passage, pieces, passages, rules):
                found.append(gutter)
                yield gutter


def _sides(passage: ProsePassage, pieces: list[LinePiece]) -> Iterator[float]:
    """Where a gutter would run: just before the next column's margin, which is straight where line ends are ragged."""
    top, bottom = passage.lines[0].y - passage.size, passage.lines[-1].y + passage.size
    level = pieces[bisect_left(pieces, (top,)) : bisect_left(pieces, (bottom,))]
    margin = 0.3 * passage.size
    if any(piece.x1 < passage.x0 for piece in level):
        yield passage.x0 - margin
    if starts := [piece.x0 for piece in level if piece.x0 > passage.x1]:
        yield min(starts) - margin
        if min(starts) - passage.x1 > 4 * margin:
            yield passage.x1 + margin


def _gutter_at(
    x: float, passage: ProsePassage, pieces: list[LinePiece], passages: list[ProsePassage], rules: Sequence[Box]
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
    # A table whose rules stop at the gutter belongs to one column, though its rows be level with those across.
    stops = [
        rule.y0
        for rule in rules
        if rule.width > 0.8 * (passage.x1 - passage.x0)
        and min(abs(rule.x0 - x), abs(rule.x1 - x)) < reach
        and clear[0].y - reach < rule.y0 < clear[-1].y + reach
        and not rule.x0 < x < rule.x1
    ]
    top = _reach(top, above, x, passage.size, min(stops, default=top))
    bottom = _reach(bottom, below, x, passage.size, max(stops, default=bottom))
    gutter = _Gutter(x, top - passage.size / 2, bottom + passage.size / 2)
    sides = {piece.x0 < x for piece in pieces if gutter.top <= piece.y <= gutter.bottom}
    return gutter if len(sides) == 2 else None


def _interrupts(passage: ProsePassage, across: list[LinePiece], beside: list[ProsePassage], x: float) -> bool:
    """Whether reading across would break into `passage` more than a caption or an amount on one of its lines does."""
    heights = [piece.y for piece in across]
    on_the_left = passage.x0 < x
    breaking = []
    for line in passage.lines[:-1] if on_the_left else passage.lines[1:]:
        first, last = (bisect_left(heights, line.y + way * 0.7 * line.size) for way in (-1, 1))
        if first < last:
            breaking.append(any(map(_is_wordy, across[first:last])))
    top, bottom = passage.lines[0].y, passage.lines[-1].y
    facing = (other for other in beside if (other.x0 < x) != on_the_left)
    if any(other.lines[0].y < bottom and top < other.lines[-1].y for other in facing):
        return bool(breaking)
    return sum(breaking) >= 2 or (len(breaking) >= 3 and len(passage.lines) >= 5)


def _is_wordy(piece: LinePiece) -> bool:
    """Whether a piece has enough words to be prose."""
    return len(piece.words) >= 5 and sum(word.text.isalpha() for word in piece.words) >= 3


def _reach(y: float, further: list[LinePiece], x: float, size: float, last_rule: float) -> float:
    """How far the columns go on beyond their prose: up to a gap, as before a footer, or to rows that go across."""
    rows: list[list[LinePiece]] = []
    last = y
    for piece in further:
        if abs(piece.y - last) > 2.6 * size:
            break
        if rows and abs(piece.y - rows[-1][0].y) < 0.2 * size:
            rows[-1].append(piece)
        else:
            rows.append([piece])
        last = piece.y

    def goes_across(row: list[LinePiece]) -> bool:
        left, right = [piece for piece in row if piece.x0 < x], [piece for piece in row if piece.x0 >= x]
        return bool(left and right) and not (any(map(_is_wordy, left)) and any(map(_is_wordy, right)))

    across = list(map(goes_across, rows))
    for index, row in enumerate(rows):
        ruled_off = min(y, last_rule) < row[0].y < max(y, last_rule)
        # At the very end, a line of prose that is level with a heading is still a part of its column.
        strayed = len(rows) - index < 3 and abs(row[0].y - y) < 2.1 * size and any(map(_is_wordy, row))
        if all(across[index : index + 3]) and not (ruled_off or strayed):  # fewer in a row are level by chance
            break
        y = row[-1].y
    return y
