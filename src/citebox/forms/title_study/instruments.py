"""The form's three tables as instruments with their parties, in the order in which they took effect."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property

from citebox import values
from citebox.forms.title_study.names import Key, Likeness, key_of, likeness
from citebox.rules.exact import Month
from citebox.rules.facts import Fact, Row, Rows, missing
from citebox.rules.links import rows_around
from citebox.rules.row_places import Position, position

TRANSFERS = ("sale", "gift", "inheritance", "forced_sale", "registration")
LIENS = ("mortgage", "attachment")
RELEASES = ("release", "partial_release")
PROPERTY = ("property", "parcel", "lot")
_DISTINGUISHING = (
    "entry",
    "number",
    "book",
    "page",
    "share",
    "amount",
    "refers_to",
    "refers_to_number",
    "refers_to_page",
)
"""Columns in which two instruments of one day and the same parties may differ."""
_MISSING = missing()
_RELATIVE = re.compile(r"(?:who|quien|quienes)\b")


@dataclass(frozen=True, eq=False)
class Party:
    """A person or company on one side of an instrument. `party["column"]` gives a cell of its row."""

    row: Row
    key: Key
    written: str
    """The name, with the surname that it shares with the next: "John" in "John and Mary Lee"."""

    def __getitem__(self, column: str) -> Fact:
        return self.row.get(column, _MISSING)

    @property
    def share(self) -> Fraction | None:
        """The share that is stated for this party, if any."""
        return share_in(self["share"])

    @property
    def spouse(self) -> Key:
        """The key of the spouse's name; empty if none is named."""
        return key_of(str(self["spouse"].value or ""))

    def like(self, other: "Party") -> Likeness:
        """Whether two parties are the same, nearly so or different, by name, alias or principal.

        Two spellings are one name once a person has looked at both.
        """
        ours, theirs = (
            {party.key, *(key_of(str(party[other].value)) for other in ("alias", "principal") if party[other].value)}
            for party in (self, other)
        )
        found = {likeness(one, two) for one in ours for two in theirs}
        if "same" in found or ("near" in found and self["name"].confirmed and other["name"].confirmed):
            return "same"
        return "near" if "near" in found else "other"


@dataclass(frozen=True, eq=False)
class Instrument:
    """A deed, lien or entry with its parties. `instrument["column"]` gives a cell of its row."""

    index: int
    row: Row
    givers: tuple[Party, ...] = ()
    takers: tuple[Party, ...] = ()

    def __getitem__(self, column: str) -> Fact:
        return self.row.get(column, _MISSING)

    @cached_property
    def kind(self) -> str | None:
        """Its option in the `kind` column, such as "sale"."""
        return None if self["kind"].value is None else str(self["kind"].value)

    @cached_property
    def day(self) -> date | None:
        """Its date, or the first of the month if no day is printed."""
        value = self["date"].value
        return value.first if isinstance(value, Month) else value if isinstance(value, date) else None

    @cached_property
    def entry(self) -> int | None:
        """Its number in the registry."""
        return self["entry"].value if isinstance(self["entry"].value, int) else None

    def facts(self, *columns: str) -> list[Fact]:
        """Those of the columns that have a value, or should have one."""
        return [self[column] for column in columns if self[column].gap != "missing"]


def share_in(fact: Fact) -> Fraction | None:
    """A fact's value if it is a fraction."""
    return fact.value if isinstance(fact.value, Fraction) else None


def position_of(fact: Fact) -> Position | None:
    """Where a fact's best evidence lies; None if it has none."""
    place = next(iter(fact.evidence), None)
    return None if place is None else position(place)


def link_of(party: Row) -> Fact | None:
    """The cell that names a party's instrument. A user's copy of the form may have none."""
    return next((cell for cell in party.values() if cell.is_link), None)


def owner_of(party: Row, headings: Sequence[Fact]) -> list[int]:
    """The index of a party's instrument, if it has one. Without a link column, those within which it is cited."""
    if link := link_of(party):
        return [link.value - 1] if isinstance(link.value, int) and 0 < link.value <= len(headings) else []
    return rows_around(next(filter(None, map(position_of, party.values())), None), list(map(position_of, headings)))


def instruments_of(rows: Rows, grantors: Rows, grantees: Rows) -> tuple[list[Instrument], list[Row]]:
    """The instruments with their parties, in the table's order; and the parties that belong to none."""
    headings = [_heading(row) for row in rows]
    strays: list[Row] = []
    sides: list[list[list[Row]]] = []
    for table in (grantors, grantees):
        sides.append([[] for _ in rows])
        for party in table:
            indexes = owner_of(party, headings)
            strays += [] if indexes and party["name"].value else [party]
            for index in indexes if party["name"].value else ():
                sides[-1][index].append(party)
    named = [party["name"] for table in (grantors, grantees) for party in table if party["name"].value]
    parties = [[_parties(side[at], named) for side in sides] for at in range(len(rows))]
    for at, row in enumerate(rows):  # "…sold it to Ann, who sold it to Bob"
        if at and not parties[at][0] and _RELATIVE.match(str(row["heading"].value)):
            parties[at][0] = parties[at - 1][1]
    return [Instrument(at, row, *parties[at]) for at, row in enumerate(rows)], strays


def _heading(row: Row) -> Fact:
    placed = [fact for fact in row.values() if fact.evidence and fact.value is not None]
    return (
        row["heading"]
        if row["heading"].evidence
        else min(placed, key=lambda fact: position_of(fact) or ("", 0, 0), default=row["heading"])
    )


