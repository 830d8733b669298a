"""Fictional notes, and what the form makes of them."""

from functools import cache
from pathlib import Path

import yaml

from citebox.forms import load_form
from tests.run.cases import extracted

INDEX_DATE = "2031-01-15"
FIELDS = {
    "diagnosis": "high_confidence_diagnosis",
    "symptoms": "depressive_symptoms",
    "referral": "psychiatry_referral",
    "drug": "antidepressants",
    "score": "phq9_highest",
}
load = cache(load_form)


def note(body, day="03/04/2031"):
    return f"Date of service: {day}\n\n{body}\n"


def reviewed(*notes, engine=None):
    return extracted(load("depression_chart"), *notes, engine=engine, index_date=INDEX_DATE)


def answers(case):
    """Each answer that is not silence: `?` where there is none yet, and with a `!` where it waits for review."""
    said = {}
    for key, name in FIELDS.items():
        cell = case.fields[name]
        is_only_checked = {reason.code for reason in cell.reasons} == {"needs_person"}  # beside a high score
        if cell.status != "not_found" or (cell.needs_review and not is_only_checked):
            said[key] = "?" if cell.status not in ("found", "not_found") else f"{cell.value}{'!' * cell.needs_review}"
    return {key: value.replace("indication_not_verified", "unverified") for key, value in said.items()}


def wordings(name):
    """Each entry of a file beside this one is a note's text with the answers that it should give."""
    entries = yaml.load((Path(__file__).parent / name).read_text("utf-8"), yaml.CBaseLoader)
    return [(entry.pop("note"), entry) for entry in entries]
