import pytest

from citebox.errors import NotFoundError, RefusedError, UsageError
from citebox.model.form import Form
from citebox.reports.html import render_html
from citebox.review import service
from tests.builders import document_of
from tests.reports.cases import no_image
from tests.review.office import ADMIN, ANA, BO, CY, FIELDS, JUDGE, SLIP, lines, queue_of, said, stating, words

SOME = {name: FIELDS[name] for name in ("total", "paid", "payers", "lines")}
ENGINE = {
    "total": stating(said("22.75", confidence=0.4, methods=())),
    "payers": stating(said("Harbour")),
    "lines": lines("Tar 7.00"),
}
PLAIN = {"total": "25", "paid": "cash", "payers": ["Ines Okoro", "Tom Vale"], "lines": ["Rope 12.50", "Twine 3.25"]}


def dual(office, name="slip", review="dual_blind", fields=SOME, engine=ENGINE):
    return office.run(name, fields=fields, form={"review": review}, **engine)


def answer(slip, user, answers=PLAIN, **changes):
    for path, given in (answers | changes).items():
        if given is None:
            slip.do("absent", path, user)
        elif isinstance(given, str):
            slip.do(
                "correct", path, user, typed=given, selection=words("Paid") if given == "card" else None, overrule=True
            )
        else:
            for each in given:
                what, amount = each.split() if path == "lines" else (each, None)
                added = slip.do("add", path, user, typed=what, column=amount and "what").item.path
                if amount:
                    slip.do("correct", added.replace("what", "amount"), user, typed=amount)
            slip.do("complete", path, user)
    slip.do("hand_in", service.HAND_IN, user)


def everything(office, slip, user):
    """All that the review service will tell this person about a case, apart from who sits where."""
    at, unseated = office.service, {"seats", "refusal"}
    overview = service.overview(at, user, slip.id)
    return [
        overview.model_dump(exclude=unseated),
        render_html(service.dossier(at, user, slip.id), no_image),
        [one.model_dump(exclude=unseated) for one in service.list_cases(at, user)],
        queue_of(at, user),
        [slip.item(path, user) for path in (*overview.case.fields, *dict(overview.case.cells()))],
        slip.preview("total", user, typed="26", overrule=True),
        slip.history(user),
        service.agreement(at, "test"),
    ]


@pytest.mark.parametrize("user", [BO, JUDGE, ADMIN])
@pytest.mark.parametrize("review", ["dual", "dual_blind"])
def test_nothing_that_one_person_sees_depends_on_the_others_answers(office, user, review):
    slip = dual(office, review=review, engine={"total": ENGINE["total"]})
    slip.do("absent", "paid", user)
    before = everything(office, slip, user)
    answer(slip, ANA)
    assert everything(office, slip, user) == before
    assert all(cell.review is None for _, cell in slip.case.cells())


@pytest.mark.parametrize("user", [ANA, ADMIN])
def test_nothing_that_a_blinded_person_sees_depends_on_the_engines_answers(office, user):
    def seen(engine):
        slip = dual(office, engine=engine)
        run = service.list_cases(office.service, user)[0].cursor
        return repr(everything(office, slip, user)).replace(f"'{run}.a.", "'").replace(f"'cursor': {run}", "")

    assert seen(ENGINE) == seen({"paid": stating(said("cash", "in cash"))})
    with pytest.raises(NotFoundError):
        dual(office).item("lines.0.amount", user)


def test_with_the_engine_in_view_even_its_sure_values_need_an_answer(office):
    slip = dual(office, review="dual")
    assert slip.doubts() == ["total", "paid", "payers.0", "payers", "lines.0.what", "lines.0.amount", "lines"]
    with pytest.raises(UsageError, match="5 still to give"):
        slip.do("hand_in", service.HAND_IN)
    for user in (ANA, BO):
        while (path := slip.doubts(user)[0]) != service.HAND_IN:
            slip.do(slip.item(path, user).actions[0] if path != "paid" else "absent", path, user)
        slip.do("hand_in", service.HAND_IN, user)
    assert {(cell.review.verdict, cell.review.who) for _, cell in slip.case.cells()} == {("confirmed", "ana, bo")}


