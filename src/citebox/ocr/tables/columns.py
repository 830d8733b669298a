"""Finds a table's columns from the white space that runs down between them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from citebox.ocr.tables.phrases import Line, Phrase, is_figure

_THOUSANDS = re.compile(r"\d{3}(?!\d)")
_START, _END = itemgetter(0), itemgetter(1)


class Column(NamedTuple):
    """How far the print of a column reaches."""

    x0: float
    x1: float


class Entry(NamedTuple):
    """A phrase in its columns. `right` is the first column past it."""

    left: int
    right: int
    phrase: Phrase


def touched(phrase: Phrase, columns: Sequence[Column]) -> range:
    """The numbers of the columns that a phrase lies over. The range is empty if it lies in a gap."""
    x0, x1 = phrase[:2]
    slack = min(0.15 * phrase.size, (x1 - x0) / 3)
    return range(bisect_right(columns, x0 + slack, key=_END), bisect_left(columns, x1 - slack, key=_START))


def parted(phrase: Phrase, columns: Sequence[Column], headings: bool = False) -> list[Phrase]:
    """A phrase that lies over several columns, cut between them if it is only their values set close together.

    With `headings`, a mere space parts it where the words on one side line up with their column.
    """
    reach = phrase._replace(x0=phrase.x0 - phrase.size / 4, x1=phrase.x1 + phrase.size / 4) if headings else phrase
    if len(phrase.words) == 1 or len(over := touched(reach, columns)) < 2:
        return [phrase]
    places = []
    for left, right in pairwise(columns[over.start : over.stop]):
        slack = phrase.size * (1.0 if headings else 0.2)
        spaces = [
            (after[0] - before[1], index)
            for index, (before, after) in enumerate(pairwise(phrase.extents), 1)
            if before[1] < right.x0 + slack and after[0] > left.x1 - slack
        ]
        if not spaces and headings:
            continue
        if not spaces:
            return [phrase]
        gap, index = max(
            spaces, key=lambda space: space[0] + phrase.size / 4 * _is_flush(phrase, space[1], left, right)
        )
        figures = is_figure(phrase.words[index].text) + is_figure(phrase.words[index - 1].text)
        flush = min(abs(phrase.extents[index][0] - right.x0), abs(phrase.x1 - right.x1)) < 0.15 * phrase.size
        is_wide = gap > 0.4 * phrase.size and (
            flush or (len(over) > 2 and 2 * len(over) > len(phrase.words) and gap > 0.5 * phrase.size)
        )
        before, after = phrase.cut([index])
        fits = before.lines_up([left]) or after.lines_up([right])
        fits = fits or flush or gap > 0.4 * phrase.size or _is_flush(phrase, index, left, right)
        if headings and not fits:
            continue
        if not (headings or figures == 2 or (flush and figures) or is_wide):
            return [phrase]
        places.append(index)
    return phrase.cut(places) if places else [phrase]


def _is_flush(phrase: Phrase, index: int, left: Column, right: Column) -> bool:
    """Whether the space before a phrase's word `index` lies at the end of one column or the start of the next."""
    return (
        min(abs(phrase.extents[index - 1][1] - left.x1), abs(phrase.extents[index][0] - right.x0)) < 0.2 * phrase.size
    )


def at_wider_spaces(line: Line) -> Line:
    """A line of many headings, cut further at each space that is clearly wider than its others."""
    spaces = [[after[0] - before[1] for before, after in pairwise(phrase.extents)] for phrase in line.phrases]
    if len(line.phrases) < 4 or not any(spaces):
        return line
    wide = max(0.48 * line.size, 1.5 * min(min(own) for own in spaces if own))
    places = ([at for at, space in enumerate(own, 1) if space > wide] for own in spaces)
    return line._replace(phrases=[part for phrase in line.phrases for part in phrase.cut(next(places))])


