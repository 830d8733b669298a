"""Groups the lines of a table's body into rows, where no rule says which lines belong together."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from citebox.ocr.tables.cells import Cell
from citebox.ocr.tables.columns import Column, Entry
from citebox.ocr.tables.phrases import Phrase, reads_on
from citebox.ocr.tables.rules import Rules


class TableLine(NamedTuple):
    """A line with its phrases in their columns."""

    y: float
    size: float
    entries: list[Entry]


def figure_columns(lines: Sequence[TableLine]) -> set[int]:
    """The columns that hold figures for the most part."""
    balance: Counter[int] = Counter()
    for line in lines:
        for left, right, phrase in line.entries:
            if right - left == 1:
                balance[left] += 1 if phrase.is_figure else -1
    return {column for column, surplus in balance.items() if surplus > 0}


def group_rows(lines: Sequence[TableLine], columns: Sequence[Column], rules: Rules) -> list[list[TableLine]]:
    """The rows of these lines. A row has at most one line of figures, and the text that wraps around that line."""
    figures = figure_columns(lines)
    keys = [at for at, line in enumerate(lines) if _has_figures(line, figures)]
    pitches = [lower.y - upper.y for upper, lower in pairwise(lines)]
    leading = min((pitch for pitch, line in zip(pitches, lines, strict=False) if pitch > 0.9 * line.size), default=0.0)
    ruled = [_is_ruled_off(upper, lower, rules) for upper, lower in pairwise(lines)]
    spaced = [pitch > min(1.2 * leading, 2.2 * line.size) for pitch, line in zip(pitches, lines, strict=False)]
    for first, second in pairwise(keys):
        # A little space under an item's first line parts nothing, where there is much more before the next item.
        spaced[first] &= pitches[first] > 0.75 * pitches[second - 1]
    apart = [rule or space for rule, space in zip(ruled, spaced, strict=True)]
    by_rules, by_space = (_parts_rows(breaks, keys if len(keys) > 1 else _openings(lines)) for breaks in (ruled, apart))
    if not by_rules:
        keys = sorted({*keys, *(at for at in _openings(lines) if len(lines[at].entries) > max(2, 0.7 * len(columns)))})

    ties = []
    for at, (upper, lower) in enumerate(pairwise(lines)):
        if ruled[at]:
            ties.append(-9.0)
        elif pitches[at] < 0.8 * min(upper.size, lower.size):
            ties.append(9.0)
        elif any(entry.right - entry.left > 1 for entry in (*upper.entries, *lower.entries)):
            ties.append(-5.0)
        else:
            tie = _tie(lines, at, columns, at + 1 in keys, by_rules or by_space)
            ties.append(tie - (4 if spaced[at] and not by_rules else 0) - pitches[at] / upper.size / 10)
    for first, second in pairwise(keys):
        weakest = min(range(first, second), key=lambda at: (round(ties[at], 1), -at))
        ties[weakest] = min(ties[weakest], -1)
    rows = [[lines[0]]]
    for line, tie in zip(lines[1:], ties, strict=True):
        if tie > 0:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def cells_of(row: Sequence[TableLine], number: int) -> list[Cell]:
    """The cells of a row, each with its phrases from all of the row's lines."""
    cells: list[Cell] = []
    for left, right, phrase in sorted((entry for line in row for entry in line.entries), key=lambda entry: entry.left):
        if cells and left < cells[-1].right:
            cells[-1] = cells[-1]._replace(right=max(right, cells[-1].right), phrases=[*cells[-1].phrases, phrase])
        else:
            cells.append(Cell(number, left, number + 1, right, [phrase]))
    return cells


def with_row_spans(rows: Sequence[Sequence[Cell]], columns: Sequence[Column], rules: Rules) -> list[Cell]:
    """The cells of these rows. A label spans the rows between its own rules, where other columns have more."""
    cells = [cell for row in rows for cell in row]
    reach = [(min(ys), max(ys)) for ys in ([phrase.y for cell in row for phrase in cell.phrases] for row in rows)]
    gaps = [(upper[1], lower[0]) for upper, lower in pairwise(reach)]
    ruled = [{at for at, gap in enumerate(gaps, 1) if rules.cover(*gap, *columns[end]) > 0.8} for end in (0, -1)]
    if not ruled[0] or not ruled[0] < ruled[1]:
        return cells
    for top, bottom in pairwise([0, *sorted(ruled[0]), len(rows)]):
        labels = [row[0] for row in rows[top:bottom] if (row[0].left, row[0].right) == (0, 1)]
        phrases = [phrase for label in labels for phrase in label.phrases]
        if labels and (len(labels) == 1 or all(reads_on(a, b) for a, b in pairwise(phrases))):
            cells = [cell for cell in cells if not any(cell is label for label in labels)]
            cells.append(Cell(rows[top][0].top, 0, rows[bottom - 1][0].bottom, 1, phrases))
    return cells


