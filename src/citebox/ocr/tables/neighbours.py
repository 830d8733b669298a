"""Parts a table from what is printed beside it, going by how far its rules reach."""

from collections.abc import Sequence

from citebox.ocr.tables.phrases import Line, gather_lines
from citebox.ocr.tables.rules import Rule, Rules


def split_side_by_side(lines: list[Line], start: int, stop: int, rules: Rules) -> list[list[Line]]:
    """`lines` in separate parts, if those from `start` to `stop` hold a ruled block and something else beside it."""
    region, size = lines[start:stop], lines[start].size
    groups = _overlapping(rules.between(region[0].y - 2.5 * size, region[-1].y + 2.5 * size))
    blocks = [(x0, x1) for x0, x1, count in groups if count > 1 and _has_labelled_rows(region, x0, x1)]
    for x in (edge for x0, x1 in blocks for edge in (x0 - size / 2, x1 + size / 2)):
        if any(_crosses(line, x) for line in region):
            continue
        left, right = ([(line.phrases[end].middle < x) != bool(end) for line in region] for end in (0, -1))
        if not any(left) or not any(right):
            continue
        both_ruled = blocks[0][1] < x < blocks[-1][0]
        # A column that the rules leave out, such as the rows' labels, still keeps to the table's own lines.
        strays = min(
            sum(a > b for a, b in zip(left, right, strict=True)), sum(a < b for a, b in zip(left, right, strict=True))
        )
        is_boxed = any(rules.part(x - size, x + size, line.y) for line in region)
        if both_ruled or strays > 1 or (is_boxed and len(region) < 6):
            while start and not _crosses(lines[start - 1], x):
                start -= 1
            while stop < len(lines) and not _crosses(lines[stop], x):
                stop += 1
            return [lines[:start], lines[stop:], *_sides(lines[start:stop], x, region[0].y, region[-1].y, rules)]
    return []


def _sides(lines: list[Line], x: float, top: float, bottom: float, rules: Rules) -> list[list[Line]]:
    """The lines left and right of `x`. Those past a rule across it, above `top` or below `bottom`, stay whole."""
    crossing = [rule.at for rule in rules.across if rule.start < x < rule.end]
    first = max((at for at in crossing if at < top), default=lines[0].y - 1)
    last = min((at for at in crossing if at > bottom), default=lines[-1].y + 1)
    phrases = [phrase for line in lines if first < line.y < last for phrase in line.phrases]
    return [
        [line for line in lines if line.y <= first],
        [line for line in lines if line.y >= last],
        gather_lines(phrase for phrase in phrases if phrase.middle < x),
        gather_lines(phrase for phrase in phrases if phrase.middle >= x),
    ]


def _crosses(line: Line, x: float) -> bool:
    return any(phrase.x0 < x < phrase.x1 for phrase in line.phrases)


def _overlapping(rules: Sequence[Rule]) -> list[tuple[float, float, int]]:
    """From left to right, how far each set of rules that lie over one another reaches, and how many it has."""
    groups: list[tuple[float, float, int]] = []
    for _, start, end in sorted(rules, key=lambda rule: rule.start):
        if groups and start < groups[-1][1]:
            groups[-1] = groups[-1][0], max(groups[-1][1], end), groups[-1][2] + 1
        else:
            groups.append((start, end, 1))
    return groups


def _has_labelled_rows(lines: Sequence[Line], x0: float, x1: float) -> bool:
    """Whether the lines between two places could be a table of their own, and not just some columns of figures."""
    rows = [own for line in lines if len(own := [p for p in line.phrases if x0 < p.middle < x1]) > 1]
    return bool(rows) and 2 * sum(not row[0].is_figure for row in rows) >= len(rows)
