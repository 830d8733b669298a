"""Whole cases are handed to review screens, and taken back."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Barrier

import pytest

from citebox.db import Database, holds
from citebox.errors import StaleError
from citebox.model.case_filter import ALL_CASES, CaseFilter
from citebox.model.user import OWNER, User
from citebox.review import service
from citebox.review.service import shared_queue
from tests.review.office import ANA, BO, CY, said, stating

TOTAL = {"total": {"type": "money"}}
TWO = TOTAL | {"tar": {"type": "money"}}


def doubted(confidence=0.5, value="25.00"):
    return stating(said(value, confidence=confidence, methods=()))


def slips(office, names, **more):
    """Cases of one doubtful value each, the first the riskiest."""
    return [office.run(name, fields=TOTAL, total=doubted(0.1 + at / 20), **more) for at, name in enumerate(names)]


class Tab:
    """A review screen, which tells the server what a browser's would."""

    def __init__(self, office, user, id="first", only=ALL_CASES, session=None, **state):
        self.service, self.user, self.only, self.session = office.service, user, only, session
        self.state = shared_queue.ScreenState(screen=id, **state)

    def change(self, **state):
        self.state = self.state.model_copy(update=state)

    def ask(self, **how):
        given = shared_queue.hand_out(self.service, self.user, self.state, self.only, self.session, **how)
        self.change(next=next((id for id in given.cases if id != self.state.case), None))
        return given

    def take(self):
        """Goes on to the next item, and returns the case and the path of all that were loaded."""
        given = self.ask(moves_on=True)
        shown, ready = (*given.cases, None, None)[:2]
        self.change(case=shown, next=ready, after=given.items[0].cursor if given.items else None)
        return [f"{item.case} {item.path}" for item in given.items]

    def skip(self):
        self.change(aside=(*self.state.aside, self.state.after[1:]))
        return self.take()

    def count(self):
        found = shared_queue.count_left(self.service, self.user, self.state, self.only)
        return found.left, found.skipped, found.held, found.holders


def test_cases_are_handed_out_whole_with_the_riskiest_first_and_one_kept_ready(office):
    office.run("mild", fields=TWO, total=doubted(0.6))
    office.run("worst", fields=TWO, total=doubted(0.7), tar=doubted(0.1, "7.00"))
    office.run("bad", fields=TWO, total=doubted(0.3))
    ana, bo = Tab(office, ANA), Tab(office, BO)
    assert ana.take() == ["worst tar", "worst total", "bad total"]
    assert bo.take() == ["mild total"]
    assert (ana.count(), bo.count()) == ((3, 0, 1, ("bo",)), (1, 0, 2, ("ana",)))


def test_of_many_who_ask_several_servers_at_once_no_two_get_one_case(office):
    slips(office, "abcdefgh")
    together = Barrier(6)

    def take(number):
        with closing(Database(office.db.address)) as database:
            tab = Tab(office, User(name=f"clerk{number}", role="reviewer"))
            tab.service = service.ReviewService(database)
            database.server_version()
            together.wait()
            return tab.take()

    with ThreadPoolExecutor(6) as pool:
        given = [item for items in pool.map(take, range(6)) for item in items]
    assert sorted(given) == [f"{name} total" for name in "abcdefgh"]


@pytest.mark.parametrize("user", [ANA, OWNER])
def test_two_windows_under_one_name_get_different_cases(office, user):
    slips(office, "abc")
    assert (Tab(office, user).take(), Tab(office, user, "second").take()) == (["a total", "b total"], ["c total"])


def test_a_case_that_is_only_kept_ready_goes_to_someone_who_has_none(office):
    slips(office, "ab")
    ana, bo = Tab(office, ANA), Tab(office, BO)
    assert (ana.take(), bo.take()) == (["a total", "b total"], [])
    assert len(ana.ask().cases) == 1
    assert bo.take() == []  # until her screen has said that it has dropped the case
    assert [item.case for item in ana.ask().items] == ["a"]
    assert bo.take() == ["b total"]


def test_a_skipped_case_is_free_for_others_and_still_counted(office):
    slips(office, "ab")
    ana = Tab(office, ANA)
    ana.take()
    assert (ana.skip(), ana.skip(), ana.count()) == (["b total"], [], (2, 2, 0, ()))
    assert Tab(office, BO).take() == ["a total", "b total"]
    assert ana.count() == (0, 0, 2, ("bo",))


