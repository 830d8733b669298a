"""The chart review's rules, over whole charts."""

import pytest

from citebox.errors import UsageError
from citebox.forms.inputs import parse_inputs
from citebox.model.document import Page
from tests.builders import document_of
from tests.forms.depression_chart.charts import answers, load, note, reviewed

pytestmark = pytest.mark.usefixtures("phrases_alone")

EARLY, LATE = "02/01/2031", "06/01/2031"


def value(case, name):
    return case.fields[name].value


def quotes(held):
    return sorted(place.quote for place in held.evidence)


def timeline(case):
    return [(row["date"].value, row["score"].value) for row in case.fields["phq9_by_date"].rows]


def test_the_index_date_is_asked_for():
    with pytest.raises(UsageError, match="as in: index_date="):
        parse_inputs(load("depression_chart"), {})


@pytest.mark.parametrize(("day", "tier"), [("01/14/2031", "none"), ("01/15/2031", "none"), ("01/16/2031", "high")])
def test_only_notes_dated_strictly_after_the_index_date_count(day, tier):
    case = reviewed(note("Assessment: major depressive disorder.", day), note("Sore knee.", LATE))
    assert value(case, "study1_tier") == tier
    assert case.documents[0].parts[0].scope == ("in" if tier == "high" else "out")
    assert not case.needs_review


def test_a_note_that_is_left_out_says_why_and_is_never_cited():
    case = reviewed(note("MDD. PHQ-9: 20.", "12/01/2030"), note("Sore knee.", LATE))
    assert [ground.quote for ground in case.documents[0].parts[0].grounds] == ["Date of service: 12/01/2030"]
    assert case.documents[0].id not in {place.document for _, cell in case.cells() for place in cell.evidence}


def test_a_chart_with_no_note_in_scope_fails_a_check():
    (check,) = [one for one in reviewed(note("MDD.", "12/01/2030")).checks if one.result == "failed"]
    assert check.name == "notes_in_scope"


def test_an_undated_note_goes_to_review_with_all_that_rests_on_it():
    case = reviewed("Born 05/06/1970.\nAssessment: major depressive disorder. Return on 09/01/2031.")
    assert case.cell("note_date.0").reasons[0].code == "scope_unknown"
    assert answers(case) == {"diagnosis": "yes!"}
    assert case.fields["final_decision"].needs_review


def test_every_note_that_supports_an_answer_is_cited():
    notes = [note(f"Visit {at}. Problem list: gout, depression.", f"03/{at:02}/2031") for at in range(1, 26)]
    cell = reviewed(*notes).fields["high_confidence_diagnosis"]
    assert len({place.document for place in cell.evidence}) == 25


def test_the_notes_of_one_file_are_read_apart():
    days = {"12/01/2030": "PHQ-9: 24. Major depressive disorder.", EARLY: "PHQ-9: 12. Low mood.", LATE: "PHQ-9: 3."}
    case = reviewed("\n".join(f"PROGRESS NOTE\n{note(body, day)}" for day, body in days.items()))
    assert answers(case) == {"symptoms": "yes", "score": "12"}
    assert timeline(case) == [("2031-02-01", 12), ("2031-06-01", 3)]


def test_a_quote_is_the_clause_that_decides():
    filler = "She walks the dog twice a day and has taken up bread making, " * 8
    cell = reviewed(note(f"{filler}she has felt hopeless, {filler}and that is all.")).fields["depressive_symptoms"]
    assert quotes(cell) == ["she has felt hopeless"]


def test_notes_that_disagree_are_both_shown():
    case = reviewed(note("Denies depressed mood.", EARLY), note("Reports depressed mood.", LATE))
    cell = case.fields["depressive_symptoms"]
    assert (cell.value, quotes(cell)) == ("yes", ["Reports depressed mood"])
    assert [(rival.value, quotes(rival)) for rival in cell.rivals] == [("no", ["Denies depressed mood"])]


def test_silence_is_no_info_and_cites_where_it_was_looked_for():
    cell = reviewed(note("Sore knee.")).fields["psychiatry_referral"]
    assert (cell.status, cell.value, [place.support for place in cell.evidence]) == (
        "not_found",
        "no_info",
        ["context"],
    )


def test_what_takes_judgement_is_left_open_with_its_passage():
    cell = reviewed(note("He has become withdrawn.")).fields["depressive_symptoms"]
    assert (cell.status, cell.reasons[0].code) == ("unread", "needs_model")
    assert [quotes(one) for one in cell.alternatives] == [["He has become withdrawn"]]


def test_judgement_in_one_note_holds_up_a_no_but_not_a_yes():
    vague = note("He has become withdrawn.", EARLY)
    assert answers(reviewed(vague, note("Reports low mood.", LATE))) == {"symptoms": "yes"}
    assert answers(reviewed(vague, note("Denies low mood.", LATE))) == {"symptoms": "no!"}


@pytest.mark.parametrize("complaint", ["Reports fatigue.", "Her appetite is poor.", "Notes a 9 lb weight loss."])
def test_bodily_complaints_alone_are_no_symptoms_under_a_glp1_drug(complaint):
    assert answers(reviewed(note(f"Takes Trulicity weekly. {complaint}"))) == {}
    assert answers(reviewed(note(complaint))) == {"symptoms": "?"}


