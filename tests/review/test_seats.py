"""Who holds a seat of a dual review, who is offered one, and who may adjudicate afterwards."""

import pytest

from citebox.errors import NotFoundError, RefusedError
from citebox.review import service
from tests.review.office import ADMIN, ANA, BO, CY, FIELDS, JUDGE
from tests.review.test_dual import answer, dual

TOTAL = {"total": FIELDS["total"]}


def seated(office, slip):
    return [seat.who for seat in service.overview(office.service, ADMIN, slip.id).seats]


def freed(office):
    """Bo has handed in 7.00, and then lost the seat."""
    slip = dual(office, fields=TOTAL)
    answer(slip, BO, {"total": "7"})
    service.release_seat(office.service, ADMIN, slip.id, "bo")
    return slip


def test_a_reviewer_cannot_take_back_a_seat_that_was_freed(office):
    slip = freed(office)
    for key in (lambda: slip.do("hand_in", service.HAND_IN, BO), lambda: slip.do("absent", "total", BO)):
        with pytest.raises(RefusedError, match="freed your seat"):
            key()
    with pytest.raises(RefusedError, match="freed your seat"):
        slip.undo(BO)
    assert (seated(office, slip), slip.queue(BO)) == ([], [])
    for user in (ANA, CY):
        answer(slip, user, {"total": "25"})
    assert (slip.case.cell("total").value, slip.case.cell("total").review.who) == ("25.00", "ana, cy")


def test_an_admin_can_give_a_freed_seat_back_with_its_answers(office):
    slip = freed(office)
    answer(slip, ANA, {"total": "7"})
    with pytest.raises(RefusedError, match="Only an admin"):
        service.return_seat(office.service, BO, slip.id, "bo")
    with pytest.raises(NotFoundError):
        service.return_seat(office.service, ADMIN, slip.id, "cy")
    service.return_seat(office.service, ADMIN, slip.id, "bo")
    assert (slip.case.cell("total").value, slip.case.cell("total").review.who) == ("7.00", "ana, bo")


def test_a_seat_that_another_has_taken_cannot_be_given_back(office):
    slip = freed(office)
    for user in (ANA, CY):
        slip.do("absent", "total", user)
    with pytest.raises(RefusedError, match="Both seats are taken"):
        service.return_seat(office.service, ADMIN, slip.id, "bo")
    assert seated(office, slip) == ["ana", "cy"]


@pytest.mark.parametrize("user", [JUDGE, ADMIN])
def test_whoever_may_adjudicate_is_offered_a_seat_only_in_the_case_that_they_open(office, user):
    disputed, untouched = dual(office, "disputed", fields=TOTAL), dual(office, "untouched", fields=TOTAL)
    answer(disputed, ANA, {"total": "25"})
    answer(disputed, BO, {"total": "7"})
    assert office.queue(user) == [("disputed", "total")]
    assert [one.case for one in service.list_cases(office.service, user) if one.needs] == ["disputed"]
    assert untouched.queue(user) == ["total"]
    untouched.do("absent", "total", user)
    assert ("untouched", service.HAND_IN) in office.queue(user)


def test_an_undone_answer_holds_no_seat_and_bars_nobody_from_adjudicating(office):
    slip = dual(office, fields=TOTAL)
    slip.do("absent", "total", JUDGE)
    slip.undo(JUDGE)
    assert seated(office, slip) == []
    answer(slip, ANA, {"total": "25"})
    answer(slip, BO, {"total": "7"})
    assert office.queue(JUDGE) == [("slip", "total")]
    slip.do("choose", "total", JUDGE, choice=0)
    assert slip.case.cell("total").review.who == "judge"


def test_a_seat_is_held_while_any_answer_stands(office):
    slip = dual(office)
    slip.do("absent", "total", ANA)
    slip.do("absent", "paid", ANA)
    slip.undo(ANA)
    assert seated(office, slip) == ["ana"]
