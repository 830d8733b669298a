"""A party stays with its instrument, whatever is corrected, moved, removed or run again."""

from pathlib import Path

import pytest

from citebox import db, review
from citebox.errors import FormError, StaleError, UsageError
from citebox.extractor.answers import load_answers
from citebox.forms import parse_form
from citebox.model.case import Dossier
from citebox.review import service
from tests.builders import document_of
from tests.forms.title_study.studying import concluded, form_named
from tests.review.office import ANA, BO, JUDGE, Slip, words
from tests.run.cases import extracted

DEED = "Entry 1. On May 5, 1995, Ivan Petrov sold the property to Greta Sims."
LOAN = "Entry 2. On May 6, 1995, Greta Sims mortgaged the property to Tern Bank for $50,000."
SALE = "Entry 3. On June 7, 2005, Greta Sims sold the property to Hal Frey, witnessed by Ida Moss."
PACKET = document_of("\n".join([DEED, LOAN, SALE]), name="packet.txt")
GRANTEES = [("Greta Sims", 1), ("Tern Bank", 2), ("Hal Frey", 3)]


def study(office, *documents, form="title_study", review_by="single", engine=None):
    form, documents = form_named(form).model_copy(update={"review": review_by}), documents or (PACKET,)
    case = extracted(form, *documents, engine=engine)
    db.save_case(office.db, Dossier(case, form, documents), review.settle)
    return Slip(office, service.case_id(office.service, "test"), "test")


def parties(slip, side="grantees"):
    return [(row["name"].value, row["instrument"].value) for row in slip.case.fields[side].rows]


def owners(slip):
    return list(concluded(slip.case)["owners"])


@pytest.mark.parametrize("form", ["title_study", "title_study_es"])
def test_a_party_stays_with_its_instrument_when_its_name_is_cited_in_another(office, form):
    slip = study(office, form=form)
    slip.do("correct", "grantees.2.name", selection=words("Ivan Petrov", PACKET))
    assert owners(slip) == ["Ivan Petrov"]
    assert parties(slip) == [*GRANTEES[:2], ("Ivan Petrov", 3)]


def test_an_instruments_parties_stay_when_its_heading_is_cited_elsewhere(office):
    slip = study(office)
    slip.do("correct", "instruments.1.heading", selection=words("for $50,000", PACKET))
    assert concluded(slip.case)["liens"] == [["Tern Bank", "50000.00"]]
    assert owners(slip) == ["Hal Frey"]


def test_parties_go_with_their_instruments_row_also_in_a_rerun_and_come_back_on_undo(office):
    slip = study(office)
    slip.do("remove", "instruments.1")
    for _ in range(2):
        assert owners(slip) == ["Hal Frey"]
        assert parties(slip) == [("Greta Sims", 1), ("Hal Frey", 2)]
        assert [(one.who, one.values) for one in slip.case.fields["grantees"].removed] == [
            ("ana", {"name": "Tern Bank"})
        ]
        study(office)
    slip.undo()
    assert parties(slip) == GRANTEES
    assert concluded(slip.case)["liens"] == [["Tern Bank", "50000.00"]]


def test_an_added_party_waits_for_its_instrument(office):
    slip = study(office)
    slip.do("add", "grantees", column="name", typed="Ida Moss")
    assert owners(slip) == ["Hal Frey"]
    assert slip.case.fields["owners"].needs_review
    assert "grantees.3.instrument" in slip.doubts()
    assert [one.value for one in slip.item("grantees.3.instrument").candidates] == [1, 2, 3]
    slip.do("choose", "grantees.3.instrument", choice=2)
    assert owners(slip) == ["Hal Frey", "Ida Moss"]


def test_a_link_is_given_by_number_or_by_pointing_and_only_to_a_row_that_is_there(office):
    slip = study(office)
    assert slip.preview("grantees.0.instrument", selection=words("Tern Bank", PACKET)).value == 2
    for wrong in (4, 0, "two and a bit", True):
        with pytest.raises(UsageError, match="1 to 3"):
            slip.do("correct", "grantees.0.instrument", typed=wrong, overrule=True)
    shown = slip.item("grantees.0.instrument").version
    slip.do("remove", "instruments.1", user=BO)
    with pytest.raises(StaleError):
        slip.do("correct", "grantees.0.instrument", typed=2, version=shown)
    slip.do("correct", "grantees.0.instrument", typed="3", version=shown)
    assert parties(slip) == [("Greta Sims", 2), ("Hal Frey", 2)]


def test_a_persons_link_follows_its_row_when_rows_move_and_in_a_rerun(office):
    slip = study(office)
    slip.do("correct", "grantees.1.instrument", typed=3)
    slip.do("remove", "instruments.1")
    assert parties(slip) == [("Greta Sims", 1), ("Tern Bank", 2), ("Hal Frey", 2)]
    earlier = document_of("On April 1, 1980, Olga Reyes sold the property to Ivan Petrov.", name="earlier.txt")
    study(office, earlier, PACKET)
    assert parties(slip) == [("Ivan Petrov", 1), ("Greta Sims", 2), ("Tern Bank", 3), ("Hal Frey", 3)]
    assert slip.case.cell("grantees.2.instrument").review.verdict == "corrected"


