"""A sentence stands only on quotes that are found, and that hold its numbers, dates and names."""

import pytest

from citebox import rules
from citebox.errors import FormError
from citebox.extractor.answers import load_answers
from citebox.forms import parse_form
from citebox.model.form import Form
from tests.builders import document_of
from tests.rules.cases import decided
from tests.run.cases import CHART, EARLY, LATE, extracted
from tests.verify.summaries.drafts import NOTE, codes, form_of, prose


def answered(keys, text, inputs=None, **answers):
    form = Form.model_validate({"form": "test", "locale": "en-US"} | keys)
    return form, extracted(form, text, engine=load_answers(answers, form), **(inputs or {}))


def checked(sentence, quote, text=None, locale="en-US", **keys):
    _, case = answered(form_of(**keys) | {"locale": locale}, text or quote, story=[{"value": sentence, "quote": quote}])
    return case.cell("story.0")


@pytest.mark.parametrize(
    ("sentence", "quote"),
    [
        ("She sleeps 4 hours.", "about four hours of sleep"),
        ("The price was $1.2 million.", "for 1,200,000.00 dollars"),
        ("He holds 50%.", "an undivided one-half interest"),
        ("He holds a third.", "a 1/3 interest"),
        ("The PHQ-9 was 18/27.", "PHQ 9 today: 18 out of 27"),
        ("The score was 18.", "PHQ-9 18/27"),
        ("It was signed on 2031-03-04.", "this 4th day of March, 2031"),
        ("It was signed in March 2031.", "dated 03/14/2031"),
        ("It was signed on 14 March.", "dated 03/14/2031"),
        ("It dates from 2031.", "dated March 4, 2031"),
        ("He wakes at 3 a.m. twice a week.", "I wake at 3, a couple of times a week"),
        ("She has one daughter, and no one else.", "just a daughter"),
        ("Sundays are the worst.", "mostly on a Sunday"),
        ("Odile's brother helps.", "odile said her brother helps"),
        ("The buyer is Ana Ruiz.", "to ANA MARÍA RUIZ, a widow"),
        ("Ana Ruiz is the buyer.", "Buyer: Ruiz, Ana"),
        ("Dr. T. Voss saw her.", "seen by Tomas Voss"),
        ("Sleep is poor. Concentration suffers, and I doubt that it lifts.", "I lie awake and cannot think"),
        ("Financial strain weighs on the Patient.", "the bills keep coming"),
        ("Hope for change is slight.", "nothing will change"),
        ("Shifts keep changing.", "my shift is never the same"),
    ],
)
def test_any_spelling_of_what_the_quote_holds_stands(sentence, quote):
    cell = checked(sentence, quote)
    assert (cell.status, cell.value, cell.reasons) == ("found", sentence, ())
    assert [(place.quote, place.support) for place in cell.evidence] == [(quote, "judged")]


