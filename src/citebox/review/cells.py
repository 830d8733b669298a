"""Applying the decisions on one cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from citebox import values
from citebox.model.base import Value
from citebox.model.cell import Cell, Evidence, Lapsed, Reason, Review, Rival, Said, Stamp
from citebox.model.decision import Decision, Pages, Record, StoredDocument
from citebox.model.form import Field
from citebox.review.comparison import disagrees, fits, same
from citebox.review.places import carried
from citebox.review.reopened import Unseen, contradictions, is_unsearched, reopened

_REPLACED = Reason(code="rerun_differs", text="The document that this decision cites is no longer among the case's.")
_ADDED = Reason(
    code="rerun_differs", text="A document was added since this decision, and what it says of this is not known."
)
UNSEEN = Reason(code="rerun_differs", text="A document was added since this was answered. Check the answer against it.")


@dataclass
class Replay:
    """The context in which decisions are applied to a run. It collects those that have lapsed."""

    record: Record
    pages: Pages
    undone: set[int]
    reopens: bool = True
    """False keeps each answer as it was given, whatever a later document says, so that two can be compared."""
    known: dict[str, StoredDocument] = field(default_factory=dict)
    """Every document that may be cited: the run's, and those that only decisions still have."""
    lapsed: list[Lapsed] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.current = {document.id: document for document in reversed(self.record.documents)}
        self.known = {one.id: one for decision in self.record.decisions for one in decision.documents} | self.current

    def is_in_force(self, decision: Decision) -> bool:
        """Whether the decision counts: it is not undone, and not blocked by another that came first."""
        return decision.id not in self.undone and (decision.behind is None or decision.behind in self.undone)

    def is_blocked(self, decision: Decision) -> bool:
        """Whether the decision is kept but does not count, as another person's came first."""
        return decision.id not in self.undone and not self.is_in_force(decision)

    def unseen(self, decision: Decision) -> Unseen:
        """The documents that were added after the decision and may reopen it."""
        return self.record.added_since(decision) if self.reopens else {}

    def is_partial(self, decision: Decision) -> bool:
        """Whether this is a dual review, and a document was added after the decision.

        Each reviewer answers for the whole case, so any answer may fall with a document that they never saw.
        """
        return self.record.form.review != "single" and bool(self.record.added_since(decision))

    def lapse(self, decision: Decision) -> None:
        """Records that the decision no longer fits the form or the documents."""
        name = f"{decision.field}.{decision.column}" if decision.column else str(decision.field)
        self.lapsed.append(Lapsed(who=decision.who, when=decision.when, field=name, value=decision.value))

    def cite(
        self, decision: Decision, evidence: Iterable[Evidence], spec: Field, value: Value | None
    ) -> tuple[Evidence, ...]:
        """The evidence that `decision` kept, moved into the current readings of its documents."""
        then = {document.id: document.reading for document in decision.documents}
        cited = []
        for place in evidence:
            document = self.known[place.document]
            if then.get(place.document, document.reading) == document.reading:
                cited.append(place)
            elif place.page <= document.pages:
                cited.append(carried(place, self.pages(document, place.page), spec, value, self.record.form.locale))
        return tuple(cited)


