"""A value that is printed under other words than the form's label."""

import pytest

from citebox.forms import load_form
from tests.extractor.local.extraction import cells_of

FORM = """
form: berth
fields:
  owner: {type: name, labels: ["Owner|Skipper"]}
  fee: {type: money, labels: [Mooring fee], ask: What is the weekly fee?}
"""


@pytest.fixture
def form(tmp_path):
    (tmp_path / "berth.yaml").write_text(FORM)
    return load_form(tmp_path / "berth.yaml").asked


def test_a_caption_with_a_word_of_the_question_gives_the_value_for_review(form):
    cells = cells_of(form, "Skipper: Wren Okafor\nDue every week: $85.00\n")
    assert form.fields["fee"].ask == "What is the weekly fee?"
    assert (cells["owner"].value, cells["fee"].value, cells["fee"].needs_review) == ("Wren Okafor", "85.00", True)


def test_a_caption_with_no_such_word_gives_nothing(form):
    assert cells_of(form, "Skipper: Wren Okafor\nKey deposit: $85.00\n")["fee"].value is None