def _openings(lines: Sequence[TableLine]) -> list[int]:
    """The lines that seem to open a row of text: they fill several columns, and none starts in mid-sentence."""
    return [
        at
        for at, line in enumerate(lines)
        if len(line.entries) > 1
        and not line.entries[0].left
        and not any(e.phrase.text[0].islower() for e in line.entries)
    ]


def _has_figures(line: TableLine, figures: set[int]) -> bool:
    return any(entry.left in figures and entry.phrase.is_figure for entry in line.entries)


def _is_ruled_off(upper: TableLine, lower: TableLine, rules: Rules) -> bool:
    """Whether a rule runs between two lines, and does more than underline some words."""
    if not rules.between(upper.y, lower.y):
        return False
    phrases = [entry.phrase for entry in (*upper.entries, *lower.entries)]
    x0, x1 = min(phrase.x0 for phrase in phrases), max(phrase.x1 for phrase in phrases)
    return rules.cover(upper.y, lower.y, x0, x1) > 0.8


def _parts_rows(breaks: Sequence[bool], keys: Sequence[int]) -> bool:
    """Whether these breaks between lines are how the table parts its rows, and not only its sections."""
    if len(keys) > 1:
        return sum(any(breaks[first:second]) for first, second in pairwise(keys)) > 0.7 * (len(keys) - 1)
    return bool(keys) or (sum(breaks) > 0 and len(breaks) < 6 * sum(breaks))


def _tie(lines: Sequence[TableLine], at: int, columns: Sequence[Column], has_figures: bool, parted: bool) -> float:
    """How strongly the line after `lines[at]` belongs to the same row. Above 0 it does.

    `parted` says that rules or space part the table's rows, so that lines with neither between them tend to be one.
    """
    upper, lower = lines[at], lines[at + 1]
    above = {entry.left: entry.phrase for line in lines[max(at - 1, 0) : at + 1] for entry in line.entries}
    pairs = [(above[left], phrase, columns[left]) for left, _, phrase in lower.entries if left in above]
    direct = {entry.left for entry in upper.entries} & {entry.left for entry in lower.entries}
    base = 1.0 if parted else -1.0
    if not direct:
        is_heading = [entry.left for entry in upper.entries] == [0] and upper.entries[0].phrase.text.endswith(":")
        return -1.0 if is_heading else 1.5
    opens = lower.entries[0].left == 0
    first, second, column = pairs[0]
    if len(lower.entries) > 1 and opens and len(upper.entries) > 1 and not has_figures:
        if all(reads_on(one, other) and _is_full(one, other, within) for one, other, within in pairs[:1]):
            return 2.0
        return base if all(_is_full(*pair) for pair in pairs) and len(lower.entries) < len(columns) else -1.0
    if reads_on(first, second) and not first.text.endswith(":"):
        return (
            3.0
            if parted or not second.text[0].islower() or not first.text[0].islower() or _is_full(*pairs[0])
            else -1.0
        )
    if has_figures:
        following = lines[at + 2].entries[0].phrase if at + 2 < len(lines) else first
        hangs = second.x0 - first.x0 > 0.3 * first.size and following.x0 < second.x0 - 0.3 * first.size
        wraps = len(upper.entries) == 1 and _is_full(first, second, column) and not first.text.endswith(":")
        return 0.5 if wraps and (hangs or parted) else -1.0
    if not opens or second.x0 - first.x0 > 0.3 * first.size:
        return 1.5
    if second.x0 < first.x0 - 0.3 * first.size and abs(second.middle - first.middle) > 0.3 * first.size:
        return -1.0
    return base + 1.0 * parted


def _is_full(upper: Phrase, lower: Phrase, column: Column) -> bool:
    """Whether a line had no room left in its column for the first word of the next."""
    start, end = lower.extents[0]
    return not upper.is_figure and upper.width + end - start + upper.size > 0.9 * (column.x1 - column.x0)
