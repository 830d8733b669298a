"""A decision holds against the documents that the person had, and returns to review when another says otherwise."""

import pytest

from citebox.learning.reviews import _reviewed
from citebox.model.cell import Reason
from citebox.reports.exports.review_state import ExportedCase, state_of
from citebox.reports.html import render_html
from citebox.review import service
from tests.builders import document_of
from tests.reports.cases import no_image
from tests.review.office import ANA, BO, FIELDS, JUDGE, SLIP, lines, said, stating, words

RIDER = document_of("Rider\nTotal now 31.00\nTar 9.00\nGlue 4.00\nPaid by Una Reyl and Tom Vale", name="rider.txt")
NOTE = document_of("Note\nTotal paid 25.00.\nParking 6.00", name="note.txt")
BOTH = (SLIP, RIDER)
OLD, NEW = said("25.00", "Total 25.00"), said("31.00", "Total now 31.00")
TOTAL = {"total": FIELDS["total"]}
RANKINGS = {
    "value": stating(NEW),
    "rival": stating(OLD, NEW),
    "runner-up": stating(OLD, alternatives=(said("31.00", "Total now 31.00", confidence=0.07),)),
}


def labels(slip):
    """What learning takes from the case."""
    return [one.label for one in _reviewed(slip.office.db, slip.dossier.form, slip.id, slip.name, False)]


def sides(cell):
    return [(rival.value, rival.evidence[0].document) for rival in cell.rivals]


@pytest.mark.parametrize("ranking", RANKINGS)
@pytest.mark.parametrize(
    ("first", "action", "more"),
    [
        (stating(OLD), "accept", {}),
        (stating(said("22.75"), alternatives=(OLD,)), "choose", {"choice": 0}),
        (stating(), "correct", {"typed": "25"}),
    ],
)
def test_another_value_in_a_new_document_reopens_the_cell_with_both(office, ranking, first, action, more):
    slip = office.run(total=first)
    slip.do(action, "total", **more)
    case, form, _ = office.run(documents=BOTH, total=RANKINGS[ranking]).dossier
    cell = case.cell("total")
    assert (cell.value, cell.review, sides(cell)) == (None, None, [("25.00", SLIP.id), ("31.00", RIDER.id)])
    assert state_of(ExportedCase(case, form), cell) == ("conflict", "needs_review")
    assert all(part in cell.reasons[0].text for part in ("ana", "25.00", "rider.txt", "31.00"))
    assert slip.queue() == ["total"]


@pytest.mark.parametrize(("choice", "value", "verdict"), [(0, "25.00", "confirmed"), (1, "31.00", "corrected")])
def test_deciding_again_settles_it_for_good_and_can_be_undone(office, choice, value, verdict):
    slip = office.run(total=stating(OLD))
    slip.do("accept", "total")
    office.run(documents=BOTH, total=RANKINGS["rival"])
    slip.do("choose", "total", choice=choice)
    for answer in RANKINGS.values():
        cell = office.run(documents=(*BOTH, document_of("Thank you")), total=answer).case.cell("total")
        assert (cell.value, cell.review.verdict, slip.queue()) == (value, verdict, [])
    slip.undo()
    assert slip.queue() == ["total"]


@pytest.mark.parametrize("answer", [stating(NEW), stating(alternatives=RANKINGS["runner-up"].alternatives)])
def test_a_first_value_reopens_not_in_the_document(office, answer):
    slip = office.run()
    slip.do("absent", "total")
    cell = office.run(documents=BOTH, total=answer).case.cell("total")
    assert (cell.status, cell.review, sides(cell)) == ("conflict", None, [("31.00", RIDER.id)])
    assert "not in the document" in cell.reasons[0].text
    slip.do("absent", "total")
    assert office.run(documents=BOTH, total=answer).queue() == []


@pytest.mark.parametrize(
    "answer",
    [
        stating(said("22.75")),
        stating(OLD, said("22.75")),
        stating(OLD, said("25.00", "Total paid 25.00")),
        stating(OLD, alternatives=(said("6.00", "Parking 6.00", confidence=0.22),)),
    ],
    ids=["another engine", "a rival that was seen", "agreeing", "silent"],
)
def test_nothing_new_leaves_the_decision_alone(office, answer):
    slip = office.run(total=stating(OLD))
    slip.do("accept", "total")
    cell = office.run(documents=(SLIP, NOTE), total=answer).case.cell("total")
    assert (cell.value, cell.review.verdict, slip.queue()) == ("25.00", "confirmed", [])
    assert [label.values for label in labels(slip)] == [{"total": ("25.00",)}]