def test_a_hold_that_is_not_renewed_runs_out_and_its_screen_is_told(office, monkeypatch):
    slips(office, "abc")
    ana = Tab(office, ANA)
    with monkeypatch.context() as patch:
        patch.setattr(holds, "LIFETIME", timedelta(0))
        ana.take()
    assert Tab(office, BO).take() == ["a total", "b total"]
    woken = ana.ask()
    assert (woken.holders, [item.case for item in woken.items]) == (("bo",), ["c"])


def test_leaving_gives_cases_back_and_a_late_request_takes_none(office):
    slips(office, "a")
    ana = Tab(office, ANA)
    ana.take()
    shared_queue.leave(office.service, ANA, ana.state)
    with pytest.raises(StaleError):
        ana.take()
    assert Tab(office, BO).take() == ["a total"]
    assert Tab(office, BO, "reloaded", replaces="first").take() == ["a total"]


@pytest.mark.parametrize("disabled", [False, True])
def test_holds_end_with_their_session(office, disabled):
    slips(office, "a")
    service.add_user(office.service, "ana", "seven green lanterns")
    ana = Tab(office, ANA, session=service.log_in(office.service, "ana", "seven green lanterns", ""))
    assert (ana.take(), Tab(office, BO).take()) == (["a total"], [])
    if disabled:
        service.change_user(office.service, "ana", disabled=True)
    else:
        service.log_out(office.service, ana.session)
    with pytest.raises(StaleError):
        ana.take()
    assert Tab(office, BO).take() == ["a total"]


def test_who_opens_a_held_case_is_told_and_may_go_on_or_take_it_over(office):
    first, _ = slips(office, "ab")
    ana, bo = Tab(office, ANA), Tab(office, BO, case=first.id, opened=True)
    ana.take()
    opened = bo.ask(moves_on=True)
    assert (opened.holders, [item.path for item in opened.items], ana.ask().holders) == (("ana",), ["total"], ())
    assert (bo.ask(takes_over=True).holders, ana.ask().holders) == ((), ("bo",))
    assert ana.take() == ["b total"]


def test_a_dual_review_goes_to_two_people_and_no_more(office):
    (slip,) = slips(office, "a", form={"review": "dual"})
    ana, bo, cy = (Tab(office, user) for user in (ANA, BO, CY))
    assert (ana.take(), Tab(office, ANA, "second").take()) == (["a total"], [])
    assert (bo.take(), cy.take()) == (["a total"], [])
    slip.do("accept", "total", ANA)
    assert (ana.take(), cy.take()) == ([f"a {service.HAND_IN}"], [])
    shared_queue.leave(office.service, ANA, ana.state)
    assert cy.take() == []  # her seat is still hers
    shared_queue.leave(office.service, BO, bo.state)
    assert cy.take() == ["a total"]
    assert Tab(office, ANA, "third", aside=((slip.id, -1),)).take() == []


def test_audit_samples_of_a_risky_case_wait_for_their_own_turn(office):
    sure = stating(said("7.00", "Tar 7.00", methods=("caption",)))
    fields = {"total": {"type": "money"}, "tar": {"type": "money", "labels": ["Tar"]}}
    office.run("plain", fields={"tar": fields["tar"]}, audit=1, tar=sure)
    risky = office.run("risky", fields=fields, audit=1, total=doubted(), tar=sure)
    ana = Tab(office, ANA)
    assert ana.take() == ["risky total", "plain tar"]
    risky.do("accept", "total")
    assert ana.take() == ["plain tar", "risky tar"]


def test_review_is_kept_to_a_filter_but_the_case_in_hand_is_finished(office):
    slips(office, ["deed"])
    receipt = office.run("receipt", fields=TWO, total=doubted(), tar=doubted(0.6, "7.00"))
    ana = Tab(office, ANA, only=CaseFilter(search="receipt"))
    assert (ana.take(), ana.count()) == (["receipt total", "receipt tar"], (2, 0, 0, ()))
    receipt.do("accept", "total")
    ana.only = CaseFilter(search="nowhere")
    assert ana.take() == ["receipt tar"]
