"""Builds the heading cells of a table that has no rules between its columns: stacked, grouped and centred."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from citebox.ocr.tables.cells import Cell
from citebox.ocr.tables.columns import Column, Entry, entries_of
from citebox.ocr.tables.phrases import Line, Phrase, reads_on
from citebox.ocr.tables.rules import Rules

_YEAR = re.compile(r"(?:[A-Z]{1,3} ?)?(?:19|20)\d\d(?:[-–/]\d{2,4})?\D{0,3}")
_RANGE = re.compile(r"\d ?[-–] ?\d|^[<>≤≥]|\+$")
_PLAIN_NUMBER = re.compile(r"\(?[0-9]+(\.[0-9]+)?\)?")
_AMOUNT = re.compile(r"\d[.,]\d\d\b(?!%)")
_UNIT = re.compile(r"\(.*[^\W\d].*\)|\D*000\D*")


def is_value(phrase: Phrase) -> bool:
    """Whether a phrase is a figure that is unlikely to head a column, as a year or a unit may."""
    return phrase.is_figure and not (
        phrase.text[0].isalpha() or _YEAR.fullmatch(phrase.text) or _UNIT.fullmatch(phrase.text)
    )


def has_values(line: Line) -> bool:
    """Whether a line has figures that do not head columns, as years, ranges and numbers that count up do."""
    values = [phrase.text for phrase in line.phrases[1:] if is_value(phrase)]
    if not values or (len(values) > 1 and sum(bool(_RANGE.search(text)) for text in values) > 0.6 * len(values)):
        return False
    numbers = [float(text.strip("()")) for text in values if _PLAIN_NUMBER.fullmatch(text)]
    steps = {round(b - a, 6) for a, b in pairwise(numbers)}
    is_even = len(steps) == 1 or (len(steps) <= len(numbers) / 3 and max(numbers, default=0) < 1000)
    return not (len(numbers) == len(values) > 2 and is_even and min(steps) > 0)


def header_lines(lines: Sequence[Line], first_row: int, rules: Rules) -> int:
    """How many of a table's lines are headings: those over its first rule, or else over its first values."""
    x0, x1 = min(line.phrases[0].x0 for line in lines), max(line.phrases[-1].x1 for line in lines)
    valued = [at for at, line in enumerate(lines[:12]) if has_values(line)]
    several = next(at for at, line in enumerate(lines) if len(line.phrases) > 1)
    for at in range(several + 1, min(len(lines), 10)):
        above = [lines[number] for number in valued if number < at]
        # Figures may head columns too, in one line that has few of them or no label of its own.
        if len(above) > 1 or any(_is_row(line, x0) for line in above):
            break
        is_group = len(lines[at].phrases) > len(lines[at - 1].phrases) and at not in valued and at + 1 < len(lines)
        is_group = is_group and bool(valued) and len(lines[at - 1].phrases) < len(lines[valued[0]].phrases) - 1
        cover = partial(rules.cover, lines[at - 1].y, lines[at].y, x0)
        if not is_group and cover(x0 + (x1 - x0) / 8) > 0.6 and cover(x1) > 0.7:
            return at
    if not valued or sum(any(p.is_figure for p in line.phrases[1:]) for line in lines[: valued[0]]) > 2:
        return min(max(several + 1, first_row), len(lines) - 1)
    count = valued[0]
    while count and _opens_body(lines, count - 1, x0, x1):
        count -= 1
    return count


def _is_row(line: Line, x0: float) -> bool:
    """Whether a line has amounts, or a label at the table's left edge and mostly values after it."""
    values = [phrase.text for phrase in line.phrases[1:] if is_value(phrase)]
    is_labelled = line.phrases[0].x0 < x0 + 3 * line.size
    return any(map(_AMOUNT.search, values)) or (is_labelled and 2 * len(values) >= len(line.phrases))


def _opens_body(lines: Sequence[Line], at: int, x0: float, x1: float) -> bool:
    """Whether a line just over the first values is a section's name or a row's first line, not the end of a heading."""
    line = lines[at]
    if at and is_value(line.phrases[0]) and len(line.phrases) < len(lines[at + 1].phrases) / 2:
        return True
    if len(line.phrases) > 1 or not at:
        return len(line.phrases) == 1
    above, below = line.y - lines[at - 1].y, lines[at + 1].y - line.y
    return above > 1.35 * line.size or (line.phrases[0].x0 < (x0 + x1) / 2 and above > 0.85 * below)