@pytest.mark.parametrize(
    "answer",
    [
        stating(gaps=(Reason(code="needs_model", text="It takes judgement."),)),
        stating(OLD, gaps=(Reason(code="unanswered", text="A request failed."),)),
        stating(said("32.00", "Total now 31.00")),
    ],
    ids=["not searched", "partly searched", "not verified"],
)
def test_a_new_document_that_may_say_otherwise_is_not_taken_for_silent(office, answer):
    slip = office.run(total=stating(OLD))
    slip.do("accept", "total")
    assert office.run(documents=BOTH, total=answer).queue() == ["total"]
    assert not labels(slip)
    slip.do("accept", "total")
    assert office.run(documents=BOTH, total=answer).queue() == []


def test_an_unread_page_that_the_person_had_reopens_nothing(office):
    answer = stating(gaps=(Reason(code="unread_pages", text="Page 2 of slip.png could not be read in full."),))
    office.run(total=answer).do("correct", "total", typed="25")
    assert office.run(documents=BOTH, total=answer).queue() == []


def test_no_preference_of_the_form_settles_what_was_reopened(office):
    fields = {"total": FIELDS["total"] | {"prefer": "lowest"}}
    office.run(fields=fields, total=stating(OLD)).do("accept", "total")
    slip = office.run(documents=BOTH, fields=fields, total=RANKINGS["rival"])
    assert (slip.case.cell("total").status, slip.queue()) == ("conflict", ["total"])


def test_what_rests_on_a_reopened_cell_is_no_longer_sure(office):
    more = {
        "fields": TOTAL | {"double": {"type": "money", "compute": "total * 2"}},
        "form": {"checks": [{"name": "small", "assert": "total < 30"}]},
    }
    slip = office.run(total=stating(OLD), **more)
    slip.do("accept", "total")
    assert (slip.case.cell("double").needs_review, slip.case.checks[0].result) == (False, "passed")
    office.run(documents=BOTH, total=RANKINGS["runner-up"], **more)
    assert (slip.case.cell("double").needs_review, slip.case.checks[0].result) == (True, "unknown")
    assert not labels(slip)
    report = render_html(slip.dossier, no_image)
    assert "31.00" in report and "rider.txt" in report and "Confirmed" not in report


def test_a_cell_of_a_row_that_a_new_document_restates_is_reopened(office):
    fields = {"lines": FIELDS["lines"] | {"key": ["what"]}}
    slip = office.run(fields=fields, lines=lines("Tar 7.00"))
    slip.do("accept", "lines.0.what")
    slip.do("accept", "lines.0.amount")
    slip.do("complete", "lines")
    office.run(documents=BOTH, fields=fields, lines=lines("Tar 7.00", "Tar 9.00"))
    assert sides(slip.case.cell("lines.0.amount")) == [("7.00", SLIP.id), ("9.00", RIDER.id)]
    assert slip.doubts() == ["lines.0.amount"]


def test_a_row_that_a_person_added_is_reopened_too(office):
    slip = office.run()
    slip.do("add", "lines", column="what", selection=words("Tar"))
    slip.do("correct", "lines.0.amount", typed="7")
    office.run(documents=BOTH, lines=lines("Tar 9.00"))
    assert sides(slip.case.cell("lines.0.amount")) == [("7.00", SLIP.id), ("9.00", RIDER.id)]


def test_a_complete_list_is_asked_about_again_when_a_new_document_adds_to_it(office):
    slip = office.run(payers=stating(said("Ines Okoro")))
    slip.do("accept", "payers.0")
    slip.do("complete", "payers")
    assert office.run(documents=BOTH, payers=stating(said("Ines Okoro"))).queue() == []
    grown = stating(said("Ines Okoro"), said("Una Reyl"))
    office.run(documents=BOTH, payers=grown)
    slip.do("accept", "payers.1")
    assert (slip.case.fields["payers"].review, slip.queue()) == (None, ["payers"])
    assert not labels(slip)
    slip.do("complete", "payers")
    assert office.run(documents=BOTH, payers=grown).queue() == []


