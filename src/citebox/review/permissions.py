"""Permissions: what a user may see of a case, and whether they may decide on it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from citebox.errors import StaleError
from citebox.model.decision import Decision, Pages, Record
from citebox.model.form import Form
from citebox.model.queue import Seat, Stage
from citebox.model.user import User
from citebox.review.current_case import shared_base, shared_decisions
from citebox.review.nodes import Overlay
from citebox.review.overlay import apply_decisions
from citebox.review.seats import SEATS, Seating, answers_of, reviewer_overlay, seating_of


class UserView(NamedTuple):
    """A case as one user may see it. Whatever is shown or decided starts from here, never from the record."""

    user: User
    run: int
    form: Form
    stage: Stage
    seats: tuple[Seat, ...]
    overlay: Overlay
    decisions: Sequence[Decision]
    """Those that `overlay` is made with."""
    history: Sequence[Decision]
    refusal: str | None
    """Why this person cannot decide here."""
    overlay_after: Callable[[Sequence[Decision]], Overlay]

    @property
    def version(self) -> str:
        """An identifier of the state that was shown.

        It counts only decisions that this user sees, so it reveals nothing of the others.
        """
        return f"{self.run}.{self.stage[0]}.{len(self.decisions)}"

    @property
    def is_blind(self) -> bool:
        """Whether the engine's answers are hidden, as a blind dual review is still being answered."""
        return self.stage == "answering" and self.form.review == "dual_blind"

    def as_shown(self, version: str | None) -> tuple[Overlay, Sequence[Decision]]:
        """The overlay of an earlier version, whose paths may differ from today's, and the decisions made since."""
        if version is None or version == self.version:
            return self.overlay, ()
        start, _, count = version.rpartition(".")
        known = count.isascii() and count.isdigit() and len(count) < 10 and int(count) <= len(self.decisions)
        if start != self.version.rpartition(".")[0] or not known:
            raise StaleError("The case was run again or handed in since you opened it. Reload it, and decide again.")
        return self.overlay_after(self.decisions[: int(count)]), self.decisions[int(count) :]


def view_for(record: Record, user: User, pages: Pages) -> UserView:
    """The case as `user` may see it.

    Until both reviewers have handed in, everyone sees only their own answers, whatever their role.

    An admin could otherwise look first and take a seat afterwards.
    """
    seated = seating_of(record)
    if seated.stage == "answering":
        decisions = history = answers_of(record, user.name)

        def overlay_after(some: Sequence[Decision]) -> Overlay:
            return reviewer_overlay(record, some, pages)
    else:
        base, _ = shared_base(record, seated, pages)
        decisions = shared_decisions(record, seated)
        disclosed = seated.stage == "adjudicating"
        history = [one for one in record.decisions if disclosed or not one.answer or one.who == user.name]

        def overlay_after(some: Sequence[Decision]) -> Overlay:
            return apply_decisions(record, base, some, pages)

    overlay, refusal = overlay_after(decisions), _refusal(seated, user)
    return UserView(
        user, record.run, record.form, seated.stage, seated.seats, overlay, decisions, history, refusal, overlay_after
    )


def _refusal(seated: Seating, user: User) -> str | None:
    """Why the user may not decide on the case, or None if they may."""
    if seated.stage == "answering":
        own = next((seat for seat in seated.seats if seat.who == user.name), None)
        if user.name in seated.freed:
            return "An admin has freed your seat, so your answers here do not count. Take another case from the queue."
        if own and own.handed_in:
            return "You have handed in your answers. Undo that to change them."
        if not own and len(seated.seats) == SEATS:
            return "Two other people are reviewing this case. Take another from the queue."
    elif seated.stage == "adjudicating":
        if user.name in seated.reviewers:
            return "You reviewed this case, so someone else has to adjudicate it."
        if user.role == "reviewer":
            return "Both reviewers have handed in, so only an adjudicator can change this case now."
    return None
