"""A row that one reviewer has and the other has not, and any row of which nothing is left."""

from citebox.review import service
from tests.review.office import ANA, BO, FIELDS, JUDGE, lines, said, stating
from tests.review.test_dual import answer

BOTH = {name: FIELDS[name] for name in ("total", "lines")}
CHECKED = {"checks": [{"name": "adds_up", "assert": "sum(lines.amount) == total", "say": "The lines do not add up."}]}


def disputed(office):
    """Only Ana has the row for tar, and without it the lines do not add up."""
    slip = office.run(fields=BOTH, form=CHECKED | {"review": "dual_blind"})
    answer(slip, ANA, {"total": "22.75", "lines": ["Rope 12.50", "Tar 7.00", "Twine 3.25"]})
    answer(slip, BO, {"total": "22.75", "lines": ["Rope 12.50", "Twine 3.25"]})
    return slip


def test_a_row_of_which_no_cell_is_in_the_document_is_gone_and_its_check_fails(office):
    slip = disputed(office)
    assert slip.item("lines.1.what", JUDGE).reasons[0].text == 'ana says "Tar", but bo has no such row.'
    slip.do("absent", "lines.1.what", JUDGE)
    slip.do("absent", "lines.1.amount", JUDGE)
    assert slip.rows == [("Rope", "12.50"), ("Twine", "3.25")]
    assert [check.result for check in slip.case.checks] == ["failed"]
    slip.undo(JUDGE)
    assert slip.doubts(JUDGE) == ["lines.1.amount"]


def test_emptying_a_row_removes_it_in_a_single_review_too(office):
    slip = office.run(fields=BOTH, form=CHECKED, total=stating(said("22.75")), lines=lines("Rope 12.50", "Tar 7.00"))
    slip.do("absent", "lines.1.what")
    assert slip.rows == [("Rope", "12.50"), (None, "7.00")]
    assert slip.do("absent", "lines.1.amount", BO).item.path == "lines"
    assert (slip.rows, [check.result for check in slip.case.checks]) == ([("Rope", "12.50")], ["failed"])
    [removed] = slip.case.fields["lines"].removed
    assert (removed.who, removed.values) == ("bo", {"what": "Tar", "amount": "7.00"})


def test_a_row_that_only_one_reviewer_has_is_a_disagreement_in_every_column(office):
    disputed(office)
    found = {one.field: (one.agreed, one.compared) for one in service.agreement(office.service, "test")}
    assert found == {"total": (1, 1), "lines": (0, 1), "lines.what": (2, 3), "lines.amount": (2, 3)}
