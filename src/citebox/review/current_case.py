"""Working out the current case and its queue from a run and its decisions."""

from collections.abc import Iterator, Sequence

from citebox.model.decision import Decision, Pages, Record
from citebox.model.queue import Pair, QueueEntry, Settled
from citebox.review.audit import sampled
from citebox.review.consensus import merge
from citebox.review.nodes import Baseline, Overlay
from citebox.review.overlay import apply_decisions
from citebox.review.queue import by_risk, in_order
from citebox.review.seats import SEATS, Seating, answers_of, reviewer_overlay, seating_of


def settle(record: Record, pages: Pages) -> Settled:
    """The current case, with its stage, seats, queue, agreement and audit, ready to be stored.

    It is called whenever a run or a decision is added. No reviewer's answer shows until both have handed in.
    """
    seated = seating_of(record)
    base, pairs = shared_base(record, seated, pages)
    overlay = apply_decisions(record, base, shared_decisions(record, seated), pages)
    queue = tuple(_queue(record, seated, overlay, pages))
    promise = record.result.run.calibration.promise
    audit = tuple(sampled(record.form, overlay)), (promise or record.form).max_error
    return Settled(overlay.case, overlay.documents, seated.stage, seated.seats, queue, tuple(pairs), *audit)


def shared_base(record: Record, seated: Seating, pages: Pages) -> tuple[Baseline, Sequence[Pair]]:
    """The shared baseline: the engine's result, or the merged answers once both reviewers have handed in."""
    if seated.stage != "adjudicating":
        return Baseline(record.result), ()
    first, second = (seat.who for seat in seated.seats)
    cases = [reviewer_overlay(record, answers_of(record, who), pages, reopens=False).case for who in (first, second)]
    return merge(record, (first, second), cases, seated.closed_at, pages)


def shared_decisions(record: Record, seated: Seating) -> list[Decision]:
    """The decisions on the case itself, without a dual review's answers or any decision from before it closed."""
    return [decision for decision in record.decisions if not decision.answer and decision.id > seated.closed_at]


def _queue(record: Record, seated: Seating, overlay: Overlay, pages: Pages) -> Iterator[QueueEntry]:
    if seated.stage == "single":
        yield from by_risk(overlay, ("anyone",))
    elif seated.stage == "adjudicating":
        yield from by_risk(overlay, ("adjudicator", *seated.reviewers))
    else:
        for seat in seated.seats:
            if not seat.handed_in:
                yield from in_order(reviewer_overlay(record, answers_of(record, seat.who), pages), ("seat", seat.who))
        if len(seated.seats) < SEATS:
            barred = sorted({*seated.reviewers, *seated.freed})
            yield from in_order(reviewer_overlay(record, (), pages), ("free_seat", *barred))
