"""What an admin does with the seats of a dual review."""

from datetime import UTC, datetime

from citebox.db import records
from citebox.errors import NotFoundError, RefusedError
from citebox.model.decision import Decision
from citebox.model.user import User
from citebox.review import settle
from citebox.review.seats import SEATS, seating_of
from citebox.review.service.state import ReviewService


def freed_reviewers(service: ReviewService, case_id: int) -> list[str]:
    """The names of those whose seats were freed."""
    with records.open_case(service.database, case_id) as case:
        return sorted(seating_of(case.record).freed)


def release_seat(service: ReviewService, user: User, case_id: int, reviewer: str) -> None:
    """Frees the seat of someone who will not finish, for another person. Their answers are kept but do not count."""
    _check_admin(user)
    with records.open_case(service.database, case_id, to_decide=True) as case:
        seated, run, now = seating_of(case.record), case.record.run, datetime.now(UTC)
        if seated.stage != "answering" or all(seat.who != reviewer for seat in seated.seats):
            raise NotFoundError(f"{reviewer} has no seat here that could be freed. Reload the case.")
        case.append(Decision(run=run, who=user.name, when=now, action="release", reviewer=reviewer), settle)


def return_seat(service: ReviewService, user: User, case_id: int, reviewer: str) -> None:
    """Undoes the freeing of a seat, so that its holder's answers count again."""
    _check_admin(user)
    with records.open_case(service.database, case_id, to_decide=True) as case:
        seated, run, now = seating_of(case.record), case.record.run, datetime.now(UTC)
        if reviewer not in seated.freed:
            raise NotFoundError(f"No seat of {reviewer} was freed here. Reload the case.")
        if len(seated.seats) == SEATS:
            raise RefusedError(f"Both seats are taken. Free one before you give it to {reviewer}.")
        case.append(Decision(run=run, who=user.name, when=now, action="undo", undoes=seated.freed[reviewer].id), settle)


def _check_admin(user: User) -> None:
    if user.role != "admin":
        raise RefusedError("Only an admin can free a reviewer's seat, or give it back. Ask one to do it.")
