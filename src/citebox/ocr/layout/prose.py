"""Finds passages: stacks of lines over which sentences run on."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from citebox.ocr.layout.pieces import LinePiece

_LINE_PITCH = 2.6  # in line heights: double spacing, and a little more


class ProsePassage(NamedTuple):
    """Lines of running prose, one under another, with their left and right edges and their height."""

    lines: list[LinePiece]
    x0: float
    x1: float
    size: float

    @property
    def middle(self) -> float:
        """How far down the page its middle line lies."""
        return self.lines[len(self.lines) // 2].y


def find_passages(pieces: Sequence[LinePiece]) -> list[ProsePassage]:
    """The page's passages, the longest first. `pieces` come from top to bottom."""
    passages = []
    for lines in _stacks(_lines(pieces)):
        if len(lines) >= 3:
            x0, x1 = min(line.x0 for line in lines), max(line.x1 for line in lines)
            passage = ProsePassage(lines, x0, x1, median(line.size for line in lines))
            if _runs_on(passage):
                passages.append(passage)
    return sorted(passages, key=lambda passage: -len(passage.lines))


def _lines(pieces: Sequence[LinePiece]) -> list[LinePiece]:
    """Mends the lines that justification has stretched into single words."""
    lines: list[LinePiece] = []
    for piece in pieces:
        last = lines[-1] if lines else None
        if (
            last is not None
            and min(len(last.words), len(piece.words)) <= 2
            and abs(piece.y - last.y) < 0.2 * piece.size
            and 0 < piece.x0 - last.x1 < 1.2 * piece.size
        ):
            lines[-1] = last._replace(x1=piece.x1, words=[*last.words, *piece.words])
        else:
            lines.append(piece)
    return lines


def _stacks(lines: list[LinePiece]) -> list[list[LinePiece]]:
    """Wordy lines of one size and margin, each under the last. A short line may end a stack."""
    stacks: list[list[LinePiece]] = []
    growing: list[list[LinePiece]] = []
    for line in lines:
        growing = [stack for stack in growing if line.y - stack[-1].y < _LINE_PITCH * stack[-1].size]
        wordy = line.x1 - line.x0 > 7 * line.size and (len(line.words) >= 3 or not line.text.isascii())
        for stack in growing:
            if _follows(stack, line):
                stack.append(line)
                if not wordy:
                    growing.remove(stack)
                break
        else:
            if wordy:
                stacks.append([line])
                growing.append(stacks[-1])
    return stacks


def _follows(stack: list[LinePiece], line: LinePiece) -> bool:
    last = stack[-1]
    if abs(line.x0 - last.x0) > 3 * last.size or line.y - last.y < 0.5 * last.size:
        return False
    if not 0.75 < line.size / last.size < 1.33:
        return False
    if len(stack) == 1:
        return line.x1 - last.x1 < 0.5 * (last.x1 - last.x0)
    # Columns under a full-width paragraph, or the reverse, start at the same margin.
    width = max(other.x1 for other in stack[-3:]) - last.x0
    if line.x1 - last.x0 > 1.4 * width or line.y - last.y > 1.6 * (last.y - stack[-2].y):
        return False
    return last.x1 - last.x0 > 0.7 * width


def _runs_on(passage: ProsePassage) -> bool:
    """Whether most lines are full, and the next takes up the sentence. The rows of a table each start afresh."""
    texts = [line.text for line in passage.lines]
    whole = "".join(texts)
    if sum(map(str.isdigit, whole[:300])) > 0.3 * len(whole[:300]):
        return False
    has_case = whole.lower() != whole and whole.upper() != whole
    running = 0.0
    for (line, following), (text, next_text) in zip(pairwise(passage.lines), pairwise(texts), strict=True):
        room = passage.x1 - line.x1
        full = room < following.first_word_width + 2 * passage.size
        flush = room < 0.25 * passage.size and abs(line.x0 - passage.x0) < 0.4 * passage.size
        carried = next_text[0].islower() or text.endswith((",", "-"))
        wordy = len(line.words) >= 6 or not text.isascii()
        if full and carried:
            running += 1
        elif full and wordy and (flush or not has_case) and len(texts) >= 5:
            running += 0.65  # even lines are weaker evidence, but all that capitals or references give
    return running >= 2 and running >= 0.45 * (len(texts) - 1)