def test_case_spacing_spelling_of_numbers_and_order_make_no_difference(office):
    slip = dual(office)
    answer(slip, ANA)
    answer(slip, BO, total="25.0", payers=["tom  vale", "INES OKORO"], lines=["twine 3.250", "Rope 12.5"])
    assert (slip.case.needs_review, slip.queue(JUDGE)) == (False, [])
    assert (slip.payers, slip.rows) == (PLAIN["payers"], [("Rope", "12.50"), ("Twine", "3.25")])
    review = slip.case.cell("total").review
    assert (review.verdict, review.before.value) == ("confirmed", "22.75")
    assert slip.case.fields["lines"].removed[0].values == {"what": "Tar", "amount": "7.00"}


def test_an_adjudicator_gets_only_the_disagreements_with_all_three_answers(office):
    slip = dual(office)
    answer(slip, ANA)
    answer(slip, BO, total="12.50", payers=["Tom Vale"], lines=["Rope 12.50", "Twine 7.00"])
    assert slip.doubts(JUDGE) == ["total", "payers.0", "lines.1.amount"]
    assert slip.queue(ANA) == slip.queue(CY) == []
    item = slip.item("total", JUDGE)
    assert [(one.who, one.cell.evidence[0].quote) for one in item.compared.answers] == [
        ("ana", "25.00"),
        ("bo", "12.50"),
    ]
    assert [one.value for one in item.candidates] == ["25.00", "12.50", "22.75"]
    assert (
        slip.item("payers.0", JUDGE).reasons[0].text
        == 'ana says "Ines Okoro", but bo says that it is not in the document.'
    )
    for path in slip.doubts(JUDGE):
        slip.do("choose", path, JUDGE, choice=0)
    for case in (slip.case, dual(office, engine={"lines": lines("Rope 12.50")}).case):
        assert (case.needs_review, case.cell("total").value, case.cell("total").review.who) == (False, "25.00", "judge")
        assert (slip.payers, slip.rows) == (PLAIN["payers"], [("Rope", "12.50"), ("Twine", "3.25")])


def test_a_rerun_leaves_both_reviewers_answers_standing(office):
    slip = dual(office, review="dual", fields={"lines": FIELDS["lines"]}, engine={"lines": lines("Tar 7.00")})
    for user in (ANA, BO):
        slip.do("accept", "lines.0.what", user)
        slip.do("accept", "lines.0.amount", user)
        answer(slip, user, {"lines": []})
    fields = {"lines": FIELDS["lines"], "total": FIELDS["total"]}
    dual(office, review="dual", fields=fields, engine={"lines": lines("Rope 12.50"), "total": ENGINE["total"]})
    assert slip.rows == [("Tar", "7.00")]
    assert slip.case.cell("lines.0.amount").review.rerun.status == "not_found"
    assert slip.queue(JUDGE) == ["total"]


def test_a_preference_in_the_form_does_not_settle_what_two_people_differ_on(office):
    both = stating(said("7.00"), said("25.00"))
    slip = dual(office, review="dual", fields={"total": {"type": "money", "prefer": "highest"}}, engine={"total": both})
    assert slip.queue() == ["total"]
    answer(slip, ANA, {"total": "25"})
    answer(slip, BO, {"total": "7"})
    assert (slip.case.cell("total").status, slip.queue(JUDGE)) == ("conflict", ["total"])


def test_nobody_adjudicates_a_case_that_they_reviewed(office):
    slip = dual(office, fields={"total": FIELDS["total"]})
    answer(slip, ADMIN, {"total": "25"})
    answer(slip, BO, {"total": None})
    assert office.queue(ADMIN) == []
    for user, why in ((ADMIN, "You reviewed"), (BO, "You reviewed"), (CY, "only an adjudicator")):
        with pytest.raises(RefusedError, match=why):
            slip.do("choose", "total", user, choice=0)
    with pytest.raises(RefusedError):
        slip.undo(BO)


