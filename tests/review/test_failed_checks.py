"""A failed check is one question, and the queue, the case and its report agree on whether it is still open."""

import pytest

from citebox.db.records import open_case
from citebox.errors import StaleError
from citebox.reports.report import report_of
from citebox.review import service, settle
from citebox.rules import checks
from citebox.rules.figures import figures_of
from tests.review.office import ANA, BO, JUDGE, lines, said, stating

CHECK = "check:adds_up"
FORM = {"checks": [{"name": "adds_up", "assert": "sum(lines.amount) == total"}]}
FIELDS = {"total": {"type": "money"}, "lines": {"columns": {"what": {}, "amount": {"type": "money"}}}}


def run(office, *rows, form=FORM):
    given = lines(*(rows or ("Rope 12.50", "Tar 7.00")))
    return office.run(fields=FIELDS, form=form, lines=given, total=stating(said("22.75", "Subtotal 22.75")))


def is_asked(slip):
    """Whether the check waits, which everything that a person or a program sees has to agree on."""
    [listed] = service.list_cases(slip.office.service, ANA)
    told = (slip.queue() == [CHECK], slip.case.needs_review, listed.open, report_of(slip.dossier).review_count)
    assert told in ((True, True, True, 1), (False, False, False, 0))
    return told[0]


def test_a_failed_sum_is_one_question_with_its_figures_and_the_cells_behind_it(office):
    slip = run(office)
    assert is_asked(slip)
    assert [one.path for one in slip.item(CHECK).grid.cells] == ["total", "lines.0.amount", "lines.1.amount"]
    figures = [("Sum of Lines: Amount", "19.50"), ("Total", "22.75"), ("Difference", "3.25")]
    assert figures_of(slip.dossier.form, slip.case, "adds_up") == [figures]
    slip.do("correct", "lines.1.amount", typed="10.25", overrule=True)
    assert (is_asked(slip), slip.case.checks[0].result) == (False, "passed")


def test_saying_that_the_document_is_so_holds_until_a_value_behind_it_changes(office):
    slip = run(office)
    version = slip.item(CHECK).version
    slip.do("accept", CHECK)
    [check] = slip.case.checks
    assert (is_asked(slip), check.result, check.review.who) == (False, "failed", "ana")
    assert not any(cell.review for _, cell in slip.case.cells())

    slip.do("correct", "lines.0.what", typed="Cord", overrule=True)
    assert not is_asked(run(office))
    slip.do("correct", "lines.0.amount", typed="12.60", overrule=True)
    assert is_asked(slip)
    with pytest.raises(StaleError):
        slip.do("accept", CHECK, BO, version=version)
    slip.undo()
    assert not is_asked(slip)
    assert is_asked(run(office, "Rope 12.50"))


def test_an_answer_to_a_check_that_has_changed_since_it_was_shown_is_refused(office):
    slip = run(office)
    version = slip.item(CHECK).version
    slip.do("correct", "total", BO, typed="25.00")
    with pytest.raises(StaleError, match="has changed"):
        slip.do("accept", CHECK, version=version)


def test_confirming_each_value_answers_it_too_but_a_correction_after_that_asks_again(office):
    slip = run(office)
    for path in ("total", "lines.0.amount", "lines.1.amount"):
        assert is_asked(slip)
        slip.do("accept", path, BO)
    assert (is_asked(slip), slip.case.checks[0].review.who) == (False, "bo")
    slip.do("correct", "total", typed="25.00")
    assert is_asked(slip)

    with open_case(office.db, slip.id) as case:
        of_0_1_0 = [one.model_copy(update={"links_explicit": False}) for one in case.record.decisions]
        settled = settle(case.record._replace(decisions=of_0_1_0), case.pages)
    assert (settled.queue, settled.case.checks[0].review.who) == ((), "ana")


def test_accepting_the_rest_of_a_table_does_not_answer_its_check(office):
    always = {"type": "money", "review": "always"}
    fields = {"total": always, "lines": {"columns": {"what": {}, "amount": always}}}
    slip = office.run(fields=fields, form=FORM, lines=lines("Rope 12.50"), total=stating(said("25.00")))
    assert slip.queue() == [CHECK, "total", "lines"]
    slip.do("accept_rest", "lines")
    slip.do("accept", "total")
    assert is_asked(slip)
    slip.do("accept", "lines.0.amount")
    assert not is_asked(slip)


def test_a_check_that_rests_on_no_cell_is_asked_too(office):
    slip = run(office, form={"checks": [{"name": "adds_up", "assert": "1 == 2"}]})
    assert is_asked(slip)
    slip.do("accept", CHECK)
    assert not is_asked(slip)


def test_values_confirmed_before_a_check_failed_do_not_answer_it(office):
    slip = run(office, form={"checks": [{"name": "adds_up", "assert": "sum(lines.amount) <= total"}]})
    for path in ("total", "lines.0.amount", "lines.1.amount"):
        slip.do("accept", path)
    assert is_asked(run(office))
    slip.do("accept", "total")
    assert not is_asked(run(office))


def test_an_answer_does_not_hold_for_another_condition_in_the_same_words(office):
    def form(limit):
        return {"checks": [{"name": "adds_up", "assert": f"total < {limit}", "say": "It is too much."}]}

    run(office, form=form(20)).do("accept", CHECK)
    assert is_asked(run(office, form=form(2)))


def test_an_answer_outlasts_a_release_that_words_the_check_anew_or_cites_other_cells(office, monkeypatch):
    slip = run(office)
    slip.do("accept", CHECK)
    with open_case(office.db, slip.id) as case:
        # Decisions store this digest, so it may never change.
        assert [one.failures for one in case.record.decisions] == [("df23d740637bd5bdb174dca90793699a",)]
    monkeypatch.setitem(checks._WORDS["en"], "failed", "Untrue: {condition}.")
    monkeypatch.setattr(checks, "paths_of", lambda fact: fact.paths[:1])
    slip = run(office)
    assert (is_asked(slip), slip.case.checks[0].text[:7]) == (False, "Untrue:")
    slip.do("correct", "total", typed="25.00")
    assert is_asked(slip)


def test_an_answer_does_not_hold_for_another_formula_behind_the_condition(office):
    def computing(formula):
        fields = FIELDS | {"due": {"type": "money", "compute": formula}}
        form = {"checks": [{"name": "adds_up", "assert": "due < 1"}]}
        return office.run(fields=fields, form=form, lines=lines("Rope 12.50"), total=stating(said("25.00")))

    computing("total * 2").do("accept", CHECK)
    assert not is_asked(computing("total  *  2"))
    assert is_asked(computing("total * 3"))


@pytest.mark.parametrize(("looking", "left"), [((ANA,), [CHECK]), ((ANA, BO), [])])
def test_a_check_that_either_of_two_reviewers_passed_over_goes_to_the_adjudicator(office, looking, left):
    slip = run(office, form=FORM | {"review": "dual"})
    for user in (ANA, BO):
        slip.do("accept", "total", user)
        slip.do("accept_rest", "lines", user)
        if user in looking:
            slip.do("accept", CHECK, user)
        slip.do("hand_in", service.HAND_IN, user)
    assert slip.queue(JUDGE) == left
    slip.do("correct", "total", JUDGE, typed="25.00")
    assert slip.queue(JUDGE) == [CHECK]