def _parties(rows: list[Row], named: Sequence[Fact]) -> tuple[Party, ...]:
    names = [str(row["name"].value) for row in rows]
    parties: dict[Key, Party] = {}
    for at, row in enumerate(rows):
        fuller = next((name.split() for name in names[at + 1 :] if len(name.split()) > 1), [])
        bare = [word for word in names[at].split() if len(word.rstrip(".")) > 1]
        surname = [word for word in fuller[1:] if len(word.rstrip(".")) > 1]
        written = " ".join([names[at], *surname]) if len(bare) == 1 and names[at].startswith(bare[0]) else names[at]
        written = _in_full(row["name"], named) or written if written == names[at] else written
        parties.setdefault(key_of(written), Party(row, key_of(written), written))
    return tuple(parties.values())


def _in_full(name: Fact, named: Sequence[Fact]) -> str | None:
    """The full name for a lone surname, if the same document has named just one such person before."""
    key, at = key_of(str(name.value)), position_of(name)
    if len(key) > 1 or not at:
        return None
    earlier = (str(one.value) for one in named if (place := position_of(one)) and place[0] == at[0] and place < at)
    fuller = {key_of(one): one for one in earlier if set(key) < set(key_of(one))}
    return next(iter(fuller.values())) if len(fuller) == 1 else None


def in_order(instruments: Sequence[Instrument]) -> list[Instrument]:
    """The instruments by date. One without a date follows the entry before it, or failing that the row before it."""
    days: dict[int, date] = {}
    for one in instruments:
        earlier = [] if one.day else [other for other in instruments if other.day and _precedes(other, one)]
        nearest = max(earlier, key=lambda other: (other.entry or 0, other.index), default=None)
        days[one.index] = one.day or (nearest and nearest.day) or date.min
    ordered = sorted(
        instruments,
        key=lambda one: (days[one.index], one.entry or 0, one.day is None, one.kind not in TRANSFERS, one.index),
    )
    for _ in ordered:  # on one day, a buyer buys before they sell
        for at, (one, other) in enumerate(itertools.pairwise(ordered)):
            if (
                days[one.index] == days[other.index]
                and one.entry == other.entry
                and _feeds(other, one)
                and not _feeds(one, other)
            ):
                ordered[at : at + 2] = other, one
                break
        else:
            break
    return ordered


def _precedes(other: Instrument, one: Instrument) -> bool:
    return other.index < one.index if one.entry is None else other.entry is not None and other.entry <= one.entry


def _feeds(first: Instrument, second: Instrument) -> bool:
    """Whether someone who takes under `first` gives under `second`."""
    return first.kind in TRANSFERS and any(
        taker.like(giver) != "other" for taker in first.takers for giver in second.givers
    )


def without_copies(instruments: Sequence[Instrument]) -> tuple[list[Instrument], list[Instrument]]:
    """The distinct instruments, and the copies that were left out.

    A deed and the registry's entry for it are one instrument. The first gains what only its copies give.
    """
    kept: list[Instrument] = []
    copies = []
    for one in instruments:
        at = next((at for at, other in enumerate(kept) if _is_copy(one, other)), None)
        if at is None:
            kept.append(one)
            continue
        copies.append(one)
        more = {column: cell for column, cell in one.row.items() if kept[at][column].gap == "missing"}
        kept[at] = replace(kept[at], row={**kept[at].row, **more})
    return kept, copies


def _is_copy(one: Instrument, other: Instrument) -> bool:
    if not (one.kind and one.day and one.takers) or (one.kind, one.day) != (other.kind, other.day):
        return False
    sides = ((one.givers, other.givers), (one.takers, other.takers))
    same_parties = all(
        {(party.key, party.share) for party in ours} == {(party.key, party.share) for party in theirs}
        for ours, theirs in sides
    )
    pairs = ((one[column].value, other[column].value) for column in _DISTINGUISHING)
    return same_parties and all(ours is None or theirs is None or ours == theirs for ours, theirs in pairs)


def disagreements(instruments: Sequence[Instrument]) -> Iterator[tuple[str, list[Instrument], list[Instrument]]]:
    """For each number of the property on which they differ: those that give the commonest, and the rest."""
    for column in PROPERTY:
        numbered = [one for one in instruments if one[column].value is not None]
        counts = Counter(_digits(one[column]) for one in numbered)
        if len(counts) > 1:
            usual = counts.most_common(1)[0][0]
            agreeing = [one for one in numbered if _digits(one[column]) == usual]
            yield column, agreeing, [one for one in numbered if one not in agreeing]


def _digits(fact: Fact) -> str:
    return "".join(filter(str.isalnum, str(fact.value))).lstrip("0").casefold()


def code_of(one: Instrument, columns: Sequence[str]) -> tuple[str, ...]:
    """The numbers in these columns, however they are printed: "77/314" is book 77, page 314.

    Empty if one is lacking.
    """
    printed = "/".join(str(one[column].value) for column in columns if one[column].value is not None)
    if not any(map(str.isdigit, printed)) and (spelt := values.find("int", printed, None)):
        printed = "/".join(str(number.value) for number in spelt)  # "escritura número seis"
    parts = [part.lstrip("0") for part in re.findall(r"[^\W_]+", printed.replace(",", "").casefold())]
    return tuple(parts[:2] if len(columns) > 1 else parts) if len(parts) >= len(columns) else ()
