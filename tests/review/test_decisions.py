from concurrent.futures import ThreadPoolExecutor

import pytest

from citebox.errors import NotFoundError, StaleError, UnavailableError, UsageError
from citebox.model.cell import Reason, Said
from citebox.review import service
from tests.db.dossiers import count, query
from tests.review.office import ANA, BO, CY, FIELDS, lines, said, stating, words

WRONG = stating(said("22.75", "Subtotal 22.75", methods=()))
CONFLICT = stating(said("22.75", "Subtotal 22.75"), said("25.00", "Total 25.00"))
GAP = (Reason(code="unanswered", text="A request failed."),)


def test_accepting_confirms_the_value_and_says_who_and_when(office):
    slip = office.run(total=WRONG)
    assert slip.queue() == ["total"]
    outcome = slip.do("accept", "total")
    cell = slip.case.cell("total")
    assert (cell.value, cell.needs_review, cell.reasons) == ("22.75", False, ())
    assert (cell.review.verdict, cell.review.who, cell.review.when) == ("confirmed", "ana", outcome.decision.when)
    assert slip.queue() == []


@pytest.mark.parametrize("answer", [stating(), CONFLICT, stating(said("99.00", "Total 99.00")), stating(gaps=GAP)])
def test_a_cell_without_a_verified_value_cannot_be_accepted(office, answer):
    slip = office.run(total=answer)
    with pytest.raises(UsageError, match="no verified value"):
        slip.do("accept", "total")
    assert "accept" not in slip.item("total").actions
    assert slip.history() == []


def test_an_override_is_not_dropped_on_save_and_shows_in_every_table(office):
    slip = office.run(total=WRONG)
    slip.do("correct", "total", selection=words("Total 25.00"))
    slip.do("absent", "paid")
    cell = slip.case.cell("total")
    assert (cell.value, cell.review.verdict) == ("25.00", "corrected")
    assert cell.review.before == Said(value="22.75", status="found")
    shown = query(office.db, "SELECT value, quote, verdict, decided_by FROM citations")
    assert shown == [("25.00", "Total 25.00", "corrected", "ana")]
    assert query(office.db, "SELECT quote FROM evidence_sources") == [("Total 25.00",)]
    assert query(office.db, "SELECT result #>> '{fields,total,value}' FROM runs") == [("22.75",)]
    assert service.dossier(office.service, ANA, slip.id) == slip.dossier


@pytest.mark.parametrize("choice", [0, 1, 2])
def test_the_chosen_value_is_saved_and_not_a_rejected_one(office, choice):
    slip = office.run(total=CONFLICT.model_copy(update={"alternatives": (said("12.50", "Rope 12.50"),)}))
    chosen = slip.item("total").candidates[choice]
    slip.do("choose", "total", choice=choice)
    cell = slip.case.cell("total")
    assert (cell.value, cell.evidence, cell.rivals) == (chosen.value, chosen.evidence, ())
    assert chosen.value in chosen.evidence[0].quote
    assert len(slip.item("total").candidates) == 2
    with pytest.raises(UsageError, match="no such value"):
        slip.do("choose", "total", choice=-1)


@pytest.mark.parametrize(
    ("path", "typed", "quote", "value"),
    [
        ("returns", "0", "Returns 0", 0),
        ("returns", 0, "Returns 0", 0),
        ("insured", False, "Insured: no", False),
        ("insured", "no", "Insured: no", False),
    ],
)
def test_zero_and_false_are_not_stored_as_empty(office, path, typed, quote, value):
    slip = office.run()
    slip.do("correct", path, typed=typed, selection=words(quote))
    slip.do("accept", path, BO)
    cell = office.run().case.cell(path)
    assert (cell.status, repr(cell.value)) == ("found", repr(value))
    assert repr(query(office.db, "SELECT value FROM decisions")) == repr([(value,), (value,)])


def test_not_in_the_document_clears_the_value_and_its_evidence(office):
    slip = office.run(total=WRONG)
    slip.do("absent", "total")
    cell = slip.case.cell("total")
    assert (cell.status, cell.value, cell.evidence, cell.review.before.value) == ("not_found", None, (), "22.75")


