"""Which reviews and labels make examples, and of which passages."""

from pathlib import Path

import pytest

from citebox.db.examples import StoredSet, list_sources
from citebox.forms import load_form
from citebox.learning.examples.from_labels import labelled_set
from citebox.learning.examples.from_reviews import reviewed_set
from citebox.learning.examples.selection import candidates
from citebox.learning.examples.tfidf import likeness
from citebox.model.label import Label
from citebox.review import service
from tests.builders import document_of, form_of
from tests.review.office import ANA, BO, FIELDS, JUDGE, Office, lines, said, stating, words

FORM = form_of(**FIELDS)
FILLER = "The tide stood high and the crew waited on the quay for the wind to turn.\n" * 6


@pytest.fixture
def office(db):
    return Office(service.ReviewService(db))


def taught(office, form=FORM):
    sets = (reviewed_set(office.db, form, one.case_id, one.name) for one in list_sources(office.db, "test"))
    return {(example.field, *example.values, *example.row.values()) for made in sets for example in made.examples}


def of_label(form, *pages, **given):
    rows = {name: given.pop(name) for name in list(given) if form.fields[name].columns}
    label = Label(file=Path(), values=given, rows=rows)
    return labelled_set(form, [document_of(*pages)], label)


def test_only_what_a_person_has_settled_is_an_example(office):
    slip = office.run(
        total=stating(said("22.75", "Subtotal 22.75")),
        returns=stating(said("0", "Returns 0")),
        insured=stating(said("no", "Insured: no")),
        paid=stating(said("cash", "Paid in cash")),
        payers=stating(said("Ines Okoro"), said("Tom Vale"), said("Harbour Chandlery")),
        lines=lines("Rope 12.50", "Tar 7.00"),
    )
    assert taught(office) == set()

    slip.do("correct", "total", typed="25")
    slip.do("correct", "returns", typed="3", overrule=True)
    slip.do("absent", "insured")
    for path in ("payers.1", "payers.2", "lines.0.what", "lines.0.amount", "lines.1.what"):
        slip.do("accept", path)
    settled = {("insured",), ("payers", "Ines Okoro", "Tom Vale"), ("lines", "Rope", "12.50")}
    assert taught(office) == {("total", "25.00"), *settled}

    changed = form_of(**FIELDS | {"total": {"type": "date"}, "payers": {"type": "name"}})
    assert taught(office, changed) == settled - {("payers", "Ines Okoro", "Tom Vale")}


def test_a_value_on_which_two_people_differ_is_no_example(office):
    slip = office.run(total=stating(said("22.75", "Subtotal 22.75")))
    version = slip.item("total", BO).version
    slip.do("correct", "total", typed="25")
    slip.do("accept", "total", BO, version=version)
    assert taught(office) == set()


@pytest.mark.parametrize("review", ["dual", "dual_blind"])
def test_a_dual_review_gives_nothing_until_both_have_handed_in_and_then_what_is_agreed(office, review):
    fields = {name: FIELDS[name] for name in ("total", "returns")}
    slip = office.run(fields=fields, form={"review": review})
    for user, total in ((ANA, "Total 25.00"), (BO, "Subtotal 22.75")):
        slip.do("correct", "total", user, selection=words(total))
        slip.do("correct", "returns", user, selection=words("Returns 0"))
        assert list_sources(office.db, "test") == []
        slip.do("hand_in", service.HAND_IN, user)
    assert taught(office) == {("returns", 0)}
    slip.do("correct", "total", JUDGE, selection=words("Total 25.00"))
    assert taught(office) == {("returns", 0), ("total", "25.00")}


def test_a_labels_passage_is_where_the_field_is_stated():
    text = f"Deposit 25.00\nTar 7.00\n{FILLER}Total 25.00\nPaid in cash\nTom Vale\n{FILLER}Rope 12.50\nTar 9.00"
    rows = ({"what": "Tar", "amount": "9.00"}, {"what": "Pitch", "amount": "1.00"})
    made = of_label(
        FORM, text, total=("25.00",), paid=("cash",), payers=("Nobody Here", "TOM VALE"), returns=(), lines=rows
    )
    total, paid, payer, row = made.examples
    assert payer.values == ("Tom Vale",)
    assert "Total 25.00" in total.passage and "Deposit" not in total.passage
    assert (paid.values, text[slice(*paid.origin.span)]) == (("cash",), "Paid in cash")
    assert (row.row, text[slice(*row.origin.span)]) == (rows[0], "Tar 9.00")


def test_a_labelled_score_takes_the_respondents_words_on_its_topic():
    talk = (
        "Interviewer: How is your sleep?\nParticipant: I can't sleep, I lie awake nearly every night.\n"
        + "Interviewer: And the garden?\nParticipant: The beans have come up well this year.\n" * 5
    )
    [example] = of_label(load_form("phq8"), talk, sleep=(3,), appetite=(1,)).examples
    assert (example.field, example.values) == ("sleep", (3,))
    assert talk[slice(*example.origin.span)].endswith("I lie awake nearly every night")


def test_a_page_that_the_case_has_too_is_no_example():
    made = of_label(FORM, "Total 25.00", f"{FILLER}Returns 4", total=("25.00",), returns=(4,))
    packet = document_of("Another paper", "TOTAL  25.00", name="packet.pdf")
    assert list(candidates(FORM, [StoredSet(1, "", made)], [packet], set())) == ["returns"]


def test_a_review_overrules_a_label_of_the_same_document_and_two_reviews_must_agree():
    def stored(id, total, source):
        made = of_label(FORM, "Subtotal 22.75\nTotal 25.00", total=(total,))
        origin = made.examples[0].origin.model_copy(update={"source": source})
        examples = (made.examples[0].model_copy(update={"origin": origin}),)
        decided = ("total",) * (source == "review")
        return StoredSet(id, "", made.model_copy(update={"examples": examples, "decided": decided}))

    def totals(*sets):
        return [one.example.values for one in candidates(FORM, sets, [document_of("New")], set()).get("total", [])]

    right, again = stored(1, "25.00", "review"), stored(2, "25.00", "review")
    assert totals(stored(3, "22.75", "label"), right, again) == [("25.00",)]
    assert totals(right, stored(3, "22.75", "review")) == []


@pytest.mark.parametrize(
    ("sought", "alike", "unlike"),
    [
        ("40 adults were randomized", "Of the adults, 212 were randomised", "Lunch for 40 came to 40"),
        ("合計金額 1200円", "お支払い合計 980円", "担当者 山田"),
    ],
)
def test_wording_counts_and_figures_do_not(sought, alike, unlike):
    near, far, empty = likeness([sought, "…"], [alike, unlike, "—"])
    assert 1 > near > far >= empty == 0