def entries_of(line: Line, columns: Sequence[Column], headings: bool = False) -> list[Entry]:
    """The phrases of a line in their columns. Those that share a column are joined."""
    entries: list[Entry] = []
    for phrase in (part for whole in line.phrases for part in parted(whole, columns, headings)):
        over = touched(phrase, columns)
        left, right = over.start, over.stop
        if not over:
            near = range(max(left - 1, 0), min(left + 1, len(columns)))
            left = min(near, key=lambda at: max(columns[at].x0 - phrase.x1, phrase.x0 - columns[at].x1))
            right = left + 1
        elif headings:
            left, right = _mainly(phrase, over, columns)
        if entries and left < (last := entries[-1]).right:
            if last.right - last.left > 1 and left > last.left:
                entries[-1] = last._replace(right=left)
            elif right > last.right:
                left = last.right
            else:
                entries[-1] = last._replace(phrase=last.phrase.joined(phrase))
                continue
        entries.append(Entry(left, right, phrase))
    return entries


def _mainly(phrase: Phrase, over: range, columns: Sequence[Column]) -> tuple[int, int]:
    """The first column that a heading does more than graze, and the first past the last."""
    shares = {
        at: (min(phrase.x1, x1) - max(phrase.x0, x0)) / min(x1 - x0, phrase.width / 2)
        for at, (x0, x1) in zip(over, columns[over.start :], strict=False)
    }
    main = [at for at, share in shares.items() if share >= 0.7 * min(max(shares.values()), 1)]
    return main[0], main[-1] + 1


