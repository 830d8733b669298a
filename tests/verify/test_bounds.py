"""`<0.01` is no 0.01."""

import pytest

from tests.verify.cases import cell_for


@pytest.mark.parametrize(
    ("type", "text", "quote", "value"),
    [
        ("number", "PSA: <0.01 ng/mL", "PSA: <0.01", "0.01"),
        ("number", "a difference (p>0.05)", "0.05", "0.05"),
        ("int", "eGFR\t≥ 60", "eGFR\t≥ 60", 60),
        ("int", "Count\n>100", "100", 100),
        ("quantity", "CRP <= 5 mg/L", "5 mg/L", "5 mg/L"),
        ("money", "Assets: > $500", "$500", "500"),
    ],
)
def test_a_figure_that_is_printed_as_a_bound_goes_to_review(type, text, quote, value):
    cell = cell_for(type, text, (value, quote))
    assert (cell.status, cell.needs_review) == ("found", True)
    assert "gives a bound" in cell.reasons[0].text


@pytest.mark.parametrize(
    "text", ["Score 12 -> 60", "Score => 60", "You wrote:\n> 60 attended", "<td>60</td>", '<td class="n">60</td>']
)
def test_an_arrow_a_quoted_line_and_a_tag_are_no_bounds(text):
    assert not cell_for("int", text, (60, "60")).needs_review


def test_an_amount_in_angle_brackets_is_negative_and_no_bound():
    assert not cell_for("money", "Balance <7.40>", ("-7.40", "Balance <7.40>")).needs_review