def decide_cell(replay: Replay, spec: Field, base: Cell, engine: Cell, decisions: Sequence[Decision]) -> Cell:
    """The cell with its decisions applied, flagged if a later run, document or person contests them.

    `base` is the cell before these decisions. It differs from `engine`, the run's own, after a dual review.
    """
    in_force = [decision for decision in decisions if replay.is_in_force(decision) and decision.column is not None]
    if not in_force:
        return base
    first, last = in_force[0], in_force[-1]
    evidence = replay.cite(last, last.evidence, spec, last.value) if fits(spec, last.value) else ()
    if last.value is not None and not evidence:
        replay.lapse(last)
        text = f'{last.who} decided on "{last.value}", which the field cannot hold now.'
        return flagged(base, Reason(code="rerun_differs", text=text))
    before = first.before or base.said
    review = _review(before, in_force)
    cell = Cell(value=last.value, status=last.said.status, confidence=1.0, evidence=evidence, review=review)
    cell = _after_replacement(replay, spec, cell, engine, last)
    unseen = replay.unseen(last)
    if replay.is_partial(last):
        cell = cell if last.rows else flagged(cell, UNSEEN)  # a list is asked about once, as a whole
    elif is_unsearched(engine, unseen):
        cell = flagged(cell, _ADDED)
    if last.run != replay.record.run and not cell.needs_review and disagrees(spec, engine, last.value):
        cell = cell.model_copy(update={"review": review.model_copy(update={"rerun": engine.said})})
    for other in decisions:
        if other.id > last.id and replay.is_blocked(other) and not same(spec, other.value, last.value):
            cell = _contested(replay, spec, cell, last, other)
    new_values = contradictions(last.column or str(last.field), spec, engine, [last.value], unseen, replay.pages)
    return reopened(spec, cell, last.who, new_values, unseen, replay.record.form.locale) if new_values else cell


def _review(before: Said, in_force: Sequence[Decision]) -> Review:
    """Who confirmed or corrected a cell. One who repeats or accepts another's correction has only confirmed it."""
    last = in_force[-1]
    if before.matches(last.said):
        return Review(who=last.who, when=last.when, verdict="confirmed", before=before, at_once=last.at_once)
    *later, author = takewhile(lambda one: one.said.matches(last.said), reversed(in_force))
    confirmed = next((Stamp(who=one.who, when=one.when) for one in later if one.who != author.who), None)
    stamp = {"who": author.who, "when": author.when, "at_once": last.at_once and author.at_once}
    return Review(**stamp, verdict="corrected", before=before, confirmed=confirmed)


def flagged(cell: Cell, reason: Reason) -> Cell:
    """The cell marked as needing review, with `reason` as its first."""
    return cell.model_copy(update={"needs_review": True, "reasons": tuple(dict.fromkeys((reason, *cell.reasons)))})


def differing(spec: Field, answers: Iterable[tuple[str, Value | None]], locale: str | None) -> Reason:
    """The `reviewers_differ` reason, which names each person's answer."""
    said = (
        f"{who} says that it is not in the document"
        if value is None
        else f'{who} says "{values.show(spec.type, value, locale)}"'
        for who, value in answers
    )
    return Reason(code="reviewers_differ", text=", but ".join(said) + ".")


def _after_replacement(replay: Replay, spec: Field, cell: Cell, engine: Cell, decision: Decision) -> Cell:
    """The decided cell without its evidence in documents that have left the case.

    If none is left, it cites a new document that gives the same value, or else returns to review.
    """
    if all(place.document in replay.current for place in cell.evidence):
        return cell
    if kept := tuple(place for place in cell.evidence if place.document in replay.current):
        return cell.model_copy(update={"evidence": kept})
    stated: Sequence[Cell | Rival] = (engine, *engine.rivals) if engine.status == "found" else engine.rivals
    if agreeing := [one for one in stated if one.evidence and same(spec, one.value, cell.value)]:
        return cell.model_copy(update={"evidence": agreeing[0].evidence})
    was_gone = all(place.document not in decision.had for place in cell.evidence)
    return cell if was_gone else flagged(cell, _REPLACED)


def _contested(replay: Replay, spec: Field, cell: Cell, first: Decision, second: Decision) -> Cell:
    """The cell flagged because two people decided differently at once, with the second value as a rival."""
    if second.value is not None and fits(spec, second.value):
        evidence = replay.cite(second, second.evidence, spec, second.value)
        rival = Rival(value=second.value, confidence=1.0, evidence=evidence)
        cell = cell.model_copy(update={"rivals": (*cell.rivals, rival)})
    answers = ((first.who, first.value), (second.who, second.value))
    return flagged(cell, differing(spec, answers, replay.record.form.locale))
