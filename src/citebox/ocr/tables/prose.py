"""Tells columns of running text from the columns of a table."""

from collections.abc import Sequence
from itertools import pairwise

from citebox.ocr.tables.phrases import Line, Phrase
from citebox.ocr.tables.rules import Rules

_FEWEST_LINES, _FEWEST_WORDS = 4, 4


def without_prose_columns(lines: list[Line], rules: Rules) -> list[Line]:
    """The lines without any column of prose that runs beside other print."""
    gone: set[int] = set()
    for first, last, x0, x1 in _paragraphs(lines):
        run = lines[first : last + 1]
        beside = sum(any(p.x1 < x0 or p.x0 > x1 for p in line.phrases) for line in run)
        if 2.5 * beside < sum(any(x0 < p.middle < x1 for p in line.phrases) for line in run):
            continue
        margin = lines[first].size
        x0, x1 = x0 - margin, x1 + margin / 2
        gone.update(id(phrase) for line in run for phrase in line.phrases if x0 < phrase.middle < x1)
        for start, step in ((first, -1), (last, 1)):
            for at in range(start + step, len(lines) if step > 0 else -1, step):
                own = [phrase for phrase in lines[at].phrases if phrase.x1 > x0 and phrase.x0 < x1]
                crossed = any(
                    rule.start < x1 and rule.end > x0 and rule.end - rule.start > 1.2 * (x1 - x0)
                    for rule in rules.between(*sorted((lines[at].y, lines[at - step].y)))
                )
                is_row = any(b.is_figure or b.x0 - a.x1 > 1.5 * margin for a, b in pairwise(own))
                if crossed or is_row or any(p.x0 < x0 - margin or p.x1 > x1 + margin for p in own):
                    break
                gone.update(map(id, own))
    kept = (line._replace(phrases=[p for p in line.phrases if id(p) not in gone]) for line in lines)
    return [line for line in kept if line.phrases] if gone else lines


def _paragraphs(lines: Sequence[Line]) -> list[tuple[int, int, float, float]]:
    """The first and last line, and the two edges, of each stack of long lines that read on from one another."""
    stacks: list[list[tuple[int, Phrase]]] = []
    growing: list[list[tuple[int, Phrase]]] = []
    for at, line in enumerate(lines):
        growing = [stack for stack in growing if line.y - stack[-1][1].y < 2.1 * stack[-1][1].size]
        for phrase in line.phrases:
            if len(phrase.words) < _FEWEST_WORDS or phrase.is_figure:
                continue
            for stack in growing:
                above = stack[-1][1]
                if abs(above.x0 - phrase.x0) < 2 * phrase.size and abs(above.x1 - phrase.x1) < 0.25 * above.width:
                    stack.append((at, phrase))
                    break
            else:
                stacks.append([(at, phrase)])
                growing.append(stacks[-1])
    return [
        (stack[0][0], stack[-1][0], min(p.x0 for _, p in stack), max(p.x1 for _, p in stack))
        for stack in stacks
        if len(stack) >= _FEWEST_LINES and 2 * sum(p.text[0].islower() for _, p in stack) > len(stack)
    ]
