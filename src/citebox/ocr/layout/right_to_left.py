"""Puts the cells and the words of a line that holds Hebrew or Arabic in the order of reading."""

from collections.abc import Iterable, Iterator

from citebox.model.geometry import Box
from citebox.ocr.layout.grid import Ruling
from citebox.ocr.layout.pieces import LinePiece
from citebox.ocr.layout.rows import gather_rows
from citebox.text.direction import has_right_to_left, is_unsure_order, word_order

_UNSURE_CONFIDENCE = 0.5


def mirrored(pieces: Iterable[LinePiece]) -> list[LinePiece]:
    """The pieces as a mirror shows them, so that columns which are read from the right are laid out as others are."""
    return [piece._replace(x0=-piece.x1, x1=-piece.x0) for piece in pieces]


def mirrored_ruling(ruling: Ruling) -> Ruling:
    """The lines and cells as a mirror shows them."""

    def flipped(boxes: Iterable[Box]) -> list[Box]:
        return sorted(Box(-box.x1, box.y0, -box.x0, box.y1) for box in boxes)

    return Ruling(flipped(ruling.lines), list(map(flipped, ruling.rows)))


def in_reading_order(cells: list[list[LinePiece]], is_mirrored: bool) -> list[list[LinePiece]]:
    """One line's cells, each with its words, in the order of reading. `is_mirrored` says that its page is."""
    if is_mirrored:
        cells = [mirrored(cell) for cell in reversed(cells)]
    words = [word.text for cell in cells for piece in cell for word in piece.words]
    if not is_mirrored and not any(map(has_right_to_left, words)):
        return cells
    from_right = _is_read_from_right(words, is_mirrored or len(cells) <= 2, is_mirrored)
    return [list(_cell_lines(cell, from_right)) for cell in (reversed(cells) if from_right else cells)]


def _is_read_from_right(words: list[str], may_be: bool, is_page: bool) -> bool:
    """Whether a line is read from the right: as its caption is, or else as its page is, or as all of its words are."""
    lettered = [word for word in words if any(map(str.isalpha, word))]
    if captions := [word for word in lettered if word.endswith(":")]:
        return any(map(has_right_to_left, captions))
    return is_page or (may_be and all(map(has_right_to_left, lettered)))


def _cell_lines(cell: list[LinePiece], from_right: bool) -> Iterator[LinePiece]:
    """A piece for each printed line of a cell. Figures whose order cannot be told are marked as unsure."""
    for row in gather_rows(sorted(cell, key=lambda piece: piece.y)):
        words = [word for piece in row for word in piece.words]
        texts = [word.text for word in words]
        is_turned = from_right and any(map(has_right_to_left, texts))
        for at in range(1, len(words)) if is_turned else ():
            if is_unsure_order(texts[at - 1], texts[at]):
                words[at - 1 : at + 1] = (
                    word._replace(confidence=_UNSURE_CONFIDENCE) for word in words[at - 1 : at + 1]
                )
        yield row[0]._replace(words=[words[at] for at in word_order(texts, is_turned)])
