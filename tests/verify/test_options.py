import pytest

from tests.verify.cases import cell_for, codes, outcome
from tests.verify.test_value_support import check

PLAIN = {"options": ["yes", "no", "no_info"]}
LISTED = {"options": {"yes": ["insomnia", "trouble sleeping", "insomnio"], "no": ["sleeps well"], "no_info": []}}
DESIGN = {"options": {"parallel": ["two-arm"], "crossover": ["cross-over"], "cluster": []}}
BAND = {"options": ["none", "mild", "moderate", "moderately_severe", "severe"]}
SCORE = {"type": "int", "options": ["0", "1", "2", "3"]}

DENIED = [
    "She denies ⟦insomnia⟧.",
    "She denied any recent ⟦insomnia⟧.",
    "Denies headache, nausea, and ⟦insomnia⟧.",
    "DENIES ⟦INSOMNIA⟧",
    "Denies: cough, ⟦insomnia⟧",
    "Denies the following:\n- cough\n- ⟦insomnia⟧",
    "No ⟦insomnia⟧.",
    "There is no evidence of ⟦insomnia⟧.",
    "No cough, fever or ⟦insomnia⟧ this week.",
    "She has no history of\n⟦insomnia⟧.",
    "She reports no\n⟦insomnia⟧.",
    "She does not have ⟦insomnia⟧.",
    "She doesn’t have any ⟦trouble sleeping⟧.",
    "She does not report cough, fever, or ⟦insomnia⟧.",
    "She does not meet the criteria for ⟦insomnia⟧.",
    "She has never had ⟦insomnia⟧.",
    "She no longer has ⟦insomnia⟧.",
    "She has not, at any time, had ⟦insomnia⟧.",
    "Neither cough nor ⟦insomnia⟧.",
    "Alert and without ⟦insomnia⟧.",
    "Negative for cough and ⟦insomnia⟧.",
    "She is free of ⟦insomnia⟧.",
    "The absence of ⟦insomnia⟧ is noted.",
    "Dr. Marsh found no sign, per Mrs. Pellam, of ⟦insomnia⟧.",
    "We ruled out ⟦insomnia⟧.",
    "⟦Insomnia⟧ was ruled out.",
    "⟦Insomnia⟧ has been excluded.",
    "⟦Insomnia⟧ is denied.",
    "⟦Insomnia⟧ denied by the patient.",
    "⟦Insomnia⟧ is absent.",
    "⟦Insomnia⟧ was not present.",
    "⟦Insomnia⟧ isn't a problem.",
    "⟦Insomnia⟧ and cough were not reported.",
    "⟦Insomnia⟧, once suspected, was ruled out.",
    "⟦Insomnia⟧ screen negative.",
    "⟦Insomnia⟧: no",
    "⟦Insomnia⟧: No.",
    "⟦Insomnia⟧: none",
    "⟦Insomnia⟧: denied",
    "⟦Insomnia⟧: negative",
    "⟦Insomnia⟧ - not present",
    "⟦Insomnia⟧\tNo",
    "Any ⟦trouble sleeping⟧? No.",
    "Doctor: Any ⟦trouble sleeping⟧?\nPatient: No, never.",
    "⟦Insomnia⟧ and cough were denied.",
    "☐ ⟦Insomnia⟧ ☒ Cough",
    "[ ] ⟦Insomnia⟧",
    "She hardly ever has ⟦insomnia⟧.",
    "No hx. of ⟦insomnia⟧",
    "No symptoms (e.g. ⟦insomnia⟧) seen",
    "It is untrue that she has ⟦insomnia⟧.",
    "⟦Insomnia⟧ (-), cough (+)",
    "(-) ⟦insomnia⟧",
    "Pertinent negatives: ⟦insomnia⟧, fever",
    "⟦Insomnia⟧ is unlikely given her scores.",
    "⟦Insomnia⟧ resolved.",
    "No findings which suggest ⟦insomnia⟧.",
    "She has not yet had ⟦insomnia⟧.",
    "None had ⟦insomnia⟧.",
    "No T2DM or ⟦insomnia⟧.",
    "I do not think that she has ⟦insomnia⟧.",
    "⟦Insomnia⟧? No: she is well.",
    "Niega ⟦insomnio⟧.",
    "La paciente negó tos, fiebre e ⟦insomnio⟧.",
    "No refiere ⟦insomnio⟧.",
    "No presenta tos ni ⟦insomnio⟧.",
    "No tiene tos, fiebre o ⟦insomnio⟧.",
    "Sin ⟦insomnio⟧.",
    "Sin datos de ⟦insomnio⟧.",
    "Nunca ha tenido ⟦insomnio⟧.",
    "Tampoco hay ⟦insomnio⟧.",
    "Ningún episodio de ⟦insomnio⟧.",
    "Se descarta ⟦insomnio⟧.",
    "Ausencia de ⟦insomnio⟧.",
    "⟦Insomnio⟧ descartado.",
    "El ⟦insomnio⟧ fue descartado.",
    "⟦Insomnio⟧: no",
    "⟦Insomnio⟧: niega",
    "El ⟦insomnio⟧ no está presente.",
]
AFFIRMED = [
    "She reports ⟦insomnia⟧.",
    "No cough. ⟦Insomnia⟧ most nights.",
    "No cough; ⟦insomnia⟧ most nights.",
    "No cough\n⟦Insomnia⟧ most nights",
    "Cough: no\n⟦Insomnia⟧: yes",
    "Cough: no\n⟦insomnia⟧ most nights",
    "Cough: No. ⟦Insomnia⟧ most nights.",
    "She denies cough but has ⟦insomnia⟧.",
    "She denies cough, though ⟦insomnia⟧ persists.",
    "She denies cough and reports ⟦insomnia⟧.",
    "Denies cough, endorses ⟦insomnia⟧.",
    "She has no complaints except ⟦insomnia⟧.",
    "She has no complaints other than ⟦insomnia⟧.",
    "She is not working because of ⟦insomnia⟧.",
    "She is not working, and ⟦insomnia⟧ is the cause.",
    "Her husband (not present) describes her ⟦insomnia⟧.",
    "Not only cough but also ⟦insomnia⟧.",
    "Not only ⟦insomnia⟧ but also cough.",
    "No change in her ⟦insomnia⟧.",
    "No improvement in ⟦insomnia⟧.",
    "Her ⟦insomnia⟧ has not improved.",
    "There is no doubt about her ⟦insomnia⟧.",
    "Problem No. 5 is ⟦insomnia⟧.",
    "No, it is ⟦insomnia⟧ that troubles me.",
    "A non-smoker with ⟦insomnia⟧.",
    "⟦Insomnia⟧, no cough.",
    "⟦Insomnia⟧ without cough.",
    "⟦Insomnia⟧ persists. Asthma was ruled out.",
    "⟦Insomnia⟧ persists, but asthma was ruled out.",
    "She has ⟦insomnia⟧ and does not smoke.",
    "She has ⟦insomnia⟧ and asthma was ruled out.",
    "She has ⟦insomnia⟧ and denied cough.",
    "Notable ⟦insomnia⟧, noted in November.",
    "☒ ⟦Insomnia⟧ ☐ Cough",
    "⟦Insomnia⟧ ☒ Cough ☐",
    "She has ⟦insomnia⟧ when she does not exercise.",
    "Her ⟦insomnia⟧ is not well controlled.",
    "She has ⟦insomnia⟧, appetite is not good.",
    "Refiere ⟦insomnio⟧.",
    "Niega tos, pero refiere ⟦insomnio⟧.",
    "Niega tos y refiere ⟦insomnio⟧.",
    "Sin fiebre. ⟦Insomnio⟧ desde mayo.",
    "No solo tos sino también ⟦insomnio⟧.",
    "No tiene tos sino ⟦insomnio⟧.",
    "Sin embargo, persiste el ⟦insomnio⟧.",
    "No obstante, persiste el ⟦insomnio⟧.",
    "Sin cambios en el ⟦insomnio⟧.",
]


