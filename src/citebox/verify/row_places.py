"""Place a row's cells beside one another. A quote such as "2" stands everywhere, but only once in its row."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.verify.quotes.locator import Locator, Place
from citebox.verify.support import Reading
from citebox.verify.verifier import read

Row = Mapping[str, Claim]
_BESIDE = 400
"""How far from a row's anchor its other cells are looked for."""
_COMMON = 8
"""A quote with more places than this is a poor anchor, such as "Card payment" on a statement."""
_MOST_ROWS = 5000


class Layout(NamedTuple):
    """One way to place a row: the column that tells best where it is, and each cell found beside that."""

    column: str
    readings: dict[str, Reading]

    @property
    def anchor(self) -> Reading:
        return self.readings[self.column]


class Placed(NamedTuple):
    row: Row
    layout: Layout | None = None
    """None where no cell of the row was found."""
    ties: tuple[Reading, ...] = ()
    """Other places of the anchor that suit the row as well."""

    @property
    def chunk(self) -> Hashable:
        """Equal for rows that came from one request."""
        claim = next(iter(self.row.values()))
        return claim.seen, claim.parts

    @property
    def readings(self) -> dict[str, Reading]:
        return self.layout.readings if self.layout else {}


class Placer:
    def __init__(self, table: Field, locator: Locator, locale: str | None) -> None:
        self._columns, self._locator, self._locale = table.columns, locator, locale
        self._anywhere: dict[tuple[str, Claim], list[Reading]] = {}
        self._located: dict[Claim, list[Place]] = {}
        self._layouts: dict[tuple[tuple[str, Claim], ...], list[Layout]] = {}
        self._taken: set[tuple[Hashable, tuple[int, int]]] = set()

    def place(self, row: Row) -> Placed:
        """Equal rows from one request take successive places."""
        if (cells := tuple(row.items())) not in self._layouts:
            self._layouts[cells] = self._fittest(row)
        if not (layouts := self._layouts[cells]):
            return Placed(row)
        chunk = Placed(row).chunk
        best = next((one for one in layouts if (chunk, one.anchor.position) not in self._taken), layouts[0])
        self._taken.add((chunk, best.anchor.position))
        ties = (one.anchor for one in layouts if one.anchor.place != best.anchor.place and not _is_level(one, best))
        return Placed(row, best, tuple(ties))

    def anywhere(self, column: str, claim: Claim) -> list[Reading]:
        """A cell's readings by its own hints, without regard to its row."""
        if (column, claim) not in self._anywhere:
            self._anywhere[column, claim] = read(claim, self._columns[column], self._places(claim), self._locale)
        return self._anywhere[column, claim]

    def _fittest(self, row: Row) -> list[Layout]:
        """The layouts around the most telling cell that stands, or around a rarer one where that is common."""
        for column in sorted(row, key=lambda column: -_tells(row[column])):
            if len(self._places(row[column])) > _COMMON:
                rarest = min(row, key=lambda other: len(self._places(row[other])) or _MOST_ROWS)
                layouts = self._anchored(row, rarest)
                if layouts and column in layouts[0].readings and _cost(layouts[0])[1] <= 3:
                    return layouts
            if layouts := self._anchored(row, column):
                return layouts
        return []

    def _anchored(self, row: Row, column: str) -> list[Layout]:
        """Of the layouts around one column's places, those that find the most cells on the fewest lines."""
        anchors = (reading for reading in self.anywhere(column, row[column]) if reading.carries)
        layouts = sorted((self._around(row, column, anchor) for anchor in anchors), key=_cost)
        return [layout for layout in layouts if _cost(layout)[:2] == _cost(layouts[0])[:2]]

    def _places(self, claim: Claim) -> list[Place]:
        if claim not in self._located:
            self._located[claim] = self._locator.search(claim, most=_MOST_ROWS)
        return self._located[claim]

    def _around(self, row: Row, anchor_column: str, anchor: Reading) -> Layout:
        readings = {anchor_column: anchor}
        for column, claim in row.items():
            if column != anchor_column and (reading := self._beside(column, claim, anchor, readings)):
                readings[column] = reading
        return Layout(anchor_column, readings)

    def _beside(self, column: str, claim: Claim, anchor: Reading, placed: dict[str, Reading]) -> Reading | None:
        """The nearest place of a cell, if possible one that no other cell of the row has."""
        flow, span = anchor.place.flow, anchor.place.span
        reach, line = _BESIDE + len(claim.quote), flow.line_around(span)
        nearby = Span(max(span.start - reach, 0), span.end + reach)
        found: list[Reading] = []
        for within in (Span(max(line.start, nearby.start), min(line.end, nearby.end)), nearby):
            places = self._locator.search(claim, [[(flow, within)]])
            found = [one for one in read(claim, self._columns[column], places, self._locale) if one.carries]
            free = [
                one
                for one in found
                if not one.at or not any(other.at and one.meets(other) for other in placed.values())
            ]
            if free:
                return min(free, key=lambda one: distance(anchor, one))
        return min(found, key=lambda one: distance(anchor, one), default=None)


def distance(anchor: Reading, other: Reading) -> tuple[int, int]:
    """In half lines, then in characters. A row wraps downwards, so a line above is further than one below."""
    if anchor.place.flow is not other.place.flow:
        return 1 << 20, 0
    lines = anchor.place.flow.lines_between(anchor.spot, other.spot)
    if other.spot.start >= anchor.spot.start:
        return 2 * lines, max(other.spot.start - anchor.spot.end, 0)
    return 2 * lines + bool(lines), max(anchor.spot.start - other.spot.end, 0)


def _tells(claim: Claim) -> int:
    """How well a claim marks its place. Words do so better than figures, and a span best."""
    return 1000 * bool(claim.span) + sum(3 if letter.isalpha() else letter.isdigit() for letter in claim.quote)


def _cost(layout: Layout) -> tuple[int, int, int]:
    lines, characters = zip(*(distance(layout.anchor, reading) for reading in layout.readings.values()), strict=True)
    return -len(layout.readings), sum(lines), sum(characters) // 40


def _is_level(one: Layout, other: Layout) -> bool:
    """Whether two layouts differ in their anchor alone, as when a row prints its name twice."""
    rest = [column for column in one.readings if column != one.column and column in other.readings]
    return bool(rest) and all(one.readings[column].meets(other.readings[column]) for column in rest)
