import pytest

from tests.builders import form_of
from tests.extractor.local.extraction import cells_of

COURSE = "thence along the old hedge to a stone; "


@pytest.mark.parametrize(("courses", "is_cut"), [(3, False), (40, True)])
def test_a_passage_too_long_to_give_whole_is_cut_and_reviewed_and_never_missed(courses, is_cut):
    passage = f"Beginning at the gate; {COURSE * courses}thence to the gate"
    cell = cells_of(form_of("en-US", bounds={"passage": ["beginning at"]}), f"The lot is sold. {passage}.")["bounds"]
    assert passage.startswith(cell.value)
    assert (cell.value != passage, cell.needs_review) == (is_cut, is_cut)