def find_columns(body: Sequence[Line], header: Sequence[Line] = ()) -> list[Column]:
    """The columns of these lines. The fullest lines lay them out, and the others may widen them or add to them."""
    counts = sorted(len(line.phrases) for line in body if len(line.phrases) > 1)
    if not counts:
        return []
    full = 0.7 * counts[len(counts) * 4 // 5]
    main = _under_headings([line for line in body if len(line.phrases) >= max(full, 2)], header)
    phrases = [phrase for line in main for phrase in line.phrases]
    columns = [part for column in _peaks(phrases) for part in _narrower(column, phrases, header)]
    for line in body:
        for phrase in line.phrases:
            widen(columns, phrase, add=len(line.phrases) >= full)
    for line in (*header[-1:], *sorted(header, key=lambda line: len(line.phrases))[-1:]):
        _add_empty(columns, line)
    return _without_halves(columns, body, header)


def _under_headings(lines: list[Line], header: Sequence[Line]) -> list[Line]:
    """The lines that best keep to the headings. The others may be details under an item, in columns of their own."""
    headings = max((line.phrases for line in header), key=len, default=[])
    if len(headings) < 6:
        return lines
    places = [Column(phrase.x0, phrase.x1) for phrase in headings]
    scores = []
    for line in lines:
        over = Counter(at for phrase in line.phrases for at in touched(phrase, places) or [-1])
        scores.append(sum(count == 1 for at, count in over.items() if at >= 0) - over[-1])
    best = max(scores)
    return [line for line, score in zip(lines, scores, strict=True) if best < 5 or score >= 0.7 * best]


def widen(columns: list[Column], phrase: Phrase, add: bool = True) -> None:
    """Widens the one column that a phrase lies over, or with `add` makes a column of a phrase that lies over none."""
    over = touched(phrase, columns)
    at = over.start
    if len(over) == 1 and columns[at].x0 <= phrase.x0 and phrase.x1 <= columns[at].x1:
        return
    x0 = max(phrase.x0, columns[at - 1].x1) if at else phrase.x0
    x1 = min(phrase.x1, columns[over.stop].x0) if at <= over.stop < len(columns) else phrase.x1
    if len(over) == 1:
        columns[at] = Column(min(columns[at].x0, x0), max(columns[at].x1, x1))
    elif not over and add and x0 < x1:
        columns.insert(at, Column(x0, x1))


def _peaks(phrases: Sequence[Phrase]) -> list[Column]:
    """The stretches that the phrases cover, parted also where only a few cross between two that many cover."""
    edges = sorted([(phrase.x0, 1) for phrase in phrases] + [(phrase.x1, -1) for phrase in phrases])
    stretches: list[list[tuple[float, float, int]]] = [[]]
    depth = 0
    for (x0, step), (x1, _) in pairwise(edges):
        depth += step
        if depth:
            stretches[-1].append((x0, x1, depth))
        else:
            stretches.append([])
    columns = []
    while stretches:
        if not (steps := stretches.pop()):
            continue
        depths = [depth for _, _, depth in steps]
        dips = [at for at in range(1, len(steps) - 1) if depths[at - 1] > depths[at] < depths[at + 1]]
        dips = [at for at in dips if 3 * depths[at] <= min(max(depths[:at]), max(depths[at:]))]
        if dips:
            at = min(dips, key=lambda at: (depths[at], steps[at][0] - steps[at][1]))
            stretches += steps[:at], steps[at + 1 :]
        else:
            columns.append(Column(steps[0][0], steps[-1][1]))
    return sorted(columns)


def _narrower(column: Column, phrases: Sequence[Phrase], header: Sequence[Line]) -> list[Column]:
    """A column in parts, where a mere space runs down all of it between figures or under two headings."""
    own = [phrase for phrase in phrases if column.x0 <= phrase.x0 and phrase.x1 <= column.x1]
    several = [phrase for phrase in own if len(phrase.words) > 1]
    if not own or 2 * len(several) < len(own):
        return [column]
    runs: list[Column] = []
    for x0, x1 in sorted(extent for phrase in own for extent in phrase.extents):
        if runs and x0 - runs[-1].x1 < 0.15 * own[0].size:
            runs[-1] = Column(runs[-1].x0, max(runs[-1].x1, x1))
        else:
            runs.append(Column(x0, x1))
    headings = [p for line in header[-1:] for p in line.phrases if p.x1 > column.x0 and p.x0 < column.x1]
    parts = runs[:1]
    for run in runs[1:]:
        pairs = [
            (phrase.words[at - 1].text, phrase.words[at].text)
            for phrase in several
            for at in range(1, len(phrase.words))
            if phrase.extents[at - 1][0] < run.x0 <= phrase.extents[at][0]
        ]
        figures = len(pairs) > 2 and all(
            a[-1].isdigit() and b[0].isdigit() and not a[0].isalpha() and is_figure(a) and not _THOUSANDS.match(b)
            for a, b in pairs
        )
        size = own[0].size
        bracketed = any(b[0] in "([" for _, b in pairs)
        headed = any(
            a.middle < run.x0 and a.x1 < run.x0 + size and b.x0 > parts[-1].x1 - size
            for a, b in pairwise(headings)
            if not bracketed or b.x0 - a.x1 > 0.7 * size
        )
        starts = [x0 for phrase in several for x0, _ in phrase.extents if abs(x0 - run.x0) < 0.15 * size]
        flush = len(starts) == len(pairs) > 2 and any(
            abs(x0 - run.x0) < 0.2 * size for p in headings for x0, _ in p.extents
        )
        if pairs and (
            figures
            or (headed and (flush or all(is_figure(a) or is_figure(b) for a, b in pairs)))
            or (flush and all(is_figure(a) and len(b) > 5 and b[0].isalpha() and not b.isalpha() for a, b in pairs))
        ):
            parts.append(run)
        else:
            parts[-1] = Column(parts[-1].x0, run.x1)
    return parts


def _add_empty(columns: list[Column], headings: Line) -> None:
    """Adds a column for each heading with nothing under it."""
    phrases = headings.phrases
    for at, phrase in enumerate(phrases):
        goes_on = at and phrase.text[0].islower() and phrase.x0 - phrases[at - 1].x1 < 2 * phrase.size
        if not goes_on and not touched(phrase, columns):
            widen(columns, phrase)


def _without_halves(columns: list[Column], body: Sequence[Line], header: Sequence[Line]) -> list[Column]:
    """Joins neighbours that share no line, as a heading set left of its figures does, or an indented label."""
    lines: list[set[int]] = [set() for _ in columns]
    for number, line in enumerate([*body, *header]):
        for phrase in line.phrases:
            if len(over := touched(phrase, columns)) == 1 or number >= len(body):
                for at in over:
                    lines[at].add(min(number, len(body)))
    columns = list(columns)
    while halves := [at for at in range(1, len(columns)) if lines[at].isdisjoint(lines[at - 1])]:
        at = min(halves, key=lambda at: columns[at].x0 - columns[at - 1].x1)
        columns[at - 1 : at + 1] = [Column(columns[at - 1].x0, columns[at].x1)]
        lines[at - 1 : at + 1] = [lines[at - 1] | lines[at]]
    return columns