def heading_cells(lines: Sequence[Line], columns: Sequence[Column], rules: Rules) -> list[Cell]:
    """The cells of a header, in as many rows as its groups are deep."""
    stacks: list[list[Entry]] = []  # each from the bottom up
    for at in reversed(range(len(lines))):
        tops = {column: stack for stack in stacks for column in range(stack[0].left, stack[0].right)}
        entries = entries_of(lines[at], columns, headings=len(lines[at].phrases) > len(columns) / 2 > len(tops))
        for index, entry in enumerate(entries):
            if stacks and tops:
                low = entries[index - 1].right if index else 0
                high = entries[index + 1].left if index + 1 < len(entries) else len(columns)
                entries[index] = _spread(entry, range(low, high), columns, lines[at + 1].y, rules, entries, tops)
        for entry in entries:
            under = tops.get(entry.left)
            if under and under[0][:2] == entry[:2] and not _is_underlined(entry.phrase, under[-1].phrase.y, rules):
                under.append(entry)
            else:
                stacks.append([entry])
    cells: list[Cell] = []
    for stack in reversed(stacks):
        left, right, _ = stack[0]
        top = max((cell.bottom for cell in cells if cell.left < right and left < cell.right), default=0)
        cells.append(Cell(top, left, top + 1, right, [entry.phrase for entry in stack]))
    depth = max((cell.bottom for cell in cells), default=0)

    def floor(cell: Cell) -> int:
        below = (
            other.top for other in cells if other.top > cell.top and other.left < cell.right and cell.left < other.right
        )
        return min(below, default=depth)

    return [cell._replace(bottom=floor(cell)) for cell in cells]


def _is_underlined(phrase: Phrase, next_y: float, rules: Rules) -> bool:
    return rules.cover(phrase.y, next_y, phrase.x0, phrase.x1) > 0.8


def _spread(
    entry: Entry,
    free: range,
    columns: Sequence[Column],
    next_y: float,
    rules: Rules,
    line: Sequence[Entry],
    tops: dict[int, list[Entry]],
) -> Entry:
    """A heading over all the columns of its group: those that its underline reaches, or that it is centred over."""
    phrase = entry.phrase
    for _, start, end in rules.between(phrase.y, min(next_y + phrase.size / 2, phrase.y + 2 * phrase.size)):
        if start < phrase.middle < end:
            over = [at for at, column in enumerate(columns) if start < (column.x0 + column.x1) / 2 < end]
            alone = sum(start < other.phrase.middle < end for other in line) == 1
            if over and alone and len(over) < len(columns) and over[0] >= free.start and over[-1] < free.stop:
                return Entry(over[0], over[-1] + 1, phrase)
    under = tops.get(entry.left)
    if under and under[0][:2] == entry[:2] and not _is_underlined(phrase, under[-1].phrase.y, rules):
        below = under[-1].phrase
        off = min(abs(phrase.x0 - below.x0), abs(phrase.x1 - below.x1), abs(phrase.middle - below.middle))
        crowded = len(line) > 1 or len(columns) < 4 or entry.left == 0
        is_centred = abs(phrase.middle - below.middle) < 0.2 * phrase.size
        if off < 0.4 * phrase.size and (
            not is_centred or reads_on(phrase, below) or phrase.y > below.y - 1.45 * phrase.size or crowded
        ):
            return entry

    def reach(at: int) -> Column:
        own = [entry.phrase for entry in tops.get(at, ()) if entry.right - entry.left == 1]
        return Column(min([columns[at].x0, *(p.x0 for p in own)]), max([columns[at].x1, *(p.x1 for p in own)]))

    # A group's columns all have headings of their own, which start lower down.
    grouped = {at for at in free if at in tops and tops[at][-1].phrase.y > phrase.y + 0.85 * phrase.size}
    grouped.update(range(entry.left, entry.right))
    others = [other.phrase.middle for other in line if other.phrase is not phrase]
    choices = []
    for left in range(max(free.start, min(entry.left, 1)), entry.left + 1):
        for right in range(entry.right, free.stop + 1):
            if not grouped.issuperset(range(left, right)):
                continue
            x0, x1 = reach(left).x0, reach(right - 1).x1
            edges = (sum(reach(left)) / 2, sum(reach(right - 1)) / 2)
            if any(abs(edge - other) < abs(edge - phrase.middle) * 0.8 for edge in edges for other in others):
                continue
            off = abs((x0 + x1) / 2 - phrase.middle) / phrase.size
            choices.append((max(off, 1.2), left - right, Entry(left, right, phrase)))
    return min(choices, key=lambda choice: choice[:2])[2] if choices else entry
