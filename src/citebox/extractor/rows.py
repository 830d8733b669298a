"""A table's rows: place each row's cells beside one another, then join the rows that two chunks both saw."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.choosing import ambiguous_place, choose, own_words
from citebox.extractor.locating import Locator
from citebox.extractor.reading import Reading
from citebox.extractor.verifying import Finding, conclude, read
from citebox.model.case import Reason
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span

Row = Mapping[str, Claim]
_BESIDE = 400
"""How far from a row's most telling cell its other cells are looked for first."""
_ROW_LINES = 3
_ASTRAY = Reason(code="ambiguous_place", text="The quote was found, but not with the rest of its row.")


class _Layout(NamedTuple):
    """One way to place a row."""

    anchor: str
    readings: dict[str, Reading]
    cost: tuple[int, int, int]
    ties: tuple[Reading, ...] = ()
    """Other places of the anchor that suit the row as well."""


class _Placed(NamedTuple):
    row: Row
    layout: _Layout | None

    @property
    def chunk(self) -> Hashable:
        return _chunk(self.row)

    @property
    def readings(self) -> dict[str, Reading]:
        return self.layout.readings if self.layout else {}


def verify_rows(
    rows: Sequence[Row], table: Field, locator: Locator, locale: str | None
) -> list[dict[str, list[Finding]]]:
    """Each row of the document once, in document order, with the findings for each of its columns."""
    placer = _Placer(table, locator, locale)
    known = ({column: row[column] for column in table.columns if column in row} for row in rows)
    placed = [placer.place(row) for row in known if row]
    groups: list[list[_Placed]] = []
    for one in placed:
        if twin := next((group for group in groups if all(_is_same_row(one, other) for other in group)), None):
            twin.append(one)
        else:
            groups.append([one])
    groups.sort(key=lambda group: min((one.position for one in group[0].readings.values()), default=(1 << 30, 0)))
    merged: list[dict[str, list[Finding]]] = []
    for group in groups:
        strangers = [other for others in groups if others is not group for other in others]
        merged.append({})
        for one in group:
            for column in one.row:
                merged[-1].setdefault(column, []).append(placer.finding(one, column, strangers))
    return merged


