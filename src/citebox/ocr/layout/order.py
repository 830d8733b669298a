"""Puts a page's fragments in reading order, and writes its text."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat
from statistics import median_low
from typing import NamedTuple

from citebox.model.document import Word
from citebox.model.geometry import Box
from citebox.ocr.fragment import BoxedWord, Fragment
from citebox.ocr.layout.columns import split_zones
from citebox.ocr.layout.grid import Ruling, lift_wrapped_rows
from citebox.ocr.layout.interruptions import Line, uninterrupted
from citebox.ocr.layout.pieces import Frame, LinePiece, by_direction, level_pieces
from citebox.ocr.layout.right_to_left import in_reading_order, mirrored, mirrored_ruling
from citebox.ocr.layout.rows import Row, gather_rows, part_cells, row_size, row_y
from citebox.text.direction import has_right_to_left, is_right_to_left

log = logging.getLogger(__name__)

_UNRULED = Ruling()
_UNORDERED_CONFIDENCE = 0.5


class PageText(NamedTuple):
    """A page's text in reading order, and its words."""

    text: str
    words: tuple[Word, ...]
    problem: str | None = None
    """Why the words may be out of order."""


def lay_out_page(
    fragments: Sequence[Fragment],
    aspect: float,
    angle: float = 0.0,
    ruling: Ruling = _UNRULED,
    asides: Sequence[Sequence[Fragment]] = (),
) -> PageText:
    """What `lay_out` gives or, should it fail, the words line by line across the page, and the problem.

    Columns may then be mixed, so the words get a confidence that sends any value read from them to review.
    """
    try:
        return PageText(*lay_out(fragments, aspect, angle, ruling, asides))
    except MemoryError:
        raise
    except Exception as error:
        log.debug("Layout failed", exc_info=True)
        problem = (
            f"Putting this page in reading order failed ({type(error).__name__}), so its words were read straight "
            "across. Check its columns and tables against the page."
        )
        return PageText(*_write(_straight_across(chain(fragments, *asides), Frame(aspect, angle))), problem)


def _straight_across(fragments: Iterable[Fragment], frame: Frame) -> list[Line]:
    """Lines from top to bottom, with a cell for each fragment."""
    pieces = []
    for words, start, _, size, turn in fragments:
        place = complex(start.x * frame.aspect, start.y) * frame.rotation
        doubted = [word._replace(confidence=min(word.confidence, _UNORDERED_CONFIDENCE)) for word in words]
        pieces += [LinePiece(place.imag, place.real, place.real, size, doubted, turn)] if words else []
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if not rows or piece.y - rows[-1][0].y > piece.size / 2:
            rows.append([])
        rows[-1].append(piece)
    return [Line([[piece] for piece in sorted(row, key=lambda piece: piece.x0)], False) for row in rows]


def lay_out(
    fragments: Iterable[Fragment],
    aspect: float,
    angle: float = 0.0,
    ruling: Ruling = _UNRULED,
    asides: Iterable[Sequence[Fragment]] = (),
) -> tuple[str, tuple[Word, ...]]:
    """The page's text and its words. `angle` is the direction of the main text, in degrees clockwise.

    Each of `asides`, such as the lettering of a logo, comes after the rest, so that it breaks into no line beside it.
    """
    lines: list[Line] = []
    for frame, group in by_direction(fragments, Frame(aspect, angle)):
        lines += _lines(group, frame, ruling.level(frame) if frame.degrees == angle else _UNRULED)
    for aside in asides:
        for frame, group in by_direction(aside, Frame(aspect, angle)):
            lines += _lines(group, frame, _UNRULED)
    return _write(lines)


def _lines(fragments: list[Fragment], frame: Frame, ruling: Ruling) -> Iterator[Line]:
    """The lines of the fragments that run in one direction, in reading order."""
    pieces = level_pieces(fragments, frame, [line for line in ruling.lines if line.height > line.width])
    text = " ".join([word[0] for piece in pieces for word in piece.words])
    if not has_right_to_left(text):
        return iter(uninterrupted(list(_lines_from_left(pieces, ruling))))
    if is_mirrored := is_right_to_left(text):
        pieces, ruling = mirrored(pieces), mirrored_ruling(ruling)
    return (line._replace(cells=in_reading_order(line.cells, is_mirrored)) for line in _lines_from_left(pieces, ruling))