def test_a_reason_given_in_one_note_holds_where_another_only_lists_the_drug():
    explained, listed = note("Start duloxetine for back pain.", EARLY), note("Medications: Cymbalta 60 mg.", LATE)
    assert answers(reviewed(explained, listed)) == {"drug": "no"}
    assert answers(reviewed(explained, note("Medications: Celexa 20 mg.", LATE))) == {"drug": "unverified"}


def test_a_drug_for_depression_outranks_one_for_something_else():
    case = reviewed(note("Trazodone for insomnia.", EARLY), note("Start Remeron for low mood.", LATE))
    assert value(case, "antidepressants") == "yes"


@pytest.mark.parametrize(
    ("scores", "band"),
    [
        ((0, 4), "minimal"),
        ((5, 9), "mild"),
        ((10, 14), "moderate"),
        ((15, 19), "moderately_severe"),
        ((20, 27), "severe"),
    ],
)
def test_the_band_and_the_threshold_follow_from_the_highest_score(scores, band):
    for score in scores:
        case = reviewed(note(f"PHQ-9: {score}", EARLY), note("PHQ-9: 0", LATE))
        assert (value(case, "phq9_severity_band"), value(case, "phq9_threshold_met")) == (band, score >= 10)


def test_a_score_off_the_scale_is_not_taken():
    case = reviewed(note("PHQ-9: 41"))
    assert case.cell("phq9_scores.0.score").status == "unsupported"
    assert value(case, "phq9_threshold_met") is None


def test_within_a_note_the_last_score_counts():
    case = reviewed(note("PHQ-9: 17. She had misread the form.\nPHQ-9: 7."))
    assert timeline(case) == [("2031-03-04", 7)]
    assert [row["score"].value for row in case.fields["phq9_set_aside"].rows] == [17]


def test_a_score_carried_forward_belongs_to_its_own_day_and_counts_once():
    carried = note("PHQ-9: 16 (02/01/2031). PHQ-9 on 12/12/2030 was 25.", LATE)
    assert timeline(reviewed(carried)) == [("2031-02-01", 16)]
    assert timeline(reviewed(note("PHQ-9: 16", EARLY), carried)) == [("2031-02-01", 16)]


def test_an_earlier_score_with_no_date_goes_to_review_unless_it_is_known():
    later = note("PHQ-9 is 6 today, down from 16.", LATE)
    assert answers(reviewed(later)) == {"score": "6!"}
    assert reviewed(later).fields["phq9_threshold_met"].needs_review
    assert answers(reviewed(note("PHQ-9: 16", EARLY), later)) == {"score": "16"}


def test_a_fully_read_chart_with_no_score_does_not_meet_the_threshold():
    case = reviewed(note("Low mood. PHQ-9 was in the severe range."))
    assert (value(case, "phq9_severity_band"), value(case, "phq9_threshold_met")) == ("not_documented", False)
    assert (value(case, "final_decision"), case.needs_review) == ("no_depression", False)


def test_a_partly_unread_chart_with_no_score_is_unknown():
    lost = Page(number=2, source="ocr", unread="The page is handwritten.")
    case = reviewed(document_of(note("Low mood."), lost))
    for name in ("phq9_severity_band", "phq9_threshold_met", "final_decision"):
        assert (case.fields[name].status, value(case, name)) == ("unread", None)
    assert value(reviewed(document_of(note("Low mood. PHQ-9: 11"), lost)), "phq9_threshold_met") is True


@pytest.mark.parametrize(
    ("text", "tier", "decision"),
    [
        ("Diagnosis: MDD. PHQ-9: 2", "high", "depression"),
        ("Low mood. PHQ-9: 10", "intermediate", "depression"),
        ("Low mood. PHQ-9: 9", "intermediate", "no_depression"),
        ("Referred to psychiatry. PHQ-9: 12", "intermediate", "depression"),
        ("Medications: Paxil. PHQ-9: 12", "intermediate", "depression"),
        ("Paxil for panic disorder. PHQ-9: 12", "none", "no_depression"),
        ("PHQ-9: 22", "none", "no_depression"),
        ("He seems withdrawn. PHQ-9: 3", None, "no_depression"),
        ("He seems withdrawn. PHQ-9: 13", None, None),
    ],
)
def test_the_tier_and_the_decision_are_computed(text, tier, decision):
    case = reviewed(note(text))
    assert (value(case, "study1_tier"), value(case, "final_decision")) == (tier, decision)


def test_a_high_score_with_no_symptom_found_goes_to_review_since_one_would_change_the_decision():
    case = reviewed(note("PHQ-9: 18. The well has run dry, she says."))
    assert (case.fields["final_decision"].value, case.fields["final_decision"].needs_review) == ("no_depression", True)
    assert not case.fields["phq9_severity_band"].needs_review
    assert not reviewed(note("PHQ-9: 8.")).fields["final_decision"].needs_review
    assert not reviewed(note("PHQ-9: 18. Denies low mood.")).fields["final_decision"].needs_review


def test_a_note_in_another_language_is_not_taken_for_silence():
    case = reviewed(note("Refiere tristeza y llanto desde hace un mes."))
    assert {case.fields[name].status for name in ("depressive_symptoms", "study1_tier")} == {"unread"}
    assert reviewed(note("Seen with Dr. de la Cruz.")).fields["depressive_symptoms"].status == "not_found"