def test_there_are_two_seats_and_an_admin_can_free_one(office):
    slip = dual(office, fields={"total": FIELDS["total"]})
    answer(slip, ANA, {"total": "25"})
    assert (office.queue(ANA), office.queue(CY)) == ([], [("slip", "total")])
    slip.do("absent", "total", BO)
    with pytest.raises(RefusedError, match="Two other people"):
        slip.do("absent", "total", CY)
    with pytest.raises(RefusedError, match="handed in"):
        slip.do("absent", "total", ANA)
    slip.undo(ANA)
    assert slip.queue(ANA) == [service.HAND_IN]
    slip.do("hand_in", service.HAND_IN)
    with pytest.raises(RefusedError):
        service.release_seat(office.service, JUDGE, slip.id, "bo")
    service.release_seat(office.service, ADMIN, slip.id, "bo")
    answer(slip, CY, {"total": "25"})
    assert slip.case.cell("total").review.who == "ana, cy"


def test_a_reviewer_cannot_lift_the_blindness_by_running_the_case_again(office):
    dual(office)
    for user, review in ((ANA, "single"), (ANA, "dual_blind"), (ADMIN, "dual")):
        with pytest.raises(RefusedError):
            service.check_upload(office.service, user, "slip", Form(form="test", review=review, fields={}))
    service.check_upload(office.service, ANA, "another", Form(form="test", fields={}))


def test_both_reviewers_look_at_an_unread_page(office):
    torn = document_of(document_of("Total 25.00").page(1).model_copy(update={"unread": "It is torn."}))
    slip = office.run(documents=[torn], fields={"total": FIELDS["total"]}, form={"review": "dual_blind"})
    for user in (ANA, BO):
        slip.do("looked", slip.queue(user)[0], user)
        answer(slip, user, {"total": "25"})
    assert (slip.case.documents[0].looked_at[1].who, slip.queue(JUDGE)) == ("ana, bo", [])


def test_agreement_is_given_by_field_with_kappa_for_options(office):
    pairs = [("cash", "cash"), ("cash", "cash"), ("card", "card"), ("cash", "card")]
    for number, given in enumerate(pairs):
        slip = dual(office, str(number), fields={name: FIELDS[name] for name in ("total", "paid")})
        for user, paid in zip((ANA, BO), given, strict=True):
            answer(slip, user, {"total": "25", "paid": paid})
    found = [tuple(dict(one).values()) for one in service.agreement(office.service, "test")]
    assert found == [("total", 4, 4, None), ("paid", 4, 3, 0.5)]


def with_a_note(office, review):
    documents = (SLIP, document_of("Amended: the total is 30.00", name="note.txt"))
    fields = {name: FIELDS[name] for name in ("total", "payers")}
    return office.run(documents=documents, fields=fields, form={"review": review})


@pytest.mark.parametrize("review", ["dual", "dual_blind"])
def test_answers_that_were_handed_in_before_a_document_was_added_go_to_the_adjudicator(office, review):
    slip = dual(office, review=review, fields={name: FIELDS[name] for name in ("total", "payers")}, engine={})
    for user in (ANA, BO):
        answer(slip, user, {"total": "25", "payers": ["Tom Vale"]})
    assert slip.queue(JUDGE) == []

    with_a_note(office, review)

    assert (slip.case.cell("total").value, slip.payers) == ("25.00", ["Tom Vale"])
    assert slip.queue(JUDGE) == ["total", "payers"]
    assert slip.item("payers", JUDGE).reasons[0].code == "rerun_differs"
    slip.do("accept", "total", JUDGE)
    slip.do("complete", "payers", JUDGE)
    assert with_a_note(office, review).queue(JUDGE) == []


def test_a_reviewer_who_has_not_handed_in_answers_again_for_an_added_document(office):
    slip = dual(office, fields={name: FIELDS[name] for name in ("total", "payers")}, engine={})
    slip.do("correct", "total", ANA, typed="25")
    slip.do("complete", "payers", ANA)

    with_a_note(office, "dual_blind")

    assert slip.queue(ANA) == ["total", "payers"]
    for user in (ANA, BO):
        answer(slip, user, {"total": "30", "payers": []})
    assert (slip.case.cell("total").value, slip.queue(JUDGE)) == ("30.00", [])
