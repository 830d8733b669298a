"""What has left a case cannot be brought back by a screen that still shows it."""

import pytest

from citebox.errors import StaleError
from tests.review.office import BO, FIELDS, lines, said, stating, words


def test_a_cell_of_an_undone_row_takes_no_answer(office):
    slip = office.run(lines=lines("Rope 12.50"))
    shown = slip.do("add", "lines", column="what", selection=words("Tar")).item.version
    slip.undo()
    with pytest.raises(StaleError, match="no longer"):
        slip.do("absent", "lines.1.amount", version=shown)
    assert (slip.rows, slip.queue()) == ([("Rope", "12.50")], [])


def test_calling_a_table_complete_keeps_no_row_whose_adding_was_undone(office):
    slip = office.run(lines=lines("Rope 12.50"))
    slip.do("add", "lines", column="what", selection=words("Tar"))
    slip.do("complete", "lines", BO)
    slip.undo()
    assert (slip.rows, slip.queue()) == ([("Rope", "12.50")], [])


@pytest.mark.parametrize(("action", "path"), [("absent", "total"), ("add", "lines"), ("accept", "lines.0.what")])
def test_a_field_that_has_ceased_to_apply_takes_no_answer(office, action, path):
    fields = FIELDS | {name: FIELDS[name] | {"when": "insured"} for name in ("total", "lines")}
    slip = office.run(fields=fields, lines=lines("Rope 12.50"), insured=stating(said(False, "Insured: no")))
    slip.do("correct", "insured", typed="yes", overrule=True)
    if action == "accept":
        slip.do("add", "lines", column="what", selection=words("Tar"))
    shown = slip.item("total").version
    slip.do("correct", "insured", typed="no")
    with pytest.raises(StaleError, match="no longer"):
        slip.do(action, path, version=shown)
