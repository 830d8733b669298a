"""Mentions in a form that is not about depression, as in docs/form-reference.md#mentions."""

import pytest

from citebox.errors import FormError
from tests.builders import document_of
from tests.extractor.local.extraction import cells_of, scan_of, values_of
from tests.manual import blocks
from tests.rules.cases import form_of

[FORM] = (form_of(block) for block in blocks("form-reference.md", "yaml") if block.startswith("form: asthma_review"))
NOTE = """Visit date: 05/06/2031

Known asthma, with wheezing at night. ACT 14/25, down from 21 on 02/03/2031.
Ventolin as needed for wheeze. Not taking prednisolone.
"""


def test_the_manuals_form_reads_a_note():
    assert values_of(FORM, NOTE) == {
        "seen": "2031-05-06",
        "asthma": "yes",
        "drugs": [("salbutamol", "airways"), ("none", None)],
        "control": [(14, None, None), (21, "2031-02-03", "earlier")],
    }


@pytest.mark.parametrize(
    ("text", "status", "value"),
    [
        ("No wheeze.", "found", "no"),
        ("Her father has asthma.", "not_found", None),
        ("History of cardiac asthma.", "not_found", None),
        ("Short of breath on the stairs.", "unread", None),
    ],
)
def test_each_mention_is_weighed(text, status, value):
    cell = cells_of(FORM, text)["asthma"]
    assert (cell.status, cell.value) == (status, value)


def test_a_mention_on_a_later_page_of_a_scan_is_boxed():
    (place,) = cells_of(FORM, scan_of("Sore knee.", "She was wheezing."))["asthma"].evidence
    assert (place.page, place.quote, len(place.boxes)) == (2, "She was wheezing", 1)


def test_a_denial_reaches_over_the_end_of_a_page():
    cell = cells_of(FORM, document_of("She denies any cough, fever or", "wheezing at night."))["asthma"]
    assert cell.value != "yes"


def test_a_misspelt_key_under_mentions_is_explained():
    with pytest.raises(FormError, match='unknown key "hint"; did you mean "hints"'):
        form_of("fields: {a: {options: [yes, no], mentions: {hint: [x]}}}")