def test_undo_is_one_more_decision_and_can_be_repeated(office):
    slip = office.run(total=WRONG)
    untouched = slip.case
    slip.do("correct", "total", typed="25")
    slip.do("absent", "total")
    assert slip.undo().item.cell.value == "25.00"
    assert service.undo(office.service, ANA, service.last_decided_case(office.service, ANA)).item.open
    assert slip.case == untouched
    told = [(event.action, event.undone) for event in slip.item("total").history]
    assert told == [("correct", True), ("absent", True), ("undo", False), ("undo", False)]
    with pytest.raises(UsageError, match="no decision to undo"):
        slip.undo()


def test_nobody_undoes_what_another_has_built_on(office):
    slip = office.run(total=WRONG)
    slip.do("accept", "total")
    slip.do("correct", "total", BO, typed="25")
    with pytest.raises(StaleError, match="bo has decided on this since"):
        slip.undo()


@pytest.mark.parametrize("statement", ["UPDATE decisions SET who = 'bo'", "DELETE FROM decisions"])
def test_the_database_refuses_to_rewrite_a_decision(office, statement):
    office.run(total=WRONG).do("accept", "total")
    with pytest.raises(UnavailableError, match="never changed"):
        query(office.db, statement + " RETURNING id")


def test_of_two_who_decide_at_once_the_second_is_told_and_neither_is_lost(office):
    slip = office.run(total=CONFLICT)
    version = slip.item("total").version
    with ThreadPoolExecutor(2) as pool:
        made = list(pool.map(lambda n: slip.do("choose", "total", (ANA, BO)[n], choice=n, version=version), (0, 1)))
    first, second = sorted(made, key=lambda outcome: outcome.clash is not None)
    assert (first.clash, second.clash.who, second.clash.value) == (None, first.decision.who, first.decision.value)
    assert [event.waiting for event in slip.history()] == [False, True]
    cell = slip.case.cell("total")
    assert (cell.value, [rival.value for rival in cell.rivals]) == (first.decision.value, [second.decision.value])
    assert slip.queue() == ["total"]

    assert slip.do("choose", "total", BO, choice=0, version=second.item.version).clash is None
    assert (slip.case.cell("total").value, slip.queue()) == (second.decision.value, [])


def test_two_who_give_the_same_answer_at_once_are_shown_no_clash(office):
    slip = office.run(total=WRONG, lines=lines("Rope 12.50", "Tar 7.00"))
    version = slip.item("total").version
    for user, typed in ((ANA, "25"), (BO, "25.00")):
        assert slip.do("correct", "total", user, typed=typed, version=version).clash is None
        assert slip.do("remove", "lines.0", user, version=version).clash is None
        assert slip.do("absent", "lines.1.amount", user, version=version).clash is None
    assert not any(event.waiting for event in slip.history())
    assert (slip.case.cell("total").value, slip.rows, slip.queue()) == ("25.00", [("Tar", None)], [])


def test_agreeing_with_the_first_does_not_settle_what_a_third_has_contested(office):
    slip = office.run(total=WRONG)
    version = slip.item("total").version
    given = ((ANA, "accept"), (CY, "absent"), (BO, "accept"))
    told = [slip.do(action, "total", user, version=version).clash is not None for user, action in given]
    assert (told, slip.queue()) == ([False, True, False], ["total"])


def test_a_second_window_of_one_person_is_told_too_but_a_repeated_key_is_not(office):
    slip = office.run(total=WRONG)
    version = slip.item("total").version
    assert [slip.do("accept", "total", version=version).clash for _ in range(2)] == [None, None]
    assert slip.do("absent", "total", version=version).clash.value == "22.75"


def test_a_decision_that_waited_stands_once_the_first_is_undone(office):
    slip = office.run(total=WRONG)
    version = slip.item("total").version
    slip.do("accept", "total", version=version)
    slip.do("absent", "total", BO, version=version)
    slip.undo()
    assert (slip.case.cell("total").status, slip.case.cell("total").review.who) == ("not_found", "bo")