def whole(text):
    return text.replace("⟦", "").replace("⟧", "")


@pytest.mark.parametrize("text", DENIED)
def test_a_negated_mention_supports_no_and_never_yes(text):
    for quoted in (text, whole(text)):
        for field, yes in ((PLAIN, "yes"), (LISTED, "yes"), ("bool", True)):
            cell = check(field, quoted, yes)
            assert cell.needs_review
            assert "negated" in codes(cell) or cell.status == "unsupported"
        assert check(LISTED, quoted, "yes").value is None
        assert outcome(check(LISTED, quoted, "no")) == "stated"
        assert outcome(check(PLAIN, quoted, "no")) in ("judged", "stated")


@pytest.mark.parametrize("text", AFFIRMED)
def test_a_negation_of_something_else_leaves_a_mention_alone(text):
    assert outcome(check(LISTED, text, "yes")) == "stated"
    assert outcome(check(PLAIN, text, "yes")) == ("stated" if text.endswith("yes") else "judged")
    assert outcome(check(LISTED, text, "no")) == "falls"


@pytest.mark.parametrize(
    "text", ["Insomnia cannot be ruled out.", "She does not deny insomnia.", "No se puede descartar insomnio."]
)
@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize("field", [LISTED, PLAIN])
def test_a_double_negation_settles_nothing(field, text, answer):
    assert outcome(check(field, text, answer)) == "negated"


