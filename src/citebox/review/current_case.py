"""A run and its decisions come to the current case and its queue."""

from collections.abc import Iterator, Sequence

from citebox.model.decision import Decision, Pages, Record
from citebox.model.queue import Entry, Pair, Settled
from citebox.review.audit import sampled
from citebox.review.consensus import merge
from citebox.review.overlay import Base, Sheet, lay
from citebox.review.queue import by_risk, in_order
from citebox.review.seats import SEATS, Panel, answers_of, own_sheet, panel


def settle(record: Record, pages: Pages) -> Settled:
    """Called whenever a run or a decision is added. No reviewer's answer shows until both have handed in."""
    seated = panel(record)
    base, pairs = shared_base(record, seated, pages)
    sheet = lay(record, base, shared_decisions(record, seated), pages)
    queue = tuple(_queue(record, seated, sheet, pages))
    promise = record.result.run.calibration.promise
    audit = tuple(sampled(record.form, sheet)), (promise or record.form).max_error
    return Settled(sheet.case, sheet.documents, seated.stage, seated.seats, queue, tuple(pairs), *audit)


def shared_base(record: Record, seated: Panel, pages: Pages) -> tuple[Base, Sequence[Pair]]:
    if seated.stage != "adjudicating":
        return Base(record.result), ()
    first, second = (seat.who for seat in seated.seats)
    cases = [own_sheet(record, answers_of(record, who), pages, reopens=False).case for who in (first, second)]
    return merge(record, (first, second), cases, seated.closed_at, pages)


def shared_decisions(record: Record, seated: Panel) -> list[Decision]:
    """Those on the case itself. A dual review takes the place of any that came before it."""
    return [decision for decision in record.decisions if not decision.answer and decision.id > seated.closed_at]


def _queue(record: Record, seated: Panel, sheet: Sheet, pages: Pages) -> Iterator[Entry]:
    if seated.stage == "single":
        yield from by_risk(sheet, ("anyone",))
    elif seated.stage == "adjudicating":
        yield from by_risk(sheet, ("adjudicator", *seated.reviewers))
    else:
        for seat in seated.seats:
            if not seat.handed_in:
                yield from in_order(own_sheet(record, answers_of(record, seat.who), pages), ("seat", seat.who))
        if len(seated.seats) < SEATS:
            barred = sorted({*seated.reviewers, *seated.freed})
            yield from in_order(own_sheet(record, (), pages), ("free_seat", *barred))