def test_an_item_loaded_before_a_row_was_removed_still_means_its_own_row(office):
    slip = office.run(lines=lines("Rope 12.50", "Tar 7.00", "Twine 3.25"))
    version = slip.item("lines.1.amount").version
    slip.do("remove", "lines.0", BO)
    assert slip.item("lines.1.amount", version=version).path == "lines.0.amount"
    outcome = slip.do("absent", "lines.1.amount", version=version)
    assert (outcome.clash, slip.rows) == (None, [("Tar", None), ("Twine", "3.25")])
    assert slip.do("accept", "lines.0.amount", version=version).clash.action == "remove"


@pytest.mark.parametrize("version", ["", "x", "1.s.-1", None])
def test_a_decision_on_what_an_earlier_run_showed_is_refused(office, version):
    shown = office.run(total=WRONG).item("total").version
    with pytest.raises(StaleError):
        office.run(total=stating(said("25.00"))).do("accept", "total", version=shown if version is None else version)
    assert count(office.db, "decisions") == 0


def test_items_are_added_in_their_place_and_removed_and_the_list_confirmed(office):
    slip = office.run(payers=stating(said("Tom Vale"), said("Harbour Chandlery"), gaps=GAP))
    slip.do("absent", "payers.0")
    assert slip.do("add", "payers", selection=words("Ines Okoro")).item.path == "payers.0"
    with pytest.raises(UsageError, match="already has"):
        slip.do("add", "payers", typed="INES  OKORO")
    assert (slip.payers, slip.queue()) == (["Ines Okoro", "Tom Vale"], ["payers"])
    slip.do("complete", "payers")
    payers = slip.case.fields["payers"]
    assert (payers.needs_review, payers.review.who, payers.removed[0].values) == (
        False,
        "ana",
        {"": "Harbour Chandlery"},
    )
    for _ in range(3):
        slip.undo()
    assert slip.payers == ["Harbour Chandlery", "Tom Vale"]


def test_the_other_cells_of_an_added_row_wait_to_be_filled(office):
    slip = office.run(lines=lines("Rope 12.50", "Twine 3.25"))
    slip.do("add", "lines", column="what", selection=words("Tar"))
    assert slip.doubts() == ["lines.1.amount"]
    slip.do("correct", "lines.1.amount", typed="7")
    assert slip.rows == [("Rope", "12.50"), ("Tar", "7.00"), ("Twine", "3.25")]
    assert slip.do("add", "lines").item.path == "lines.3"
    with pytest.raises(UsageError, match="one of its columns"):
        slip.do("add", "lines", typed="7")
    with pytest.raises(NotFoundError):
        slip.do("remove", "lines.9")


def test_a_correction_recomputes_what_follows_from_it_and_releases_a_check(office):
    fields = FIELDS | {"double": {"type": "money", "compute": "2 * total"}}
    check = {"name": "enough", "assert": "total > sum(lines.amount)", "say": "The total is too low."}
    slip = office.run(fields=fields, form={"checks": [check]}, total=stating(said("7.00")), lines=lines("Rope 12.50"))
    assert slip.queue() == ["check:enough"]
    slip.do("correct", "total", typed="25")
    assert (slip.case.cell("double").value, slip.case.checks[0].result, slip.queue()) == ("50.00", "passed", [])
    with pytest.raises(UsageError, match="worked out from other cells"):
        slip.do("correct", "double", typed="25")


def test_accepting_a_computed_cell_holds_only_for_the_value_that_was_seen(office):
    fields = {"total": FIELDS["total"], "double": {"type": "money", "compute": "2 * total", "review": "always"}}
    slip = office.run(fields=fields, total=stating(said("7.00")))
    slip.do("accept", "double")
    assert (slip.queue(), slip.case.cell("double").review.who) == ([], "ana")
    slip.do("correct", "total", typed="25")
    assert (slip.queue(), slip.case.cell("double").review) == (["double"], None)
