"""An identifier that is offered without a part of it is not shown as sure, whichever engine offered it."""

import pytest

from tests.verify.cases import cell_for


@pytest.mark.parametrize(
    ("text", "value", "whole"),
    [
        ("Invoice: FT 2031/77", "2031/77", "FT 2031/77"),
        ("Policy No. KXR - 77", "77", "KXR - 77"),
        ("Account 4471 - 02", "4471", "4471 - 02"),
        ("Berth 14 B.", "14", "14 B"),
        ("LEGAL: LOT 4", "4", None),
        ("INVOICE NO 4471 OF 4 MARCH", "4471", None),
        ("Order 4471 - 04/03/2031", "4471", None),
        ("Contract / Revision\n4471 / 2", "4471", None),
    ],
)
def test_what_stands_beyond_a_space_and_may_belong_to_an_identifier_is_named(text, value, whole):
    cell = cell_for("id", text, (value, text))
    assert (cell.value, cell.needs_review) == (value, whole is not None)
    assert [whole in reason.text for reason in cell.reasons] == [True] * (whole is not None)
