"""The queue as several people share it: each review screen is handed whole cases, and holds them while it is in use.

A screen holds the case that it shows and at most one more, which it has loaded ahead. Each of its requests names both.
What it names stays with it and all else is given back, so it never loses a case that it may be about to show.
"""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from pydantic import Field

from citebox.db import holds
from citebox.errors import StaleError
from citebox.model.base import Frozen
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.holds import ItemKey, Screen
from citebox.model.queue import Cursor, Waiting
from citebox.model.user import User
from citebox.review.holds import remaining, taken_cases
from citebox.review.queue import HAND_IN_POSITION, is_for
from citebox.review.service.accounts import session_id
from citebox.review.service.state import ReviewService

AHEAD = 4
"""How many items a screen loads at once."""

_START = Cursor(-1, 0, 0)
_Id = Annotated[int, Field(ge=1, le=2**62)]
_ScreenId = Annotated[str, Field(pattern=r"^[0-9A-Za-z-]{1,64}$")]


class ScreenState(Frozen):
    """Where a review screen stands, as it says with each request."""

    screen: _ScreenId
    replaces: _ScreenId | None = None
    """The screen that was last in this tab. After a reload, its goodbye may still be on its way."""
    case: _Id | None = None
    """The case that it shows."""
    opened: bool = False
    """That case was opened on purpose. Its items come whoever holds it, and no other case follows."""
    after: Cursor | None = None
    """The place of the last item that the queue gave it."""
    next: _Id | None = None
    """The case that it has ready."""
    aside: tuple[tuple[_Id, Annotated[int, Field(ge=-1, le=2**62)]], ...] = ()
    """The items that it does not want, such as skipped ones, each as its case and its `position`."""


class HandOut(Frozen):
    """What a screen has after a request."""

    items: tuple[Waiting, ...] = ()
    """The next few, in order."""
    cases: tuple[int, ...] = ()
    """The cases whose items it may go on to. It must forget any others that it has loaded."""
    holders: tuple[str, ...] = ()
    """Who holds the case that it shows, if the screen itself does not."""


class QueueCount(Frozen):
    """What is left for one screen."""

    left: int
    """The items in cases that it has or could be given."""
    skipped: int
    """How many of those it has put aside."""
    held: int = 0
    """The cases that it could be given if others did not hold them."""
    holders: tuple[str, ...] = ()


def hand_out(
    service: ReviewService,
    user: User,
    state: ScreenState,
    only: CaseFilter = ALL_CASES,
    session: str | None = None,
    *,
    limit: int = AHEAD,
    moves_on: bool = False,
    takes_over: bool = False,
) -> HandOut:
    """Renews a screen's holds, and gives its next items: the rest of its case, and then those of the riskiest free one.

    With `moves_on` the first item is shown at once, so a case with nothing more to show is given back. `takes_over`
    takes the case on the screen from whoever holds it. The holds end with the session whose token is `session`.
    """
    screen, aside = Screen(user.name, state.screen), _aside(state)
    with holds.locked(service.database) as transaction:
        if state.replaces:
            holds.close_screen(transaction, Screen(user.name, state.replaces))
        queue = holds.QueueReader(transaction, partial(is_for, user, opened=state.opened), only)
        taken = taken_cases(user.name, holds.other_holds(transaction, screen))
        wanted = holds.wanted_cases(transaction, screen)

        entries = queue.entries(state.case)
        in_the_way = taken.get(state.case, []) if state.case and entries else []
        while takes_over and in_the_way:
            holds.drop_hold(transaction, in_the_way.pop())
        shown = state.case if entries and not in_the_way else None
        after = state.after if state.after and state.after.case_id == state.case else _START
        items = remaining(entries, after, aside, opened=state.opened) if shown or state.opened else []
        ready = state.next if state.next not in {*taken, state.case} and not state.opened else None

        if moves_on and not items:
            shown, items = (None, []) if state.opened else _first_case(queue, ready, taken, aside)
            ready, in_the_way = None, []
        if len(items) < limit and not state.opened:
            if shown or (state.case and not moves_on):
                ready = ready or queue.riskiest_case({*taken, *wanted, shown or 0}, aside)
            items += [] if ready in wanted else remaining(queue.entries(ready), None, aside)

        is_idle = not (state.opened or shown or ready) and (moves_on or not state.case)
        in_use = {case_id for case_id, found in taken.items() if any(hold.shown for hold in found)}
        waits_for = queue.riskiest_case(in_use | wanted, aside) if is_idle else None
        if not holds.set_holds(transaction, screen, session and session_id(session), shown, ready, waits_for):
            raise StaleError("This review screen has been closed. Reload the page.")
    cases = (state.case if state.opened else shown, None if ready in wanted else ready)
    holders = sorted({hold.screen.who for hold in in_the_way})
    return HandOut(items=tuple(items[:limit]), cases=tuple(filter(None, cases)), holders=tuple(holders))


def count_left(service: ReviewService, user: User, state: ScreenState, only: CaseFilter = ALL_CASES) -> QueueCount:
    """Counts what is left for a screen, and says who holds the rest."""
    aside = _aside(state)
    with service.database.snapshot() as transaction:
        queue = holds.QueueReader(transaction, partial(is_for, user, opened=state.opened), only)
        if state.opened:
            entries = queue.entries(state.case)
            unseen = remaining(entries, None, aside, opened=True)
            return QueueCount(left=len(entries), skipped=len(entries) - len(unseen))
        taken = taken_cases(user.name, holds.other_holds(transaction, Screen(user.name, state.screen)))
        counts = queue.count(taken, aside)
    holders = sorted({hold.screen.who for case_id in counts.taken for hold in taken[case_id]})
    return QueueCount(left=counts.free, skipped=counts.skipped, held=len(counts.taken), holders=tuple(holders))


def leave(service: ReviewService, user: User, state: ScreenState) -> None:
    """Gives back the cases of a screen that has gone."""
    with service.database.transaction() as transaction:
        holds.close_screen(transaction, Screen(user.name, state.screen))


def _first_case(
    queue: holds.QueueReader, ready: int | None, taken: Collection[int], aside: Collection[ItemKey]
) -> tuple[int | None, list[Waiting]]:
    """The case to go on to, with its entries: the one that is ready, or else the riskiest that is free."""
    case_id, barred = ready, {*taken}
    while not (items := remaining(queue.entries(case_id), None, aside)):  # it may just have been finished
        if (case_id := queue.riskiest_case(barred, aside)) is None:
            break
        barred.add(case_id)
    return case_id, items


def _aside(state: ScreenState) -> set[ItemKey]:
    """The keys of the items that are put aside. Handing in goes by -1, as its position is too large for a script."""
    return {(case_id, HAND_IN_POSITION if position < 0 else position) for case_id, position in state.aside}