@pytest.mark.parametrize(
    ("sentence", "quote", "named"),
    [
        ("She sleeps five hours.", "about 4 hours of sleep", "five"),
        ("It has lasted three months.", "for three weeks now", "three"),
        ("The dose is 50 mg.", "dose 50 mcg", "50"),
        ("He holds 1/3.", "she holds 1/2 and he 2/3", "1/3"),
        ("It improved by 50%.", "after 50 days", "50%"),
        ("She has 4 children.", "seen on March 4, 2031", "4"),
        ("Her score was 9.", "PHQ-9 was done", "9"),
        ("The GAD-7 was 7.", "PHQ-9 was 7", "GAD-7"),
        ("It is Lot 12A.", "Lot 12B of the plat", "12A"),
        ("It was signed on March 5, 2031.", "dated March 4, 2031", "March 5, 2031"),
        ("It was signed on March 4, 2031.", "in March 2031", "March 4, 2031"),
        ("It began in April.", "since March", "April"),
        ("It began in May.", "it may get worse", "May"),
        ("He wakes at 4:30.", "up at 3:30", "4:30"),
        ("It happens twice a week.", "most weeks", "twice"),
        ("Mondays are the worst.", "mostly Sundays", "Mondays"),
        ("She lives with Marcus.", "I live with my brother", "Marcus"),
        ("Marcus helps her.", "my brother helps", "Marcus"),
        ("She is tired. Kimberly says so too.", "I am tired", "Kimberly"),
        ("Tomas is a comfort.", "my brother is a comfort", "Tomas"),
        ("Walker is a comfort.", "my brother is a comfort", "Walker"),
        ("Hope reports poor sleep.", "my sleep is poor", "Hope"),
        ("Church holds the lien.", "the lien stands", "Church"),
        ("ACE is the lender.", "the lien stands", "ACE"),
        ("Mario is the buyer.", "Maria is the buyer", "Mario"),
        ("The buyer is Ana Vega.", "Ana Ruiz and Luis Vega", "Ana Vega"),
        ("The buyer is Ana Vega.", "Luis Vega, Ana Ruiz", "Ana Vega"),
        ("Mr. Voss is the buyer.", "the buyer has paid", "Voss"),
    ],
)
def test_a_number_date_or_name_that_the_quote_lacks_fails_the_sentence(sentence, quote, named):
    cell = checked(sentence, quote)
    assert (cell.status, cell.value, cell.proposed, cell.needs_review) == ("unsupported", None, sentence, True)
    assert cell.reasons[0].text == f"The sentence states “{named}”, which its quotes do not hold."
    assert [place.support for place in cell.evidence] == ["context"]


@pytest.mark.parametrize(
    ("sentence", "status"),
    [
        ("Ana de León compró una finca por 200.000 euros el 3/4/2031.", "found"),
        ("Consta una compra de la mitad en abril de 2031.", "found"),
        ("La compradora estimaba la finca.", "found"),
        ("Inés compró la finca.", "unsupported"),
        ("Se vendió por trescientos mil euros.", "unsupported"),
        ("Se vendió un tercio.", "unsupported"),
        ("Se vendió en mayo.", "unsupported"),
        ("La tuvo un año.", "unsupported"),
    ],
)
def test_spanish_is_checked_alike(sentence, status):
    quote = "el tres de abril de dos mil treinta y uno, doña ANA DE LEON compra el 50 % por doscientos mil euros"
    assert checked(sentence, quote, locale="es-ES").status == status


@pytest.mark.parametrize(
    ("sentence", "quote"),
    [
        ("It cost 1.2 dollars.", "a price of $1.2"),
        ("It took 7 days.", "a price of … and was paid"),
        ("Ivo paid.", "a price"),
    ],
)
def test_only_whole_figures_among_the_quoted_words_count(sentence, quote):
    assert checked(sentence, quote, "Ivo: a price of $1.2 million took 7 days and was paid").status == "unsupported"


def test_a_sentence_draws_on_all_of_its_quotes_and_needs_each():
    sentence, quotes = "Tomas sees her sleep 4 hours.", ["her brother Tomas", "slept four hours"]
    assert [place.quote for place in checked(sentence, quotes, NOTE).evidence] == quotes
    assert codes(checked(sentence, quotes[:1], NOTE)) == ["value_not_in_quote"]
    cell = checked(sentence, [*quotes, "he sits up with her"], NOTE)
    assert (cell.status, codes(cell), cell.proposed_quote) == (
        "unsupported",
        ["quote_not_found"],
        "he sits up with her",
    )
    assert checked(sentence, [], NOTE).reasons[0].text == "No quote was offered for it."


@pytest.mark.parametrize(
    ("sentence", "quote", "doubts"),
    [
        ("She thinks of ending her life.", "suicidal thoughts", ["negated"]),
        ("She has suicidal thoughts.", "She denies suicidal thoughts", ["negated"]),
        ("She has no brother.", "lives with her brother", ["negated"]),
        ("She reports no thoughts of suicide.", "She denies suicidal thoughts", []),
    ],
)
def test_a_sentence_that_turns_its_quote_round_goes_to_review(sentence, quote, doubts):
    cell = checked(sentence, quote, NOTE)
    assert (codes(cell), cell.needs_review) == (doubts, bool(doubts))


def test_a_date_that_can_be_read_in_two_ways_goes_to_review():
    assert codes(checked("It was on 3 April 2031.", "signed 03/04/2031", locale=None)) == ["ambiguous_value"]


