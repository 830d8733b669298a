"""The one function that says what a person may see of a case, and whether they may decide on it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from citebox.errors import StaleError
from citebox.model.decision import Decision, Pages, Record
from citebox.model.form import Form
from citebox.model.queue import Seat, Stage
from citebox.model.user import User
from citebox.review.current_case import shared_base, shared_decisions
from citebox.review.overlay import Sheet, lay
from citebox.review.seats import SEATS, Panel, answers_of, own_sheet, panel


class View(NamedTuple):
    """A case as one person may know it. Whatever is shown or decided starts from here, never from the record."""

    user: User
    run: int
    form: Form
    stage: Stage
    seats: tuple[Seat, ...]
    sheet: Sheet
    decisions: Sequence[Decision]
    """Those that `sheet` is made with."""
    history: Sequence[Decision]
    refusal: str | None
    """Why this person cannot decide here."""
    sheet_after: Callable[[Sequence[Decision]], Sheet]

    @property
    def version(self) -> str:
        """Names what was shown. It counts only decisions that this person sees, so it tells nothing of the others."""
        return f"{self.run}.{self.stage[0]}.{len(self.decisions)}"

    def as_shown(self, version: str | None) -> tuple[Sheet, Sequence[Decision]]:
        """The sheet of an earlier version, whose paths may differ from today's, and the decisions made since."""
        if version is None or version == self.version:
            return self.sheet, ()
        start, _, count = version.rpartition(".")
        known = count.isascii() and count.isdigit() and len(count) < 10 and int(count) <= len(self.decisions)
        if start != self.version.rpartition(".")[0] or not known:
            raise StaleError("The case was run again or handed in since you opened it. Reload it, and decide again.")
        return self.sheet_after(self.decisions[: int(count)]), self.decisions[int(count) :]


def see(record: Record, user: User, pages: Pages) -> View:
    """Until both reviewers have handed in, everyone sees only their own answers, whatever their role.

    An admin could otherwise look first and take a seat afterwards.
    """
    seated = panel(record)
    if seated.stage == "answering":
        decisions = history = answers_of(record, user.name)

        def sheet_after(some: Sequence[Decision]) -> Sheet:
            return own_sheet(record, some, pages)
    else:
        base, _ = shared_base(record, seated, pages)
        decisions = shared_decisions(record, seated)
        disclosed = seated.stage == "adjudicating"
        history = [one for one in record.decisions if disclosed or not one.answer or one.who == user.name]

        def sheet_after(some: Sequence[Decision]) -> Sheet:
            return lay(record, base, some, pages)

    sheet, refusal = sheet_after(decisions), _refusal(seated, user)
    return View(
        user, record.run, record.form, seated.stage, seated.seats, sheet, decisions, history, refusal, sheet_after
    )


def _refusal(seated: Panel, user: User) -> str | None:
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
