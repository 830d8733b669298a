"""How those who take under one instrument divide what passes."""

from fractions import Fraction
from typing import NamedTuple

from citebox.forms.title_study.instruments import Instrument, Party, position_of, share_in
from citebox.forms.title_study.sentences import Sentences
from citebox.rules.facts import CheckFinding, failed, unsure

WHOLE = Fraction(1)
_ROUNDING = Fraction(1, 500)
"""Three shares of 33.3% are the whole."""


class Division(NamedTuple):
    """Each taker's share of the whole property, with the presumptions and findings that dividing gave."""

    parts: dict[Party, Fraction]
    presumed: list[str]
    sums: list[CheckFinding]
    doubts: list[CheckFinding]


def stated_total(one: Instrument) -> Fraction | None:
    """The sum of the takers' own shares, if each has one."""
    shares = [party.share for party in one.takers if party.share]
    if not shares or len(shares) < len(one.takers):
        return None
    total = sum(shares, Fraction(0))
    return WHOLE if abs(total - WHOLE) < _ROUNDING else total


def divide(one: Instrument, share: Fraction, say: Sentences) -> Division:
    """Divides the `share` that passes among an instrument's takers.

    Stated shares are of the whole property if they add up to what passes, and of what passes if they add up to 1.
    """
    takers, total = one.takers, stated_total(one)
    stated = {party: party.share for party in takers if party.share}
    cells = [party["share"] for party in stated]
    exact = sum(stated.values(), Fraction(0))
    if not stated:
        presumed = [say("equal", one=one, who=list(takers))] if len(takers) > 1 else []
        return Division(dict.fromkeys(takers, share / len(takers)), presumed, [], [])
    if total is None:
        parts = {
            party: share * stated.get(party, max(WHOLE - exact, Fraction(0)) / (len(takers) - len(stated)))
            for party in takers
        }
        return Division(parts, [], [], [unsure(say("some_shares", one=one), cells, needs_person=True)])
    if total in (share, WHOLE):
        parts = {party: share * part / exact for party, part in stated.items()}
        if total == WHOLE or one.kind not in ("sale", "gift") or share_in(one["share"]) or names_parts(one):
            return Division(parts, [], [], [])
        return Division(parts, [], [failed(say("stated_sum", one=one, sum=total, share=WHOLE), cells)], [])
    of_what_passes = one.kind == "inheritance" or total > share
    parts = {party: part * (share if of_what_passes else WHOLE) for party, part in stated.items()}
    return Division(
        parts, [], [failed(say("stated_sum", one=one, sum=total, share=WHOLE if of_what_passes else share), cells)], []
    )


def names_parts(one: Instrument) -> bool:
    """Whether the takers' shares are themselves what passes.

    "A quarter to Ann and a quarter to Bob" passes two parts. "The land to Ann, 1/2, and Bob, 1/3" has lost one.
    """
    first = one.takers[0]
    share, name = position_of(first["share"]), position_of(first["name"])
    alike = len({party["share"].evidence[:1] and position_of(party["share"]) for party in one.takers}) == 1
    return len(one.takers) == 1 or one["extent"].value == "interest" or alike or bool(share and name and share < name)
