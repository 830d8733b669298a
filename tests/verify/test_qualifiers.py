"""Hedges, questions and other people beside a quote, in any form."""

import pytest

from tests.verify.cases import cell_for, outcome

ASTHMA = {"options": {"yes": ["asthma", "wheez*"], "no": []}}
FINDING = ASTHMA | {"mentions": True}


def verdict(text, field=ASTHMA, value="yes", quote="asthma"):
    return outcome(cell_for(field, text, (value, quote)))


@pytest.mark.parametrize(
    "text",
    [
        "Possible asthma.",
        "The cough is likely due to asthma.",
        "She may have mild asthma.",
        "Asthma is suspected.",
        "Asthma vs. reflux.",
        "Impression: ?asthma",
        "Differential diagnosis: reflux, a cold, asthma.",
        "Have you ever had asthma",
        "Any asthma?\nI would have to ask.",
        "Sospecha de asthma.",
    ],
)
def test_a_hedge_or_a_question_goes_to_review(text):
    assert verdict(text) == "hedged"


@pytest.mark.parametrize(
    "text",
    [
        "Her brother has asthma.",
        "Family history of eczema and asthma.",
        "FAMILY HISTORY\nEczema\nAsthma",
        "Asthma in two sisters.",
        "Asthma (father).",
        "She looks after a child who has asthma.",
        "His wife's asthma is worse.",
        "Her son is unwell. He has asthma.",
    ],
)
def test_someone_elses_finding_goes_to_review(text):
    assert verdict(text) == "about_another"


@pytest.mark.parametrize(
    "text",
    [
        "Her mother reports that the patient has asthma.",
        "Lives with his brother and has asthma.",
        "Family history: none.\nProblems: asthma",
        "Possible reflux, and known asthma.",
        "Asthma, likely allergic.",
        "How is your asthma?",
        "Do you have asthma?\nPatient: Yes, since school.",
    ],
)
def test_a_qualifier_of_something_else_raises_no_doubt(text):
    assert verdict(text) == "stated"


@pytest.mark.parametrize("text", ["Call if the asthma returns.", "At risk for asthma.", "Dust can cause asthma."])
def test_what_is_only_supposed_is_doubted_in_a_finding(text):
    assert verdict(text, FINDING) == "hedged"


def test_a_contracts_condition_or_kinship_is_no_doubt():
    use = {"options": {"retail": ["shop"], "office": []}}
    assert verdict("If the son so wishes, he may keep a shop.", use, "retail", "keep a shop") == "stated"


def test_a_judged_answer_about_someone_else_goes_to_review():
    assert verdict("Her aunt uses an inhaler.", quote="Her aunt uses an inhaler.") == "about_another"


@pytest.mark.parametrize(
    "text",
    ["Offered a test for asthma; she declined.", "ROS: +cough, -asthma", "She does n't have asthma .", "Asthma: 0"],
)
def test_refusals_signs_and_zeros_deny(text):
    assert verdict(text) == "negated"


def test_to_rule_out_is_neither_a_yes_nor_a_no():
    assert [verdict("Tests to rule out asthma.", value=value) for value in ("yes", "no")] == ["negated", "negated"]


def test_a_phrase_with_a_gap_is_denied_from_within_it():
    field = {"options": {"yes": ["chest ... tight|sore"], "no": []}}
    said = [verdict(text, field, quote=text) for text in ("Chest feels sore", "Chest is not tight")]
    assert said == ["stated", "negated"]


def test_the_option_that_the_form_prefers_stands_beside_another():
    field, text = {"options": {"lung": ["asthma"], "skin": ["eczema"]}}, "Steroids for asthma and eczema"
    assert verdict(text, field, "lung", text) == "ambiguous_value"
    assert verdict(text, field | {"prefer": ["lung", "skin"]}, "lung", text) == "stated"
