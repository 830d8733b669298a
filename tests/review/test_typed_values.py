"""A typed value stays at its cell's place unless the person chooses another."""

import pytest

from citebox.errors import UsageError
from citebox.review import service
from tests.review.office import ANA, lines, said, stating


def test_a_value_that_is_printed_elsewhere_is_not_moved_there_unasked(office):
    slip = office.run(total=stating(said("22.75", "Subtotal 22.75")))
    with pytest.raises(UsageError, match=r"not at this cell's place, but page 1 of slip\.png has it"):
        service.decide(office.service, ANA, slip.id, service.DecisionInput(path="total", typed="25.00"))
    [place] = slip.preview("total", typed="25.00").elsewhere
    slip.do(
        "correct", "total", typed="25.00", selection=service.Selection(document=place.document, page=1, span=place.span)
    )
    assert (slip.case.cell("total").value, slip.case.cell("total").evidence[0].support) == ("25.00", "stated")


def test_an_overruled_value_stays_at_the_cells_place_though_it_is_printed_elsewhere(office):
    slip = office.run(lines=lines("Rope 12.50", "Tar 7.00"))
    slip.do("correct", "lines.1.amount", typed="12.50", overrule=True)
    [place] = slip.case.cell("lines.1.amount").evidence
    assert (place.quote, place.support) == ("7.00", "read")