class _Placer:
    def __init__(self, table: Field, locator: Locator, locale: str | None) -> None:
        self._columns, self._locator, self._locale = table.columns, locator, locale
        self._anywhere: dict[tuple[str, Claim], list[Reading]] = {}
        self._anchors: dict[Hashable, list[Reading]] = {}

    def place(self, row: Row) -> _Placed:
        """The cell with the fewest places anchors the row. Equal rows from one chunk take successive places."""
        telling = sorted(row, key=lambda column: (not row[column].span, -sum(map(str.isalnum, row[column].quote))))
        candidates: dict[str, list[Reading]] = {}
        for column in telling:
            if carrying := [reading for reading in self._readings(column, row[column]) if reading.carries]:
                candidates[column] = carrying
            if len(carrying) == 1 and not candidates.keys() - {column}:
                break
        if not candidates:
            return _Placed(row, None)
        anchor = min(candidates, key=lambda column: len(candidates[column]) * (1 if column == telling[0] else 3))
        taken = self._anchors.setdefault(_chunk(row), [])
        layouts = [self._around(row, anchor, reading) for reading in candidates[anchor]]
        fittest = min(layout.cost[:2] for layout in layouts)
        layouts = sorted((one for one in layouts if one.cost[:2] == fittest), key=lambda one: one.cost[2] // 40)
        best = next((one for one in layouts if not any(map(one.readings[anchor].meets, taken))), layouts[0])
        taken.append(best.readings[anchor])
        ties = tuple(one.readings[anchor] for one in layouts if not _shares_a_place(one, best))
        return _Placed(row, best._replace(ties=ties))

    def finding(self, placed: _Placed, column: str, strangers: Sequence[_Placed]) -> Finding:
        claim, field = placed.row[column], self._columns[column]
        reading = placed.readings.get(column)
        if not reading or not placed.layout:  # not beside its row: a heading may give it for every row
            readings = self._readings(column, claim)
            chosen = choose(readings, column, field) if readings else []
            is_bare = placed.layout and chosen and chosen[0].carries and not own_words(chosen[0])
            chosen = [one.doubting(_ASTRAY) for one in chosen] if is_bare and _is_short(claim) else chosen
            return conclude(claim, field, chosen, self._locale)
        if column == placed.layout.anchor:
            used = [other for stranger in strangers for other in stranger.readings.values()]
            if spare := [tie for tie in placed.layout.ties if not any(map(tie.meets, used))]:
                reading = reading.doubting(ambiguous_place(len(spare) + 1))
        elif not self._locator.pinned(claim) and _is_astray(reading, placed.layout, strangers):
            reading = reading.doubting(_ASTRAY)
        return conclude(claim, field, [reading], self._locale)

    def _readings(self, column: str, claim: Claim) -> list[Reading]:
        if (column, claim) not in self._anywhere:
            places = self._locator.search(claim)
            self._anywhere[column, claim] = read(claim, self._columns[column], places, self._locale)
        return self._anywhere[column, claim]

    def _around(self, row: Row, anchor: str, reading: Reading) -> _Layout:
        flow, span = reading.place.flow, reading.place.span
        readings, lines, characters = {anchor: reading}, 0, 0
        for column, claim in row.items():
            if column == anchor:
                continue
            reach = _BESIDE + len(claim.quote)
            line = flow.line_around(span)
            beside = Span(max(span.start - reach, 0), span.end + reach)
            scopes = [[(flow, Span(max(line.start, beside.start), min(line.end, beside.end)))], [(flow, beside)]]
            for scope in scopes:
                found = read(claim, self._columns[column], self._locator.search(claim, [scope]), self._locale)
                found = [one for one in found if one.carries]
                free = [one for one in found if not one.at or not any(map(one.meets, _stated(readings)))]
                if free:
                    break
            if found:
                nearest = min(free or found, key=lambda one: _distance(reading, one))
                readings[column] = nearest
                lines += _distance(reading, nearest)[0]
                characters += _distance(reading, nearest)[1]
        return _Layout(anchor, readings, (len(row) - len(readings), lines, characters))


def _chunk(row: Row) -> Hashable:
    claim = next(iter(row.values()))
    return claim.seen, claim.parts


def _stated(readings: dict[str, Reading]) -> list[Reading]:
    return [reading for reading in readings.values() if reading.at]


def _is_short(claim: Claim) -> bool:
    return sum(map(str.isalpha, claim.quote)) < 3


def _shares_a_place(one: _Layout, other: _Layout) -> bool:
    return one.readings[one.anchor].place.span == other.readings[other.anchor].place.span


def _distance(anchor: Reading, other: Reading) -> tuple[int, int]:
    """In lines, then in characters. A row that wraps goes on below its first line, so a line above counts for more."""
    if anchor.place.flow is not other.place.flow:
        return 1 << 20, 0
    lines = anchor.place.flow.lines_between(anchor.spot, other.spot)
    if other.spot.start >= anchor.spot.start:
        return 2 * lines, max(other.spot.start - anchor.spot.end, 0)
    return 2 * lines + bool(lines), max(anchor.spot.start - other.spot.end, 0)


def _is_astray(reading: Reading, layout: _Layout, strangers: Sequence[_Placed]) -> bool:
    """Whether a bare figure was found only in another row, or too far from its own to belong to it."""
    anchor = layout.readings[layout.anchor]
    distance = _distance(anchor, reading)[0]
    if not distance:
        return False
    flow = reading.place.flow
    between = Span(
        min(anchor.spot.end, flow.line_around(reading.spot).start),
        max(anchor.spot.start, flow.line_around(reading.spot).end),
    )
    for stranger in strangers:
        theirs = stranger.readings[stranger.layout.anchor] if stranger.layout else None
        if theirs and theirs.place.flow is flow and not theirs.meets(anchor) and not own_words(reading):
            is_shared_heading = reading.spot.start < anchor.spot.start and flow.lines_between(theirs.spot, reading.spot)
            if between.overlaps(theirs.spot) and not (is_shared_heading and any(map(str.isalpha, str(reading.value)))):
                return True
    line = flow.line_around(reading.spot)
    has_own_subject = sum(map(str.isalpha, flow.text[line.start : line.end])) > 3
    is_figure = not any(map(str.isalpha, reading.passage.words(reading.passage.quote)))
    rest_is_level = any(one is not anchor and not _distance(anchor, one)[0] for one in layout.readings.values())
    return is_figure and (distance > 2 * _ROW_LINES or (has_own_subject and rest_is_level))


def _is_same_row(one: _Placed, other: _Placed) -> bool:
    """By place, not by value: two equal line items are two rows."""
    if not one.layout or not other.layout:
        offered = [{column: claim.value for column, claim in placed.row.items()} for placed in (one, other)]
        return not one.layout and not other.layout and offered[0] == offered[1]
    shared = [(one.readings[column], other.readings[column]) for column in one.readings if column in other.readings]
    met = [pair for pair in shared if pair[0].meets(pair[1]) and (pair[0].at or pair[0].value == pair[1].value)]
    if not met:
        return False
    if one.chunk == other.chunk:
        offered = [{column: claim.value for column, claim in placed.row.items()} for placed in (one, other)]
        return len(met) == len(shared) and all(other.row[c].value == v for c, v in offered[0].items() if c in other.row)
    apart = [pair for pair in shared if pair not in met]
    return len(met) >= len(apart) and all(not _distance(*pair)[0] for pair in apart)
