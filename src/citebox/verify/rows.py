"""A table's rows: each row of the document once, however many chunks saw it, and each cell checked to be its own."""

from collections.abc import Iterator, Sequence

from citebox.model.case import Reason
from citebox.model.form import Field
from citebox.verify.ambiguity import ambiguous_place, choose, own_words
from citebox.verify.quotes.locator import Locator
from citebox.verify.row_places import Layout, Placed, Placer, Row, distance
from citebox.verify.support import Reading
from citebox.verify.verifier import Finding, conclude

_ROW_LINES = 3
"""How many lines a row may wrap over."""
_ASTRAY = Reason(code="ambiguous_place", text="The quote was found, but not with the rest of its row.")


def verify_rows(
    rows: Sequence[Row], table: Field, locator: Locator, locale: str | None
) -> list[dict[str, list[Finding]]]:
    """The rows in document order, each with the findings for its columns."""
    placer = Placer(table, locator, locale)
    known = ({column: row[column] for column in table.columns if column in row} for row in rows)
    groups = _same_rows([placer.place(row) for row in known if row])
    groups.sort(key=lambda group: group[0].layout.anchor.position if group[0].layout else (1 << 30, 0))
    anchors = [group[0].layout.anchor for group in groups if group[0].layout]
    used = {reading.position for group in groups for placed in group for reading in placed.readings.values()}
    merged: list[dict[str, list[Finding]]] = []
    for at, group in enumerate(groups):
        merged.append({})
        neighbours = anchors[max(at - 1, 0) : at] + anchors[at + 1 : at + 2]
        for placed in group:
            for column, claim in placed.row.items():
                field, reading = table.columns[column], placed.readings.get(column)
                if reading and locator.pinned(claim):
                    readings = [reading]
                elif reading:
                    readings = [reading.doubting(*_doubts(reading, placed, neighbours, used))]
                else:
                    readings = _away_from_row(placer.anywhere(column, claim), column, field)
                merged[-1].setdefault(column, []).append(conclude(claim, field, readings, locale))
    return merged


def _away_from_row(readings: list[Reading], column: str, field: Field) -> list[Reading]:
    """A heading may state a cell for every row, but a bare figure elsewhere belongs to something else."""
    chosen = choose(readings, column, field) if readings else []
    return [one.doubting(_ASTRAY) if one.carries and _is_bare_figure(one) else one for one in chosen]


def _doubts(
    reading: Reading, placed: Placed, neighbours: Sequence[Reading], used: set[tuple[int, int]]
) -> Iterator[Reason]:
    layout = placed.layout
    assert layout
    spare = [tie for tie in placed.ties if tie.position not in used]
    if spare and reading is layout.anchor:
        yield ambiguous_place(len(spare) + 1)
    elif _is_adrift(layout, placed.row) or _is_astray(reading, layout, neighbours):
        yield _ASTRAY


def _is_bare_figure(reading: Reading) -> bool:
    return sum(map(str.isalpha, reading.passage.words(reading.passage.quote))) < 3


def _is_adrift(layout: Layout, row: Row) -> bool:
    """Whether the row's words were not found, and its figures do not vouch for it by standing on one line."""
    if len(layout.readings) == len(row) or not _is_bare_figure(layout.anchor):
        return False
    return len(layout.readings) < 2 or any(distance(layout.anchor, one)[0] for one in layout.readings.values())


def _is_astray(reading: Reading, layout: Layout, neighbours: Sequence[Reading]) -> bool:
    """Whether a cell off its row's line lies in another row, or too far away to belong to this one."""
    anchor, flow = layout.anchor, reading.place.flow
    away = distance(anchor, reading)[0]
    if not away:
        return False
    is_above, is_figure = reading.spot.start < anchor.spot.start, _is_bare_figure(reading)
    for other in neighbours:
        if other.place.flow is flow and distance(anchor, other)[0] and (other.position < anchor.position) == is_above:
            on_their_line = not distance(other, reading)[0]
            is_beyond = (reading.position < other.position) == is_above
            # A quote that reaches this row's own line is a sentence that names both rows.
            spans_both = not flow.lines_between(reading.place.span, anchor.spot)
            if not spans_both and (on_their_line or (is_beyond and (is_figure or not is_above))):
                return True
    if not is_figure or own_words(reading):
        return False
    line = flow.line_around(reading.spot)
    has_own_subject = sum(map(str.isalpha, flow.text[line.start : line.end])) > 3
    rest_is_level = any(one is not anchor and not distance(anchor, one)[0] for one in layout.readings.values())
    return away > 2 * _ROW_LINES or (has_own_subject and rest_is_level)


def _same_rows(rows: Sequence[Placed]) -> list[list[Placed]]:
    groups: list[list[Placed]] = []
    by_line: dict[tuple[int, int] | None, set[int]] = {}
    for placed in rows:
        lines = [_line(reading) for reading in placed.readings.values()] or [None]
        near = sorted({at for line in lines for at in by_line.get(line, ())})
        at = next((at for at in near if all(_is_same_row(placed, other) for other in groups[at])), len(groups))
        if at == len(groups):
            groups.append([])
        groups[at].append(placed)
        for line in lines:
            by_line.setdefault(line, set()).add(at)
    return groups


def _line(reading: Reading) -> tuple[int, int] | None:
    return reading.place.flow.order, reading.place.flow.line_around(reading.spot).start


def _is_same_row(one: Placed, other: Placed) -> bool:
    """By place, not by value: two equal line items are two rows. One request tells a row twice only by repeating it."""
    offers_agree = all(
        claim.value == other.row[column].value for column, claim in one.row.items() if column in other.row
    )
    if not one.layout or not other.layout:
        return offers_agree and one.row.keys() == other.row.keys()
    shared = [(one.readings[column], other.readings[column]) for column in one.readings if column in other.readings]
    apart = [
        (ours, theirs)
        for ours, theirs in shared
        if not (ours.meets(theirs) and (ours.at or ours.value == theirs.value))
    ]
    if len(apart) == len(shared):
        return False
    if one.chunk == other.chunk:
        return offers_agree and not apart
    return 2 * len(apart) <= len(shared) and not any(distance(*pair)[0] for pair in apart)
