"""Whose holds keep a case from a person, and which of a case's entries are handed out with it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from citebox.model.holds import Hold, ItemKey
from citebox.model.queue import Cursor, Waiting
from citebox.review.queue import AUDIT
from citebox.review.seats import SEATS


def taken_cases(who: str, others: Iterable[Hold]) -> dict[int, list[Hold]]:
    """The cases that a screen of this person may not be given, each with the holds that would have to end first."""
    by_case = defaultdict(list)
    for hold in others:
        by_case[hold.case_id].append(hold)
    return {case_id: found for case_id, holds in by_case.items() if (found := _in_the_way(who, holds))}


def _in_the_way(who: str, holds: Sequence[Hold]) -> list[Hold]:
    """Of the holds on one case, those that leave no room for this person.

    A dual review has room for two people. Whoever has a seat keeps their room, also while they are away.
    """
    if holds[0].stage != "answering":
        return list(holds)
    seated = holds[0].seated
    own = [hold for hold in holds if hold.screen.who == who]
    unseated = [hold for hold in holds if hold.screen.who not in {who, *seated}]
    too_many = 0 if who in seated else len(seated) + len(unseated) + 1 - SEATS
    return own + unseated[: max(too_many, 0)]


def remaining(
    entries: Sequence[Waiting], after: Cursor | None, aside: Collection[ItemKey], *, opened: bool = False
) -> list[Waiting]:
    """A case's entries that are still to be shown: those after the cursor, and then any that have come in before it.

    Audit samples do not go along with a case that was handed out for its doubts, unless it was `opened` on purpose.
    They wait for their own turn, or a queue that is never quite cleared would audit mostly the risky cases.
    """
    left = [entry for entry in entries if (entry.case_id, entry.cursor.position) not in aside]
    if not left:
        return []
    if not opened and (after or left[0].cursor).rank != AUDIT:
        left = [entry for entry in left if entry.cursor.rank != AUDIT]
    return sorted(left, key=lambda entry: after is not None and entry.cursor <= after)
