"""Reorders lines where reading across would break into a sentence or a value.

A caption in the margin goes before the sentence beside it, and a value that wraps before the column beside it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citebox.ocr.layout.pieces import LinePiece

Cell = list[LinePiece]

_UNFINISHED = re.compile(r"(?:[,&-]|\b(?i:of|and|or|the|to|by|for|in|de|del|la|el|y))\Z")
_PROSE_WORDS, _CAPTION_WORDS = 5, 6
_ALIGNED, _INDENT = 0.7, 8  # in line heights


class Line(NamedTuple):
    """One line of the page's text, and whether an empty line comes before it."""

    cells: list[Cell]
    opens_block: bool


class _Beside(NamedTuple):
    """A line of prose, and the few words in the margin before it."""

    margin: list[LinePiece]
    prose: list[LinePiece]


def uninterrupted(lines: list[Line]) -> list[Line]:
    """The lines, split and reordered wherever one breaks into another."""
    return list(_with_wrapped_values_whole(_with_margins_first(lines)))


def _with_margins_first(lines: list[Line]) -> list[Line]:
    """The lines with each caption in the margin moved before the sentence that it would interrupt."""
    if not any(len(line.cells) > 1 or len(line.cells[0]) > 1 for line in lines):
        return lines
    parts = list(map(_beside, lines))
    ordered: list[Line] = []
    first = 0
    for end in range(1, len(lines) + 1):
        if end < len(lines) and _runs_on(parts[end - 1], parts[end], parts[end + 1] if end + 1 < len(lines) else None):
            continue
        sentence = [part for part in parts[first:end] if part]
        if any(part.margin for part in sentence[1:]):
            captions = [Line([part.margin], False) for part in sentence if part.margin]
            ordered += [captions[0]._replace(opens_block=lines[first].opens_block), *captions[1:]]
            ordered += (Line([part.prose], False) for part in sentence)
        else:
            ordered += lines[first:end]
        first = end
    return ordered


def _beside(line: Line) -> _Beside | None:
    """None unless the line's last cell holds prose, with no more than a caption before it."""
    pieces = [piece for cell in line.cells for piece in cell]
    at = next((at for at, piece in enumerate(pieces) if len(piece.words) >= _PROSE_WORDS and at), None)
    if at is None or sum(len(piece.words) for piece in pieces[:at]) > _CAPTION_WORDS:
        at = 0 if len(line.cells) == 1 else len(pieces) - 1
    prose = pieces[at:]
    is_caption = sum(len(piece.words) for piece in pieces[:at]) <= _CAPTION_WORDS
    is_level = pieces[-1].y - pieces[0].y < pieces[0].size  # or it is a ruled row whose cells wrap
    return _Beside(pieces[:at], prose) if is_caption and is_level and len(prose) <= len(line.cells[-1]) else None


def _runs_on(above: _Beside | None, line: _Beside | None, below: _Beside | None) -> bool:
    """Whether a sentence goes on from the line above to this line's prose, past anything in its margin."""
    if not above or not line or sum(len(piece.words) for piece in above.prose) <= _PROSE_WORDS:
        return False
    before, after, size = above.prose[-1], line.prose[0], line.prose[0].size
    is_full = before.x1 > line.prose[-1].x1 - after.first_word_width - 2 * size
    is_carried = after.words[0].text[0].islower() or _UNFINISHED.search(before.words[-1].text)
    if not (is_full and is_carried and 0 < after.y - before.y < 3 * size) or before.words[-1].text.endswith("."):
        return False
    indent = (above.prose[0].x0 - after.x0) / size
    if not line.margin:
        return abs(indent) < _INDENT
    # A short word before a gap is a part of a printed form's sentence, and a colon gives the line to its caption.
    last = line.margin[-1].words[-1].text
    if last.endswith(":") or (line.margin[0].text[0].islower() and (not above.margin or _UNFINISHED.search(last))):
        return False
    has_edge = below is not None and abs(below.prose[0].x0 - after.x0) < _ALIGNED * size
    return abs(indent) < _ALIGNED or (0 < indent < _INDENT and (has_edge or line.margin[-1].text.isupper()))


def _with_wrapped_values_whole(lines: list[Line]) -> Iterator[Line]:
    """The lines with the rest of each captioned value moved up, ahead of the captions beside it."""
    lines = list(lines)
    for index in range(len(lines)):
        cells, opens_block = lines[index]
        starts = [at for at, cell in enumerate(cells) if _is_captioned(cell)] if len(cells) > 1 else []
        done = 0
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True) if len(starts) > 1 else ():
            if rest := _take_rest(cells[start:end], lines, index + 1):
                yield Line(cells[done:end], opens_block and not done)
                yield from (Line([cell], False) for cell in rest)
                done = end
        if cells[done:]:
            yield Line(cells[done:], opens_block and not done)


def _is_captioned(cell: Cell) -> bool:
    return any(word.text.endswith(":") for word in cell[0].words[:4])


def _take_rest(entry: list[Cell], lines: list[Line], index: int) -> list[Cell]:
    """Takes the cells onto which a caption's value wraps out of `lines`, from `index` on."""
    words = [word for cell in entry for piece in cell for word in piece.words]
    if len(entry) > 2 or words[-1].text.endswith(":"):
        return []
    caption, last = entry[0][0], entry[-1][-1]
    indent = last.x0 if last is not caption else None
    rest: list[Cell] = []
    for at in range(index, len(lines)):
        cells, opens_block = lines[at]
        size = last.size
        under = [cell for cell in cells if caption.x0 - _ALIGNED * size < cell[0].x0 < last.x1]
        if opens_block or len(under) != 1 or ":" in (cell := under[0])[0].text or cell[0].y - last.y > 1.8 * size:
            break
        hangs = indent is not None and abs(cell[0].x0 - indent) < _ALIGNED * size and cell[0].text[0].isalpha()
        if not (hangs or cell[0].text[0].islower() or _UNFINISHED.search(last.words[-1].text)):
            break
        others = [other for other in cells if other is not cell]
        if len(others) > 1 and not any(map(_is_captioned, others)):  # a row of a table
            break
        rest.append(cell)
        lines[at] = Line(others, opens_block)
        last = cell[-1]
    return rest