def test_one_faint_number_in_a_clear_quote_goes_to_review():
    text = "she has slept only about 4 hours in a night"
    clear = document_of(text, name="note.png", boxed=True)
    words = tuple(word._replace(confidence=0.5) if word.text == "4" else word for word in clear.pages[0].words)
    faint = clear.model_copy(update={"pages": (clear.pages[0].model_copy(update={"words": words}),)})
    assert "faint_print" in codes(checked("She sleeps 4 hours.", text, faint))
    assert "faint_print" not in codes(checked("She sleeps little.", text, faint))


def test_quotes_obey_spoken_by_exclude_and_scope():
    talk = "Interviewer: Do you drink a lot?\nParticipant: Hardly.\n"
    assert codes(checked("He drinks.", "drink a lot", talk, spoken_by="respondent")) == ["excluded"]
    assert codes(checked("She is low.", "low mood", "Family history: low mood\n", exclude="Family history")) == [
        "excluded"
    ]
    chart = CHART | {"fields": {"seen": CHART["fields"]["seen"], **form_of()["fields"]}}
    seen = [{"value": date, "quote": f"Visit date: {date}"} for date in ("2031-01-05", "2031-06-09")]
    story = [{"value": f"She weighed {kg} kg.", "quote": f"Weight: {kg} kg"} for kg in (70, 72)]
    _, case = answered(chart, f"{EARLY}\n\f{LATE}", {"since": "2031-03-01"}, seen=seen, story=story)
    assert (prose(case), codes(case.cell("story.0"))) == (["She weighed 72 kg."], ["excluded"])


NEEDING = {"fields": {"dose": {"type": "int"}, **form_of(needs=["dose"])["fields"]}}
DOSED = [{"value": "On 50 she sleeps badly.", "quote": "She has slept"}, {"value": "She sleeps.", "quote": "has slept"}]
DOSE = {"value": 50, "quote": "Dose: 50"}


def test_a_needed_field_holds_what_the_quotes_do_not():
    assert not answered(NEEDING, NOTE, dose=DOSE, story=DOSED)[1].needs_review
    _, case = answered(NEEDING, NOTE, dose={"value": 50, "quote": "50 drops"}, story=DOSED)
    assert (case.cell("dose").status, case.cell("story.0").status) == ("unsupported", "unsupported")


def test_a_sentence_is_in_doubt_for_as_long_as_the_value_that_it_borrows():
    checks = {"checks": [{"name": "low", "assert": "dose < 20"}]}
    form, case = answered(NEEDING | checks, NOTE, dose=DOSE, story=DOSED)
    assert [codes(cell) for cell in case.fields["story"].items] == [["rests_on_doubt"], []]
    assert not rules.derive(form.model_copy(update={"checks": ()}), case).needs_review
    assert "no longer gives that" in decided(form, case, "dose", 10).cell("story.0").reasons[0].text


def test_answers_without_the_summary_leave_it_to_a_model():
    _, case = answered(NEEDING, NOTE, dose=DOSE)
    assert (case.fields["story"].status, codes(case.fields["story"]), case.needs_review) == (
        "unread",
        ["needs_model"],
        False,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fields: {a: {type: summary, options: [x, y]}}", 'has no "options"'),
        ("fields: {a: {type: summary, each: document}}", 'has no "each"'),
        ("fields: {a: {columns: {b: {type: summary}}}}", "cannot be a summary"),
        ("fields: {a: {judge: true}}", "only a summary is judged"),
        ("fields: {a: {type: summary, judge: {rewrites: 11}}}", "from 0 to 10"),
        ("fields: {a: {type: summary, judge: 4}}", "rewrites: 5"),
        ("inputs: {b: {type: summary}}\nfields: {a: {}}", "cannot be a summary"),
        ("scope: given(a)\nfields: {a: {type: summary}}", 'cannot rest on "a"'),
    ],
)
def test_a_summary_with_keys_that_do_not_suit_it_is_refused(text, message, tmp_path):
    with pytest.raises(FormError, match=message):
        parse_form(text, tmp_path / "form.yaml")