@pytest.mark.parametrize(
    ("field", "text", "value", "expected"),
    [
        (DESIGN, "a two-arm study", "parallel", "stated"),
        (DESIGN, "a Parallel group study", "PARALLEL", "stated"),
        (DESIGN, "Each adult took both drugs in turn", "crossover", "judged"),
        (DESIGN, "a cross-over study", "parallel", "falls"),
        (DESIGN, "a factorial study", "factorial", "falls"),
        (DESIGN, "an unparalleled study", "parallel", "judged"),
        (DESIGN, "This was not a cross-over study", "crossover", "negated"),
        (DESIGN, "a parallel rather than a cross-over study", "parallel", "stated"),
        (DESIGN, "a parallel study, then a cross-over phase", "parallel", "ambiguous_value"),
        (DESIGN | {"many": True}, "a cluster cross-over study", "cluster", "stated"),
        (BAND, "moderately severe symptoms", "moderately_severe", "stated"),
        (BAND, "moderately severe symptoms", "severe", "falls"),
        (BAND, "moderately ⟦severe symptoms⟧", "severe", "falls"),
        (BAND, "She denies any symptoms", "none", "judged"),
        (BAND, "She denies any symptoms", "severe", "negated"),
        (SCORE, "I lie awake almost every night", "3", "judged"),
        (SCORE, "I can't sleep 2 nights a week", "1", "judged"),
        (SCORE, "Sleep score: 2", "2", "stated"),
        (SCORE, "Sleep score: 2", "3", "falls"),
        (SCORE, "Sleep score: 4", "4", "falls"),
        (SCORE, "I never ⟦lie awake⟧", "3", "negated"),
        (SCORE, "I never ⟦lie awake⟧", "0", "judged"),
        ({"options": ["A", "B"]}, "a tenant of class B", "A", "falls"),
        ({"options": ["A", "B"]}, "a tenant of class B", "B", "stated"),
        (LISTED, "She is ⟦insomnia⟧-free", "yes", "negated"),
        (PLAIN, "⟦Depressed mood⟧ and cough were denied", "yes", "negated"),
        ({"options": {"yes": ["no interest"], "no": []}}, "No appetite and no interest", "yes", "stated"),
        ({"options": {"yes": [], "no": ["denies pain"]}}, "She never denies pain", "no", "negated"),
        ({"options": ["open-label", "double-blind"]}, "a double blind study", "double-blind", "stated"),
        ({"options": ["randomised", "non-randomised"]}, "a non-randomised study", "randomised", "falls"),
        ({"options": ["present", "absent"]}, "Denies ⟦pain⟧", "present", "negated"),
        (LISTED, "She sleeps well", "no", "stated"),
        (LISTED, "She sleeps well", "yes", "falls"),
        (LISTED, "She never sleeps well", "no", "negated"),
        (LISTED, "She has insomnia and no appetite", "yes", "stated"),
        (PLAIN | {"labels": ["low mood"]}, "Low mood, no weight loss", "yes", "judged"),
        (PLAIN, "Pets allowed: Yes", "yes", "stated"),
        (PLAIN, "Pets allowed: Yes", "no", "falls"),
        (PLAIN, "⟦Pets allowed⟧: Yes", "no", "falls"),
        (PLAIN, "Pets allowed: No", True, "falls"),
        (PLAIN, "Pets allowed (yes/no): no", "no", "stated"),
        (PLAIN, "Pets allowed (yes/no): no", "yes", "falls"),
        (PLAIN, "Pets allowed? ☐ Yes ☒ No", "no", "stated"),
        (PLAIN, "Pets allowed? ☐ Yes ☒ No", "yes", "negated"),
        (PLAIN, "Pets allowed? [x] Yes [ ] No", "yes", "stated"),
        (PLAIN, "Pets allowed? [x] Yes [ ] No", "no", "negated"),
        (PLAIN, "Pets allowed? Yes ☐ No ☐", "no", "negated"),
        (PLAIN, "Pets: no, Parking: yes", "yes", "ambiguous_value"),
        ("bool", "Mascotas: Sí", True, "stated"),
        ("bool", "Pets: N", "false", "stated"),
        ("bool", "The tenant may keep a cat", "true", "judged"),
        ("bool", "The tenant may not keep a cat", "true", "negated"),
        ("bool", "The tenant may not keep a cat", False, "judged"),
        ("bool", "The tenant may keep a cat", "perhaps", "falls"),
    ],
)
def test_an_option_is_stated_judged_or_refused(field, text, value, expected):
    cell = check(field, text, value)
    assert outcome(cell.items[0] if isinstance(field, dict) and field.get("many") else cell) == expected


def test_options_come_out_as_the_form_spells_them_and_in_their_type():
    assert check(BAND, "moderately severe", "Moderately Severe").value == "moderately_severe"
    assert check(PLAIN, "Pets: yes", True).value == "yes"
    assert check("bool", "Pets: no", "no").value is False
    assert type(check(SCORE, "Score: 0", "0").value) is int


def test_an_ellipsis_over_a_negation_says_so():
    cell = cell_for(PLAIN, "She has not been sleeping badly", ("yes", "She has … sleeping badly"))
    assert (cell.status, codes(cell)) == ("unsupported", ["negated"])
