import pytest

from citebox.extractor.answers import load_answers
from citebox.model.form import Form
from citebox.verify.exclusions import excluded
from tests.run.cases import extracted

SECTIONS = {
    "a phrase": ("No ST-depression, but low mood.", "ST depression", ["ST-depression"]),
    "a phrase with a gap": ("Call us if you feel very low today.", "if you ... low", ["if you feel very low"]),
    "a heading": (
        "PLAN\nRest.\n\nFAMILY HISTORY\nMother: gout.\n\nEXAM\nWell.",
        "Family history",
        ["FAMILY HISTORY\nMother: gout."],
    ),
    "a heading with a colon": ("Advice:\n- Rest.\n- Drink.\nPlan:\nReview.", "advice", ["Advice:\n- Rest.\n- Drink."]),
    "a heading above lower ones": ("# Advice\n## Diet\nEat.\n# Plan\nGo.", "Advice", ["# Advice\n## Diet\nEat."]),
    "a label": ("Allergies: none.\nShe sleeps badly.", "Allergies", ["Allergies: none."]),
    "a label that wraps": ("Allergies: nuts,\nand wasps.\nShe is well.", "Allergies", ["Allergies: nuts,\nand wasps."]),
    "a speaker": ("Nurse: Tired?\nOften?\nInes: Yes.\nNurse: Oh.", "Nurse", ["Nurse: Tired?\nOften?", "Nurse: Oh."]),
    "a speaker in brackets": ("[doctor] tired ?\n[patient] yes .", "doctor", ["[doctor] tired ?"]),
    "a speaker in a row": ("1.5\tNurse\ttired\n2.0\tInes\tyes", "Nurse", ["1.5\tNurse\ttired"]),
    "no part of a word": ("The nursery.", "nurse", []),
}


@pytest.mark.parametrize(("text", "phrase", "expected"), SECTIONS.values(), ids=SECTIONS)
def test_what_is_excluded_by(text, phrase, expected):
    assert [text[slice(*one.span)] for one in excluded(text, (phrase,))] == expected


def test_a_section_ends_with_its_part():
    text = "ADVICE\nRest for a week.\nshe came back"
    assert [text[slice(*one.span)] for one in excluded(text, ("advice",), (24,))] == ["ADVICE\nRest for a week."]


NOTE = "FAMILY HISTORY\nWeight: 99 kg\nPulse: 80\n\nEXAM\nWeight: 72 kg"
FIELDS = {
    "weight": {"type": "quantity", "labels": ["Weight"], "exclude": ["Family history"]},
    "pulse": {"type": "int", "labels": ["Pulse"]},
}


def offered(*values):
    form = Form(form="test", fields=FIELDS)
    claims = [{"value": value, "quote": f"Weight: {value}"} for value in values]
    return extracted(form, NOTE, engine=load_answers({"weight": claims}, form)).cell("weight")


def test_the_local_engine_looks_past_excluded_text_for_that_field_alone():
    case = extracted({"fields": FIELDS}, NOTE)
    assert (case.cell("weight").value, case.cell("weight").alternatives, case.cell("pulse").value) == ("72 kg", (), 80)


def test_an_offer_from_excluded_text_is_refused_and_not_cited():
    cell = offered("99 kg")
    assert (cell.status, cell.evidence, cell.reasons[0].code) == ("unsupported", (), "excluded")


def test_an_offer_from_excluded_text_is_no_rival():
    cell = offered("99 kg", "72 kg")
    assert (cell.value, cell.needs_review, cell.rivals) == ("72 kg", False, ())


def test_a_table_excludes_for_all_of_its_columns():
    form = Form(form="test", fields={"kin": {"exclude": ["Family history"], "columns": {"pulse": {"type": "int"}}}})
    engine = load_answers({"kin": [{"pulse": {"value": 80, "quote": "Pulse: 80"}}]}, form)
    assert extracted(form, NOTE, engine=engine).cell("kin.0.pulse").status == "unsupported"