def _lines_from_left(pieces: list[LinePiece], ruling: Ruling) -> Iterator[Line]:
    """The lines of level pieces, with columns and cells from left to right."""
    uprights = [line for line in ruling.lines if line.height > line.width]
    rules = [line for line in ruling.lines if line.height <= line.width]
    pieces, lifted = lift_wrapped_rows(pieces, ruling)
    wrapped = {id(row.stand_in): row.cells for row in lifted}
    pieces = sorted([*pieces, *(row.stand_in for row in lifted)], key=lambda piece: piece.y)
    last: Row = []
    for zone in split_zones(pieces, rules) if pieces else ():
        rows = gather_rows(zone)
        openings = [not _carries_on(last, rows[0]), *_block_openings(rows)]
        for index, opens_block in enumerate(openings):
            cells = part_cells(rows, index, uprights) if len(rows[index]) > 1 else [rows[index]]
            if any(id(piece) in wrapped for piece in rows[index]):
                cells = [cell for piece in rows[index] for cell in wrapped.get(id(piece), [[piece]])]
                opens_block = opens_block and index == 0
            elif index and any(id(piece) in wrapped for piece in rows[index - 1]):
                above = [own for piece in rows[index - 1] for cell in wrapped.get(id(piece), ()) for own in cell]
                opens_block = _leaves_table(max(piece.y for piece in above), rows[index][0], uprights)
            yield Line(cells, opens_block)
        last = rows[-1]


def _leaves_table(bottom: float, piece: LinePiece, uprights: Sequence[Box]) -> bool:
    """Whether `piece` is past the table of the wrapped row that ends at `bottom`: beyond its rules, or far below."""
    around = [rule for rule in uprights if rule.y0 < bottom < rule.y1]
    return all(rule.y1 < piece.y for rule in around) if around else piece.y - bottom > 3 * piece.size


def _carries_on(last: Row, first: Row) -> bool:
    """Whether a sentence runs from the foot of one column to the head of the next."""
    return bool(last) and not last[-1].text.endswith((".", "!", "?", ":")) and first[0].text[:1].islower()


def _block_openings(rows: list[Row]) -> Iterator[bool]:
    """For each row but the first, whether more space stands above it than between the lines around."""
    sizes = [row_size(row) for row in rows]
    pitches = [lower - upper for upper, lower in pairwise(map(row_y, rows))]
    for index, pitch in enumerate(pitches):
        size = (sizes[index] + sizes[index + 1]) / 2
        usual = median_low(pitches[max(index - 3, 0) : index + 4])
        resized = max(sizes[index : index + 2]) > 1.7 * min(sizes[index : index + 2])
        yield pitch > 3 * size or (resized and pitch > 1.3 * size) or (pitch > 1.35 * usual and pitch > 1.45 * size)


def _write(lines: list[Line]) -> tuple[str, tuple[Word, ...]]:
    """Joins lines into the page's text, and gives each word its offset in it."""
    words: list[BoxedWord] = []
    turns: list[int] = []
    before: list[str] = []
    for cells, opens_block in lines:
        separator = "" if not words else "\n\n" if opens_block else "\n"
        for cell in cells:
            for piece in cell:
                words += piece.words
                turns += repeat(piece.turn, len(piece.words))
                before += (separator, *repeat(" ", len(piece.words) - 1))
                separator = " "
            separator = "\t"
    if not words:
        return "", ()
    texts, boxes, confidences = zip(*words, strict=True)
    parts = list(map(str.__add__, before, texts))
    starts = map(int.__sub__, accumulate(map(len, parts)), map(len, texts))
    # Half a million words take a second less without the named tuple's own constructor.
    placed = map(tuple.__new__, repeat(Word), zip(texts, starts, boxes, confidences, turns, strict=True))
    return "".join(parts), tuple(placed)
