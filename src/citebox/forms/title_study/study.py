"""One property's instruments, followed through: what every rule function starts from."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from citebox.forms.title_study.chain import Chain
from citebox.forms.title_study.instruments import (
    Instrument,
    disagreements,
    in_order,
    instruments_of,
    link_of,
    without_copies,
)
from citebox.forms.title_study.liens import Liens
from citebox.forms.title_study.sentences import Sentences
from citebox.model.case import CaseDocument
from citebox.rules.facts import CheckFinding, Fact, Row, Rows, failed, passed, unsure

_MOST_ENTRIES = 500
"""Above this, entry numbers are those of a whole county's register, and gaps mean nothing."""
_TABLE = Fact(None, ("instruments",))


class Study:
    """The instruments in order, with the chain of title and the liens that follow from them."""

    def __init__(self, rows: Rows, grantors: Rows, grantees: Rows, locale: str | None) -> None:
        self.say, self.tables = Sentences(locale), (rows, grantors, grantees)
        listed, self.strays = instruments_of(rows, grantors, grantees)
        self.instruments = in_order(listed)
        # An instrument that stands alone against the rest on the property's number is another property's.
        odd = [one for _, usual, others in disagreements(listed) if len(usual) > len(others) for one in others]
        self.foreign = [
            one
            for one in odd
            if not any(one[column].confirmed for column in ("property", "parcel", "lot")) and not self._links(one)
        ]
        own, self.copies = without_copies([one for one in self.instruments if one not in self.foreign])
        self.chain, self.liens = Chain(own, self.say), Liens(own, self.say)

    def _links(self, one: Instrument) -> bool:
        """Whether an instrument has no givers, or one whom another instrument names."""
        others = [party for other in self.instruments if other is not one for party in (*other.givers, *other.takers)]
        return any(party.like(other) != "other" for party in one.givers for other in others) or not one.givers

    def blanks(self, documents: Sequence[CaseDocument] = ()) -> list[CheckFinding]:
        """A finding for each thing that may hide an instrument of any kind.

        No conclusion is sure while there is one.
        """
        say = self.say
        found = [unsure(say("unread"), Fact(None, table.paths)) for table in self.tables if table.gap == "unknown"]
        found += [unsure(say("stray"), _lacking(party), needs_person=True) for party in self.strays]
        links = (link_of(party) for table in self.tables[1:] for party in table)
        doubted = [link for link in links if link and link.in_doubt and link.value is not None]
        found += [unsure(say("unsure_party"), doubted, needs_person=True)] if doubted else []
        for one in self.instruments:
            if one.kind in (None, "other") and not one["kind"].confirmed:
                found.append(
                    unsure(
                        say("not_followed" if one.kind else "not_understood", one=one), one["kind"], needs_person=True
                    )
                )
        if not self.instruments and not found:
            found.append(unsure(say("none"), _TABLE, needs_person=True))
        cited = {place.document for one in self.instruments for cell in one.row.values() for place in cell.evidence}
        silent = [
            document.name
            for document in documents
            if cited and document.id not in cited and not document.unread and not document.replaced
        ]
        for document in documents:
            left_out = [
                part for part in document.parts if part.scope == "out" and not part.grounds and not part.decided
            ]
            texts = (say("neighbour", page=part.start.page, name=document.name) for part in left_out)
            found += [unsure(text, _TABLE, needs_person=True) for text in texts]
        return found + [unsure(say("silent", name=name), _TABLE, needs_person=True) for name in silent]


def _lacking(party: Row) -> Fact:
    """The cell that keeps a party out of the study: its name, or else its instrument."""
    return (link_of(party) if party["name"].value else None) or party["name"]


def entry_findings(instruments: Sequence[Instrument], last_entry: Fact, say: Sentences) -> Iterator[CheckFinding]:
    """Findings on the registry's numbering: entries that are missing, repeated or beyond the last."""
    numbered = sorted((one for one in instruments if one.entry is not None), key=lambda one: one.entry or 0)
    numbers = {one.entry or 0 for one in numbered}
    last = last_entry.value if isinstance(last_entry.value, int) else None
    if not numbers or max(numbers) > _MOST_ENTRIES:
        yield unsure(say("unnumbered"))
        return
    lacking = sorted(set(range(1, min(max(*numbers, last or 0), _MOST_ENTRIES) + 1)) - numbers)
    if lacking:
        runs = [[number for _, number in run] for _, run in groupby(enumerate(lacking), lambda pair: pair[1] - pair[0])]
        listed = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
        yield failed(say("gaps" if len(lacking) > 1 else "gap", numbers=listed), _TABLE)
    for one, other in pairwise(numbered):
        if one.entry == other.entry and one.day != other.day and one["entry"].evidence != other["entry"].evidence:
            yield unsure(say("twice", entry=one.entry), one["entry"], other["entry"], needs_person=True)
    if last is not None and max(numbers) > last:
        yield unsure(say("beyond", entry=max(numbers), last=last), numbered[-1]["entry"], needs_person=True)
    elif not lacking:
        key = ("run_on" if max(numbers) > 1 else "only_entry") + ("" if last else "_so_far")
        yield passed(say(key, last=max(numbers)), [one["entry"] for one in numbered])


def property_findings(instruments: Sequence[Instrument], say: Sentences) -> Iterator[CheckFinding]:
    """A failure for each instrument that gives the property another number than most do."""
    for column, usual, others in disagreements(instruments):
        for one in others:
            text = say(f"differs.{column}", one=one, value=one[column].value, usual=usual[0][column].value)
            yield failed(text, one[column], usual[0][column] if len(usual) <= len(others) else ())