def test_an_added_instrument_takes_no_party_until_a_person_gives_it_one(office):
    slip = study(office)
    slip.do("add", "instruments", column="heading", selection=words("mortgaged the property", PACKET))
    assert parties(slip) == [("Greta Sims", 1), ("Tern Bank", 2), ("Hal Frey", 4)]
    slip.do("correct", "grantees.1.instrument", user=BO, typed=3)
    with pytest.raises(StaleError, match="bo has decided on this since"):
        slip.undo()
    study(office)
    assert parties(slip)[1] == ("Tern Bank", 3)


def given(*instruments, grantees):
    rows = {"instruments": ("heading", instruments), "grantees": ("name", grantees)}
    answers = {name: [{key: {"value": one, "quote": one}} for one in all] for name, (key, all) in rows.items()}
    return load_answers(answers, form_named("title_study"))


def test_given_answers_are_linked_and_a_party_that_a_rerun_drops_keeps_its_instrument(office):
    slip = study(office, engine=given("Entry 1", "Entry 2", "Entry 3", grantees=["Tern Bank", "Hal Frey"]))
    assert parties(slip) == GRANTEES[1:]
    slip.do("accept", "grantees.1.name")
    study(office, engine=given("Entry 2", "Entry 3", grantees=["Tern Bank"]))
    assert parties(slip) == [("Tern Bank", 1), ("Hal Frey", 2)]
    study(office, engine=given("Entry 1", "Entry 2", grantees=["Tern Bank"]))
    assert parties(slip) == [("Tern Bank", 2), ("Hal Frey", None)]
    assert "grantees.1.instrument" in slip.doubts()


def test_instruments_that_begin_at_one_place_each_have_their_own_row_for_a_party(office):
    second = "Entry 3. On May 7, 1996, Greta Sims mortgaged the property to Tern Bank for $9,000."
    both = "Entry 4. On June 7, 2005, Tern Bank released the mortgages of entries 2 and 3."
    slip = study(office, document_of("\n".join([DEED, LOAN, second, both])))
    assert parties(slip, "grantors")[-2:] == [("Tern Bank", 4), ("Tern Bank", 5)]
    slip.do("remove", "instruments.3")
    assert parties(slip, "grantors")[-2:] == [("Greta Sims", 3), ("Tern Bank", 4)]
    assert concluded(slip.case)["liens"] == [["Tern Bank", "50000.00"]]


HARBOUR = """
fields:
  boats: {columns: {name: {}}}
  crew: {columns: {name: {type: name}, boat: {row_of: boats}}}
"""
LOG = document_of("Petrel\nAnn Lee\nSkua\nBob Ray\nTern\nCy Vale", name="log.txt")


def harbour(office, review_by):
    form = parse_form(f"review: {review_by}{HARBOUR}", Path("harbour.yaml"))
    names = {"boats": ("Petrel", "Skua", "Tern"), "crew": ("Ann Lee", "Bob Ray", "Cy Vale")}
    answers = {table: [{"name": {"value": one, "quote": one}} for one in own] for table, own in names.items()}
    db.save_case(
        office.db, Dossier(extracted(form, LOG, engine=load_answers(answers, form)), form, (LOG,)), review.settle
    )
    return Slip(office, service.case_id(office.service, "test"), "test")


def hand_in(slip, user):
    while (path := slip.doubts(user)[0]) != service.HAND_IN:
        slip.do("accept" if "." in path else "complete", path, user)
    slip.do("hand_in", service.HAND_IN, user)


def crew(slip):
    fields = slip.case.fields
    boats = {number: row["name"].value for number, row in enumerate(fields["boats"].rows, 1)}
    return {row["name"].value: boats.get(row["boat"].value) for row in fields["crew"].rows}


def test_two_reviewers_links_are_compared_by_their_rows_and_not_by_their_numbers(office):
    slip = harbour(office, "dual")
    slip.do("remove", "boats.0", ANA)
    slip.do("correct", "crew.2.boat", BO, typed=2)
    hand_in(slip, ANA)
    hand_in(slip, BO)
    assert (crew(slip)["Bob Ray"], crew(slip)["Cy Vale"]) == ("Skua", None)
    assert "crew.0.boat" not in slip.doubts(JUDGE)
    assert [one.cell.value for one in slip.item("crew.1.boat", JUDGE).compared.answers] == [2, 1]
    slip.do("remove", "boats.2", JUDGE)
    slip.do("correct", "crew.1.boat", JUDGE, typed=2)
    assert crew(slip)["Cy Vale"] == "Tern"


def test_blind_reviewers_give_each_link_themselves(office):
    slip = harbour(office, "dual_blind")
    for user, boats in ((ANA, ("Skua", "Tern")), (BO, ("Tern", "Skua"))):
        for boat in boats:
            slip.do("add", "boats", user, column="name", typed=boat)
        slip.do("add", "crew", user, column="name", typed="Bob Ray")
        assert slip.item("crew.0.boat", user).cell.value is None
        slip.do("correct", "crew.0.boat", user, typed=2)
        hand_in(slip, user)
    assert crew(slip) == {"Bob Ray": "Tern"}
    assert slip.queue(JUDGE) == []


@pytest.mark.parametrize(
    ("column", "told"),
    [
        ("{row_of: ships}", "Choose from: boats"),
        ("{row_of: crew}", "Choose from: boats"),
        ("{row_of: boats, labels: [Boat]}", 'no "labels"'),
        ("{row_of: boats, type: name}", 'no "type"'),
    ],
)
def test_a_form_with_a_wrong_link_is_refused(column, told):
    with pytest.raises(FormError, match=told):
        parse_form(HARBOUR.replace("{row_of: boats}", column), Path("harbour.yaml"))