def test_a_runner_up_of_a_list_questions_the_list_and_not_its_item(office):
    slip = office.run(payers=stating(said("Ines Okoro")))
    slip.do("accept", "payers.0")
    slip.do("complete", "payers")
    office.run(documents=BOTH, payers=stating(said("Ines Okoro"), alternatives=(said("Una Reyl", confidence=0.5),)))
    assert slip.queue() == ["payers"]
    assert "Una Reyl" in slip.item("payers").reasons[0].text


@pytest.mark.parametrize(("action", "payers"), [("accept", ["Tom Vale"]), ("remove", [])])
def test_a_removed_item_returns_when_a_new_document_gives_it(office, action, payers):
    slip = office.run(payers=stating(said("Tom Vale", "Okoro and Tom Vale")))
    slip.do("remove", "payers.0")
    again = stating(said("Tom Vale", "Okoro and Tom Vale"), said("Tom Vale", "Reyl and Tom Vale"))
    office.run(documents=BOTH, payers=again)
    assert (slip.payers, slip.queue()) == (["Tom Vale"], ["payers.0"])
    slip.do(action, "payers.0")
    assert (office.run(documents=BOTH, payers=again).queue(), slip.payers) == ([], payers)
    assert office.run(documents=BOTH, payers=stating(said("Tom Vale", "Okoro and Tom Vale"))).payers == payers


def test_a_decision_whose_document_was_removed_is_asked_about_once(office):
    slip = office.run(documents=BOTH, total=RANKINGS["value"])
    slip.do("accept", "total")
    assert office.run(total=stating(OLD)).queue() == ["total"]
    assert [one.value for one in slip.item("total").candidates] == ["25.00"]
    assert not labels(slip)
    slip.do("accept", "total")
    assert (office.run(total=stating(OLD)).queue(), slip.case.cell("total").value) == ([], "31.00")


def test_removing_the_new_document_restores_the_decision(office):
    office.run(total=stating(OLD)).do("accept", "total")
    office.run(documents=BOTH, total=RANKINGS["rival"])
    slip = office.run(total=stating(OLD))
    assert (slip.case.cell("total").review.who, slip.queue()) == ("ana", [])


@pytest.mark.parametrize("review", ["dual", "dual_blind"])
@pytest.mark.parametrize("ranking", RANKINGS)
def test_what_two_reviewers_agreed_on_goes_to_the_adjudicator_with_the_new_values(office, review, ranking):
    more = {"fields": TOTAL | {"payers": FIELDS["payers"]}, "form": {"review": review}}
    slip = office.run(total=stating(OLD), **more)
    for user in (ANA, BO):
        slip.do("correct", "total", user, typed="25")
        slip.do("complete", "payers", user)
        slip.do("hand_in", service.HAND_IN, user)
    more |= {"documents": BOTH, "total": RANKINGS[ranking], "payers": stating(said("Una Reyl"))}
    office.run(**more)
    assert sides(slip.case.cell("total")) == [("25.00", SLIP.id), ("31.00", RIDER.id)]
    assert (slip.payers, slip.case.fields["payers"].removed) == (["Una Reyl"], ())
    assert slip.queue(JUDGE) == ["total", "payers.0", "payers"]
    slip.do("choose", "total", JUDGE, choice=1)
    slip.do("accept", "payers.0", JUDGE)
    slip.do("complete", "payers", JUDGE)
    assert (office.run(**more).queue(JUDGE), slip.case.cell("total").value) == ([], "31.00")


@pytest.mark.parametrize(("review", "shown"), [("dual", ["25.00", "31.00"]), ("dual_blind", [])])
def test_a_reviewer_is_shown_the_new_value_unless_blind(office, review, shown):
    slip = office.run(fields=TOTAL, form={"review": review}, total=stating(OLD))
    slip.do("correct", "total", typed="25")
    office.run(documents=BOTH, fields=TOTAL, form={"review": review}, total=RANKINGS["rival"])
    assert ([one.value for one in slip.item("total").candidates], slip.queue()) == (shown, ["total"])
