"""Mortgages, attachments and easements, and what each release or assignment does to them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from citebox.forms.title_study.instruments import LIENS, RELEASES, Instrument, Party, code_of
from citebox.forms.title_study.sentences import Sentences
from citebox.rules.facts import CheckFinding, Fact, fact, failed, passed, unsure

_REFERENCES: dict[tuple[str, ...], tuple[str, ...]] = {
    ("entry",): ("refers_to",),
    ("book", "page"): ("refers_to_book", "refers_to_page"),
    ("number",): ("refers_to_number",),
}
_NOMINAL = 100
"""An amount up to this is a token consideration, and not the lien's."""


@dataclass(eq=False)
class Lien:
    """A mortgage, attachment or easement, with what later instruments did to it. `made` is the one that created it."""

    made: Instrument
    holders: tuple[Party, ...]
    amount: Fact
    former: list[Party] = field(default_factory=list)
    assignments: list[Instrument] = field(default_factory=list)
    released: Instrument | None = None
    grounds: list[Fact] = field(default_factory=list)
    """The cells by which later instruments were matched to it."""


class Liens:
    """A property's liens, with each release and assignment matched to its lien and applied."""

    def __init__(self, instruments: Sequence[Instrument], say: Sentences) -> None:
        self.say = say
        self.all = [Lien(one, one.takers, one["amount"]) for one in instruments if one.kind in (*LIENS, "easement")]
        self.findings: list[CheckFinding] = []
        """For the check of the releases."""
        self.doubts: list[CheckFinding] = []
        self.aimless: list[CheckFinding] = []
        """Of the findings, those on a release that describes no lien at all, and so may be of another kind."""
        self.acts_on: dict[int, Lien] = {}
        for one in instruments:
            if one.kind in (*RELEASES, "assignment") and (lien := self._match(one)):
                self.acts_on[one.index] = lien
                self._apply(one, lien)
        self.doubts += [*self._recited(instruments), *self._sold(instruments)]

    def open(self, *kinds: str) -> list[Lien]:
        """The liens of these kinds that were not released."""
        return [lien for lien in self.all if lien.made.kind in kinds and not lien.released]

    def _match(self, one: Instrument) -> Lien | None:
        """The lien that an instrument acts on, by entry, by book and page, by number or by description.

        A reference that can be compared and fits nothing is a failure.
        """
        compared = False
        for columns, twins in _REFERENCES.items():
            if cited := code_of(one, twins):
                if fits := self._at(cited, columns):
                    cells = [*one.facts(*twins), *fits[0].made.facts(*columns)]
                    return self._matched(one, fits[0], cells) if len(fits) == 1 else self._describe(one, fits, 1)
                liens = [lien for lien in self.all if lien.made.kind in LIENS]
                compared |= columns != ("number",) and all(code_of(lien.made, columns) for lien in liens)
        if compared:
            cells = one.facts("kind", *(twin for twins in _REFERENCES.values() for twin in twins))
            self.findings.append(failed(self.say("unmatched", one=one), cells))
            return None
        # A release that stands at a lien's own place is a note on that lien, unless it is of another's.
        for columns in list(_REFERENCES)[:2]:
            fits = self._at(code_of(one, columns), columns)
            if len(fits) == 1 and (_holds(one, fits[0], "same") or not one.givers) and not one.facts("refers_to_date"):
                return self._matched(one, fits[0], one.facts(*columns))
        return self._describe(one, self.all)

    def _at(self, code: tuple[str, ...], columns: tuple[str, ...]) -> list[Lien]:
        """The liens that have `code` in these columns. A reference to an assignment means its lien."""
        return [
            lien
            for lien in self.all
            if code and code in (code_of(one, columns) for one in (lien.made, *lien.assignments))
        ]

    def _describe(self, one: Instrument, liens: list[Lien], start: int = 0) -> Lien | None:
        """The lien that an instrument describes by holder, amount and date.

        Two of them make a match, and one a guess; one that differs rules a lien out.
        """
        tests: list[Callable[[Lien], bool | None]] = [
            lambda lien: (
                _holds(one, lien, "near")
                if lien.holders and one.givers and not _owes(one, lien)
                else _holds(one, lien, "near") or None
            ),
            lambda lien: (
                _agrees(one["amount"], lien.made["amount"], lien.amount)
                if one.kind != "partial_release" and not _is_nominal(one)
                else None
            ),
            lambda lien: _agrees(one["refers_to_date"], lien.made["date"]),
        ]
        standing = [
            lien for lien in liens if not lien.released and not (one.day and lien.made.day and one.day < lien.made.day)
        ]
        scores = {lien: [test(lien) for test in tests] for lien in standing}
        fitting = {
            lien: start + sum(map(bool, score))
            for lien, score in scores.items()
            if False not in score[:2] and (score[2] is not False or all(score[:2]))
        }
        if any(lien.made.kind in LIENS for lien in fitting):
            fitting = {lien: score for lien, score in fitting.items() if score or lien.made.kind in LIENS}
        best = [lien for lien, score in fitting.items() if score == max(fitting.values())]
        cells = [*one.facts("kind", "amount", "refers_to_date"), *(party["name"] for party in one.givers)]
        if len(best) != 1:
            several = unsure(self.say("several", one=one), cells, needs_person=True)
            self.findings.append(several if best else failed(self.say("unmatched", one=one), cells))
            self.aimless += [] if best or one.givers or one.facts("amount", "refers_to_date") else self.findings[-1:]
            return None
        if fitting[best[0]] < 2 and not (fitting[best[0]] and self._is_plain(one, best[0], scores[best[0]])):
            self.doubts.append(unsure(self.say("loosely", one=one, lien=best[0].made), one["kind"], needs_person=True))
        return self._matched(
            one, best[0], [*cells, *best[0].made.facts("amount"), *(party["name"] for party in best[0].holders)]
        )

    def _is_plain(self, one: Instrument, lien: Lien, score: list[bool | None]) -> bool:
        """Whether one ground is enough: nothing else could be meant, and no number or date in it points elsewhere."""
        holder, _, day = score
        points_away = day is False or any(code_of(one, twins) for twins in _REFERENCES.values())
        debtor = any(party.like(other) == "same" for party in (*one.givers, *one.takers) for other in lien.made.givers)
        is_only = sum(_holds(one, other, "near") for other in self.all if not other.released) == 1
        return bool(day and debtor) or bool(holder and (debtor or is_only) and not points_away)

    def _matched(self, one: Instrument, lien: Lien, cells: list[Fact]) -> Lien:
        """Records a match, with a finding for whatever disagrees with the lien."""
        say, made = self.say, lien.made
        lien.grounds += [one["kind"], *cells]
        names = [party["name"] for party in one.givers]
        doubts = []
        if one.givers and lien.holders and not _holds(one, lien, "same") and not _owes(one, lien):
            doubts.append(
                (say("other_holder", one=one, who=list(one.givers), lien=made, holders=list(lien.holders)), names)
            )
        if (
            one.kind == "release"
            and not _is_nominal(one)
            and _agrees(one["amount"], made["amount"], lien.amount) is False
        ):
            doubts.append(
                (
                    say("other_amount", one=one, lien=made, amount=one["amount"].value, held=lien.amount.value),
                    [one["amount"]],
                )
            )
        if one.day and made.day and one.day < made.day:
            doubts.append((say("too_early", one=one, lien=made), [one["date"], made["date"]]))
        open_doubts = [
            unsure(text, cells, needs_person=True)
            for text, cells in doubts
            if not all(cell.confirmed for cell in cells)
        ]
        self.findings += open_doubts or [passed(say("matched", one=one, lien=made), one["kind"], cells)]
        return lien

    def _apply(self, one: Instrument, lien: Lien) -> None:
        if one.kind == "release":
            lien.released = one
        elif one.kind == "assignment":
            lien.assignments.append(one)
            lien.former += lien.holders
            lien.holders = one.takers
        elif isinstance(one["balance"].value, Decimal):
            lien.amount = one["balance"]
        else:
            owed, paid = lien.amount.value, one["amount"].value
            if isinstance(owed, Decimal) and isinstance(paid, Decimal) and _NOMINAL < paid < owed:
                lien.amount = fact(owed - paid, lien.amount, one["amount"])
            self.doubts.append(unsure(self.say("partly", one=one, lien=lien.made), one["kind"], needs_person=True))

    def _recited(self, instruments: Sequence[Instrument]) -> Iterator[CheckFinding]:
        """A finding for each deed that is subject to a lien which the documents do not hold."""
        for at, one in enumerate(instruments):
            earlier = [
                lien
                for lien in self.all
                if lien.made.kind in LIENS and (lien.made in instruments[:at] or lien.made.day == one.day)
            ]
            if one["subject_to"].value == "lien" and all(lien.released in instruments[:at] for lien in earlier):
                yield unsure(self.say("recited_lien", one=one), one["subject_to"], needs_person=True)

    def _sold(self, instruments: Sequence[Instrument]) -> Iterator[CheckFinding]:
        """A finding for each conveyance by a lien's holder, who may be conveying the lien and not the land."""
        for one in (one for one in instruments if one.kind in ("sale", "gift") and not one["kind"].confirmed):
            for lien in self.open(*LIENS):
                is_earlier = not (one.day and lien.made.day) or lien.made.day < one.day
                if is_earlier and _holds(one, lien, "same"):
                    yield unsure(self.say("holder_sells", one=one, lien=lien.made), one["kind"], needs_person=True)


def _holds(one: Instrument, lien: Lien, least: str) -> bool:
    """Whether an instrument names the lien's holder, by a name at least as alike as `least`.

    Which side a release names the holder on is a matter of wording, so either will do.
    """
    named = (*one.givers, *one.takers) if one.kind in RELEASES else one.givers
    holders = (*lien.holders, *lien.former) if least == "near" else lien.holders
    return any(party.like(holder) in ("same", least) for party in named for holder in holders)


def _owes(one: Instrument, lien: Lien) -> bool:
    """Whether an instrument's givers are the lien's debtors, who may be said to pay it off."""
    return all(any(party.like(debtor) != "other" for debtor in lien.made.givers) for party in one.givers)


def _agrees(said: Fact, *known: Fact) -> bool | None:
    """Whether `said` has the value of one of `known`; None if either side has no value."""
    values = [one.value for one in known if one.value is not None]
    return None if said.value is None or not values else said.value in values


def _is_nominal(one: Instrument) -> bool:
    return isinstance(one["amount"].value, Decimal) and one["amount"].value <= _NOMINAL
